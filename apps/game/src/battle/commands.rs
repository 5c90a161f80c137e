//! What keys and displays ask of a battle, and the one place that does it.

use warpfleet_net::{SPEED_RANGE, ShipChoice};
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
                self.session.client.restart();
            }
            Command::Leave(leave) => return Some(leave),
        }
        None
    }

    fn act(&mut self, action: Action, picture: &Picture<'_>, services: &mut Services) {
        let (client, state) = (&self.session.client, picture.state);
        match (action, self.overlay) {
            (Action::Restart, _) if state.restart_offered || state.debrief.is_some() => {
                self.apply(Command::Restart, picture, services);
            }
            (Action::Menu, None) => self.open(Some(Overlay::Menu), picture),
            (Action::Help, None | Some(Overlay::Menu)) => self.open(Some(Overlay::Help), picture),
            (Action::Menu | Action::Help, Some(Overlay::Menu | Overlay::Help)) => self.open(None, picture),
            (Action::Restart, _) | (_, Some(_)) => {}
            (Action::Pause, _) => client.set_paused(!state.pace.paused),
            (Action::Slower | Action::Faster, _) => {
                let speed = state.pace.speed * if action == Action::Faster { 2.0 } else { 0.5 };
                client.set_speed(speed.clamp(*SPEED_RANGE.start(), *SPEED_RANGE.end()));
            }
            (Action::SwapCommand, _) if picture.in_command() => client.hand_to_computer(),
            (Action::SwapCommand, _) => {
                let fleet = ShipChoice::OfFaction(picture.view.faction);
                client.take_ship(picture.own.map_or(fleet, |own| ShipChoice::Ship(own.id)));
            }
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
        let pause =
            overlay.is_some() && picture.state.is_host && (self.paused_by_overlay || !picture.state.pace.paused);
        if pause != std::mem::replace(&mut self.paused_by_overlay, pause) {
            self.session.client.set_paused(pause);
        }
        self.overlay = overlay;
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
