//! Repair and docking.

use warpfleet_content::Role;
use warpfleet_sim::{Command, Event, NavRef, Order, RepairPriority, ShipId, System};

use crate::content::{battle, design};
use crate::trial::*;

fn prioritise(trial: &mut Trial, ship: ShipId, first: Option<System>, second: Option<System>) {
    trial.step(&[Order { ship, command: Command::Repair(RepairPriority([first, second, None, None, None])) }]);
}

#[test]
fn each_kit_restores_one_su_in_twenty_seconds_by_priority_and_never_structure() {
    let mut trial = Trial::new(duel());
    prioritise(&mut trial, A, None, None);
    trial.batter(B, A, |it| it.ship(A).status.power_su <= 7);
    let before = trial.ship(A).status;
    assert_eq!(before.repair_kits, 2);
    prioritise(&mut trial, A, Some(System::Structure), Some(System::Power));
    assert_near(trial.until(|it| it.ship(A).status.power_su > before.power_su), 20.0, 0.01);
    trial.run(100.0);
    let after = trial.ship(A).status;
    assert_eq!((after.power_su, after.structure_su, after.repair_kits), (before.power_su + 2, before.structure_su, 0));
}

#[test]
fn a_base_restores_systems_and_torpedoes_then_kits_and_an_outpost_takes_twice_as_long() {
    for (role, service_s) in [(Role::Starbase, 2.0), (Role::Outpost, 4.0)] {
        let mut content = battle(&["ships [dummy 1 fort 1]", "ships [dummy 1]"]);
        design(&mut content, "fort").role = role;
        let (base, enemy) = (B, ShipId::first(2));
        let mut trial = Trial::new(content);
        trial.fire(A, enemy, TUBE);
        trial.batter(enemy, A, |it| it.ship(A).status.repair_kits < 2);
        assert!(!trial.ship(A).readiness.docked, "too far from the base");
        trial.helm(A, |helm| (helm.nav, helm.shield_percent) = (Some(NavRef::Base(base)), 100));
        trial.run(90.0);
        assert!(!trial.ship(A).readiness.docked, "shields are up");

        let ship = trial.ship(A).clone();
        let lost = |system| ship.class.units(&ship.class.intact, system) - ship.class.units(&ship.status, system);
        let services = System::ALL.map(lost).iter().sum::<u8>().max(1) + 2 - ship.status.repair_kits;
        trial.helm(A, |helm| helm.shield_percent = 0);
        assert_near(trial.until(|it| it.ship(A).status.repair_kits == 2), f64::from(services) * service_s, 0.01);
        let status = trial.ship(A).status;
        assert_eq!((status.structure_su, status.power_su, status.torpedoes), (20, 10, 2));
        assert_eq!(trial.count(|event| *event == Event::Docked { ship: A }), 1);
    }
}
