//! Class J: belts and zones, torn by eddies and wound about storms.

use glam::{Vec3, vec3};

use super::sphere::{BROAD_HEIGHT, SphereMap};
use super::{Fractal, between, ramp, texel};
use crate::Random;

/// The darkest belts, the middle tone, the palest zones and the great storm.
const PALETTES: [[Vec3; 4]; 4] = [
    [vec3(0.5, 0.28, 0.18), vec3(0.79, 0.58, 0.4), vec3(0.95, 0.9, 0.79), vec3(0.76, 0.33, 0.18)],
    [vec3(0.6, 0.45, 0.27), vec3(0.83, 0.7, 0.46), vec3(0.96, 0.9, 0.72), vec3(0.98, 0.95, 0.88)],
    [vec3(0.11, 0.24, 0.52), vec3(0.25, 0.5, 0.78), vec3(0.68, 0.86, 0.94), vec3(0.07, 0.15, 0.4)],
    [vec3(0.17, 0.39, 0.43), vec3(0.42, 0.68, 0.66), vec3(0.83, 0.93, 0.85), vec3(0.93, 0.96, 0.92)],
];
const BAND_STEPS: usize = 2048;
const STORMS: usize = 26;

pub(super) fn paint(random: &mut Random, height: usize) -> SphereMap<[u8; 4]> {
    let [dark, middle, pale, storm_color] = PALETTES[random.below(PALETTES.len())];
    let (belts, belt_count) = (Fractal::new(random, 9.0, 4, 0.62, height), between(random, 17.0, 27.0));
    let band = |step: usize| {
        let y = 2.4 * step as f32 / BAND_STEPS as f32 - 1.2;
        let tone = 0.7 * belts.at(Vec3::Y * y) + 0.4 * libm::sinf(y * belt_count);
        dark.lerp(middle, ramp(-0.95, 0.0, tone)).lerp(pale, ramp(-0.1, 0.8, tone))
    };
    let bands: Vec<_> = (0..BAND_STEPS).map(band).collect();

    let (swell, unrest) =
        (Fractal::new(random, 5.0, 2, 0.7, BROAD_HEIGHT), Fractal::new(random, 2.0, 2, 0.6, BROAD_HEIGHT));
    let mut broad = SphereMap::new(BROAD_HEIGHT, |cell| {
        let unrest = ramp(-0.5, 0.7, unrest.at(cell.point * vec3(0.6, 3.5, 0.6)));
        [cell.point.y + 0.022 * unrest * swell.at(cell.point), 0.2 + unrest, 0.0]
    });
    for storm in 0..STORMS {
        let y = if storm == 0 { between(random, -0.45, 0.45) } else { between(random, -0.8, 0.8) };
        let level = random.direction().as_vec2() * (1.0 - y * y).sqrt();
        let (eye, east) = (vec3(level.x, y, level.y), vec3(-level.y, 0.0, level.x).normalize());
        let radius = if storm == 0 { between(random, 0.28, 0.4) } else { between(random, 0.09, 0.2) };
        broad.stamp(eye, radius, |[latitude, _, core], offset, _| {
            // Storms are ovals, wider than they are tall.
            let (across, up) = (offset.dot(east), 1.7 * offset.y);
            let calm = (1.0 - (across * across + up * up).sqrt()).max(0.0);
            let (sin, cos) = libm::sincosf(6.0 * calm * calm);
            *latitude += (across * sin + up * cos - up) * radius / 1.7;
            *core += if storm == 0 { ramp(0.42, 0.68, calm) } else { 0.0 };
        });
    }
    let eddies = Fractal::new(random, 14.0, 4, 0.6, height);
    SphereMap::new(height, |cell| {
        let [latitude, unrest, core] = broad.sample(cell);
        let eddy = eddies.at(vec3(cell.point.x * 0.7, latitude * 1.5, cell.point.z * 0.7)) * unrest;
        let step = ((latitude + 0.02 * eddy + 1.2) / 2.4 * BAND_STEPS as f32) as usize;
        let color = bands[step.min(BAND_STEPS - 1)].lerp(storm_color, 0.8 * core);
        let haze = ramp(0.72, 1.0, cell.point.y.abs());
        texel(color.lerp(dark.lerp(middle, 0.4) * 0.85, 0.75 * haze) * (1.0 + 0.05 * eddy), 0.0)
    })
}
