//! The world that a scenario would start with, made again only as far as an edit changes it.

mod fairness;

use std::path::PathBuf;
use std::sync::Arc;

use warpfleet_content::author::ScenarioOutline;
use warpfleet_content::{ContentPath, Diagnostic, Faction, GameContent, Mode, Scenario, ShipDesign};
use warpfleet_render::map::StarMap;
use warpfleet_sim::{Motion, World};
use warpfleet_worldgen::{Muster, Sector, Theatre};

/// What a `random` seed is drawn from, so that the view holds still.
const SAMPLE_GAME_SEED: u64 = 1;

#[derive(Clone)]
pub struct Outlook {
    pub content: Arc<GameContent>,
    pub theatre: Arc<Theatre>,
    pub map: Arc<StarMap>,
    /// Where each ship starts a battle. Empty for a war.
    pub line_up: Arc<[StartingShip]>,
    /// Each with the faction that is worse off.
    pub warnings: Vec<(usize, String)>,
}

pub struct StartingShip {
    pub faction: usize,
    pub name: Arc<str>,
    pub design: Arc<ShipDesign>,
    pub motion: Motion,
}

impl Outlook {
    /// On failure, why no game could start.
    pub(super) fn new(content: &Arc<GameContent>, last: Option<&Self>) -> Result<Self, String> {
        let same_fleets = |last: &&Self| {
            let (old, new) = (&*last.content, &**content);
            (&old.rules, &old.designs) == (&new.rules, &new.designs)
                && world_of(&old.scenario) == world_of(&new.scenario)
        };
        if let Some(last) = last.filter(same_fleets) {
            let warnings = fairness::warnings(content, &last.theatre);
            return Ok(Self { content: content.clone(), warnings, ..last.clone() });
        }
        let muster = Muster::new(content, SAMPLE_GAME_SEED).map_err(|error| error.to_string())?;
        let sector = match last.filter(|last| stars_of(last.scenario()) == stars_of(&content.scenario)) {
            Some(last) => last.theatre.sector.clone(),
            None => Sector::new(&content.scenario, muster.star_seed),
        };
        let theatre = Theatre::of(muster, sector);
        Ok(Self {
            content: content.clone(),
            map: Arc::new(StarMap::of_theatre(&theatre)),
            line_up: if content.scenario.mode == Mode::Battle { line_up(content)? } else { Arc::default() },
            warnings: fairness::warnings(content, &theatre),
            theatre: Arc::new(theatre),
        })
    }

    pub fn scenario(&self) -> &Scenario {
        &self.content.scenario
    }

    pub fn reach_km(&self, faction: usize) -> f32 {
        fairness::reach_km(&self.theatre.muster.fleets[faction])
    }

    /// The warnings, each on the line of its faction.
    pub(super) fn diagnostics(&self, file: &ContentPath, text: &str) -> Vec<Diagnostic> {
        let factions = ScenarioOutline::read(text).map(|outline| outline.factions).unwrap_or_default();
        let placed = |(faction, message): &(usize, String)| {
            Diagnostic::warning(file.as_str(), message).on_line(factions.get(*faction).map(|it| it.line))
        };
        self.warnings.iter().map(placed).collect()
    }

    /// Slow enough to belong off the UI thread. Gives the path back.
    pub(super) fn export(&self, path: PathBuf) -> Result<PathBuf, Diagnostic> {
        let failed = |cause: String| Diagnostic::error(path.display().to_string(), cause);
        let png = self.map.png(self.scenario()).map_err(|error| failed(error.to_string()))?;
        warpfleet_content::save_atomically(&path, &png).map_err(|error| failed(error.to_string()))?;
        Ok(path)
    }
}

/// Without what moves no star and no ship.
fn world_of(scenario: &Scenario) -> Scenario {
    let faction = |it: &Faction| Faction { skill: Default::default(), starbase_defeat: true, ..it.clone() };
    let Scenario { mode, star_seed, sector_size, start_range_km, .. } = *scenario;
    let factions = scenario.factions.iter().map(faction).collect();
    Scenario { mode, star_seed, sector_size, start_range_km, factions, ..Scenario::default() }
}

/// All that the stars' places, owners and names depend on.
fn stars_of(scenario: &Scenario) -> impl PartialEq {
    let claims: Vec<_> = scenario.factions.iter().map(|it| (it.control_percent, it.star_names.clone())).collect();
    (scenario.mode, scenario.star_seed, scenario.sector_size, claims)
}

/// The simulation is asked, so that these are the very places of the game.
fn line_up(content: &Arc<GameContent>) -> Result<Arc<[StartingShip]>, String> {
    let world = World::new(content.clone(), SAMPLE_GAME_SEED).map_err(|error| error.to_string())?;
    let ships = world.views().iter().enumerate().flat_map(|(faction, view)| {
        view.own.values().map(move |ship| StartingShip {
            faction,
            name: ship.name.clone(),
            design: ship.class.design.clone(),
            motion: ship.motion,
        })
    });
    Ok(ships.collect())
}
