//! Carries out the commands that fly and fight one's own ship.

use warpfleet_render::theme;
use warpfleet_sim::{MARK_COUNT, NavRef};

use super::picture::Picture;
use super::voyage::News;
use super::{Battle, gunnery};
use crate::actions::Action;
use crate::app::Services;
use crate::audio::{Cue, Placing};

impl Battle {
    pub(super) fn steer(&mut self, action: Action, picture: &Picture<'_>, services: &mut Services) {
        let Some(own) = picture.own else { return };
        if let Some(triggers) = gunnery::triggers(action, &own.class.weapons) {
            self.session.client.fire(triggers);
            match gunnery::check(own, triggers, picture.target_fix()) {
                Ok(()) => self.notices.reply = None,
                Err(refusal) => self.refuse(refusal.to_string(), services),
            }
        }
        let before = self.pilot.helm;
        if let Err(refusal) = self.pilot.press(action, own, picture) {
            return self.refuse(refusal.to_owned(), services);
        }
        if self.pilot.helm.warp > 0.0 && before.warp == 0.0 {
            services.audio.start_spool();
        } else if self.pilot.helm.target != before.target || matches!(action, Action::NextNavPoint | Action::Dock) {
            services.audio.play(Cue::Select, Placing::HERE);
        }
    }

    pub(super) fn set_course(&mut self, course: NavRef, services: &mut Services) {
        self.pilot.voyage.set_course(Some(course), &mut self.pilot.helm);
        services.audio.play(Cue::Select, Placing::HERE);
    }

    pub(super) fn mark(&mut self, position_km: glam::DVec2, picture: &Picture<'_>, services: &mut Services) {
        let Some(own) = picture.own else { return };
        // A faction shares its marks, so each ship keeps to one of its own.
        let index = (usize::from(own.id.slot) % MARK_COUNT) as u8;
        self.session.client.set_mark(index, Some(position_km));
        self.set_course(NavRef::Mark(index), services);
        self.pilot.voyage.await_mark(position_km);
    }

    /// Sends the helm, after the held keys and the voyage have had their say.
    pub(super) fn fly(&mut self, picture: &Picture<'_>, elapsed_s: f32, services: &mut Services) {
        let Some(own) = picture.own.filter(|_| picture.in_command()) else { return };
        let (keyboard, listening) = (&services.keyboard, self.overlay.is_none() && self.chat.is_none());
        let numbers_taken = self.drawer.is_some_and(crate::hud::Drawer::takes_numbers);
        let is_heard = |action: &Action| listening && !(numbers_taken && matches!(action, Action::FireBank(_)));
        let held: Vec<_> = keyboard.held().filter(is_heard).collect();
        let (turn, push) = if listening { (keyboard.turn(), keyboard.throttle_push()) } else { (0.0, 0.0) };
        self.pilot.hold(&held, turn, push * elapsed_s, own);
        match self.pilot.voyage.follow(own, picture, &mut self.pilot.helm) {
            Some(News::Arrived(nav)) => self.notices.reply(format!("Arrived: {}", picture.nav_name(nav)), theme::GOOD),
            Some(News::WarpLost(reason)) => {
                self.notices.log(&reason, theme::WARNING);
                self.notices.reply(reason, theme::WARNING);
            }
            None => {}
        }
        self.session.client.set_helm(self.pilot.helm);
    }
}
