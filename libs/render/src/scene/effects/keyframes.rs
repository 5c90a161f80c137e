//! Effects as data: particles whose travel, size and colour are keyframed over their lives.
//!
//! Nothing is simulated. A particle's state follows from its effect's seed and age alone.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Range};

use glam::{Vec3, Vec4};

use crate::scene::particles::{Particle, Pose, Sprite, Swarm};

/// Values at shares of a life, in rising order; linear between them and level beyond.
#[derive(Clone, Copy)]
pub struct Track<Value: 'static>(pub &'static [(f32, Value)]);

impl<Value: Copy + Default + Add<Output = Value> + Mul<f32, Output = Value>> Track<Value> {
    pub fn at(self, life: f32) -> Value {
        let (before, after) = self.0.split_at(self.0.partition_point(|(at, _)| *at <= life));
        match (before.last(), after.first()) {
            (Some(&(start, from)), Some(&(end, to))) => {
                let share = (life - start) / (end - start);
                from * (1.0 - share) + to * share
            }
            (Some(&(_, only)), None) | (None, Some(&(_, only))) => only,
            (None, None) => Value::default(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Lie {
    /// Toward the eye, turning at up to this rate.
    Facing { spin_rad_per_s: f32 },
    /// Along its path, this many times as long as wide.
    Streak { stretch: f32 },
    /// Flat on the plane of battle.
    Level,
}

/// One kind of particle in an effect. Lengths are multiples of the effect's scale.
pub struct Emitter {
    pub sprite: Sprite,
    pub lie: Lie,
    pub count: u32,
    pub delay_s: Range<f32>,
    pub life_s: Range<f32>,
    /// How far each particle's direction strays from the effect's, along each axis.
    pub scatter: Vec3,
    /// How much smaller and slower than the tracks say a particle may be, from 0 to 1.
    pub variety: f32,
    pub travel: Track<f32>,
    pub radius: Track<f32>,
    pub color: Track<Vec4>,
    /// Whether the effect's own colour multiplies `color`.
    pub tinted: bool,
    pub least_radius_points: f32,
}

/// Where and how an effect plays.
#[derive(Clone, Copy)]
pub struct Site {
    pub from_eye: Vec3,
    /// Which way particles fly; zero for all ways.
    pub direction: Vec3,
    pub scale_km: f32,
    pub tint: Vec3,
    pub seed: u32,
}

pub fn duration_s(effect: &[Emitter]) -> f32 {
    effect.iter().map(|emitter| emitter.delay_s.end + emitter.life_s.end).fold(0.0, f32::max)
}

/// Adds the particles that are alive `age_s` into an effect.
pub fn emit(effect: &[Emitter], site: Site, age_s: f32, swarm: &mut Swarm) {
    for (layer, emitter) in (0..).zip(effect) {
        if (emitter.delay_s.start..emitter.delay_s.end + emitter.life_s.end).contains(&age_s) {
            let particles = (0..emitter.count).map(|index| Dice::new(site.seed, layer << 16 | index));
            particles.filter_map(|dice| emitter.particle(site, age_s, dice)).for_each(|particle| swarm.push(particle));
        }
    }
}

impl Emitter {
    fn particle(&self, site: Site, effect_age_s: f32, mut dice: Dice) -> Option<Particle> {
        let age_s = effect_age_s - dice.within(&self.delay_s);
        let life = age_s / dice.within(&self.life_s);
        if !(0.0..1.0).contains(&life) {
            return None;
        }
        let path = site.direction + dice.direction() * self.scatter;
        let travel_km = self.travel.at(life) * site.scale_km * (1.0 - self.variety * dice.roll());
        let radius_km = self.radius.at(life) * site.scale_km * (1.0 - self.variety * dice.roll());
        let pose = match self.lie {
            Lie::Facing { spin_rad_per_s } => {
                Pose::Facing { spin_rad: dice.roll() * TAU + (dice.roll() * 2.0 - 1.0) * spin_rad_per_s * age_s }
            }
            Lie::Streak { stretch } => Pose::Along(path.normalize_or_zero() * radius_km * stretch),
            Lie::Level => Pose::Across(Vec3::Y),
        };
        Some(Particle {
            sprite: self.sprite,
            pose,
            from_eye: site.from_eye + path * travel_km,
            radius_km,
            least_radius_points: self.least_radius_points,
            color: self.color.at(life) * if self.tinted { site.tint.extend(1.0) } else { Vec4::ONE },
        })
    }
}

/// Chance that repeats: the same two numbers give the same rolls in every frame.
pub struct Dice(u32);

impl Dice {
    pub fn new(seed: u32, index: u32) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9) ^ index.wrapping_mul(0x85eb_ca6b))
    }

    /// From 0 up to 1.
    pub fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let mixed = ((self.0 >> ((self.0 >> 28) + 4)) ^ self.0).wrapping_mul(277_803_737);
        (((mixed >> 22) ^ mixed) >> 8) as f32 / 16_777_216.0
    }

    pub fn within(&mut self, range: &Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.roll()
    }

    pub fn direction(&mut self) -> Vec3 {
        let (height, (sin, cos)) = (self.roll() * 2.0 - 1.0, (self.roll() * TAU).sin_cos());
        let level = (1.0 - height * height).sqrt();
        Vec3::new(cos * level, height, sin * level)
    }
}

#[cfg(test)]
mod tests {
    use super::super::library::{BEAM_ON_HULL, EXPLOSION, HULL_HIT, TORPEDO_BURST, TORPEDO_LAUNCH};
    use super::*;

    #[test]
    fn a_track_is_linear_between_keys_and_level_beyond_them() {
        let track = Track(&[(0.25, 2.0), (0.5, 4.0), (1.0, 0.0)]);
        assert_eq!([0.0, 0.25, 0.375, 0.5, 0.75, 2.0].map(|life| track.at(life)), [2.0, 2.0, 3.0, 4.0, 2.0, 0.0]);
        assert_eq!(Track::<f32>(&[]).at(0.5), 0.0);
    }

    #[test]
    fn effects_repeat_from_their_seed_and_end_on_time() {
        for effect in [BEAM_ON_HULL, EXPLOSION, HULL_HIT, TORPEDO_BURST, TORPEDO_LAUNCH] {
            let seen = |seed, age_s| {
                let mut swarm = Swarm::default();
                let site = Site { from_eye: Vec3::Z, direction: Vec3::X, scale_km: 40.0, tint: Vec3::ONE, seed };
                emit(effect, site, age_s, &mut swarm);
                swarm.centres
            };
            assert_eq!(seen(1, 0.1), seen(1, 0.1));
            assert_ne!(seen(1, 0.1), seen(2, 0.1));
            assert!(seen(1, duration_s(effect)).is_empty());
        }
    }
}
