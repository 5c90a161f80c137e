//! Random numbers that are the same on every platform and in every version.

use glam::DVec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

/// Each use of a seed has a stream of its own, so that a change in one leaves the others as they were.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    System = 1,
    Fleet = 2,
    FleetSeeds = 3,
    Deployment = 4,
    Combat = 5,
    SectorSize = 6,
    Layout = 7,
    Territory = 8,
    StarName = 9,
    Posts = 10,
    Surface = 11,
    Backdrop = 12,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        // People pick neighbouring seeds, whose first outputs PCG leaves related, so scramble them (SplitMix64).
        let mut mixed = seed.wrapping_add((stream as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(Pcg32::new(mixed ^ (mixed >> 31), stream as u64))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.0.next_u32())
    }

    /// From 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// From `low` up to, but not including, `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (f64::from(self.0.next_u32()) / 4_294_967_296.0)
    }

    /// A unit vector.
    pub(crate) fn direction(&mut self) -> DVec2 {
        loop {
            let point = DVec2::new(self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            if (0.01..1.0).contains(&point.length_squared()) {
                return point / point.length();
            }
        }
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < f64::from(probability)
    }
}
