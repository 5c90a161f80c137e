//! The settings of the game, the server and the meta-server.

use std::path::PathBuf;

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
