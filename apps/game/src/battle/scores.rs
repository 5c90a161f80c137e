//! The running score: who has fallen, and to whom, as far as the player has seen.

use std::sync::Arc;

use warpfleet_net::Client;
use warpfleet_sim::{Event, FactionId, ShipId};

pub struct Killer {
    pub ship: ShipId,
    pub faction: FactionId,
    pub name: Arc<str>,
    pub kills: u32,
}

#[derive(Default)]
pub struct Scores {
    /// The faction of each ship destroyed.
    losses: Vec<FactionId>,
    /// Most kills first.
    pub killers: Vec<Killer>,
}

impl Scores {
    pub fn losses(&self, faction: FactionId) -> usize {
        self.losses.iter().filter(|&&it| it == faction).count()
    }

    pub fn hear(&mut self, events: &[Event], client: &Client) {
        for event in events {
            let Event::Destroyed { ship, by, .. } = *event else { continue };
            self.losses.extend(client.identify(ship).map(|known| known.faction));
            let Some((ship, known)) = by.and_then(|by| Some((by, client.identify(by)?))) else { continue };
            match self.killers.iter_mut().find(|killer| killer.ship == ship) {
                Some(killer) => killer.kills += 1,
                None => self.killers.push(Killer { ship, faction: known.faction, name: known.name, kills: 1 }),
            }
            self.killers.sort_by_key(|killer| std::cmp::Reverse(killer.kills));
        }
    }
}
