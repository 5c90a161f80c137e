//! The menu as a player uses it, by keyboard and by mouse.

use std::collections::BTreeSet;
use std::path::Path;

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;
use warpfleet_content::{ContentPath, Loader, Overlay, SearchPath, Shipped, Skill};
use warpfleet_render::theme;
use warpfleet_sim::FactionId;
use warpfleet_worldgen::design_cost;

use super::catalogue::Stock;
use super::progress::Progress;
use super::{Menu, quick};
use crate::app::Leave;
use crate::session::{Berth, Destination, Sortie};

type Window = Harness<'static, Option<(Menu, Option<Leave>)>>;

fn open(home: &TempDir) -> Window {
    let show = |ui: &mut egui::Ui, state: &mut Option<(Menu, Option<Leave>)>| match state {
        Some((menu, left)) => *left = menu.show(ui).or(left.take()),
        None => theme::install(ui.ctx()),
    };
    let mut window = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, None);
    *window.state_mut() = Some((Menu::new(SearchPath::with_home(None, home.path().into())), None));
    while window.state().as_ref().unwrap().0.catalogue.stock.is_none() {
        window.step();
    }
    window
}

fn press(window: &mut Window, keys: &[Key]) {
    for &key in keys {
        window.key_press(key);
        window.run_steps(2);
    }
}

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    window.run_steps(2);
}

fn sortie(window: &mut Window) -> Option<Sortie> {
    match window.state_mut().as_mut()?.1.take()? {
        Leave::Join(sortie) => Some(sortie),
        _ => None,
    }
}

fn save(home: &TempDir, name: &str, text: &str) {
    warpfleet_content::save_atomically(&home.path().join(name), text.as_bytes()).unwrap();
}

#[test]
fn enter_starts_the_tutorial_on_a_first_start_and_a_quick_battle_on_the_next() {
    let home = TempDir::new().unwrap();
    let mut first = open(&home);
    press(&mut first, &[Key::Enter]);
    assert_eq!(sortie(&mut first).unwrap().destination, Destination::Scenario("tutorial".into()));
    let mut next = open(&home);
    press(&mut next, &[Key::Enter]);
    let sortie = sortie(&mut next).unwrap();
    assert!(matches!(sortie.destination, Destination::MadeUp(_)) && sortie.skill == Some(Skill::Cadet));
}

#[test]
fn the_side_ship_and_difficulty_are_chosen_by_mouse_or_keys_and_the_difficulty_is_kept() {
    let home = TempDir::new().unwrap();
    let mut window = open(&home);
    for label in ["Battles", "Duel at the Marches", "1 × Maul Class Battlecruiser", "Veteran", "Fight"] {
        click(&mut window, label);
    }
    let berth = Some(Berth { faction: FactionId(1), design: Some("maul".into()) });
    let duel = Sortie { destination: Destination::Scenario("duel".into()), skill: Some(Skill::Veteran), berth };
    assert_eq!(sortie(&mut window), Some(duel.clone()));
    press(&mut window, &[Key::ArrowLeft, Key::D, Key::W]);
    let berth = Some(Berth { faction: FactionId(0), design: None });
    assert_eq!(sortie(&mut window), Some(Sortie { skill: Some(Skill::Ace), berth, ..duel }));
    assert_eq!(Progress::load(&Progress::path(home.path())).unwrap().skill, Skill::Ace);
}

#[test]
fn broken_and_war_scenarios_say_why_they_cannot_be_played() {
    let home = TempDir::new().unwrap();
    let side = |name| format!("faction \"{name}\" [ ship-designs \"designs-compact\" ]");
    save(&home, "scenarios/long.scen", &format!("scenario \"Long War\" [ war {} {} ]", side("A"), side("B")));
    save(&home, "scenarios/bad.scen", &format!("scenario \"Bad\" [\nbatle\n{} {} ]", side("A"), side("B")));
    let mut window = open(&home);
    click(&mut window, "Battles");
    for (entry, cause) in [("Long War", "war across many star systems"), ("bad.scen", "did you mean `battle`")] {
        click(&mut window, entry);
        assert!(window.query_by_label_contains(cause).is_some(), "{cause}");
        press(&mut window, &[Key::Enter]);
        assert_eq!(sortie(&mut window), None);
    }
}

#[test]
fn the_reference_describes_the_users_own_ships_weapons_and_rules() {
    let home = TempDir::new().unwrap();
    let designs = include_str!("../../../../content/scenarios/tutorial-designs");
    save(&home, "scenarios/a-yard", &designs.replace("Target Drone", "Home Built").replace("Practice Beam", "Zapper"));
    save(&home, "rules", "repair-s 77");
    let mut window = open(&home);
    click(&mut window, "Reference");
    assert!(window.query_by_label("1 × Zapper").is_some());
    press(&mut window, &[Key::ArrowRight]);
    assert!(window.query_by_label("Home Built, which has 1").is_some());
    click(&mut window, "Combat");
    assert!(window.query_by_label_contains("one unit in 77 s").is_some());
    press(&mut window, &[Key::Escape]);
    assert!(window.query_by_label("Quick battle").is_some());
}

#[test]
fn quick_battles_load_are_fair_and_vary() {
    let mut loader = Loader::default();
    let stock = Stock::load(&Shipped, &mut loader);
    let mut line_ups = BTreeSet::new();
    for seed in 0..40 {
        let path = |name: &str| ContentPath::within("scenarios", name).unwrap();
        let files = quick::battle(&stock, seed).unwrap();
        let source = files.iter().fold(Overlay::new(&Shipped), |all, (name, text)| all.with(path(name), text.clone()));
        let content = loader.load(&source, &path(&files[0].0)).unwrap().content;
        let fleets = [0, 1].map(|side| &content.scenario.factions[side].ships);
        let [own, enemy] = fleets.map(|fleet| {
            fleet.iter().map(|ship| design_cost(&content.designs[&ship.design], &content.rules)).sum::<f32>()
        });
        assert!((0.9..1.11).contains(&(own / enemy)), "{}", files[0].1);
        assert!(!content.designs.contains_key("drone"));
        line_ups.insert(format!("{fleets:?}"));
    }
    assert!(line_ups.len() > 25, "{line_ups:?}");
    assert_eq!(quick::battle(&Stock::default(), 0), None);
}

#[test]
fn progress_of_version_1_loads_and_a_newer_file_is_reported_and_left_alone() {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/progress-v1.json");
    assert_eq!(Progress::load(&frozen), Ok(Progress { has_fought: true, skill: Skill::Veteran }));
    let (home, newer) = (TempDir::new().unwrap(), r#"{"version":2}"#);
    save(&home, "progress.json", newer);
    let mut window = open(&home);
    press(&mut window, &[Key::Enter]);
    assert!(sortie(&mut window).is_some());
    assert!(window.state().as_ref().unwrap().0.problem.as_ref().unwrap().message.contains("newer game"));
    assert_eq!(std::fs::read_to_string(Progress::path(home.path())).unwrap(), newer);
}
