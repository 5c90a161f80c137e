//! The `simulate` command: the computer plays every side of a battle, as fast as it can.

use std::time::Instant;

use serde_json::json;
use warpfleet_ai::Computer;
use warpfleet_cli::{Progress, Report};
use warpfleet_content::{Diagnostic, Loader, SearchPath};
use warpfleet_sim::{EndReason, World, seconds};

/// Some battles can't end, such as one between two bases without a time limit.
const DEFAULT_UNTIL_S: f64 = 24.0 * 3600.0;

#[derive(clap::Args, Debug)]
pub struct SimulateArgs {
    /// The scenario: a file, or the name of one in the content
    scenario: String,
    /// The battle's seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop at this game time, if the battle hasn't ended
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_UNTIL_S, value_parser = parse_seconds)]
    until: f64,
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.0..=1e8).contains(seconds)).ok_or("expected seconds, from 0 to 100000000")
}

pub fn simulate(args: &SimulateArgs, search_path: &SearchPath) -> Result<Report, Vec<Diagnostic>> {
    let (search_path, scenario) = search_path.with_scenario(&args.scenario).map_err(|error| vec![error])?;
    let loaded = Loader::default().load(&search_path, &scenario)?;
    let mut world = World::new(loaded.content.clone(), args.seed)
        .map_err(|error| vec![Diagnostic::error(scenario.to_string(), error.to_string())])?;

    let (mut computer, mut ship_ticks) = (Computer::new(), 0);
    let (progress, started) = (Progress::start(), Instant::now());
    while world.outcome().is_none() && seconds(world.tick()) < args.until {
        ship_ticks += world.ship_count() as u64;
        computer.play_tick(&mut world);
        progress.tell(|| format!("{:.0} s played, {} ships left", seconds(world.tick()), world.ship_count()));
    }
    let wall_s = started.elapsed().as_secs_f64();

    let winner = world.outcome().and_then(|it| it.winner).map(|it| &loaded.content.scenario.factions[it.index()].name);
    let (ended, how) = match world.outcome().map(|outcome| outcome.reason) {
        Some(EndReason::Destruction | EndReason::Retreat) => ("victory", "The battle ended"),
        Some(EndReason::TimeLimit) => ("time-limit", "Time ran out"),
        Some(EndReason::Abandoned) | None => ("stopped", "Stopped"),
    };
    let (game_s, state_hash) = (seconds(world.tick()), world.state_hash());
    let verdict = winner.map_or("no winner".to_owned(), |name| format!("{name} won"));
    Ok(Report {
        summary: format!(
            "{how} after {game_s:.0} s: {verdict}.\n{ship_ticks} ship-ticks in {wall_s:.2} s. State hash {state_hash}."
        ),
        fields: json!({
            "seconds": game_s,
            "ship_ticks": ship_ticks,
            "wall_seconds": wall_s,
            "ended": ended,
            "winner": winner,
            "state_hash": state_hash,
        }),
        diagnostics: loaded.warnings,
    })
}
