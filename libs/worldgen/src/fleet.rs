//! Each faction's ships: listed or bought, then named and formed into squadrons.

use std::sync::Arc;

use warpfleet_content::{Faction, GameContent, Mode, Role, Seed, ShipDesign};

use crate::names::{numbered, numeral};
use crate::{Random, Stream, design_cost};

/// The most ships and bases in one game, all factions together.
pub const FLEET_LIMIT: usize = 30_000;
/// The most ships in a squadron.
pub const SQUADRON_LIMIT: usize = 5;
/// The most of its strength that a faction spends on bases.
const BASE_SHARE: f32 = 1.0 / 3.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FleetError {
    #[error("faction \"{faction}\" fields the design `{design}`, which is not loaded")]
    UnknownDesign { faction: String, design: String },
    #[error("faction \"{faction}\" has no ships: give it `ship-designs`, and `ships` or `fleet-strength`")]
    Empty { faction: String },
    #[error("the fleets come to more than {FLEET_LIMIT} ships: lower `ships` or `fleet-strength`")]
    TooManyShips,
}

/// All that a scenario leaves to its seeds, decided.
#[derive(Clone, Debug, PartialEq)]
pub struct Muster {
    pub star_seed: u64,
    /// In the order of the scenario's factions.
    pub fleets: Vec<Fleet>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fleet {
    /// Ships first, then bases.
    pub ships: Vec<FleetShip>,
    /// Places in `ships`, each squadron's in order of succession. Bases are in none.
    pub squadrons: Vec<Vec<usize>>,
    /// Of all its ships and bases.
    pub cost: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FleetShip {
    pub name: String,
    pub design: Arc<ShipDesign>,
}

impl Muster {
    pub fn new(content: &GameContent, game_seed: u64) -> Result<Self, FleetError> {
        let mut seeds = Random::new(game_seed, Stream::FleetSeeds);
        // Drawn even when not needed, so that fixing one seed leaves the others alone.
        let mut decide = |seed| match (seed, seeds.seed()) {
            (Seed::Fixed(seed), _) | (Seed::Random, seed) => seed,
        };
        let star_seed = decide(content.scenario.star_seed);
        let mut room = FLEET_LIMIT;
        let mut fleets = Vec::new();
        for faction in &content.scenario.factions {
            let fleet = Fleet::new(content, faction, decide(faction.fleet_seed), room)?;
            room -= fleet.ships.len();
            fleets.push(fleet);
        }
        Ok(Self { star_seed, fleets })
    }
}

impl Fleet {
    fn new(content: &GameContent, faction: &Faction, seed: u64, room: usize) -> Result<Self, FleetError> {
        let mut designs: Vec<&Arc<ShipDesign>> = Vec::new();
        if faction.ships.is_empty() {
            designs = buy(content, faction, seed, room + 1)?;
        }
        for entry in &faction.ships {
            let count = (entry.count as usize).min(room + 1 - designs.len());
            designs.extend(std::iter::repeat_n(find(content, faction, &entry.design)?, count));
        }
        if designs.is_empty() {
            return Err(FleetError::Empty { faction: faction.name.clone() });
        }
        if designs.len() > room {
            return Err(FleetError::TooManyShips);
        }
        designs.sort_by_key(|design| design.is_base());
        let named = |(index, design): (usize, &Arc<ShipDesign>)| FleetShip {
            name: ship_name(faction, index),
            design: design.clone(),
        };
        let costs: Vec<_> = designs.iter().map(|design| design_cost(design, &content.rules)).collect();
        let squadrons = form_squadrons(&costs[..designs.partition_point(|design| !design.is_base())]);
        Ok(Self { ships: designs.into_iter().enumerate().map(named).collect(), squadrons, cost: costs.iter().sum() })
    }
}

/// As few as will do, as equal as can be, with the costliest ship of each in the lead.
fn form_squadrons(costs: &[f32]) -> Vec<Vec<usize>> {
    let count = costs.len().div_ceil(SQUADRON_LIMIT);
    let squadron = |number: usize| {
        let mut ships: Vec<_> = (number * costs.len() / count..(number + 1) * costs.len() / count).collect();
        ships.sort_by(|&a, &b| costs[b].total_cmp(&costs[a]));
        ships
    };
    (0..count).map(squadron).collect()
}

fn find<'a>(content: &'a GameContent, faction: &Faction, id: &str) -> Result<&'a Arc<ShipDesign>, FleetError> {
    let unknown = || FleetError::UnknownDesign { faction: faction.name.clone(), design: id.to_owned() };
    content.designs.get(id).ok_or_else(unknown)
}

/// Bases, then ships at random until none is affordable. A battle has one base at most, and a war a starbase at least.
/// Too little strength still gets the cheapest ship.
fn buy<'a>(
    content: &'a GameContent,
    faction: &Faction,
    seed: u64,
    limit: usize,
) -> Result<Vec<&'a Arc<ShipDesign>>, FleetError> {
    let mut offers = Vec::new();
    for id in &faction.designs {
        let design = find(content, faction, id)?;
        offers.push((design, design_cost(design, &content.rules)));
    }
    offers.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (bases, ships): (Vec<_>, Vec<_>) = offers.iter().copied().partition(|(design, _)| design.is_base());

    let mut random = Random::new(seed, Stream::Fleet);
    let mut pick = |offers: &[(&'a Arc<ShipDesign>, f32)], budget: f32| {
        let affordable = &offers[..offers.partition_point(|&(_, cost)| cost <= budget)];
        affordable.get(random.below(affordable.len())).copied()
    };
    let is_war = content.scenario.mode == Mode::War;
    let mut base_budget = faction.fleet_strength * BASE_SHARE;
    let mut next = if is_war {
        let starbases: Vec<_> = bases.iter().copied().filter(|(design, _)| design.role == Role::Starbase).collect();
        pick(&starbases, base_budget).or(starbases.first().copied()).or_else(|| pick(&bases, base_budget))
    } else {
        pick(&bases, base_budget)
    };
    let mut budget = faction.fleet_strength;
    let mut bought = Vec::new();
    while let Some((design, cost)) = next.filter(|_| bought.len() < limit) {
        bought.push(design);
        budget -= cost;
        base_budget -= cost;
        // The last base may overshoot by half the cheapest, so that the share is as often over as under.
        next = bases.first().filter(|_| is_war).and_then(|&(_, least)| pick(&bases, base_budget + least / 2.0));
    }
    let base_count = bought.len();
    while let Some((design, cost)) = pick(&ships, budget).filter(|_| bought.len() < limit) {
        bought.push(design);
        budget -= cost;
    }
    if bought.is_empty() {
        bought.extend(ships.first().or(bases.first()).map(|&(design, _)| design));
    } else if is_war && bought.len() == base_count {
        bought.extend(ships.first().map(|&(design, _)| design));
    }
    Ok(bought)
}

fn ship_name(faction: &Faction, index: usize) -> String {
    numbered(&faction.ship_names, index).unwrap_or_else(|| format!("{} {}", faction.name, numeral(index + 1)))
}
