//! The balance lab and the test range.

use egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::desk::Desk;

fn on_page(page: &str) -> Desk {
    let mut desk = Desk::empty();
    desk.find("designs-compact");
    desk.click(page);
    desk
}

fn label_with(desk: &Desk, text: &str) -> String {
    let node = desk.ui.query_all_by_label_contains(text).next().unwrap().accesskit_node();
    node.label().or_else(|| node.value()).unwrap()
}

#[test]
fn a_watched_duel_ends_as_it_was_counted() {
    let mut desk = on_page("Balance lab");
    desk.click("lantern against maul");
    for button in ["Watch a win", "Watch a loss"] {
        desk.wait_until(button, |desk| !desk.ui.get_by_label(button).accesskit_node().is_disabled());
        desk.click(button);
        let counted = label_with(&desk, " wins in ");
        assert!(counted.contains(if button == "Watch a win" { "lantern" } else { "maul" }), "{counted}");
        desk.click("64×");
        desk.wait_for_text("Over: ");
        assert_eq!(label_with(&desk, "Over: ").split_once(": ").unwrap().1, counted.split_once(": ").unwrap().1);
        desk.wait_until("an idle editor", Desk::is_idle);
        desk.click("Back to the results");
    }
}

#[test]
fn the_lab_rests_when_done_or_hidden_and_starts_afresh_on_other_captains() {
    let mut desk = on_page("Balance lab");
    desk.click("One rival");
    desk.wait_for_text("1,000 duels fought");
    desk.wait_until("an idle editor", Desk::is_idle);
    desk.click("Captains");
    desk.click("ace");
    assert!(desk.shows("so far"));
    desk.click("Layout");
    desk.wait_until("an idle editor", Desk::is_idle);
}

#[test]
fn an_edit_starts_the_lab_afresh_unless_it_changes_no_fight() {
    let mut desk = on_page("Balance lab");
    desk.click("One rival");
    desk.wait_for_text("1,000 duels fought");
    let before = label_with(&desk, "likely");
    desk.retype("Class", "Lamp");
    assert!(desk.shows("1,000 duels fought") && desk.document().text().contains("Lamp"));
    desk.retype("Shields", "0.1");
    desk.wait_until("other odds", |desk| desk.shows("1,000 duels fought") && label_with(desk, "likely") != before);
    desk.ctrl(egui::Key::Z);
    desk.wait_until("the first odds", |desk| desk.shows("1,000 duels fought") && label_with(desk, "likely") == before);
}

#[test]
fn the_dummy_is_safe_when_dragged_out_of_reach() {
    let mut desk = on_page("Test range");
    assert!(desk.shows("150 km apart") && !desk.shows("nothing bears"));
    let plan = desk.ui.get_by_label("Place of the dummy").rect();
    desk.drag_between(plan.center(), plan.center_bottom() + vec2(0.0, 5.0));
    assert!(desk.shows("450 km apart") && desk.shows("nothing bears") && desk.shows("holds"));
    desk.click("Pause");
    desk.wait_until("an idle editor", Desk::is_idle);
}
