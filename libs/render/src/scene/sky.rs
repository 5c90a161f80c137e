//! The nebula, baked once for each system, and the stars.

use glam::{DVec3, Vec2, Vec3};
use three_d::{Program, Texture2D, Viewport, Wrapping};

use super::Quality;
use super::frame::Frame;
use super::gpu::{COVER, Gpu, MAX_QUADS, OVERLAY, SceneError, Uniform, glsl};

/// The depths of the nebula, its gas and its brightest knots, in linear light.
const PALETTES: [[[f32; 3]; 3]; 4] = [
    [[0.0016, 0.003, 0.0105], [0.012, 0.11, 0.24], [0.22, 0.025, 0.2]],
    [[0.0012, 0.004, 0.009], [0.01, 0.13, 0.19], [0.03, 0.05, 0.3]],
    [[0.0028, 0.0024, 0.0105], [0.075, 0.045, 0.27], [0.015, 0.16, 0.22]],
    [[0.002, 0.003, 0.0095], [0.025, 0.075, 0.26], [0.3, 0.035, 0.085]],
];
/// The nearest stars seem this far away.
const NEAREST_STAR_KM: f64 = 14_000.0;
/// The stars' drift turns back before it reaches this share of their distance, so that they never thin out.
const MAX_DRIFT: f64 = 0.35;

pub struct Sky {
    nebula: Program,
    faces: Program,
    stars: Program,
    baked: Option<((u64, Quality), Texture2D)>,
}

impl Sky {
    pub fn new(gpu: &Gpu) -> Result<Self, SceneError> {
        Ok(Self {
            nebula: gpu.filter(glsl!("noise.glsl", "cube.glsl", "nebula.frag"))?,
            faces: gpu.program(glsl!("cube.glsl", "sky.vert"), glsl!("copy.frag"))?,
            stars: gpu.program(glsl!("noise.glsl", "stars.vert"), glsl!("stars.frag"))?,
            baked: None,
        })
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        let wanted = (frame.sky_seed, frame.quality);
        self.baked.take_if(|(baked, _)| *baked != wanted);
        self.baked.get_or_insert_with(|| {
            let face_px = if frame.quality == Quality::Low { 640 } else { 1280 };
            let palette = PALETTES[(frame.sky_seed % PALETTES.len() as u64) as usize];
            for (name, color) in ["deepColor", "gasColor", "accentColor"].into_iter().zip(palette) {
                Vec3::from(color).send(&self.nebula, name);
            }
            noise_offset(frame.sky_seed).send(&self.nebula, "seed");
            self.nebula.use_uniform("facePixels", face_px as f32);
            self.faces.use_uniform("facePixels", face_px as f32);
            let texture = gpu.texture(3 * face_px, 2 * face_px, Wrapping::ClampToEdge);
            gpu.bake(&self.nebula, &texture);
            (wanted, texture)
        });
    }

    pub fn draw(&self, gpu: &Gpu, viewport: Viewport, frame: &Frame) {
        let Some((_, texture)) = &self.baked else { return };
        frame.clip_from_eye.send(&self.faces, "clipFromEye");
        self.faces.use_texture("picture", texture);
        gpu.quads(&self.faces, COVER, viewport, 1, 6);

        let drift: DVec3 = (frame.eye_km / (NEAREST_STAR_KM * MAX_DRIFT)).map(f64::sin) * MAX_DRIFT;
        frame.clip_from_eye.send(&self.stars, "clipFromEye");
        (2.0 / Vec2::new(frame.lens.rect.width(), frame.lens.rect.height())).send(&self.stars, "clipPerPoint");
        drift.as_vec3().send(&self.stars, "drift");
        frame.star_streak.send(&self.stars, "streak");
        self.stars.use_uniform("seconds", (frame.seconds % 1000.0) as f32);
        self.stars.use_uniform("seed", frame.sky_seed as i32);
        gpu.quads(&self.stars, OVERLAY, viewport, MAX_QUADS, 1);
    }
}

/// The place in the shaders' noise that a seed stands for; near the origin, where `f32` is fine-grained.
fn noise_offset(seed: u64) -> Vec3 {
    let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    Vec3::from([16, 32, 48].map(|shift| f32::from((mixed >> shift) as u16) / 1024.0))
}
