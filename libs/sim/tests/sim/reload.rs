//! New content in a running battle.

use std::sync::Arc;

use warpfleet_content::Seed;

use crate::content::design;
use crate::trial::*;

#[test]
fn the_same_content_changes_nothing() {
    let mut trial = Trial::new(duel());
    trial.batter(A, B, |it| it.ship(B).status.structure_su < 15);
    trial.fire(A, B, TUBE);
    let (hash, seen) = (trial.world.state_hash(), trial.contact(B).cloned());
    assert!(!trial.reload(|_| {}));
    assert_eq!((trial.world.state_hash(), trial.contact(B).cloned()), (hash, seen));
}

#[test]
fn ships_keep_their_place_and_their_fractions_of_damage() {
    let mut trial = Trial::new(duel());
    trial.fire(A, B, 1);
    trial.batter(A, B, |it| it.ship(B).status.structure_su < 10);
    let before = trial.ship(B).clone();
    let restart = trial.reload(|content| {
        let design = design(content, "dummy");
        (design.structure_su, design.shields) = (60, 5.0);
    });
    let after = trial.ship(B);
    assert!(!restart);
    assert_eq!((after.motion, after.status.shields), (before.motion, before.status.shields));
    assert_eq!((after.status.structure_su, after.class.shield_points), (3 * before.status.structure_su, 100.0));
    assert_eq!(trial.contact(B).unwrap().identity.as_ref().unwrap().class.design.structure_su, 60);

    trial.reload(|content| design(content, "dummy").structure_su = 1);
    assert_eq!(trial.ship(B).status.structure_su, 1, "an edit kills no one");
}

#[test]
fn banks_match_by_index_even_for_torpedoes_in_flight() {
    let mut trial = Trial::new(duel());
    trial.fire(A, B, 0b10 | TUBE);
    trial.reload(|content| design(content, "dummy").banks[0].count = 3);
    assert_eq!(trial.ship(A).readiness.charge[..5], [1.0, 0.0, 1.0, 1.0, 0.0]);
    assert_eq!(trial.world.views()[0].torpedoes[0].weapon, 4);
    trial.reload(|content| design(content, "dummy").banks.truncate(1));
    trial.run(1.0);
    assert!(trial.world.views()[0].torpedoes.is_empty());
}

#[test]
fn new_rules_and_weapons_apply_at_once() {
    let mut trial = Trial::new(duel());
    trial.reload(|content| {
        content.rules.speed_km_s_per_thrust_su = 1.0;
        Arc::make_mut(&mut design(content, "dummy").banks[0].weapon).damage = 20.0;
    });
    trial.fire(A, B, 1);
    assert_eq!(trial.ship(B).status.shields[0], 0.5);
    trial.helm(A, |helm| helm.thrust = 1.0);
    trial.run(5.0);
    assert_eq!(trial.ship(A).motion.speed_km_s, 4.0);
}

#[test]
fn a_removed_design_lasts_as_long_as_its_ships() {
    let mut trial = Trial::new(duel());
    assert!(trial.reload(|content| drop(content.designs.remove("dummy"))));
    trial.batter(A, B, |it| it.world.outcome().is_some());
    assert_eq!(trial.ship(A).class.design.id, "dummy");
}

#[test]
fn a_change_of_seed_or_fleet_calls_for_a_restart_until_it_is_undone() {
    let mut trial = Trial::new(duel());
    assert!(trial.reload(|content| content.scenario.star_seed = Seed::Fixed(8)));
    assert!(!trial.reload(|content| content.scenario.star_seed = Seed::Fixed(7)));
    assert!(trial.reload(|content| content.scenario.factions[1].ships[0].count = 2));
    assert!(trial.reload(|content| content.scenario.factions.truncate(1)));
    trial.run(1.0);
    assert_eq!(trial.world.ship_count(), 2);
}
