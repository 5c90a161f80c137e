//! The sun and planets. Each is one quad in which a shader draws a sphere, so it is round at any size.

use glam::{Mat3, Vec3};
use three_d::{Program, Texture2D, Viewport, Wrapping};
use warpfleet_worldgen::PlanetClass;

use super::frame::Frame;
use super::gpu::{Gpu, OVERLAY, SceneError, Uniform, glsl};
use crate::globe::air_color;
use crate::surfaces::Surfaces;

const CORONA_RADII: f32 = 3.6;
const AIR_RADII: f32 = 1.07;
const DAY_S: f64 = 900.0;

pub struct Globe {
    pub from_eye: Vec3,
    pub radius_km: f32,
    /// `None` for the sun.
    pub planet: Option<Surface>,
}

pub struct Surface {
    pub class: PlanetClass,
    pub seed: u64,
    pub to_sun: Vec3,
}

pub struct Globes {
    sun: Program,
    planet: Program,
    maps: Surfaces<Texture2D>,
}

impl Globes {
    pub fn new(gpu: &Gpu) -> Result<Self, SceneError> {
        Ok(Self {
            sun: gpu.program(glsl!("globe.vert"), glsl!("sun.frag"))?,
            planet: gpu.program(glsl!("globe.vert"), glsl!("planet.frag"))?,
            maps: Surfaces::default(),
        })
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.maps.begin_frame(frame.number);
        let upload = |surface: &warpfleet_worldgen::Surface| {
            let map = gpu.texture(surface.width() as u32, surface.height as u32, Wrapping::Repeat);
            map.fill(&surface.texels);
            map
        };
        for globe in &frame.globes {
            if let Some(surface) = &globe.planet {
                // The scene is drawn again in a moment anyway.
                self.maps.request((surface.class, surface.seed), globe.radius_px(frame), upload, || ());
            }
        }
    }

    pub fn draw(&self, gpu: &Gpu, viewport: Viewport, frame: &Frame) {
        for globe in &frame.globes {
            let (program, reach, light) = match &globe.planet {
                Some(surface) => {
                    let Some(map) = self.maps.best((surface.class, surface.seed), globe.radius_px(frame)) else {
                        continue;
                    };
                    self.planet.use_texture("surface", map);
                    self.planet.use_uniform("turns", (frame.seconds / DAY_S).fract() as f32);
                    surface.to_sun.send(&self.planet, "toSun");
                    air_color(surface.class).send(&self.planet, "airColor");
                    (&self.planet, AIR_RADII, frame.sun_color.lerp(Vec3::ONE, 0.7))
                }
                None => (&self.sun, CORONA_RADII, frame.sun_color),
            };
            let to_eye = -globe.from_eye.normalize_or(Vec3::NEG_Y);
            let right = frame.lens.world_from_view.y_axis.cross(to_eye).normalize_or(Vec3::X);
            Mat3::from_cols(right, to_eye.cross(right), to_eye).send(program, "worldFromGlobe");
            frame.clip_from_eye.send(program, "clipFromEye");
            light.send(program, "sunColor");
            program.use_uniform("angularRadius", globe.angular_radius());
            program.use_uniform("reach", reach);
            gpu.quads(program, OVERLAY, viewport, 1, 1);
        }
    }
}

impl Globe {
    /// As a tangent.
    fn angular_radius(&self) -> f32 {
        let sine = (self.radius_km / self.from_eye.length()).min(0.99);
        sine / (1.0 - sine * sine).sqrt()
    }

    fn radius_px(&self, frame: &Frame) -> f32 {
        self.angular_radius() * frame.lens.points_per_unit(Vec3::Z) * frame.pixels_per_point
    }
}
