//! Ships leaving the battle, and its end.

use super::World;
use super::state::Ship;
use crate::{EndReason, Event, FactionId, FactionView, Fate, Outcome, Spot, TICKS_PER_SECOND};

impl World {
    /// Ends the battle without a winner, because all players have left.
    pub fn abandon(&mut self) {
        self.end(None, EndReason::Abandoned);
    }

    pub(super) fn remove_leavers_and_judge(&mut self) {
        let last_fate = self.leaving.last().map(|id| self.state.records[id.index()].fate);
        for id in self.leaving.drain(..) {
            self.state.ships.remove(id);
            for (faction, view) in self.state.factions.iter_mut().zip(&mut self.views) {
                view.own.remove(id);
                if faction.tracks.get(id).is_some_and(|track| track.is_live()) {
                    faction.tracks.remove(id);
                    view.contacts.remove(id);
                }
            }
        }
        let mut standing = self.views.iter().filter(|view| !view.own.is_empty()).map(|view| view.faction);
        if let (Some(fate), winner, None) = (last_fate, standing.next(), standing.next()) {
            let retreated = matches!(fate, Fate::Retreated { .. });
            self.end(winner, if retreated { EndReason::Retreat } else { EndReason::Destruction });
        } else if self.state.outcome.is_none() && self.is_time_up() {
            self.end(self.costliest_survivor(), EndReason::TimeLimit);
        }
    }

    /// Without a time limit, time is up once nothing more can happen.
    fn is_time_up(&self) -> bool {
        match self.content.scenario.time_limit_s {
            Some(limit_s) => self.state.tick / TICKS_PER_SECOND >= limit_s,
            None => self.is_stalemate(),
        }
    }

    /// Whether only bases are left, with no torpedo in flight and no enemy in range of any.
    fn is_stalemate(&self) -> bool {
        let ships = &self.state.ships;
        let has_enemy_in_range = |base: &Ship| {
            let reach_km = f64::from(self.classes[base.class].reach_km());
            let is_enemy = |spot: &Spot| ships.get(spot.id).is_some_and(|it| it.faction != base.faction);
            self.fleets.iter().any(|fleet| fleet.any_within(base.motion.position_km, reach_km, is_enemy))
        };
        self.state.torpedoes.is_empty()
            && ships.values().all(|ship| self.classes[ship.class].is_base())
            && !ships.values().any(has_enemy_in_range)
    }

    /// None if the lead is shared.
    fn costliest_survivor(&self) -> Option<FactionId> {
        // In whole thousandths, so that the order of adding cannot break a tie.
        let cost = |view: &FactionView| view.own.values().map(|ship| (ship.class.cost * 1000.0) as u128).sum::<u128>();
        let most = self.views.iter().map(cost).max()?;
        let mut leaders = self.views.iter().filter(|view| cost(view) == most);
        let leader = leaders.next()?;
        leaders.next().is_none().then_some(leader.faction)
    }

    fn end(&mut self, winner: Option<FactionId>, reason: EndReason) {
        if self.state.outcome.is_none() {
            let outcome = Outcome { winner, reason, tick: self.state.tick };
            self.state.outcome = Some(outcome);
            for view in &mut self.views {
                view.outcome = Some(outcome);
                view.events.push(Event::Ended(outcome));
            }
        }
    }
}
