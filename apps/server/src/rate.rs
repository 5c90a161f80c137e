//! A limit on how often something may happen, which allows a short burst.

use std::time::{Duration, Instant};

pub struct RateLimit {
    interval: Duration,
    burst: u32,
    /// When the whole burst will be available again.
    rested_at: Instant,
}

impl RateLimit {
    pub fn new(interval: Duration, burst: u32) -> Self {
        Self { interval, burst, rested_at: Instant::now() }
    }

    /// Counts one more, or says how long to wait first.
    pub fn spend(&mut self) -> Result<(), Duration> {
        let now = Instant::now();
        let debt = self.rested_at.saturating_duration_since(now) + self.interval;
        match debt.saturating_sub(self.interval * self.burst) {
            Duration::ZERO => {
                self.rested_at = now + debt;
                Ok(())
            }
            wait => Err(wait),
        }
    }
}
