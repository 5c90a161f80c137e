//! The one queue of delayed messages, through which every timed event goes.
//!
//! Nothing is cancelled: a ship remembers the tick it is waiting for, and ignores a message for any other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::World;
use crate::{Event, FactionId, Fate, ShieldState, ShipId, WarpState, ticks};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Message {
    ShieldsRaised,
    WarpSpooled,
    RepairDone,
    DockService,
    RetreatDue,
    /// The faction stops showing a contact that it lost at that tick.
    Forget {
        by: FactionId,
        lost_tick: u32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct MessageQueue {
    /// By the tick they are due, then in the order sent.
    waiting: BTreeMap<(u32, u64), (ShipId, Message)>,
    sent: u64,
}

impl MessageQueue {
    /// Returns the tick at which it will arrive, which is the next one at the earliest.
    pub fn send(&mut self, now: u32, delay_s: f32, ship: ShipId, message: Message) -> u32 {
        let due = now.saturating_add(ticks(delay_s).max(1));
        self.waiting.insert((due, self.sent), (ship, message));
        self.sent += 1;
        due
    }

    fn take_due(&mut self, now: u32) -> Option<(ShipId, Message)> {
        self.waiting.first_entry().filter(|entry| entry.key().0 <= now).map(|entry| entry.remove())
    }
}

impl World {
    pub(super) fn deliver_messages(&mut self) {
        let now = self.state.tick;
        while let Some((id, message)) = self.state.messages.take_due(now) {
            match (message, self.state.ships.get_mut(id)) {
                (Message::Forget { by, lost_tick }, _) => self.forget(by, id, lost_tick),
                (Message::ShieldsRaised, Some(ship))
                    if ship.status.shield_state == ShieldState::Rising && ship.shields_up_tick == now =>
                {
                    ship.status.shield_state = ShieldState::Up;
                    self.events.push(Event::ShieldsUp { ship: id });
                }
                (Message::WarpSpooled, Some(ship))
                    if ship.readiness.warp == (WarpState::Spooling { ready_tick: now }) =>
                {
                    ship.readiness.warp = WarpState::Engaged;
                    ship.warp_origin_km = ship.motion.position_km;
                    self.events.push(Event::WarpEntered { ship: id });
                }
                (Message::RepairDone, Some(ship)) => ship.finish_repair(&self.classes[ship.class], &mut self.events),
                (Message::DockService, Some(ship)) if ship.readiness.docked && ship.dock_service_tick == now => {
                    ship.take_dock_service(&self.classes[ship.class], &mut self.events);
                }
                (Message::RetreatDue, Some(ship))
                    if ship.readiness.retreat_tick == Some(now) && self.state.outcome.is_none() =>
                {
                    self.state.records[id.index()].fate = Fate::Retreated { tick: now };
                    self.events.push(Event::Retreated { ship: id });
                    self.leaving.push(id);
                }
                _ => {}
            }
        }
    }
}
