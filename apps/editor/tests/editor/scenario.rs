//! The scenario editor, used through its fields and its view.

use std::sync::Arc;

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use warpfleet_content::{ContentPath, Mode, Seed};
use warpfleet_editor::workspace::{DocumentId, Group, Outlook};
use warpfleet_render::map::MapCamera;

use crate::desk::Desk;

const FILE: &str = "content/scenarios/front.scen";
const WAR: &str = "; The long front.\r\nScenario \"Front\" [\r\n\twar\r\n\tSTAR-SEED   70 ; lucky\r\n\tsector-size 40\r\n\r\n\
    \tfaction \"Blue\" [ control 40  fleet-strength 200  ship-designs \"designs-compact\" ]\r\n\
    \t; The invaders.\r\n\tfaction \"Red\" [\r\n\t\tcontrol 35\r\n\t\tfleet-strength 200\r\n\
    \t\tship-designs \"designs-tharn\"\r\n\t]\r\n]\r\n";

fn open(text: &str) -> Desk {
    let mut desk = Desk::empty();
    desk.write(FILE, text);
    desk.wait_for_text("front.scen");
    desk.find("front.scen");
    desk
}

fn battle() -> Desk {
    open(&WAR.replace("\twar", "\tbattle").replace("fleet-strength 200", "fleet-strength 40"))
}

fn outlook(desk: &Desk) -> &Outlook {
    desk.document().outlook().unwrap()
}

fn names(desk: &Desk) -> Vec<&str> {
    outlook(desk).scenario().factions.iter().map(|faction| faction.name.as_str()).collect()
}

/// Types over what a field holds, without leaving it.
fn type_in(desk: &mut Desk, label: &str, text: &str) {
    desk.ui.get_all_by_label(label).last().unwrap().focus();
    desk.settle();
    desk.ctrl(Key::A);
    desk.type_text(text);
}

fn enter(desk: &mut Desk, label: &str, text: &str) {
    type_in(desk, label, text);
    desk.press(Modifiers::NONE, Key::Enter);
}

fn pick(desk: &mut Desk, menu: &str, option: &str) {
    desk.click(menu);
    desk.ui.get_all_by_label_contains(option).last().unwrap().click();
    desk.settle();
}

#[test]
fn fields_change_their_own_values_and_no_other_byte() {
    let mut desk = open(WAR);
    enter(&mut desk, "Name", "Фронт");
    desk.click("Time limit");
    enter(&mut desk, "Hours", "2");
    assert!(desk.shows("2 hours 15 minutes"));
    desk.click("Use a random star seed in each game");
    pick(&mut desk, "Sector size", "Large");
    desk.click("Edit Red");
    desk.click("Skill: Ace");
    enter(&mut desk, "Strength", "1e9");
    enter(&mut desk, "Strength", "210,5");
    desk.ctrl(Key::S);
    let expected = (WAR.replace("Front\"", "Фронт\"").replace("70 ;", "random ;"))
        .replace("size 40\r\n", "size large\r\n\ttime-limit 2:15\r\n")
        .replace("200\r\n", "210.5\r\n")
        .replace("tharn\"\r\n", "tharn\"\r\n\t\tskill ace\r\n");
    assert_eq!(desk.read(FILE), expected);
}

#[test]
fn factions_are_added_renamed_copied_moved_and_removed() {
    let mut desk = open(WAR);
    desk.click("Factions page");
    desk.click("Add a faction");
    enter(&mut desk, "Name", "red");
    assert!(desk.shows("already a faction"));
    enter(&mut desk, "Name", "Green");
    desk.click("Move the faction up");
    assert_eq!(names(&desk), ["Blue", "Green", "Red"]);
    desk.click("Choose Red");
    desk.click("Duplicate the faction");
    let shares: Vec<_> =
        outlook(&desk).scenario().factions.iter().map(|it| (it.control_percent, it.fleet_strength)).collect();
    assert_eq!(shares, [(40.0, 200.0), (25.0, 200.0), (35.0, 200.0), (0.0, 200.0)]);
    desk.click("Choose Blue");
    desk.click("Remove the faction");
    assert_eq!(names(&desk), ["Green", "Red", "Red 2"]);
}

