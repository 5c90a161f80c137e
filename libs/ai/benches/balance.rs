//! Whether shipped fleets of equal cost and shipped scenarios are an even match, and how soon the balance lab has
//! results. Optional arguments: a content folder that comes before the shipped content, the first seed, and which of
//! `lab`, `fleets` and `scenarios` to run.
#![allow(clippy::unwrap_used)]

use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;
use warpfleet_ai::{Bout, Computer, Duel, Pairing, Score, Series};
use warpfleet_content::author::{DesignLocation, designs};
use warpfleet_content::{ContentPath, Faction, GameContent, Loader, Rules, SearchPath, Shipped, Skill, Source};
use warpfleet_sim::{World, seconds};
use warpfleet_worldgen::{Muster, design_cost};

const FACTIONS: [&str; 3] = ["compact", "tharn", "synod"];
/// Each strength, and how many battles are fought at it.
const STRENGTHS: [(f32, usize); 3] = [(40.0, 400), (100.0, 250), (250.0, 150)];
/// A fleet seldom spends all its strength, so only seeds whose two fleets are this close in cost are fought.
const EQUAL_WITHIN: f32 = 0.02;
/// Each scenario, and how often it is fought.
const SCENARIOS: [(&str, usize); 5] =
    [("duel", 300), ("skirmish", 200), ("three-way", 200), ("assault", 200), ("armada", 50)];
/// The designs were tuned on lower seeds, so these judge them fairly.
const FIRST_SEED: u32 = 2_000_000;

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let folder = arguments.next().map(|folder| SearchPath::with_home(Some(folder.clone().into()), folder.into()));
    let first_seed = arguments.next().map_or(FIRST_SEED, |seed| seed.parse().expect("the first seed is a number"));
    let parts: Vec<_> = arguments.collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let source: &dyn Source = folder.as_ref().map_or(&Shipped, |search| search);
    let (mut found, rules) = (designs(source), Rules::load(source).unwrap());
    found.retain(|it| FACTIONS.iter().any(|faction| it.file.as_str().ends_with(faction)));
    if is_wanted("lab") {
        lab(&found, &rules);
    }
    if is_wanted("fleets") {
        let costs = found.iter().map(|it| format!("{} {:.2}", it.design.id, design_cost(&it.design, &rules)));
        println!("Costs: {}", costs.collect::<Vec<_>>().join(", "));
        println!("Fleets of equal cost, a new pair for each battle (target: 40 to 60%):");
        for (strength, battles) in STRENGTHS {
            for pair in [[0, 1], [1, 2], [2, 0]].map(|pair| pair.map(|index| FACTIONS[index])) {
                let score = equal_fleets(fleets(&found, &rules, pair, strength), first_seed, battles);
                let ([low, high], rate) = (score.interval().map(|it| 100.0 * it), 100.0 * score.win_rate());
                println!("  strength {strength}: {} beats {} in {rate:.0}% ({low:.0} to {high:.0})", pair[0], pair[1]);
            }
        }
    }
    if is_wanted("scenarios") {
        println!("Scenarios (target: each side wins 30%, or 20% of three; none runs out of time):");
        SCENARIOS.into_iter().for_each(|(name, battles)| scenario(source, name, first_seed, battles));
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

fn fleets(found: &[DesignLocation], rules: &Rules, pair: [&str; 2], fleet_strength: f32) -> GameContent {
    let duel = Duel::new([0, 1].map(|_| (found[0].design.clone(), Skill::Veteran)), rules.clone());
    let mut content = GameContent::clone(duel.start(1).unwrap().content());
    content.designs = found.iter().map(|it| (it.design.id.clone(), it.design.clone())).collect();
    content.scenario.time_limit_s = Some(30 * 60);
    let faction = |name: &str| {
        let designs = found.iter().filter(|it| it.file.as_str().ends_with(name)).map(|it| it.design.id.clone());
        Faction { name: name.into(), designs: designs.collect(), fleet_strength, ..Faction::default() }
    };
    content.scenario.factions = pair.map(faction).into();
    content
}

fn equal_fleets(content: GameContent, first_seed: u32, battles: usize) -> Score {
    let content = Arc::new(content);
    let is_equal = |&seed: &u32| {
        let fleets = Muster::new(&content, seed.into()).unwrap().fleets;
        (fleets[0].cost / fleets[1].cost - 1.0).abs() <= EQUAL_WITHIN
    };
    let seeds: Vec<_> = (first_seed..).take(100_000).filter(is_equal).take(battles).collect();
    assert!(!seeds.is_empty(), "these factions never buy fleets of equal cost at this strength");
    Score::of(&fight_all(&content, seeds))
}

fn scenario(source: &dyn Source, name: &str, first_seed: u32, battles: usize) {
    let path = ContentPath::within("scenarios", &format!("{name}.scen")).unwrap();
    let content = Arc::new(GameContent::clone(&Loader::default().load(source, &path).unwrap().content));
    let bouts = fight_all(&content, (first_seed..).take(battles).collect());
    let percent = |side| 100 * bouts.iter().filter(|bout| bout.winner == Some(side)).count() / battles;
    let wins: Vec<_> = (0..content.scenario.factions.len()).map(percent).collect();
    let limit_s = f64::from(content.scenario.time_limit_s.unwrap());
    let late = bouts.iter().filter(|bout| seconds(bout.ticks) >= limit_s).count();
    println!("  {name}: the sides win {wins:?}%; {late} of {battles} run out of time");
}

fn fight_all(content: &Arc<GameContent>, seeds: Vec<u32>) -> Vec<Bout> {
    let fight = |number: u32| {
        let (mut world, mut computer) = (World::new(content.clone(), number.into()).unwrap(), Computer::new());
        while world.outcome().is_none() {
            computer.play_tick(&mut world);
        }
        Bout { number, winner: world.outcome().unwrap().winner.map(|it| it.index()), ticks: world.tick() }
    };
    seeds.into_par_iter().map(fight).collect()
}
