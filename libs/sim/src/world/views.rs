//! Keeps each faction's view in step with the state, in place, and tells it the events that it witnessed.

use std::sync::Arc;

use super::World;
use super::sensors::{Detail, Track};
use super::state::{Ship, State};
use crate::{Contact, Event, FactionId, FactionView, Identity, OwnShip, ShipClass, ShipId, ShipRecord};

impl Track {
    /// `ship` is None once it has left the world, which a faction that had lost it does not learn.
    pub fn contact(&self, record: &ShipRecord, ship: Option<&Ship>, classes: &[Arc<ShipClass>]) -> Contact {
        let seen = ship.filter(|_| self.is_live());
        let identity = || Identity { name: record.name.clone(), class: classes[self.class].clone() };
        Contact {
            id: record.id,
            faction: record.faction,
            motion: seen.map(|ship| ship.motion).or(self.lost.map(|(_, motion)| motion)).unwrap_or_default(),
            identity: (self.detail >= Detail::Class).then(identity),
            status: seen.filter(|_| self.detail == Detail::Full).map(|ship| ship.status),
            lost_tick: self.lost.map(|(tick, _)| tick),
        }
    }
}

impl World {
    pub(super) fn rebuild_views(&mut self) {
        let state = &self.state;
        let view = |index| FactionView::new(FactionId(index as u8), state.field.clone());
        self.views = (0..state.factions.len()).map(view).collect();
        self.bases.clear();
        for ship in state.ships.values() {
            let Ship { id, motion, helm, status, readiness, .. } = *ship;
            let (name, class) = (state.records[id.index()].name.clone(), self.classes[ship.class].clone());
            self.bases.extend(class.is_base().then_some(id));
            let own = OwnShip { id, name, class, motion, helm, status, readiness };
            self.views[ship.faction.index()].own.insert(id, own);
        }
        for (view, faction) in self.views.iter_mut().zip(&state.factions) {
            view.marks_km = faction.marks_km;
            view.squadrons.clone_from(&faction.squadrons);
            for (id, track) in faction.tracks.iter() {
                view.contacts.insert(id, track.contact(&state.records[id.index()], state.ships.get(id), &self.classes));
            }
        }
        self.refresh_views();
    }

    /// With state and views in one order, a large battle is read straight through memory.
    pub(super) fn sort_ships(&mut self) {
        self.state.ships.sort();
        for (view, faction) in self.views.iter_mut().zip(&mut self.state.factions) {
            faction.tracks.sort();
            view.own.sort();
            view.contacts.sort();
        }
    }

    pub(super) fn refresh_views(&mut self) {
        let state = &self.state;
        // View by view: losses shuffle the factions in the state's list, and a branch on each would be mispredicted.
        for view in &mut self.views {
            for own in view.own.values_mut() {
                let Some(ship) = state.ships.get(own.id) else { continue };
                own.motion = ship.motion;
                own.helm = ship.helm;
                own.status = ship.status;
                own.readiness = ship.readiness;
            }
            for contact in view.contacts.values_mut().filter(|it| it.lost_tick.is_none()) {
                let Some(ship) = state.ships.get(contact.id) else { continue };
                contact.motion = ship.motion;
                if let Some(status) = &mut contact.status {
                    *status = ship.status;
                }
            }
            view.tick = state.tick;
            view.outcome = state.outcome;
            let witness = Witness { state, faction: view.faction };
            let torpedoes = state.torpedoes.iter().map(|torpedo| torpedo.seen);
            view.torpedoes.clear();
            view.torpedoes.extend(torpedoes.filter(|it| witness.sees_torpedo(it.ship, it.target)));
        }
    }

    pub(super) fn publish_events(&mut self) {
        for view in &mut self.views {
            let witness = Witness { state: &self.state, faction: view.faction };
            view.events.clear();
            view.events.extend(self.events.iter().filter_map(|&event| witness.account(event)));
        }
        self.events.clear();
    }
}

struct Witness<'a> {
    state: &'a State,
    faction: FactionId,
}

impl Witness<'_> {
    fn owns(&self, id: ShipId) -> bool {
        self.state.records[id.index()].faction == self.faction
    }

    fn sees(&self, id: ShipId, detail: Detail) -> bool {
        let track = self.state.factions[self.faction.index()].tracks.get(id);
        track.map_or_else(|| self.owns(id), |track| track.is_live() && track.detail >= detail)
    }

    fn sees_both(&self, a: ShipId, b: ShipId) -> bool {
        self.sees(a, Detail::Blip) && self.sees(b, Detail::Blip)
    }

    fn sees_torpedo(&self, ship: ShipId, target: ShipId) -> bool {
        self.owns(ship) || self.owns(target) || self.sees_both(ship, target)
    }

    /// The event as this faction learns of it, if it does.
    fn account(&self, mut event: Event) -> Option<Event> {
        let witnessed = match &mut event {
            Event::BeamFired { ship, target, .. } => self.sees_both(*ship, *target),
            Event::TorpedoLaunched { ship, target, .. } | Event::TorpedoEnded { ship, target, .. } => {
                self.sees_torpedo(*ship, *target)
            }
            Event::Struck { ship, .. } => self.sees(*ship, Detail::Class),
            Event::SystemDamaged { ship, .. }
            | Event::SystemRepaired { ship, .. }
            | Event::ShieldsUp { ship }
            | Event::ShieldsDown { ship }
            | Event::Docked { ship } => self.sees(*ship, Detail::Full),
            Event::WarpEntered { ship } | Event::WarpLeft { ship } | Event::Retreated { ship } => {
                self.sees(*ship, Detail::Blip)
            }
            Event::Destroyed { ship, by, .. } => {
                *by = by.filter(|&killer| self.sees(killer, Detail::Blip));
                self.sees(*ship, Detail::Blip)
            }
            Event::Signal { ship, .. } => self.owns(*ship),
            Event::Ended(_) => true,
        };
        witnessed.then_some(event)
    }
}
