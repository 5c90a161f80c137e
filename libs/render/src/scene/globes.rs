//! The sun and planets. Each is one quad in which a shader draws a sphere, so it is round at any size.

use glam::{Mat3, Vec3};
use three_d::{Program, Texture2D, Viewport, Wrapping};
use warpfleet_worldgen::PlanetClass;

use super::cache::Cache;
use super::frame::Frame;
use super::gpu::{Gpu, OVERLAY, SceneError, Uniform, glsl};
use super::sky::noise_offset;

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
    terrain: Program,
    /// By seed, class and height in pixels.
    maps: Cache<(u64, i32, u32), Texture2D>,
}

impl Globes {
    pub fn new(gpu: &Gpu) -> Result<Self, SceneError> {
        Ok(Self {
            sun: gpu.program(glsl!("globe.vert"), glsl!("sun.frag"))?,
            planet: gpu.program(glsl!("globe.vert"), glsl!("planet.frag"))?,
            terrain: gpu.filter(glsl!("noise.glsl", "terrain.frag"))?,
            maps: Cache::new(600),
        })
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.maps.begin_frame(frame.number);
        for key @ (seed, class, height) in frame.globes.iter().filter_map(|globe| map_key(globe, frame)) {
            self.maps.get_or_make(key, || {
                self.terrain.use_uniform("planetClass", class);
                noise_offset(seed).send(&self.terrain, "seed");
                let map = gpu.texture(2 * height, height, Wrapping::Repeat);
                gpu.bake(&self.terrain, &map);
                map
            });
        }
    }

    pub fn draw(&self, gpu: &Gpu, viewport: Viewport, frame: &Frame) {
        for globe in &frame.globes {
            let map = map_key(globe, frame).and_then(|key| self.maps.get(&key));
            let (program, reach, light) = match globe.planet.as_ref().zip(map) {
                Some((surface, map)) => {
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
}

/// A map has about a texel for each pixel: a larger one would shimmer, and take longer to bake.
fn map_key(globe: &Globe, frame: &Frame) -> Option<(u64, i32, u32)> {
    let surface = globe.planet.as_ref()?;
    let radius_px = globe.angular_radius() * frame.lens.points_per_unit(Vec3::Z) * frame.pixels_per_point;
    let height = ((radius_px * 3.0) as u32).clamp(16, 1024).next_power_of_two();
    Some((surface.seed, surface.class as i32, height))
}

fn air_color(class: PlanetClass) -> Vec3 {
    match class {
        PlanetClass::D => Vec3::ZERO,
        PlanetClass::J => Vec3::new(0.42, 0.42, 0.46),
        PlanetClass::L => Vec3::new(0.66, 0.52, 0.46),
        PlanetClass::M => Vec3::new(0.3, 0.58, 1.0),
    }
}
