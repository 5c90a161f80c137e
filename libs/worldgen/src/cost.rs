//! What a design is worth.

use warpfleet_content::{Bank, Rules, ShipDesign};

/// Keeps an unarmed design from being free.
const LEAST_COST: f32 = 0.5;

/// The design's own `cost`, or else one that grows with the root of firepower times toughness, so that
/// two fleets of equal cost are about a match. A heavy cruiser comes to about 10.
pub fn design_cost(design: &ShipDesign, rules: &Rules) -> f32 {
    design.cost.unwrap_or_else(|| {
        let loaded = loaded_share(design, rules);
        let armament: f32 = design.weapons().map(|(_, bank)| firepower(bank, loaded, rules)).sum();
        let firepower = armament * powered_share(design, rules);
        let systems = [design.power_su, design.thrust_su, design.sensors_su, design.warp_su];
        let systems = systems.into_iter().map(f32::from).sum::<f32>() + design.weapons().count() as f32;
        let draws = f32::from(design.structure_su) + rules.cost_system_share * systems;
        let toughness =
            rules.cost_facings * rules.shield_points_per_strength * design.shields + rules.points_per_draw * draws;
        let agility = 1.0
            + rules.cost_thrust_weight * thrust_su(design).sqrt()
            + rules.cost_turn_weight * (design.turn_rate_deg_s / 10.0).sqrt();
        ((firepower * toughness).sqrt() * agility / rules.worth_per_cost).max(LEAST_COST)
    })
}

/// Expected points per second, averaged over its range. Reach and arc add little, since in a crowd some enemy is
/// always near and ahead.
fn firepower(bank: &Bank, loaded_share: f32, rules: &Rules) -> f32 {
    const SAMPLES: u8 = 16;
    let weapon = &bank.weapon;
    let step_km = weapon.range_km() / f32::from(SAMPLES);
    let ranges_km = (0..SAMPLES).map(|sample| (f32::from(sample) + 0.5) * step_km);
    let shares: f32 = ranges_km.map(|km| weapon.hit_curve.at(km) * weapon.damage_curve.at(km)).sum();
    let points_per_s = shares / f32::from(SAMPLES) * weapon.damage / weapon.recycle_s.max(0.05);
    let reach = weapon.range_km() / (weapon.range_km() + rules.cost_half_reach_km).max(1.0);
    let arc = 1.0 - rules.cost_arc_share * (1.0 - bank.arc_deg / 360.0);
    points_per_s * reach * arc * if weapon.is_torpedo() { rules.cost_torpedo_share * loaded_share } else { 1.0 }
}

/// How much of a fight's demand the supply meets: every weapon recycling, top speed, and shields that do not leak.
fn powered_share(design: &ShipDesign, rules: &Rules) -> f32 {
    let weapons: f32 = design.weapons().map(|(_, bank)| bank.weapon.drain).sum();
    let drive = thrust_su(design) * rules.speed_km_s_per_thrust_su * design.thrust_cost;
    let shields = 100.0 * rules.shield_tight_power_share * rules.shield_drain_per_percent;
    share_met(design.power_rating, weapons + drive + shields)
}

/// How much of a fight the torpedoes last, with every tube firing.
fn loaded_share(design: &ShipDesign, rules: &Rules) -> f32 {
    let tubes = design.weapons().map(|(_, bank)| &bank.weapon).filter(|weapon| weapon.is_torpedo());
    share_met(f32::from(design.torpedoes), tubes.map(|tube| rules.cost_fight_s / tube.recycle_s.max(0.05)).sum())
}

fn share_met(supply: f32, demand: f32) -> f32 {
    if supply >= demand { 1.0 } else { supply / demand }
}

fn thrust_su(design: &ShipDesign) -> f32 {
    if design.is_base() { 0.0 } else { f32::from(design.thrust_su) }
}
