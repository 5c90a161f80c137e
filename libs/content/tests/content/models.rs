//! Models, their settings, and what a reload touches.

use std::sync::Arc;

use glam::{Vec2, vec2};
use warpfleet_content::{Axes, Axis, Loaded, Loader, Model, ModelPath, ModelSettings, Shipped, Source};

use crate::{DESIGNS, Folder, SCENARIO, WEDGE, path};

fn skiff(loaded: &Loaded) -> Arc<Model> {
    loaded.content.model(loaded.content.design("skiff").unwrap())
}

fn model_path(name: &str) -> ModelPath {
    ModelPath::new(name).unwrap()
}

#[test]
fn a_reload_redoes_only_what_changed() {
    let (folder, mut loader) = (Folder::with_skiff(), Loader::default());
    let first = folder.load(&mut loader).unwrap();
    let changed = |new: &Loaded, old: &Loaded| new.bundle.manifest().changed_since(old.bundle.manifest());

    folder.write("content/scenarios/mine", DESIGNS.replace("shields 2.0", "shields 3.0"));
    let second = folder.load(&mut loader).unwrap();
    assert_eq!(second.content.design("skiff").unwrap().shields, 3.0);
    assert!(Arc::ptr_eq(&skiff(&first), &skiff(&second)));
    assert_eq!(changed(&second, &first), [path("scenarios/mine")]);

    folder.write("content/models/skiff/skiff.ron", "(version: 1, pins: {10: (0.7, 0.1)})");
    let third = folder.load(&mut loader).unwrap();
    assert_eq!(skiff(&third).nodes[10], vec2(0.7, 0.1));
    assert!(Arc::ptr_eq(&skiff(&first).draw_list, &skiff(&third).draw_list));
    assert_eq!(changed(&third, &second), [path("models/skiff/skiff.ron")]);

    folder.write("content/models/skiff/skiff.obj", format!("mtllib late.mtl\nusemtl paint\n{WEDGE}"));
    assert!(!folder.load(&mut loader).unwrap().warnings.is_empty());
    folder.write("content/models/skiff/late.mtl", "newmtl paint\nKd 1 0 0\n");
    let painted = skiff(&folder.load(&mut loader).unwrap());
    assert_eq!(painted.draw_list.draws[0].material.color, [1.0, 0.0, 0.0]);
    assert_ne!(painted.mesh_hash, skiff(&third).mesh_hash);
    assert!(!folder.search.contains(&path("models/skiff/skiff.mgx")));
}

#[test]
fn a_missing_model_is_a_warning_and_a_placeholder() {
    let folder = Folder::with_skiff();
    folder.search.remove(&path("models/skiff/skiff.obj")).unwrap();
    let loaded = folder.load(&mut Loader::default()).unwrap();
    assert!(loaded.warnings.len() == 1 && loaded.warnings[0].message.contains("placeholder"));
    let model = skiff(&loaded);
    model.draw_list.validate().unwrap();
    assert!(model.nodes.iter().all(|&node| model.silhouette.distance(node) > 0.0));
}

#[test]
fn a_broken_file_blocks_only_the_scenarios_that_use_it() {
    let (folder, mut loader) = (Folder::with_skiff(), Loader::default());
    folder.write("content/scenarios/designs-other", "ship [");
    folder.write("content/models/fang/fang.obj", "f 1 2 3");
    assert!(folder.load(&mut loader).is_ok());
    let ron = folder.write("content/models/skiff/skiff.ron", "(\n  version: 1,\n  tensoin: 0.5,\n)");
    let error = folder.load(&mut loader).unwrap_err().into_iter().find(|found| found.is_error()).unwrap();
    assert_eq!((error.file.as_str(), error.line), (ron.to_str().unwrap(), Some(3)));
    assert!(error.message.contains("did you mean `tension`?"));
    folder.write("content/models/skiff/skiff.ron", "(version: 1)");
    assert!(folder.load(&mut loader).is_ok());
    folder.write("content/scenarios/test.scen", SCENARIO.replace("maul 1", "fang 1"));
    assert!(folder.load(&mut loader).is_err());
}

#[test]
fn an_mgx_is_used_alone_but_not_when_stale_or_damaged() {
    let folder = Folder::with_skiff();
    let other = Loader::default().hull(&Shipped, &model_path("fang"), Axes::default()).unwrap();
    let hash = || skiff(&folder.load(&mut Loader::default()).unwrap()).mesh_hash;
    let converted = hash();
    for bytes in [&b"damaged"[..], &other.mgx] {
        folder.write("content/models/skiff/skiff.mgx", bytes);
        assert_eq!(hash(), converted);
    }
    folder.search.remove(&path("models/skiff/skiff.obj")).unwrap();
    assert_eq!(hash(), other.mesh_hash);
}

