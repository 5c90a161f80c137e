//! Building ships and weapons in the design editor.

use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use warpfleet_content::{DesignSet, Preview, Role};

use crate::desk::Desk;

const FILE: &str = "content/scenarios/designs-raiders";
const RAIDERS: &str = "; Raiders.\r
BEAM Dart [ recycle 10 drain 1 damage 4 hit-curve [0 1.0  100 0.8  300 0.5] sound-fire \"beam-compact.wav\" ]\r
\r
Ship gnat [\r
\tmodel \"lantern\"\r
\tturn-rate 12.0\t; nimble\r
\tshields 2 power 8 40 thrust 4 1 sensors 2 1 structure 10\r
\tweapons [\r
\t\tdart  2  90, 60   0.7,0.5\r
\t\tdart  2  270, 60  0.3,0.5 ; port\r
\t]\r
]\r
";

impl Desk {
    fn with_raiders() -> Self {
        let root = Arc::new(tempfile::TempDir::new().unwrap());
        warpfleet_content::save_atomically(&root.path().join(FILE), RAIDERS.as_bytes()).unwrap();
        Self::opening(root, Some("designs-raiders".into()))
    }

    fn design_set(&self) -> Arc<DesignSet> {
        let Some(Preview::Designs(set)) = self.document().preview() else { panic!("no designs are open") };
        set.clone()
    }

    /// Facing and arc of the first ship's banks.
    fn arcs(&self) -> Vec<(f32, f32)> {
        self.design_set().ships[0].banks.iter().map(|bank| (bank.facing_deg, bank.arc_deg)).collect()
    }

    pub fn retype(&mut self, label: &str, text: &str) {
        let is_field = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() != egui::Role::Label;
        self.ui.get_all_by_label(label).find(is_field).unwrap().focus();
        self.settle();
        self.ctrl(Key::A);
        self.type_text(text);
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn click_at(&mut self, pos: Pos2, button: PointerButton, times: usize) {
        self.ui.event(Event::PointerMoved(pos));
        // Long enough for no earlier click to count with these.
        self.ui.run_steps(40);
        for pressed in [true, false].repeat(times) {
            self.ui.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        self.settle();
    }

    fn saved_raiders(&mut self) -> String {
        self.ctrl(Key::S);
        self.read(FILE)
    }
}

#[test]
fn a_field_changes_its_value_and_no_other_byte() {
    let mut desk = Desk::with_raiders();
    desk.retype("Turn rate", "15");
    desk.retype("Supply", "55,5");
    assert_eq!(desk.saved_raiders(), RAIDERS.replace("12.0", "15.0").replace("8 40", "8 55.5"));
}

#[test]
fn every_number_of_a_ship_reaches_its_own_keyword() {
    let mut desk = Desk::with_raiders();
    let labels = [
        "Size",
        "Structure",
        "Shields",
        "Supply",
        "Reactor",
        "Thrust",
        "Drive cost",
        "Turn rate",
        "Warp",
        "Sensors",
        "Rating",
        "Torpedoes",
        "Repair kits",
    ];
    for (label, value) in labels.into_iter().zip(5..) {
        desk.retype(label, &value.to_string());
    }
    let it = &desk.design_set().ships[0];
    let ratings = [it.size, it.shields, it.power_rating, it.thrust_cost, it.turn_rate_deg_s, it.sensors_rating];
    assert_eq!(ratings, [5.0, 7.0, 8.0, 11.0, 12.0, 15.0]);
    let counts = [it.structure_su, it.power_su, it.thrust_su, it.warp_su, it.sensors_su, it.torpedoes, it.repair_kits];
    assert_eq!(counts, [6, 9, 10, 13, 14, 16, 17]);
}

#[test]
fn forms_stop_at_the_limits_of_the_file() {
    let mut desk = Desk::with_raiders();
    desk.retype("Turn rate", "900");
    desk.retype("Number", "40");
    desk.click("Add bank");
    let ship = &desk.design_set().ships[0];
    assert_eq!((ship.turn_rate_deg_s, ship.banks[0].count, ship.banks[1].count, ship.banks.len()), (63.99, 8, 8, 2));
    assert!(!desk.document().is_broken());
}

#[test]
fn a_dragged_bank_takes_its_twin_along_in_one_undo_step() {
    let mut desk = Desk::with_raiders();
    let target = desk.place_of("Bank 1") + vec2(30.0, -60.0);
    desk.drag("Bank 1", vec2(30.0, -60.0));
    assert!(desk.place_of("Bank 1").distance(target) < 6.0);
    let banks = &desk.design_set().ships[0].banks;
    assert!(banks[0].display.y > 0.6 && banks[0].display.y == banks[1].display.y);
    assert!((banks[0].display.x + banks[1].display.x - 1.0).abs() < 1e-6);
    desk.ctrl(Key::Z);
    assert!(!desk.document().is_modified());
}

#[test]
fn arcs_are_aimed_and_widened_by_their_handles() {
    let mut desk = Desk::with_raiders();
    let centre = desk.place_of("Bank 1").lerp(desk.place_of("Bank 2"), 0.5);
    desk.drag_between(desk.place_of("Arc facing"), centre + vec2(100.0, -102.0));
    assert_eq!(desk.arcs(), [(45.0, 60.0), (315.0, 60.0)]);
    desk.click("Mirror");
    desk.drag_between(desk.place_of("Arc end"), centre + vec2(150.0, 2.0));
    assert_eq!(desk.saved_raiders(), RAIDERS.replace("90, 60", "45, 90").replace("270", "315"));
    desk.ctrl(Key::Z);
    assert_eq!(desk.arcs(), [(45.0, 60.0), (315.0, 60.0)]);
    desk.click("Snap");
    desk.drag_between(desk.place_of("Arc facing"), centre + vec2(200.0, -7.0));
    assert_eq!(desk.arcs()[0], (88.0, 60.0));
}

#[test]
fn banks_are_removed_mirrored_and_added() {
    let mut desk = Desk::with_raiders();
    desk.click("Remove bank");
    assert_eq!(desk.arcs(), [(270.0, 60.0)]);
    desk.click("Add the bank's mirror image");
    desk.click("Add bank");
    desk.click("Dart");
    assert_eq!(desk.arcs(), [(270.0, 60.0), (90.0, 60.0), (0.0, 120.0)]);
}

#[test]
fn curve_points_are_dragged_in_order_added_and_removed() {
    let mut desk = Desk::with_raiders();
    desk.click("Weapon Dart");
    let points = |desk: &Desk| desk.design_set().weapons[0].hit_curve.points.clone();
    let chart = desk.ui.get_by_label("Hit chart").rect();
    desk.drag_between(desk.place_of("Hit point 2"), chart.right_center());
    assert_eq!(points(&desk), [(0.0, 1.0), (299.0, 0.5), (300.0, 0.5)]);
    desk.ctrl(Key::Z);
    assert!(!desk.document().is_modified());
    desk.click_at(desk.place_of("Hit point 2"), PointerButton::Secondary, 1);
    assert_eq!(points(&desk), [(0.0, 1.0), (300.0, 0.5)]);
    desk.click_at(chart.lerp_inside(vec2(0.5, 0.75)), PointerButton::Primary, 2);
    assert_eq!((points(&desk).len(), points(&desk)[1].1), (3, 0.25));
}

#[test]
fn a_base_and_its_torpedo_are_made_without_typing_in_the_text() {
    let mut desk = Desk::with_raiders();
    desk.click("Add to weapons");
    desk.click("New torpedo");
    desk.retype("Speed", "140");
    desk.click("Choose firing sound 1");
    desk.click("alert.wav");
    desk.click("Add to ships");
    desk.click("New base");
    desk.retype("Id", "Den");
    desk.click("Choose model");
    desk.click("Model fang");
    desk.click("Add bank");
    desk.click("New-torpedo");
    desk.click("Weapon New-torpedo");
    desk.retype("Name", "Long Tom");
    let base = &desk.design_set().ships[1];
    assert_eq!((&*base.id, base.role, base.model.name()), ("den", Role::Starbase, "fang"));
    let weapon = &base.banks[0].weapon;
    assert_eq!((&*weapon.name, weapon.fire_sounds[0].stem(), weapon.range_km()), ("Long Tom", "alert", 400.0));
    assert!(desk.saved_raiders().starts_with(RAIDERS));
    assert_eq!(desk.workspace().problems().count(), 0);
}

#[test]
fn a_copy_can_be_removed_but_what_is_in_use_stays() {
    let mut desk = Desk::with_raiders();
    desk.click("Duplicate");
    assert_eq!(desk.design_set().ships[1].id, "gnat-2");
    desk.click("Remove");
    desk.click("Weapon Dart");
    desk.click("Remove");
    assert!(desk.shows("`Dart` is carried by gnat") && !desk.document().is_modified());
    desk.find("designs-compact");
    desk.click("Remove");
    assert!(desk.shows("`lantern` flies in") && !desk.document().is_modified());
    desk.retype("Id", "lamp");
    assert!(desk.shows("`lantern` is still named in"));
}

#[test]
fn the_views_follow_the_text_and_edit_nothing_while_it_is_broken() {
    let mut desk = Desk::with_raiders();
    desk.click("Analysis");
    assert!(desk.shows("Flat out"));
    desk.click("Layout");
    desk.type_in_source("beam Needle [recycle 1 drain 1 damage 1 hit-curve [9 1]] ");
    assert!(desk.shows("Weapon Needle"));
    desk.type_text("[");
    let broken = desk.document().text().to_owned();
    desk.drag("Bank 1", vec2(30.0, -60.0));
    assert!(desk.shows("last good state") && desk.document().text() == broken);
}

#[test]
fn the_source_scrolls_to_what_a_field_changed() {
    let mut desk = Desk::empty();
    desk.find("designs-compact");
    let top = |desk: &Desk| desk.ui.get_by_label("Source text").rect().top();
    let before = top(&desk);
    desk.retype("Structure", "33");
    desk.wait_until("the source scrolled", |desk| top(desk) < before - 100.0);
}
