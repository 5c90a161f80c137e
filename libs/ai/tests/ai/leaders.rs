//! What computer leaders decide, and that nobody idles.

use warpfleet_sim::{Command, EndReason, FactionId, Fate, Helm, Signal, SquadronOrder};

use crate::content::{battle, design};
use crate::drill::{Drill, ship};

#[test]
fn a_fleet_is_formed_into_even_squadrons_behind_their_costliest_ships() {
    let drill = Drill::new(battle(&["ships [raider 2 cruiser 9 fort 1]", "ships [raider 1]"]), []);
    let sizes: Vec<_> = drill.view().squadrons.iter().map(|squadron| squadron.members.len()).collect();
    assert_eq!((sizes, drill.squadron().leader()), (vec![3, 4, 4], Some(ship(2))));
    assert_eq!(drill.view().squadron_of(ship(11)), None);
}

#[test]
fn a_leader_concentrates_fire() {
    let mut drill = Drill::new(battle(&["ships [cruiser 4]", "ships [cruiser 4]"]), 4..8);
    drill.within(200.0, |it| it.world.ship_count() == 7);
    let taken = drill.world.records()[4..].iter().map(|record| record.tally.damage_taken);
    assert!(taken.clone().fold(0.0, f32::max) > 0.7 * taken.sum::<f32>());
}

#[test]
fn the_next_ship_succeeds_a_lost_leader() {
    let mut drill = Drill::new(battle(&["ships [raider 3]", "ships [cruiser 4]"]), 0..4);
    drill.give(3, Command::Squadron(SquadronOrder::Attack(ship(0))));
    drill.within(200.0, |it| it.squadron().members.len() == 2);
    assert_eq!((drill.squadron().leader(), &drill.signals[..]), (Some(ship(1)), &[(ship(1), Signal::TookCommand)][..]));
}

#[test]
fn a_leader_turns_back_to_defend_a_base() {
    let mut content = battle(&["ships [cruiser 2 fort 1]", "ships [raider 1 fort 1]"]);
    design(&mut content, "raider").structure_su = 255;
    let mut drill = Drill::new(content, [2, 3, 4]);
    drill.give(3, Command::Helm(Helm { thrust: 1.0, ..Helm::default() }));
    drill.within(60.0, |it| it.squadron().order == SquadronOrder::Defend(ship(2)));
    drill.within(5.0, |it| (0..2).all(|slot| it.own(slot).helm.target == Some(ship(3))));
}

#[test]
fn a_leader_sends_an_empty_ship_to_dock_but_not_the_last() {
    let mut content = battle(&["ships [dummy 2 fort 1]", "ships [raider 1]"]);
    design(&mut content, "dummy").banks.retain(|bank| bank.weapon.is_torpedo());
    design(&mut content, "raider").shields = 100.0;
    let mut drill = Drill::new(content, [3]);
    drill.within(120.0, |it| it.has_heard(Signal::GoingToDock));
    drill.run(5.0);
    assert_eq!(drill.squadron().members.iter().filter(|member| member.is_refitting).count(), 1);
    drill.within(200.0, |it| it.has_heard(Signal::Refitted));
}

#[test]
fn a_leader_sends_a_crippled_ship_to_dock() {
    let mut content = battle(&["ships [raider 2 fort 1]", "ships [cruiser 1]"]);
    design(&mut content, "cruiser").thrust_su = 0;
    design(&mut content, "cruiser").shields = 100.0;
    design(&mut content, "raider").structure_su = 60;
    let mut drill = Drill::new(content, []);
    drill.within(800.0, |it| it.has_heard(Signal::GoingToDock));
    drill.within(200.0, |it| it.view().own.values().any(|ship| ship.readiness.docked));
}

#[test]
fn a_mauled_squadron_retreats_from_hopeless_odds_but_a_lone_ship_does_not() {
    let retreats = |fleet| {
        let mut content = battle(&[fleet, "ships [raider 5]"]);
        design(&mut content, "raider").cost = Some(1000.0);
        design(&mut content, "raider").shields = 100.0;
        let mut drill = Drill::new(content, []);
        drill.within(900.0, |it| it.world.outcome().is_some());
        drill.world.records().iter().any(|record| matches!(record.fate, Fate::Retreated { .. }))
    };
    assert!(retreats("ships [cruiser 5]"));
    assert!(!retreats("ships [cruiser 1]"));
}

#[test]
fn ships_take_a_lone_base_which_fights_back() {
    let mut drill = Drill::new(battle(&["ships [cruiser 3]", "ships [fort 1]"]), []);
    drill.within(400.0, |it| it.world.outcome().is_some());
    assert_eq!(drill.world.outcome().unwrap().winner, Some(FactionId(0)));
    assert!(drill.world.records().iter().all(|record| record.tally.hits > 0));
}

#[test]
fn every_ship_of_a_three_way_battle_fights_and_the_battle_ends() {
    let fleet = "ships [cruiser 4 raider 3 fort 1]";
    let mut content = battle(&[fleet; 3]);
    content.scenario.time_limit_s = Some(30 * 60);
    let mut drill = Drill::new(content, []);
    drill.within(1800.0, |it| it.world.outcome().is_some());
    assert_ne!(drill.world.outcome().unwrap().reason, EndReason::TimeLimit);
    let ships = drill.world.records().iter().filter(|record| &*record.design != "fort");
    assert!(ships.into_iter().all(|record| record.tally.shots > 0 || record.fate != Fate::Fighting));
}
