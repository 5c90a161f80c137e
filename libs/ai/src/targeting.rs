//! Which enemy a captain fights.

use warpfleet_sim::{Contact, FactionView, Nearby, OwnShip, Spot, System};

/// Enemies this much farther than the nearest are weighed against it, once the nearest is within `MELEE_KM`.
const CHOICE_KM: f64 = 100.0;
const MELEE_KM: f64 = 500.0;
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
        let here_km = ship.motion.position_km;
        let nearest = self.enemies.nearest(here_km)?;
        let mut best: Option<(f32, &Contact)> = None;
        let mut weigh = |id| {
            let Some(contact) = view.contacts.get(id) else { return };
            let reluctance = reluctance(ship, contact);
            if best.is_none_or(|(least, held)| (reluctance, id) < (least, held.id)) {
                best = Some((reluctance, contact));
            }
        };
        [Some(nearest.id), ship.helm.target].into_iter().flatten().for_each(&mut weigh);
        let nearest_km = nearest.position_km.distance(here_km);
        if nearest_km < MELEE_KM {
            self.enemies.any_within(here_km, nearest_km + CHOICE_KM, |spot| {
                weigh(spot.id);
                false
            });
        }
        best.map(|(_, contact)| contact)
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
