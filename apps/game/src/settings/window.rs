//! The window that the settings describe: its size, its zoom and how often it is drawn.

use std::time::{Duration, Instant};

use egui::{ViewportBuilder, ViewportCommand, vec2};
use warpfleet_content::ClientConfig;

/// The displays are laid out for a window of this many points, at a scale of 100%.
const LAYOUT_SIZE: egui::Vec2 = vec2(1280.0, 720.0);

pub struct Window {
    size: egui::Vec2,
    fullscreen: bool,
    /// A size waits for the window to be out of fullscreen, which would undo it.
    resize_due: bool,
    next_frame: Instant,
}

impl Window {
    pub fn new(config: &ClientConfig) -> Self {
        Self { size: size_of(config), fullscreen: config.fullscreen, resize_due: false, next_frame: Instant::now() }
    }

    pub fn viewport(&self) -> ViewportBuilder {
        ViewportBuilder::default()
            .with_app_id("warpfleet-game")
            .with_inner_size(self.size)
            .with_min_inner_size(LAYOUT_SIZE / 2.0)
            .with_fullscreen(self.fullscreen)
    }

    /// Call once a frame.
    pub fn follow(&mut self, ctx: &egui::Context, config: &ClientConfig) {
        let scale = f32::from(config.ui_scale_percent) / 100.0;
        ctx.set_zoom_factor(zoom_for(ctx.content_rect().size() * ctx.zoom_factor()) * scale);
        self.resize_due |= std::mem::replace(&mut self.size, size_of(config)) != self.size;
        if std::mem::replace(&mut self.fullscreen, config.fullscreen) != config.fullscreen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(config.fullscreen));
        } else if self.resize_due && !self.fullscreen && ctx.input(|input| input.viewport().fullscreen) != Some(true) {
            self.resize_due = false;
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(self.size / ctx.zoom_factor()));
        }
    }

    /// Sleeps, since asking for a later repaint caps nothing while the mouse moves.
    pub fn await_frame(&mut self, refresh_hz: u32) {
        let now = Instant::now();
        std::thread::sleep(self.next_frame.saturating_duration_since(now));
        self.next_frame = (self.next_frame + Duration::from_secs(1) / refresh_hz.max(1)).max(now);
    }
}

fn size_of(config: &ClientConfig) -> egui::Vec2 {
    vec2(config.video.width as f32, config.video.height as f32)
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
