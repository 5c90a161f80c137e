//! Importing, making, renaming and deleting.

use std::fs;

use warpfleet_content::author::{
    Import, broken_by_delete, delete, find_design, make_design, references, reimport, rename, trial_scenario,
};
use warpfleet_content::{Loader, ModelSettings, Source, check};
use warpfleet_lang::Encoding;

use crate::{DESIGNS, Folder, SCENARIO, WEDGE, path};

#[test]
fn an_obj_goes_from_anywhere_to_a_battle() {
    let folder = Folder::new();
    let search = &folder.search;
    let text = format!("mtllib ../paints/red.mtl\nusemtl paint\n{WEDGE}");
    folder.write("art/paints/red.mtl", "newmtl paint\nKd 1 0 0\n");
    let model =
        Import::prepare(search, &folder.write("art/ships/My Ship (2).OBJ", &text)).unwrap().write(search).unwrap();
    assert_eq!(model.to_string(), "my-ship-2/my-ship-2.mgx");
    assert_eq!(search.read(&model.obj()).unwrap().bytes, text);
    fs::remove_dir_all(folder.root.path().join("art")).unwrap();

    let made = make_design(search, &model).unwrap();
    let trial = trial_scenario(search, &made).unwrap();
    let loaded = Loader::default().load(search, &trial).unwrap();
    assert_eq!(loaded.warnings, []);
    assert_eq!(loaded.content.scenario.factions[0].ships[0].design, "my-ship-2");
    let shown = loaded.content.model(&made.design);
    assert_eq!(shown.draw_list.draws[0].material.color, [1.0, 0.0, 0.0]);
    assert_eq!(shown.mesh_hash, search.read(&model.mgx()).unwrap().hash);
    assert_eq!(trial_scenario(search, &made).unwrap(), trial);
    assert_eq!(make_design(search, &model).unwrap().design.id, "my-ship-2-2");
}

#[test]
fn importing_overwrites_nothing_but_its_own_model_and_keeps_its_settings() {
    let folder = Folder::new();
    let search = &folder.search;
    let import = |text: &str| Import::prepare(search, &folder.write("art/Lantern.obj", text))?.write(search);
    let model = import(WEDGE).unwrap();
    assert_eq!(model.name(), "lantern-2");
    let settings = ModelSettings { tension: 0.1, ..ModelSettings::load(search, &model).unwrap() };
    search.save(&model.ron(), settings.to_text().as_bytes()).unwrap();

    let longer = WEDGE.replace("-4", "-9");
    assert_eq!(import(&longer).unwrap(), model);
    assert_eq!(import("v 0 0 0\nf 1 2 3\n").unwrap_err().line, Some(2));
    assert_eq!(search.read(&model.obj()).unwrap().bytes, longer);
    assert_eq!(ModelSettings::load(search, &model).unwrap(), settings);
}

#[test]
fn any_design_gets_a_trial_that_loads_and_spares_other_files() {
    let folder = Folder::with_skiff();
    let search = &folder.search;
    folder.write("content/scenarios/skiff-trial.scen", "; mine");
    folder.write("content/scenarios/designs-clash", DESIGNS.replace("ship skiff", "ship fang"));
    assert_eq!(find_design(search, "FANG").unwrap().file, path("scenarios/designs-clash"));
    for id in ["skiff", "fang", "maul", "bastion"] {
        let trial = trial_scenario(search, &find_design(search, id).unwrap()).unwrap();
        assert_eq!(Loader::default().load(search, &trial).unwrap().content.scenario.factions[0].ships[0].design, id);
    }
    assert_eq!(search.read(&path("scenarios/skiff-trial.scen")).unwrap().bytes, "; mine");
}

