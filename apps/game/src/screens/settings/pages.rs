//! The pages of settings that are plain forms.

use std::path::PathBuf;

use egui::{Sense, Ui, vec2};
use warpfleet_content::{Action, ClientConfig, Quality};
use warpfleet_render::theme;

use super::{Pads, form};
use crate::gamepad::NO_JOYSTICK;
use crate::settings::DEFAULT_NAME;
use crate::widgets;

const WINDOW_SIZES: [(u32, u32); 4] = [(1280, 720), (1600, 900), (1920, 1080), (2560, 1440)];
const MOST_TEXT_CHARS: usize = 200;
const MOST_NAME_CHARS: usize = 32;

pub fn display(ui: &mut Ui, config: &mut ClientConfig) {
    form::heading(ui, "Video");
    let mode = |&fullscreen: &bool| if fullscreen { "Fullscreen" } else { "Window" }.to_owned();
    form::choice(ui, "Mode", &mut config.fullscreen, [false, true], mode);
    let video = &mut config.video;
    let mut size = (video.width, video.height);
    form::choice(ui, "Window size", &mut size, WINDOW_SIZES, |(width, height)| format!("{width} × {height}"));
    (video.width, video.height) = size;
    form::choice(ui, "Frame-rate cap", &mut video.refresh_hz, [30, 60, 120, 144, 240], |hz| format!("{hz} fps"));
    form::choice(ui, "Graphics quality", &mut config.quality, Quality::ALL, |quality| format!("{quality:?}"));
    form::note(ui, "Auto is low when there is no graphics card, and high otherwise.");
    form::heading(ui, "Interface");
    form::choice(ui, "Scale", &mut config.ui_scale_percent, [75, 90, 100, 110, 125, 150], |scale| format!("{scale}%"));
    font(ui, "Panel font", &mut config.panel_font);
    font(ui, "Overlay font", &mut config.overlay_font);
    form::note(ui, "The panel font is for titles, captions and figures; the overlay font is for all other text.");
}

fn font(ui: &mut Ui, title: &str, path: &mut Option<PathBuf>) {
    let shown = path.as_ref().map(|path| path.to_string_lossy());
    if let Some(typed) =
        form::text(ui, title, shown.as_deref(), "Built in, or the path of a .ttf file", MOST_TEXT_CHARS)
    {
        // File managers copy a path with quotes round it.
        let unquoted = typed.as_deref().map(|typed| typed.trim_matches(['"', ' ']));
        *path = unquoted.filter(|typed| !typed.is_empty()).map(PathBuf::from);
    }
}

pub fn sound(ui: &mut Ui, config: &mut ClientConfig) {
    form::heading(ui, "Volume");
    form::percent(ui, "Effects", &mut config.sound_volume_percent, 0..=100);
    form::percent(ui, "Music", &mut config.music_volume_percent, 0..=100);
}

pub fn gamepad(ui: &mut Ui, config: &mut ClientConfig, pads: &Pads) {
    form::heading(ui, "Device");
    let offered = [None].into_iter().chain(pads.names.iter().cloned().map(Some)).chain([Some(NO_JOYSTICK.into())]);
    form::choice(ui, "Use", &mut config.joystick, offered, |joystick| match joystick.as_deref() {
        None => "Any".into(),
        Some(NO_JOYSTICK) => "None".into(),
        Some(name) => name.into(),
    });
    if pads.names.is_empty() {
        form::note(ui, "No gamepad is connected. You can plug one in at any time.");
    }
    form::heading(ui, "Left stick");
    form::percent(ui, "Dead zone", &mut config.dead_zone_percent, ClientConfig::DEAD_ZONE_RANGE);
    for (title, value) in [("Turn", pads.stick.x), ("Throttle", pads.stick.y)] {
        form::row(ui, title, |ui, _| {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
            widgets::bar(ui.painter(), rect, 0.5, 0.5 + value / 2.0, theme::ACCENT);
            ui.painter().vline(rect.center().x, rect.y_range().expand(3.0), (1.0, theme::TEXT_WEAK));
        });
    }
    form::note(ui, "Widen the dead zone until both gauges rest when you let go. Buttons are bound under Controls.");
}

pub fn player(ui: &mut Ui, config: &mut ClientConfig) {
    form::heading(ui, "Player");
    if let Some(name) = form::text(ui, "Name", config.player_name.as_deref(), DEFAULT_NAME, MOST_NAME_CHARS) {
        config.player_name = name;
    }
    form::note(ui, "What others call you, from the next battle that you join.");
    form::heading(ui, "Chat keys");
    for action in Action::all() {
        let Action::ChatKey(number) = action else { continue };
        let title = format!("Key {number} ({})", config.bindings.label(action).unwrap_or("unbound"));
        let said = config.chat_keys.iter().find(|key| key.0 == number).map(|key| key.1.as_str());
        if let Some(text) = form::text(ui, &title, said, "", MOST_TEXT_CHARS) {
            config.chat_keys.retain(|key| key.0 != number);
            config.chat_keys.extend(text.map(|text| (number, text)));
            config.chat_keys.sort();
        }
    }
    form::note(ui, "Start with /a to speak to everyone, not only to your side.");
}
