//! The window: which screen it shows, and what all screens share.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use egui::{Ui, ViewportCommand};
use serde_json::json;
use warpfleet_cli::Output;
use warpfleet_content::{Diagnostic, SearchPath};
use warpfleet_net::Ending;
use warpfleet_render::scene::{SceneError, Space};
use warpfleet_render::theme;

use crate::args::Args;
use crate::audio::Audio;
use crate::battle::Battle;
use crate::keyboard::Keyboard;
use crate::screens::{Failure, Joining, Menu};
use crate::session::{Destination, Player, Session};
use crate::settings::Settings;

/// The failure on screen, if there is one. Closing the window then makes it the program's own.
pub type Verdict = Rc<Cell<Option<Vec<Diagnostic>>>>;

pub struct Services {
    pub search: SearchPath,
    pub settings: Settings,
    pub keyboard: Keyboard,
    pub audio: Audio,
    pub space: Space,
    pub output: Output,
}

/// Where a screen sends the player.
pub enum Leave {
    ToMenu,
    Join(Destination),
    /// Joins the last destination again.
    Retry,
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
    Menu(Box<Menu>),
    Joining(Box<Joining>),
    Battle(Box<Battle>),
    Failure(Failure),
}

pub struct App {
    services: Services,
    screen: Screen,
    player: Player,
    destination: Option<Destination>,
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
        let player = Player { name: args.name.clone(), design: args.ship.clone(), content: args.content.clone() };
        let scenario = args.scenario.clone().map(Destination::Scenario);
        let destination = scenario.or(args.connect.clone().map(Destination::Server));
        // First, so that a server starts while the renderer does.
        let screen = match &destination {
            Some(destination) => Screen::Joining(Joining::new(destination.clone(), player.clone()).into()),
            None => Screen::Menu(Menu::new(&search).into()),
        };
        let space = Space::new(context.gl.as_ref())?;
        settings.watch(ctx);
        let mut audio = Audio::new(search.clone());
        audio.set_volume(settings.config.sound_volume_percent);
        let services = Services { search, settings, keyboard: Keyboard::default(), audio, space, output: args.output };
        Ok(Self { services, screen, player, destination, verdict })
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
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
            services.audio.set_volume(services.settings.config.sound_volume_percent);
            services.audio.forget_sounds();
        }
        let leave = match &mut self.screen {
            Screen::Menu(menu) => menu.show(ui, services, files_changed),
            Screen::Joining(joining) => joining.show(ui),
            Screen::Battle(battle) => battle.show(ui, services),
            Screen::Failure(failure) => failure.show(ui),
        };
        if !matches!(self.screen, Screen::Failure(_)) {
            ui.ctx().request_repaint_after(Duration::from_secs(1) / services.settings.config.video.refresh_hz.max(1));
        }
        if let Some(leave) = leave {
            self.go(leave, ui.ctx());
        }
    }

    fn go(&mut self, leave: Leave, ctx: &egui::Context) {
        let services = &mut self.services;
        self.screen = match leave {
            Leave::Quit => return ctx.send_viewport_cmd(ViewportCommand::Close),
            Leave::Retry => return self.go(self.destination.clone().map_or(Leave::ToMenu, Leave::Join), ctx),
            Leave::ToMenu => Screen::Menu(Menu::new(&services.search).into()),
            Leave::Join(destination) => {
                self.destination = Some(destination.clone());
                Screen::Joining(Joining::new(destination, self.player.clone()).into())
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
        ctx.request_repaint();
    }
}
