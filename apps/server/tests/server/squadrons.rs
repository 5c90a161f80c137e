//! Leading a squadron, marking places, and watching on after defeat.

use warpfleet_net::{ClientEvent, ShipChoice};
use warpfleet_sim::{Event, FactionId, Helm, ShipId, Signal, SquadronOrder};

use crate::harness::{Dedicated, Solo, Waiting, command};
use crate::workshop::{SCENARIO_FILE, Saving, Workshop, scenario};

#[test]
fn a_player_in_any_ship_leads_its_squadron_and_no_other() {
    let solo = Solo::start(["prey 6", "prey 1"]);
    let (host, [first, own, stranger]) = (&solo.host, [0, 2, 4].map(ShipId::first));
    host.order_squadron(SquadronOrder::Retreat);
    assert_eq!(host.denial(), "You aren't in command of a ship.");
    host.take_ship(ShipChoice::Ship(own));
    host.until(|client| client.view()?.squadrons.first()?.leader().filter(|&leader| leader == own));

    host.order_squadron(SquadronOrder::FormUp);
    let acknowledged = Event::Signal { ship: first, signal: Signal::Acknowledged(SquadronOrder::FormUp) };
    host.until_event(|event| (event == ClientEvent::Battle(acknowledged)).then_some(()));
    assert_eq!(host.view().unwrap().squadron_of(own).unwrap().order, SquadronOrder::FormUp);
    host.send_to_dock(stranger);
    assert_eq!(host.denial(), "That ship isn't in your squadron.");
}

#[test]
fn a_mark_is_set_and_cleared() {
    let solo = Solo::start(["prey 1", "prey 1"]);
    command(&solo.host, "prey");
    for mark_km in [Some([100.0, -50.0].into()), None] {
        solo.host.set_mark(3, mark_km);
        solo.host.until(|client| client.view().filter(|view| view.marks_km[3] == mark_km));
    }
}

#[test]
fn a_player_whose_fleet_is_dead_may_watch_another_but_not_join_it() {
    let workshop = Workshop::new(["prey 1", "prey 1"]);
    let third = r#"faction "West" [ ship-designs "test-designs" ships [hunter 1] ]"#;
    workshop.save(SCENARIO_FILE, &scenario(third, ["prey 1", "prey 1"]), Saving::Overwrite);
    let server = Dedicated::start(&workshop, &[]);
    let (loser, hunter) = (server.join("Loser"), server.join("Hunter"));
    let own = command(&hunter, "hunter");
    loser.watch(FactionId(1), None);
    loser.watch(FactionId(0), None);
    assert_eq!(loser.denial(), "You can't change sides during a battle.");
    hunter.until_ship(own, |_| true);
    hunter.set_helm(Helm { fire: 1, target: Some(ShipId::first(1)), ..Helm::default() });
    loser.until(|client| client.view().filter(|view| view.own.is_empty()));
    loser.watch(FactionId(0), None);
    loser.until(|client| client.view().filter(|view| view.faction == FactionId(0)));
    loser.take_ship(ShipChoice::OfFaction(FactionId(0)));
    assert_eq!(loser.denial(), "You can't change sides during a battle.");
}

#[test]
fn the_skill_option_overrides_the_scenario() {
    let workshop = Workshop::new(["prey 2", "prey 1"]);
    // Cadets give no orders.
    for (args, order) in
        [(&[][..], SquadronOrder::Attack(ShipId::first(2))), (&["--skill=cadet"], SquadronOrder::EngageFreely)]
    {
        let server = Dedicated::start(&workshop, args);
        let watcher = server.join("Watcher");
        watcher.watch(FactionId(0), None);
        watcher.until_tick(10);
        assert_eq!(watcher.view().unwrap().squadrons[0].order, order);
    }
}

#[cfg(unix)]
#[test]
fn a_request_to_terminate_stops_the_server_in_good_order() {
    let workshop = Workshop::new(["prey 1", "prey 1"]);
    let server = Dedicated::start(&workshop, &[]);
    let client = server.join("Guest");
    assert!(std::process::Command::new("kill").arg(server.child.id().to_string()).status().unwrap().success());
    server.events.next("stopped");
    assert_eq!(client.ending().cause, warpfleet_net::Cause::ServerDown);
}
