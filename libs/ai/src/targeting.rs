//! Which enemy to fight, which threatens a friend, and which base is nearest.

use warpfleet_sim::{Contact, FactionView, Motion, Nearby, OwnShip, ShipId, Spot, System};

/// A captain weighs the present target against this many of the nearest, however thick the crowd.
const CHOICES: usize = 3;
/// Added to every range, so that at close quarters an enemy's state counts for more than a few km.
const CLOSE_ENOUGH_KM: f32 = 150.0;
/// Changing target wastes the damage done to the last one's shields.
const LOYALTY: f32 = 0.7;
/// Bases do not give chase, so they can wait.
const BASE_RELUCTANCE: f32 = 1.5;
const LOST_RELUCTANCE: f32 = 4.0;
/// An enemy this close to a ship or base is a threat to it.
const THREAT_KM: f32 = 650.0;

/// Finds enemies and bases in one view. It indexes each kind when first asked.
#[derive(Debug, Default)]
pub(crate) struct Targeting {
    enemies: Nearby,
    knows_enemies: bool,
    bases: Nearby,
    knows_bases: bool,
}

impl Targeting {
    /// Call before asking about another view.
    pub fn forget(&mut self) {
        (self.knows_enemies, self.knows_bases) = (false, false);
    }

    /// `present` is the target so far, which is kept unless another is clearly better.
    pub fn choose<'a>(
        &mut self,
        view: &'a FactionView,
        ship: &OwnShip,
        present: Option<ShipId>,
    ) -> Option<&'a Contact> {
        let choices = self.enemies(view).nearest::<CHOICES>(ship.motion.position_km).chain(present);
        let weighed = choices.filter_map(|id| view.contacts.get(id)).map(|it| (reluctance(ship, it, present), it));
        weighed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, enemy)| enemy)
    }

    /// The enemy that the defenders of `ward` should all fire on.
    pub fn threat_to<'a>(&mut self, view: &'a FactionView, ward: &OwnShip) -> Option<&'a Contact> {
        let is_threat =
            |enemy: &&Contact| enemy.lost_tick.is_none() && ward.motion.range_km(enemy.motion.position_km) <= THREAT_KM;
        // The ward's own target comes first, which keeps the choice steady.
        let nearest = self.enemies(view).nearest::<1>(ward.motion.position_km);
        ward.helm.target.into_iter().chain(nearest).filter_map(|id| view.contacts.get(id)).find(is_threat)
    }

    pub fn nearest_base<'a>(&mut self, view: &'a FactionView, ship: &OwnShip) -> Option<&'a OwnShip> {
        if !std::mem::replace(&mut self.knows_bases, true) {
            let bases = view.own.values().filter(|own| own.class.is_base());
            self.bases.rebuild(bases.map(|base| spot(base.id, &base.motion)));
        }
        view.own.get(self.bases.nearest::<1>(ship.motion.position_km).next()?)
    }

    fn enemies(&mut self, view: &FactionView) -> &Nearby {
        if !std::mem::replace(&mut self.knows_enemies, true) {
            let any_live = view.contacts.values().any(|contact| contact.lost_tick.is_none());
            let candidates = view.contacts.values().filter(|contact| contact.lost_tick.is_none() || !any_live);
            self.enemies.rebuild(candidates.map(|enemy| spot(enemy.id, &enemy.motion)));
        }
        &self.enemies
    }
}

fn spot(id: ShipId, motion: &Motion) -> Spot {
    Spot { id, position_km: motion.position_km, reach_km: 0.0 }
}

/// The range, shortened for an enemy that is hurt or shows a weak shield.
fn reluctance(ship: &OwnShip, enemy: &Contact, present: Option<ShipId>) -> f32 {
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
    if present == Some(enemy.id) {
        reluctance *= LOYALTY;
    }
    if enemy.lost_tick.is_some() {
        reluctance *= LOST_RELUCTANCE;
    }
    reluctance
}
