//! What a design file's numbers may be. The reader and the editor's forms both go by these.

use std::ops::RangeInclusive;

pub const RECYCLE_S: RangeInclusive<f32> = 0.1..=3600.0;
pub const DRAIN: RangeInclusive<f32> = 0.0..=10_000.0;
pub const DAMAGE: RangeInclusive<f32> = 0.0..=10_000.0;
pub const TORPEDO_SPEED_KM_S: RangeInclusive<f32> = 1.0..=10_000.0;
pub const TORPEDO_TURN_DEG_S: RangeInclusive<f32> = 0.0..=3600.0;
pub const TORPEDO_LIFE_S: RangeInclusive<f32> = 0.1..=600.0;

pub const CURVE_POINTS: usize = 64;
pub const CURVE_KM: RangeInclusive<f32> = 0.0..=100_000.0;
pub const HIT_CHANCE: RangeInclusive<f32> = 0.0..=1.0;
pub const DAMAGE_SHARE: RangeInclusive<f32> = 0.0..=10.0;

pub const COST: RangeInclusive<f32> = 0.1..=100_000.0;
pub const SIZE: RangeInclusive<f32> = 0.05..=20.0;
pub const TURN_DEG_S: RangeInclusive<f32> = 0.0..=63.99;
pub const SHIELDS: RangeInclusive<f32> = 0.0..=1000.0;
pub const POWER_RATING: RangeInclusive<f32> = 0.0..=100_000.0;
pub const THRUST_COST: RangeInclusive<f32> = 0.0..=1000.0;
pub const SENSORS_RATING: RangeInclusive<f32> = 0.0..=1000.0;
/// Of power and structure, which no ship can do without.
pub const VITAL_SU: RangeInclusive<u8> = 1..=u8::MAX;
/// Of thrust and sensors.
pub const SU: RangeInclusive<u8> = 0..=u8::MAX;
pub const WARP_SU: RangeInclusive<u8> = 0..=35;
/// Of torpedoes and repair kits.
pub const STORES: RangeInclusive<u8> = 0..=u8::MAX;

pub const FACING_DEG: RangeInclusive<f32> = -360.0..=360.0;
pub const ARC_DEG: RangeInclusive<f32> = 1.0..=360.0;
pub const DISPLAY_PLACE: RangeInclusive<f32> = 0.0..=1.0;