#[test]
fn a_listed_fleet_follows_its_design_file_and_stands_in_the_line_up() {
    let mut desk = battle();
    let blue = |desk: &Desk| -> Vec<_> {
        outlook(desk).line_up.iter().filter(|ship| ship.faction == 0).map(|ship| ship.design.id.clone()).collect()
    };
    desk.click("Edit Blue");
    let sorted = |mut ids: Vec<String>| {
        ids.sort();
        ids
    };
    let bought = sorted(blue(&desk));
    desk.click("Ships: Listed");
    assert!(sorted(blue(&desk)) == bought && desk.document().text().contains("ships ["));
    while outlook(&desk).scenario().factions[0].ships.len() > 1 {
        desk.ui.get_all_by_label_contains("from the fleet").last().unwrap().click();
        desk.settle();
    }
    pick(&mut desk, "Design of row 1", "lantern ·");
    enter(&mut desk, "Number of lantern", "2");
    pick(&mut desk, "Add ships", "kestrel ·");
    assert_eq!(blue(&desk), ["lantern", "lantern", "kestrel"]);
    pick(&mut desk, "Design file 1", "designs-synod");
    assert!(blue(&desk).len() == 3 && blue(&desk).iter().all(|id| ["vesper", "seraph"].contains(&id.as_str())));
    desk.click("Ships: Bought");
    pick(&mut desk, "Design file 1", "designs-bases");
    assert!(desk.shows("nothing to buy") && !desk.document().is_broken());
}

#[test]
fn a_new_name_list_names_the_fleet_as_it_is_typed() {
    let mut desk = battle();
    desk.click("Edit Blue");
    pick(&mut desk, "Ship names file", "New list…");
    assert_eq!(desk.document().id.name(), "vessels-blue");
    desk.type_in_source("Ünïcorn\n");
    desk.find("front.scen");
    desk.click("Fleets page");
    assert!(desk.shows("Ünïcorn II") && desk.shows("TASK FORCE I"));
}

#[test]
fn a_control_drag_stops_at_100_together_and_is_one_undo_step() {
    let mut desk = open(WAR);
    let before = desk.document().text().to_owned();
    desk.click("Factions page");
    desk.drag("Control of Blue", vec2(200.0, 0.0));
    assert_eq!(desk.document().text(), before.replace("control 40", "control 65"));
    assert_eq!(outlook(&desk).theatre.sector.territory(0).count(), 26);
    desk.ctrl(Key::Z);
    assert_eq!(desk.document().text(), before);
}

#[test]
fn the_map_follows_each_keystroke_and_only_what_changes_it() {
    let mut desk = open(WAR);
    type_in(&mut desk, "Star seed", "8");
    desk.type_text("1");
    assert_eq!(outlook(&desk).theatre.sector.seed, 81);
    let before = outlook(&desk).clone();
    type_in(&mut desk, "Description", "A long war.");
    assert_eq!(outlook(&desk).scenario().description, "A long war.");
    assert!(Arc::ptr_eq(&outlook(&desk).map, &before.map));

    desk.type_in_source("[");
    assert!(desk.shows("last good state") && Arc::ptr_eq(&outlook(&desk).map, &before.map));
    let broken = desk.document().text().to_owned();
    desk.click("Roll a star seed");
    desk.click("Seed 2");
    assert_eq!(desk.document().text(), broken);
}

#[test]
fn the_strip_offers_other_seeds() {
    let mut desk = open(WAR);
    desk.click("Seed 3");
    assert!(desk.document().text().contains("STAR-SEED   3 ; lucky"));
    desk.click("More seeds");
    assert!(desk.ui.query_by_label("Seed 3").is_none());
    desk.ui.get_all_by_label_contains("Seed ").next().unwrap().click();
    desk.settle();
    assert!(matches!(outlook(&desk).scenario().star_seed, Seed::Fixed(4..)));
}

