//! The `shields` command, through the real program.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use warpfleet_render::theme::editor::{FACING_NODES, HULL_FILL};

/// A fuselage with wings, which leaves bays for the tension to act on.
const WINGED: &str =
    "v -1 0 -5\nv 1 0 -5\nv 1 0 5\nv -1 0 5\nv -4 0 1\nv 4 0 1\nv 4 0 3\nv -4 0 3\nf 1 2 3 4\nf 5 6 7 8\n";

fn folder_with_ship() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ship.obj"), WINGED).unwrap();
    folder
}

fn shields(folder: &Path, options: &[&str]) -> (Option<i32>, Value) {
    let output = Command::new(env!("CARGO_BIN_EXE_warpfleet-editor"))
        .current_dir(folder)
        .env("WARPFLEET_HOME", folder.join("home"))
        .args(["shields", "ship.obj", "--json"])
        .args(options)
        .output()
        .unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap_or_default())
}

#[test]
fn only_save_writes_the_settings_and_later_runs_start_from_them() {
    let folder = folder_with_ship();
    let (status, defaults) = shields(folder.path(), &[]);
    assert_eq!((status, defaults["nodes"].as_array().map(Vec::len)), (Some(0), Some(40)));
    assert_eq!(defaults["mirror"], true);
    assert!(!folder.path().join("ship.ron").exists());

    let (_, saved) =
        shields(folder.path(), &["--forward=+z", "--tension=0", "--clearance=0.1", "--mirror=off", "--save"]);
    assert_ne!(saved["nodes"], defaults["nodes"]);
    assert_eq!(shields(folder.path(), &[]), (Some(0), saved));
}

#[test]
fn a_pin_in_the_hull_is_honoured_with_a_warning() {
    let folder = folder_with_ship();
    fs::write(folder.path().join("ship.ron"), "(version: 1, mirror: false, pins: {12: (0.25, 0.25)})").unwrap();
    let (status, report) = shields(folder.path(), &[]);
    assert_eq!((status, &report["nodes"][12]), (Some(0), &json!([0.25, 0.25])));
    assert_eq!(
        report["diagnostics"][0]["message"],
        "the pin on node 12 forces a link through the hull or across another"
    );
}

#[test]
fn bad_options_and_unreadable_settings_are_refused_and_nothing_is_overwritten() {
    let folder = folder_with_ship();
    for option in ["--tension=1.5", "--tension=nan", "--clearance=0", "--mirror=maybe"] {
        assert_eq!(shields(folder.path(), &[option]).0, Some(2), "{option}");
    }
    let ron = folder.path().join("ship.ron");
    fs::write(&ron, "(version: 1, tension: ").unwrap();
    assert_eq!(shields(folder.path(), &["--save"]).0, Some(1));
    assert_eq!(fs::read_to_string(ron).unwrap(), "(version: 1, tension: ");
}

#[test]
fn the_picture_shows_the_hull_inside_its_ring() {
    let folder = folder_with_ship();
    assert_eq!(shields(folder.path(), &["--png", "ring.png"]).0, Some(0));
    let picture = image::open(folder.path().join("ring.png")).unwrap().into_rgb8();
    let colors = [(450, 450), (450, 45)].map(|pixel| picture[pixel].0);
    assert_eq!(colors, [HULL_FILL, FACING_NODES[0]].map(|color| [color.r(), color.g(), color.b()]));
}
