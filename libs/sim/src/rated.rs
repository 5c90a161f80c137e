//! All that depends on a hull being described by ratings: what power it has, how it moves and what a hit strikes.

use warpfleet_content::Rules;
use warpfleet_worldgen::Random;

use crate::{Handling, Helm, Motion, OwnShip, Readiness, ShipClass, Status, System, WarpState};

/// A ship's power supply, and what each consumer asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Power {
    pub supply: f32,
    pub weapons: f32,
    pub thrust: f32,
    pub shields: f32,
    pub warp: f32,
}

impl Power {
    pub fn demand(&self) -> f32 {
        self.weapons + self.thrust + self.shields + self.warp
    }

    /// The share of its demand that every consumer gets.
    pub fn share(&self) -> f32 {
        let demand = self.demand();
        if demand <= self.supply { 1.0 } else { self.supply / demand }
    }
}

impl ShipClass {
    pub fn power(&self, rules: &Rules, status: &Status, readiness: &Readiness, helm: &Helm, motion: &Motion) -> Power {
        let mut weapons = 0.0;
        for (index, (hardpoint, &charge)) in self.weapons.iter().zip(&readiness.charge).enumerate() {
            if charge < 1.0 && status.weapons_destroyed & (1 << index) == 0 {
                weapons += hardpoint.weapon.drain;
            }
        }
        let warp = match readiness.warp {
            WarpState::Spooling { .. } | WarpState::Engaged => helm.warp.min(self.warp_limit(status, rules)),
            WarpState::Off | WarpState::Dropped => 0.0,
        };
        Power {
            supply: self.design.power_rating * self.health(status, System::Power).max(rules.least_power_share),
            weapons,
            thrust: if motion.warp > 0.0 { 0.0 } else { motion.speed_km_s.abs() * self.design.thrust_cost },
            shields: f32::from(helm.shield_percent) * rules.shield_drain_per_percent,
            warp: warp * rules.warp_drain_per_factor,
        }
    }

    /// `warp` is the factor asked of an engaged drive, or else 0; `power_share` is [`Power::share`].
    pub fn handling(&self, rules: &Rules, status: &Status, warp: f32, power_share: f32) -> Handling {
        let thrust_su = if self.is_base() { 0.0 } else { f32::from(self.design.thrust_su) };
        let drive = |least| self.scaled_by_health(status, System::Thrust, least);
        let top_speed_km_s =
            thrust_su * rules.speed_km_s_per_thrust_su * drive(rules.crippled_speed_share) * power_share;
        let warp = warp.min(self.warp_limit(status, rules)) * power_share;
        Handling {
            top_speed_km_s,
            astern_speed_km_s: top_speed_km_s * rules.astern_speed_share,
            acceleration_km_s2: rules.acceleration_km_s2,
            turn_rate_deg_s: self.design.turn_rate_deg_s * drive(rules.crippled_turn_share),
            warp,
            warp_speed_km_s: rules.warp_speed_km_s * warp * warp * warp,
        }
    }

    /// The highest warp factor that the drive and the system allow.
    pub fn warp_limit(&self, status: &Status, rules: &Rules) -> f32 {
        if self.is_base() {
            return 0.0;
        }
        (f32::from(status.warp_su) * rules.warp_factor_per_su).min(rules.warp_system_limit)
    }

    /// For each of `System::ALL`, its tickets in the draw that decides what a hit strikes.
    pub fn strike_odds(&self) -> [usize; System::ALL.len()] {
        System::ALL.map(|system| usize::from(self.units(&self.intact, system)))
    }

    /// Destroys one SU or weapon, drawn from all that the design has when new. A spent one passes it to structure.
    pub(crate) fn strike(&self, status: &mut Status, random: &mut Random) -> System {
        let counts = self.strike_odds();
        let mut draw = random.below(counts.iter().sum());
        let mut system = System::Structure;
        for (candidate, count) in System::ALL.into_iter().zip(counts) {
            if draw < count {
                system = candidate;
                break;
            }
            draw -= count;
        }
        let spent = match system {
            System::Weapons => status.weapons_destroyed & (1 << draw) != 0,
            _ => self.units(status, system) == 0,
        };
        let system = if spent { System::Structure } else { system };
        match status.su_mut(system) {
            Some(units) => *units = units.saturating_sub(1),
            None => status.weapons_destroyed |= 1 << draw,
        }
        system
    }

    pub(crate) fn is_damaged(&self, status: &Status, system: System) -> bool {
        self.units(status, system) < self.units(&self.intact, system)
    }

    /// Restores one SU of a damaged system, or the first destroyed weapon.
    pub(crate) fn mend(&self, status: &mut Status, system: System) {
        match status.su_mut(system) {
            Some(units) => *units += 1,
            None => status.weapons_destroyed &= status.weapons_destroyed - 1,
        }
    }
}

impl Status {
    /// None for weapons, which are kept one by one.
    pub(crate) fn su_mut(&mut self, system: System) -> Option<&mut u8> {
        match system {
            System::Power => Some(&mut self.power_su),
            System::Thrust => Some(&mut self.thrust_su),
            System::Warp => Some(&mut self.warp_su),
            System::Sensors => Some(&mut self.sensors_su),
            System::Structure => Some(&mut self.structure_su),
            System::Weapons => None,
        }
    }
}

impl OwnShip {
    pub fn power(&self, rules: &Rules) -> Power {
        self.class.power(rules, &self.status, &self.readiness, &self.helm, &self.motion)
    }

    pub fn handling(&self, rules: &Rules) -> Handling {
        let warp = if self.readiness.warp == WarpState::Engaged { self.helm.warp } else { 0.0 };
        self.class.handling(rules, &self.status, warp, self.power(rules).share())
    }

    pub fn ready_weapons(&self) -> u16 {
        self.class.ready_weapons(&self.status, &self.readiness.charge)
    }
}
