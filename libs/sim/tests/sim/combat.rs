//! Weapons, shields and damage.

use std::sync::Arc;

use warpfleet_content::{Curve, GameContent, Weapon, WeaponKind};
use warpfleet_sim::{Event, ShieldState, Status, System};

use crate::content::{battle, design};
use crate::trial::*;

fn weapon(content: &mut GameContent, bank: usize) -> &mut Weapon {
    Arc::make_mut(&mut design(content, "dummy").banks[bank].weapon)
}

fn shots(trial: &Trial) -> u32 {
    trial.world.records()[0].tally.shots
}

fn bow_points(trial: &Trial) -> f32 {
    trial.ship(B).status.shields[0] * 40.0
}

#[test]
fn a_facing_stops_everything_until_it_is_spent() {
    let mut trial = Trial::new(duel());
    trial.fire(A, B, BOW_BEAMS);
    assert_near(bow_points(&trial), 16.0, 0.001);
    assert_eq!(trial.ship(B).status.shields[1..], [1.0; 7]);
    assert_eq!(trial.count(|event| matches!(event, Event::Struck { facing: 0, through: 0.0, .. })), 2);
    trial.run(10.0);
    trial.fire(A, B, BOW_BEAMS);
    assert_eq!(bow_points(&trial), 0.0);
    assert_near(trial.world.records()[1].tally.hull_damage_taken, 7.5, 0.02);
    assert_eq!(trial.count(|event| matches!(event, Event::SystemDamaged { .. })), 2, "a draw for every 3 points");
}

#[test]
fn the_bearing_decides_the_facing() {
    let mut trial = Trial::new(duel());
    trial.helm(B, |helm| helm.turn = -1.0);
    trial.run(9.0);
    trial.fire(A, B, 1);
    assert!(trial.ship(B).status.shields[2] < 1.0, "turning to port shows the starboard side");
}

#[test]
fn shields_leak_only_below_half_power() {
    for (percent, leaked) in [(50, 0.0), (25, 3.0), (1, 5.88)] {
        let mut trial = Trial::new(duel());
        trial.helm(B, |helm| helm.shield_percent = percent);
        trial.fire(A, B, 1);
        assert_near(trial.world.records()[1].tally.hull_damage_taken, leaked, 0.001);
    }
}

#[test]
fn dropped_shields_take_three_seconds_to_rise() {
    let mut trial = Trial::new(duel());
    trial.helm(B, |helm| helm.shield_percent = 0);
    trial.helm(B, |helm| helm.shield_percent = 100);
    trial.run(1.0);
    trial.helm(B, |helm| helm.shield_percent = 0);
    trial.helm(B, |helm| helm.shield_percent = 100);
    trial.fire(A, B, 1);
    assert_eq!(trial.world.records()[1].tally.hull_damage_taken, 12.0);
    assert_near(trial.until(|it| it.ship(B).status.shield_state == ShieldState::Up), 2.95, 0.01);
    assert_eq!(trial.count(|event| *event == Event::ShieldsUp { ship: B }), 1);
}

#[test]
fn shields_trickle_back_after_five_seconds_and_recover_after_thirty_by_their_power() {
    let mut trial = Trial::new(duel());
    trial.helm(B, |helm| helm.shield_percent = 50);
    trial.fire(A, B, BOW_BEAMS);
    trial.run(4.9);
    assert_near(bow_points(&trial), 16.0, 0.001);
    trial.run(25.0);
    assert_near(bow_points(&trial), 17.25, 0.02);
    trial.run(10.0);
    assert_near(bow_points(&trial), 22.25, 0.05);
}

#[test]
fn a_weapon_fires_only_charged_in_its_arc_and_in_range() {
    let mut trial = Trial::new(duel());
    trial.fire(A, B, STERN_BEAM);
    assert_eq!(shots(&trial), 0);
    trial.helm(A, |helm| helm.fire = 1);
    assert_eq!(shots(&trial), 1);
    assert_near(trial.until(|it| shots(it) == 2), 10.0, 0.01);

    let mut trial = Trial::with(|content| content.rules.fleet_gap_km = 1501.0);
    trial.fire(A, B, BOW_BEAMS);
    assert_eq!(shots(&trial), 0);
}

#[test]
fn no_weapon_fires_on_a_friend() {
    let mut trial = Trial::new(battle(&["ships [dummy 2]", "ships [dummy 1]"]));
    trial.helm(A, |helm| (helm.turn, helm.target, helm.fire) = (1.0, Some(B), u16::MAX));
    trial.run(36.0);
    assert_eq!(shots(&trial), 0);
}

