//! Loads the player's own typefaces. One that cannot be used leaves the built-in one, and a message.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use warpfleet_content::{ClientConfig, Diagnostic};
use warpfleet_render::typeface::{self, Typeface};

const MAX_FONT_BYTES: u64 = 64 << 20;

#[derive(Default)]
pub struct Fonts {
    pub problems: Vec<Diagnostic>,
    /// Of the panel and the overlay.
    paths: [Option<PathBuf>; 2],
}

impl Fonts {
    /// Relative paths start from the folder of `config_file`. `retry` reads a font that failed again.
    pub fn follow(&mut self, ctx: &egui::Context, config: &ClientConfig, config_file: &Path, retry: bool) {
        let folder = config_file.parent().unwrap_or(config_file);
        let paths = [&config.panel_font, &config.overlay_font].map(|path| Some(folder.join(path.as_ref()?)));
        if paths == self.paths && (!retry || self.problems.is_empty()) {
            return;
        }
        self.problems.clear();
        let [panel, overlay] = [("panel", &paths[0]), ("overlay", &paths[1])].map(|(role, path)| {
            let path = path.as_ref()?;
            let refuse = |cause| {
                let message = format!("the {role} font {} cannot be used: {cause}", path.display());
                self.problems.push(Diagnostic::warning("", message));
            };
            read(path).map_err(refuse).ok()
        });
        ctx.set_fonts(typeface::fonts(panel, overlay));
        self.paths = paths;
    }
}

fn read(path: &Path) -> anyhow::Result<Typeface> {
    let metadata = fs::metadata(path)?;
    // Reading a pipe or a pseudo-file might never end.
    ensure!(metadata.is_file() && metadata.len() > 0, "it is empty, or not a file");
    ensure!(metadata.len() <= MAX_FONT_BYTES, "it is larger than {} MiB", MAX_FONT_BYTES >> 20);
    Ok(Typeface::new(fs::read(path)?)?)
}
