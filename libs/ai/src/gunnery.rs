//! Which weapons are worth firing now.

use warpfleet_content::WeaponKind;
use warpfleet_sim::{Hardpoint, facing_at};

use crate::captain::Engagement;

/// How far ahead a captain looks for a better shot.
const PATIENCE_S: f32 = 2.5;
/// The least difference between two facings that is worth waiting for.
const WEAKER_BY: f32 = 0.25;

/// The triggers to hold. The world fires each weapon once it is charged and bears.
pub(crate) fn triggers(fight: &Engagement) -> u16 {
    let holds_beams = weaker_shield_is_coming(fight);
    let mut triggers = 0;
    for (index, hardpoint) in fight.ship.class.weapons.iter().enumerate() {
        let nearly_charged = (1.0 - fight.ship.readiness.charge[index]) * hardpoint.weapon.recycle_s < 1.0;
        let held = holds_beams && !hardpoint.weapon.is_torpedo();
        triggers |= u16::from(nearly_charged && !held && is_worthwhile(fight, hardpoint)) << index;
    }
    triggers
}

fn is_worthwhile(fight: &Engagement, hardpoint: &Hardpoint) -> bool {
    if let WeaponKind::Torpedo { speed_km_s, .. } = hardpoint.weapon.kind {
        let flight_s = fight.range_km / (speed_km_s + fight.closing_km_s).max(1.0);
        if flight_s * speed_km_s > hardpoint.range_km {
            return false;
        }
    }
    // Waiting pays while the shot improves by more than the share of a recycle that the wait costs.
    let now = hardpoint.expected_damage(fight.range_km, 1.0);
    let later = hardpoint.expected_damage((fight.range_km - fight.closing_km_s * PATIENCE_S).max(0.0), 1.0);
    now > 0.0 && later <= now * (1.0 + PATIENCE_S / hardpoint.weapon.recycle_s)
}

fn weaker_shield_is_coming(fight: &Engagement) -> bool {
    fight.enemy.status.is_some_and(|status| {
        let later_deg = fight.aspect_deg + (fight.swing_deg_s - fight.enemy.motion.turn_deg_s) * PATIENCE_S;
        status.shields[facing_at(later_deg)] + WEAKER_BY < status.shields[facing_at(fight.aspect_deg)]
    })
}
