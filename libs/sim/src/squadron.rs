//! A handful of ships under one leader, the orders that they can be given, and what they say about them.

use serde::{Deserialize, Serialize};

use crate::ShipId;

const NAMES: [&str; 12] =
    ["Alpha", "Bravo", "Delta", "Echo", "Kilo", "Lima", "Nova", "Orion", "Sierra", "Tango", "Vega", "Zulu"];

/// Every ship but a base is in one for the whole battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Squadron {
    /// Its place in its faction's list.
    pub number: u16,
    /// The living ships in order of succession, so the leader is first. Empty once all are gone.
    pub members: Vec<Member>,
    pub order: SquadronOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub ship: ShipId,
    /// Sent to dock, and excused from the squadron's order until it is repaired and rearmed.
    pub is_refitting: bool,
}

/// It stands until another is given or it can no longer be followed; then the squadron engages freely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SquadronOrder {
    /// Each captain picks a target.
    #[default]
    EngageFreely,
    /// All fire on this contact.
    Attack(ShipId),
    /// Keep station on the leader, and fire at what comes in reach.
    FormUp,
    /// Stay near this friendly ship or base, and fight what threatens it.
    Defend(ShipId),
    /// Every ship refits at the nearest friendly base.
    Dock,
    /// Leave the arena.
    Retreat,
}

/// What a ship tells its own side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    /// From the leader, to a squadron that has other ships.
    Ordered(SquadronOrder),
    /// From the second ship, for them all.
    Acknowledged(SquadronOrder),
    /// The order was not taken: its enemy, its ward or a base to dock at is not there.
    Unable(SquadronOrder),
    /// The order has lapsed: its enemy or ward is gone, or nobody is left to refit.
    Finished(SquadronOrder),
    /// From the ship that has succeeded a lost leader.
    TookCommand,
    GoingToDock,
    Refitted,
}

impl Squadron {
    pub fn leader(&self) -> Option<ShipId> {
        self.members.first().map(|member| member.ship)
    }

    pub fn member(&self, ship: ShipId) -> Option<&Member> {
        self.members.iter().find(|member| member.ship == ship)
    }

    /// "Alpha", "Bravo" and so on, then "Alpha 2".
    pub fn name(&self) -> String {
        let number = usize::from(self.number);
        match (NAMES[number % NAMES.len()], number / NAMES.len()) {
            (name, 0) => name.to_owned(),
            (name, round) => format!("{name} {}", round + 1),
        }
    }
}
