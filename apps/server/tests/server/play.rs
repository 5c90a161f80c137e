//! Joining, flying, fighting and leaving.

use std::time::Instant;

use warpfleet_net::{Audience, Cause, Client, ClientEvent, ShipChoice};
use warpfleet_sim::{EndReason, Event, FactionId, Helm, RepairPriority, System};

use crate::harness::{Dedicated, Solo, Waiting, command};
use crate::workshop::{SCENARIO_FILE, Saving, Workshop, scenario};

const NORTH: FactionId = FactionId(0);
const SOUTH: FactionId = FactionId(1);

#[test]
fn the_battle_waits_for_its_player_who_then_flies_a_ship() {
    let Solo { host, events, .. } = &Solo::start(["hunter 1", "prey 1"]);
    let state = host.state();
    assert!(state.is_host && state.pace.held && host.view().is_none());
    assert_eq!(host.roster().iter().map(|entry| entry.design.as_str()).collect::<Vec<_>>(), ["hunter", "prey"]);

    let ship = command(host, "hunter");
    assert_eq!(events.next("took-ship")["design"], "hunter");
    assert_eq!(host.roster()[0].pilot.as_deref(), Some("Host"));
    let start_km = host.view().unwrap().motion(ship).unwrap().position_km;
    let priority = RepairPriority([Some(System::Warp), None, None, None, None]);
    host.set_repair_priority(priority);
    host.set_helm(Helm { thrust: 1.0, turn: -1.0, shield_percent: 60, ..Helm::default() });
    let flying =
        host.until_ship(ship, |ship| ship.motion.speed_km_s > 2.0 && ship.readiness.repair_priority == priority);
    assert_eq!((flying.motion.turn_deg_s, flying.helm.shield_percent), (-10.0, 60));
    host.until(|host| (host.poses(Instant::now()).ships.get(ship)?.position_km.distance(start_km) > 1.0).then_some(()));
}

#[test]
fn a_tap_fires_exactly_once() {
    let Solo { host, .. } = &Solo::start(["hunter 1", "prey 1"]);
    let ship = command(host, "hunter");
    host.set_helm(Helm { target: Some(host.view().unwrap().contacts.ids()[0]), ..Helm::default() });
    host.fire(0b10);
    host.until(|host| host.poses(Instant::now()).torpedoes.pop());
    host.set_speed(8.0);
    host.until_event(|event| matches!(event, ClientEvent::Battle(Event::TorpedoEnded { hit: true, .. })).then_some(()));
    assert_eq!(host.until_ship(ship, |_| true).status.torpedoes, 8, "the tube recycled several times meanwhile");
}

#[test]
fn a_fight_ends_in_a_debrief_and_the_host_restarts_it() {
    let Solo { host, events, .. } = &Solo::start(["hunter 1", "prey 1"]);
    let ship = command(host, "hunter");
    let prey = host.view().unwrap().contacts.ids()[0];
    host.set_speed(16.0);
    host.set_helm(Helm { fire: 1, target: Some(prey), ..Helm::default() });
    let debrief = host.until(|host| host.state().debrief);
    assert_eq!((debrief.outcome.winner, debrief.outcome.reason), (Some(NORTH), EndReason::Destruction));
    assert_eq!(debrief.records.iter().find(|record| record.id == ship).unwrap().tally.kills, 1);
    let is_death =
        |event: &ClientEvent| matches!(event, ClientEvent::Battle(Event::Destroyed { ship, .. }) if *ship == prey);
    assert!(host.drain_events().iter().any(is_death));
    assert_eq!(events.next("battle-ended")["winner"], "North");

    host.restart();
    let state = host.until_state(|state| state.battle.as_ref().unwrap().number == 2 && state.commanded().is_some());
    assert!(state.debrief.is_none() && host.view().unwrap().contacts.contains(prey));
}

#[test]
fn a_player_whose_ship_dies_watches_and_takes_another_of_the_same_fleet() {
    let solo = Solo::start(["hunter 1", "prey 2"]);
    let (host, guest) = (&solo.host, solo.guest());
    command(host, "hunter");
    let first = command(&guest, "prey");
    host.set_speed(16.0);
    host.set_helm(Helm { fire: 1, target: Some(first), ..Helm::default() });
    assert_eq!(guest.until_state(|state| state.commanded().is_none()).seat.unwrap().faction, SOUTH);
    guest.watch(NORTH, None);
    assert!(guest.denial().contains("change sides"));
    guest.take_ship(ShipChoice::Any);
    assert_ne!(guest.until(|guest| guest.state().commanded()), first);
}

#[test]
fn the_computer_flies_a_ship_that_is_handed_over_or_left() {
    let solo = Solo::start(["prey 2", "prey 1"]);
    let (host, guest) = (&solo.host, solo.guest());
    let own = command(host, "prey");
    guest.take_ship(ShipChoice::Ship(own));
    assert_eq!(guest.denial(), "No such ship is free.");
    guest.take_ship(ShipChoice::OfFaction(NORTH));
    let theirs = guest.until(|guest| guest.state().commanded());
    for (player, ship) in [(host, own), (&guest, theirs)] {
        player.set_helm(Helm { shield_percent: 7, ..Helm::default() });
        host.until_ship(ship, |ship| ship.helm.shield_percent == 7);
    }
    host.hand_to_computer();
    drop(guest);
    for ship in [own, theirs] {
        host.until_ship(ship, |ship| ship.helm.shield_percent != 7);
    }
    assert_eq!(solo.events.next("left")["player"], "Guest");
}

