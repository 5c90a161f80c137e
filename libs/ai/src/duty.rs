//! What a squadron's order means for one of its ships.

use warpfleet_sim::{Contact, FactionView, OwnShip, Squadron, SquadronOrder};

use crate::targeting::Targeting;

#[derive(Clone, Copy)]
pub(crate) enum Duty<'a> {
    Free,
    Attack(&'a Contact),
    Escort { guide: &'a OwnShip, place: usize },
    Refit(&'a OwnShip),
    Retreat,
}

impl<'a> Duty<'a> {
    /// For the ship that is at `place` in its squadron.
    pub fn of(view: &'a FactionView, squadron: &Squadron, place: usize, targeting: &mut Targeting) -> Self {
        let member = squadron.members[place];
        if member.is_refitting
            && let Some(base) = view.own.get(member.ship).and_then(|ship| targeting.nearest_base(view, ship))
        {
            return Self::Refit(base);
        }
        let guard = |guide, targeting: &mut Targeting| {
            targeting.threat_to(view, guide).map_or(Self::Escort { guide, place: place + 1 }, Self::Attack)
        };
        let ordered = match squadron.order {
            SquadronOrder::EngageFreely => None,
            SquadronOrder::Attack(enemy) => view.contacts.get(enemy).map(Self::Attack),
            SquadronOrder::FormUp => {
                let leader = squadron.leader().and_then(|leader| view.own.get(leader));
                leader.filter(|_| place > 0).map(|guide| Self::Escort { guide, place })
            }
            SquadronOrder::Defend(ward) => {
                view.own.get(ward).filter(|ward| ward.id != member.ship).map(|ward| guard(ward, targeting))
            }
            // Those that are done guard the base while they wait for the rest.
            SquadronOrder::Dock => {
                let base = view.own.get(member.ship).and_then(|ship| targeting.nearest_base(view, ship));
                base.map(|base| guard(base, targeting))
            }
            SquadronOrder::Retreat => Some(Self::Retreat),
        };
        ordered.unwrap_or(Self::Free)
    }
}
