//! The window: which screen it shows, and what all screens share.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Ui, ViewportCommand};
use serde_json::json;
use warpfleet_cli::Output;
use warpfleet_content::{Diagnostic, SearchPath, Skill};
use warpfleet_net::Ending;
use warpfleet_render::scene::{SceneError, Space};
use warpfleet_render::theme;

use crate::args::Args;
use crate::audio::{Audio, Cue, Mood, Placing};
use crate::battle::{Battle, scenery};
use crate::gamepad::{Gamepads, Mapping, Purpose};
use crate::hud;
use crate::keyboard::Keyboard;
use crate::screens::{Backdrop, Failure, Joining, Menu, Pads, SettingsScreen};
use crate::session::{Destination, Player, Session, Sortie};
use crate::settings::Settings;

/// The failure on screen, if there is one. Closing the window then makes it the program's own.
pub type Verdict = Rc<Cell<Option<Vec<Diagnostic>>>>;

pub struct Services {
    pub settings: Settings,
    pub keyboard: Keyboard,
    pub audio: Audio,
    pub space: Space,
    pub output: Output,
}

/// Where a screen sends the player.
pub enum Leave {
    ToMenu,
    ToSettings,
    Join(Sortie),
    /// Joins the last battle again.
    Retry,
    /// Likewise, against an enemy of another skill.
    RetryAt(Skill),
    /// Goes on to the battle after the last.
    Next,
    Fight {
        session: Box<Session>,
        denials: Vec<String>,
    },
    Fail {
        title: &'static str,
        diagnostics: Vec<Diagnostic>,
    },
    Quit,
}

impl Leave {
    pub fn lost(ending: &Ending) -> Self {
        Self::Fail { title: "Not connected", diagnostics: vec![Diagnostic::error("", &ending.reason)] }
    }
}

enum Screen {
    Menu,
    Joining(Box<Joining>),
    Battle(Box<Battle>),
    Failure(Failure),
}

pub struct App {
    services: Services,
    screen: Screen,
    player: Player,
    /// Whether `--name` was given, which outranks the settings.
    is_named: bool,
    gamepads: Gamepads,
    mapping: Mapping,
    settings_screen: SettingsScreen,
    menu: Menu,
    backdrop: Backdrop,
    /// The last one.
    sortie: Option<Sortie>,
    verdict: Verdict,
}

impl App {
    pub fn new(
        context: &eframe::CreationContext<'_>,
        args: &Args,
        search: SearchPath,
        mut settings: Settings,
        verdict: Verdict,
    ) -> Result<Self, SceneError> {
        let ctx = &context.egui_ctx;
        // The game sets its own zoom from the size of the window.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        if args.end_with_parent {
            let ctx = ctx.clone();
            warpfleet_cli::child::when_parent_ends(move || ctx.send_viewport_cmd(ViewportCommand::Close));
        }
        let name = args.name.clone().unwrap_or_else(|| settings.player_name());
        let player = Player { name, design: args.ship.clone(), content: args.content.clone() };
        let scenario = args.scenario.clone().map(Destination::Scenario);
        let destination = scenario.or(args.connect.clone().map(Destination::Server));
        let sortie = destination.map(|destination| Sortie { destination, skill: args.skill, berth: None });
        let mut menu = Menu::new(search.clone());
        // First, so that a server starts, or the ships load, while the renderer does.
        let screen = match &sortie {
            Some(sortie) => Screen::Joining(Joining::new(sortie.clone(), player.clone()).into()),
            None => {
                menu.catalogue.refresh(&search);
                Screen::Menu
            }
        };
        let space = Space::new(context.gl.as_ref())?;
        settings.watch(ctx);
        let audio = Audio::new(search);
        let services = Services { settings, keyboard: Keyboard::default(), audio, space, output: args.output };
        Ok(Self {
            services,
            screen,
            player,
            is_named: args.name.is_some(),
            gamepads: Gamepads::open(),
            mapping: Mapping::default(),
            settings_screen: SettingsScreen::default(),
            menu,
            backdrop: Backdrop::new(),
            sortie,
            verdict,
        })
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        let Services { settings, keyboard, .. } = &mut self.services;
        settings.await_frame();
        let (in_dialog, has_focus) =
            ctx.memory(|memory| (memory.top_modal_layer().is_some(), memory.focused().is_some()));
        let purpose = match self.screen {
            _ if !input.focused || self.settings_screen.is_listening() => Purpose::Listening,
            Screen::Battle(_) if !in_dialog => Purpose::Flying,
            // The main menu keeps a selection of its own.
            Screen::Menu if !in_dialog => Purpose::Menus { has_focus: true },
            _ => Purpose::Menus { has_focus },
        };
        let signals = self.gamepads.poll(settings.config.joystick.as_deref());
        let (dead_zone_percent, now_s) = (settings.config.dead_zone_percent, input.time.unwrap_or_default());
        input.events.extend(self.mapping.route(&signals, purpose, dead_zone_percent, now_s, keyboard));
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        theme::VOID.to_normalized_gamma_f32()
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

impl App {
    fn show(&mut self, ui: &mut Ui) {
        let services = &mut self.services;
        let files_changed = services.settings.refresh(ui.ctx());
        if files_changed {
            self.menu.catalogue.mark_stale();
            services.audio.forget_sounds();
        }
        if services.settings.is_open {
            let pads = Pads { names: self.gamepads.names(), pressed: self.mapping.pressed, stick: self.mapping.stick };
            self.settings_screen.show(ui, &mut services.settings, &pads);
        }
        let config = &services.settings.config;
        services.audio.set_volumes(config.sound_volume_percent, config.music_volume_percent);
        scenery::set_quality(&mut services.space, config.quality);
        if services.keyboard.bindings != config.bindings {
            services.keyboard.bindings = config.bindings.clone();
        }
        if !matches!(self.screen, Screen::Battle(_)) {
            services.audio.set_music(Mood::Menu);
        }
        let leave = match &mut self.screen {
            Screen::Menu => show_menu(ui, &mut self.menu, &self.backdrop, services),
            Screen::Joining(joining) => joining.show(ui),
            Screen::Battle(battle) => battle.show(ui, services),
            Screen::Failure(failure) => failure.show(ui),
        };
        // A gamepad is only heard when it is polled.
        if !matches!(self.screen, Screen::Failure(_)) || !self.gamepads.names().is_empty() {
            ui.ctx().request_repaint();
        }
        if let Some(leave) = leave {
            self.go(leave, ui.ctx());
        }
    }

