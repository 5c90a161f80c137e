//! The player's `client-config`, kept up to date as its file changes, and the window that it describes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{ViewportBuilder, ViewportCommand, vec2};
use warpfleet_content::{ClientConfig, Diagnostic, SearchPath, Watcher};

/// The displays are laid out for a window of this many points at least.
const LAYOUT_SIZE: egui::Vec2 = vec2(1280.0, 720.0);

pub struct Settings {
    /// The last good one.
    pub config: ClientConfig,
    /// What is wrong with the file now.
    pub problems: Vec<Diagnostic>,
    search: SearchPath,
    stale: Arc<AtomicBool>,
    watcher: Option<Watcher>,
}

impl Settings {
    pub fn load(search: SearchPath) -> Self {
        let config = ClientConfig::default();
        let mut settings = Self { config, problems: Vec::new(), search, stale: Arc::default(), watcher: None };
        settings.read();
        settings
    }

    pub fn viewport(&self) -> ViewportBuilder {
        ViewportBuilder::default()
            .with_app_id("warpfleet-game")
            .with_inner_size(self.window_size())
            .with_min_inner_size(LAYOUT_SIZE / 2.0)
            .with_fullscreen(self.config.fullscreen)
    }

    pub fn watch(&mut self, ctx: &egui::Context) {
        let (stale, ctx) = (self.stale.clone(), ctx.clone());
        let changed = move || {
            stale.store(true, Ordering::Relaxed);
            ctx.request_repaint();
        };
        self.watcher = Watcher::new(&self.search, changed).map_err(|problem| self.problems.push(problem)).ok();
    }

    /// Call once a frame. True if any content file may have changed.
    pub fn refresh(&mut self, ctx: &egui::Context) -> bool {
        ctx.set_zoom_factor(zoom_for(ctx.content_rect().size() * ctx.zoom_factor()));
        if !self.stale.swap(false, Ordering::Relaxed) {
            return false;
        }
        let before = self.config.clone();
        self.read();
        if self.config.fullscreen != before.fullscreen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.config.fullscreen));
        }
        if self.config.video != before.video {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(self.window_size() / ctx.zoom_factor()));
        }
        true
    }

    fn read(&mut self) {
        self.problems = ClientConfig::load(&self.search).map(|config| self.config = config).err().unwrap_or_default();
    }

    fn window_size(&self) -> egui::Vec2 {
        vec2(self.config.video.width as f32, self.config.video.height as f32)
    }
}

/// Displays shrink with a small window, and grow a little slower than a large one.
fn zoom_for(window: egui::Vec2) -> f32 {
    // In steps, since each new zoom draws every glyph again.
    const STEPS: f32 = 16.0;
    let fit = (window / LAYOUT_SIZE).min_elem();
    let zoom = fit.min(fit.powf(0.8));
    ((zoom * STEPS + 0.05).floor() / STEPS).clamp(0.5, 4.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_displays_fit_any_window_from_the_smallest_up() {
        for (width, height) in [(640, 360), (1024, 768), (1280, 720), (1366, 768), (1080, 1920), (3840, 2160)] {
            let window = vec2(width as f32, height as f32);
            assert!((window / zoom_for(window) / LAYOUT_SIZE).min_elem() > 0.99, "{window:?}");
        }
        assert_eq!(zoom_for(LAYOUT_SIZE), 1.0);
    }
}
