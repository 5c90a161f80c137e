//! Which weapons are worth firing now.

use warpfleet_content::WeaponKind;
use warpfleet_sim::{FACING_COUNT, FACING_WIDTH_DEG, Hardpoint, facing_at, ticks, turn_between};

use crate::captain::Briefing;
use crate::computer::THINK_TICKS;
use crate::doctrine::Doctrine;
use crate::engagement::Engagement;

/// How far ahead a captain looks for a better range.
const CLOSING_S: f32 = 2.5;

/// The triggers to hold. The world fires each weapon once it is charged and bears.
pub(crate) fn triggers(briefing: Briefing, fight: &Engagement) -> u16 {
    let doctrine = briefing.doctrine;
    let mut triggers: u16 = 0;
    for (index, hardpoint) in fight.ship.class.weapons.iter().enumerate() {
        let nearly_charged = (1.0 - fight.ship.readiness.charge[index]) * hardpoint.weapon.recycle_s < 1.0;
        triggers |= u16::from(nearly_charged && is_worthwhile(fight, doctrine, hardpoint)) << index;
    }
    // Ships take turns, so that a fleet does not fire as one; the two of a duel share theirs, which is fair.
    let turn = briefing.view.tick / THINK_TICKS + u32::from(fight.ship.id.slot / 2);
    if !turn.is_multiple_of((ticks(doctrine.volley_interval_s) / THINK_TICKS).max(1)) {
        return 0;
    }
    if doctrine.is_drilled {
        return triggers;
    }
    let ready = triggers & fight.ship.ready_weapons();
    let mut weapons = fight.ship.class.weapons.iter().enumerate();
    weapons
        .find(|(index, it)| ready >> index & 1 == 1 && it.covers(fight.bearing_deg))
        .map_or(0, |(index, _)| 1 << index)
}

fn is_worthwhile(fight: &Engagement, doctrine: &Doctrine, hardpoint: &Hardpoint) -> bool {
    let mut flight_s = 0.0;
    if let WeaponKind::Torpedo { speed_km_s, .. } = hardpoint.weapon.kind {
        flight_s = fight.range_km / (speed_km_s + fight.closing_km_s).max(1.0);
        if flight_s * speed_km_s > hardpoint.range_km {
            return false;
        }
    }
    // Waiting pays while the shot improves by more than the share of a recycle that the wait costs.
    let recycle_s = hardpoint.weapon.recycle_s;
    let now = hardpoint.expected_damage(fight.range_km, 1.0);
    let later = hardpoint.expected_damage((fight.range_km - fight.closing_km_s * CLOSING_S).max(0.0), 1.0);
    now > 0.0
        && later <= now * (1.0 + CLOSING_S / recycle_s)
        && !weaker_shield_is_coming(fight, doctrine, flight_s, recycle_s)
}

/// Whether the enemy, if it goes on turning as it is, will soon show a facing that repays the wait.
fn weaker_shield_is_coming(fight: &Engagement, doctrine: &Doctrine, flight_s: f32, recycle_s: f32) -> bool {
    let Some(status) = &fight.enemy.status else { return false };
    let spin_deg_s = fight.swing_deg_s - fight.enemy.motion.turn_deg_s;
    let aspect_deg = fight.aspect_deg + spin_deg_s * flight_s;
    let shown = facing_at(aspect_deg);
    let worth = |facing: usize| 1.0 + doctrine.focus * (1.0 - status.shields[facing % FACING_COUNT]);
    let past_middle_deg = turn_between(shown as f32 * FACING_WIDTH_DEG, aspect_deg) * spin_deg_s.signum();
    let wait_s = |steps: usize| ((steps as f32 - 0.5) * FACING_WIDTH_DEG - past_middle_deg) / spin_deg_s.abs();
    (1..FACING_COUNT).take_while(|&steps| wait_s(steps) < doctrine.patience_s).any(|steps| {
        let coming = if spin_deg_s > 0.0 { shown + steps } else { shown + FACING_COUNT - steps };
        worth(coming) > worth(shown) * (1.0 + wait_s(steps) / recycle_s)
    })
}
