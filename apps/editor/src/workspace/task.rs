//! Work that runs off the UI thread.

use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

/// A result on its way. Dropping the task drops the result.
pub struct Task<T> {
    result: Receiver<T>,
    started: Instant,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, and wakes the window when it is done.
    pub fn spawn(ctx: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = sync_channel(1);
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            let _ = sender.send(work());
            ctx.request_repaint();
        });
        Self { result, started: Instant::now() }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Empties `slot` and gives its result, once there is one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
