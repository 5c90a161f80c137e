//! What glows for as long as it is there: exhaust, breaches, torpedoes and drifting dust.

use glam::{DVec3, Vec3};

use super::anchor::Anchor;
use super::keyframes::{self, Dice, Site};
use super::library::BREACH;
use crate::scene::gpu::rgb;
use crate::scene::lens::Lens;
use crate::scene::particles::{Particle, Pose, Sprite, Swarm};
use crate::scene::{ChaseCamera, Torpedo};

const MAX_BREACHES: f32 = 5.0;
const PUFFS_PER_BREACH: u32 = 7;
const DUST_MOTES: u32 = 260;
/// The dust fills a box that repeats for ever.
const DUST_BOX_KM: DVec3 = DVec3::new(420.0, 150.0, 420.0);
/// Dust streaks as in a photograph exposed for this long.
const DUST_EXPOSURE_S: f32 = 0.07;

pub fn exhaust(anchor: &Anchor<'_>, seconds: f64, swarm: &mut Swarm) {
    let ship = anchor.ship;
    let (power, light) = (ship.throttle.clamp(0.0, 1.0).max(ship.warp), rgb(ship.tint));
    for (index, engine) in (0..).zip(&ship.model.mounts.engines) {
        let flicker = 0.94 + 0.12 * Dice::new((seconds * 24.0) as u32, index + ship.id as u32 % 64).roll();
        let (nozzle, radius_km) = (anchor.place(engine.position), engine.radius * ship.length_km);
        let length_km = (radius_km * 5.0 + ship.length_km * 0.4) * (0.12 + power + 2.0 * ship.warp) * flicker;
        let astern = anchor.world_from_ship.z_axis * length_km;
        let plume = Particle::line(Sprite::Plume, nozzle + astern, nozzle - astern * 0.04, radius_km * 1.8, light);
        swarm.push(plume.at_least(1.5));
        let glow = light * (0.3 + 0.35 * power) * flicker;
        swarm.push(Particle::facing(Sprite::Glow, nozzle, radius_km * (2.2 + 0.8 * power), glow).at_least(3.0));
    }
}

pub fn breaches(anchor: &Anchor<'_>, seconds: f64, swarm: &mut Swarm) {
    let (ship, period_s) = (anchor.ship, keyframes::duration_s(BREACH));
    let vertices = &ship.model.draw_list.positions;
    let direction = anchor.world_from_ship * Vec3::new(0.0, 0.12, 0.08 + 0.4 * ship.throttle.clamp(0.0, 1.0));
    for breach in 0..(ship.damage.clamp(0.0, 1.0) * MAX_BREACHES) as u32 {
        let mut dice = Dice::new(ship.id as u32, breach);
        // The highest of a few vertices, since the camera is above.
        let candidates = (0..3).filter_map(|_| vertices.get((dice.roll() * vertices.len() as f32) as usize));
        let Some(point) = candidates.max_by(|a, b| a.y.total_cmp(&b.y)) else { return };
        let from_eye = anchor.place(*point);
        for puff in 0..PUFFS_PER_BREACH {
            let cycles = seconds / f64::from(period_s) + f64::from(puff) / f64::from(PUFFS_PER_BREACH);
            let seed = (cycles as u32).wrapping_mul(64) ^ (breach * 8 + puff);
            let site = Site { from_eye, direction, scale_km: ship.length_km, tint: Vec3::ONE, seed };
            keyframes::emit(BREACH, site, cycles.fract() as f32 * period_s, swarm);
        }
    }
}

pub fn torpedo(torpedo: &Torpedo, camera: &ChaseCamera, seconds: f64, swarm: &mut Swarm) {
    let (head, light) = (camera.offset_km(torpedo.position_km), rgb(torpedo.color));
    let (sin, cos) = torpedo.heading_deg.to_radians().sin_cos();
    let tail = head - Vec3::new(sin, 0.0, -cos) * 26.0;
    swarm.push(Particle::line(Sprite::Plume, tail, head, 2.0, light).at_least(3.0));
    swarm.push(Particle::facing(Sprite::Glow, head, 5.0, light * 1.3).at_least(10.0));
    for rate in [3.0, -1.9] {
        let spin_rad = (seconds * rate % std::f64::consts::TAU) as f32;
        let flare = Particle::facing(Sprite::Flare, head, 7.5 + 1.5 * (spin_rad * 6.0).sin(), light * 0.7);
        swarm.push(Particle { pose: Pose::Facing { spin_rad }, ..flare }.at_least(15.0));
    }
}

/// Motes near the eye, whose passing shows the ship's speed. `velocity` is in km/s.
pub fn dust(camera: &ChaseCamera, lens: Lens, velocity: Vec3, swarm: &mut Swarm) {
    let reach_km = DUST_BOX_KM.x as f32 / 2.0;
    let nearness = (1.5 - camera.distance_km() / reach_km / 2.0).min(1.0);
    if nearness <= 0.0 {
        return;
    }
    let middle = lens.world_from_view.z_axis * -reach_km * 0.8;
    let (shift, size) =
        (((camera.eye_km() + middle.as_dvec3()) / DUST_BOX_KM).fract_gl().as_vec3(), DUST_BOX_KM.as_vec3());
    let streak = (velocity * DUST_EXPOSURE_S).clamp_length_max(70.0);
    for mote in 0..DUST_MOTES {
        let mut dice = Dice::new(0, mote);
        let in_box = (Vec3::new(dice.roll(), dice.roll(), dice.roll()) - shift).fract_gl() - 0.5;
        let from_eye = middle + in_box * size;
        if lens.sees(from_eye, 0.0) {
            // Dim toward the walls of the box, where motes come and go.
            let light = Vec3::new(0.55, 0.68, 0.85) * nearness * (1.0 - 2.0 * in_box.abs().max_element()).sqrt();
            let radius_km = 1.5 / lens.points_per_unit(from_eye);
            let reach = streak + streak.normalize_or(Vec3::X) * radius_km;
            swarm.push(Particle::line(Sprite::Glow, from_eye - reach, from_eye + reach, radius_km, light));
        }
    }
}
