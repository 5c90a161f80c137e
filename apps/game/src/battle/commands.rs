//! What keys and displays ask of a battle, and the one place that does it.

use glam::DVec2;
use warpfleet_net::{Pace, SPEED_RANGE, ShipChoice};
use warpfleet_render::theme;
use warpfleet_sim::{NavRef, RepairPriority, ShipId};

use super::picture::Picture;
use super::{Battle, chat};
use crate::actions::Action;
use crate::app::{Leave, Services};
use crate::audio::{Cue, Placing};
use crate::hud::{self, Drawer, Overlay};

const ZOOM_STEP: f32 = 0.1;

pub enum Command {
    Act(Action),
    /// Targets an enemy; a watcher follows a friend.
    Pick(ShipId),
    /// Takes command of another ship of one's own.
    Take(ShipId),
    /// Sends a ship of the squadron to dock.
    Refit(ShipId),
    Course(NavRef),
    /// Marks a place, and sets a course for it.
    Mark(DVec2),
    Repair(RepairPriority),
    /// A row of the open drawer.
    Choose(usize),
    /// A bank, by its tile.
    Fire(usize),
    /// The line of chat so far, or none to give it up.
    Draft(Option<String>),
    Say(String),
    Open(Option<Overlay>),
    Restart,
    Leave(Leave),
}

impl Battle {
    pub(super) fn apply(&mut self, command: Command, picture: &Picture<'_>, services: &mut Services) -> Option<Leave> {
        match command {
            Command::Act(action) => self.act(action, picture, services),
            Command::Pick(ship) if picture.in_command() && picture.view.contacts.contains(ship) => {
                self.pilot.helm.target = Some(ship);
                services.audio.play(Cue::Select, Placing::HERE);
            }
            Command::Pick(ship) if !picture.in_command() && picture.view.own.contains(ship) => {
                self.session.client.watch(picture.view.faction, Some(ship));
            }
            Command::Pick(_) => {}
            Command::Take(ship) => self.session.client.take_ship(ShipChoice::Ship(ship)),
            Command::Course(_) | Command::Mark(_) | Command::Repair(_) | Command::Fire(_) if !picture.in_command() => {
                self.refuse_watcher(picture, services);
            }
            Command::Refit(ship) => self.session.client.send_to_dock(ship),
            Command::Course(nav) => self.set_course(nav, services),
            Command::Mark(position_km) => self.mark(position_km, picture, services),
            Command::Repair(priority) => {
                self.session.client.set_repair_priority(priority);
                services.audio.play(Cue::Select, Placing::HERE);
            }
            Command::Choose(row) => self.choose(row, picture, services),
            Command::Fire(bank) => self.steer(Action::FireBank(bank), picture, services),
            Command::Draft(draft) => self.chat = draft,
            Command::Say(line) => {
                let (audience, text) = chat::address(&line);
                self.session.client.say(audience, text);
                self.chat = None;
            }
            Command::Open(overlay) => self.open(overlay, picture),
            Command::Restart => {
                self.open(None, picture);
                self.set_pace(Pace { paused: false, speed: 1.0, ..picture.state.pace }, picture);
                self.session.client.restart();
            }
            Command::Leave(leave) => return Some(leave),
        }
        None
    }