#[test]
fn an_obj_takes_nothing_from_the_model_that_it_shadows() {
    let folder = Folder::with_skiff();
    folder.write("home/models/skiff/skiff.ron", "(version: 1, pins: {10: (2.0, 0.0)})");
    folder.write("home/models/skiff/skiff.mtl", "newmtl paint\nKd 1 0 0\n");
    folder.write("content/models/skiff/skiff.obj", format!("mtllib skiff.mtl\nusemtl paint\n{WEDGE}"));
    let model = skiff(&folder.load(&mut Loader::default()).unwrap());
    assert!(model.nodes[10].x < 1.0);
    assert_ne!(model.draw_list.draws[0].material.color, [1.0, 0.0, 0.0]);
}

#[test]
fn nodes_edited_by_hand_hold_until_the_hull_or_the_settings_change() {
    let (folder, mut loader) = (Folder::with_skiff(), Loader::default());
    let hull = loader.hull(&folder.search, &model_path("skiff"), Axes::default()).unwrap();
    let mut settings = ModelSettings::default();
    settings.keep_nodes(&hull, &settings.nodes_for(&hull));
    settings.nodes.as_mut().unwrap()[5] = Vec2::ONE;
    let settings = ModelSettings::parse("test", settings.to_text().as_bytes()).unwrap();
    assert_eq!(settings.nodes_for(&hull)[5], Vec2::ONE);
    assert_ne!(ModelSettings { tension: 0.9, ..settings.clone() }.nodes_for(&hull)[5], Vec2::ONE);
    let turned =
        loader.hull(&folder.search, &model_path("skiff"), Axes { forward: Axis::PosZ, up: Axis::PosY }).unwrap();
    assert_ne!(settings.nodes_for(&turned)[5], Vec2::ONE);
}

#[test]
fn version_1_settings_load_and_newer_or_wrong_ones_are_refused_by_line() {
    let frozen = include_str!("frozen/settings-v1.ron");
    let settings = ModelSettings::parse("test", frozen.as_bytes()).unwrap();
    assert_eq!((settings.axes.forward, settings.tension, settings.mirror), (Axis::PosX, 0.25, Some(false)));
    assert_eq!((settings.pins[&7], settings.engine_mounts.as_ref().unwrap()[0].radius), (vec2(0.5, -0.25), 0.04));
    assert_eq!(ModelSettings::parse("test", settings.to_text().replace('\n', "\r").as_bytes()).unwrap(), settings);
    let faults = [
        ("version: 1", "version: 2, novelty: true", 3, "newer"),
        ("\"+z\"", "\"-x\"", 4, "right angles"),
        ("0.25,", "NaN,", 9, "runs from 0 to 1"),
        ("7:", "40:", 12, "0 to 39"),
        ("mirror: false", "nodes: [(0, 0)]", 11, "40 points"),
    ];
    for (old, new, line, expected) in faults {
        let errors = ModelSettings::parse("test", frozen.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert!(errors[0].line == Some(line) && errors[0].message.contains(expected), "{errors:?}");
    }
}

#[test]
fn default_mounts_sit_on_the_hull_and_follow_its_symmetry() {
    for name in ["lantern", "kestrel", "maul", "fang", "vesper", "seraph"] {
        let hull = Loader::default().hull(&Shipped, &model_path(name), Axes::default()).unwrap();
        let mounts = hull.default_mounts();
        for mount in &mounts.weapons {
            assert!(
                hull.top_at(vec2(mount.x, mount.z)).is_some_and(|top| (top - mount.y).abs() < 0.02),
                "{name}: {mount}"
            );
        }
        assert!(
            mounts.weapon_for(0.0).z < 0.0 && mounts.weapon_for(180.0).z > 0.0 && mounts.weapon_for(90.0).x > 0.0,
            "{name}"
        );
        assert!(!mounts.engines.is_empty() && mounts.engines.iter().all(|engine| engine.position.z > 0.0), "{name}");
        if hull.silhouette.is_symmetrical() {
            assert_eq!(mounts.weapon_for(90.0).x, -mounts.weapon_for(270.0).x, "{name}");
            assert!(mounts.engines.iter().map(|engine| engine.position.x).sum::<f32>().abs() < 1e-5, "{name}");
        }
        assert_eq!(hull.top_at(vec2(0.6, 0.6)), None);
    }
}
