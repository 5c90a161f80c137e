//! The `sector` command.

use serde_json::Value;
use tempfile::TempDir;
use warpfleet_content::save_atomically;

use crate::check::editor;

const WAR: &str = r#"scenario "Test" [
    war
    star-seed 5
    sector-size 40
    faction "North" [ control 50  fleet-strength 120  ship-designs "designs-compact"  star-names "stars-compact" ]
    faction "South" [ control 25  fleet-strength 120  ship-designs "designs-tharn" ]
]"#;

fn sector(folder: &TempDir, scenario: &[u8], args: &[&str]) -> (Option<i32>, Value) {
    save_atomically(&folder.path().join("war.scen"), scenario).unwrap();
    let output = editor(folder, &[&["sector", "war.scen", "--json"], args].concat());
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn the_report_lists_systems_and_fleets_and_the_map_is_drawn() {
    let folder = TempDir::new().unwrap();
    let (status, report) = sector(&folder, WAR.as_bytes(), &["--png", "map.png"]);
    assert_eq!(status, Some(0));
    let systems = report["systems"].as_array().unwrap();
    let held_by = |faction: Value| systems.iter().filter(|system| system["faction"] == faction).count();
    assert_eq!([held_by("North".into()), held_by("South".into()), held_by(Value::Null)], [20, 10, 10]);
    let [x, z] = ["x", "z"].map(|axis| systems[0][axis].as_f64().unwrap() - systems[1][axis].as_f64().unwrap());
    assert!(x.hypot(z) >= report["min_distance"].as_f64().unwrap());
    assert!(["distance", "azimuth", "period", "radius"].iter().all(|key| systems[0]["planets"][0][key].is_f64()));
    let fleet = &report["fleets"][1];
    assert_eq!((&fleet["faction"], &fleet["bases"][0]["design"]), (&"South".into(), &"bastion".into()));
    assert!(fleet["ships"][0]["name"].is_string() && (100.0..=120.0).contains(&fleet["cost"].as_f64().unwrap()));

    let map = image::open(folder.path().join("map.png")).unwrap().into_rgb8();
    let strong_in = |channel: usize| map.pixels().filter(|it| it[channel] > 200 && it[2 - channel] < 140).count();
    assert!(strong_in(0) > 1000 && strong_in(2) > 1000, "each faction's border is drawn in its colour");
}

#[test]
fn the_star_seed_decides_the_stars_and_the_seed_the_random_fleets() {
    let folder = TempDir::new().unwrap();
    let run = |args: &[&str]| sector(&folder, WAR.as_bytes(), args).1;
    let (plain, other_fleets) = (run(&[]), run(&["--seed", "8"]));
    assert_eq!(run(&["--star-seed", "5"]), plain);
    assert_ne!(run(&["--star-seed", "6"])["systems"], plain["systems"]);
    assert_eq!(other_fleets["systems"], plain["systems"]);
    assert_ne!(other_fleets["fleets"], plain["fleets"]);
}

#[test]
fn a_file_saved_on_windows_in_capitals_gives_the_same_world() {
    let folder = TempDir::new().unwrap();
    let loose = WAR
        .replace("    ", "\t")
        .replace('\n', " \r\n\r\n")
        .replace("control", "CONTROL")
        .replace("designs-", "Designs-");
    let utf16: Vec<u8> = format!("\u{feff}{loose}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(sector(&folder, &utf16, &[]), sector(&folder, WAR.as_bytes(), &[]));
}

#[test]
fn too_much_control_is_an_error_with_its_line() {
    let (status, report) = sector(&TempDir::new().unwrap(), WAR.replace("control 25", "control 75").as_bytes(), &[]);
    assert_eq!((status, &report["diagnostics"][0]["line"]), (Some(1), &6.into()));
}
