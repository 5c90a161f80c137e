//! What every model must be, newly generated or as shipped.

use crate::{generate, shipped, shipped_names};
use glam::Vec3;
use std::path::Path;
use warpfleet_content::{Hull, ModelSettings};
use warpfleet_objconv::{Disk, convert};

fn check_model(content: &Path, name: &str) {
    let obj = content.join(format!("models/{name}/{name}.obj"));
    let settings = ModelSettings::parse(name, &std::fs::read(obj.with_extension("ron")).unwrap()).unwrap();
    let conversion = convert(&Disk, &obj, settings.axes).unwrap();
    assert!(conversion.warnings.is_empty(), "{name}: {:?}", conversion.warnings);
    let triangles = conversion.draw_list.triangle_count();
    assert!((2_000..=10_000).contains(&triangles), "{name} has {triangles} triangles");

    let hull = Hull::new(conversion.draw_list, Vec::new());
    assert!(hull.silhouette.is_symmetrical(), "{name} is lopsided");
    assert!(settings.saved_nodes(&hull).is_some(), "{name}'s nodes were placed for another hull");
    assert_eq!(warpfleet_asp::cutting_links(&hull.silhouette, &settings.nodes_for(&hull)), [0; 0], "{name}");

    let list = &hull.draw_list;
    let glowing: Vec<Vec3> = (list.draws.iter().filter(|draw| draw.material.emissive != [0.0; 3]))
        .flat_map(|draw| &list.indices[draw.indices.start as usize..draw.indices.end as usize])
        .map(|&index| list.positions[index as usize])
        .collect();
    let mounts = settings.mounts_for(&hull);
    assert!(!mounts.weapons.is_empty(), "{name} is unarmed");
    assert_eq!(mounts.engines.is_empty(), ["bastion", "picket"].contains(&name), "{name}: only bases lack engines");
    for mount in mounts.weapons.into_iter().chain(mounts.engines.iter().map(|engine| engine.position)) {
        assert!(glowing.iter().any(|point| point.distance(mount) < 0.015), "{name}: no muzzle or nozzle at {mount}");
    }
}

#[test]
fn generated_models_convert_cleanly_within_budget_with_mounts_on_their_guns_and_engines() {
    for name in shipped_names("models", "") {
        check_model(generate(&[&name]).path(), &name);
    }
}

#[test]
fn shipped_models_meet_the_same_standard() {
    for name in shipped_names("models", "") {
        check_model(&shipped(), &name);
    }
}
