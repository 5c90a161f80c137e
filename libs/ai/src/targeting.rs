//! Which enemy a captain fights.

use warpfleet_sim::{Contact, FactionView, Nearby, OwnShip, Spot, System};

/// A captain weighs the present target against this many of the nearest, however thick the crowd.
const CHOICES: usize = 3;
/// Added to every range, so that at close quarters an enemy's state counts for more than a few km.
const CLOSE_ENOUGH_KM: f32 = 150.0;
/// Changing target wastes the damage done to the last one's shields.
const LOYALTY: f32 = 0.7;
/// Bases do not give chase, so they can wait.
const BASE_RELUCTANCE: f32 = 1.5;
const LOST_RELUCTANCE: f32 = 4.0;

#[derive(Debug, Default)]
pub(crate) struct Targeting {
    enemies: Nearby,
    is_current: bool,
}

impl Targeting {
    /// Call before choosing from another view.
    pub fn forget(&mut self) {
        self.is_current = false;
    }

    pub fn choose<'a>(&mut self, view: &'a FactionView, ship: &OwnShip) -> Option<&'a Contact> {
        if !std::mem::replace(&mut self.is_current, true) {
            let any_live = view.contacts.values().any(|contact| contact.lost_tick.is_none());
            let candidates = view.contacts.values().filter(|contact| contact.lost_tick.is_none() || !any_live);
            let spot = |it: &Contact| Spot { id: it.id, position_km: it.motion.position_km, reach_km: 0.0 };
            self.enemies.rebuild(candidates.map(spot));
        }
        let choices = self.enemies.nearest::<CHOICES>(ship.motion.position_km).chain(ship.helm.target);
        let weighed = choices.filter_map(|id| view.contacts.get(id)).map(|enemy| (reluctance(ship, enemy), enemy));
        weighed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, enemy)| enemy)
    }
}

/// The range, shortened for an enemy that is hurt or shows a weak shield.
fn reluctance(ship: &OwnShip, enemy: &Contact) -> f32 {
    let mut reluctance = ship.motion.range_km(enemy.motion.position_km) + CLOSE_ENOUGH_KM;
    if let Some(identity) = &enemy.identity {
        if let Some(status) = &enemy.status {
            let shield = status.shields[enemy.motion.facing_toward(ship.motion.position_km)];
            reluctance *= 0.4 + 0.2 * shield + 0.4 * identity.class.health(status, System::Structure);
        }
        if identity.class.is_base() {
            reluctance *= BASE_RELUCTANCE;
        }
    }
    if ship.helm.target == Some(enemy.id) {
        reluctance *= LOYALTY;
    }
    if enemy.lost_tick.is_some() {
        reluctance *= LOST_RELUCTANCE;
    }
    reluctance
}
