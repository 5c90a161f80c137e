//! Plays effects out over time, and gathers each frame's particles.

mod ambient;
mod anchor;
mod keyframes;
mod library;
mod weapons;

use std::collections::{HashMap, VecDeque};

use egui::Rect;
use glam::{DVec2, Vec3};

use self::anchor::{Anchor, NODES_PER_FACING};
use self::keyframes::{Site, duration_s, emit};
use self::library::{BEAM_S, EXPLOSION, HULL_HIT, SHIELD_S, TORPEDO_BURST, TORPEDO_LAUNCH};
use super::gpu::rgb;
use super::particles::Swarm;
use super::{Effect, Scene, Ship};

/// Past this many, the oldest give way.
const MAX_PLAYING: usize = 1024;
/// The scale of an effect that concerns no ship.
const USUAL_LENGTH_KM: f32 = 40.0;
/// A ship shorter than this on screen shows no exhaust, breach or shield.
const LEAST_DETAILED_POINTS: f32 = 6.0;

struct Playing {
    effect: Effect,
    age_s: f32,
    seed: u32,
}

#[derive(Default)]
pub struct Effects {
    playing: VecDeque<Playing>,
    /// How many of the newest have yet to be shown, and so don't age.
    unseen: usize,
    played: u32,
    /// The ships that effects follow, as last seen.
    followed: HashMap<u64, Ship>,
    /// The time and the camera's focus in the last picture.
    previous: Option<(f64, DVec2)>,
    velocity_km_per_s: Vec3,
}

impl Effects {
    pub fn play(&mut self, effect: Effect) {
        if self.playing.len() == MAX_PLAYING {
            self.playing.pop_front();
        }
        self.played = self.played.wrapping_add(1);
        self.unseen += 1;
        self.playing.push_back(Playing { effect, age_s: 0.0, seed: self.played });
    }

    pub fn advance(&mut self, scene: &Scene<'_>) {
        let now = (scene.seconds, scene.camera.focus_km());
        let (then_s, then_km) = self.previous.replace(now).unwrap_or(now);
        // Either way, so that a new battle's earlier clock clears the last one's effects.
        let elapsed_s = (now.0 - then_s).abs() as f32;
        if elapsed_s > 0.0 {
            let moved = (now.1 - then_km).as_vec2() / elapsed_s;
            let ease = 1.0 - (-8.0 * elapsed_s).exp();
            self.velocity_km_per_s = self.velocity_km_per_s.lerp(Vec3::new(moved.x, 0.0, moved.y), ease);
        }
        let unseen = std::mem::take(&mut self.unseen);
        self.playing.iter_mut().rev().skip(unseen).for_each(|playing| playing.age_s += elapsed_s);
        self.playing.retain(|playing| playing.age_s < lifetime_s(playing.effect));

        let present: HashMap<_, _> = scene.ships.iter().map(|ship| (ship.id, ship)).collect();
        let wanted = self.playing.iter().flat_map(|playing| ships_of(playing.effect)).flatten();
        let last_seen = |id| Some((id, present.get(&id).copied().or(self.followed.get(&id))?.clone()));
        self.followed = wanted.filter_map(last_seen).collect();
    }

    pub fn particles(&self, scene: &Scene<'_>, rect: Rect) -> Swarm {
        let (mut swarm, lens) = (Swarm::default(), scene.camera.lens(rect));
        let is_detailed = |anchor: &Anchor<'_>| {
            anchor.ship.length_km * lens.points_per_unit(anchor.from_eye) > LEAST_DETAILED_POINTS
                && lens.sees(anchor.from_eye, anchor.ship.length_km * 2.0)
        };
        ambient::dust(scene.camera, lens, self.velocity_km_per_s, &mut swarm);
        for anchor in scene.ships.iter().map(|ship| Anchor::new(ship, scene.camera)).filter(is_detailed) {
            ambient::breaches(&anchor, scene.seconds, &mut swarm);
            ambient::exhaust(&anchor, scene.seconds, &mut swarm);
        }
        for playing in &self.playing {
            self.draw(playing, scene, is_detailed, &mut swarm);
        }
        for torpedo in scene.torpedoes {
            ambient::torpedo(torpedo, scene.camera, scene.seconds, &mut swarm);
        }
        swarm
    }

    /// `None` when there is nothing to see, or the effect's ship was never in a picture.
    fn draw(
        &self,
        &Playing { effect, age_s, seed }: &Playing,
        scene: &Scene<'_>,
        is_detailed: impl Fn(&Anchor<'_>) -> bool,
        swarm: &mut Swarm,
    ) -> Option<()> {
        let anchor = |id| self.followed.get(&id).map(|ship| Anchor::new(ship, scene.camera));
        let site = |from_eye, scale_km, tint| Site { from_eye, direction: Vec3::ZERO, scale_km, tint, seed };
        let muzzle = |id, bank_facing_deg, color| {
            let anchor = anchor(id)?;
            let mount = anchor.ship.model.mounts.weapon_for(bank_facing_deg);
            Some(site(anchor.place(mount), anchor.ship.length_km, rgb(color)))
        };
        match effect {
            Effect::Beam { from, bank_facing_deg, to, end, color } => {
                weapons::beam(muzzle(from, bank_facing_deg, color)?, &anchor(to)?, end, age_s, swarm);
            }
            Effect::TorpedoLaunch { from, bank_facing_deg, color } => {
                emit(TORPEDO_LAUNCH, muzzle(from, bank_facing_deg, color)?, age_s, swarm);
            }
            Effect::TorpedoBurst { position_km, color } => {
                let site = site(scene.camera.offset_km(position_km), USUAL_LENGTH_KM, rgb(color));
                emit(TORPEDO_BURST, site, age_s, swarm);
            }
            Effect::ShieldFlare { ship, facing, strength } => {
                weapons::shield_flare(&anchor(ship).filter(is_detailed)?, facing, strength, age_s, swarm);
            }
            Effect::HullHit { ship, facing } => {
                let anchor = anchor(ship)?;
                let point = anchor.plating((facing % 8 * NODES_PER_FACING) as f32 + (seed % 5) as f32 - 2.0);
                let direction = anchor.world_from_ship * (point.normalize_or_zero() + Vec3::Y * 0.5) * 0.12;
                let site = Site { direction, ..site(anchor.place(point), anchor.ship.length_km, Vec3::ONE) };
                emit(HULL_HIT, site, age_s, swarm);
            }
            Effect::Explosion { position_km, length_km } => {
                emit(EXPLOSION, site(scene.camera.offset_km(position_km), length_km, Vec3::ONE), age_s, swarm);
            }
        }
        Some(())
    }
}

fn lifetime_s(effect: Effect) -> f32 {
    match effect {
        Effect::Beam { .. } => BEAM_S,
        Effect::TorpedoLaunch { .. } => duration_s(TORPEDO_LAUNCH),
        Effect::TorpedoBurst { .. } => duration_s(TORPEDO_BURST),
        Effect::ShieldFlare { .. } => SHIELD_S,
        Effect::HullHit { .. } => duration_s(HULL_HIT),
        Effect::Explosion { .. } => duration_s(EXPLOSION),
    }
}

fn ships_of(effect: Effect) -> [Option<u64>; 2] {
    match effect {
        Effect::Beam { from, to, .. } => [Some(from), Some(to)],
        Effect::TorpedoLaunch { from: ship, .. } | Effect::ShieldFlare { ship, .. } | Effect::HullHit { ship, .. } => {
            [Some(ship), None]
        }
        Effect::TorpedoBurst { .. } | Effect::Explosion { .. } => [None, None],
    }
}

#[cfg(test)]
mod tests;
