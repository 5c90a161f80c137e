//! A battle in progress: each frame it reads the client, shows space and the displays, and applies commands.

mod chat;
mod commands;
mod frames;
pub mod gunnery;
mod helmsman;
mod journal;
mod notices;
mod picture;
mod pilot;
pub mod reports;
pub mod scenery;
mod scores;
mod spectacle;
mod voyage;
mod watching;

use std::time::Instant;

pub use commands::Command;
use egui::Ui;
use frames::FrameMeter;
use glam::DVec2;
use journal::Journal;
pub use notices::{Notice, Notices};
pub use picture::Picture;
use pilot::Pilot;
pub use scores::Scores;
use spectacle::Spectacle;
pub use voyage::Voyage;
use warpfleet_net::{ClientEvent, Connection, Pace};
use warpfleet_render::battle::Afterglow;
use warpfleet_render::scene::{ChaseCamera, Subject};
use warpfleet_render::theme;
use warpfleet_sim::{FactionId, WarpState};

use crate::actions::Action;
use crate::app::{Leave, Services};
use crate::audio::{Cue, Mood, Placing};
use crate::hud::{self, Drawer, Hud, Overlay, Plan};
use crate::mentor::{Mentor, Moment};
use crate::session::Session;

/// How long the last explosion plays before the end screen, or before the camera moves on to another ship.
const LINGER_S: f32 = 3.0;
/// How long the key legend stays up at the start.
const LEGEND_S: f32 = 45.0;
/// With the target this near, the music is the fight's and the camera keeps to the target and not the course.
const ENGAGED_KM: f32 = 900.0;
const ZOOM_PER_WHEEL_POINT: f32 = 0.07 / 40.0;

pub struct Battle {
    session: Session,
    /// The server's count of the battle that the rest belongs to.
    number: u32,
    pilot: Pilot,
    camera: ChaseCamera,
    subject: Option<Subject>,
    afterglow: Afterglow,
    notices: Notices,
    journal: Journal,
    mentor: Mentor,
    scores: Scores,
    frames: FrameMeter,
    home: Option<FactionId>,
    drawer: Option<Drawer>,
    /// The line being typed.
    chat: Option<String>,
    /// The pace asked for, until the server has it: a second key may come before the answer to the first.
    pace_request: Option<Pace>,
    overlay: Option<Overlay>,
    /// Whether closing the overlay should let time run again.
    paused_by_overlay: bool,
    game_seconds: f64,
    age_s: f32,
    shipless_s: f32,
    ended_s: Option<f32>,
}

