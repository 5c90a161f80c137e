//! Planet textures. Every feature is defined on the sphere, so a map has no seam and its poles are not pinched.

mod cratered;
mod gas_giant;
mod islands;
mod sphere;
mod terrestrial;

use glam::Vec3;

use crate::noise::Noise;
use crate::{PlanetClass, Random, Stream};

/// A map by longitude and latitude, twice as wide as it is high.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surface {
    pub height: usize,
    /// Row by row from the north pole: the ground's sRGB colour, then the opacity of the cloud layer over it.
    pub texels: Vec<[u8; 4]>,
}

impl Surface {
    /// Any height gives the same planet, less the details that are too fine for it.
    pub fn new(class: PlanetClass, seed: u64, height: usize) -> Self {
        let (random, height) = (&mut Random::new(seed, Stream::Surface), height.max(2));
        let map = match class {
            PlanetClass::D => cratered::paint(random, height),
            PlanetClass::J => gas_giant::paint(random, height),
            PlanetClass::L => terrestrial::paint(random, height, &terrestrial::DRY),
            PlanetClass::M => terrestrial::paint(random, height, &terrestrial::WET),
        };
        Self { height, texels: map.cells }
    }

    pub fn width(&self) -> usize {
        2 * self.height
    }
}

/// Layers of noise, each about twice as fine as the one before.
struct Fractal(Vec<(Noise, f32, f32)>);

impl Fractal {
    /// Leaves out the octaves that a map of this height cannot show.
    fn new(random: &mut Random, frequency: f32, octaves: usize, roughness: f32, map_height: usize) -> Self {
        let scales = std::iter::successors(Some((frequency, 1.0)), |(f, a)| Some((f * 2.07, a * roughness)));
        let mut layers: Vec<_> = scales.take(octaves).map(|(f, a)| (Noise(random.seed() as u32), f, a)).collect();
        layers.retain(|&(_, frequency, _)| frequency < map_height as f32 / 3.0);
        Self(layers)
    }

    /// Mostly between -1 and 1.
    #[inline]
    fn at(&self, mut point: Vec3) -> f32 {
        let mut sum = 0.0;
        for &(noise, frequency, amplitude) in &self.0 {
            // Turned, so that the layers' lattices do not line up.
            let Vec3 { x, y, z } = point;
            point = Vec3::new(0.8 * y + 0.6 * z, 0.36 * y - 0.8 * x - 0.48 * z, 0.64 * z - 0.6 * x - 0.48 * y);
            sum += amplitude * noise.at(point * frequency);
        }
        sum
    }
}

fn between(random: &mut Random, low: f32, high: f32) -> f32 {
    random.between(low.into(), high.into()) as f32
}

fn point_on_sphere(random: &mut Random) -> Vec3 {
    let y = between(random, -1.0, 1.0);
    let level = random.direction().as_vec2() * (1.0 - y * y).sqrt();
    Vec3::new(level.x, y, level.y)
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
#[inline]
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How much a slope brightens the ground. The light is fixed to the planet, whose night side is drawn later.
#[inline]
fn relief(slope: Vec3) -> f32 {
    1.0 - slope.dot(Vec3::new(0.3, 0.9, 0.3)).clamp(-0.45, 0.55)
}

#[inline]
fn texel(color: Vec3, cloud: f32) -> [u8; 4] {
    [color.x, color.y, color.z, cloud].map(|channel| (channel * 255.0 + 0.5) as u8)
}
