//! The `sector` command: generates a scenario's world.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use warpfleet_cli::Report;
use warpfleet_content::{Diagnostic, GameContent, Loader, Scenario, SearchPath, Seed, save_atomically};
use warpfleet_render::map::StarMap;
use warpfleet_worldgen::{MIN_DISTANCE_KM, Planet, Post, Theatre};

use crate::widgets::counted;

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The scenario: a file, or the name of one in the content
    scenario: PathBuf,
    /// In place of the scenario's star-seed
    #[arg(long, value_name = "N")]
    star_seed: Option<u64>,
    /// The game's seed, which decides the seeds that the scenario leaves random
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Draw the star map into this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

pub fn run(args: &Args, search: &SearchPath) -> Report {
    generate(args, search).unwrap_or_else(Report::failed)
}

fn generate(args: &Args, search: &SearchPath) -> Result<Report, Vec<Diagnostic>> {
    let (search, path) = search.with_scenario(&args.scenario).map_err(|error| vec![error])?;
    let loaded = Loader::default().load(&search, &path)?;
    let mut content = GameContent::clone(&loaded.content);
    content.scenario.star_seed = args.star_seed.map_or(content.scenario.star_seed, Seed::Fixed);
    let theatre = Theatre::new(&content, args.seed)
        .map_err(|error| vec![Diagnostic::error(path.to_string(), error.to_string())])?;

    let scenario = &content.scenario;
    let (mut summary, mut diagnostics) = (summary(scenario, &theatre), loaded.warnings);
    if let Some(png) = &args.png {
        match save_map(png, scenario, &theatre) {
            Ok(()) => summary += &format!("\nWrote {}", png.display()),
            Err(error) => diagnostics.push(error),
        }
    } else {
        summary += "\nAdd --png FILE to see the map, or --json to list every planet and ship.";
    }
    let fields = json!({
        "star_seed": theatre.sector.seed,
        "min_distance": MIN_DISTANCE_KM,
    });
    let mut report = Report { summary, fields, diagnostics };
    report.fields["systems"] = (0..theatre.sector.systems.len()).map(|it| system(scenario, &theatre, it)).collect();
    report.fields["fleets"] = (0..scenario.factions.len()).map(|it| fleet(scenario, &theatre, it)).collect();
    Ok(report)
}

fn save_map(file: &Path, scenario: &Scenario, theatre: &Theatre) -> Result<(), Diagnostic> {
    let bytes = StarMap::of_theatre(theatre).png(scenario);
    save_atomically(file, &bytes.map_err(|error| Diagnostic::error(file.display().to_string(), error.to_string()))?)
}

fn summary(scenario: &Scenario, Theatre { sector, muster, placements, prospects }: &Theatre) -> String {
    let systems = counted(sector.systems.len(), "system");
    let mut text = format!("{}: {systems} from star seed {}.", scenario.name, sector.seed);
    for (index, faction) in scenario.factions.iter().enumerate() {
        let territory = sector.homes[index].map_or(String::new(), |home| {
            format!("{} about {}; ", counted(prospects[index].systems, "system"), sector.systems[home].name)
        });
        let (fleet, bases) = (&muster.fleets[index], placements[index].bases.len());
        let (ships, bases) = (counted(fleet.ships.len() - bases, "ship"), counted(bases, "base"));
        let _ = write!(text, "\n  {}: {territory}{ships} and {bases}, costing {:.1}", faction.name, fleet.cost);
    }
    text
}

fn system(scenario: &Scenario, Theatre { sector, .. }: &Theatre, index: usize) -> Value {
    let site = &sector.systems[index];
    let planet = |planet: &Planet| {
        json!({
            "class": planet.class,
            "distance": planet.distance_km,
            "azimuth": planet.azimuth_deg,
            "period": planet.period_s,
            "radius": planet.radius_km,
        })
    };
    json!({
        "name": site.name,
        "x": site.position_km.x,
        "z": site.position_km.y,
        "faction": site.owner.map(|owner| &scenario.factions[owner].name),
        "links": site.links,
        "planets": sector.system(index).planets.iter().map(planet).collect::<Value>(),
    })
}

fn fleet(scenario: &Scenario, theatre: &Theatre, faction: usize) -> Value {
    let (fleet, placement) = (&theatre.muster.fleets[faction], &theatre.placements[faction]);
    let vessel = |index: usize, post: Post| {
        let ship = &fleet.ships[index];
        json!({ "name": ship.name, "design": ship.design.id, "system": theatre.sector.systems[post.system].name })
    };
    let ships = placement.task_forces.iter().flat_map(|force| {
        force.ships.iter().map(move |&index| {
            let mut ship = vessel(index, force.post);
            ship["task_force"] = force.name.as_str().into();
            ship
        })
    });
    json!({
        "faction": scenario.factions[faction].name,
        "home": theatre.sector.homes[faction].map(|home| &theatre.sector.systems[home].name),
        "cost": fleet.cost,
        "ships": ships.collect::<Value>(),
        "bases": placement.bases.iter().map(|base| vessel(base.ship, base.post)).collect::<Value>(),
    })
}
