//! What each faction's sensors show of the others.

use serde::{Deserialize, Serialize};

use super::World;
use super::messages::Message;
use crate::{FactionId, Motion, ShipId, Spot};

/// Sensors decide what they can see this often; what they see then moves every tick.
pub(super) const SWEEP_TICKS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Detail {
    Blip,
    Class,
    Full,
}

/// One faction's knowledge of one foreign ship.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Track {
    pub detail: Detail,
    pub class: usize,
    /// When it was lost, and how it was moving then.
    pub lost: Option<(u32, Motion)>,
}

impl Track {
    pub fn is_live(&self) -> bool {
        self.lost.is_none()
    }
}

impl World {
    /// Brings `fleets` up to date. Ships must not have moved yet in this tick.
    pub(super) fn locate_fleets(&mut self) {
        self.drift_km = 0.0;
        for (fleet, view) in self.fleets.iter_mut().zip(&self.views) {
            fleet.rebuild(view.own.values().map(|ship| Spot {
                id: ship.id,
                position_km: ship.motion.position_km,
                reach_km: ship.class.sensor_range_km(&ship.status, &self.content.rules),
            }));
        }
    }

    pub(super) fn sweep_sensors(&mut self) {
        self.locate_fleets();
        let (state, rules) = (&mut self.state, &self.content.rules);
        let factions = state.factions.iter_mut().zip(&mut self.views).zip(&self.fleets);
        for ((faction, view), fleet) in factions {
            let has_base = self.bases.iter().any(|&id| view.own.contains(id));
            let mut last_observer = None;
            for ship in state.ships.values().filter(|ship| ship.faction != view.faction) {
                let mut within = |factor| fleet.covers(ship.motion.position_km, factor, &mut last_observer);
                let detail = if within(rules.sensor_detail_factor) {
                    Some(Detail::Full)
                } else if has_base || within(1.0) {
                    Some(Detail::Class)
                } else {
                    let at_warp = ship.motion.warp > 0.0;
                    let seen = within(rules.sensor_blip_factor) || (at_warp && within(rules.sensor_warp_factor));
                    seen.then_some(Detail::Blip)
                };
                let live = faction.tracks.get(ship.id).filter(|track| track.is_live());
                let track = match (detail, live) {
                    _ if detail == live.map(|track| track.detail) => continue,
                    (Some(detail), _) => Track { detail, class: ship.class, lost: None },
                    (None, None) => continue,
                    (None, Some(&track)) => {
                        let forget = Message::Forget { by: view.faction, lost_tick: state.tick };
                        state.messages.send(state.tick, rules.contact_linger_s, ship.id, forget);
                        Track { lost: Some((state.tick, ship.motion)), ..track }
                    }
                };
                faction.tracks.insert(ship.id, track);
                let record = &state.records[ship.id.index()];
                view.contacts.insert(ship.id, track.contact(record, Some(ship), &self.classes));
            }
        }
        for ship in state.ships.values_mut() {
            let view = &self.views[ship.faction.index()];
            ship.helm.target.take_if(|&mut id| !view.contacts.contains(id) && !view.own.contains(id));
        }
    }

    /// Drops a contact, unless it has been seen again since it was lost.
    pub(super) fn forget(&mut self, faction: FactionId, id: ShipId, lost_tick: u32) {
        let tracks = &mut self.state.factions[faction.index()].tracks;
        if tracks.get(id).and_then(|track| track.lost).is_some_and(|(tick, _)| tick == lost_tick) {
            tracks.remove(id);
            self.views[faction.index()].contacts.remove(id);
        }
    }
}
