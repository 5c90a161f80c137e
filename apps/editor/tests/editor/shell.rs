//! What holds for every document: saving, closing, conflicts, recovery, renaming and the problems list.

use std::fs;

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use crate::desk::{ARROW_RON, Desk};

const STARS: &str = "content/scenarios/stars-test";

fn with_star_list(bytes: &[u8]) -> Desk {
    let mut desk = Desk::empty();
    desk.write(STARS, bytes);
    desk.wait_until("the list", |desk| desk.workspace().catalog().entries.iter().any(|e| e.id.name() == "stars-test"));
    desk.find("stars-test");
    desk
}

fn wait_for_autosave(desk: &mut Desk) {
    desk.wait_until("an autosave", |desk| {
        let files = fs::read_dir(desk.path("home/.editor/autosave")).into_iter().flatten().flatten();
        files.into_iter().any(|file| file.path().extension().is_some_and(|extension| extension == "ron"))
    });
}

#[test]
fn a_name_on_the_command_line_opens_the_model_and_not_its_materials() {
    let desk = Desk::opening(Desk::empty().root, Some("Maul".into()));
    assert_eq!(desk.document().id.file().as_str(), "models/maul/maul.ron");
}

#[test]
fn an_idle_editor_asks_for_no_frames() {
    let mut desk = Desk::with_arrow();
    desk.wait_until("no repaint asked for", Desk::is_idle);
}

#[test]
fn saving_a_shipped_file_puts_a_copy_in_the_folder_in_use() {
    let mut desk = Desk::empty();
    desk.find("designs-tharn");
    desk.type_in_source("; mi");
    desk.in_one_frame("ne\n", &[(Modifiers::COMMAND, Key::S)]);
    assert!(desk.read("content/scenarios/designs-tharn").starts_with("; mine\n"));
}

#[test]
fn a_file_from_windows_is_saved_back_with_its_mark_and_line_ends() {
    let mut desk = with_star_list("\u{feff}Ūrsk\r\nVega\r\n".as_bytes());
    desk.type_in_source("Altair\n");
    desk.ctrl(Key::S);
    assert_eq!(desk.read(STARS), "\u{feff}Altair\r\nŪrsk\r\nVega\r\n");
}

#[test]
fn a_failed_save_says_so_and_loses_nothing() {
    let mut desk = Desk::with_arrow();
    let on_disk = desk.read(ARROW_RON);
    let writable = fs::metadata(desk.path(ARROW_RON)).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(desk.path(ARROW_RON), read_only).unwrap();
    desk.drag("Node 7", vec2(50.0, 0.0));
    desk.ctrl(Key::W);
    desk.click("Save changes");
    assert!(desk.shows("Not saved") && desk.shows("read-only"));
    assert_eq!((desk.pinned(), desk.read(ARROW_RON)), (vec![7, 33], on_disk));

    desk.click("OK");
    fs::set_permissions(desk.path(ARROW_RON), writable).unwrap();
    desk.ctrl(Key::S);
    assert_eq!(desk.saved_arrow().pins.len(), 2);
}

#[test]
fn closing_with_unsaved_changes_asks_first() {
    let mut desk = Desk::with_arrow();
    desk.drag("Node 7", vec2(50.0, 0.0));
    desk.ctrl(Key::Q);
    desk.click("Cancel");
    assert_eq!(desk.pinned(), [7, 33]);
    desk.ctrl(Key::W);
    desk.click("Discard");
    assert_eq!(desk.document().id.name(), "lantern");
    assert!(desk.saved_arrow().pins.is_empty());
}

#[test]
fn the_last_tab_closes_and_another_opens_in_its_place() {
    let mut desk = Desk::empty();
    desk.ctrl(Key::W);
    assert!(desk.shows("Drop an OBJ here"));
    desk.click("Open maul");
    assert!(desk.shows("Node 0") && !desk.shows("Drop an OBJ here"));
}

#[test]
fn a_change_on_disk_is_taken_up_when_nothing_is_unsaved() {
    let mut desk = with_star_list(b"Vega\n");
    desk.write(STARS, "Altair\n");
    desk.wait_until("the new text", |desk| desk.document().text() == "Altair\n");
    assert!(!desk.document().is_modified() && !desk.shows("changed on disk"));
}