#[test]
fn curves_set_the_chance_and_the_damage() {
    let mut trial = Trial::with(|content| {
        let beam = weapon(content, 0);
        beam.hit_curve = Curve { points: vec![(0.0, 1.0), (1600.0, 0.2)] };
        beam.damage_curve = Curve { points: vec![(0.0, 1.0), (2400.0, 0.0)] };
        (beam.recycle_s, beam.damage) = (0.05, 0.02);
    });
    trial.helm(A, |helm| (helm.target, helm.fire) = (Some(B), BOW_BEAMS));
    trial.run(100.0);
    let tally = trial.world.records()[0].tally;
    assert_near(f64::from(tally.hits) / f64::from(tally.shots), 0.4, 0.03);
    assert_near(tally.damage_dealt / tally.hits as f32, 0.01, 0.0001);
    let ship = trial.ship(A);
    let blind = ship.class.aim(&Status { sensors_su: 0, ..ship.status }, &trial.world.content().rules);
    assert_near(ship.class.weapons[0].expected_damage(1200.0, blind), 0.4 * 0.7 * 0.01, 1e-6);
}

#[test]
fn torpedoes_home_on_a_moving_target_and_run_out() {
    let mut trial = Trial::new(duel());
    trial.helm(B, |helm| (helm.turn, helm.thrust) = (1.0, 1.0));
    trial.run(5.0);
    trial.helm(A, |helm| (helm.target, helm.fire) = (Some(B), TUBE));
    assert_eq!(trial.world.views()[1].torpedoes.len(), 1);
    assert_near(trial.until(|it| it.world.views()[0].torpedoes.is_empty()), 5.5, 0.5);
    trial.run(80.0);
    assert_eq!(trial.count(|event| matches!(event, Event::TorpedoEnded { hit: true, .. })), 2);
    assert_eq!((shots(&trial), trial.ship(A).status.torpedoes), (2, 0));
}

#[test]
fn a_torpedo_that_cannot_turn_misses_and_burns_out() {
    let mut trial = Trial::with(|content| {
        weapon(content, 2).kind = WeaponKind::Torpedo { speed_km_s: 200.0, turn_rate_deg_s: 0.0, life_span_s: 8.0 };
    });
    trial.helm(B, |helm| (helm.turn, helm.thrust) = (1.0, 1.0));
    trial.run(7.0);
    trial.fire(A, B, TUBE);
    assert_near(trial.until(|it| it.world.views()[0].torpedoes.is_empty()), 8.0, 0.01);
    assert_eq!(trial.count(|event| matches!(event, Event::TorpedoEnded { hit: false, .. })), 1);
}

#[test]
fn draws_follow_the_designs_distribution() {
    let mut content = duel();
    weapon(&mut content, 0).damage = 3.0;
    let mut drawn = [0_u32; 6];
    let content = Arc::new(content);
    for seed in 0..4600 {
        let mut trial = Trial { world: warpfleet_sim::World::new(content.clone(), seed).unwrap(), events: Vec::new() };
        trial.helm(B, |helm| helm.shield_percent = 0);
        trial.fire(A, B, 1);
        for (count, system) in drawn.iter_mut().zip(System::ALL) {
            *count += trial.count(|event| *event == Event::SystemDamaged { ship: B, system }) as u32;
        }
    }
    for (count, units) in drawn.into_iter().zip([10.0_f64, 4.0, 4.0, 4.0, 20.0, 4.0]) {
        assert_near(count, 100.0 * units, 40.0 * units.sqrt());
    }
}

#[test]
fn draws_on_spent_systems_go_to_structure_and_none_is_lost() {
    let mut trial = Trial::with(|content| {
        (design(content, "dummy").structure_su, design(content, "dummy").repair_kits) = (255, 0);
        weapon(content, 0).damage = 750.0;
    });
    trial.helm(B, |helm| helm.shield_percent = 0);
    trial.fire(A, B, 1);
    let ship = trial.ship(B);
    let left: u32 = System::ALL.into_iter().map(|system| u32::from(ship.class.units(&ship.status, system))).sum();
    assert_eq!(left, 255 + 26 - 250);
    trial.fire(B, A, ship.status.weapons_destroyed);
    assert_eq!(trial.world.records()[1].tally.shots, 0, "destroyed weapons are silent");
}
