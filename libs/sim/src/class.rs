//! A design with the rules applied to it: its single weapons, its size and its state when new.

use std::sync::Arc;

use warpfleet_content::{Rules, ShipDesign, Weapon};
use warpfleet_worldgen::design_cost;

use crate::{FACING_COUNT, ShieldState, Status, System, WEAPON_LIMIT, turn_between};

#[derive(Clone, Debug, PartialEq)]
pub struct ShipClass {
    pub design: Arc<ShipDesign>,
    pub length_km: f32,
    /// What one full facing holds.
    pub shield_points: f32,
    pub cost: f32,
    /// In the order of the fire bits.
    pub weapons: Vec<Hardpoint>,
    pub intact: Status,
}

/// One weapon of a bank.
#[derive(Clone, Debug, PartialEq)]
pub struct Hardpoint {
    /// Index into the design's banks.
    pub bank: usize,
    pub weapon: Arc<Weapon>,
    pub facing_deg: f32,
    pub arc_deg: f32,
    pub range_km: f32,
}

impl Hardpoint {
    pub fn covers(&self, bearing_deg: f32) -> bool {
        turn_between(self.facing_deg, bearing_deg).abs() <= self.arc_deg / 2.0
    }

    /// Whether a target lies within its arc and range.
    pub fn bears(&self, bearing_deg: f32, range_km: f32) -> bool {
        range_km <= self.range_km && self.covers(bearing_deg)
    }

    /// `aim` is the firing ship's [`ShipClass::aim`].
    pub fn hit_chance(&self, range_km: f32, aim: f32) -> f32 {
        self.weapon.hit_curve.at(range_km) * aim
    }

    pub fn damage(&self, range_km: f32) -> f32 {
        self.weapon.damage * self.weapon.damage_curve.at(range_km)
    }

    /// Points per shot on average, misses included.
    pub fn expected_damage(&self, range_km: f32, aim: f32) -> f32 {
        if range_km > self.range_km { 0.0 } else { self.hit_chance(range_km, aim) * self.damage(range_km) }
    }
}

/// What one weapon deals at full power and with whole sensors, misses included.
pub fn damage_a_minute(weapon: &Weapon, range_km: f32) -> f32 {
    let shot = weapon.hit_curve.at(range_km) * weapon.damage * weapon.damage_curve.at(range_km);
    if range_km > weapon.range_km() { 0.0 } else { shot * 60.0 / weapon.recycle_s.max(crate::TICK_SECONDS) }
}

impl ShipClass {
    pub fn new(design: Arc<ShipDesign>, rules: &Rules) -> Self {
        let weapons = design.weapons().take(WEAPON_LIMIT).map(|(index, bank)| Hardpoint {
            bank: index,
            weapon: bank.weapon.clone(),
            facing_deg: bank.facing_deg,
            arc_deg: bank.arc_deg,
            range_km: bank.weapon.range_km(),
        });
        let intact = Status {
            power_su: design.power_su,
            thrust_su: design.thrust_su,
            warp_su: design.warp_su,
            sensors_su: design.sensors_su,
            structure_su: design.structure_su,
            weapons_destroyed: 0,
            torpedoes: design.torpedoes,
            repair_kits: design.repair_kits,
            shields: [if design.shields > 0.0 { 1.0 } else { 0.0 }; FACING_COUNT],
            shield_state: ShieldState::Up,
        };
        Self {
            length_km: design.size * rules.ship_length_km,
            shield_points: design.shields * rules.shield_points_per_strength,
            cost: design_cost(&design, rules),
            weapons: weapons.collect(),
            intact,
            design,
        }
    }

    pub fn is_base(&self) -> bool {
        self.design.is_base()
    }

    /// The range of its longest weapon.
    pub fn reach_km(&self) -> f32 {
        self.weapons.iter().map(|it| it.range_km).fold(0.0, f32::max)
    }

    /// The [`damage_a_minute`] of all its torpedoes, or all its beams, that cover a bearing.
    pub fn damage_toward(&self, torpedoes: bool, bearing_deg: f32, range_km: f32) -> f32 {
        let weapons = self.weapons.iter().filter(|it| it.weapon.is_torpedo() == torpedoes && it.covers(bearing_deg));
        weapons.map(|it| damage_a_minute(&it.weapon, range_km)).sum()
    }

    /// How close to a base's centre a ship must be to dock.
    pub fn dock_reach_km(&self, rules: &Rules) -> f32 {
        self.length_km / 2.0 + rules.dock_range_km
    }

    /// How many SU of a system survive; for weapons, how many weapons.
    pub fn units(&self, status: &Status, system: System) -> u8 {
        match system {
            System::Power => status.power_su,
            System::Thrust => status.thrust_su,
            System::Warp => status.warp_su,
            System::Sensors => status.sensors_su,
            System::Structure => status.structure_su,
            System::Weapons => (self.weapons.len() as u8).saturating_sub(status.weapons_destroyed.count_ones() as u8),
        }
    }

    /// The surviving fraction of a system. One that the design lacks counts as whole.
    pub fn health(&self, status: &Status, system: System) -> f32 {
        let (left, full) = (self.units(status, system), self.units(&self.intact, system));
        if left >= full { 1.0 } else { f32::from(left) / f32::from(full) }
    }

    /// What scales the chance to hit.
    pub fn aim(&self, status: &Status, rules: &Rules) -> f32 {
        self.scaled_by_health(status, System::Sensors, rules.blind_hit_share)
    }

    /// The range at which sensors show a ship's class.
    pub fn sensor_range_km(&self, status: &Status, rules: &Rules) -> f32 {
        let rating = self.design.sensors_rating * self.health(status, System::Sensors);
        (rules.sensor_km_per_rating * rating).max(rules.sensor_least_km)
    }

    /// A bit for each weapon that is whole, charged and, if it needs them, has torpedoes.
    pub fn ready_weapons(&self, status: &Status, charge: &[f32; WEAPON_LIMIT]) -> u16 {
        let mut ready = 0;
        for (index, (hardpoint, &charge)) in self.weapons.iter().zip(charge).enumerate() {
            let loaded = status.torpedoes > 0 || !hardpoint.weapon.is_torpedo();
            ready |= u16::from(charge >= 1.0 && loaded) << index;
        }
        ready & !status.weapons_destroyed
    }

    /// 1 for a whole system, falling to `least` for a spent one.
    pub(crate) fn scaled_by_health(&self, status: &Status, system: System, least: f32) -> f32 {
        1.0 - (1.0 - least) * (1.0 - self.health(status, system))
    }
}
