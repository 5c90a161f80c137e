//! Class D: dusty highlands and dark plains, with craters of every size.

use glam::{Vec3, vec3};

use super::sphere::{BROAD_HEIGHT, SphereMap};
use super::{Fractal, between, point_on_sphere, ramp, relief, texel};
use crate::Random;

const DUSTS: [Vec3; 4] = [vec3(0.66, 0.65, 0.65), vec3(0.72, 0.6, 0.5), vec3(0.69, 0.65, 0.57), vec3(0.66, 0.7, 0.75)];
const CRATERS: usize = 1300;
/// The rim's share of the radius that a crater's debris covers.
const RIM: f32 = 0.6;

pub(super) fn paint(random: &mut Random, height: usize) -> SphereMap<[u8; 4]> {
    let dust = DUSTS[random.below(DUSTS.len())];
    let basins = Fractal::new(random, 1.7, 4, 0.55, BROAD_HEIGHT);
    let broad = SphereMap::new(BROAD_HEIGHT, |cell| [basins.at(cell.point)]);
    let rubble = Fractal::new(random, 15.0, 4, 0.6, height);
    let mut ground = SphereMap::new(height, |cell| {
        let detail = rubble.at(cell.point);
        let highland = ramp(-0.4, 0.05, broad.sample(cell)[0] + 0.16 * detail);
        [detail * (0.001 + 0.003 * highland), 0.62 + 0.33 * highland + 0.06 * detail]
    });
    // The largest first, so that small ones lie in them.
    for crater in 0..CRATERS {
        let (centre, freshness) = (point_on_sphere(random), between(random, 0.0, 1.0));
        let radius = 0.72 / ((crater + 3) as f32).sqrt();
        let depth = radius * (0.07 + 0.1 * freshness);
        ground.stamp(centre, radius, |[altitude, albedo], _, distance| {
            let (bowl, debris) = (ramp(RIM, 0.25, distance), ((1.0 - distance) / (1.0 - RIM)).min(1.0));
            let peak = if radius > 0.09 { ramp(0.13, 0.0, distance) } else { 0.0 };
            *altitude += depth * (0.35 * debris * debris - bowl + 0.35 * peak);
            *albedo *=
                1.0 + (0.05 + 0.25 * freshness * freshness * freshness) * debris * debris * (1.0 - bowl) - 0.1 * bowl;
        });
    }
    SphereMap::new(height, |cell| {
        let slope = ground.slope(cell, |[altitude, _]| altitude);
        texel(dust * ground.cells[cell.index][1] * relief(slope * 0.8), 0.0)
    })
}
