//! The speed of large battles, the balance of mirror duels and the skill of captains: for the shipped ships, or for
//! those of a content folder given as an argument. Further arguments pick designs by id.
#![allow(clippy::unwrap_used)]

#[path = "../tests/ai/pilots.rs"]
mod pilots;

use std::sync::Arc;
use std::time::Instant;

use cpu_time::ThreadTime;
use pilots::Pilot;
use warpfleet_ai::{Computer, Duel};
use warpfleet_content::author::designs;
use warpfleet_content::{GameContent, Origin, Rules, SearchPath, ShipDesign, Shipped, Skill, Source};
use warpfleet_sim::{World, seconds, ticks};

const DUELS: u32 = 1000;
const TRIES: u32 = 3;

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let folder = arguments.next().map(|folder| SearchPath::with_home(Some(folder.clone().into()), folder.into()));
    let ids: Vec<_> = arguments.collect();
    folder.iter().for_each(|search| search.validate().unwrap());
    let source: &dyn Source = folder.as_ref().map_or(&Shipped, |search| search);
    let mut found = designs(source);
    found.retain(|it| folder.is_none() || matches!(source.find(&it.file).unwrap().origin, Origin::Disk(_)));
    found.retain(|it| !it.design.is_base() && (ids.is_empty() || ids.contains(&it.design.id)));
    let rules = Rules::load(source).unwrap();

    large_battles(&found.first().expect("no such ship design").design, &rules);
    found.iter().for_each(|it| duels(&it.design, &rules));
}

fn duel(design: &Arc<ShipDesign>, rules: &Rules, skills: [Skill; 2]) -> Duel {
    Duel::new(skills.map(|skill| (design.clone(), skill)), rules.clone())
}

fn large_battles(design: &Arc<ShipDesign>, rules: &Rules) {
    let fight = |ships: u32| {
        let mut content = GameContent::clone(duel(design, rules, [Skill::Ace; 2]).start(1).unwrap().content());
        content.scenario.factions.iter_mut().for_each(|faction| faction.ships[0].count = ships / 2);
        let mut world = World::new(Arc::new(content), 1).unwrap();
        let (mut computer, mut ship_ticks, started) = (Computer::new(), 0, ThreadTime::now());
        while world.outcome().is_none() && world.tick() < ticks(300.0) {
            ship_ticks += world.ship_count();
            computer.play_tick(&mut world);
        }
        (started.elapsed().as_secs_f64(), ship_ticks, seconds(world.tick()), world.ship_count())
    };
    let best_fight = |ships: u32| {
        let (cpu_s, ship_ticks, game_s, left) =
            (0..TRIES).map(|_| fight(ships)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let ship_tick_ns = cpu_s * 1e9 / ship_ticks as f64;
        println!("{ships} ships of {}, {game_s:.0} s, {left} left: {ship_tick_ns:.0} ns per ship-tick", design.id);
        (ship_tick_ns, game_s / cpu_s)
    };
    println!("Large battles, in CPU time, best of {TRIES}:");
    let (small_ns, pace) = best_fight(1000);
    println!("  {pace:.0}x real time (target: 50x, or 1000 ns)");
    println!("  {:.2}x the cost per ship-tick (target: 1.3x at most)", best_fight(10_000).0 / small_ns);
    // Only Linux keeps this file.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("  peak memory {} (target: 204800 kB at most)", peak.trim());
    }
}

fn duels(design: &Arc<ShipDesign>, rules: &Rules) {
    let run = |skills| duel(design, rules, skills).run(DUELS, 1, || {}).unwrap();
    let started = Instant::now();
    let mirror = run([Skill::Veteran; 2]);
    let wall_s = started.elapsed().as_secs_f64();
    println!("{DUELS} mirror duels of {} in {wall_s:.1} s (target: 5 s on two cores)", design.id);
    println!(
        "  median {:.0} s (180 to 360), {} unfinished (30 at most), wins {:?} (550 at most)",
        mirror.median_s, mirror.unfinished, mirror.wins
    );
    let [straight, circling] =
        [Pilot::Straight, Pilot::Circling].map(|it| it.defeats(design, rules, Skill::Ace, DUELS));
    println!(
        "  an ace beats a pilot who flies straight in {straight} times, one who circles {circling} (800 at least)"
    );
    let [ace, veteran] = [[Skill::Ace, Skill::Veteran], [Skill::Veteran, Skill::Cadet]].map(|pair| run(pair).wins[0]);
    println!("  an ace beats a veteran {ace} times, and a veteran a cadet {veteran} (over 500)");
    let cadet = Pilot::Straight.defeats(design, rules, Skill::Cadet, DUELS);
    println!("  a cadet beats the pilot who flies straight in {cadet} times (100 at most)");
}
