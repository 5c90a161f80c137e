//! The game that Play starts: a child process that ends with the editor.

use std::io;
use std::path::Path;
use std::process::ChildStdin;

use warpfleet_cli::{Output, child};
use warpfleet_content::ContentPath;

use super::Task;

/// What to play: a scenario, and the design to take command of.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub scenario: ContentPath,
    pub ship: Option<String>,
}

/// Dropping it ends the game.
pub struct RunningGame {
    pub battle: Battle,
    _lifeline: Option<ChildStdin>,
    exit: Option<Task<bool>>,
}

impl RunningGame {
    pub fn start(ctx: &egui::Context, folder: &Path, battle: Battle, output: Output) -> io::Result<Self> {
        let mut command = child::command("game")?;
        command.args(["--end-with-parent", "--scenario", battle.scenario.as_str()]);
        if folder.is_dir() {
            command.arg("--content").arg(folder);
        }
        command.args(battle.ship.iter().map(|ship| format!("--ship={ship}"))).args(output.json.then_some("--json"));
        let mut process = command.spawn()?;
        let lifeline = process.stdin.take();
        let exit = Task::spawn(ctx, move || process.wait().is_ok_and(|status| status.success()));
        Ok(Self { battle, _lifeline: lifeline, exit: Some(exit) })
    }

    /// Once it has ended: whether it did so cleanly.
    pub fn ended(&mut self) -> Option<bool> {
        Task::finish(&mut self.exit)
    }
}
