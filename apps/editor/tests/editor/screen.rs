//! A virtual X display with real windows on it: keys and clicks through xdotool, pixels from its framebuffer.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use egui::Color32;

pub const PATIENCE: Duration = Duration::from_secs(120);

/// Polls, since a window sends no event when it has drawn.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "never saw: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Ends its process, also when a test fails.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    _server: Process,
    display: String,
    framebuffer: PathBuf,
}

impl Screen {
    pub fn start(scratch: &Path) -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "2560x720x24", "-fbdir"])
            .arg(scratch);
        let mut server =
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("`cargo xtask setup` installs Xvfb");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: Process(server), display: format!(":{number}"), framebuffer: scratch.join("Xvfb_screen0") }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// What xdotool printed, if it succeeded.
    pub fn try_xdotool(&self, args: &[&str]) -> Option<String> {
        let output = self.command("xdotool").args(args).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn xdotool(&self, words: &str) {
        self.try_xdotool(&words.split(' ').collect::<Vec<_>>()).unwrap();
    }

    /// Waits for a window whose title matches.
    pub fn window(&self, title: &str) -> String {
        eventually(title, || self.try_xdotool(&["search", "--onlyvisible", "--name", title]))
    }

    pub fn picture(&self) -> Picture {
        Picture(std::fs::read(&self.framebuffer).unwrap())
    }
}

/// An XWD file of 32-bit pixels.
pub struct Picture(Vec<u8>);

impl Picture {
    pub fn at(&self, x: usize, y: usize) -> Color32 {
        let header = |field: usize| u32::from_be_bytes(self.0[4 * field..][..4].try_into().unwrap()) as usize;
        let (header_bytes, row_bytes, palette_bytes) = (header(0), header(12), 12 * header(19));
        let pixel = &self.0[header_bytes + palette_bytes + y * row_bytes + 4 * x..];
        Color32::from_rgb(pixel[2], pixel[1], pixel[0])
    }

    pub fn is(&self, x: usize, y: usize, color: Color32) -> bool {
        self.at(x, y).to_array().into_iter().zip(color.to_array()).all(|(seen, wanted)| seen.abs_diff(wanted) <= 24)
    }

    /// The pixels of a colour within `[left, top, right, bottom]`, row by row.
    pub fn find(&self, [left, top, right, bottom]: [usize; 4], color: Color32) -> Vec<(usize, usize)> {
        (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))).filter(|&(x, y)| self.is(x, y, color)).collect()
    }
}