#[test]
fn renaming_changes_the_references_and_no_other_byte() {
    let folder = Folder::with_skiff();
    let search = &folder.search;
    let saved = |text: &str| Encoding::Utf16Le.encode(&text.replace('\n', "\r\n"));
    folder.write("content/scenarios/mine", saved(DESIGNS));
    folder.write("content/models/skiff/maps/notes.txt", "kept");
    folder.write("content/server-config", "scenario \"test\" ; tonight");

    assert_eq!(rename(search, &path("models/skiff/skiff.obj"), "yawl").unwrap().rewritten, [path("scenarios/mine")]);
    rename(search, &path("scenarios/mine"), "our designs").unwrap();
    assert_eq!(rename(search, &path("scenarios/test.scen"), "final").unwrap().path, path("scenarios/final.scen"));
    let bytes = |file| search.read(&path(file)).unwrap().bytes;
    assert_eq!(bytes("scenarios/our designs"), saved(&DESIGNS.replace("skiff/skiff", "yawl/yawl")));
    assert_eq!(bytes("scenarios/final.scen"), SCENARIO.replace("mine", "our designs"));
    assert_eq!(bytes("server-config"), "scenario \"final.scen\" ; tonight");
    assert_eq!(bytes("models/yawl/maps/notes.txt"), "kept");
    assert!(!search.folder_in_use().join("models/skiff").exists());
    assert_eq!(check(search), []);
}

#[test]
fn a_rename_that_cannot_be_finished_changes_nothing() {
    let folder = Folder::with_skiff();
    let search = &folder.search;
    let before = search.list();
    for name in ["designs-tharn", "../out", "", "nul", "x.scen"] {
        assert!(rename(search, &path("scenarios/mine"), name).is_err(), "{name}");
    }
    assert!(rename(search, &path("scenarios/duel.scen"), "other").is_err());
    let scenario = search.save_location(&path("scenarios/test.scen"));
    let mut permissions = scenario.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scenario, permissions).unwrap();
    assert!(rename(search, &path("scenarios/mine"), "ours").unwrap_err().message.contains("read-only"));
    assert_eq!(search.list(), before);
}

#[test]
fn deleting_reports_what_breaks_unless_another_copy_takes_over() {
    let folder = Folder::with_skiff();
    let search = &folder.search;
    let shadow = path("scenarios/designs-tharn");
    search.save(&shadow, b"").unwrap();
    assert!(!references(search, &shadow).is_empty() && broken_by_delete(search, &shadow).is_empty());
    let broken = delete(search, &path("models/skiff/skiff.obj")).unwrap();
    assert_eq!(
        (broken.len(), &broken[0].file, &DESIGNS[broken[0].span.clone()]),
        (1, &path("scenarios/mine"), "\"skiff/skiff.mgx\"")
    );
    assert!(!search.contains(&path("models/skiff/skiff.obj")));
}

#[test]
fn a_new_export_is_taken_unless_it_is_broken_or_older_than_an_edit_of_the_copy() {
    let folder = Folder::new();
    let search = &folder.search;
    let original = folder.write("art/skiff.obj", WEDGE);
    let model = Import::prepare(search, &original).unwrap().write(search).unwrap();
    assert_eq!(reimport(search, &model).changed, Ok(false));
    let longer = WEDGE.replace("-4", "-9");
    fs::write(&original, &longer).unwrap();
    assert_eq!(reimport(search, &model).changed, Ok(true));
    assert_eq!(reimport(search, &model).changed, Ok(false));

    fs::write(&original, "f 1 2 3").unwrap();
    let broken = reimport(search, &model);
    assert!(broken.changed.is_err() && broken.folders == [original.parent().unwrap()]);
    assert_eq!(search.read(&model.obj()).unwrap().bytes, longer);

    fs::write(&original, WEDGE).unwrap();
    fs::File::options().write(true).open(&original).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    search.save(&model.obj(), WEDGE.replace("-4", "-7").as_bytes()).unwrap();
    assert_eq!(reimport(search, &model).changed, Ok(false));
}

#[test]
fn a_survey_lists_what_is_sound_and_reports_the_rest() {
    let folder = Folder::with_skiff();
    folder.write("content/scenarios/designs-other", "ship [");
    let survey = Loader::default().survey(&folder.search);
    assert_eq!(survey.designs[&path("scenarios/mine")][0].id, "skiff");
    assert!(
        survey.scenarios.contains_key(&path("scenarios/test.scen"))
            && survey.models.keys().any(|model| model.name() == "skiff")
    );
    assert!(!survey.designs.contains_key(&path("scenarios/designs-other")) && !survey.diagnostics.is_empty());
}
