//! All that a scenario starts with: the sector, the fleets, where they stand, and how fair that is.

use std::collections::BTreeSet;

use glam::DVec2;
use warpfleet_content::{GameContent, Mode, Role};

use crate::names::numeral;
use crate::{Fleet, FleetError, Muster, Random, Sector, Stream};

/// From a planet's centre, in its radii: outside the zone where ships drop out of warp.
const POST_RADII: (f64, f64) = (3.2, 4.0);

/// The lists are in the order of the scenario's factions.
#[derive(Clone, Debug, PartialEq)]
pub struct Theatre {
    pub muster: Muster,
    pub sector: Sector,
    pub placements: Vec<Placement>,
    pub prospects: Vec<Prospects>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// One for each of the fleet's squadrons.
    pub task_forces: Vec<TaskForce>,
    pub bases: Vec<Base>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaskForce {
    pub name: String,
    /// Places in `Fleet::ships`, the leader first.
    pub ships: Vec<usize>,
    pub post: Post,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Base {
    /// A place in `Fleet::ships`.
    pub ship: usize,
    pub post: Post,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    /// A place in `Sector::systems`.
    pub system: usize,
    /// From the star. In a battle, every post is the middle of the arena.
    pub offset_km: DVec2,
}

/// What to compare between factions to judge a start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects {
    /// The cost of the fleet as fielded.
    pub strength: f32,
    pub systems: usize,
    pub starbases: usize,
    /// Ships that can leave their system.
    pub warp_ships: usize,
    /// Neutral systems that border its territory.
    pub neutral_neighbours: usize,
    /// From its home to the nearest system of another faction, if there are both.
    pub jumps_to_enemy: Option<u32>,
}

impl Theatre {
    pub fn new(content: &GameContent, game_seed: u64) -> Result<Self, FleetError> {
        let muster = Muster::new(content, game_seed)?;
        let sector = Sector::new(&content.scenario, muster.star_seed);
        Ok(Self::of(muster, sector))
    }

    /// Stations the fleets in a sector of the same scenario.
    pub fn of(muster: Muster, sector: Sector) -> Self {
        let mut occupied: Vec<_> = sector.systems.iter().map(|site| site.owner.is_some()).collect();
        let (mut placements, mut prospects) = (Vec::new(), Vec::new());
        for (faction, fleet) in muster.fleets.iter().enumerate() {
            let is_enemy = |&system: &usize| sector.systems[system].owner.is_some_and(|owner| owner != faction);
            let jumps_to_enemy = sector.jumps_from((0..sector.systems.len()).filter(is_enemy));
            let stations = match sector.homes[faction] {
                Some(home) => stations(&sector, faction, home, &jumps_to_enemy),
                None => vec![refuge(&sector, &mut occupied)],
            };
            placements.push(Placement::new(&sector, faction, fleet, &stations));
            prospects.push(Prospects::new(&sector, faction, fleet, &jumps_to_enemy));
        }
        Self { muster, sector, placements, prospects }
    }
}

/// A faction's systems in the order in which it mans them: home, then the front, every other system first.
fn stations(sector: &Sector, faction: usize, home: usize, jumps_to_enemy: &[Option<u32>]) -> Vec<usize> {
    let mut held: Vec<_> = sector.territory(faction).collect();
    held.sort_by_key(|&system| (system != home, jumps_to_enemy[system]));
    let mut is_covered = vec![false; sector.systems.len()];
    let (apart, between): (Vec<_>, Vec<_>) = held.into_iter().partition(|&system| {
        let is_apart = !is_covered[system];
        sector.systems[system].links.iter().for_each(|&neighbour| is_covered[neighbour] |= is_apart);
        is_apart
    });
    [apart, between].concat()
}

/// Where a faction without territory gathers: as far from all others as can be.
fn refuge(sector: &Sector, occupied: &mut [bool]) -> usize {
    let jumps = sector.jumps_from((0..occupied.len()).filter(|&system| occupied[system]));
    let farthest = (0..occupied.len()).max_by_key(|&system| jumps[system]).unwrap_or_default();
    occupied[farthest] = true;
    farthest
}

impl Placement {
    fn new(sector: &Sector, faction: usize, fleet: &Fleet, stations: &[usize]) -> Self {
        let mut random = Random::new(sector.seed.wrapping_add((faction as u64) << 48), Stream::Posts);
        let mut post = |number: usize| Post::new(sector, stations[number % stations.len()], &mut random);
        let mut bases: Vec<_> = (0..fleet.ships.len()).filter(|&ship| fleet.ships[ship].design.is_base()).collect();
        bases.sort_by_key(|&ship| fleet.ships[ship].design.role != Role::Starbase);
        let bases = bases.into_iter().enumerate().map(|(number, ship)| Base { ship, post: post(number) }).collect();
        let task_force = |(number, ships): (usize, &Vec<usize>)| TaskForce {
            name: format!("Task Force {}", numeral(number + 1)),
            ships: ships.clone(),
            post: post(number),
        };
        Self { task_forces: fleet.squadrons.iter().enumerate().map(task_force).collect(), bases }
    }
}

impl Post {
    fn new(sector: &Sector, system: usize, random: &mut Random) -> Self {
        let bodies = sector.system(system);
        if sector.mode == Mode::Battle {
            return Self { system, offset_km: -bodies.centre_km };
        }
        loop {
            let planet = bodies.planets[random.below(bodies.planets.len())];
            let aside_km = random.direction() * planet.radius_km * random.between(POST_RADII.0, POST_RADII.1);
            let offset_km = planet.offset_km(0.0) + aside_km;
            let is_clear =
                |(at_km, radius_km): (DVec2, f64)| at_km.distance(bodies.centre_km + offset_km) > 3.0 * radius_km;
            if bodies.bodies_km(0.0).all(is_clear) {
                return Self { system, offset_km };
            }
        }
    }
}

impl Prospects {
    fn new(sector: &Sector, faction: usize, fleet: &Fleet, jumps_to_enemy: &[Option<u32>]) -> Self {
        let designs = || fleet.ships.iter().map(|ship| &ship.design);
        let neighbours = sector.territory(faction).flat_map(|system| &sector.systems[system].links);
        let neutral: BTreeSet<_> = neighbours.filter(|&&system| sector.systems[system].owner.is_none()).collect();
        Self {
            strength: fleet.cost,
            systems: sector.territory(faction).count(),
            starbases: designs().filter(|design| design.role == Role::Starbase).count(),
            warp_ships: designs().filter(|design| !design.is_base() && design.warp_su > 0).count(),
            neutral_neighbours: neutral.len(),
            jumps_to_enemy: sector.homes[faction].and_then(|home| jumps_to_enemy[home]),
        }
    }
}
