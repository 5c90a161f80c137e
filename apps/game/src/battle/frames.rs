//! Counts frames and draw calls, and reports them as a `frames` event when the battle is left.

use serde_json::json;
use warpfleet_cli::Output;
use warpfleet_sim::Event;

/// The fight is on for this long after a shot.
const FIGHT_S: f32 = 3.0;

pub struct FrameMeter {
    output: Output,
    fight_left_s: f32,
    frames: u64,
    seconds: f64,
    fight_frames: u64,
    fight_seconds: f64,
    most_draw_calls: usize,
}

impl FrameMeter {
    pub fn new(output: Output) -> Self {
        Self {
            output,
            fight_left_s: 0.0,
            frames: 0,
            seconds: 0.0,
            fight_frames: 0,
            fight_seconds: 0.0,
            most_draw_calls: 0,
        }
    }

    pub fn hear(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::BeamFired { .. } | Event::TorpedoLaunched { .. })) {
            self.fight_left_s = FIGHT_S;
        }
    }

    pub fn count(&mut self, elapsed_s: f32, draw_calls: usize) {
        self.frames += 1;
        self.seconds += f64::from(elapsed_s);
        self.most_draw_calls = self.most_draw_calls.max(draw_calls);
        if self.fight_left_s > 0.0 {
            self.fight_left_s -= elapsed_s;
            self.fight_frames += 1;
            self.fight_seconds += f64::from(elapsed_s);
        }
    }
}

impl Drop for FrameMeter {
    fn drop(&mut self) {
        let fields = json!({
            "frames": self.frames,
            "seconds": self.seconds,
            "fight_frames": self.fight_frames,
            "fight_seconds": self.fight_seconds,
            "most_draw_calls": self.most_draw_calls,
        });
        self.output.event("frames", "", fields);
    }
}