    fn act(&mut self, action: Action, picture: &Picture<'_>, services: &mut Services) {
        let (client, state) = (&self.session.client, picture.state);
        let pace = self.pace(picture);
        match (action, self.overlay) {
            _ if self.chat.is_some() => {}
            (Action::Restart, _) if state.restart_offered || state.debrief.is_some() => {
                self.apply(Command::Restart, picture, services);
            }
            (Action::Menu, None) if self.drawer.is_some() => self.drawer = None,
            (Action::Menu, None) => self.open(Some(Overlay::Menu), picture),
            (Action::Help, None | Some(Overlay::Menu)) => self.open(Some(Overlay::Help), picture),
            (Action::Menu | Action::Help, Some(Overlay::Menu | Overlay::Help)) => self.open(None, picture),
            (Action::Restart, _) | (_, Some(_)) => {}
            (Action::Pause, _) => self.set_pace(Pace { paused: !pace.paused, ..pace }, picture),
            (Action::Slower | Action::Faster, _) => {
                let speed = pace.speed * if action == Action::Faster { 2.0 } else { 0.5 };
                self.set_pace(Pace { speed: speed.clamp(*SPEED_RANGE.start(), *SPEED_RANGE.end()), ..pace }, picture);
            }
            (Action::Plot, _) => self.camera.toggle_plot(),
            (Action::ZoomIn, _) => self.camera.zoom_by(-ZOOM_STEP),
            (Action::ZoomOut, _) => self.camera.zoom_by(ZOOM_STEP),
            (Action::Chat, _) => self.chat = Some(String::new()),
            (Action::ChatKey(number), _) => {
                let line = services.settings.config.chat_keys.iter().rfind(|key| key.0 == number);
                match line.map(|key| key.1.clone()) {
                    Some(line) => drop(self.apply(Command::Say(line), picture, services)),
                    None => {
                        self.refuse(format!("Chat key {number} has no line: give it one in the settings"), services)
                    }
                }
            }
            (Action::Scores, _) => self.toggle(Drawer::Scores),
            (Action::Repair, _) if picture.own.is_some() => self.toggle(Drawer::Repair),
            (Action::SwapCommand, _) if picture.in_command() => client.hand_to_computer(),
            (Action::SwapCommand, _) => self.take_command(picture),
            (Action::NextTarget | Action::NextShip, _) if !picture.in_command() => self.watch_next(picture),
            _ if !picture.in_command() => self.refuse_watcher(picture, services),
            (Action::NextShip, _) => self.command_next(picture, services),
            (Action::Orders, _) if picture.squadron().is_some_and(|it| it.members.len() > 1) => {
                self.toggle(Drawer::Orders)
            }
            (Action::Orders, _) => self.refuse("You have no other ship to give orders to".to_owned(), services),
            (Action::FireBank(row), _) if self.drawer.is_some_and(Drawer::takes_numbers) => {
                self.choose(row, picture, services);
            }
            _ => self.steer(action, picture, services),
        }
    }

    fn toggle(&mut self, drawer: Drawer) {
        self.drawer = (self.drawer != Some(drawer)).then_some(drawer);
    }

    fn choose(&mut self, row: usize, picture: &Picture<'_>, services: &mut Services) {
        if self.drawer == Some(Drawer::Orders) {
            match hud::order_choices(picture).get(row) {
                Some((_, Ok(order))) => self.session.client.order_squadron(*order),
                Some((_, Err(refusal))) => self.refuse((*refusal).to_owned(), services),
                None => {}
            }
        } else if let Some(priority) = picture.own.and_then(|own| hud::promoted(own.readiness.repair_priority, row)) {
            self.apply(Command::Repair(priority), picture, services);
        }
    }

    fn refuse_watcher(&mut self, picture: &Picture<'_>, services: &mut Services) {
        let key = services.keyboard.bindings.label(Action::SwapCommand).filter(|_| picture.is_home());
        let advice = key.map(|key| format!(": press {key} to take command")).unwrap_or_default();
        self.refuse(format!("You are watching{advice}"), services);
    }

    /// The host's battle waits while a menu is open.
    fn open(&mut self, overlay: Option<Overlay>, picture: &Picture<'_>) {
        let pace = self.pace(picture);
        let pause = overlay.is_some() && picture.state.is_host && (self.paused_by_overlay || !pace.paused);
        if pause != std::mem::replace(&mut self.paused_by_overlay, pause) {
            self.set_pace(Pace { paused: pause, ..pace }, picture);
        }
        self.overlay = overlay;
    }

    fn pace(&self, picture: &Picture<'_>) -> Pace {
        self.pace_request.unwrap_or(picture.state.pace)
    }

    fn set_pace(&mut self, pace: Pace, picture: &Picture<'_>) {
        let before = self.pace(picture);
        if pace.paused != before.paused {
            self.session.client.set_paused(pace.paused);
        }
        if pace.speed != before.speed {
            self.session.client.set_speed(pace.speed);
        }
        self.pace_request = Some(pace);
    }

    pub(super) fn refuse(&mut self, reason: String, services: &mut Services) {
        self.notices.reply(reason, theme::WARNING);
        services.audio.play(Cue::Denied, Placing::HERE);
    }
}
