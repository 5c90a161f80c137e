//! The view behind the menu: space, and the ships that a page puts on show in it.

use std::sync::Arc;

use egui::{Color32, Rect, Ui};
use glam::DVec2;
use warpfleet_content::Model;
use warpfleet_render::scene::{ChaseCamera, Scene, Ship, Space, Subject};
use warpfleet_sim::heading_of;
use warpfleet_worldgen::StarSystem;

const STAR_SEED: u64 = 7;
const SUBJECT_KM: f32 = 40.0;
const TURNTABLE_DEG_S: f64 = 14.0;

#[derive(Clone)]
pub struct Exhibit {
    pub model: Arc<Model>,
    pub tint: Color32,
    /// The ship's length spans its width.
    pub place: Rect,
    /// Whether it turns on the spot, rather than cruise.
    pub turns: bool,
}

pub struct Backdrop {
    system: StarSystem,
}

impl Backdrop {
    pub fn new() -> Self {
        Self { system: StarSystem::for_battle(STAR_SEED) }
    }

    pub fn show(&self, ui: &Ui, rect: Rect, space: &mut Space, exhibits: &[Exhibit]) {
        let seconds = ui.input(|input| input.time);
        let planets_km = self.system.bodies_km(0.0).map(|(centre_km, _)| centre_km);
        let nearest_km = planets_km.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
        let heading_deg = heading_of(nearest_km) - 20.0;
        let mut camera = ChaseCamera::default();
        // From higher up, a ship in the upper half of the screen still shows its deck.
        camera.zoom_by(if exhibits.iter().any(|exhibit| exhibit.turns) { 0.2 } else { 0.0 });
        camera.follow(Subject { position_km: DVec2::ZERO, heading_deg, length_km: SUBJECT_KM }, None, 0.0);

        let ship = |(index, exhibit): (u64, &Exhibit)| {
            let position_km = camera.plane_point(rect, exhibit.place.center())?;
            let sway = (seconds * 0.25 + index as f64).sin() as f32;
            let turn_deg = if exhibit.turns { (seconds * TURNTABLE_DEG_S % 360.0) as f32 } else { 5.0 * sway };
            Some(Ship {
                id: u64::MAX - index,
                model: exhibit.model.clone(),
                position_km,
                heading_deg: heading_deg - 125.0 + turn_deg,
                bank_deg: if exhibit.turns { 0.0 } else { 4.0 * sway - 8.0 },
                length_km: exhibit.place.width() / camera.points_per_km(rect, position_km),
                throttle: if exhibit.turns { 0.3 } else { 0.8 },
                warp: 0.0,
                tint: exhibit.tint,
                damage: 0.0,
            })
        };
        let (ships, system) = (&(0..).zip(exhibits).filter_map(ship).collect::<Vec<_>>(), &self.system);
        space.show(ui, rect, &Scene { camera: &camera, ships, torpedoes: &[], system, seconds, desaturation: 0.0 });
    }
}
