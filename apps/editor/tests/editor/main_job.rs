//! The whole main job in real windows: an OBJ becomes a ship in battle, and saved changes reach that battle.

use std::sync::mpsc::RecvTimeoutError;

use warpfleet_content::{ContentPath, ModelSettings, Shipped, Source};
use warpfleet_render::theme::{self, editor, game};

use crate::screen::{PATIENCE, eventually};
use crate::studio::Studio;

/// The game's window is moved here, beside the editor's.
const GAME_LEFT: usize = 1280;
/// Regions of the editor's default layout.
const PLAN_VIEW: [usize; 4] = [625, 110, 990, 500];
const HULL_VIEW: [usize; 4] = [215, 110, 610, 500];
const MODEL_TOOLBAR: [usize; 4] = [700, 66, 995, 102];
const LEFT_OF_GAME: [usize; 4] = [GAME_LEFT, 0, GAME_LEFT + 380, 300];

type Dots = Vec<[f32; 2]>;

impl Studio {
    /// Waits until the game has painted a bright dot at each of the places it next reports.
    fn painted_dots(&self) -> Dots {
        let dots: Dots = serde_json::from_value(self.event("display")["dots"].clone()).unwrap();
        assert_eq!(dots.len(), 40);
        eventually("40 bright dots", || self.are_bright(&dots).then_some(()));
        dots
    }

    fn are_bright(&self, dots: &[[f32; 2]]) -> bool {
        let picture = self.screen.picture();
        dots.iter().all(|&[x, y]| picture.is(GAME_LEFT + x as usize, y as usize, game::SHIELD))
    }

    fn count(&self, region: [usize; 4], color: egui::Color32) -> usize {
        self.screen.picture().find(region, color).len()
    }

    fn import(&self) {
        for file in ["kestrel.obj", "kestrel.mtl"] {
            let shipped = Shipped.read(&ContentPath::within("models/kestrel", file).unwrap()).unwrap();
            std::fs::write(self.path(&file.replace("kestrel.obj", "Newcomer.obj")), shipped.bytes).unwrap();
        }
        eventually("the first ship", || (self.count(PLAN_VIEW, editor::HULL_FILL) > 3000).then_some(()));
        self.focus("Editor");
        self.screen.xdotool("key ctrl+i");
        eventually("the dialog", || (self.count(PLAN_VIEW, editor::HULL_FILL) < 3000).then_some(()));
        self.screen.try_xdotool(&["type", &self.path("Newcomer.obj").to_string_lossy()]).unwrap();
        self.screen.xdotool("key Return");
        self.screen.window("^newcomer");
        eventually("a lit hull", || (self.count(HULL_VIEW, egui::Color32::from_gray(190)) > 200).then_some(()));
    }

    /// The button is the toolbar's only patch of the accent colour.
    fn click_make_design(&self) {
        let button =
            || Some(self.screen.picture().find(MODEL_TOOLBAR, theme::ACCENT)).filter(|found| found.len() > 1000);
        let (x, y) = eventually("the button", button)[500];
        self.screen.xdotool(&format!("mousemove {x} {y} sleep 0.2 click 1"));
        eventually("the design", || self.path(DESIGN).is_file().then_some(()));
    }

    /// Drags the foremost node of the starboard bow facing out to starboard.
    fn drag_a_node(&self) {
        let starboard = [815, PLAN_VIEW[1], PLAN_VIEW[2], PLAN_VIEW[3]];
        let (x, top) = self.screen.picture().find(starboard, editor::FACING_NODES[1])[0];
        let y = top + 4;
        self.screen.xdotool(&format!("mousemove {x} {y} sleep 0.5 mousedown 1 sleep 0.5 mousemove {} {y}", x + 45));
        eventually("a pin under the pointer", || self.screen.picture().is(x + 45, y, editor::PIN).then_some(()));
        self.screen.xdotool("mouseup 1");
    }
}

const DESIGN: &str = "home/scenarios/designs-newcomer";

#[test]
fn an_obj_becomes_a_ship_in_battle_and_saved_changes_reach_it() {
    let studio = Studio::start(tempfile::tempdir().unwrap(), &[]);
    let screen = &studio.screen;
    studio.import();
    studio.click_make_design();

    screen.xdotool("key F5");
    screen.xdotool(&format!("windowmove --sync {} {GAME_LEFT} 0", screen.window("^Warp Fleet$")));
    assert_eq!(studio.event("playing")["design"], "newcomer");
    let before = studio.painted_dots();
    // Paused, so that no shot dims a dot however slow the machine is.
    studio.focus("^Warp Fleet$");
    screen.xdotool("key p");

    studio.focus("Editor");
    studio.drag_a_node();
    screen.xdotool("key ctrl+s");
    let in_game: Vec<glam::Vec2> = serde_json::from_value(studio.event("reloaded")["nodes"].clone()).unwrap();
    let saved = std::fs::read(studio.path("home/models/newcomer/newcomer.ron")).unwrap();
    let saved = ModelSettings::parse("newcomer.ron", &saved).unwrap();
    assert_eq!(saved.pins.keys().collect::<Vec<_>>(), [&3, &37]);
    assert_eq!(in_game[3], saved.pins[&3]);
    assert_eq!(Some(in_game), saved.nodes);
    let after = studio.painted_dots();
    assert!(after[3][0] > before[3][0] + 10.0 && after[37][0] < before[37][0] - 10.0);
    assert!(!studio.are_bright(&[before[3]]));

    let design = std::fs::read_to_string(studio.path(DESIGN)).unwrap();
    let calm = studio.count(LEFT_OF_GAME, theme::ERROR);
    std::fs::write(studio.path(DESIGN), design.replace(" structure ", " strucutre ")).unwrap();
    assert!(studio.event("reload-failed")["diagnostics"].to_string().contains("did you mean `structure`"));
    eventually("the error on screen", || (studio.count(LEFT_OF_GAME, theme::ERROR) > calm + 500).then_some(()));
    assert!(studio.are_bright(&[after[3]]));

    let mighty: Vec<_> =
        design.lines().map(|line| if line.trim().starts_with("damage ") { "damage 200" } else { line }).collect();
    warpfleet_content::save_atomically(&studio.path(DESIGN), mighty.join("\n").as_bytes()).unwrap();
    studio.event("recovered");
    eventually("the error gone", || (studio.count(LEFT_OF_GAME, theme::ERROR) < calm + 200).then_some(()));

    studio.focus("^Warp Fleet$");
    screen.xdotool("key --delay 300 p c period period period");
    let ended = studio.event("ended");
    assert_eq!((&ended["winner"], &ended["reason"]), (&"Proving Squadron".into(), &"destruction".into()));

    // The game shares the editor's output, which therefore closes only when both have ended.
    drop(studio.editor);
    while let result @ (Ok(_) | Err(RecvTimeoutError::Timeout)) = studio.events.recv_timeout(PATIENCE) {
        assert!(result.is_ok(), "the game outlived the editor");
    }
}
