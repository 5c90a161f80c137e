//! Working on a model: importing, dragging, pinning, mirroring and mounts.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use glam::Vec2;
use warpfleet_content::{Axis, Loader, ModelPath};

use crate::desk::{ARROW_RON, Desk, arrow_obj};

#[test]
fn a_first_start_shows_a_shipped_ship_with_its_ring_and_no_problems() {
    let desk = Desk::empty();
    assert_eq!(desk.document().id.name(), "lantern");
    assert!(desk.shows("Node 39"));
    assert!(!desk.document().is_modified());
    assert_eq!(desk.workspace().problems().count(), 0);
}

#[test]
fn a_dropped_obj_is_copied_unchanged_and_ringed() {
    let desk = Desk::with_arrow();
    assert_eq!(desk.read("content/models/arrow/arrow.obj"), arrow_obj(3.0));
    assert!(desk.path("content/models/arrow/arrow.mgx").is_file());
    assert_eq!(desk.saved_arrow().nodes.unwrap(), desk.nodes());
    assert!(!desk.document().is_modified());
}

#[test]
fn an_obj_is_imported_by_typing_its_path() {
    let mut desk = Desk::empty();
    desk.write("artist/long name.obj", arrow_obj(2.0));
    desk.ctrl(Key::I);
    desk.type_text(&desk.path("artist/").to_string_lossy());
    desk.in_one_frame("lo", &[(Modifiers::NONE, Key::Tab), (Modifiers::NONE, Key::Enter)]);
    assert_eq!(desk.document().id.name(), "long-name");
}

#[test]
fn an_unreadable_obj_gets_its_line_and_imports_nothing() {
    let mut desk = Desk::empty();
    let obj = desk.write("artist/bad.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 9\n");
    desk.drop_file(obj);
    assert!(desk.shows("could not be imported") && desk.shows("bad.obj, line 4"));
    assert!(!desk.path("content/models").exists());
}

#[test]
fn dragging_a_node_pins_it_under_the_pointer_and_its_twin_follows() {
    let mut desk = Desk::with_arrow();
    let (before, target) = (desk.nodes(), desk.place_of("Node 7") + vec2(50.0, -20.0));
    desk.drag("Node 7", vec2(50.0, -20.0));
    assert_eq!(desk.pinned(), [7, 33]);
    assert!(desk.place_of("Node 7").distance(target) < 1.0);
    let nodes = desk.nodes();
    assert_eq!(nodes[33], nodes[7] * Vec2::new(-1.0, 1.0));
    assert!(nodes[6].x > before[6].x + 0.02, "its neighbours flow after it");
}

#[test]
fn with_mirror_off_the_twin_stays() {
    let mut desk = Desk::with_arrow();
    desk.click("Mirror");
    let twin = desk.nodes()[33];
    desk.drag("Node 7", vec2(50.0, 0.0));
    assert_eq!(desk.pinned(), [7]);
    assert!(desk.nodes()[33].distance(twin) < 0.02);
}

#[test]
fn a_node_is_dragged_in_the_3d_view_too() {
    let mut desk = Desk::with_arrow();
    let target = desk.place_of("In 3D: Node 35") + vec2(10.0, 40.0);
    desk.drag("In 3D: Node 35", vec2(10.0, 40.0));
    assert_eq!(desk.pinned(), [5, 35]);
    assert!(desk.place_of("In 3D: Node 35").distance(target) < 1.0);
}

#[test]
fn a_drag_is_one_named_step_and_undoing_it_leaves_nothing_unsaved() {
    let mut desk = Desk::with_arrow();
    let before = desk.nodes();
    desk.drag("Node 7", vec2(50.0, 0.0));
    let after = desk.nodes();
    assert_eq!(desk.document().next_undo(), Some("move node"));
    assert!(desk.shows("arrow ●"));

    desk.ctrl(Key::Z);
    assert_eq!((desk.nodes(), desk.document().next_undo()), (before, None));
    assert!(!desk.shows("arrow ●"));
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(desk.nodes(), after);
}