#[test]
fn only_the_host_pauses_and_a_pause_stops_time() {
    let solo = Solo::start(["prey 2", "prey 1"]);
    let (host, guest) = (&solo.host, solo.guest());
    for request in [|guest: &Client| guest.set_paused(true), |guest: &Client| guest.set_speed(2.0), Client::restart] {
        request(&guest);
        assert!(guest.denial().starts_with("Only the host"));
    }
    host.watch(NORTH, None);
    host.until_tick(2);
    host.set_paused(true);
    host.until_state(|state| state.pace.paused);
    // Reports go on in a pause, so their bytes measure time.
    let wait_some_frames = || {
        let bytes = host.traffic().payload_bytes;
        host.until(|host| host.view().filter(|_| host.traffic().payload_bytes > bytes + 200)).tick
    };
    let tick = wait_some_frames();
    assert_eq!(wait_some_frames(), tick);
    host.set_paused(false);
    host.until_tick(tick + 2);
}

#[test]
fn an_unseen_ship_never_reaches_a_client() {
    let workshop = Workshop::new(["hunter 1", "prey 1"]);
    workshop.save("rules", "fleet-gap-km 4000", Saving::Overwrite);
    let server = Dedicated::start(&workshop, &[]);
    let (keen, blind) = (server.join("Keen"), server.join("Blind"));
    let hunter = command(&keen, "hunter");
    let prey = command(&blind, "prey");
    keen.say(Audience::All, "I see you");
    assert!(keen.view().unwrap().contacts.contains(prey));
    let speaker = blind.until_event(|event| if let ClientEvent::Comm { ship, .. } = event { Some(ship) } else { None });
    blind.watch(SOUTH, Some(hunter));
    assert_eq!(blind.until_state(|state| state.commanded().is_none()).seat.unwrap().ship, None);
    blind.until_tick(25);
    assert!(speaker.is_none() && blind.identify(hunter).is_none() && blind.view().unwrap().contacts.is_empty());
    assert_eq!(blind.poses(Instant::now()).ships.ids(), [prey]);
    assert_eq!(blind.roster().len(), 1);
}

#[test]
fn team_chat_stays_in_the_team_and_names_are_unique() {
    let workshop = Workshop::new(["hunter 1", "prey 1"]);
    let server = Dedicated::start(&workshop, &[]);
    let [enemy, speaker] = [NORTH, SOUTH].map(|side| {
        let client = server.join("Al");
        client.watch(side, None);
        client.until(Client::view);
        client
    });
    speaker.say(Audience::Team, "secret");
    speaker.say(Audience::All, "hello");
    let first_line = |client: &Client| {
        client.until_event(|event| match event {
            ClientEvent::Comm { speaker, text, .. } => Some(format!("{speaker}: {text}")),
            _ => None,
        })
    };
    assert_eq!((first_line(&speaker).as_str(), first_line(&enemy).as_str()), ("Al 2: secret", "Al 2: hello"));
    (0..20).for_each(|_| speaker.say(Audience::All, "spam"));
    assert_eq!(speaker.denial(), "You are talking too fast.");
}

#[test]
fn a_dedicated_server_starts_the_next_battle_only_while_someone_is_there() {
    let workshop = Workshop::new(["prey 1", "prey 1"]);
    workshop.save(SCENARIO_FILE, &scenario("time-limit 0:00:01", ["prey 1", "prey 1"]), Saving::Overwrite);
    let server = Dedicated::start(&workshop, &["--intermission", "0"]);
    let player = server.join("Al");
    assert!(!player.state().is_host);
    command(&player, "prey");
    assert_eq!(server.events.next("battle-ended")["reason"], "time-limit");
    player.until_state(|state| state.battle.as_ref().unwrap().number >= 2 && state.commanded().is_some());
    drop(player);
    server.events.next("left");

    let next = server.join("Bo");
    assert!(next.state().pace.held);
    next.watch(NORTH, None);
    assert!(next.until(Client::view).tick < 20);
}

#[test]
fn a_battle_of_hundreds_reaches_the_client_whole() {
    let Solo { host, .. } = &Solo::start(["prey 300", "prey 300"]);
    assert_eq!(host.roster().len(), 600);
    host.set_paused(true);
    host.watch(NORTH, None);
    assert_eq!(host.until(Client::view).own.len(), 300);
    host.set_paused(false);
    host.until(|host| host.view().filter(|view| view.own.values().all(|ship| ship.motion.speed_km_s != 0.0)));
}

#[test]
fn a_child_server_ends_with_its_parent_and_says_so() {
    let solo = Solo::start(["hunter 1", "prey 1"]);
    drop(solo.server);
    let ending = solo.host.ending();
    assert_eq!((ending.cause, ending.reason.as_str()), (Cause::ServerDown, "The server has shut down."));
    solo.events.next("stopped");
}
