//! The moment of the battle that is drawn: it follows the server's ticks without their jitter.

use std::time::Instant;

use crate::FRAME;
use crate::wire::Pace;

/// How long drawing runs on when the server falls silent.
const MAX_LEAD_FRAMES: f64 = 10.0;
/// Further off than this, the clock jumps instead of hurrying or dawdling.
const JUMP_FRAMES: f64 = 12.0;
/// The change of rate for each frame that the clock is off, and its limit.
const GAIN: f64 = 0.1;
const MAX_ADJUSTMENT: f64 = 0.3;

pub(super) struct Clock {
    pace: Pace,
    newest_tick: u32,
    /// The tick drawn at `anchor`, from which the clock runs at `rate` times the game's speed.
    anchor_tick: f64,
    anchor: Instant,
    rate: f64,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { pace: Pace::default(), newest_tick: 0, anchor_tick: 0.0, anchor: now, rate: 1.0 }
    }

    pub fn newest_tick(&self) -> u32 {
        self.newest_tick
    }

    /// The server steps once a frame at normal speed.
    fn ticks_per_frame(&self) -> f64 {
        self.pace.speed.into()
    }

    pub fn drawn_tick(&self, now: Instant) -> f64 {
        let frames = now.saturating_duration_since(self.anchor).div_duration_f64(FRAME);
        let lead = if self.pace.is_running() { MAX_LEAD_FRAMES * self.ticks_per_frame() } else { 0.0 };
        let limit = self.anchor_tick.max(f64::from(self.newest_tick) + lead);
        (self.anchor_tick + frames * self.ticks_per_frame() * self.rate).min(limit)
    }

    fn drop_anchor(&mut self, now: Instant) {
        (self.anchor_tick, self.anchor) = (self.drawn_tick(now), now);
    }

    pub fn set_pace(&mut self, pace: Pace, now: Instant) {
        self.drop_anchor(now);
        self.pace = pace;
    }

    /// Aims to reach `tick` just as the next one arrives.
    pub fn hear(&mut self, tick: u32, now: Instant) {
        if tick <= self.newest_tick {
            return;
        }
        self.drop_anchor(now);
        self.newest_tick = tick;
        let step = self.ticks_per_frame().max(1.0);
        let wanted_tick = f64::from(tick) - step;
        let frames_behind = (wanted_tick - self.anchor_tick) / step;
        if frames_behind.abs() > JUMP_FRAMES {
            (self.anchor_tick, self.rate) = (wanted_tick, 1.0);
        } else {
            self.rate = 1.0 + (frames_behind * GAIN).clamp(-MAX_ADJUSTMENT, MAX_ADJUSTMENT);
        }
    }
}
