//! Classes L and M: land and water coloured by height, slope and climate, under clouds.

use glam::{Vec3, vec3};

use super::sphere::{BROAD_HEIGHT, SphereMap};
use super::{Fractal, between, islands, point_on_sphere, ramp, relief, texel};
use crate::Random;

pub(super) struct Climate {
    sea_share: (f32, f32),
    /// Added to the cloud field.
    cloudiness: f32,
    /// The sine of the latitude at which ice begins.
    ice_line: f32,
    /// The colours of the wettest, middling and driest ground. A planet has one of these sets.
    grounds: [[Vec3; 3]; 2],
    rock: Vec3,
}

pub(super) const WET: Climate = Climate {
    sea_share: (0.52, 0.7),
    cloudiness: -0.02,
    ice_line: 0.92,
    grounds: [
        [vec3(0.11, 0.29, 0.13), vec3(0.33, 0.45, 0.2), vec3(0.8, 0.68, 0.45)],
        [vec3(0.08, 0.28, 0.2), vec3(0.4, 0.46, 0.22), vec3(0.76, 0.56, 0.36)],
    ],
    rock: vec3(0.45, 0.39, 0.33),
};

pub(super) const DRY: Climate = Climate {
    sea_share: (0.1, 0.24),
    cloudiness: -0.42,
    ice_line: 0.975,
    grounds: [
        [vec3(0.4, 0.36, 0.2), vec3(0.66, 0.38, 0.22), vec3(0.86, 0.64, 0.42)],
        [vec3(0.33, 0.38, 0.21), vec3(0.67, 0.55, 0.34), vec3(0.88, 0.78, 0.56)],
    ],
    rock: vec3(0.42, 0.29, 0.23),
};

const DEEP_SEA: Vec3 = vec3(0.03, 0.12, 0.32);
const SHALLOWS: Vec3 = vec3(0.08, 0.4, 0.55);
const SNOW: Vec3 = vec3(0.93, 0.95, 0.98);
const CYCLONES: usize = 9;

pub(super) fn paint(random: &mut Random, height: usize, climate: &Climate) -> SphereMap<[u8; 4]> {
    let sea_share = between(random, climate.sea_share.0, climate.sea_share.1);
    let land = islands::heights(random, sea_share);
    let [lush, middling, arid] = climate.grounds[random.below(climate.grounds.len())];
    let rain = Fractal::new(random, 2.6, 3, 0.6, BROAD_HEIGHT);
    let weather = Fractal::new(random, 2.8, 3, 0.68, BROAD_HEIGHT);
    let winds = winds(random);
    let broad = SphereMap::new(BROAD_HEIGHT, |cell| {
        let (blown, latitude) = (winds.cells[cell.index], cell.point.y.abs());
        let desert_belt = ramp(0.05, 0.35, latitude) * ramp(0.75, 0.4, latitude);
        let dryness = 0.8 * rain.at(cell.point) + 0.5 * desert_belt - 0.25 + 0.5 * land.cells[cell.index];
        [land.cells[cell.index], dryness, weather.at(blown), blown.x, blown.y, blown.z]
    });
    let crags = Fractal::new(random, 13.0, 4, 0.56, height);
    let wisps = Fractal::new(random, 17.0, 3, 0.7, height);
    let ground = SphereMap::new(height, |cell| {
        let [altitude, dryness, weather, x, y, z] = broad.sample(cell);
        let detail = if altitude > -0.25 { crags.at(cell.point) * ramp(-0.25, -0.1, altitude) } else { 0.0 };
        let cover = weather + climate.cloudiness;
        let cover = if cover > -0.55 { cover + 0.32 * wisps.at(vec3(x, y, z)) } else { cover };
        [altitude + detail * (0.05 + 0.17 * ramp(0.1, 0.6, altitude)), dryness + 0.24 * detail, cover]
    });
    SphereMap::new(height, |cell| {
        let [altitude, dryness, cover] = ground.cells[cell.index];
        let cold = cell.point.y.abs() + 0.07 * dryness - climate.ice_line;
        let mut color = DEEP_SEA.lerp(SHALLOWS, 0.3 * ramp(-0.3, 0.0, altitude) + 0.7 * ramp(-0.06, 0.01, altitude));
        color = color.lerp(SNOW * 0.95, ramp(0.0, 0.012, cold + 0.15 * altitude));
        if altitude > -0.003 {
            let slope = ground.slope(cell, |[altitude, ..]| altitude.max(0.0));
            let land = (lush.lerp(middling, ramp(-0.5, 0.1, dryness)))
                .lerp(arid, ramp(0.1, 0.65, dryness).max(0.5 * ramp(0.012, 0.0, altitude)))
                .lerp(climate.rock, ramp(0.25, 0.6, altitude + 0.02 * slope.length()))
                .lerp(
                    SNOW,
                    ramp(-0.02, 0.02, cold + 0.1 * altitude).max(ramp(0.7, 0.85, altitude - 0.6 * (0.6 - sea_share))),
                );
            color = color.lerp(land * relief(slope * 0.035), ramp(-0.003, 0.003, altitude));
        }
        texel(color, 0.95 * ramp(-0.08, 0.8, cover))
    })
}

/// Where each place's weather has blown from: stretched along the parallels and wound about cyclones.
fn winds(random: &mut Random) -> SphereMap<Vec3> {
    let gusts = Fractal::new(random, 3.0, 2, 0.5, BROAD_HEIGHT);
    let mut winds = SphereMap::new(BROAD_HEIGHT, |cell| cell.point + vec3(0.12, 0.07, -0.12) * gusts.at(cell.point));
    for _ in 0..CYCLONES {
        let (eye, radius) = (point_on_sphere(random), between(random, 0.25, 0.5));
        winds.stamp(eye, radius, |from, _, distance| {
            let (sin, cos) = libm::sincosf(3.6 * (1.0 - distance) * (1.0 - distance) * eye.y.signum());
            *from = *from * cos + eye.cross(*from) * sin + eye * eye.dot(*from) * (1.0 - cos);
        });
    }
    winds.cells.iter_mut().for_each(|from| from.y *= 1.8);
    winds
}
