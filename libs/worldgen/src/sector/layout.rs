//! Where the stars lie, and which are neighbours.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, IVec2};

use crate::noise::Noise;
use crate::{Random, Stream};

/// No two stars are closer.
pub const MIN_DISTANCE_KM: f64 = 1_000_000.0;
/// The room that a star keeps about itself in the emptiest regions.
const WIDEST_SPACING_KM: f64 = 1_600_000.0;
/// A star is born up to this many spacings from its parent.
const STRIDE: f64 = 1.45;
/// More than a stride, so that the links join all stars.
const LINK_REACH_KM: f64 = 2_600_000.0;
const CLUSTER_KM: f64 = 4_500_000.0;
const TRIES_PER_STAR: usize = 9;
/// A star that sees the two ends of a link further apart than this (80 degrees) lies on the way, and replaces it.
const ON_THE_WAY_COSINE: f64 = 0.17;

/// Grows outward from the origin, into a lobed oval of clusters and thin regions.
pub(super) fn scatter(seed: u64, count: usize) -> Vec<DVec2> {
    let mut random = Random::new(seed, Stream::Layout);
    let (density, outline) = (Noise(random.seed() as u32), Noise(random.seed() as u32));
    let spacing_km = |at: DVec2| {
        let thinness = 0.42 + 0.8 * f64::from(density.at((at / CLUSTER_KM).as_vec2().extend(0.0)));
        MIN_DISTANCE_KM + (WIDEST_SPACING_KM - MIN_DISTANCE_KM) * thinness.clamp(0.0, 1.0)
    };
    let remoteness = |at: DVec2| {
        let lobe = f64::from(outline.at((at.normalize_or_zero() * 1.6).as_vec2().extend(0.0)));
        (DVec2::new(at.x / 1.45, at.y).length() * (1.0 + 0.24 * lobe)) as u64
    };
    let mut stars = vec![DVec2::ZERO];
    let mut grid = Grid::new(count, WIDEST_SPACING_KM);
    grid.insert(DVec2::ZERO);
    let mut parents = BinaryHeap::new();
    while stars.len() < count {
        let parent = parents.pop().map_or_else(|| random.below(stars.len()), |Reverse((_, star))| star);
        let stride_km = spacing_km(stars[parent]);
        for _ in 0..TRIES_PER_STAR {
            let at = (stars[parent] + random.direction() * stride_km * random.between(1.0, STRIDE)).round();
            let room_km = spacing_km(at);
            if stars.len() < count && grid.near(at).all(|other| stars[other].distance_squared(at) > room_km * room_km) {
                parents.push(Reverse((remoteness(at), stars.len())));
                grid.insert(at);
                stars.push(at);
            }
        }
    }
    stars
}

/// Each star's neighbours, in ascending order. The shortest network that joins all stars is always among the links.
pub(super) fn link(stars: &[DVec2]) -> Vec<Vec<usize>> {
    let mut grid = Grid::new(stars.len(), LINK_REACH_KM);
    stars.iter().for_each(|&at| grid.insert(at));
    let mut links = vec![Vec::new(); stars.len()];
    let mut near = Vec::new();
    for (star, &from) in stars.iter().enumerate() {
        near.clear();
        near.extend(grid.near(from).filter(|&it| stars[it].distance_squared(from) < LINK_REACH_KM * LINK_REACH_KM));
        near.sort_unstable();
        for &other in near.iter().filter(|&&other| other > star) {
            let length_squared = from.distance_squared(stars[other]);
            let is_on_the_way = |&third: &usize| {
                let (back, on) = (from - stars[third], stars[other] - stars[third]);
                back.length_squared().max(on.length_squared()) < length_squared
                    && back.dot(on) < ON_THE_WAY_COSINE * (back.length_squared() * on.length_squared()).sqrt()
            };
            if !near.iter().any(is_on_the_way) {
                links[star].push(other);
                links[other].push(star);
            }
        }
    }
    links
}

/// Finds the stars within a cell's width of a point. They are numbered as they are inserted.
struct Grid {
    cell_km: f64,
    half_side: i32,
    cells: Vec<Vec<usize>>,
    count: usize,
}

impl Grid {
    fn new(stars: usize, cell_km: f64) -> Self {
        let half_side = ((stars as f64).sqrt() * WIDEST_SPACING_KM / cell_km) as i32 + 2;
        Self { cell_km, half_side, cells: vec![Vec::new(); (2 * half_side as usize + 1).pow(2)], count: 0 }
    }

    /// Stars beyond the grid share the cells along its edge.
    fn index(&self, at: DVec2) -> usize {
        let cell = (at / self.cell_km + f64::from(self.half_side)).as_ivec2();
        let cell = cell.clamp(IVec2::ONE, IVec2::splat(2 * self.half_side - 1));
        (cell.y * (2 * self.half_side + 1) + cell.x) as usize
    }

    fn insert(&mut self, at: DVec2) {
        let index = self.index(at);
        self.cells[index].push(self.count);
        self.count += 1;
    }

    fn near(&self, at: DVec2) -> impl Iterator<Item = usize> {
        let (middle, side) = (self.index(at), 2 * self.half_side as usize + 1);
        [middle, middle - side, middle + side]
            .into_iter()
            .flat_map(|row| &self.cells[row - 1..=row + 1])
            .flatten()
            .copied()
    }
}
