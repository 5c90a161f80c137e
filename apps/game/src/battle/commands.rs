//! What keys and displays ask of a battle, and the one place that does it.

use warpfleet_net::{Pace, SPEED_RANGE, ShipChoice};
use warpfleet_render::theme;
use warpfleet_sim::ShipId;

use super::picture::Picture;
use super::{Battle, gunnery, pilot};
use crate::actions::Action;
use crate::app::{Leave, Services};
use crate::audio::{Cue, Placing};
use crate::hud::Overlay;

pub enum Command {
    Act(Action),
    /// Targets an enemy; a watcher follows a friend.
    Pick(ShipId),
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
            (Action::Restart, _) if state.restart_offered || state.debrief.is_some() => {
                self.apply(Command::Restart, picture, services);
            }
            (Action::Menu, None) => self.open(Some(Overlay::Menu), picture),
            (Action::Help, None | Some(Overlay::Menu)) => self.open(Some(Overlay::Help), picture),
            (Action::Menu | Action::Help, Some(Overlay::Menu | Overlay::Help)) => self.open(None, picture),
            (Action::Restart, _) | (_, Some(_)) => {}
            (Action::Pause, _) => self.set_pace(Pace { paused: !pace.paused, ..pace }, picture),
            (Action::Slower | Action::Faster, _) => {
                let speed = pace.speed * if action == Action::Faster { 2.0 } else { 0.5 };
                self.set_pace(Pace { speed: speed.clamp(*SPEED_RANGE.start(), *SPEED_RANGE.end()), ..pace }, picture);
            }
            (Action::SwapCommand, _) if picture.in_command() => client.hand_to_computer(),
            (Action::SwapCommand, _) => self.take_command(picture),
            _ if picture.in_command() => self.steer(action, picture, services),
            (Action::NextTarget, _) => self.watch_next(picture),
            _ => {
                let key = services.keyboard.bindings.label(Action::SwapCommand).unwrap_or_default();
                self.refuse(format!("You are watching: press {key} to take command"), services);
            }
        }
    }

    fn steer(&mut self, action: Action, picture: &Picture<'_>, services: &mut Services) {
        let Some(own) = picture.own else { return };
        if let Some(triggers) = gunnery::triggers(action, &own.class.weapons) {
            self.session.client.fire(triggers);
            match gunnery::check(own, triggers, picture.target_fix()) {
                Ok(()) => self.notices.reply = None,
                Err(refusal) => self.refuse(refusal.to_string(), services),
            }
        }
        let target = self.pilot.helm.target;
        self.pilot.press(action, picture);
        if self.pilot.helm.target != target {
            services.audio.play(Cue::Select, Placing::HERE);
        }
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

    /// Of the ship being watched, or else any of the fleet.
    pub(super) fn take_command(&self, picture: &Picture<'_>) {
        let fleet = ShipChoice::OfFaction(picture.view.faction);
        self.session.client.take_ship(picture.own.map_or(fleet, |own| ShipChoice::Ship(own.id)));
    }

    pub(super) fn watch_next(&self, picture: &Picture<'_>) {
        if let Some(next) = pilot::next_after(picture.own.map(|own| own.id), picture.view.own.ids()) {
            self.session.client.watch(picture.view.faction, Some(next));
        }
    }

    pub(super) fn refuse(&mut self, reason: String, services: &mut Services) {
        self.notices.reply(reason, theme::WARNING);
        services.audio.play(Cue::Denied, Placing::HERE);
    }
}
