//! Directions on the plane of battle.
//!
//! A position is (x, z) in km, kept in a `DVec2`. Heading 0 points along -z and heading 90 along +x, as in ship space.

use glam::DVec2;

pub const FACING_COUNT: usize = 8;
pub const FACING_WIDTH_DEG: f32 = 360.0 / FACING_COUNT as f32;

/// The unit vector of a heading.
pub fn direction(heading_deg: f32) -> DVec2 {
    let (sin, cos) = libm::sincosf(heading_deg * (std::f32::consts::PI / 180.0));
    DVec2::new(f64::from(sin), f64::from(-cos))
}

/// The heading along `offset`, from 0 up to 360.
pub fn heading_of(offset: DVec2) -> f32 {
    wrap_heading(libm::atan2f(offset.x as f32, -offset.y as f32) * (180.0 / std::f32::consts::PI))
}

/// The same direction, from 0 up to 360.
#[inline]
pub fn wrap_heading(angle_deg: f32) -> f32 {
    if (0.0..360.0).contains(&angle_deg) {
        return angle_deg;
    }
    let wrapped = angle_deg - 360.0 * libm::floorf(angle_deg / 360.0);
    if (0.0..360.0).contains(&wrapped) { wrapped } else { 0.0 }
}

/// The shortest turn from one direction to another, within ±180; clockwise is positive.
#[inline]
pub fn turn_between(from_deg: f32, to_deg: f32) -> f32 {
    let turn = to_deg - from_deg;
    let turn = if turn.abs() > 540.0 { wrap_heading(turn) } else { turn };
    if turn > 180.0 {
        turn - 360.0
    } else if turn < -180.0 {
        turn + 360.0
    } else {
        turn
    }
}

/// The shield facing that covers a bearing: 0 at the bow, 2 to starboard.
#[inline]
pub fn facing_at(bearing_deg: f32) -> usize {
    (wrap_heading(bearing_deg + FACING_WIDTH_DEG / 2.0) / FACING_WIDTH_DEG) as usize % FACING_COUNT
}
