//! The real game in a window on a virtual X display of its own. The `frames` benchmark uses it too.

use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

/// Ends its process, also when a test fails.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _game: Process,
    _x_server: Process,
    display: String,
    events: Lines<BufReader<ChildStdout>>,
}

impl Desktop {
    /// Returns once the player is in command and the window has the keyboard. The game ends after `limit_s`.
    pub fn play(home: &Path, args: &[&str], limit_s: u32) -> Self {
        let mut x_server = Command::new("Xvfb");
        x_server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]);
        let (x_server, mut lines) = start(x_server.stderr(Stdio::null()));
        let display = format!(":{}", lines.next().unwrap().unwrap());

        let mut game = Command::new(env!("CARGO_BIN_EXE_warpfleet-game"));
        game.env("WARPFLEET_HOME", home).env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        game.env("WINIT_X11_SCALE_FACTOR", "1").arg("--json").args(args);
        let (game, events) =
            start(game.args(["--after", &limit_s.to_string(), "--screenshot"]).arg(home.join("last.png")));
        let mut desktop = Self { _game: game, _x_server: x_server, display, events };
        desktop.event("playing");
        desktop.xdotool("search --sync --onlyvisible --name Fleet windowfocus --sync");
        desktop
    }

    /// Waits for the next of that name.
    pub fn event(&mut self, name: &str) -> Value {
        let mut events = self.events.by_ref().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        events.find(|event| event["event"] == name).unwrap_or_else(|| panic!("the game ended with no `{name}` event"))
    }

    pub fn xdotool(&self, words: &str) {
        assert!(
            Command::new("xdotool").env("DISPLAY", &self.display).args(words.split(' ')).status().unwrap().success()
        );
    }
}

fn start(command: &mut Command) -> (Process, Lines<BufReader<ChildStdout>>) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("`cargo xtask setup` installs Xvfb");
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (Process(child), lines)
}

/// Writes a battle between these lists of ships, and gives its name.
pub fn write_scenario(home: &Path, options: &str, compact: &str, dominion: &str) -> &'static str {
    let faction = |name, ships| {
        format!(
            "faction \"{name}\" [\n ship-designs \"designs-{name}\"\n ship-names \"vessels-{name}\"\n \
             star-names \"stars-{name}\"\n ships [{ships}]\n]"
        )
    };
    let factions = [faction("compact", compact), faction("tharn", dominion)].join("\n");
    let text = format!("scenario \"Trial\" [\nbattle\nstar-seed 42\n{options}\n{factions}\n]\n");
    std::fs::create_dir_all(home.join("scenarios")).unwrap();
    std::fs::write(home.join("scenarios/trial.scen"), text).unwrap();
    "trial"
}
