//! The real editor in a window of its own, and the events that its game prints.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc::{Receiver, sync_channel};

use serde_json::Value;
use tempfile::TempDir;

use crate::screen::{PATIENCE, Process, Screen};

pub struct Studio {
    pub editor: Process,
    pub events: Receiver<Value>,
    pub screen: Screen,
    root: TempDir,
}

impl Studio {
    pub fn start(root: TempDir, args: &[&str]) -> Self {
        let screen = Screen::start(root.path());
        let mut command = screen.command(env!("CARGO_BIN_EXE_warpfleet-editor"));
        command.arg("--json").args(args).current_dir(root.path()).env("WARPFLEET_HOME", root.path().join("home"));
        let mut editor = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(editor.stdout.take().unwrap()).lines();
        let (sender, events) = sync_channel(1024);
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        Self { editor: Process(editor), events, screen, root }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn event(&self, name: &str) -> Value {
        let mut events =
            std::iter::repeat_with(|| self.events.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no `{name}`")));
        events.find(|event| event["event"] == name).unwrap()
    }

    pub fn focus(&self, title: &str) {
        self.screen.xdotool(&format!("windowfocus --sync {}", self.screen.window(title)));
    }
}
