//! How long sectors and planet textures take to make.
#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::time::Instant;

use warpfleet_content::{GameContent, Loader, Mode, SectorSize, Seed, Shipped};
use warpfleet_worldgen::{PlanetClass, Surface, Theatre};

const SEEDS: u64 = 11;

fn report(what: &str, target_ms: u32, mut make: impl FnMut(u64)) {
    let time_ms = |seed| {
        let started = Instant::now();
        make(seed);
        started.elapsed().as_secs_f64() * 1e3
    };
    let mut times_ms: Vec<_> = (0..SEEDS).map(time_ms).collect();
    times_ms.sort_by(f64::total_cmp);
    let [fastest, median, slowest] = [0, times_ms.len() / 2, times_ms.len() - 1].map(|index| times_ms[index]);
    println!("{what:<28}{median:>8.2} ms ({fastest:.2} to {slowest:.2}; target {target_ms})");
}

fn main() {
    let loaded = Loader::default().load(&Shipped, &"scenarios/three-way.scen".parse().unwrap()).unwrap();
    let mut content = GameContent::clone(&loaded.content);
    content.scenario.mode = Mode::War;
    content.scenario.star_seed = Seed::Random;
    content.scenario.factions.iter_mut().for_each(|faction| faction.control_percent = 100.0 / 3.0);
    for (what, size, target_ms) in [
        ("large sector", SectorSize::Large, 16),
        ("10,000 systems", SectorSize::Systems(10_000), 100),
        ("20,000 systems, the most", SectorSize::Systems(20_000), 200),
    ] {
        content.scenario.sector_size = Some(size);
        report(what, target_ms, |seed| drop(black_box(Theatre::new(&content, seed).unwrap())));
    }
    for class in [PlanetClass::D, PlanetClass::J, PlanetClass::L, PlanetClass::M] {
        report(&format!("class {class:?} at 1024x512"), 50, |seed| drop(black_box(Surface::new(class, seed, 512))));
    }
}
