//! The path of one ship or torpedo: dead reckoning from its last report, easing out of the error of the one before.

use std::time::Instant;

use glam::DVec2;
use warpfleet_sim::{Motion, seconds, turn_between, wrap_heading};

use crate::wire::Tick;

/// The time in which an error shrinks to a third.
const EASING_S: f32 = 0.1;
/// A larger error is a jump, such as a drop out of warp, and is shown as one.
const MAX_EASED_KM: f64 = 200.0;

/// A moment in real time, and the tick drawn then.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub real: Instant,
    pub tick: f64,
}

#[derive(Default)]
pub(super) struct Track {
    /// As last reported.
    pub motion: Motion,
    pub reported: Tick,
    error: Option<Error>,
}

/// How far the drawn pose was from the new report's when that came.
struct Error {
    offset_km: DVec2,
    turn_deg: f32,
    since: Instant,
}

impl Track {
    /// Takes a report, unless a newer one overtook it.
    pub fn hear(&mut self, motion: Motion, reported: Tick, now: Moment) {
        if reported.frame <= self.reported.frame {
            return;
        }
        let drawn = (self.reported.frame > 0).then(|| self.drawn(now));
        *self = Self { motion, reported, error: None };
        let reckoned = self.at_tick(now.tick);
        self.error = drawn
            .map(|drawn| Error {
                offset_km: drawn.position_km - reckoned.position_km,
                turn_deg: turn_between(reckoned.heading_deg, drawn.heading_deg),
                since: now.real,
            })
            .filter(|error| error.offset_km.length() < MAX_EASED_KM);
    }

    pub fn at_tick(&self, tick: f64) -> Motion {
        let mut motion = self.motion;
        motion.coast(((tick - f64::from(self.reported.tick)) * seconds(1)) as f32);
        motion
    }

    pub fn drawn(&self, now: Moment) -> Motion {
        let mut motion = self.at_tick(now.tick);
        if let Some(error) = &self.error {
            let left = (-now.real.saturating_duration_since(error.since).as_secs_f32() / EASING_S).exp();
            motion.position_km += error.offset_km * f64::from(left);
            motion.heading_deg = wrap_heading(motion.heading_deg + error.turn_deg * left);
        }
        motion
    }
}
