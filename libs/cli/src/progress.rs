//! A line now and then on standard error, during work that turns out to be long.

use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

const INTERVAL_S: u64 = 2;

pub struct Progress {
    started: Instant,
    lines_told: AtomicU64,
}

impl Progress {
    pub fn start() -> Self {
        Self { started: Instant::now(), lines_told: AtomicU64::new(0) }
    }

    /// Prints the line if one is due. It may be called often, and from any thread.
    pub fn tell(&self, line: impl FnOnce() -> String) {
        let lines_due = self.started.elapsed().as_secs() / INTERVAL_S;
        if self.lines_told.fetch_max(lines_due, Ordering::Relaxed) < lines_due {
            // A reader that has gone away must not end the work.
            let _ = writeln!(std::io::stderr(), "{}", line());
        }
    }
}
