//! The player's settings, and saving a change to them without disturbing the rest of the file.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use warpfleet_lang::{Edit, Form, Report, Tree, apply, quote};

use crate::disk::any_case;
use crate::read::{self, CLIENT_KEYWORDS, FUNCTION_KEYS, UNBOUND, WINDOW_MODES};
use crate::{Action, Bindings, ContentPath, Device, Diagnostic, Origin, SearchPath, Source, config, save_atomically};

const FILE_NAME: &str = "client-config";

#[derive(Clone, Debug, PartialEq)]
pub struct ClientConfig {
    pub player_name: Option<String>,
    pub video: Video,
    pub fullscreen: bool,
    pub quality: Quality,
    pub ui_scale_percent: u8,
    pub sound_volume_percent: u8,
    pub music_volume_percent: u8,
    pub joystick: Option<String>,
    pub dead_zone_percent: u8,
    pub meta_server: Option<String>,
    /// The number of a function key, and what it says, in the order of the numbers.
    pub chat_keys: Vec<(u8, String)>,
    pub bindings: Bindings,
    pub panel_font: Option<PathBuf>,
    pub overlay_font: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Video {
    pub width: u32,
    pub height: u32,
    pub refresh_hz: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Low on a software renderer, else high.
    Auto,
    Low,
    High,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Low, Self::High];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Low => "low",
            Self::High => "high",
        }
    }
}

impl Default for ClientConfig {
    fn default() -> Self {
        Self {
            player_name: None,
            video: Video { width: 1280, height: 720, refresh_hz: 60 },
            fullscreen: false,
            quality: Quality::Auto,
            ui_scale_percent: 100,
            sound_volume_percent: 100,
            music_volume_percent: 100,
            joystick: None,
            dead_zone_percent: 15,
            meta_server: None,
            chat_keys: Vec::new(),
            bindings: Bindings::default(),
            panel_font: None,
            overlay_font: None,
        }
    }
}

/// One keyword, as it would be written.
#[derive(PartialEq)]
struct Setting {
    /// The keyword of the block that holds it, and all those allowed in that block.
    block: Option<(&'static str, &'static [&'static str])>,
    keyword: &'static str,
    /// None when the keyword is left out.
    source: Option<String>,
}

impl ClientConfig {
    pub const DEAD_ZONE_RANGE: RangeInclusive<u8> = 0..=60;

    pub fn load(source: &dyn Source) -> Result<Self, Vec<Diagnostic>> {
        config::load(source, FILE_NAME, |_, report| read::client_config(report))
    }

    /// The file in use, or where the player's own copy of the shipped one goes.
    pub fn location(search: &SearchPath) -> PathBuf {
        match search.find(&ContentPath::trusted(FILE_NAME)).map(|entry| entry.origin) {
            Ok(Origin::Disk(real)) => real,
            _ => any_case(search.home(), FILE_NAME),
        }
    }

    /// Writes what differs from `before` into the file as it is now. A file with errors is left alone.
    pub fn save_changes(&self, before: &Self, search: &SearchPath) -> Result<(), Vec<Diagnostic>> {
        let location = Self::location(search);
        let label = location.display().to_string();
        let file = search.read(&ContentPath::trusted(FILE_NAME));
        let (mut text, encoding) = file.and_then(|file| file.text()).map_err(|problem| vec![problem])?;
        validate(&label, &text)?;
        let unwritable = |cause| vec![Diagnostic::error("", cause)];
        let (old, new) = (before.settings().map_err(unwritable)?, self.settings().map_err(unwritable)?);
        for (_, setting) in old.iter().zip(&new).filter(|(old, new)| old != new) {
            text = setting.write(text);
        }
        if self.fullscreen != before.fullscreen {
            text = edited(&text, |top| Some(top.choose(WINDOW_MODES, WINDOW_MODES[usize::from(self.fullscreen)])));
        }
        validate("", &text)?;
        save_atomically(&location, &encoding.encode(&text)).map_err(|problem| vec![problem])
    }

    /// Every keyword that takes a value, always in the same order.
    fn settings(&self) -> Result<Vec<Setting>, String> {
        let quoted = |text: Option<&str>| {
            let unpaired = |text| format!("`{text}` cannot be written: text with a `\"` needs its braces paired");
            text.map(|text| quote(text).ok_or_else(|| unpaired(text))).transpose()
        };
        let font = |path: &Option<PathBuf>| quoted(path.as_ref().map(|path| path.to_string_lossy()).as_deref());
        let Video { width, height, refresh_hz } = self.video;
        let top = [
            ("player-name", quoted(self.player_name.as_deref())?),
            ("video", Some(format!("{width},{height},{refresh_hz}"))),
            ("quality", Some(self.quality.keyword().into())),
            ("ui-scale", Some(self.ui_scale_percent.to_string())),
            ("sound-volume", Some(self.sound_volume_percent.to_string())),
            ("music-volume", Some(self.music_volume_percent.to_string())),
            ("joystick", quoted(self.joystick.as_deref())?),
            ("dead-zone", Some(self.dead_zone_percent.to_string())),
            ("meta-server", quoted(self.meta_server.as_deref())?),
            ("panel-font", font(&self.panel_font)?),
            ("overlay-font", font(&self.overlay_font)?),
        ];
        let mut settings = Vec::from(top.map(|(keyword, source)| Setting { block: None, keyword, source }));
        for (number, &keyword) in (1..).zip(FUNCTION_KEYS) {
            let said = self.chat_keys.iter().find(|key| key.0 == number).map(|key| key.1.as_str());
            settings.push(Setting { block: Some(("chat-keys", FUNCTION_KEYS)), keyword, source: quoted(said)? });
        }
        let defaults = Bindings::default();
        for (device, action) in Device::ALL.into_iter().flat_map(|device| Action::all().map(move |it| (device, it))) {
            let is_default = self.bindings.inputs(action, device).eq(defaults.inputs(action, device));
            let names: Vec<_> = self.bindings.inputs(action, device).map(|input| input.name).collect();
            let source = (!is_default).then(|| match names[..] {
                [] => UNBOUND.into(),
                [name] => name.into(),
                _ => format!("[{}]", names.join(" ")),
            });
            settings.push(Setting {
                block: Some((device.keyword(), Action::keywords())),
                keyword: action.keyword(),
                source,
            });
        }
        Ok(settings)
    }
}

impl Setting {
    fn write(&self, mut text: String) -> String {
        if let Some((block, keywords)) = self.block.filter(|_| self.source.is_some()) {
            text = edited(&text, |top| top.block(block, keywords).is_none().then(|| top.set(block, "[]")));
        }
        edited(&text, |top| {
            let form = self.block.map_or(Some(top), |(block, keywords)| top.block(block, keywords))?;
            self.source
                .as_ref()
                .map_or_else(|| form.remove(self.keyword), |source| Some(form.set(self.keyword, source)))
        })
    }
}

fn edited(text: &str, edit: impl FnOnce(Form<'_>) -> Option<Edit>) -> String {
    let tree = Tree::parse(&Report::new(FILE_NAME, text));
    apply(text, edit(Form::top(&tree, CLIENT_KEYWORDS)).into_iter().collect())
}

fn validate(label: &str, text: &str) -> Result<(), Vec<Diagnostic>> {
    let report = Report::new(label, text);
    read::client_config(&report);
    let errors: Vec<_> = report.finish().into_iter().filter(Diagnostic::is_error).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}
