//! The controls of a battle, worked in the real window while a second client watches what the server makes of them.

use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use warpfleet_net::{Audience, Client, ClientEvent};
use warpfleet_server::LocalServer;
use warpfleet_sim::{Event, FactionId, FactionView, NavRef, OwnShip, SquadronOrder, System};

use crate::desktop::{Desktop, write_scenario};

const PATIENCE: Duration = Duration::from_secs(60);

fn see(watcher: &Client, what: &str, holds: impl Fn(&OwnShip, &FactionView) -> bool) {
    let probe = |watcher: &Client| {
        let (flown, view) = (watcher.roster().into_iter().find(|entry| entry.pilot.is_some())?, watcher.view()?);
        holds(view.own.get(flown.ship)?, &view).then_some(())
    };
    assert!(watcher.wait_for(PATIENCE, probe).is_some(), "never saw: {what}");
}

fn hear(watcher: &Client) -> (Audience, String) {
    let line = |event| match event {
        ClientEvent::Comm { audience, text, .. } => Some((audience, text)),
        _ => None,
    };
    watcher.wait_for(PATIENCE, |watcher| watcher.drain_events().into_iter().find_map(line)).unwrap()
}

#[test]
fn keys_and_mouse_give_orders_repair_chat_dock_navigate_warp_and_change_ship() {
    let home = TempDir::new().unwrap();
    let scenario = write_scenario(home.path(), "start-range 3000", "lantern 2 bastion 1", "maul 1");
    // An enemy that cannot move leaves time for everything.
    let designs = include_str!("../../../../content/scenarios/designs-tharn").lines();
    let slow = |line| match str::split_whitespace(line).next() {
        Some("thrust") => "thrust 0 1",
        Some("warp") => "warp 0",
        _ => line,
    };
    let slowed: Vec<_> = designs.map(slow).collect();
    std::fs::write(home.path().join("scenarios/designs-tharn"), slowed.join("\n")).unwrap();
    let mut serve = Command::new(env!("CARGO_BIN_EXE_warpfleet-game"));
    serve.env("WARPFLEET_HOME", home.path()).args(["serve", "--scenario", scenario]);
    let server = LocalServer::start(serve, |_| {}).unwrap();
    let options = server.connect_options("Watcher");
    let mut game = Desktop::play(home.path(), &["--connect", &options.server, "--ship", "lantern"], 300);
    let watcher = &Client::connect(options, || {}).unwrap();
    watcher.wait_for(PATIENCE, |watcher| watcher.state().battle).unwrap();
    watcher.watch(FactionId(0), None);

    game.xdotool("key o 3");
    see(watcher, "the order", |ship, view| view.squadron_of(ship.id).unwrap().order == SquadronOrder::FormUp);
    game.xdotool("key r 4");
    see(watcher, "sensors first", |ship, _| ship.readiness.repair_priority.0[0] == Some(System::Sensors));
    // A click that comes before the panel has been drawn misses it. Any that lands puts another system first.
    let reordered = |watcher: &Client| {
        let is_first = |ship: &OwnShip| ship.readiness.repair_priority.0[0] == Some(System::Sensors);
        (!watcher.view()?.own.values().any(is_first)).then_some(())
    };
    assert!((0..30).any(|_| {
        game.xdotool("mousemove 1100 355 click 1");
        watcher.wait_for(Duration::from_secs(2), reordered).is_some()
    }));

    game.xdotool("key Escape F1");
    assert_eq!(hear(watcher), (Audience::All, "Good hunting.".to_owned()));
    game.xdotool("key Return");
    game.xdotool("type jog");
    game.xdotool("key Return");
    assert_eq!(hear(watcher), (Audience::Team, "jog".to_owned()));
    see(watcher, "typing works no control", |ship, _| ship.helm.warp == 0.0 && ship.helm.nav.is_none());

    watcher.set_speed(8.0);
    game.xdotool("key g");
    see(watcher, "docking", |ship, _| ship.readiness.docked);
    game.xdotool("key g");
    see(watcher, "shields up again", |ship, _| !ship.readiness.docked && ship.helm.shield_percent == 100);

    watcher.set_speed(1.0);
    game.xdotool("mousemove 1180 112 click 3");
    see(watcher, "a course to the mark", |ship, _| matches!(ship.helm.nav, Some(NavRef::Mark(_))));
    game.xdotool("key bracketleft j");
    see(watcher, "warp 1", |ship, _| ship.helm.warp == 1.0);
    watcher.set_speed(8.0);
    let is_entry = |event| matches!(event, ClientEvent::Battle(Event::WarpEntered { .. }));
    watcher.wait_for(PATIENCE, |watcher| watcher.drain_events().into_iter().any(is_entry).then_some(())).unwrap();
    see(watcher, "arrival", |ship, view| {
        let arrived = view.marks_km.iter().flatten().any(|&mark_km| ship.motion.range_km(mark_km) < 50.0);
        arrived && ship.helm.nav.is_none() && ship.helm.warp == 0.0
    });

    let first = watcher.roster().into_iter().find(|entry| entry.pilot.is_some()).unwrap();
    game.xdotool("key v");
    assert_ne!(game.event("playing")["ship"], *first.name);
}
