//! Turns the game's scene into what the passes draw, all relative to the eye.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Rect;
use glam::{DVec2, DVec3, Mat4, Vec3, Vec3Swizzles};
use warpfleet_drawlist::DrawList;
use warpfleet_worldgen::StarSystem;

use super::globes::{Globe, Surface};
use super::gpu::rgb;
use super::hulls::{Instance, Lights, world_from_ship};
use super::lens::Lens;
use super::mesh::Detail;
use super::particles::Swarm;
use super::{Quality, Scene};
use crate::globe::star_color;

/// Planets hang this many radii under the plane of battle, so that ships pass over them and never through.
const PLANET_DEPTH_RADII: f32 = 1.1;

/// At low quality a ship gets the detail of one this much smaller.
const LOW_DETAIL: f32 = 0.7;

pub type MeshHash = [u8; 32];

/// The hulls in view, grouped by what one draw can cover.
pub type Fleets = BTreeMap<(MeshHash, Detail), (Arc<DrawList>, Vec<Instance>)>;

pub struct Frame {
    pub number: u64,
    pub seconds: f64,
    pub quality: Quality,
    pub desaturation: f32,
    pub pixels_per_point: f32,
    pub lens: Lens,
    pub clip_from_eye: Mat4,
    pub eye_km: DVec3,
    pub sky_seed: u64,
    /// Along the followed ship's heading, as long as its warp effect is strong.
    pub star_streak: Vec3,
    /// sRGB.
    pub sun_color: Vec3,
    pub lights: Lights,
    /// Farthest first.
    pub globes: Vec<Globe>,
    pub fleets: Fleets,
    pub swarm: Swarm,
}

impl Frame {
    pub fn new(ctx: &egui::Context, rect: Rect, scene: &Scene<'_>, quality: Quality, swarm: Swarm) -> Self {
        let Scene { camera, system, .. } = *scene;
        let (lens, pixels_per_point) = (camera.lens(rect), ctx.pixels_per_point());
        let sun_color = star_color(system.star.temperature_k);
        let key_direction = sunlight_direction(system.centre_km - camera.eye_km().xz());
        Self {
            number: ctx.cumulative_frame_nr(),
            seconds: scene.seconds,
            quality,
            desaturation: scene.desaturation,
            pixels_per_point,
            lens,
            clip_from_eye: lens.clip_from_eye(camera.distance_km() * 0.1, camera.distance_km() * 2000.0),
            eye_km: camera.eye_km(),
            sky_seed: sky_seed(system),
            star_streak: star_streak(scene),
            sun_color,
            lights: Lights {
                key_direction,
                key: sun_color.lerp(Vec3::ONE, 0.55) * 1.15,
                // From beside the eye, so that a ship against the sun still shows its shape.
                fill_direction: lens.world_from_view * Vec3::new(0.6, -0.1, 0.8).normalize(),
                fill: Vec3::new(0.2, 0.25, 0.36),
                sky: Vec3::new(0.025, 0.03, 0.05),
            },
            globes: globes(scene, lens),
            fleets: fleets(scene, lens, pixels_per_point * if quality == Quality::Low { LOW_DETAIL } else { 1.0 }),
            swarm,
        }
    }
}

fn star_streak(scene: &Scene<'_>) -> Vec3 {
    let followed = scene.ships.iter().find(|ship| ship.position_km == scene.camera.focus_km());
    followed.map_or(Vec3::ZERO, |ship| world_from_ship(ship.heading_deg.to_radians(), 0.0) * Vec3::NEG_Z * ship.warp)
}

fn fleets(scene: &Scene<'_>, lens: Lens, pixels_per_point: f32) -> Fleets {
    let mut fleets = Fleets::new();
    for ship in scene.ships {
        let from_eye = scene.camera.offset_km(ship.position_km);
        let length_px = ship.length_km * lens.points_per_unit(from_eye) * pixels_per_point;
        if length_px < 1.0 || !lens.sees(from_eye, ship.length_km * (1.0 + 3.0 * ship.warp)) {
            continue;
        }
        let key = (*ship.model.mesh_hash.as_bytes(), Detail::for_length(length_px));
        let (_, instances) = fleets.entry(key).or_insert_with(|| (ship.model.draw_list.clone(), Vec::new()));
        instances.push(Instance {
            from_eye,
            length: ship.length_km,
            heading_rad: ship.heading_deg.to_radians(),
            bank_rad: ship.bank_deg.to_radians(),
            warp: ship.warp,
            damage: ship.damage,
            rim: rgb(ship.tint).powf(2.2) * 0.45,
            // A far ship would be lost against the sky.
            emphasis: (from_eye.length() / ship.length_km / 4.0 - 0.7).clamp(0.0, 2.0),
        });
    }
    fleets
}

fn globes(Scene { camera, system, seconds, .. }: &Scene<'_>, lens: Lens) -> Vec<Globe> {
    let mut globes: Vec<_> = (system.planets.iter())
        .map(|planet| {
            let (offset_km, radius_km) = (planet.offset_km(*seconds), planet.radius_km as f32);
            let to_sun = sunlight_direction(-offset_km);
            Globe {
                from_eye: camera.offset_km(system.centre_km + offset_km) - Vec3::Y * radius_km * PLANET_DEPTH_RADII,
                radius_km,
                planet: Some(Surface { class: planet.class, seed: planet.texture_seed, to_sun }),
            }
        })
        .filter(|globe| lens.sees(globe.from_eye, globe.radius_km * 1.2))
        .collect();
    let radius_km = system.star.radius_km as f32;
    globes.push(Globe { from_eye: camera.offset_km(system.centre_km), radius_km, planet: None });
    globes.sort_by(|a, b| b.from_eye.length().total_cmp(&a.from_eye.length()));
    globes
}

/// The sun lies in the plane of battle, whence it would only graze the decks, so its light comes from higher up.
fn sunlight_direction(to_sun_km: DVec2) -> Vec3 {
    let level = to_sun_km.normalize_or(DVec2::X).as_vec2();
    Vec3::new(level.x, 0.6, level.y).normalize()
}

fn sky_seed(system: &StarSystem) -> u64 {
    system.star.temperature_k as u64
}
