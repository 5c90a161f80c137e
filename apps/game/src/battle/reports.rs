//! The words for a squadron's orders, and for what its ships say of them.

use warpfleet_sim::{ShipId, Signal, SquadronOrder};

pub fn order(order: SquadronOrder, name: impl Fn(ShipId) -> String) -> String {
    match order {
        SquadronOrder::EngageFreely => "Engage freely".to_owned(),
        SquadronOrder::Attack(enemy) => format!("Attack {}", name(enemy)),
        SquadronOrder::FormUp => "Form up".to_owned(),
        SquadronOrder::Defend(ward) => format!("Defend {}", name(ward)),
        SquadronOrder::Dock => "Dock and refit".to_owned(),
        SquadronOrder::Retreat => "Retreat".to_owned(),
    }
}

pub fn signal(signal: Signal, name: impl Fn(ShipId) -> String) -> String {
    match signal {
        Signal::Ordered(given) => format!("{}.", order(given, name)),
        Signal::Acknowledged(given) => format!("{}, aye.", order(given, name)),
        Signal::Unable(SquadronOrder::Dock) => "We have no base to dock at.".to_owned(),
        Signal::Unable(_) => "Unable: we have lost that ship.".to_owned(),
        Signal::Finished(SquadronOrder::Attack(_)) => "The target is gone. Engaging freely.".to_owned(),
        Signal::Finished(_) => "That order has lapsed. Engaging freely.".to_owned(),
        Signal::TookCommand => "I have the squadron.".to_owned(),
        Signal::GoingToDock => "Breaking off to refit.".to_owned(),
        Signal::Refitted => "Refitted, and rejoining.".to_owned(),
    }
}
