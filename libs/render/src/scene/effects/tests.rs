//! Effects keep to their ships and to their time.

use egui::{Color32, Pos2, pos2};
use warpfleet_content::Model;
use warpfleet_worldgen::StarSystem;

use super::*;
use crate::scene::{BeamEnd, ChaseCamera};

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
const BEAM: Effect = Effect::Beam { from: 1, bank_facing_deg: 0.0, to: 2, end: BeamEnd::Hull, color: Color32::RED };

fn ship(id: u64, x_km: f64, z_km: f64, heading_deg: f32) -> Ship {
    Ship {
        id,
        model: Model::placeholder(),
        position_km: DVec2::new(x_km, z_km),
        heading_deg,
        bank_deg: 0.0,
        length_km: 40.0,
        throttle: 0.0,
        warp: 0.0,
        tint: Color32::WHITE,
        damage: 0.0,
    }
}

/// Where on the plane the particles of one-shot effects are.
fn shown(effects: &mut Effects, ships: &[Ship], seconds: f64) -> Vec<DVec2> {
    let (camera, system) = (&ChaseCamera::default(), &StarSystem::for_battle(1));
    let scene = Scene { camera, ships, torpedoes: &[], system, seconds, desaturation: 0.0 };
    effects.advance(&scene);
    let (ambient, eye) = (Effects::default().particles(&scene, SCREEN).centres, camera.eye_km());
    let centres = effects.particles(&scene, SCREEN).centres.split_off(ambient.len());
    centres.iter().map(|&[x, _, z, _]| DVec2::new(eye.x + f64::from(x), eye.z + f64::from(z))).collect()
}

fn touches(particles: &[DVec2], ship: &Ship) -> bool {
    particles.iter().any(|particle| particle.distance(ship.position_km) < 25.0)
}

#[test]
fn a_beam_follows_both_ships_and_outlives_its_target() {
    let mut effects = Effects::default();
    effects.play(BEAM);
    shown(&mut effects, &[ship(1, 0.0, 0.0, 0.0), ship(2, 0.0, -300.0, 0.0)], 5.0);
    let moved = [ship(1, -80.0, 0.0, 0.0), ship(2, 200.0, -300.0, 0.0)];
    for (ships, seconds) in [(&moved[..], 5.2), (&moved[..1], 5.4)] {
        let particles = shown(&mut effects, ships, seconds);
        assert!(moved.iter().all(|ship| touches(&particles, ship)), "at {seconds} s");
    }
    assert!(shown(&mut effects, &moved, 6.0).is_empty());
    assert!(effects.followed.is_empty());
}

#[test]
fn a_shield_flares_on_the_facing_struck_however_the_ship_is_turned() {
    for (heading_deg, facing, side) in [(0.0, 0, DVec2::NEG_Y), (0.0, 2, DVec2::X), (90.0, 2, DVec2::Y)] {
        let mut effects = Effects::default();
        effects.play(Effect::ShieldFlare { ship: 1, facing, strength: 1.0 });
        let middle: DVec2 = shown(&mut effects, &[ship(1, 0.0, 0.0, heading_deg)], 0.0).iter().sum();
        assert!(middle.normalize().dot(side) > 0.7, "facing {facing} at {heading_deg}: {middle}");
    }
}

#[test]
fn an_effect_is_seen_even_after_a_slow_frame() {
    let (mut effects, ships) = (Effects::default(), [ship(1, 0.0, 0.0, 0.0), ship(2, 0.0, -300.0, 0.0)]);
    shown(&mut effects, &ships, 0.0);
    effects.play(BEAM);
    assert!(!shown(&mut effects, &ships, 3.0).is_empty());
}

#[test]
fn a_flood_of_effects_on_unknown_ships_is_bounded_and_draws_nothing() {
    let mut effects = Effects::default();
    (0..5 * MAX_PLAYING).for_each(|_| effects.play(BEAM));
    assert!(shown(&mut effects, &[], 0.0).is_empty());
    assert_eq!(effects.playing.len(), MAX_PLAYING);
}
