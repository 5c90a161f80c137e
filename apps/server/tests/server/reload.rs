//! Saving content while a battle runs.

use std::sync::Arc;

use serde_json::json;
use warpfleet_content::{Diagnostic, Model, ModelSettings};
use warpfleet_net::{Client, ClientEvent};
use warpfleet_sim::Helm;

use crate::harness::{Solo, Waiting, command};
use crate::workshop::{DESIGNS, DESIGNS_FILE, MODEL_FILE, SCENARIO_FILE, Saving, dome, scenario};

const DUEL: [&str; 2] = ["hunter 1", "prey 1"];

fn hunter_model(client: &Client) -> Arc<Model> {
    let content = client.state().content.unwrap();
    content.model(&content.designs["hunter"])
}

#[test]
fn a_saved_design_changes_the_ship_in_flight() {
    let Solo { host, workshop, events, .. } = &Solo::start(DUEL);
    let ship = command(host, "hunter");
    host.set_helm(Helm { turn: 1.0, ..Helm::default() });
    for (saving, turn_rate) in [(Saving::Overwrite, 20), (Saving::Rename, 30), (Saving::Overwrite, 40)] {
        workshop.save(DESIGNS_FILE, &DESIGNS.replace("turn-rate 10", &format!("turn-rate {turn_rate}")), saving);
        let turn_rate = turn_rate as f32;
        host.until_ship(ship, |ship| {
            ship.motion.turn_deg_s == turn_rate && ship.class.design.turn_rate_deg_s == turn_rate
        });
        assert_eq!(events.next("reloaded")["files"], json!([DESIGNS_FILE]));
    }
    assert!(host.drain_events().contains(&ClientEvent::Reloaded { files: vec![DESIGNS_FILE.into()] }));
    assert!(!host.state().restart_offered);
}

#[test]
fn a_reload_applies_while_paused() {
    let Solo { host, workshop, .. } = &Solo::start(DUEL);
    host.set_paused(true);
    let ship = command(host, "hunter");
    workshop.save(DESIGNS_FILE, &DESIGNS.replace("structure 20", "structure 33"), Saving::Rename);
    host.until_ship(ship, |ship| ship.status.structure_su == 33 && ship.class.design.structure_su == 33);
    assert_eq!(host.view().unwrap().tick, 0);
}

#[test]
fn a_saved_model_reaches_the_client() {
    let Solo { host, workshop, .. } = &Solo::start(DUEL);
    command(host, "hunter");
    for (saving, segments) in [(Saving::Overwrite, 20), (Saving::Rename, 30)] {
        workshop.save(MODEL_FILE, &dome(2, segments, 0.8), saving);
        host.until(|host| (hunter_model(host).draw_list.indices.len() == 12 * segments).then_some(()));
    }
}

#[test]
fn a_broken_file_keeps_the_last_good_content_until_it_is_mended() {
    let solo = Solo::start(DUEL);
    let (Solo { host, workshop, events, .. }, guest) = (&solo, solo.guest());
    let ship = command(host, "hunter");
    let changed = DESIGNS.replace("Hunter", "Mended");
    for (mended, saving, name) in [(DESIGNS, Saving::Overwrite, "Hunter"), (&changed, Saving::Rename, "Mended")] {
        workshop.save(DESIGNS_FILE, &DESIGNS.replace("structure 20", "structrue 20"), saving);
        let is_the_mistake = |it: &Diagnostic| it.message.contains("structrue");
        let mistake = host.until(|host| host.state().reload_failure?.iter().find(|it| is_the_mistake(it)).cloned());
        assert!(mistake.file.ends_with("test-designs") && mistake.line == Some(10));
        events.next("reload-failed");
        host.until_tick(host.view().unwrap().tick + 2);
        assert_eq!(host.until_ship(ship, |_| true).class.design.structure_su, 20);
        assert!(solo.guest().state().reload_failure.is_none() && guest.state().reload_failure.is_none());

        workshop.save(DESIGNS_FILE, mended, saving);
        host.until_state(|state| state.reload_failure.is_none());
        host.until_ship(ship, |ship| ship.class.design.class_name == name);
        events.next("reloaded");
    }
}

#[test]
fn a_broken_file_that_the_game_does_not_use_blocks_nothing() {
    let Solo { host, workshop, .. } = &Solo::start(DUEL);
    let ship = command(host, "hunter");
    workshop.save("scenarios/other.scen", "scenario [ [", Saving::Overwrite);
    workshop.save(DESIGNS_FILE, &DESIGNS.replace("Hunter", "Renamed"), Saving::Rename);
    host.until_ship(ship, |ship| ship.class.design.class_name == "Renamed");
    assert!(host.state().reload_failure.is_none());
}

#[test]
fn a_change_of_fleet_or_seed_offers_a_restart() {
    let Solo { host, workshop, .. } = &Solo::start(DUEL);
    command(host, "hunter");
    for (number, settings) in [(2, ""), (3, "star-seed 99")] {
        workshop.save(SCENARIO_FILE, &scenario(settings, ["hunter 1", "prey 3"]), Saving::Rename);
        host.until_state(|state| state.restart_offered);
        host.restart();
        let state =
            host.until_state(|state| state.battle.as_ref().unwrap().number == number && state.commanded().is_some());
        assert!(!state.restart_offered);
        assert_eq!(host.view().unwrap().contacts.len(), 3);
    }
}

#[test]
fn a_burst_of_saves_ends_on_the_last() {
    let Solo { host, workshop, .. } = &Solo::start(DUEL);
    let ship = command(host, "hunter");
    for structure in 21..=80 {
        let saving = if structure % 2 == 0 { Saving::Overwrite } else { Saving::Rename };
        workshop.save(DESIGNS_FILE, &DESIGNS.replace("structure 20", &format!("structure {structure}")), saving);
    }
    host.until_ship(ship, |ship| ship.class.design.structure_su == 80 && ship.status.structure_su == 80);
    host.until_state(|state| state.reload_failure.is_none());
}

#[test]
fn a_moved_shield_node_reaches_the_client_without_its_mesh() {
    let Solo { host, workshop, events, .. } = &Solo::start(DUEL);
    command(host, "hunter");
    let before = hunter_model(host);
    let mut nodes = before.nodes;
    for saving in [Saving::Overwrite, Saving::Rename] {
        nodes[7].x += 0.125;
        let settings = ModelSettings { nodes: Some(nodes.to_vec()), ..ModelSettings::default() };
        workshop.save("models/disc/disc.ron", &settings.to_text(), saving);
        let after = host.until(|host| Some(hunter_model(host)).filter(|model| model.nodes == nodes));
        assert!(Arc::ptr_eq(&after.draw_list, &before.draw_list));
        assert_eq!(events.next("reloaded")["files"], json!(["models/disc/disc.ron"]));
    }
}
