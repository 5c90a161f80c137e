//! The frame rate of the whole game, server included, in the thick of a fight at 1280x720 on the software renderer,
//! and its draw calls as the fleets grow. Linux only: it starts a virtual X display.

#![allow(clippy::unwrap_used)]

#[path = "../tests/game/desktop.rs"]
mod desktop;

use desktop::{Desktop, write_scenario};

const SECONDS: u32 = 25;

fn main() {
    for (ships, target) in [(12, "30 fps"), (120, "no more draw calls than the models and their details need")] {
        let home = tempfile::tempdir().unwrap();
        let fleet = |heavy, light| format!("{heavy} {0} {light} {0}", ships / 4);
        let scenario =
            write_scenario(home.path(), "start-range 400", &fleet("lantern", "kestrel"), &fleet("maul", "fang"));
        let mut game = Desktop::play(home.path(), &["--scenario", scenario], SECONDS);
        // The computer flies the player's ship into the fight.
        game.xdotool("key c");
        let frames = game.event("frames");
        let figure = |name: &str| frames[name].as_f64().unwrap();
        println!(
            "{ships} ships: {:.1} fps over {:.0} s of fighting, at most {} draw calls (target: {target})",
            figure("fight_frames") / figure("fight_seconds"),
            figure("fight_seconds"),
            figure("most_draw_calls"),
        );
    }
}
