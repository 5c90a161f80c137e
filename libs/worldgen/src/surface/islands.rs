//! The lie of a planet's land: island heightfields combined, scaled by terrain type and smoothed.

use glam::Vec2;

use super::sphere::{BROAD_HEIGHT, SphereMap};
use super::{Fractal, between, point_on_sphere, ramp};
use crate::Random;
use crate::noise::mix;

const TILE_SIDE: usize = 40;
const TILE_COUNT: usize = 6;
const ISLAND_COUNT: usize = 54;
/// How high plains, hills and mountains stand.
const TERRAIN_SCALES: [f32; 5] = [0.4, 0.4, 0.6, 0.6, 1.15];

/// The heights of one ragged island, falling to nothing at the inscribed circle.
struct Tile(Vec<f32>);

impl Tile {
    fn new(random: &mut Random) -> Self {
        let coast = Fractal::new(random, 2.1, 3, 0.6, BROAD_HEIGHT);
        let ridges = Fractal::new(random, 2.6, 2, 0.5, BROAD_HEIGHT);
        let height = |index: usize| {
            let at =
                Vec2::new((index % TILE_SIDE) as f32, (index / TILE_SIDE) as f32) * 2.0 / (TILE_SIDE - 1) as f32 - 1.0;
            let shape = (0.62 + 0.6 * coast.at(at.extend(0.0))).max(0.0);
            ramp(1.0, 0.2, at.length()) * shape * (1.15 - 0.6 * ridges.at(at.extend(0.0)).abs())
        };
        Self((0..TILE_SIDE * TILE_SIDE).map(height).collect())
    }

    /// `at` runs from -1 to 1.
    fn height(&self, at: Vec2) -> f32 {
        let place = (at + 1.0) * 0.4999 * (TILE_SIDE - 1) as f32;
        let (column, row) = (place.x as usize, place.y as usize);
        let along = |first: usize| mix(self.0[first], self.0[first + 1], place.x - column as f32);
        mix(along(row * TILE_SIDE + column), along((row + 1) * TILE_SIDE + column), place.y - row as f32)
    }
}

/// Heights above a sea that covers `sea_share` of the planet. Mountains reach about 1.
pub(super) fn heights(random: &mut Random, sea_share: f32) -> SphereMap<f32> {
    let tiles: Vec<_> = (0..TILE_COUNT).map(|_| Tile::new(random)).collect();
    let sea_bed = Fractal::new(random, 2.5, 2, 0.6, BROAD_HEIGHT);
    let mut land = SphereMap::new(BROAD_HEIGHT, |cell| 0.07 * sea_bed.at(cell.point));
    for island in 0..ISLAND_COUNT {
        let (centre, tile) = (point_on_sphere(random), &tiles[random.below(TILE_COUNT)]);
        let radius = if island < ISLAND_COUNT / 4 { between(random, 0.55, 0.95) } else { between(random, 0.15, 0.45) };
        let scale = TERRAIN_SCALES[random.below(TERRAIN_SCALES.len())];
        let across = centre.cross(point_on_sphere(random)).normalize_or_zero();
        let along = centre.cross(across);
        land.stamp(centre, radius, |height, offset, _| {
            let island = scale * tile.height(Vec2::new(offset.dot(across), offset.dot(along)));
            // Overlapping islands merge without piling up.
            *height += island * (1.0 - 0.75 * height.min(1.0));
        });
    }
    let mut land = land.smoothed();
    let sea_level = level_that_covers(&land, sea_share);
    land.cells.iter_mut().for_each(|height| *height -= sea_level);
    land
}

/// Samples evenly by area, which the map's rows are not.
fn level_that_covers(land: &SphereMap<f32>, share: f32) -> f32 {
    const SAMPLES: usize = 2000;
    let sample = |index: usize| {
        let polar_rad = libm::acosf(1.0 - (2 * index + 1) as f32 / SAMPLES as f32);
        land.at(index as isize * 85, (polar_rad / std::f32::consts::PI * BROAD_HEIGHT as f32) as isize)
    };
    let mut heights: Vec<_> = (0..SAMPLES).map(sample).collect();
    *heights.select_nth_unstable_by((share * SAMPLES as f32) as usize, f32::total_cmp).1
}
