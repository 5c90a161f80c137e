//! Who leads each squadron and which order stands. Following it is up to the captains.

use super::World;
use super::state::Ship;
use crate::{Event, FactionView, Member, OwnShip, ShipId, Signal, Squadron, SquadronOrder, System};

impl World {
    /// Puts `ship` at the head of its squadron, with no order standing.
    pub(super) fn take_lead(&mut self, ship: ShipId) {
        self.change_squadron_of(ship, |squadron, _, _| {
            promote(squadron, ship);
            squadron.order = SquadronOrder::EngageFreely;
        });
    }

    /// Whoever gives an order leads from then on.
    pub(super) fn order_squadron(&mut self, ship: ShipId, order: SquadronOrder) {
        let may_dock = self.may_dock(ship);
        self.change_squadron_of(ship, |squadron, view, events| {
            promote(squadron, ship);
            let second = squadron.members.get(1).map(|member| member.ship);
            if !is_possible(order, view, may_dock) {
                return events.push(Event::Signal { ship: second.unwrap_or(ship), signal: Signal::Unable(order) });
            }
            // Ships sent to dock one by one carry on through a change of target, but not through a recall.
            let recalls = matches!(order, SquadronOrder::FormUp | SquadronOrder::Retreat);
            if recalls || [order, squadron.order].contains(&SquadronOrder::Dock) {
                squadron.members.iter_mut().for_each(|member| member.is_refitting = order == SquadronOrder::Dock);
            }
            squadron.order = order;
            if let Some(second) = second {
                events.push(Event::Signal { ship, signal: Signal::Ordered(order) });
                events.push(Event::Signal { ship: second, signal: Signal::Acknowledged(order) });
            }
        });
    }

    /// `ship` must be in the squadron of `sender`.
    pub(super) fn send_to_dock(&mut self, sender: ShipId, ship: ShipId) {
        let may_dock = self.may_dock(sender);
        self.change_squadron_of(sender, |squadron, _, events| {
            if let Some(member) = squadron.members.iter_mut().find(|member| member.ship == ship) {
                member.is_refitting = may_dock;
                let signal =
                    if member.is_refitting { Signal::GoingToDock } else { Signal::Unable(SquadronOrder::Dock) };
                events.push(Event::Signal { ship, signal });
            }
        });
    }

    /// Strikes off the ships that are leaving, and hands on the lead.
    pub(super) fn close_ranks(&mut self) {
        let leaving = std::mem::take(&mut self.leaving);
        for &ship in &leaving {
            self.change_squadron_of(ship, |squadron, _, events| {
                let leader = squadron.leader();
                squadron.members.retain(|member| !leaving.contains(&member.ship));
                if let Some(successor) = squadron.leader().filter(|&it| Some(it) != leader) {
                    events.push(Event::Signal { ship: successor, signal: Signal::TookCommand });
                }
            });
        }
        self.leaving = leaving;
    }

    /// Ends the refits and the orders that have run their course.
    pub(super) fn review_squadrons(&mut self) {
        for (faction, view) in self.state.factions.iter_mut().zip(&mut self.views) {
            let has_base = has_base(&self.bases, view);
            for squadron in &mut faction.squadrons {
                let mut is_changed = false;
                for Member { ship, is_refitting } in squadron.members.iter_mut().filter(|it| it.is_refitting) {
                    let is_done = view.own.get(*ship).is_some_and(is_refitted);
                    self.events.extend(is_done.then_some(Event::Signal { ship: *ship, signal: Signal::Refitted }));
                    *is_refitting = has_base && !is_done;
                    is_changed |= !*is_refitting;
                }
                let is_any_refitting = squadron.members.iter().any(|member| member.is_refitting);
                if !is_possible(squadron.order, view, is_any_refitting) {
                    let finished = Signal::Finished(std::mem::take(&mut squadron.order));
                    self.events.extend(
                        squadron.members.get(1).map(|second| Event::Signal { ship: second.ship, signal: finished }),
                    );
                    is_changed = true;
                }
                if is_changed {
                    view.squadrons[usize::from(squadron.number)].clone_from(squadron);
                }
            }
        }
    }

    fn may_dock(&self, ship: ShipId) -> bool {
        self.state.ships.get(ship).is_some_and(|ship| has_base(&self.bases, self.view(ship.faction)))
    }

    fn change_squadron_of(&mut self, ship: ShipId, change: impl FnOnce(&mut Squadron, &FactionView, &mut Vec<Event>)) {
        let Some(&Ship { faction, squadron: Some(number), .. }) = self.state.ships.get(ship) else { return };
        let squadron = &mut self.state.factions[faction.index()].squadrons[usize::from(number)];
        let view = &mut self.views[faction.index()];
        change(squadron, view, &mut self.events);
        view.squadrons[usize::from(number)].clone_from(squadron);
    }
}

fn promote(squadron: &mut Squadron, ship: ShipId) {
    if let Some(place) = squadron.members.iter().position(|member| member.ship == ship) {
        squadron.members[..=place].rotate_right(1);
    }
}

fn has_base(bases: &[ShipId], view: &FactionView) -> bool {
    bases.iter().any(|&base| view.own.contains(base))
}

fn is_possible(order: SquadronOrder, view: &FactionView, may_dock: bool) -> bool {
    match order {
        SquadronOrder::Attack(enemy) => view.contacts.contains(enemy),
        SquadronOrder::Defend(ward) => view.own.contains(ward),
        SquadronOrder::Dock => may_dock,
        SquadronOrder::EngageFreely | SquadronOrder::FormUp | SquadronOrder::Retreat => true,
    }
}

/// Kits come last and are not worth waiting for.
fn is_refitted(ship: &OwnShip) -> bool {
    let is_whole = System::ALL.into_iter().all(|system| !ship.class.is_damaged(&ship.status, system));
    ship.readiness.docked && is_whole && ship.status.torpedoes >= ship.class.intact.torpedoes
}
