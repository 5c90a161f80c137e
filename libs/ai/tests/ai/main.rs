//! Whole battles fought by the computer.
#![allow(clippy::unwrap_used)]

#[path = "../../../sim/tests/content/mod.rs"]
mod content;
mod drill;
mod leaders;
mod orders;
mod pilots;

use std::sync::Arc;

use content::{battle, design};
use pilots::Pilot;
use warpfleet_ai::{Computer, Duel};
use warpfleet_content::{GameContent, Skill};
use warpfleet_sim::{EndReason, FactionId, Helm, Order, Outcome, ShipId, World, seconds};

fn duel() -> GameContent {
    battle(&["ships [cruiser 1]", "ships [cruiser 1]"])
}

fn three_way() -> GameContent {
    battle(&["ships [cruiser 2 fort 1]", "skill cadet ships [raider 40]", "ships [cruiser 10 raider 12]"])
}

fn start(content: &GameContent, seed: u64) -> World {
    World::new(Arc::new(content.clone()), seed).unwrap()
}

fn finish(world: &mut World) -> Outcome {
    let mut computer = Computer::new();
    while world.outcome().is_none() {
        computer.play_tick(world);
    }
    world.outcome().unwrap()
}

#[test]
fn mirror_duels_finish_in_a_few_minutes_and_favour_neither_side() {
    let content = duel();
    let mut outcomes: Vec<_> = (0..200).map(|seed| finish(&mut start(&content, seed))).collect();
    outcomes.sort_by_key(|outcome| outcome.tick);
    let median_s = seconds(outcomes[100].tick);
    assert!((150.0..360.0).contains(&median_s), "{median_s}");
    assert!(outcomes.iter().filter(|it| it.reason != EndReason::Destruction).count() <= 6);
    for side in [0, 1] {
        assert!(outcomes.iter().filter(|it| it.winner == Some(FactionId(side))).count() < 120);
    }
}

#[test]
fn an_ace_beats_simple_pilots_and_a_cadet_loses_to_them() {
    let content = duel();
    for pilot in [Pilot::Straight, Pilot::Circling] {
        let wins = |skill| pilot.defeats(&content.designs["cruiser"], &content.rules, skill, 50);
        assert!(wins(Skill::Ace) >= 40, "{pilot:?}");
        assert!(wins(Skill::Cadet) <= 5, "{pilot:?}");
    }
}

#[test]
fn each_level_of_skill_beats_the_one_below() {
    let content = duel();
    for skills in [[Skill::Ace, Skill::Veteran], [Skill::Veteran, Skill::Cadet]] {
        let duel = Duel::new(skills.map(|skill| (content.designs["cruiser"].clone(), skill)), content.rules.clone());
        let results = duel.run(100, 1, || {}).unwrap();
        assert!(results.wins[0] >= 60, "{skills:?}: {results:?}");
    }
}

#[test]
fn whole_battles_have_their_golden_hashes() {
    let hash = |content| {
        let mut world = start(&content, 3);
        finish(&mut world);
        world.state_hash()[..16].to_owned()
    };
    let fleets = battle(&["skill ace ships [cruiser 5 raider 4 fort 1]", "ships [raider 6 cruiser 6 fort 1]"]);
    assert_eq!(
        [hash(duel()), hash(fleets), hash(three_way())],
        ["179ab9228ce77b65", "1fa7f2b1f72a0a39", "c5f5b9ab6e3bf083"]
    );
}

#[test]
fn resuming_with_a_new_computer_along_the_way_changes_nothing() {
    let mut straight = start(&three_way(), 5);
    let mut resumed = straight.clone();
    finish(&mut straight);
    while resumed.outcome().is_none() {
        Computer::new().play_tick(&mut resumed);
        if resumed.tick().is_multiple_of(37) {
            resumed = World::resume(resumed.content().clone(), resumed.state().clone()).unwrap();
        }
    }
    assert_eq!(straight.state_hash(), resumed.state_hash());
}

#[test]
fn captains_search_for_an_enemy_that_they_cannot_see() {
    let mut content = battle(&["ships [cruiser 1]", "ships [raider 1]"]);
    design(&mut content, "cruiser").sensors_rating = 0.0;
    content.rules.fleet_gap_km = 4000.0;
    let mut world = start(&content, 1);
    assert!(world.view(FactionId(0)).contacts.is_empty());
    let mut computer = Computer::new();
    while world.outcome().is_none() {
        let mut orders = Vec::new();
        computer.command_all(&world, |id| id.slot == 1, &mut orders);
        assert!(orders.iter().all(|order| order.ship.slot == 0), "a held ship is left alone");
        world.step(&orders);
    }
    assert_eq!(world.outcome().unwrap().reason, EndReason::Destruction);
}

#[test]
fn captains_warp_to_a_distant_enemy() {
    let mut content = duel();
    content.rules.fleet_gap_km = 12_000.0;
    let (mut world, mut computer) = (start(&content, 1), Computer::new());
    (0..100 * 20).for_each(|_| computer.play_tick(&mut world));
    assert!(world.records().iter().all(|record| record.tally.shots > 0));
}

#[test]
fn a_captain_lets_a_fleeing_enemy_leave_the_arena_alone() {
    let mut content = duel();
    content.rules.retreat_s = 200.0;
    design(&mut content, "cruiser").structure_su = 255;
    let (mut world, mut computer) = (start(&content, 1), Computer::new());
    let coward = ShipId::first(1);
    world.step(&[Order::helm(coward, Helm { thrust: -1.0, ..Helm::default() })]);
    while world.outcome().is_none() {
        let mut orders = Vec::new();
        computer.command_all(&world, |id| id == coward, &mut orders);
        world.step(&orders);
        let view = world.view(FactionId(0));
        assert!(view.own.values().all(|ship| ship.motion.position_km.length() < view.field.arena_radius_km + 100.0));
    }
    assert_eq!(world.outcome().unwrap().winner, Some(FactionId(0)));
}

#[test]
fn a_bot_fights_from_views_that_skip_ticks() {
    let (mut world, mut bots) = (start(&duel(), 1), [Computer::new(), Computer::new()]);
    while world.outcome().is_none() {
        let mut orders = Vec::new();
        // Never on a tick at which a captain would think if it saw them all.
        if world.tick() % 2 == 1 {
            for (bot, view) in bots.iter_mut().zip(world.views()) {
                bot.command(view, &world.content().rules, Skill::Veteran, |_| false, &mut orders);
            }
        }
        world.step(&orders);
    }
    assert_eq!(world.outcome().unwrap().reason, EndReason::Destruction);
}
