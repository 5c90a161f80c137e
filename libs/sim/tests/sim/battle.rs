//! How battles start and end.

use std::sync::Arc;

use warpfleet_content::Mode;
use warpfleet_sim::{EndReason, Event, FactionId, Fate, Helm, Order, World};

use crate::content::{battle, design};
use crate::trial::*;

fn ending(trial: &mut Trial) -> (Option<FactionId>, EndReason) {
    trial.until(|it| it.world.outcome().is_some());
    trial.run(1.0);
    assert_eq!(trial.count(|event| matches!(event, Event::Ended(_))), 1);
    trial.world.outcome().map(|outcome| (outcome.winner, outcome.reason)).unwrap()
}

#[test]
fn fleets_of_any_number_and_size_start_apart_and_well_inside_the_arena() {
    for (factions, ships) in [(2, 1), (2, 200), (3, 1), (5, 40)] {
        let trial = Trial::new(battle(&vec![&*format!("ships [dummy {ships}]"); factions]));
        let all: Vec<_> = trial.world.views().iter().flat_map(|it| it.own.values().map(|s| (it.faction, s))).collect();
        let mut gap_km = f32::INFINITY;
        for (index, (faction, ship)) in all.iter().enumerate() {
            assert!(ship.motion.position_km.length() + 2399.0 < trial.world.views()[0].field.arena_radius_km);
            for (other_faction, other) in &all[..index] {
                let range_km = ship.motion.range_km(other.motion.position_km);
                assert!(range_km > 99.0);
                gap_km = if faction == other_faction { gap_km } else { gap_km.min(range_km) };
            }
        }
        assert_near(gap_km, 1200.0, 60.0);
    }
}

#[test]
fn the_last_faction_standing_wins_and_the_records_say_how() {
    let mut trial = Trial::new(duel());
    trial.batter(A, B, |it| it.world.ship_count() == 1);
    assert_eq!(ending(&mut trial), (Some(FactionId(0)), EndReason::Destruction));
    let [winner, loser] = trial.world.records() else { panic!("two ships took part") };
    assert!(matches!(loser.fate, Fate::Destroyed { by: Some(A), .. }));
    assert_eq!((winner.fate, winner.tally.kills, winner.tally.hits), (Fate::Fighting, 1, winner.tally.shots));
    assert_eq!(winner.tally.damage_dealt, loser.tally.damage_taken);
    assert!(trial.contact(B).is_none());
}

#[test]
fn ships_that_destroy_each_other_in_one_tick_draw() {
    let mut trial = Trial::with(|it| Arc::make_mut(&mut design(it, "dummy").banks[0].weapon).damage = 1000.0);
    let fire = |id, target| Order::helm(id, Helm { target: Some(target), fire: 1, ..Helm::default() });
    trial.step(&[fire(A, B), fire(B, A)]);
    assert_eq!(ending(&mut trial), (None, EndReason::Destruction));
}

#[test]
fn thirty_seconds_outside_the_arena_is_a_retreat_and_coming_back_resets_it() {
    let mut trial = Trial::new(duel());
    let is_outside = |it: &Trial| it.ship(B).readiness.retreat_tick.is_some();
    trial.helm(B, |helm| helm.thrust = -1.0);
    trial.until(is_outside);
    assert_near(trial.ship(B).motion.position_km.length(), 3000.0, 1.0);
    trial.helm(B, |helm| helm.thrust = 1.0);
    trial.until(|it| !is_outside(it));
    trial.helm(B, |helm| helm.thrust = -1.0);
    trial.until(is_outside);
    assert_near(trial.until(|it| it.world.ship_count() == 1), 30.0, 0.01);
    assert_eq!(ending(&mut trial), (Some(FactionId(0)), EndReason::Retreat));
}

#[test]
fn when_time_is_up_the_most_surviving_cost_wins() {
    for (second, winner) in [("ships [cruiser 1]", Some(FactionId(1))), ("ships [raider 1]", None)] {
        let mut trial = Trial::new(battle(&["ships [raider 1]", second]));
        assert_eq!(ending(&mut trial), (winner, EndReason::TimeLimit));
        assert_eq!(trial.world.outcome().unwrap().tick, 15 * 60 * 20);
    }
}

#[test]
fn without_a_time_limit_time_is_up_when_only_bases_out_of_range_are_left() {
    for (second, winner) in [("ships [fort 2]", Some(FactionId(1))), ("ships [fort 1]", None)] {
        let mut content = battle(&["ships [dummy 1 fort 1]", second]);
        content.scenario.time_limit_s = None;
        let mut trial = Trial::new(content);
        trial.helm(A, |helm| helm.thrust = -1.0);
        assert_eq!(ending(&mut trial), (winner, EndReason::TimeLimit));
        assert!(matches!(trial.world.records()[0].fate, Fate::Retreated { .. }), "it lasts while a ship is left");
    }
}

#[test]
fn bases_in_range_of_each_other_fight_on() {
    let mut content = battle(&["ships [fort 1]", "ships [fort 1]"]);
    content.scenario.time_limit_s = None;
    content.rules.fleet_gap_km = 100.0;
    let mut trial = Trial::new(content);
    trial.run(5.0);
    assert_eq!(trial.world.outcome(), None);
}

#[test]
fn nothing_is_fired_once_a_battle_is_abandoned() {
    let mut trial = Trial::new(duel());
    trial.world.abandon();
    trial.fire(A, B, BOW_BEAMS);
    assert_eq!(trial.world.outcome().map(|it| (it.winner, it.reason)), Some((None, EndReason::Abandoned)));
    assert_eq!(trial.world.records()[0].tally.shots, 0);
}

#[test]
fn a_war_is_refused_with_a_way_out() {
    let mut content = duel();
    content.scenario.mode = Mode::War;
    let error = World::new(Arc::new(content), 1).err().unwrap();
    assert_eq!(error.to_string(), "\"Test\" is a war, and only battles can be played so far: change `war` to `battle`");
}
