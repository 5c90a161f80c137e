//! The view behind the menu: a battle's leading ship, turning slowly in space.

use egui::{Rect, Ui};
use glam::DVec2;
use warpfleet_content::{GameContent, ShipDesign};
use warpfleet_render::scene::{ChaseCamera, Scene, Ship, Space, Subject};
use warpfleet_render::theme::game;
use warpfleet_sim::{direction, heading_of};
use warpfleet_worldgen::StarSystem;

const STAR_SEED: u64 = 7;
const LENGTH_KM: f32 = 40.0;
// The camera aims to the left of the ship and short of it, to leave room for the menu and the briefing.
const ASIDE_KM: f64 = 16.0;
const SHORT_KM: f64 = 8.0;

pub struct Backdrop {
    system: StarSystem,
}

impl Backdrop {
    pub fn new() -> Self {
        Self { system: StarSystem::for_battle(STAR_SEED) }
    }

    pub fn show(&self, ui: &Ui, rect: Rect, space: &mut Space, content: Option<&GameContent>) {
        let seconds = ui.input(|input| input.time);
        let planets_km = self.system.bodies_km(0.0).map(|(centre_km, _)| centre_km);
        let nearest_km = planets_km.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
        let heading_deg = heading_of(nearest_km) - 20.0;
        let mut camera = ChaseCamera::default();
        camera.zoom_by(-0.13);
        let position_km = direction(heading_deg - 90.0) * ASIDE_KM - direction(heading_deg) * SHORT_KM;
        camera.follow(Subject { position_km, heading_deg, length_km: LENGTH_KM }, None, 0.0);

        let ship = content.and_then(|content| {
            Some(Ship {
                id: u64::MAX,
                model: content.model(flagship(content)?),
                position_km: DVec2::ZERO,
                heading_deg: heading_deg - 125.0 + 22.0 * (seconds * 0.12).sin() as f32,
                bank_deg: -8.0,
                length_km: LENGTH_KM,
                throttle: 0.6,
                warp: 0.0,
                tint: game::OWN,
                damage: 0.0,
            })
        });
        let (ships, system) = (ship.as_slice(), &self.system);
        space.show(ui, rect, &Scene { camera: &camera, ships, torpedoes: &[], system, seconds, desaturation: 0.0 });
    }
}

/// The first ship of the first faction.
fn flagship(content: &GameContent) -> Option<&ShipDesign> {
    let faction = content.scenario.factions.first()?;
    let ids = faction.ships.iter().map(|entry| &entry.design).chain(&faction.designs);
    ids.filter_map(|id| content.designs.get(id)).map(|design| &**design).find(|design| !design.is_base())
}
