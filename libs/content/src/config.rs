//! The settings of the game, the server and the meta-server.

use std::path::PathBuf;

use warpfleet_lang::Report;

use crate::file_cache::FileCache;
use crate::library::Library;
use crate::{ContentPath, Diagnostic, Source, read};

/// `client-config`.
#[derive(Clone, Debug, PartialEq)]
pub struct ClientConfig {
    pub video: Video,
    pub fullscreen: bool,
    pub sound_volume_percent: u8,
    pub music_volume_percent: u8,
    pub joystick: Option<String>,
    pub meta_server: Option<String>,
    /// The number of a function key, and what it says.
    pub chat_keys: Vec<(u8, String)>,
    pub panel_font: Option<PathBuf>,
    pub overlay_font: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Video {
    pub width: u32,
    pub height: u32,
    pub refresh_hz: u32,
}

impl Default for ClientConfig {
    fn default() -> Self {
        Self {
            video: Video { width: 1280, height: 720, refresh_hz: 60 },
            fullscreen: false,
            sound_volume_percent: 100,
            music_volume_percent: 100,
            joystick: None,
            meta_server: None,
            chat_keys: Vec::new(),
            panel_font: None,
            overlay_font: None,
        }
    }
}

/// `server-config`.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerConfig {
    pub meta_server: Option<String>,
    pub port: u16,
    pub scenario: String,
    pub player_limit: u16,
    /// The host names and addresses in the ban list.
    pub banned: Vec<String>,
}

impl Default for ServerConfig {
    fn default() -> Self {
        Self { meta_server: None, port: 4300, scenario: "duel.scen".into(), player_limit: 16, banned: Vec::new() }
    }
}

/// `meta-config`.
#[derive(Clone, Debug, PartialEq)]
pub struct MetaConfig {
    pub port: u16,
    /// The host names and addresses in the ban list.
    pub banned: Vec<String>,
}

impl Default for MetaConfig {
    fn default() -> Self {
        Self { port: 4301, banned: Vec::new() }
    }
}

impl ClientConfig {
    pub fn load(source: &dyn Source) -> Result<Self, Vec<Diagnostic>> {
        load(source, "client-config", |_, report| read::client_config(report))
    }
}

impl ServerConfig {
    /// Its scenario is not looked up, since the command line may name another.
    pub fn load(source: &dyn Source) -> Result<Self, Vec<Diagnostic>> {
        load(source, "server-config", |library, report| {
            let draft = read::server_config(report);
            Self { banned: library.bans(report, &draft), ..draft.config }
        })
    }
}

impl MetaConfig {
    pub fn load(source: &dyn Source) -> Result<Self, Vec<Diagnostic>> {
        load(source, "meta-config", |library, report| {
            let draft = read::meta_config(report);
            Self { banned: library.bans(report, &draft), ..draft.config }
        })
    }
}

fn load<T: Default>(
    source: &dyn Source,
    name: &str,
    read: impl FnOnce(&mut Library<'_>, &Report<'_>) -> T,
) -> Result<T, Vec<Diagnostic>> {
    let Ok(entry) = source.find(&ContentPath::trusted(name)) else { return Ok(T::default()) };
    let cache = FileCache::default();
    let mut library = Library::new(source, &cache);
    let config = library.parse(&entry, read);
    let diagnostics = library.take_diagnostics();
    config.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)).ok_or(diagnostics)
}
