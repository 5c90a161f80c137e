//! What the artist waits for: a frame of dragging, and a save or an export reaching the running game's window.
#![allow(clippy::unwrap_used)]

#[path = "../tests/editor/desk.rs"]
pub mod desk;
#[path = "../tests/editor/screen.rs"]
pub mod screen;
#[path = "../tests/editor/studio.rs"]
pub mod studio;

use std::f32::consts::{PI, TAU};
use std::fmt::Write;
use std::time::{Duration, Instant};

use desk::Desk;
use egui::{Event, Modifiers, PointerButton, vec2};
use studio::Studio;

const SAVES: usize = 20;

fn main() {
    for rings in [50, 500] {
        drag(rings, "Node 7");
        drag(rings, "Weapon mount 1");
    }
    if cfg!(target_os = "linux") {
        reach_the_game();
    }
}

/// A lobed, flattened ball of `4 × rings²` triangles.
fn hull(rings: usize, width: f32) -> String {
    let (mut obj, around) = (String::new(), 2 * rings);
    for (ring, step) in (0..=rings).flat_map(|ring| (0..around).map(move |step| (ring, step))) {
        let (polar, bearing) = (PI * (ring as f32 + 0.5) / (rings + 1) as f32, TAU * step as f32 / around as f32);
        let radius = polar.sin() * (1.0 + 0.3 * (5.0 * bearing).cos());
        writeln!(
            obj,
            "v {:.5} {:.5} {:.5}",
            width * radius * bearing.sin(),
            0.2 * polar.cos(),
            -radius * bearing.cos()
        )
        .unwrap();
    }
    for (ring, step) in (0..rings).flat_map(|ring| (0..around).map(move |step| (ring, step))) {
        let [a, b] = [step, (step + 1) % around].map(|step| ring * around + step + 1);
        writeln!(obj, "f {a} {b} {} {}", b + around, a + around).unwrap();
    }
    obj
}

fn print(what: &str, mut times: Vec<Duration>, target_ms: u32) {
    times.sort();
    let [median, worst] = [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_secs_f64() * 1000.0);
    println!("{what}: median {median:.2} ms, worst of {} {worst:.2} ms (target {target_ms} ms)", times.len());
}

/// The whole editor's frame, with its accessibility tree and without tessellation or OpenGL.
fn drag(rings: usize, handle: &str) {
    let mut desk = Desk::empty();
    let obj = desk.write("ball.obj", hull(rings, 0.7));
    desk.drop_file(obj);
    let pos = desk.place_of(handle);
    desk.ui.hover_at(pos);
    desk.ui.event(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    });
    desk.ui.step();
    let times = (0..200).map(|frame| {
        desk.ui.hover_at(pos + vec2(0.2, 0.3) * frame as f32);
        let start = Instant::now();
        desk.ui.step();
        start.elapsed()
    });
    print(&format!("a frame of dragging {handle}, {} triangles", 4 * rings * rings), times.collect(), 2);
    assert!(desk.document().is_modified());
}

/// Editor, game and server share the machine with the software renderer. The game reports from the frame that shows it.
fn reach_the_game() {
    let root = tempfile::tempdir().unwrap();
    std::fs::write(root.path().join("ball.obj"), hull(50, 0.5)).unwrap();
    let studio = Studio::start(root, &["--open", "ball.obj"]);
    studio.focus("^ball");
    studio.screen.xdotool("key F5");
    studio.event("playing");
    let design = std::fs::read_to_string(studio.path("home/scenarios/designs-ball")).unwrap();
    let measure = |what: &str, file: &str, text: &dyn Fn(usize) -> String, target_ms: u32| {
        let times = (1..=SAVES).map(|save| {
            let text = text(save);
            // Lets the editor's chain come to rest, and saves fall at every phase of a frame.
            std::thread::sleep(Duration::from_millis(2500 + save as u64 * 7));
            studio.events.try_iter().for_each(drop);
            let start = Instant::now();
            std::fs::write(studio.path(file), text).unwrap();
            studio.event("reloaded");
            start.elapsed()
        });
        print(what, times.collect(), target_ms);
    };
    measure(
        "export of 10,000 triangles to the game's window",
        "ball.obj",
        &|save| hull(50, 0.5 + save as f32 / 100.0),
        300,
    );
    let renamed = |save: usize| design.replace("Cruiser", &format!("Cruiser {save}"));
    measure("save of a design to the game's window", "home/scenarios/designs-ball", &renamed, 100);
}
