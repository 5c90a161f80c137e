//! Tells the renderer what is in space.

use egui::{Rect, Ui};
use warpfleet_content::Quality;
use warpfleet_render::battle::{self, Afterglow};
use warpfleet_render::scene::{self, ChaseCamera, Scene, Space};

use super::picture::Picture;

pub fn show(ui: &Ui, rect: Rect, space: &mut Space, picture: &Picture<'_>, camera: &ChaseCamera, glow: &Afterglow) {
    let ships = battle::hulls(picture, glow);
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