#[test]
fn a_clicked_star_shows_its_planets_which_move_only_while_seen() {
    let mut desk = open(WAR);
    let rect = desk.ui.get_by_label("Star map").rect();
    let mut across =
        (0..4000).map(|step| rect.lerp_inside(vec2((step % 80) as f32 / 80.0, 0.25 + step as f32 / 8000.0)));
    let pick = |at| Some((at, outlook(&desk).map.pick(rect, MapCamera::default(), at)?));
    let (at, star) = across.find_map(pick).unwrap();
    let sector = outlook(&desk).theatre.sector.clone();
    desk.drag_between(at, at);
    assert!(desk.shows(&format!("System {}", sector.systems[star].name)) && !desk.is_idle());
    let planets = sector.system(star).planets;
    desk.click(&format!("Planet {}", planets.len()));
    assert!(desk.shows(&format!("{:.0} km", planets[planets.len() - 1].radius_km)));
    desk.click("Star map page");
    desk.wait_until("an idle editor", Desk::is_idle);
}

#[test]
fn an_unfair_start_is_flagged_on_its_line_until_it_is_mended() {
    let mut desk = open(&WAR.replace("200\r\n", "60\r\n"));
    let outgunned = |desk: &Desk| {
        let mut problems = desk.workspace().problems().map(|problem| &problem.diagnostic);
        problems.find(|found| found.message.starts_with("Red is outgunned")).and_then(|found| found.line)
    };
    assert_eq!(outgunned(&desk), Some(9));
    assert_eq!(desk.ui.query_all_by_label_contains("Red is outgunned").count(), 2);
    desk.click("Edit Red");
    enter(&mut desk, "Strength", "200");
    assert_eq!(outgunned(&desk), None);
    enter(&mut desk, "Percent for Red", "0");
    assert!(desk.shows("Red has no territory"));
}

#[test]
fn the_map_is_exported_and_replaces_a_file_only_when_told_to() {
    let mut desk = open(WAR);
    let picture = desk.write("out/map.png", "precious");
    let ask = |desk: &mut Desk| {
        desk.click("Export map…");
        desk.type_text(picture.with_extension("").to_str().unwrap());
    };
    ask(&mut desk);
    assert!(desk.shows("would be replaced"));
    desk.press(Modifiers::NONE, Key::Enter);
    assert_eq!(desk.read("out/map.png"), "precious");
    ask(&mut desk);
    desk.click("Replace");
    assert!(image::open(&picture).unwrap().width() > 500);
}

#[test]
fn play_says_that_a_war_cannot_be_played() {
    let mut desk = open(WAR);
    desk.press(Modifiers::NONE, Key::F5);
    assert!(desk.shows("Wars cannot be played yet") && desk.shows("Fight as a battle"));
    desk.click("Cancel");
    desk.click("Kind: Battle");
    assert_eq!(outlook(&desk).scenario().mode, Mode::Battle);
    assert!(desk.shows("Line-up") && !outlook(&desk).line_up.is_empty());
}

/// Play would otherwise pass over a battle that was made a moment ago, and start the server's own.
#[test]
fn a_scenario_is_known_as_one_before_the_content_is_read_again() {
    let new = DocumentId::File(ContentPath::new("scenarios/front-battle.scen").unwrap());
    assert_eq!(Desk::empty().workspace().catalog().group_of(&new), Group::Scenarios);
}

#[test]
fn a_battle_turned_to_war_shares_out_territory_unless_it_has_some() {
    let shares =
        |desk: &Desk| outlook(desk).scenario().factions.iter().map(|it| it.control_percent).collect::<Vec<_>>();
    let text = WAR.replace("\twar", "\tbattle").replace("control 40", "").replace("control 35", "");
    let mut desk = open(&text);
    let before = desk.document().text().to_owned();
    desk.click("Kind: War");
    assert_eq!(shares(&desk), [30.0, 30.0]);
    desk.ctrl(Key::Z);
    assert_eq!(desk.document().text(), before);

    let mut desk = battle();
    desk.click("Kind: War");
    assert_eq!(shares(&desk), [40.0, 35.0]);
}
