//! The `duel` command.

use serde_json::{Value, json};
use tempfile::TempDir;
use warpfleet_content::save_atomically;

use crate::check::editor;

const DESIGNS: &str = include_str!("../../../../libs/sim/tests/content/designs");

fn duel(designs: &str, args: &[&str]) -> (Option<i32>, Value) {
    let folder = TempDir::new().unwrap();
    save_atomically(&folder.path().join("mine/scenarios/designs-mine"), designs.as_bytes()).unwrap();
    let output = editor(&folder, &[&["duel", "--content", "mine", "--json"], args].concat());
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn the_stronger_design_wins_and_a_seed_repeats() {
    let args = ["raider", "Cruiser", "--runs", "10", "--seed", "3"];
    let (status, report) = duel(DESIGNS, &args);
    assert_eq!((status, &report["wins"], &report["draws"]), (Some(0), &json!([0, 10]), &json!(0)));
    assert!((30.0..900.0).contains(&report["median_seconds"].as_f64().unwrap()));
    assert_eq!(duel(DESIGNS, &args).1, report);
}

#[test]
fn a_duel_that_time_ends_is_a_draw() {
    let (_, report) = duel(DESIGNS, &["fort", "fort", "--runs", "2"]);
    assert_eq!((&report["draws"], &report["unfinished"]), (&json!(2), &json!(2)));
}

#[test]
fn unknown_and_faulty_designs_are_refused() {
    let (status, report) = duel(DESIGNS, &["cruiser", "raidr"]);
    assert_eq!(status, Some(1));
    assert!(report["diagnostics"][0]["message"].as_str().unwrap().contains("raider"));
    assert_eq!(duel(&DESIGNS.replace("shields 1.1", "shields many"), &["cruiser", "raider"]).0, Some(1));
    assert_eq!(duel(DESIGNS, &["cruiser", "raider", "--runs", "0"]).0, Some(2));
}
