//! Captains obey each order of a player who leads them.

use warpfleet_sim::{Command, EndReason, Fate, Helm, Signal, SquadronOrder};

use crate::content::battle;
use crate::drill::{Drill, ship};

#[test]
fn attack_brings_every_gun_onto_one_enemy_and_lapses_with_it() {
    let mut drill = Drill::new(battle(&["ships [cruiser 4]", "ships [raider 4]"]), [0, 4, 5, 6, 7]);
    let order = SquadronOrder::Attack(ship(4));
    drill.give(0, Command::Squadron(order));
    assert_eq!(drill.signals, [(ship(0), Signal::Ordered(order)), (ship(1), Signal::Acknowledged(order))]);
    drill.within(200.0, |it| it.has_heard(Signal::Finished(order)));
    let records = drill.world.records();
    assert!(matches!(records[4].fate, Fate::Destroyed { .. }));
    assert!(records[5..].iter().all(|record| record.fate == Fate::Fighting));
    assert_eq!(drill.squadron().order, SquadronOrder::EngageFreely);
}

#[test]
fn ships_formed_up_keep_station_until_released_to_engage() {
    let mut drill = Drill::new(battle(&["ships [cruiser 5]", "ships [raider 1]"]), [2, 5]);
    drill.give(2, Command::Squadron(SquadronOrder::FormUp));
    assert_eq!(drill.squadron().leader(), Some(ship(2)));
    drill.give(2, Command::Helm(Helm { turn: 1.0, ..Helm::default() }));
    drill.run(15.0);
    drill.give(2, Command::Helm(Helm { thrust: 0.5, ..Helm::default() }));
    drill.run(120.0);
    assert!([0, 1, 3, 4].iter().all(|&slot| (50.0..200.0).contains(&drill.range_km(2, slot))));
    drill.give(2, Command::Squadron(SquadronOrder::EngageFreely));
    drill.within(240.0, |it| it.world.outcome().is_some());
}

#[test]
fn defenders_stay_by_their_ward_until_an_enemy_comes() {
    let mut drill = Drill::new(battle(&["ships [cruiser 3 fort 1]", "ships [raider 1]"]), [0, 3, 4]);
    drill.give(0, Command::Squadron(SquadronOrder::Defend(ship(3))));
    drill.run(120.0);
    assert!(drill.range_km(1, 3) < 300.0 && drill.range_km(2, 3) < 300.0);
    drill.give(4, Command::Helm(Helm { thrust: 0.5, ..Helm::default() }));
    drill.within(120.0, |it| it.world.records()[1..3].iter().all(|record| record.tally.shots > 0));
}

#[test]
fn ships_told_to_dock_are_rearmed_and_come_back() {
    let mut drill = Drill::new(battle(&["ships [cruiser 2 fort 1]", "ships [fort 1]"]), [0, 3]);
    drill.within(120.0, |it| it.own(1).status.torpedoes < 18);
    drill.give(0, Command::SendToDock(ship(1)));
    drill.within(200.0, |it| it.has_heard(Signal::Refitted));
    assert_eq!(drill.own(1).status.torpedoes, 18);
    drill.within(60.0, |it| it.range_km(1, 2) > 400.0);
    drill.give(0, Command::Squadron(SquadronOrder::Dock));
    drill.within(100.0, |it| it.own(1).readiness.docked);
}

#[test]
fn an_order_that_cannot_be_followed_is_refused() {
    let mut drill = Drill::new(battle(&["ships [cruiser 2]", "ships [raider 1]"]), [0]);
    for order in [SquadronOrder::Dock, SquadronOrder::Attack(ship(1)), SquadronOrder::Defend(ship(2))] {
        drill.give(0, Command::Squadron(order));
        assert_eq!(drill.signals.pop(), Some((ship(1), Signal::Unable(order))));
        assert_eq!(drill.squadron().order, SquadronOrder::EngageFreely);
    }
}

#[test]
fn a_retreat_leaves_the_arena() {
    let mut drill = Drill::new(battle(&["ships [cruiser 3]", "ships [raider 1]"]), [3]);
    drill.give(0, Command::Squadron(SquadronOrder::Retreat));
    drill.within(120.0, |it| it.world.outcome().is_some());
    assert_eq!(drill.world.outcome().unwrap().reason, EndReason::Retreat);
    assert!(drill.squadron().members.is_empty());
}
