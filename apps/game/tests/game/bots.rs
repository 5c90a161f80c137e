//! The `bots` command against a real server on loopback.

use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use warpfleet_net::Client;
use warpfleet_server::LocalServer;
use warpfleet_sim::FactionId;

/// The game with an empty home folder, so that it plays the shipped content.
fn game(home: &TempDir, command: &str) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_warpfleet-game"));
    game.env("WARPFLEET_HOME", home.path()).arg(command);
    game
}

fn bots(home: &TempDir, server: &str, count: &str, seconds: &str) -> Command {
    let mut bots = game(home, "bots");
    bots.args(["--json", "--connect", server, "--count", count, "--seconds", seconds]);
    bots
}

#[test]
fn bots_fly_the_free_ships_and_report_who_was_refused_or_dropped() {
    let home = TempDir::new().unwrap();
    let mut serve = game(&home, "serve");
    serve.args(["--player-limit", "3"]);
    let server = LocalServer::start(serve, |_| {}).unwrap();
    let options = server.connect_options("Watcher");
    let mut bots = bots(&home, &options.server, "3", "120");
    let watcher = Client::connect(options, || {}).unwrap();
    let patience = Duration::from_secs(60);
    watcher.wait_for(patience, |watcher| watcher.state().battle).unwrap();
    let bots = std::thread::spawn(move || bots.output().unwrap());

    // The pause keeps the computer from moving the ships before the bots have them.
    watcher.set_paused(true);
    for side in [FactionId(0), FactionId(1)] {
        watcher.watch(side, None);
        let has_pilot = |watcher: &Client| watcher.roster().pop().filter(|it| it.faction == side)?.pilot;
        assert!(watcher.wait_for(patience, has_pilot).unwrap().starts_with("Bot"));
    }
    watcher.set_paused(false);
    let under_way =
        |watcher: &Client| watcher.view().filter(|view| view.own.values().all(|it| it.motion.speed_km_s > 4.0));
    watcher.wait_for(patience, under_way).unwrap();
    drop(server);

    let output = bots.join().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success(), "{report}");
    assert_eq!([&report["playing"], &report["refused"], &report["dropped"]], [2, 1, 2], "{report}");
    let [payload, wire] = ["payload_bytes_per_second", "wire_bytes_per_second"].map(|it| report[it].as_f64().unwrap());
    assert!(0.0 < payload && payload < wire, "{report}");
}

#[test]
fn bots_that_reach_no_server_fail_with_the_reason() {
    let output = bots(&TempDir::new().unwrap(), "127.0.0.1", "1", "60").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(report["diagnostics"][0]["message"].as_str().unwrap().starts_with("Can't connect"), "{report}");
}
