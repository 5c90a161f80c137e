//! What a scenario's designer waits for: an edit reaching the map, and a frame of panning.
#![allow(clippy::unwrap_used)]

#[path = "../tests/editor/desk.rs"]
pub mod desk;

use std::time::{Duration, Instant};

use desk::Desk;
use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

fn main() {
    for (size, target_ms) in [("large", 16), ("10000", 100)] {
        let mut desk = war(size);
        print(&format!("edit to new map, sector-size {size}"), type_seeds(&mut desk), target_ms);
        print(&format!("a frame of panning, sector-size {size}"), pan(&mut desk), 16);
    }
}

fn war(size: &str) -> Desk {
    let faction = |name| {
        format!(
            "faction \"{name}\" [control 30 fleet-strength 300 ship-designs \"designs-{name}\" star-names \"stars-{name}\"]\n"
        )
    };
    let factions: String = ["compact", "tharn", "synod"].map(faction).concat();
    let mut desk = Desk::empty();
    desk.write("content/scenarios/front.scen", format!("scenario \"Front\" [war sector-size {size}\n{factions}]"));
    desk.wait_for_text("front.scen");
    desk.find("front.scen");
    desk
}

fn print(what: &str, mut times: Vec<Duration>, target_ms: u32) {
    times.sort();
    let [median, worst] = [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_secs_f64() * 1000.0);
    println!("{what}: median {median:.2} ms, worst of {} {worst:.2} ms (target {target_ms} ms)", times.len());
}

/// The whole editor's frame, tessellated but without OpenGL.
fn frame(desk: &mut Desk, event: Option<Event>) {
    desk.ui.input_mut().events.extend(event);
    desk.ui.step();
    std::hint::black_box(desk.ui.ctx.tessellate(desk.ui.output().shapes.clone(), 1.0));
}

/// The frame that takes the keystroke, and the one that draws the new map.
fn type_seeds(desk: &mut Desk) -> Vec<Duration> {
    desk.ui.get_all_by_label("Star seed").last().unwrap().focus();
    let type_seed = |seed: u64| {
        desk.settle();
        desk.ctrl(Key::A);
        let start = Instant::now();
        frame(desk, Some(Event::Text(seed.to_string())));
        frame(desk, None);
        let taken = start.elapsed();
        assert_eq!(desk.document().outlook().unwrap().theatre.sector.seed, seed);
        taken
    };
    (1..=30).map(type_seed).collect()
}

fn pan(desk: &mut Desk) -> Vec<Duration> {
    let pos = desk.place_of("Star map");
    frame(desk, Some(Event::PointerMoved(pos)));
    frame(
        desk,
        Some(Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers: Modifiers::NONE }),
    );
    let drag = |step: u8| {
        let start = Instant::now();
        frame(desk, Some(Event::PointerMoved(pos + vec2(1.0, 0.5) * f32::from(step))));
        start.elapsed()
    };
    let times = (0..100).map(drag).collect();
    assert!(desk.shows("Show the whole sector"));
    times
}
