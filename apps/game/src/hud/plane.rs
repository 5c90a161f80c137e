//! Lines on the plane of battle: firing arcs, their ranges, one's course and the edge of the arena.

use egui::{Painter, Pos2, Stroke};
use glam::DVec2;
use warpfleet_render::display::{arc_bearings, weapon_color};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::direction;

use super::Hud;
use crate::actions::Action;
use crate::battle::gunnery;

/// The collar of arcs round the ship, in ship lengths.
const COLLAR_RADIUS: f32 = 0.68;
const COLLAR_PITCH: f32 = 0.03;
/// The edge of the arena shows from this near.
const EDGE_WARNING_KM: f64 = 900.0;

pub fn show(painter: &Painter, hud: &Hud<'_>) {
    let Some((own, motion)) = hud.own.zip(hud.own_motion()) else { return };
    if motion.warp > 0.0 {
        return edge(painter, hud, motion.position_km);
    }
    let (centre_km, length_km) = (motion.position_km, own.class.length_km);
    let point_km = |bearing_deg: f32, km: f32| centre_km + direction(motion.heading_deg + bearing_deg) * f64::from(km);
    let ray = |bearing_deg: f32, to_km: f32| {
        let from_km = COLLAR_RADIUS * length_km;
        (0..=16u8).map(move |step| point_km(bearing_deg, egui::lerp(from_km..=to_km, f32::from(step) / 16.0)))
    };

    let banks = &own.class.design.banks;
    for (index, bank) in banks.iter().enumerate() {
        let triggers = gunnery::triggers(Action::FireBank(index), &own.class.weapons).unwrap_or(0);
        if triggers & !own.status.weapons_destroyed == 0 {
            continue;
        }
        let (range_km, color) = (bank.weapon.range_km(), weapon_color(&bank.weapon));
        let strength = match gunnery::check(own, triggers, hud.target_fix()) {
            Ok(()) => 1.0,
            Err(_) if triggers & own.ready_weapons() != 0 => 0.5,
            Err(_) => 0.16,
        };
        let arc =
            |km: f32| arc_bearings(bank.facing_deg, bank.arc_deg).map(move |bearing_deg| point_km(bearing_deg, km));
        let collar_km = (COLLAR_RADIUS + COLLAR_PITCH * index as f32) * length_km;
        trace(painter, hud, arc(collar_km), Stroke::new(1.5, color.gamma_multiply(0.75 * strength)));
        trace(painter, hud, arc(range_km), Stroke::new(1.2, color.gamma_multiply(0.55 * strength)));
        if bank.arc_deg < 360.0 {
            for edge_deg in [-0.5, 0.5].map(|side| bank.facing_deg + side * bank.arc_deg) {
                trace(painter, hud, ray(edge_deg, range_km), Stroke::new(1.0, color.gamma_multiply(0.2 * strength)));
            }
        }
    }
    let reach_km = banks.iter().map(|bank| bank.weapon.range_km()).fold(4.0 * length_km, f32::max);
    trace(painter, hud, ray(0.0, reach_km), Stroke::new(1.0, game::OWN.gamma_multiply(0.4)));
    edge(painter, hud, centre_km);
}

fn edge(painter: &Painter, hud: &Hud<'_>, centre_km: DVec2) {
    let arena_km = hud.view.field.arena_radius_km;
    if centre_km.length() > arena_km - EDGE_WARNING_KM || hud.camera.zoom() > 0.7 {
        let edge = arc_bearings(0.0, 360.0).map(|heading_deg| direction(heading_deg) * arena_km);
        trace(painter, hud, edge, Stroke::new(2.0, theme::ERROR.gamma_multiply(0.6)));
    }
}

/// Draws the stretches of a line that lie in front of the camera.
pub fn trace(painter: &Painter, hud: &Hud<'_>, points_km: impl Iterator<Item = DVec2>, stroke: Stroke) {
    // A point beside the camera projects absurdly far off.
    let bounds = hud.screen.expand(4.0 * hud.screen.width());
    let project = |point_km| hud.camera.project(hud.screen, point_km).filter(|&at| bounds.contains(at));
    let points: Vec<Option<Pos2>> = points_km.map(project).collect();
    for stretch in points.split(Option::is_none).filter(|stretch| stretch.len() > 1) {
        painter.line(stretch.iter().flatten().copied().collect(), stroke);
    }
}