impl Battle {
    /// `denials` say why the player has not the ship asked for.
    pub fn new(session: Session, denials: Vec<String>, services: &Services) -> Self {
        let mut notices = Notices::default();
        for denial in denials {
            notices.log(denial, theme::WARNING);
        }
        Self {
            mentor: Mentor::new(session.skill, session.is_solo()),
            session,
            number: 0,
            pilot: Pilot::default(),
            camera: ChaseCamera::default(),
            subject: None,
            afterglow: Afterglow::default(),
            notices,
            journal: Journal::new(services.output),
            scores: Scores::default(),
            frames: FrameMeter::new(services.output),
            home: None,
            drawer: None,
            chat: None,
            pace_request: None,
            overlay: None,
            paused_by_overlay: false,
            game_seconds: 0.0,
            age_s: 0.0,
            shipless_s: 0.0,
            ended_s: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Leave> {
        let client = &self.session.client;
        // Events first, so that the state is never older than they are.
        let events = client.drain_events();
        let state = client.state();
        if let Connection::Ended(ending) = &state.connection {
            return Some(Leave::lost(ending));
        }
        let (content, number, view) = (state.content.as_ref()?, state.battle.as_ref()?.number, client.view()?);
        let poses = client.poses(Instant::now());

        let own = state.seat.and_then(|seat| view.own.get(seat.ship?));
        self.home.take_if(|_| number != self.number || state.commanded().is_some());
        let home = *self.home.get_or_insert(view.faction);
        let mut picture =
            Picture { state: &state, content, view: &view, poses: &poses, own, helm: self.pilot.helm, home };
        if number != self.number {
            self.begin(number, &picture, services);
        }
        self.pilot.sync(&picture);
        picture.helm = self.pilot.helm;

        let elapsed_s = ui.input(|input| input.unstable_dt).min(0.25);
        self.frames.count(ui.input(|input| input.unstable_dt), services.space.draw_calls());
        self.advance(&picture, elapsed_s, services);
        let pressed = ui.input(|input| services.keyboard.read(&input.events, input.time));
        self.hear(events, &pressed, &picture, services);
        let typing = self.chat.is_some();
        let clicked = self.paint(ui, &picture, services);
        let commands = pressed.into_iter().filter(|_| !typing).map(Command::Act).chain(clicked);
        let leave = commands.filter_map(|command| self.apply(command, &picture, services)).last();
        let just_opened = !typing && self.chat.is_some();
        if let Some(command) = ui.input(|input| chat::typed_ahead(&input.events)).filter(|_| just_opened) {
            self.apply(command, &picture, services);
        }
        self.fly(&picture, elapsed_s, services);
        leave
    }

    /// Forgets the last battle, when the server has started another.
    fn begin(&mut self, number: u32, picture: &Picture<'_>, services: &mut Services) {
        if std::mem::replace(&mut self.number, number) != 0 {
            self.notices = Notices::default();
            if !picture.in_command() {
                self.take_command(picture);
            }
        }
        (self.pilot, self.camera, self.afterglow) = Default::default();
        (self.subject, self.overlay, self.ended_s) = (None, None, None);
        (self.paused_by_overlay, self.pace_request) = (false, None);
        (self.scores, self.drawer) = Default::default();
        self.journal.begin_battle();
        self.mentor.begin_battle();
        services.audio.play(Cue::Alert, Placing::HERE);
    }

    fn advance(&mut self, picture: &Picture<'_>, elapsed_s: f32, services: &mut Services) {
        let game_s = picture.poses.seconds - std::mem::replace(&mut self.game_seconds, picture.poses.seconds);
        self.age_s += elapsed_s;
        self.pace_request.take_if(|asked| *asked == picture.state.pace || !picture.state.is_host);
        self.afterglow.advance(picture, game_s.max(0.0) as f32, elapsed_s);
        self.notices.advance(elapsed_s);
        self.journal.follow(picture);
        self.follow_ship(picture, elapsed_s);
        self.follow_outcome(picture, elapsed_s, services);
        self.drawer.take_if(|drawer| match drawer {
            Drawer::Repair => picture.own.is_none(),
            Drawer::Orders => !picture.in_command() || picture.squadron().is_none_or(|it| it.members.len() < 2),
            Drawer::Scores => false,
        });
        self.chat.take_if(|_| self.overlay.is_some());
        services.audio.set_music(if is_engaged(picture) { Mood::Combat } else { Mood::Calm });
        let under_way = picture.own.is_some() && picture.state.pace.is_running() && self.ended_s.is_none();
        services.audio.set_engine(under_way.then_some(picture.helm.thrust.abs()));
        if picture.own.is_none() || self.pilot.helm.warp == 0.0 {
            services.audio.stop_spool();
        }
    }

    fn follow_ship(&mut self, picture: &Picture<'_>, elapsed_s: f32) {
        if let Some((own, motion)) = picture.own.zip(picture.own_motion()) {
            let (position_km, heading_deg) = (motion.position_km, motion.heading_deg);
            self.subject = Some(Subject { position_km, heading_deg, length_km: own.class.length_km });
            self.shipless_s = 0.0;
        } else {
            self.shipless_s += elapsed_s;
            if self.shipless_s > if picture.is_home() { LINGER_S } else { LINGER_S / 2.0 } {
                self.shipless_s = 0.0;
                self.watch_next(picture);
            }
        }
        let Some(subject) = self.subject else { return };
        let target_km = picture.target().and_then(|target| picture.motion(target.id)).map(|it| it.position_km);
        let warping = picture.own.is_some_and(|own| !matches!(own.readiness.warp, WarpState::Off | WarpState::Dropped));
        let travelling = picture.helm.nav.is_some() && picture.in_command() && !is_engaged(picture);
        let target_km = target_km.filter(|_| !warping && !travelling);
        // With the ship or its last target just gone, the camera holds its bearing on the explosion.
        let settled = picture.own.is_some() && picture.view.outcome.is_none();
        let heading_deg = if settled { subject.heading_deg } else { self.camera.heading_deg() };
        self.camera.follow(Subject { heading_deg, ..subject }, target_km, elapsed_s);
    }

    fn follow_outcome(&mut self, picture: &Picture<'_>, elapsed_s: f32, services: &mut Services) {
        let Some(debrief) = &picture.state.debrief else { return };
        if self.ended_s.is_none() {
            self.journal.ended(picture, debrief.outcome);
        }
        let ended_s = self.ended_s.get_or_insert(0.0);
        *ended_s += elapsed_s;
        if *ended_s > LINGER_S && self.overlay != Some(Overlay::Debrief) {
            self.overlay = Some(Overlay::Debrief);
            let won = debrief.outcome.winner == Some(picture.home);
            services.audio.play(if won { Cue::Victory } else { Cue::Defeat }, Placing::HERE);
        }
    }

    fn hear(&mut self, events: Vec<ClientEvent>, pressed: &[Action], picture: &Picture<'_>, services: &mut Services) {
        let mut happened = Vec::new();
        for event in events {
            match event {
                ClientEvent::Battle(event) => happened.push(event),
                ClientEvent::Comm { speaker, faction, audience, text, .. } => {
                    let foe = faction.filter(|&faction| faction != picture.view.faction);
                    let color = foe.map_or(theme::TEXT_STRONG, |faction| picture.color(faction));
                    self.notices.log(chat::heard(&speaker, audience, &text), color);
                    services.audio.play(Cue::Comm, Placing::HERE);
                }
                ClientEvent::Denied(reason) => self.refuse(reason, services),
                ClientEvent::Reloaded { files } => {
                    services.audio.forget_sounds();
                    self.journal.reloaded(picture, &files);
                    self.notices.toast(reload_summary(&files), theme::GOOD);
                }
            }
        }
        self.scores.hear(&happened, &self.session.client);
        self.frames.hear(&happened);
        if picture.is_home() {
            let Picture { content, view, own, helm, .. } = *picture;
            let in_command = picture.in_command();
            self.mentor.observe(&Moment { content, view, own, in_command, helm, events: &happened, pressed });
        }
        let mut spectacle = Spectacle {
            picture,
            client: &self.session.client,
            space: &mut services.space,
            audio: &mut services.audio,
            afterglow: &mut self.afterglow,
            notices: &mut self.notices,
            listener_km: self.subject.map_or(DVec2::ZERO, |subject| subject.position_km),
            listener_heading_deg: self.camera.heading_deg(),
        };
        spectacle.play(&happened);
    }

    fn paint(&mut self, ui: &mut Ui, picture: &Picture<'_>, services: &mut Services) -> Vec<Command> {
        let screen = ui.max_rect();
        if self.overlay.is_none() {
            self.camera.zoom_by(-ui.input(|input| input.smooth_scroll_delta.y) * ZOOM_PER_WHEEL_POINT);
        }
        scenery::show(ui, screen, &mut services.space, picture, &self.camera, &self.afterglow);
        let hud = Hud {
            picture: *picture,
            screen,
            plan: Plan::new(screen),
            voyage: &self.pilot.voyage,
            scores: &self.scores,
            drawer: self.drawer,
            chat: self.chat.as_deref(),
            camera: &self.camera,
            afterglow: &self.afterglow,
            notices: &self.notices,
            mentor: &self.mentor,
            bindings: &services.keyboard.bindings,
            config_problems: services.settings.problems_elsewhere(),
            overlay: self.overlay,
            legend: self.age_s < LEGEND_S && picture.content.scenario.prompts.is_empty(),
        };
        let commands = hud::show(ui, &hud);
        if let Some(dots) = hud::own_dots(&hud) {
            self.journal.displayed(&dots, ui.pixels_per_point());
        }
        commands
    }
}

fn is_engaged(picture: &Picture<'_>) -> bool {
    picture.view.outcome.is_none() && picture.target_fix().is_some_and(|fix| fix.range_km < ENGAGED_KM)
}

fn reload_summary(files: &[String]) -> String {
    match files {
        [] => "Reloaded".to_owned(),
        [file] => format!("Reloaded {file}"),
        [file, others @ ..] => format!("Reloaded {file} and {} more", others.len()),
    }
}
