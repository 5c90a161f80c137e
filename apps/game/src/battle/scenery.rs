//! Tells the renderer what is in space.

use egui::{Rect, Ui};
use warpfleet_content::Quality;
use warpfleet_render::scene::{self, ChaseCamera, Scene, Space};
use warpfleet_sim::{FactionId, ShipId};

use super::afterglow::Afterglow;
use super::picture::Picture;

/// The renderer's name for a ship.
pub fn scene_id(ship: ShipId) -> u64 {
    u64::from(ship.generation) << 16 | u64::from(ship.slot)
}

pub fn show(ui: &Ui, rect: Rect, space: &mut Space, picture: &Picture<'_>, camera: &ChaseCamera, glow: &Afterglow) {
    let ships: Vec<_> = picture.ships().filter_map(|(id, faction)| ship(picture, glow, id, faction)).collect();
    let torpedoes = picture.poses.torpedoes.iter().map(|torpedo| scene::Torpedo {
        position_km: torpedo.position_km,
        heading_deg: torpedo.heading_deg,
        color: picture.color(torpedo.faction),
    });
    let structure = picture.own.and_then(|own| picture.structure(own.id)).unwrap_or(1.0);
    let scene = Scene {
        camera,
        ships: &ships,
        torpedoes: &torpedoes.collect::<Vec<_>>(),
        system: &picture.view.field.system,
        seconds: picture.poses.seconds,
        desaturation: (0.7 - 1.4 * structure).max(0.0),
    };
    space.show(ui, rect, &scene);
}

pub fn set_quality(space: &mut Space, setting: Quality) {
    space.set_quality(match setting {
        Quality::Auto => space.suited_quality(),
        Quality::Low => scene::Quality::Low,
        Quality::High => scene::Quality::High,
    });
}

/// None for a blip or a lost contact, which have only their markers.
fn ship(picture: &Picture<'_>, glow: &Afterglow, id: ShipId, faction: FactionId) -> Option<scene::Ship> {
    if picture.view.contacts.get(id).is_some_and(|contact| contact.lost_tick.is_some()) {
        return None;
    }
    let (class, motion) = (picture.view.class(id)?, picture.motion(id)?);
    let top_speed_km_s = class.handling(&picture.content.rules, &class.intact, 0.0, 1.0).top_speed_km_s;
    Some(scene::Ship {
        id: scene_id(id),
        model: picture.content.model(&class.design),
        position_km: motion.position_km,
        heading_deg: motion.heading_deg,
        bank_deg: glow.of(id).bank_deg,
        length_km: class.length_km,
        throttle: (motion.speed_km_s / top_speed_km_s.max(1.0)).clamp(0.0, 1.0),
        warp: glow.of(id).warp,
        tint: picture.color(faction),
        damage: 1.0 - picture.structure(id).unwrap_or(1.0),
    })
}
