//! Changing ships, and whom to watch.

use warpfleet_net::ShipChoice;
use warpfleet_sim::FactionId;

use super::picture::Picture;
use super::{Battle, pilot};
use crate::app::Services;

impl Battle {
    /// Of the ship being watched, or else any of the fleet.
    pub(super) fn take_command(&self, picture: &Picture<'_>) {
        let fleet = ShipChoice::OfFaction(picture.home);
        let watched = picture.own.filter(|_| picture.is_home());
        self.session.client.take_ship(watched.map_or(fleet, |own| ShipChoice::Ship(own.id)));
    }

    /// Leaves one's ship to the computer for the next that no player has.
    pub(super) fn command_next(&mut self, picture: &Picture<'_>, services: &mut Services) {
        let roster = self.session.client.roster();
        let free: Vec<_> = roster.iter().filter(|entry| entry.pilot.is_none()).map(|entry| entry.ship).collect();
        match pilot::next_after(picture.own.map(|own| own.id), &free) {
            Some(next) => self.session.client.take_ship(ShipChoice::Ship(next)),
            None => self.refuse("No other ship is free".to_owned(), services),
        }
    }

    /// Once one's own fleet is gone, the round goes on through the other factions.
    pub(super) fn watch_next(&self, picture: &Picture<'_>) {
        let watched = picture.own.map(|own| own.id);
        let next = pilot::next_after(watched, picture.view.own.ids());
        if next.is_some() && (picture.is_home() || next > watched) {
            return self.session.client.watch(picture.view.faction, next);
        }
        let count = picture.state.battle.as_ref().map_or(1, |battle| battle.factions.len());
        let round = (1..=count).map(|step| FactionId(((picture.view.faction.index() + step) % count) as _));
        if let Some(faction) = round.into_iter().find(|&it| it != picture.home && picture.view.outcome.is_none()) {
            self.session.client.watch(faction, None);
        }
    }
}
