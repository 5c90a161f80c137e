//! Seeded random numbers, so that every run generates the same files.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::ops::Range;

#[derive(Clone)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x5eed))
    }

    pub fn between(&mut self, range: Range<f32>) -> f32 {
        let share = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        range.start + share * (range.end - range.start)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0..1.0) < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_u32() as usize % choices.len()]
    }
}
