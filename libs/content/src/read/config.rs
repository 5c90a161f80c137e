//! Reads the three config files.

use std::path::PathBuf;

use warpfleet_lang::Report;

use super::{FileReference, Spanned, Values, top_level};
use crate::{ClientConfig, MetaConfig, ServerConfig, Video};

const CLIENT_KEYWORDS: &[&str] = &[
    "video",
    "window",
    "fullscreen",
    "sound-volume",
    "music-volume",
    "joystick",
    "meta-server",
    "chat-keys",
    "panel-font",
    "overlay-font",
];
const FUNCTION_KEYS: [&str; 12] = ["f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"];

pub(crate) fn client_config(report: &Report<'_>) -> ClientConfig {
    let default = ClientConfig::default();
    top_level(report, CLIENT_KEYWORDS, |fields| {
        let volume = |keyword| fields.optional(keyword, |v| v.number(0..=100));
        let font = |keyword| fields.optional(keyword, Values::text).map(PathBuf::from);
        let modes = fields.each(&["window", "fullscreen"], |v| Some(v.keyword == "fullscreen"));
        ClientConfig {
            video: fields.optional("video", |v| video(v, default.video.refresh_hz)).unwrap_or(default.video),
            fullscreen: modes.last().copied().unwrap_or(default.fullscreen),
            sound_volume_percent: volume("sound-volume").unwrap_or(default.sound_volume_percent),
            music_volume_percent: volume("music-volume").unwrap_or(default.music_volume_percent),
            joystick: fields.optional("joystick", Values::text),
            meta_server: fields.optional("meta-server", Values::text),
            chat_keys: fields.optional("chat-keys", chat_keys).unwrap_or_default(),
            panel_font: font("panel-font"),
            overlay_font: font("overlay-font"),
        }
    })
}

fn video(values: &mut Values<'_>, default_hz: u32) -> Option<Video> {
    let mut numbers = values.tuple(2..=3, "1280,720,60")?;
    let (width, height) = (numbers.number(320..=16_384), numbers.number(200..=16_384));
    let refresh_hz = if numbers.peek().is_some() { numbers.number(1..=1000)? } else { default_hz };
    Some(Video { width: width?, height: height?, refresh_hz })
}

fn chat_keys(values: &mut Values<'_>) -> Option<Vec<(u8, String)>> {
    let fields = values.fields(&FUNCTION_KEYS)?;
    Some(
        (1..)
            .zip(FUNCTION_KEYS)
            .filter_map(|(number, key)| Some((number, fields.optional(key, Values::text)?)))
            .collect(),
    )
}

/// A config, and the files that it names.
pub(crate) struct ConfigDraft<T> {
    pub config: T,
    pub banned: Option<FileReference>,
    pub scenario: Option<Spanned<String>>,
}

pub(crate) fn server_config(report: &Report<'_>) -> ConfigDraft<ServerConfig> {
    let default = ServerConfig::default();
    top_level(report, &["meta-server", "port", "scenario", "player-limit", "banned"], |fields| {
        let scenario = fields.optional("scenario", |v| v.spanned(Values::text));
        let config = ServerConfig {
            meta_server: fields.optional("meta-server", Values::text),
            port: fields.optional("port", |v| v.number(0..=u16::MAX)).unwrap_or(default.port),
            scenario: scenario.as_ref().map_or(default.scenario, |named| named.value.clone()),
            player_limit: fields.optional("player-limit", |v| v.number(1..=1024)).unwrap_or(default.player_limit),
            banned: Vec::new(),
        };
        ConfigDraft { config, banned: fields.optional("banned", |v| v.file("")), scenario }
    })
}

pub(crate) fn meta_config(report: &Report<'_>) -> ConfigDraft<MetaConfig> {
    top_level(report, &["port", "banned"], |fields| {
        let port = fields.optional("port", |v| v.number(0..=u16::MAX)).unwrap_or(MetaConfig::default().port);
        let banned = fields.optional("banned", |v| v.file(""));
        ConfigDraft { config: MetaConfig { port, banned: Vec::new() }, banned, scenario: None }
    })
}
