//! The search path, saving, bundles and watching.

use std::fs;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use warpfleet_content::{
    Bundle, Bytes, ContentPath, Loader, Manifest, ManifestEntry, Origin, SearchPath, Source, Watcher,
};

use crate::{DESIGNS, Folder, SCENARIO, WEDGE, path};

#[test]
fn the_content_folder_shadows_the_home_which_shadows_the_shipped_files() {
    let folder = Folder::new();
    let origin = || folder.search.read(&path("scenarios/duel.scen")).unwrap().origin;
    assert_eq!(origin(), Origin::Shipped);
    let home = folder.write("home/scenarios/duel.scen", "a");
    assert_eq!(origin(), Origin::Disk(home));
    let content = folder.write("content/Scenarios/DUEL.scen", "b");
    assert!(matches!(origin(), Origin::Disk(real) if fs::read(&real).unwrap() == b"b"));
    assert_eq!(folder.search.list().iter().filter(|file| **file == path("scenarios/duel.scen")).count(), 1);
    assert_eq!(folder.search.content_path(&content), Some(path("scenarios/duel.scen")));

    folder.search.save(&path("scenarios/duel.scen"), b"c").unwrap();
    assert_eq!(fs::read(content).unwrap(), b"c");
}

#[test]
fn no_path_leads_out_of_the_content() {
    for text in ["../x", "a/../../x", "/etc/x", "C:\\x", "a\\..\\x", "", "a/.. /x", "a\0"] {
        assert!(ContentPath::new(text).is_err(), "{text}");
    }
}

#[test]
fn a_failed_look_up_says_where_it_looked() {
    let folder = Folder::new();
    assert!(folder.search.validate().unwrap_err().message.contains("does not exist"));
    let message = folder.search.read(&path("scenarios/none")).unwrap_err().message;
    assert!(
        folder.search.folders().all(|place| message.contains(place.to_str().unwrap())) && message.contains("shipped")
    );
}

#[test]
fn a_scenario_is_found_by_name_or_on_disk_with_its_neighbours() {
    let folder = Folder::new();
    let search = SearchPath::with_home(None, folder.root.path().join("home"));
    for name in ["duel", "Duel.scen", "scenarios/duel.scen"] {
        assert_eq!(search.with_scenario(name).unwrap(), (search.clone(), path("scenarios/duel.scen")));
    }
    for (scenarios, root) in [("loose", "loose"), ("pack/scenarios", "pack")] {
        let designs = folder.write(&format!("{scenarios}/mine"), DESIGNS);
        folder.write(&format!("{root}/models/skiff/skiff.obj"), WEDGE);
        let (search, scenario) = search.with_scenario(folder.write(&format!("{scenarios}/x.scen"), SCENARIO)).unwrap();
        assert_eq!(Loader::default().load(&search, &scenario).unwrap().warnings, []);
        assert_eq!(search.content_path(designs), Some(path("scenarios/mine")));
    }
}

#[test]
fn a_client_builds_the_same_content_from_the_bundle() {
    let folder = Folder::with_skiff();
    folder.write("content/models/skiff/skiff.ron", "(version: 1, source: \"private.obj\", tension: 0.9)");
    let server = folder.load(&mut Loader::default()).unwrap();
    let bundle = Bundle::assemble(server.bundle.manifest().clone(), |hash| server.bundle.blob(hash)).unwrap();
    let client = Loader::default().load(&bundle, &bundle.manifest().scenario).unwrap().content;
    let host = &server.content;
    assert_eq!(
        (&client.scenario, &client.designs, &client.rules, &client.sounds),
        (&host.scenario, &host.designs, &host.rules, &host.sounds)
    );
    for (name, model) in &host.models {
        let copy = &client.models[name];
        assert_eq!(
            (copy.nodes, &copy.mounts, copy.mesh_hash, &copy.draw_list),
            (model.nodes, &model.mounts, model.mesh_hash, &model.draw_list)
        );
    }
    assert!(!bundle.read(&path("models/skiff/skiff.ron")).unwrap().text().unwrap().0.contains("private"));
}

#[test]
fn a_bundle_that_is_not_as_announced_is_refused() {
    let bundle = Folder::with_skiff().load(&mut Loader::default()).unwrap().bundle;
    let manifest = bundle.manifest();
    assert!(Bundle::assemble(manifest.clone(), |_| Some(Bytes::from("other"))).is_err());
    assert!(Bundle::assemble(manifest.clone(), |_| None).is_err());
    let faults: [fn(&mut Manifest); 4] = [
        |manifest| manifest.files[0].size = u64::MAX,
        |manifest| manifest.files.insert(0, manifest.files[0].clone()),
        |manifest| manifest.scenario = path("scenarios/other.scen"),
        |manifest| {
            manifest.files.insert(0, ManifestEntry { path: path("models/a/a.obj"), ..manifest.files[0].clone() })
        },
    ];
    for fault in faults {
        let mut manifest = manifest.clone();
        fault(&mut manifest);
        assert!(manifest.validate().is_err());
    }
}

/// Acts, then waits for a hint that comes after the action has taken effect.
fn assert_noticed(hints: &Receiver<Vec<u8>>, expected: &str, act: impl FnOnce(&str)) {
    act(expected);
    while hints.recv_timeout(Duration::from_secs(60)).unwrap() != expected.as_bytes() {}
}

#[test]
fn every_way_of_saving_is_noticed_even_in_folders_made_later() {
    let folder = Folder::new();
    let (search, (sender, hints)) = (folder.search.clone(), sync_channel(1024));
    let file = || path("models/a/a.ron");
    let read = move || _ = sender.try_send(search.read(&file()).map(|file| file.bytes.to_vec()).unwrap_or_default());
    let _watcher = Watcher::new(&folder.search, read).unwrap();
    let overwrite = |text: &str| drop(folder.write("content/models/a/a.ron", text));
    assert_noticed(&hints, "made", overwrite);
    assert_noticed(&hints, "overwritten", overwrite);
    assert_noticed(&hints, "renamed over", |text| drop(folder.search.save(&file(), text.as_bytes()).unwrap()));
    assert_noticed(&hints, "", |_| fs::remove_dir_all(folder.search.folder_in_use()).unwrap());
    assert_noticed(&hints, "made again", overwrite);
    assert_noticed(&hints, "overwritten again", overwrite);
}

#[test]
fn an_artists_folder_can_be_watched_too() {
    let folder = Folder::new();
    let (original, (sender, hints)) = (folder.write("art/hull.obj", ""), sync_channel(1024));
    let watcher =
        Watcher::new(&folder.search, move || _ = sender.try_send(fs::read(&original).unwrap_or_default())).unwrap();
    watcher.also_watch([folder.root.path().join("art")]).unwrap();
    for text in ["exported", "exported again"] {
        assert_noticed(&hints, text, |text| drop(folder.write("art/hull.obj", text)));
    }
}