#[test]
fn selecting_or_toggling_twice_leaves_nothing_unsaved() {
    let mut desk = Desk::with_arrow();
    desk.click("Node 3");
    assert_eq!((desk.model().selection().len(), desk.document().next_undo()), (1, None));
    desk.press(Modifiers::NONE, Key::M);
    assert!(desk.document().is_modified());
    desk.press(Modifiers::NONE, Key::M);
    assert!(!desk.document().is_modified());
}

#[test]
fn a_box_selects_nodes_that_keys_then_nudge_and_unpin() {
    let mut desk = Desk::with_arrow();
    let before = desk.nodes();
    let area = egui::Rect::from_two_pos(desk.place_of("Node 5"), desk.place_of("Node 7"));
    desk.drag_between(area.right_top() + vec2(40.0, -4.0), area.left_bottom() + vec2(-4.0, 4.0));
    assert_eq!(desk.model().selected_nodes().collect::<Vec<_>>(), [5, 6, 7]);

    desk.press(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(desk.pinned(), [5, 6, 7, 33, 34, 35]);
    assert!(desk.nodes()[6].distance(before[6] + Vec2::new(0.02, 0.0)) < 1e-3);
    desk.press(Modifiers::NONE, Key::U);
    assert_eq!((desk.pinned().len(), desk.nodes()), (0, before));
}

#[test]
fn a_pin_inside_the_hull_is_warned_of_until_the_ring_is_reset() {
    let mut desk = Desk::with_arrow();
    desk.drag_between(desk.place_of("Node 10"), desk.place_of("Top view") + vec2(12.0, 30.0));
    assert!(desk.shows("through the hull") && desk.shows("Problems (1)"));
    desk.click("Reset ring");
    assert!(!desk.shows("through the hull") && desk.pinned().is_empty());
}

#[test]
fn the_tension_slider_is_one_step_and_bridges_the_notch() {
    let mut desk = Desk::with_arrow();
    let slider = desk.ui.get_by_role_and_label(egui::Role::Slider, "Tension").rect();
    desk.drag_between(slider.center(), slider.left_center() - vec2(20.0, 0.0));
    let slack = desk.nodes()[20];
    desk.drag_between(slider.left_center() + vec2(4.0, 0.0), slider.right_center() + vec2(20.0, 0.0));
    assert_eq!(desk.model().settings().tension, 1.0);
    assert!(desk.nodes()[20].y > slack.y + 0.03);
    desk.ctrl(Key::Z);
    assert_eq!(desk.nodes()[20], slack);
}

#[test]
fn an_axis_button_turns_the_hull_and_undo_brings_the_pins_back() {
    let mut desk = Desk::with_arrow();
    desk.drag("Node 7", vec2(50.0, 0.0));
    let is_wide_at_the_bow = |desk: &Desk| desk.model().hull().unwrap().top_at(Vec2::new(0.2, -0.35)).is_some();
    assert!(!is_wide_at_the_bow(&desk));
    desk.click("Forward +Z");
    assert!(is_wide_at_the_bow(&desk) && desk.pinned().is_empty());
    desk.ctrl(Key::S);
    assert_eq!(desk.saved_arrow().axes.forward, Axis::PosZ);
    assert_eq!(desk.saved_arrow().nodes.unwrap(), desk.nodes());
    desk.ctrl(Key::Z);
    assert!(!is_wide_at_the_bow(&desk));
    assert_eq!(desk.pinned(), [7, 33]);
}

#[test]
fn a_new_pair_of_weapon_mounts_is_dragged_apart_on_the_hull() {
    let mut desk = Desk::with_arrow();
    let first = desk.model().mounts().unwrap().weapons.len();
    desk.click("Add weapon mount");
    desk.drag(&format!("Weapon mount {}", first + 2), vec2(30.0, 60.0));
    let &[port, starboard] = &desk.model().mounts().unwrap().weapons[first..] else { panic!("no pair was added") };
    assert!(starboard.x > 0.03 && port == starboard.with_x(-starboard.x));
    let deck = desk.model().hull().unwrap().top_at(Vec2::new(starboard.x, starboard.z)).unwrap();
    assert!((starboard.y - deck).abs() < 1e-3);
    desk.press(Modifiers::NONE, Key::Delete);
    assert_eq!(desk.model().mounts().unwrap().weapons.len(), first);
}

#[test]
fn what_is_saved_is_what_the_game_loads() {
    let mut desk = Desk::with_arrow();
    desk.drag("Node 7", vec2(50.0, 0.0));
    desk.ctrl(Key::S);
    let loaded = Loader::default().model(desk.workspace().search(), &ModelPath::new("arrow").unwrap());
    assert_eq!(loaded.unwrap().unwrap().nodes, desk.nodes());
    assert!(!desk.document().is_modified());
}

#[test]
fn exporting_again_converts_again_and_keeps_even_unsaved_pins() {
    let mut desk = Desk::with_arrow();
    desk.drag("Node 4", vec2(50.0, 0.0));
    let (pin, ron) = (desk.nodes()[4], desk.read(ARROW_RON));
    desk.write("artist/Arrow.obj", arrow_obj(4.5));
    desk.wait_until("the wider hull", |desk| desk.model().hull().unwrap().silhouette.bounds().1.x > 0.44);
    desk.settle();
    assert_eq!((desk.nodes()[4], desk.read(ARROW_RON)), (pin, ron));
    assert!(desk.nodes().iter().any(|node| node.x > 0.47));

    desk.write("artist/Arrow.obj", "v 0 0 0\nf 1 2 3\n");
    desk.wait_for_text("Arrow.obj:2");
    assert_eq!(desk.read("content/models/arrow/arrow.obj"), arrow_obj(4.5));
    desk.write("artist/Arrow.obj", arrow_obj(3.0));
    desk.wait_until("the problem gone", |desk| desk.workspace().problems().count() == 0);
}

#[test]
fn broken_source_text_keeps_the_last_good_ring_and_refuses_drags() {
    let mut desk = Desk::with_arrow();
    let before = desk.nodes();
    desk.type_in_source("oops ");
    assert!(desk.shows("Showing the last good state"));
    desk.drag("Node 7", vec2(50.0, 0.0));
    assert_eq!(desk.nodes(), before);
    assert!(desk.document().text().starts_with("oops "));
}

#[test]
fn one_click_makes_a_design_without_problems() {
    let mut desk = Desk::with_arrow();
    desk.click("Make ship design");
    assert!(desk.read("content/scenarios/designs-arrow").contains("arrow/arrow.mgx"));
    desk.wait_for_text("Open design");
    assert_eq!(desk.workspace().problems().count(), 0);
}

/// With a hull of boxes, each given by two opposite corners, imported and open.
fn with_boxes(boxes: &[[[f32; 3]; 2]]) -> Desk {
    let mut obj = String::new();
    for ends in boxes {
        for corner in 0..8 {
            obj += &format!("v {} {} {}\n", ends[corner & 1][0], ends[(corner >> 1) & 1][1], ends[corner >> 2][2]);
        }
        obj += "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    }
    let mut desk = Desk::empty();
    desk.drop_file(desk.write("artist/boxes.obj", obj));
    desk
}

#[test]
fn default_exhaust_leaves_the_body_and_not_the_wings_and_no_weapon_hides_it() {
    let (body, tail) = ([[-1.0, -1.0, -5.0], [1.0, 1.0, 3.8]], [[-0.1, 0.0, 0.0], [0.1, 0.1, 5.0]]);
    let desk = with_boxes(&[body, tail, [[-5.0, 0.0, 1.0], [-1.0, 0.3, 3.8]], [[1.0, 0.0, 1.0], [5.0, 0.3, 3.8]]]);
    let mounts = desk.model().mounts().unwrap();
    let [engine] = mounts.engines[..] else { panic!("{:?}", mounts.engines) };
    assert_eq!(engine.position.x, 0.0);
    assert!(mounts.weapons.iter().all(|weapon| weapon.with_y(0.0).distance(engine.position.with_y(0.0)) > 0.1));
}

#[test]
fn the_3d_view_starts_far_enough_back_for_a_bulky_hull() {
    let desk = with_boxes(&[[[-1.0; 3], [1.0; 3]]]);
    let view = desk.ui.get_by_label("3D view").rect();
    assert!((0..40).all(|node| view.contains(desk.place_of(&format!("In 3D: Node {node}")))));
}
