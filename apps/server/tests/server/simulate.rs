//! The `simulate` command.

use serde_json::{Value, json};

use crate::workshop::{SCENARIO_FILE, Saving, Workshop, scenario};

fn simulate(workshop: &Workshop, args: &[&str]) -> (Option<i32>, Value) {
    let output = workshop.server().args(["simulate", "--json"]).args(args).output().unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn a_battle_is_played_to_its_end_and_repeats_with_its_seed() {
    let workshop = Workshop::new(["hunter 2", "prey 2"]);
    let [first, again, other] = ["4", "4", "5"].map(|seed| simulate(&workshop, &["test.scen", "--seed", seed]).1);
    assert_eq!((&first["ended"], &first["winner"]), (&json!("victory"), &json!("North")));
    assert!(first["wall_seconds"].as_f64().unwrap() > 0.0);
    assert_eq!(first["state_hash"], again["state_hash"]);
    assert_ne!(first["state_hash"], other["state_hash"]);
}

#[test]
fn it_stops_when_told_or_when_time_is_up() {
    let workshop = Workshop::new(["prey 2", "prey 1"]);
    let (status, report) = simulate(&workshop, &["test.scen", "--until", "10"]);
    assert_eq!((status, &report["ended"], &report["winner"]), (Some(0), &json!("stopped"), &Value::Null));
    assert_eq!((&report["seconds"], &report["ship_ticks"]), (&json!(10.0), &json!(600)));
    workshop.save(SCENARIO_FILE, &scenario("time-limit 0:00:30", ["prey 2", "prey 1"]), Saving::Overwrite);
    let (_, report) = simulate(&workshop, &["test.scen"]);
    assert_eq!((&report["ended"], &report["seconds"]), (&json!("time-limit"), &json!(30.0)));
}

#[test]
fn bad_input_and_bad_usage_are_told_apart() {
    let workshop = Workshop::new(["prey 1", "prey 1"]);
    let (status, report) = simulate(&workshop, &["missing.scen"]);
    assert_eq!((status, &report["diagnostics"][0]["severity"]), (Some(1), &json!("error")));
    assert_eq!(simulate(&workshop, &["test.scen", "--until", "NaN"]).0, Some(2));
}
