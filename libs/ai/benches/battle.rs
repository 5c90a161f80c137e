//! The speed of large battles and the balance of mirror duels, with the shipped designs or those of a file given.
#![allow(clippy::unwrap_used)]

#[path = "../tests/ai/rammer.rs"]
mod rammer;

use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;
use warpfleet_ai::Computer;
use warpfleet_content::{ContentPath, GameContent, Loader, Overlay, Shipped, Source};
use warpfleet_sim::{EndReason, FactionId, World, seconds, ticks};

const DUELS: u64 = 1000;
const SHIPPED_DESIGNS: [&str; 3] = ["designs-compact", "designs-tharn", "designs-synod"];

fn main() {
    let given = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let shipped = |name| Shipped.read(&path(&format!("scenarios/{name}"))).unwrap().bytes.to_vec();
    let files = match given {
        Some(file) => vec![std::fs::read(file).unwrap()],
        None => SHIPPED_DESIGNS.map(shipped).to_vec(),
    };
    let ships = |file: &[u8]| -> Vec<String> {
        let content = battle(file, "fleet-strength 10");
        content.designs.values().filter(|design| !design.is_base()).map(|design| design.id.clone()).collect()
    };
    large_battles(&files[0], ships(&files[0]).last().unwrap());
    for file in &files {
        ships(file).iter().for_each(|design| duels(file, design));
    }
}

fn path(text: &str) -> ContentPath {
    text.parse().unwrap()
}

fn battle(designs: &[u8], fleet: &str) -> Arc<GameContent> {
    let side = |name| format!("faction \"{name}\" [ ship-designs \"bench-designs\" {fleet} ]");
    let scenario = format!("scenario \"Bench\" [ battle time-limit 0:15 {} {} ]", side("One"), side("Two"));
    let source = Overlay::new(&Shipped)
        .with(path("scenarios/bench-designs"), designs.to_vec())
        .with(path("scenarios/bench.scen"), scenario);
    Loader::default().load(&source, &path("scenarios/bench.scen")).unwrap().content
}

fn large_battles(designs: &[u8], design: &str) {
    let fight = |ships: u32| {
        let mut world = World::new(battle(designs, &format!("ships [{design} {}]", ships / 2)), 1).unwrap();
        let (mut computer, mut ship_ticks, started) = (Computer::new(), 0, Instant::now());
        while world.outcome().is_none() && world.tick() < ticks(300.0) {
            computer.play_tick(&mut world);
            ship_ticks += world.ship_count();
        }
        let wall_s = started.elapsed().as_secs_f64();
        let ship_tick_ns = wall_s * 1e9 / ship_ticks as f64;
        let (game_s, left) = (seconds(world.tick()), world.ship_count());
        println!("{ships} ships of {design}, {game_s:.0} s, {left} left: {ship_tick_ns:.0} ns per ship-tick");
        (ship_tick_ns, game_s / wall_s)
    };
    let (small_ns, pace) = fight(1000);
    println!("  {pace:.0}x real time (target: 50x, or 1000 ns)");
    println!("  {:.2}x the cost per ship-tick (target: 1.3x at most)", fight(10_000).0 / small_ns);
    // Only Linux keeps this file.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("  peak memory {} (target: 204800 kB at most)", peak.trim());
    }
}

fn duels(designs: &[u8], design: &str) {
    let content = battle(designs, &format!("ships [{design} 1]"));
    let start = |seed| World::new(content.clone(), seed).unwrap();
    let fight = |seed| {
        let (mut world, mut computer) = (start(seed), Computer::new());
        while world.outcome().is_none() {
            computer.play_tick(&mut world);
        }
        world.outcome().unwrap()
    };
    let started = Instant::now();
    let mut outcomes: Vec<_> = (0..DUELS).into_par_iter().map(fight).collect();
    let wall_s = started.elapsed().as_secs_f64();
    outcomes.sort_by_key(|outcome| outcome.tick);
    let median_s = seconds(outcomes[outcomes.len() / 2].tick);
    let unfinished = outcomes.iter().filter(|it| it.reason == EndReason::TimeLimit).count();
    let wins = [0, 1].map(|side| outcomes.iter().filter(|it| it.winner == Some(FactionId(side))).count());
    let beats_rammer = |&seed: &u64| {
        let side = seed as u8 % 2;
        rammer::duel_against_computer(start(seed), FactionId(side)).winner == Some(FactionId(1 - side))
    };
    let beaten = (0..DUELS).into_par_iter().filter(beats_rammer).count();
    println!("{DUELS} mirror duels of {design} in {wall_s:.1} s (target: 5 s on two cores)");
    println!(
        "  median {median_s:.0} s (180 to 360), {unfinished} unfinished (30 at most), wins {wins:?} (550 at most)"
    );
    println!("  beats a pilot who flies straight in {beaten} times (800 at least)");
}
