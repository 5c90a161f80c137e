//! A battle's ships as hulls in space and as displays.

use warpfleet_content::Model;
use warpfleet_sim::{FactionId, Hardpoint, ShipClass, ShipId, System};

use super::{Afterglow, Sight, scene_id};
use crate::display::{ShipDisplay, WeaponState};
use crate::scene::Ship;

/// Without blips and lost contacts, which have only their markers.
pub fn hulls(sight: &impl Sight, afterglow: &Afterglow) -> Vec<Ship> {
    let hull = |(id, faction): (ShipId, FactionId)| {
        let (class, motion, content) = (sight.class(id)?, sight.motion(id)?, sight.content());
        let top_speed_km_s = class.handling(&content.rules, &class.intact, 0.0, 1.0).top_speed_km_s;
        Some(Ship {
            id: scene_id(id),
            model: content.model(&class.design),
            position_km: motion.position_km,
            heading_deg: motion.heading_deg,
            bank_deg: afterglow.of(id).bank_deg,
            length_km: class.length_km,
            throttle: (motion.speed_km_s / top_speed_km_s.max(1.0)).clamp(0.0, 1.0),
            warp: afterglow.of(id).warp,
            tint: sight.color(faction),
            damage: 1.0 - sight.status(id).map_or(1.0, |status| class.health(status, System::Structure)),
        })
    };
    sight.ships().filter(|&(id, _)| !sight.is_lost(id)).filter_map(hull).collect()
}

/// Each weapon's state, as far as it is known.
pub fn weapon_states(sight: &impl Sight, ship: ShipId, class: &ShipClass) -> Vec<WeaponState> {
    let known = (sight.status(ship), sight.readiness(ship));
    let state = |(index, hardpoint): (usize, &Hardpoint)| match known {
        (Some(status), _) if status.weapons_destroyed & (1 << index) != 0 => WeaponState::Destroyed,
        (Some(status), Some(_)) if hardpoint.weapon.is_torpedo() && status.torpedoes == 0 => WeaponState::Charged(0.0),
        (_, Some(readiness)) => WeaponState::Charged(readiness.charge[index]),
        (_, None) => WeaponState::Unknown,
    };
    class.weapons.iter().enumerate().map(state).collect()
}

/// A ship's display with its shields as they stand.
pub fn display<'a>(sight: &impl Sight, afterglow: &Afterglow, ship: ShipId, model: &'a Model) -> ShipDisplay<'a> {
    let (glow, shields) = (afterglow.of(ship), sight.status(ship).map(|status| status.shields));
    ShipDisplay { shields, raised: glow.raised, flashes: glow.flashes, ..ShipDisplay::new(model) }
}
