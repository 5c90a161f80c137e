//! What a ship regains with time: weapon charge, shields, repairs and a base's supplies.

use warpfleet_content::Role;

use super::flight::Surroundings;
use super::messages::Message;
use super::state::Ship;
use crate::{Event, FACING_COUNT, OwnShip, Repair, ShieldState, ShipClass, System, TICK_SECONDS, ticks};

/// Rounding adds up over hundreds of ticks, and must not cost a weapon one more.
const FULL_CHARGE: f32 = 0.9999;

impl Ship {
    pub(super) fn recycle_weapons(&mut self, class: &ShipClass, power_share: f32) {
        for (index, (hardpoint, charge)) in class.weapons.iter().zip(&mut self.readiness.charge).enumerate() {
            if self.status.weapons_destroyed & (1 << index) != 0 {
                *charge = 0.0;
            } else if *charge < 1.0 {
                let raised = *charge + power_share * TICK_SECONDS / hardpoint.weapon.recycle_s;
                *charge = if raised < FULL_CHARGE { raised } else { 1.0 };
            }
        }
    }

    pub(super) fn run_shields(&mut self, class: &ShipClass, power_share: f32, around: &mut Surroundings) {
        let rules = around.rules;
        self.shield_power = f32::from(self.helm.shield_percent) / 100.0 * power_share;
        match (self.status.shield_state, self.helm.shield_percent) {
            (ShieldState::Up | ShieldState::Rising, 0) => {
                self.status.shield_state = ShieldState::Down;
                around.events.push(Event::ShieldsDown { ship: self.id });
            }
            (ShieldState::Down, 1..) => {
                self.status.shield_state = ShieldState::Rising;
                self.shields_up_tick =
                    around.messages.send(around.now, rules.shield_rise_s, self.id, Message::ShieldsRaised);
            }
            _ => {}
        }
        if class.shield_points <= 0.0 {
            return;
        }
        let quiet_ticks = around.now - self.last_hit_tick;
        let gain = |points_per_s: f32| points_per_s * TICK_SECONDS * self.shield_power / class.shield_points;
        let shields = &mut self.status.shields;
        if quiet_ticks >= ticks(rules.shield_recovery_delay_s) {
            let gain = gain(rules.shield_recovery_per_s);
            *shields = shields.map(|level| (level + gain).min(1.0));
        } else if quiet_ticks >= ticks(rules.shield_trickle_delay_s) {
            let weakest = (1..FACING_COUNT).fold(0, |low, next| if shields[next] < shields[low] { next } else { low });
            shields[weakest] = (shields[weakest] + gain(rules.shield_trickle_per_s)).min(1.0);
        }
    }

    /// A base mends for free, so kits are kept while docked.
    pub(super) fn start_repair(&mut self, class: &ShipClass, around: &mut Surroundings) {
        let unhurt = self.last_hit_tick == 0;
        if unhurt || self.status.repair_kits == 0 || self.readiness.repair.is_some() || self.readiness.docked {
            return;
        }
        let mut wanted = self.readiness.repair_priority.0.into_iter().flatten();
        if let Some(system) = wanted.find(|&it| it != System::Structure && class.is_damaged(&self.status, it)) {
            self.status.repair_kits -= 1;
            let done_tick = around.messages.send(around.now, around.rules.repair_s, self.id, Message::RepairDone);
            self.readiness.repair = Some(Repair { system, done_tick });
        }
    }

    pub(super) fn finish_repair(&mut self, class: &ShipClass, events: &mut Vec<Event>) {
        let Some(Repair { system, .. }) = self.readiness.repair.take() else { return };
        if class.is_damaged(&self.status, system) {
            self.mend(class, system, events);
        } else {
            self.take_kit(class);
        }
    }

    pub(super) fn run_docking<'a>(
        &mut self,
        class: &ShipClass,
        friendly_bases: impl Iterator<Item = &'a OwnShip>,
        around: &mut Surroundings,
    ) {
        let rules = around.rules;
        let settled = self.status.shield_state == ShieldState::Down
            && self.motion.speed_km_s.abs() < rules.dock_speed_km_s
            && !class.is_base();
        if !settled {
            self.readiness.docked = false;
            return;
        }
        let in_reach =
            |base: &&OwnShip| self.motion.range_km(base.motion.position_km) <= base.class.dock_reach_km(rules);
        let service_s = |base: &OwnShip| match base.class.design.role {
            Role::Outpost => rules.dock_service_s * rules.outpost_service_factor,
            _ => rules.dock_service_s,
        };
        let quickest_s = friendly_bases.filter(in_reach).map(service_s).reduce(f32::min);
        let was_docked = std::mem::replace(&mut self.readiness.docked, quickest_s.is_some());
        let Some(service_s) = quickest_s else { return };
        if !was_docked {
            around.events.push(Event::Docked { ship: self.id });
        }
        if !was_docked || self.dock_service_tick <= around.now {
            self.dock_service_tick = around.messages.send(around.now, service_s, self.id, Message::DockService);
        }
    }

    /// An SU and a torpedo, or a kit once neither is needed.
    pub(super) fn take_dock_service(&mut self, class: &ShipClass, events: &mut Vec<Event>) {
        let mut systems = [System::Structure].into_iter().chain(System::ALL);
        let damaged = systems.find(|&system| class.is_damaged(&self.status, system));
        if let Some(system) = damaged {
            self.mend(class, system, events);
        }
        if self.status.torpedoes < class.intact.torpedoes {
            self.status.torpedoes += 1;
        } else if damaged.is_none() {
            self.take_kit(class);
        }
    }

    fn mend(&mut self, class: &ShipClass, system: System, events: &mut Vec<Event>) {
        class.mend(&mut self.status, system);
        events.push(Event::SystemRepaired { ship: self.id, system });
    }

    fn take_kit(&mut self, class: &ShipClass) {
        self.status.repair_kits = self.status.repair_kits.saturating_add(1).min(class.intact.repair_kits);
    }
}
