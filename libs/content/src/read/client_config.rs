//! Reads `client-config`.

use std::path::PathBuf;

use warpfleet_lang::{Report, did_you_mean};

use super::values::shown;
use super::{Fields, Values, top_level};
use crate::{Action, Bindings, ClientConfig, Device, Input, Quality, Video};

pub(crate) const CLIENT_KEYWORDS: &[&str] = &[
    "player-name",
    "video",
    "window",
    "fullscreen",
    "quality",
    "ui-scale",
    "sound-volume",
    "music-volume",
    "joystick",
    "dead-zone",
    "meta-server",
    "chat-keys",
    "keys",
    "buttons",
    "panel-font",
    "overlay-font",
];
pub(crate) const WINDOW_MODES: &[&str] = &["window", "fullscreen"];
pub(crate) const FUNCTION_KEYS: &[&str] = &["f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"];
/// Stands for an action's keys when it has none.
pub(crate) const UNBOUND: &str = "none";

pub(crate) fn client_config(report: &Report<'_>) -> ClientConfig {
    let default = ClientConfig::default();
    top_level(report, CLIENT_KEYWORDS, |fields| {
        let percent = |keyword, range: std::ops::RangeInclusive<u8>, default| {
            fields.optional(keyword, |v| v.number(range.clone())).unwrap_or(default)
        };
        let font = |keyword| fields.optional(keyword, Values::text).map(PathBuf::from);
        let modes = fields.each(WINDOW_MODES, |v| Some(v.keyword == "fullscreen"));
        let qualities = Quality::ALL.map(|quality| (quality.keyword(), quality));
        ClientConfig {
            player_name: fields.optional("player-name", Values::text),
            video: fields.optional("video", |v| video(v, default.video.refresh_hz)).unwrap_or(default.video),
            fullscreen: modes.last().copied().unwrap_or(default.fullscreen),
            quality: fields.optional("quality", |v| v.choice(&qualities)).unwrap_or(default.quality),
            ui_scale_percent: percent("ui-scale", 50..=150, default.ui_scale_percent),
            sound_volume_percent: percent("sound-volume", 0..=100, default.sound_volume_percent),
            music_volume_percent: percent("music-volume", 0..=100, default.music_volume_percent),
            joystick: fields.optional("joystick", Values::text),
            dead_zone_percent: percent("dead-zone", ClientConfig::DEAD_ZONE_RANGE, default.dead_zone_percent),
            meta_server: fields.optional("meta-server", Values::text),
            chat_keys: fields.optional("chat-keys", chat_keys).unwrap_or_default(),
            bindings: bindings(report, fields),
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
    let fields = values.fields(FUNCTION_KEYS)?;
    let said = |(number, key): (u8, &&str)| Some((number, fields.optional(key, Values::text)?));
    Some((1..).zip(FUNCTION_KEYS).filter_map(said).collect())
}

fn bindings(report: &Report<'_>, fields: &Fields<'_>) -> Bindings {
    let mut bindings = Bindings::default();
    let mut written = Vec::new();
    for device in Device::ALL {
        let Some(block) = fields.optional(device.keyword(), |v| v.fields(Action::keywords())) else { continue };
        for (action, keyword) in Action::all().zip(Action::keywords()) {
            let Some(inputs) = block.optional(keyword, |v| v.one_or_more(|v| v.spanned(|v| input(v, device)))) else {
                continue;
            };
            bindings.bind(action, device, inputs.iter().filter_map(|input| input.value));
            written.extend(inputs.into_iter().filter_map(|input| Some((action, input.value?, input.span))));
        }
    }
    for (action, input, span) in written {
        if let Some(other) = bindings.actions(input).find(|&other| other != action) {
            report.warning(&span, format!("`{}` is also bound to `{}`, and will do both", input.name, other.keyword()));
        }
    }
    bindings
}

/// None inside for [`UNBOUND`].
fn input(values: &mut Values<'_>, device: Device) -> Option<Option<Input>> {
    let name = values.name()?;
    let input = device.input(&name).or_else(|| device.inputs().find(|input| input.label == name));
    if input.is_some() || name.eq_ignore_ascii_case(UNBOUND) {
        return Some(input);
    }
    let kind = if device == Device::Keyboard { "key" } else { "button" };
    let advice = did_you_mean(&name, device.inputs().map(|input| input.name).chain([UNBOUND]));
    values.fail(format!("there is no {kind} called `{}`{advice}", shown(&name)))
}