#[test]
fn a_change_on_disk_under_unsaved_edits_is_a_choice() {
    let mut desk = with_star_list(b"Vega\n");
    desk.type_in_source("Mine\n");
    desk.write(STARS, "Theirs\n");
    desk.wait_for_text("changed on disk");
    desk.click("Load from disk");
    assert_eq!(desk.document().text(), "Theirs\n");
    desk.ctrl(Key::Z);
    assert_eq!(desk.document().text(), "Mine\nVega\n");

    desk.write(STARS, "Theirs again\n");
    desk.wait_for_text("changed on disk");
    desk.click("Keep mine");
    assert_eq!(desk.read(STARS), "Theirs again\n");
    desk.ctrl(Key::S);
    assert_eq!(desk.read(STARS), "Mine\nVega\n");
}

#[test]
fn unsaved_work_is_recovered_after_a_kill() {
    let mut desk = Desk::with_arrow();
    desk.drag("Node 7", vec2(50.0, 0.0));
    let nodes = desk.nodes();
    wait_for_autosave(&mut desk);
    assert!(!Desk::start(desk.root.clone()).shows("Recover"), "a running editor's drafts are its own");

    let mut desk = desk.kill_and_restart();
    desk.click("Recover");
    assert_eq!((desk.nodes(), desk.pinned()), (nodes, vec![7, 33]));
    assert!(desk.document().is_modified() && desk.saved_arrow().pins.is_empty());

    let mut desk = desk.kill_and_restart();
    desk.click("Discard");
    assert!(!desk.kill_and_restart().shows("Recover"));
}

#[test]
fn a_drag_that_is_not_yet_in_the_text_leaves_no_empty_draft() {
    let mut desk = with_star_list(b"Vega\n");
    desk.find("lantern");
    let from = desk.place_of("Node 7");
    desk.ui.hover_at(from);
    desk.ui.drag_at(from);
    desk.ui.hover_at(from + vec2(50.0, 0.0));
    desk.wait_until("the drag", |desk| desk.document().is_modified());
    // The open list becomes unsaved work, and sets off an autosave.
    fs::remove_file(desk.path(STARS)).unwrap();
    wait_for_autosave(&mut desk);
    let drafts = desk.kill_and_restart().workspace().recoverable();
    assert_eq!(drafts.iter().map(|id| id.name()).collect::<Vec<_>>(), ["stars-test"]);
}

#[test]
fn an_autosave_of_version_1_opens_and_a_file_changed_since_is_a_conflict() {
    let desk = Desk::empty();
    let folder = ron::to_string(&desk.path("content")).unwrap();
    desk.write("home/.editor/autosave/1-1.ron", include_str!("autosave-v1.ron").replace("\"FOLDER\"", &folder));
    desk.write(STARS, "Changed since\n");
    let mut desk = desk.kill_and_restart();
    desk.click("Recover");
    desk.click("Keep mine");
    desk.click("Keep mine");
    assert_eq!(desk.document().text(), "Altair\nVega\n");
    desk.click("fang ●");
    assert_eq!(desk.model().settings().tension, 0.25);
}

#[test]
fn renaming_a_model_updates_the_design_and_deleting_it_names_that_design() {
    let mut desk = Desk::with_arrow();
    desk.ctrl(Key::D);
    desk.press(Modifiers::NONE, Key::F2);
    assert!(desk.shows("scenarios/designs-arrow"));
    desk.type_text("dart");
    desk.press(Modifiers::NONE, Key::Enter);
    assert_eq!(desk.document().id.name(), "dart");
    assert!(desk.read("content/scenarios/designs-arrow").contains("dart/dart.mgx"));
    assert_eq!(desk.workspace().problems().count(), 0);

    desk.find("delete");
    assert!(desk.shows("will report it missing"));
    desk.click("Delete");
    assert!(!desk.path("content/models/dart").exists());
    desk.wait_for_text("Problems (1)");
}

#[test]
fn a_click_on_a_problem_selects_the_fault_so_that_typing_mends_it() {
    let mut desk = Desk::with_arrow();
    desk.ctrl(Key::D);
    let good = desk.read("content/scenarios/designs-arrow");
    desk.write("content/scenarios/designs-arrow", good.replace(" structure ", " strucutre "));
    desk.wait_for_text("did you mean `structure`");
    desk.ui.get_by_label_contains("did you mean `structure`").click();
    desk.settle();
    desk.type_text("structure");
    assert_eq!(desk.document().text(), good);
    assert_eq!(desk.workspace().problems().count(), 0);
}

