//! An own ship or a contact, seen alike, and the messages that describe it.

use std::sync::Arc;

use warpfleet_content::GameContent;
use warpfleet_sim::{FactionId, Motion, OwnShip, ShipClass, ShipId, Status};

use super::Sight;
use crate::wire::{DesignRef, Handle, Position, ReadinessMessage, Record, ShipNews, ShipStatus};

pub(super) struct Seen<'a> {
    pub id: ShipId,
    faction: FactionId,
    pub motion: &'a Motion,
    identity: Option<(&'a Arc<str>, &'a Arc<ShipClass>)>,
    pub status: Option<&'a Status>,
    pub lost_tick: Option<u32>,
    pub pilot: Option<&'a Arc<str>>,
    own: Option<&'a OwnShip>,
}

impl<'a> Seen<'a> {
    pub fn all(sight: &Sight<'a>) -> impl Iterator<Item = Self> {
        let Sight { view, pilots, .. } = *sight;
        let own = view.own.values().map(|ship| Self {
            id: ship.id,
            faction: view.faction,
            motion: &ship.motion,
            identity: Some((&ship.name, &ship.class)),
            status: Some(&ship.status),
            lost_tick: None,
            pilot: pilots.get(ship.id),
            own: Some(ship),
        });
        own.chain(view.contacts.values().map(|contact| Self {
            id: contact.id,
            faction: contact.faction,
            motion: &contact.motion,
            identity: contact.identity.as_ref().map(|identity| (&identity.name, &identity.class)),
            status: contact.status.as_ref(),
            lost_tick: contact.lost_tick,
            pilot: None,
            own: None,
        }))
    }

    pub fn class(&self) -> Option<&'a Arc<ShipClass>> {
        self.identity.map(|(_, class)| class)
    }

    pub fn news(&self, content: &GameContent) -> ShipNews {
        let design_ref = |class: &ShipClass| match content.designs.contains_key(&class.design.id) {
            true => DesignRef::Current(class.design.id.clone()),
            false => DesignRef::Removed(class.design.clone()),
        };
        ShipNews {
            id: self.id,
            faction: self.faction,
            identity: self.identity.map(|(name, class)| (name.clone(), design_ref(class))),
            is_scanned: self.status.is_some(),
            lost_tick: self.lost_tick,
            pilot: self.pilot.cloned(),
        }
    }

    /// Writes its position and, `in_detail`, as much of its status and readiness as is known.
    pub fn write_records(&self, in_detail: bool, content: &GameContent, out: &mut Vec<u8>) {
        let ship = Handle::from(self.id);
        Record::Position(Position::new(ship, self.motion)).write(out);
        if let Some(status) = self.status.filter(|_| in_detail) {
            let turn_rate_deg_s =
                self.class().map_or(0.0, |class| class.handling(&content.rules, status, 0.0, 1.0).turn_rate_deg_s);
            let message = ShipStatus::new(status, turn_rate_deg_s);
            Record::Status { ship, shield_state: status.shield_state, status: message }.write(out);
        }
        if let Some(own) = self.own.filter(|_| in_detail) {
            Record::Readiness(ReadinessMessage { ship, helm: own.helm.into(), readiness: own.readiness }).write(out);
        }
    }
}
