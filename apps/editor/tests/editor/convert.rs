//! The `convert` command, through the real program.

use std::fs;
use std::path::Path;
use std::process::Command;

use glam::Vec3;
use serde_json::{Value, json};
use warpfleet_drawlist::DrawList;

/// Flat, 4 long and 2 wide, with its point toward +x.
const DART: &str = "mtllib paint.mtl\nv 4 0 0 1 0 0\nv 0 0 -1\nv 0 0 1\nvt 0 0\nusemtl glass\nf 1/1 2/1 3/1\n";

fn folder_with_ship() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ship.obj"), DART).unwrap();
    fs::write(folder.path().join("paint.mtl"), "newmtl glass\nKd 0.8 0.1 0\nd 0.4\nmap_Kd plate.png\nmap_Ke gone.png")
        .unwrap();
    image::RgbImage::new(2, 2).save(folder.path().join("plate.png")).unwrap();
    folder
}

fn convert(folder: &Path, options: &[&str]) -> (Option<i32>, Value) {
    let output = Command::new(env!("CARGO_BIN_EXE_warpfleet-editor"))
        .current_dir(folder)
        .env("WARPFLEET_HOME", folder.join("home"))
        .args(["convert", "ship.obj", "--json"])
        .args(options)
        .output()
        .unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap_or_default())
}

#[test]
fn the_report_describes_the_file_that_was_written() {
    let folder = folder_with_ship();
    let (status, report) = convert(folder.path(), &["--out", "new folder"]);
    assert_eq!(status, Some(0));
    let counts = ["triangles", "vertices", "area", "vertex_colors"].map(|field| report[field].clone());
    assert_eq!(counts, [json!(1), json!(3), json!(4.0), json!(true)]);
    assert_eq!(
        report["materials"],
        json!([{"name": "glass", "color": [0.8, 0.1, 0.0], "opacity": 0.4, "texture": "plate.png", "triangles": 1}])
    );
    let place = ["severity", "file", "line"].map(|field| report["diagnostics"][0][field].clone());
    assert_eq!(place, [json!("warning"), json!("paint.mtl"), json!(5)]);

    let output = Path::new(report["output"].as_str().unwrap());
    assert_eq!(output, Path::new("new folder").join("ship.mgx"));
    assert_eq!(DrawList::load(&folder.path().join(output)).unwrap().textures.len(), 1);
    assert!(!folder.path().join("ship.mgx").exists());
}

#[test]
fn axes_come_from_the_options_then_the_settings_then_the_defaults() {
    let folder = folder_with_ship();
    let point = |options: &[&str]| {
        assert_eq!(convert(folder.path(), options).0, Some(0));
        let list = DrawList::load(&folder.path().join("ship.mgx")).unwrap();
        list.positions[list.colors.iter().position(|&color| color == [255, 0, 0, 255]).unwrap()]
    };
    assert_eq!(point(&[]), Vec3::X / 2.0);
    fs::write(folder.path().join("ship.ron"), r#"(version: 1, axes: (forward: "+x", up: "+y"))"#).unwrap();
    assert_eq!(point(&[]), Vec3::NEG_Z / 2.0);
    assert_eq!(point(&["--forward", "-x"]), Vec3::Z / 2.0);
}

#[test]
fn a_failure_names_its_cause_and_replaces_nothing() {
    let folder = folder_with_ship();
    let written = || fs::read(folder.path().join("ship.mgx")).unwrap();
    convert(folder.path(), &[]);
    let good = written();

    assert_eq!(convert(folder.path(), &["--up=sideways"]).0, Some(2));
    let (status, report) = convert(folder.path(), &["--up=+z"]);
    assert!(status == Some(1) && report["diagnostics"][0]["message"].as_str().unwrap().contains("parallel"));

    fs::write(folder.path().join("ship.obj"), format!("{DART}f 1 2 9")).unwrap();
    let (status, report) = convert(folder.path(), &[]);
    assert_eq!((status, &report["diagnostics"][0]["line"]), (Some(1), &json!(8)));
    assert_eq!(report["diagnostics"][0]["message"], "vertex 9 is out of range: the file has 3");
    assert_eq!(written(), good);
}
