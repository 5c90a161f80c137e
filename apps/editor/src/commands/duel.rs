//! The `duel` command: has the computer fight two designs many times.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::json;
use warpfleet_ai::Duel;
use warpfleet_cli::{Progress, Report};
use warpfleet_content::author::find_design;
use warpfleet_content::{Diagnostic, Rules, SearchPath, ShipDesign, Skill, check_file};

use crate::widgets::counted;

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The id of one design
    #[arg(value_name = "DESIGN")]
    first: String,
    /// The id of its opponent, which may be the same
    #[arg(value_name = "DESIGN")]
    second: String,
    /// How many duels to fight
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The first duel's seed; each later one takes the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Both captains' skill: cadet, veteran or ace
    #[arg(long, value_name = "LEVEL", default_value = "veteran")]
    skill: Skill,
}

pub fn run(args: &Args, search: &SearchPath) -> Report {
    fight(args, search).unwrap_or_else(Report::failed)
}

fn fight(args: &Args, search: &SearchPath) -> Result<Report, Vec<Diagnostic>> {
    search.validate().map_err(|error| vec![error])?;
    let designs = [sound_design(search, &args.first)?, sound_design(search, &args.second)?];
    let duel = Duel::new(designs.clone().map(|design| (design, args.skill)), Rules::load(search)?);
    let (progress, fought) = (Progress::start(), AtomicU32::new(0));
    let on_fought = || {
        let count = fought.fetch_add(1, Ordering::Relaxed) + 1;
        progress.tell(|| format!("{count} of {} duels fought", args.runs));
    };
    let results = duel.run(args.runs, args.seed, on_fought);
    let results = results.map_err(|error| vec![Diagnostic::error("", error.to_string())])?;

    let median_s = results.median_s.round() as u32;
    let summary = format!(
        "{} won {} and {} won {}, with {} ({} unfinished). The median duel took {}:{:02}.",
        designs[0].id,
        results.wins[0],
        designs[1].id,
        results.wins[1],
        counted(results.draws, "draw"),
        results.unfinished,
        median_s / 60,
        median_s % 60,
    );
    let fields = json!({
        "wins": results.wins,
        "draws": results.draws,
        "unfinished": results.unfinished,
        "median_seconds": results.median_s,
    });
    Ok(Report { summary, fields, ..Report::default() })
}

/// A file with errors gives stand-in values, which would make the results meaningless.
fn sound_design(search: &SearchPath, id: &str) -> Result<Arc<ShipDesign>, Vec<Diagnostic>> {
    let found = find_design(search, id).map_err(|error| vec![error])?;
    let diagnostics = check_file(search, &found.file);
    if diagnostics.iter().any(Diagnostic::is_error) { Err(diagnostics) } else { Ok(found.design) }
}
