//! Whether shipped fleets of equal cost are an even match, and how soon the balance lab has results. A content
//! folder given as an argument comes before the shipped content.
#![allow(clippy::unwrap_used)]

use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;
use warpfleet_ai::{Bout, Computer, Duel, Pairing, Score, Series};
use warpfleet_content::author::{DesignLocation, designs};
use warpfleet_content::{Faction, GameContent, Rules, SearchPath, Shipped, Skill, Source};
use warpfleet_sim::World;
use warpfleet_worldgen::Muster;

const FACTIONS: [&str; 3] = ["compact", "tharn", "synod"];
/// Each strength, and how many battles are fought at it.
const STRENGTHS: [(f32, usize); 3] = [(40.0, 300), (100.0, 150), (250.0, 100)];
/// A fleet seldom spends all its strength, so only seeds whose two fleets are this close in cost are fought.
const EQUAL_WITHIN: f32 = 0.02;

fn main() {
    let folder = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let folder = folder.map(|folder| SearchPath::with_home(Some(folder.clone().into()), folder.into()));
    let source: &dyn Source = folder.as_ref().map_or(&Shipped, |search| search);
    let (mut found, rules) = (designs(source), Rules::load(source).unwrap());
    found.retain(|it| FACTIONS.iter().any(|faction| it.file.as_str().ends_with(faction)));
    lab(&found, &rules);
    println!("Fleets of equal cost, a new pair for each battle (target: 40 to 60%):");
    for (strength, battles) in STRENGTHS {
        for pair in [[0, 1], [1, 2], [2, 0]].map(|pair| pair.map(|index| FACTIONS[index])) {
            let score = fleets(&found, &rules, pair, strength, battles);
            let ([low, high], rate) = (score.interval().map(|it| 100.0 * it), 100.0 * score.win_rate());
            println!("  strength {strength}: {} beats {} in {rate:.0}% ({low:.0} to {high:.0})", pair[0], pair[1]);
        }
    }
}

fn lab(found: &[DesignLocation], rules: &Rules) {
    let series = |a: &DesignLocation, b: &DesignLocation| {
        let designs = [a.design.clone(), b.design.clone()];
        Arc::new(Series::new(Pairing { designs, skill: Skill::Veteran, rules: rules.clone() }))
    };
    let timed_ms = |all: &[Arc<Series>], length| {
        let started = Instant::now();
        Series::fight_all(all, length, || true);
        started.elapsed().as_millis()
    };
    let pairs = found.iter().enumerate().flat_map(|(row, a)| found[row + 1..].iter().map(move |b| series(a, b)));
    let matrix: Vec<_> = pairs.collect();
    println!("A first duel in each of {} pairings: {} ms (target: 200 ms)", matrix.len(), timed_ms(&matrix, 1));
    println!("1000 duels of one pairing: {} ms (target: 5000 ms on two cores)", timed_ms(&matrix[..1], 1000));
}

fn fleets(found: &[DesignLocation], rules: &Rules, pair: [&str; 2], fleet_strength: f32, battles: usize) -> Score {
    let duel = Duel::new([0, 1].map(|_| (found[0].design.clone(), Skill::Veteran)), rules.clone());
    let mut content = GameContent::clone(duel.start(1).unwrap().content());
    content.designs = found.iter().map(|it| (it.design.id.clone(), it.design.clone())).collect();
    content.scenario.time_limit_s = Some(30 * 60);
    let faction = |name: &str| {
        let designs = found.iter().filter(|it| it.file.as_str().ends_with(name)).map(|it| it.design.id.clone());
        Faction { name: name.into(), designs: designs.collect(), fleet_strength, ..Faction::default() }
    };
    content.scenario.factions = pair.map(faction).into();
    let content = Arc::new(content);
    let is_equal = |&seed: &u32| {
        let fleets = Muster::new(&content, seed.into()).unwrap().fleets;
        (fleets[0].cost / fleets[1].cost - 1.0).abs() <= EQUAL_WITHIN
    };
    let fight = |number: u32| {
        let (mut world, mut computer) = (World::new(content.clone(), number.into()).unwrap(), Computer::new());
        while world.outcome().is_none() {
            computer.play_tick(&mut world);
        }
        Bout { number, winner: world.outcome().unwrap().winner.map(|it| it.index()), ticks: world.tick() }
    };
    let seeds: Vec<_> = (1..100_000).filter(is_equal).take(battles).collect();
    Score::of(&seeds.into_par_iter().map(fight).collect::<Vec<_>>())
}
