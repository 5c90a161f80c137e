//! The player's `client-config`: kept up to date as its file changes, saved as the player changes it, and applied.

mod fonts;
mod window;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fonts::Fonts;
use warpfleet_content::{ClientConfig, Diagnostic, SearchPath, Watcher};
use window::Window;

pub const DEFAULT_NAME: &str = "Captain";

pub struct Settings {
    /// What is in force: the last good file, and any change not yet saved.
    pub config: ClientConfig,
    /// What is wrong now with the file, or with the fonts that it names.
    pub problems: Vec<Diagnostic>,
    /// Why the last save failed.
    pub save_problems: Vec<Diagnostic>,
    /// Whether the settings screen is showing.
    pub is_open: bool,
    /// As the last good file has it.
    stored: ClientConfig,
    /// As last read or offered for saving, so that a save that fails is not tried every frame.
    settled: ClientConfig,
    file_problems: Vec<Diagnostic>,
    location: PathBuf,
    search: SearchPath,
    stale: Arc<AtomicBool>,
    watcher: Option<Result<Watcher, Diagnostic>>,
    window: Window,
    fonts: Fonts,
}

impl Settings {
    pub fn load(search: SearchPath) -> Self {
        let (config, file_problems) = match ClientConfig::load(&search) {
            Ok(config) => (config, Vec::new()),
            Err(problems) => (ClientConfig::default(), problems),
        };
        Self {
            problems: Vec::new(),
            save_problems: Vec::new(),
            is_open: false,
            stored: config.clone(),
            settled: config.clone(),
            file_problems,
            location: ClientConfig::location(&search),
            search,
            stale: Arc::default(),
            watcher: None,
            window: Window::new(&config),
            fonts: Fonts::default(),
            config,
        }
    }

    /// Shows the settings screen, over whichever other is showing.
    pub fn open(&mut self) {
        self.is_open = true;
    }

    pub fn player_name(&self) -> String {
        self.config.player_name.clone().unwrap_or_else(|| DEFAULT_NAME.into())
    }

    /// The problems for other screens to show: none while the settings screen shows them itself.
    pub fn problems_elsewhere(&self) -> &[Diagnostic] {
        if self.is_open { &[] } else { &self.problems }
    }

    pub fn location(&self) -> &Path {
        &self.location
    }

    pub fn is_file_broken(&self) -> bool {
        !self.file_problems.is_empty()
    }

    pub fn viewport(&self) -> egui::ViewportBuilder {
        self.window.viewport()
    }

    pub fn await_frame(&mut self) {
        self.window.await_frame(self.config.video.refresh_hz);
    }

    pub fn watch(&mut self, ctx: &egui::Context) {
        let (stale, ctx) = (self.stale.clone(), ctx.clone());
        let changed = move || {
            stale.store(true, Ordering::Relaxed);
            ctx.request_repaint();
        };
        self.watcher = Some(Watcher::new(&self.search, changed));
    }

    /// Call once a frame. True if any content file may have changed.
    pub fn refresh(&mut self, ctx: &egui::Context) -> bool {
        let files_changed = self.stale.swap(false, Ordering::Relaxed);
        if files_changed {
            self.read();
        }
        self.window.follow(ctx, &self.config);
        self.fonts.follow(ctx, &self.config, &self.location, files_changed);
        let unwatched = self.watcher.as_ref().and_then(|watcher| watcher.as_ref().err());
        self.problems = self.file_problems.iter().chain(&self.fonts.problems).chain(unwatched).cloned().collect();
        files_changed
    }

    /// Saves what has been changed in [`Self::config`], if anything has.
    pub fn save(&mut self) {
        if self.config != self.settled {
            self.settled = self.config.clone();
            self.save_problems = self.config.save_changes(&self.stored, &self.search).err().unwrap_or_default();
            self.read();
        }
    }

    fn read(&mut self) {
        self.location = ClientConfig::location(&self.search);
        let loaded = ClientConfig::load(&self.search);
        self.file_problems = loaded.as_ref().err().cloned().unwrap_or_default();
        // A change to some other file leaves unsaved settings in force.
        if let Some(config) = loaded.ok().filter(|config| *config != self.stored) {
            (self.config, self.settled, self.stored) = (config.clone(), config.clone(), config);
            self.save_problems.clear();
        }
    }
}
