//! How to lie to the enemy: every bearing is scored in points of damage, and the best is steered for.

use warpfleet_sim::{FACING_COUNT, WEAPON_LIMIT, facing_at, turn_between};

use crate::captain::Briefing;
use crate::doctrine::Doctrine;
use crate::engagement::Engagement;
use crate::navigation::Course;

/// Three bearings to a facing, none on its edge.
const BEARING_STEP_DEG: f32 = 15.0;
const BEARING_COUNT: u8 = 24;
/// A target this close to the edge of an arc may slip out of it.
const ARC_MARGIN_DEG: f32 = 4.0;
/// The share of its weapons that an enemy usually brings to bear.
const VOLLEY_SHARE: f32 = 0.5;
/// An enemy over these shares of its top speed and turn rate is circling.
const CIRCLING_SPEED_SHARE: f32 = 0.6;
const CIRCLING_TURN_SHARE: f32 = 0.95;
/// Being this far off the best range calls for full thrust.
const RANGE_SLACK_KM: f32 = 60.0;

pub(crate) fn course(briefing: Briefing, fight: &Engagement) -> Course {
    let Briefing { view, rules, doctrine } = briefing;
    let Engagement { ship, matchup, .. } = *fight;
    let class = &*ship.class;
    // The ships of a fleet spread over several ranges, so that they do not pile up.
    let spread = if view.own.len() > 1 { 0.9 + 0.1 * f32::from(ship.id.slot % 5) } else { 1.0 };
    let (worth, usable_range_km) = weapon_worth(fight, doctrine);
    let enemy_class = fight.enemy.identity.as_ref().map_or(class, |identity| &identity.class);
    let limits = enemy_class.handling(rules, fight.enemy.status.as_ref().unwrap_or(&enemy_class.intact), 0.0, 1.0);
    let is_circling = fight.enemy.motion.speed_km_s > CIRCLING_SPEED_SHARE * limits.top_speed_km_s
        && fight.enemy.motion.turn_deg_s.abs() > CIRCLING_TURN_SHARE * limits.turn_rate_deg_s;
    let range_share = if is_circling { doctrine.pursuit_range_share } else { doctrine.range_share };
    let best_range_km = (matchup.best_range_km * range_share * spread).min(0.85 * usable_range_km);
    let is_mobile = !class.is_base() && class.design.thrust_su > 0;
    let too_far = if is_mobile { (fight.range_km - best_range_km) / RANGE_SLACK_KM } else { 0.0 };
    let flank = if is_mobile { weaker_flank(fight) } else { 0.0 };

    let incoming = VOLLEY_SHARE * matchup.enemy_volley;
    let exposure = ship.status.shields.map(|level| {
        doctrine.hull_weight * (incoming - level * class.shield_points).max(0.0)
            + doctrine.wear_weight * incoming * (1.0 - level)
    });
    let volley = matchup.own_volley.max(1.0);
    let turn_cost_per_deg = doctrine.turn_weight * volley / class.design.turn_rate_deg_s.max(0.1);
    let score = |bearing_deg: f32| {
        let mut dealt = 0.0;
        for (hardpoint, worth) in class.weapons.iter().zip(worth) {
            let half_arc_deg = (hardpoint.arc_deg / 2.0 - ARC_MARGIN_DEG).max(0.1);
            if hardpoint.arc_deg >= 360.0 || turn_between(hardpoint.facing_deg, bearing_deg).abs() <= half_arc_deg {
                dealt += worth;
            }
        }
        let (ahead, abeam) = components(bearing_deg);
        let position = doctrine.range_weight * too_far.max(-1.0) * ahead + doctrine.flank_weight * flank * abeam;
        let turning = turn_cost_per_deg * turn_between(fight.bearing_deg, bearing_deg).abs();
        dealt + volley * position - exposure[facing_at(bearing_deg)] - turning
    };

    let compass = (0..BEARING_COUNT).map(|step| f32::from(step) * BEARING_STEP_DEG);
    let narrow_arcs = class.design.banks.iter().filter(|bank| bank.arc_deg < 2.0 * BEARING_STEP_DEG);
    let bearings = compass.chain(narrow_arcs.map(|bank| bank.facing_deg)).map(|deg| turn_between(0.0, deg));
    let best = bearings.map(|deg| (score(deg), deg)).max_by(|a, b| a.0.total_cmp(&b.0));
    let wanted_deg = best.map_or(0.0, |(_, deg)| deg);

    let (ahead, abeam) = components(fight.bearing_deg);
    let circling = abeam.abs() * doctrine.circling_thrust + abeam * flank;
    Course {
        turn_deg: turn_between(wanted_deg, fight.bearing_deg),
        drift_deg_s: fight.swing_deg_s,
        thrust: (too_far.clamp(-1.5, 3.0) * ahead + circling).max(doctrine.least_thrust),
        warp: 0.0,
    }
}

/// What each weapon would do if it bore, less for one still charging; and the longest range among those that work.
fn weapon_worth(fight: &Engagement, doctrine: &Doctrine) -> ([f32; WEAPON_LIMIT], f32) {
    let ship = fight.ship;
    let working = ship.class.ready_weapons(&ship.status, &[1.0; WEAPON_LIMIT]);
    let mut worth = [0.0; WEAPON_LIMIT];
    let mut longest_km: f32 = 0.0;
    for (index, hardpoint) in ship.class.weapons.iter().enumerate().filter(|(index, _)| working >> index & 1 == 1) {
        let waits = (1.0 - ship.readiness.charge[index]) * hardpoint.weapon.recycle_s / doctrine.charge_horizon_s;
        let soon_km = (fight.range_km - fight.closing_km_s * doctrine.charge_horizon_s).max(0.0).min(fight.range_km);
        worth[index] = hardpoint.expected_damage(soon_km, 1.0) / (1.0 + waits * waits);
        longest_km = longest_km.max(hardpoint.range_km);
    }
    (worth, if working == 0 { f32::INFINITY } else { longest_km })
}

/// Up to 1 if the enemy's shields are weaker clockwise of the facing it shows, down to -1 if anticlockwise.
fn weaker_flank(fight: &Engagement) -> f32 {
    fight.enemy.status.map_or(0.0, |status| {
        let shown = facing_at(fight.aspect_deg);
        let level = |offset: usize| status.shields[(shown + offset) % FACING_COUNT];
        let (clockwise, anticlockwise) = (level(1), level(FACING_COUNT - 1));
        if level(0) <= clockwise.min(anticlockwise) { 0.0 } else { anticlockwise - clockwise }
    })
}

/// How far ahead and how far to starboard a bearing within ±180 lies, each from -1 to 1.
fn components(bearing_deg: f32) -> (f32, f32) {
    let ahead = 1.0 - bearing_deg.abs() / 90.0;
    (ahead, (1.0 - ahead.abs()).copysign(bearing_deg))
}
