//! The one movement function, shared by the world and by a client's prediction.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{Helm, direction, facing_at, heading_of, turn_between, wrap_heading};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// (x, z).
    pub position_km: DVec2,
    /// Clockwise from -z, from 0 up to 360.
    pub heading_deg: f32,
    pub turn_deg_s: f32,
    /// Along the heading, at warp too; negative astern.
    pub speed_km_s: f32,
    /// The warp factor, or 0 at sublight.
    pub warp: f32,
}

/// What a hull can do right now, given its damage and its power.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Handling {
    pub top_speed_km_s: f32,
    pub astern_speed_km_s: f32,
    pub acceleration_km_s2: f32,
    pub turn_rate_deg_s: f32,
    /// The warp factor delivered and its speed; both are 0 unless the warp drive is engaged.
    pub warp: f32,
    pub warp_speed_km_s: f32,
}

impl Motion {
    /// Answers the helm's turn and thrust for `seconds`.
    pub fn advance(&mut self, helm: &Helm, handling: &Handling, seconds: f32) {
        self.turn_deg_s = helm.turn * handling.turn_rate_deg_s;
        if handling.warp > 0.0 {
            self.warp = handling.warp;
            self.speed_km_s = handling.warp_speed_km_s;
        } else {
            if self.warp > 0.0 {
                self.leave_warp(handling);
            }
            let limit = if helm.thrust < 0.0 { handling.astern_speed_km_s } else { handling.top_speed_km_s };
            let most_change = handling.acceleration_km_s2 * seconds;
            self.speed_km_s += (helm.thrust * limit - self.speed_km_s).min(most_change).max(-most_change);
        }
        self.coast(seconds);
    }

    pub(crate) fn leave_warp(&mut self, handling: &Handling) {
        self.warp = 0.0;
        self.speed_km_s = self.speed_km_s.min(handling.top_speed_km_s);
    }

    /// Dead reckoning: carries on at the present speed and rate of turn, for any length of time.
    pub fn coast(&mut self, seconds: f32) {
        let half_turn_deg = self.turn_deg_s * seconds / 2.0;
        if self.speed_km_s != 0.0 {
            // The chord of the arc flown, which over a single tick is as long as the arc.
            let half_turn = half_turn_deg * (std::f32::consts::PI / 180.0);
            let chord_share = if half_turn.abs() < 0.03 { 1.0 } else { libm::sinf(half_turn) / half_turn };
            let chord_km = f64::from(self.speed_km_s * seconds * chord_share);
            self.position_km += direction(self.heading_deg + half_turn_deg) * chord_km;
        }
        self.heading_deg = wrap_heading(self.heading_deg + 2.0 * half_turn_deg);
    }

    pub fn velocity_km_s(&self) -> DVec2 {
        direction(self.heading_deg) * f64::from(self.speed_km_s)
    }

    pub fn range_km(&self, point_km: DVec2) -> f32 {
        self.position_km.distance(point_km) as f32
    }

    /// Degrees clockwise from the bow to a point, within ±180.
    pub fn bearing_deg(&self, point_km: DVec2) -> f32 {
        turn_between(self.heading_deg, heading_of(point_km - self.position_km))
    }

    /// The shield facing that a shot from `point_km` strikes.
    pub fn facing_toward(&self, point_km: DVec2) -> usize {
        facing_at(self.bearing_deg(point_km))
    }
}
