//! What a hit does: to a shield facing first, then to the systems behind it.

use glam::DVec2;
use warpfleet_content::Rules;

use super::World;
use super::state::Ship;
use crate::{Event, Fate, ShieldState, ShipClass, ShipId};

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub by: ShipId,
    pub target: ShipId,
    pub from_km: DVec2,
    pub points: f32,
}

impl World {
    pub(super) fn land_hits(&mut self) {
        let (state, rules) = (&mut self.state, &self.content.rules);
        for Hit { by, target, from_km, points } in self.hits.drain(..) {
            state.records[by.index()].tally.hits += 1;
            let present = state.records[target.index()].fate == Fate::Fighting;
            let Some(ship) = state.ships.get_mut(target).filter(|_| present) else { continue };
            let class = &self.classes[ship.class];
            let facing = ship.motion.facing_toward(from_km);
            let absorbed = ship.absorb(class, rules, facing, points);
            let through = points - absorbed;
            ship.last_hit_tick = state.tick;
            self.events.push(Event::Struck { ship: target, facing: facing as u8, absorbed, through });

            ship.undrawn_points += through;
            while ship.undrawn_points >= rules.points_per_draw && ship.status.structure_su > 0 {
                ship.undrawn_points -= rules.points_per_draw;
                let system = class.strike(&mut ship.status, &mut state.random);
                self.events.push(Event::SystemDamaged { ship: target, system });
            }

            state.records[by.index()].tally.damage_dealt += points;
            let record = &mut state.records[target.index()];
            record.tally.damage_taken += points;
            record.tally.hull_damage_taken += through;
            if ship.status.structure_su == 0 {
                record.fate = Fate::Destroyed { by: Some(by), tick: state.tick };
                state.records[by.index()].tally.kills += 1;
                self.events.push(Event::Destroyed { ship: target, by: Some(by), position_km: ship.motion.position_km });
                self.leaving.push(target);
            }
        }
    }
}

impl Ship {
    /// Returns the points that the facing stopped.
    fn absorb(&mut self, class: &ShipClass, rules: &Rules, facing: usize, points: f32) -> f32 {
        if self.status.shield_state != ShieldState::Up || class.shield_points <= 0.0 {
            return 0.0;
        }
        let slack = (1.0 - self.shield_power / rules.shield_tight_power_share).max(0.0);
        let held = self.status.shields[facing] * class.shield_points;
        let absorbed = held.min(points * (1.0 - slack * rules.shield_most_leak_share));
        self.status.shields[facing] = (held - absorbed) / class.shield_points;
        absorbed
    }
}
