//! What the command line does before any window opens.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use warpfleet_server::LocalServer;

fn game(home: &TempDir, args: &[&str]) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_warpfleet-game"));
    game.env("WARPFLEET_HOME", home.path()).current_dir(home.path()).args(args);
    game
}

/// The exit status, and the first diagnostic of the JSON report.
fn refusal(args: &[&str]) -> (Option<i32>, String) {
    let output = game(&TempDir::new().unwrap(), args).arg("--json").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    (output.status.code(), report["diagnostics"][0].to_string())
}

#[test]
fn help_lists_what_players_use_and_hides_the_plumbing() {
    let output = game(&TempDir::new().unwrap(), &["--help"]).output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    for shown in ["--scenario", "--connect", "--ship", "--content", "--screenshot", "--version", "bots"] {
        assert!(help.contains(shown), "{shown} is missing from:\n{help}");
    }
    assert!(!help.contains("serve ") && !help.contains("--end-with-parent"), "{help}");
}

#[test]
fn a_scenario_and_a_server_together_are_bad_usage() {
    let (status, diagnostic) = refusal(&["--scenario", "duel", "--connect", "127.0.0.1:1"]);
    assert_eq!(status, Some(2));
    assert!(diagnostic.contains("--connect"), "{diagnostic}");
}

#[test]
fn a_missing_content_folder_is_named() {
    let (status, diagnostic) = refusal(&["--content", "no-such-folder"]);
    assert_eq!(status, Some(1));
    assert!(diagnostic.contains("no-such-folder"), "{diagnostic}");
}

#[test]
fn the_games_own_server_tells_it_what_is_wrong_with_a_scenario() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("bad.scen"), "scenario \"Bad\" [\n    batle\n]\n").unwrap();
    let Err(diagnostics) = LocalServer::start(game(&home, &["serve", "--scenario=bad.scen"]), |_| {}) else {
        panic!("the server started");
    };
    let names_the_word = |it: &warpfleet_content::Diagnostic| it.line == Some(2) && it.message.contains("batle");
    assert!(diagnostics.iter().any(names_the_word), "{diagnostics:?}");
}
