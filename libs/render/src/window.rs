//! Opening a program's window, and the `--screenshot` option that both programs take.

use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use crate::scene::SceneError;
use crate::theme;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window with OpenGL 3.3: {0}")]
    Open(String),
    #[error("cannot save the screenshot as {}: {cause}", path.display())]
    Screenshot { path: PathBuf, cause: image::ImageError },
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct ScreenshotArgs {
    /// Save a PNG of the window and exit
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// How long to run before the screenshot [default: 1]
    #[arg(long, value_name = "SECONDS", requires = "screenshot", value_parser = parse_seconds)]
    pub after: Option<Duration>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0 to 86400")
}

/// Runs `create`'s app in a themed window until it closes. `options` need not mention depth or the renderer.
pub fn run<App: eframe::App + 'static>(
    title: &str,
    options: eframe::NativeOptions,
    screenshot: &ScreenshotArgs,
    create: impl FnOnce(&eframe::CreationContext<'_>) -> Result<App, SceneError>,
) -> Result<(), WindowError> {
    // Dithering costs a software renderer a good part of its frame.
    let options = eframe::NativeOptions { depth_buffer: 24, dithering: false, ..options };
    let (saved, outcome) = sync_channel(1);
    let creator: eframe::AppCreator<'_> = Box::new(|context| {
        theme::install(&context.egui_ctx);
        if let Some(path) = screenshot.screenshot.clone() {
            let due = Instant::now() + screenshot.after.unwrap_or(Duration::from_secs(1));
            context.egui_ctx.add_plugin(Photographer { path: Some(path), due, saved });
        }
        Ok(Box::new(create(context)?))
    });
    eframe::run_native(title, options, creator).map_err(|error| WindowError::Open(cause_of(&error)))?;
    outcome.try_recv().unwrap_or(Ok(()))
}

/// winit opens its messages with the place in its own source.
fn cause_of(error: &eframe::Error) -> String {
    let text = error.to_string();
    text.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(text.as_str(), |(_, cause)| cause).into()
}

struct Photographer {
    /// Taken when the picture is.
    path: Option<PathBuf>,
    due: Instant,
    saved: SyncSender<Result<(), WindowError>>,
}

impl egui::Plugin for Photographer {
    fn debug_name(&self) -> &'static str {
        "screenshot"
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        let ctx = ui.ctx().clone();
        ctx.request_repaint_after(self.due.saturating_duration_since(Instant::now()));
        let Some(path) = self.path.take_if(|_| Instant::now() >= self.due) else { return };
        let saved = self.saved.clone();
        ui.ctx().request_screenshot(move |picture| {
            let [width, height] = picture.size.map(|side| side as u32);
            let opaque: Vec<u8> = picture.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
            let (color, format) = (image::ColorType::Rgb8, image::ImageFormat::Png);
            let result = image::save_buffer_with_format(&path, &opaque, width, height, color, format);
            let _ = saved.try_send(result.map_err(|cause| WindowError::Screenshot { path, cause }));
            ctx.send_viewport_cmd(egui::ViewportCommand::Close);
        });
    }
}
