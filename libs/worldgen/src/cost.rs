//! What a design is worth.

use warpfleet_content::{Bank, Rules, ShipDesign};

/// Keeps an unarmed design from being free.
const LEAST_COST: f32 = 0.5;
/// How many facings an attacker typically has to wear down.
const FACINGS_IN_PLAY: f32 = 2.5;

/// The design's own `cost`, or else one that grows with the root of firepower times toughness, so that
/// two fleets of equal cost are about a match. A heavy cruiser comes to about 10.
pub fn design_cost(design: &ShipDesign, rules: &Rules) -> f32 {
    design.cost.unwrap_or_else(|| {
        let firepower: f32 = design.weapons().map(|(_, bank)| firepower(design, bank)).sum();
        let systems = [design.power_su, design.thrust_su, design.sensors_su, design.warp_su, design.structure_su];
        let draws = systems.into_iter().map(f32::from).sum::<f32>() + design.weapons().count() as f32;
        let toughness =
            FACINGS_IN_PLAY * rules.shield_points_per_strength * design.shields + rules.points_per_draw * draws;
        let agility = if design.is_base() {
            0.7
        } else {
            0.7 + 0.075 * f32::from(design.thrust_su).sqrt() + 0.15 * (design.turn_rate_deg_s / 10.0).sqrt()
        };
        ((firepower * toughness).sqrt() * agility / rules.worth_per_cost).max(LEAST_COST)
    })
}

/// Expected points per second, summed over every km of range, with credit for a wide arc.
fn firepower(design: &ShipDesign, bank: &Bank) -> f32 {
    const SAMPLES: u8 = 16;
    let weapon = &bank.weapon;
    if weapon.is_torpedo() && design.torpedoes == 0 {
        return 0.0;
    }
    let step_km = weapon.range_km() / f32::from(SAMPLES);
    let ranges_km = (0..SAMPLES).map(|sample| (f32::from(sample) + 0.5) * step_km);
    let shares: f32 = ranges_km.map(|km| weapon.hit_curve.at(km) * weapon.damage_curve.at(km)).sum();
    shares * step_km * weapon.damage / weapon.recycle_s.max(0.05) * (0.5 + bank.arc_deg / 360.0)
}