#[test]
fn another_folder_opens_and_the_first_is_among_the_recent() {
    let mut desk = Desk::with_arrow();
    fs::create_dir(desk.path("other")).unwrap();
    desk.drop_file(desk.path("other"));
    assert!(desk.workspace().folder() == desk.path("other") && !desk.shows("arrow"));
    desk.ui.get_by_role_and_label(egui::Role::Button, "File").click();
    desk.settle();
    desk.ui.get_by_label_contains("Recent folders").click();
    desk.settle();
    desk.click(&desk.path("content").to_string_lossy());
    assert!(desk.shows("Open arrow"));
}

#[test]
fn a_click_on_a_heading_folds_and_unfolds_its_group() {
    let mut desk = Desk::empty();
    desk.click("Models");
    assert!(!desk.shows("Open maul"));
    desk.click("Models");
    assert!(desk.shows("Open maul"));
}

#[test]
fn every_shipped_file_opens_from_the_browser_with_nothing_unsaved() {
    let mut desk = Desk::empty();
    desk.click("Lessons");
    desk.click("Name lists");
    desk.click("Rules and settings");
    let ids: Vec<_> = desk.workspace().catalog().entries.iter().map(|entry| entry.id.clone()).collect();
    desk.ui.set_size(vec2(1600.0, 400.0 + 40.0 * ids.len() as f32));
    desk.settle();
    for id in ids {
        desk.click(&format!("Open {}", id.name()));
        assert!(desk.document().id == id && !desk.workspace().is_modified(&id), "{id:?}");
    }
}

#[test]
fn controls_line_up_and_stay_inside_the_smallest_window() {
    let mut desk = Desk::empty();
    for width in [1280.0, 900.0] {
        desk.ui.set_size(vec2(width, 720.0));
        desk.settle();
        let rects = |label| desk.ui.get_all_by_label(label).map(|node| node.rect()).collect::<Vec<_>>();
        for label in ["Shields up", "Tension", "Forward -Z", "Add engine mount", "Reset mounts"] {
            assert!(rects(label).iter().all(|rect| rect.right() <= width), "{label} at {width}");
        }
        let (slider, value) = (egui::Role::Slider, egui::Role::SpinButton);
        let middle = |role| desk.ui.get_all_by_role(role).map(|node| node.rect().center().y).fold(f32::MAX, f32::min);
        assert!((middle(slider) - middle(value)).abs() < 0.5);
    }
}

#[test]
fn a_long_problem_wraps_within_its_panel() {
    let mut desk = Desk::with_arrow();
    desk.ui.set_size(vec2(900.0, 560.0));
    desk.settle();
    desk.drag("Node 0", vec2(0.0, 80.0));
    let row = desk.ui.get_by_label_contains("  arrow.ron").rect();
    assert!(row.right() <= desk.ui.get_by_label("Source text").rect().left() && row.height() > 30.0, "{row}");
}

#[test]
fn new_files_open_without_problems_and_never_replace_one() {
    let mut desk = Desk::empty();
    for (command, name, file) in [
        ("New design file…", "Free Traders", "designs-free-traders"),
        ("New scenario…", "The \"Long\" Night", "the-long-night.scen"),
        ("New name list…", "Designated stars", "names-designated-stars"),
    ] {
        desk.find(command);
        desk.in_one_frame(name, &[(Modifiers::NONE, Key::Enter)]);
        assert_eq!(desk.document().id.name(), file);
        assert!(desk.path("content/scenarios").join(file).is_file());
    }
    assert_eq!(desk.workspace().problems().count(), 0);
    desk.click("New scenario…");
    desk.in_one_frame("Duel", &[(Modifiers::NONE, Key::Enter)]);
    assert!(desk.shows("a file of that name already") && !desk.path("content/scenarios/duel.scen").exists());
}

#[test]
fn a_new_tab_is_scrolled_into_view() {
    let mut desk = Desk::empty();
    desk.ui.set_size(vec2(1280.0, 720.0));
    for name in ["designs-bases", "designs-compact", "designs-synod", "designs-tharn", "stars-synod", "vessels-tharn"] {
        desk.find(name);
    }
    desk.wait_until("no repaint asked for", Desk::is_idle);
    let [tab, inspector] = ["vessels-tharn", "Inspector"].map(|label| desk.ui.get_by_label(label).rect());
    assert!(tab.right() <= inspector.left(), "{tab}");
}