    fn go(&mut self, leave: Leave, ctx: &egui::Context) {
        let services = &mut self.services;
        self.screen = match leave {
            Leave::Quit => return ctx.send_viewport_cmd(ViewportCommand::Close),
            Leave::Retry => return self.go(self.sortie.clone().map_or(Leave::ToMenu, Leave::Join), ctx),
            Leave::RetryAt(skill) => {
                self.menu.set_skill(skill);
                self.sortie = self.sortie.take().map(|sortie| Sortie { skill: Some(skill), ..sortie });
                return self.go(Leave::Retry, ctx);
            }
            Leave::Next => {
                if let Some(sortie) = &self.sortie {
                    self.menu.follow(sortie.destination.clone());
                }
                Screen::Menu
            }
            Leave::ToSettings => return services.settings.open(),
            Leave::ToMenu => Screen::Menu,
            Leave::Join(sortie) => {
                self.sortie = Some(sortie.clone());
                if !self.is_named {
                    self.player.name = services.settings.player_name();
                }
                Screen::Joining(Joining::new(sortie, self.player.clone()).into())
            }
            Leave::Fight { session, denials } => Screen::Battle(Battle::new(*session, denials, services).into()),
            Leave::Fail { title, diagnostics } => {
                // People read it on screen now, and in the terminal if they quit from there.
                if services.output.json {
                    services.output.event_with("failed", "", json!({}), &diagnostics);
                }
                Screen::Failure(Failure { title, diagnostics })
            }
        };
        self.verdict.set(match &self.screen {
            Screen::Failure(failure) => Some(failure.diagnostics.clone()),
            _ => None,
        });
        self.services.keyboard.release_all();
        self.services.audio.set_engine(None);
        self.services.audio.stop_spool();
        ctx.request_repaint();
    }
}

fn show_menu(ui: &mut Ui, menu: &mut Menu, backdrop: &Backdrop, services: &mut Services) -> Option<Leave> {
    backdrop.show(ui, ui.max_rect(), &mut services.space, &menu.exhibits(ui.max_rect()));
    let choice = menu.choice();
    let leave = menu.show(ui);
    if menu.choice() != choice {
        services.audio.play(Cue::Select, Placing::HERE);
    }
    match services.settings.problems_elsewhere() {
        [] => hud::problems(ui, "Your progress is not being kept", menu.problem.as_slice()),
        problems => hud::problems(ui, "Some of your settings are not in use", problems),
    };
    leave
}
