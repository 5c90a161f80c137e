//! What a replica is asked for: the newest view, smooth poses, and who is who.

use std::time::Instant;

use warpfleet_sim::{Contact, FactionView, Identity, Motion, OwnShip, ShipId, ShipMap, TorpedoView, seconds};

use super::track::Track;
use super::{KnownShip, Replica, Ship};
use crate::wire::{Handle, HelmMessage, RosterEntry};

/// Where to draw everything at one moment.
#[derive(Clone, Debug, Default)]
pub struct Poses {
    /// The moment drawn, in game time. It stands still while the game is paused.
    pub seconds: f64,
    /// Own ships and contacts.
    pub ships: ShipMap<Motion>,
    pub torpedoes: Vec<TorpedoView>,
}

impl Ship {
    /// A lost contact stays where it was last seen.
    fn motion(&self, reckon: impl Fn(&Track) -> Motion) -> Motion {
        if self.lost_tick.is_some() { self.track.motion } else { reckon(&self.track) }
    }
}

impl Replica {
    /// The faction's view at the newest tick heard of. Ships last reported earlier are reckoned up to it.
    pub fn view(&self) -> FactionView {
        let tick = self.clock.newest_tick();
        let reckon = |track: &Track| track.at_tick(tick.into());
        let mut view = FactionView::new(self.faction, self.battle.field.clone());
        view.tick = tick;
        view.marks_km = self.marks_km;
        view.squadrons.clone_from(&self.squadrons);
        view.outcome = self.outcome;
        view.torpedoes = self.torpedoes(reckon);
        if self.events.1 == tick {
            view.events.clone_from(&self.events.0);
        }
        for ship in self.ships.values() {
            let Ship { id, faction, status, readiness, lost_tick, .. } = *ship;
            let motion = ship.motion(reckon);
            match (ship.known.clone(), status) {
                (Some(KnownShip { name, class, .. }), Some(status)) if faction == self.faction => {
                    let helm = ship.helm.to_helm(|handle| self.ship_of(handle));
                    view.own.insert(id, OwnShip { id, name, class, motion, helm, status, readiness });
                }
                (known, _) => {
                    let identity = known.map(|KnownShip { name, class, .. }| Identity { name, class });
                    view.contacts.insert(id, Contact { id, faction, motion, identity, status, lost_tick });
                }
            }
        }
        view
    }

    pub fn poses(&self, now: Instant) -> Poses {
        let now = self.moment(now);
        let drawn = |track: &Track| track.drawn(now);
        let mut ships = ShipMap::default();
        for ship in self.ships.values() {
            ships.insert(ship.id, ship.motion(drawn));
        }
        Poses { seconds: now.tick * seconds(1), ships, torpedoes: self.torpedoes(drawn) }
    }

    fn torpedoes(&self, reckon: impl Fn(&Track) -> Motion) -> Vec<TorpedoView> {
        let placed = self.torpedoes.values().filter_map(|torpedo| {
            let Motion { position_km, heading_deg, .. } = reckon(&torpedo.track);
            Some(TorpedoView { position_km, heading_deg, ..torpedo.flying? })
        });
        placed.collect()
    }

    pub(crate) fn ship_of(&self, handle: Handle) -> Option<ShipId> {
        Some(self.ships.get(&handle)?.id)
    }

    /// The helm that an own ship was last reported to obey.
    pub(crate) fn reported_helm(&self, id: ShipId) -> Option<HelmMessage> {
        Some(self.ships.get(&id.into())?.helm)
    }

    /// The name and class of an identified ship, also after it has gone.
    pub fn identify(&self, id: ShipId) -> Option<&KnownShip> {
        let living = self.ships.get(&id.into()).filter(|ship| ship.id == id).and_then(|ship| ship.known.as_ref());
        living.or_else(|| self.departed.get(&id.into()).filter(|(was, _)| *was == id).map(|(_, known)| known))
    }

    /// The faction's ships, without its bases.
    pub fn roster(&self) -> Vec<RosterEntry> {
        let own = self.ships.values().filter(|ship| ship.faction == self.faction);
        own.filter_map(|ship| {
            let known = ship.known.as_ref().filter(|known| !known.class.is_base())?;
            let (name, design) = (known.name.clone(), known.class.design.id.clone());
            Some(RosterEntry { ship: ship.id, faction: ship.faction, name, design, pilot: ship.pilot.clone() })
        })
        .collect()
    }
}
