//! A scenario's stars: their places, links, owners and names.

mod layout;
mod territory;

use std::collections::{HashSet, VecDeque};

use glam::DVec2;
pub use layout::MIN_DISTANCE_KM;
use warpfleet_content::{Mode, Scenario, SectorSize};

use crate::{Random, Star, StarSystem, Stream, names};

/// A battle's sector is one neutral system.
#[derive(Clone, Debug, PartialEq)]
pub struct Sector {
    pub seed: u64,
    pub mode: Mode,
    pub systems: Vec<Site>,
    /// Each faction's home system, if it has any territory.
    pub homes: Vec<Option<usize>>,
}

/// A system as the star map shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub name: String,
    /// As (x, z).
    pub position_km: DVec2,
    /// A place in the scenario's factions.
    pub owner: Option<usize>,
    pub star: Star,
    /// Its neighbours, as places in `Sector::systems`.
    pub links: Vec<usize>,
}

impl Sector {
    pub fn new(scenario: &Scenario, seed: u64) -> Self {
        let mode = scenario.mode;
        let stars = match mode {
            Mode::Battle => vec![StarSystem::for_battle(seed).centre_km],
            Mode::War => layout::scatter(seed, system_count(scenario.sector_size, seed)),
        };
        let mut links = layout::link(&stars);
        let percents: Vec<_> =
            scenario.factions.iter().map(|it| if mode == Mode::War { it.control_percent } else { 0.0 }).collect();
        let territories = territory::divide(seed, &stars, &links, &percents);
        for (from, to) in territories.bridges {
            links[from].push(to);
            links[to].push(from);
        }
        let site = |(index, links)| Site {
            name: String::new(),
            position_km: stars[index],
            owner: territories.owners[index],
            star: Star::of_system(system_seed(seed, index)),
            links,
        };
        let mut sector = Self { seed, mode, systems: links.into_iter().enumerate().map(site).collect(), homes: vec![] };
        sector.homes = (0..percents.len()).map(|faction| sector.heart_of(faction)).collect();
        sector.name_systems(scenario);
        sector
    }

    /// A system with its planets, which are made when asked for.
    pub fn system(&self, index: usize) -> StarSystem {
        match self.mode {
            Mode::Battle => StarSystem::for_battle(self.seed),
            Mode::War => StarSystem::new(system_seed(self.seed, index), self.systems[index].position_km),
        }
    }

    pub fn territory(&self, faction: usize) -> impl Iterator<Item = usize> {
        (0..self.systems.len()).filter(move |&index| self.systems[index].owner == Some(faction))
    }

    /// How many links each system is from the nearest of `sources`. All None if there are no sources.
    pub(crate) fn jumps_from(&self, sources: impl Iterator<Item = usize>) -> Vec<Option<u32>> {
        let mut jumps = vec![None; self.systems.len()];
        let mut queue: VecDeque<_> = sources.collect();
        queue.iter().for_each(|&source| jumps[source] = Some(0));
        while let Some(system) = queue.pop_front() {
            for &next in &self.systems[system].links {
                if jumps[next].is_none() {
                    jumps[next] = jumps[system].map(|count| count + 1);
                    queue.push_back(next);
                }
            }
        }
        jumps
    }

    /// The system nearest the middle of a territory.
    fn heart_of(&self, faction: usize) -> Option<usize> {
        let held: Vec<_> = self.territory(faction).collect();
        let middle_km = held.iter().map(|&it| self.systems[it].position_km).sum::<DVec2>() / held.len() as f64;
        held.into_iter().min_by_key(|&it| self.systems[it].position_km.distance(middle_km) as u64)
    }

    /// A faction's list is handed out from its home outward.
    fn name_systems(&mut self, scenario: &Scenario) {
        let mut taken = HashSet::with_capacity(self.systems.len());
        for (index, faction) in scenario.factions.iter().enumerate() {
            let Some(home) = self.homes[index] else { continue };
            let mut held: Vec<_> = self.territory(index).collect();
            held.sort_by_cached_key(|&it| self.systems[it].position_km.distance(self.systems[home].position_km) as u64);
            let listed = (0..).map_while(|count| names::numbered(&faction.star_names, count));
            for (system, name) in held.into_iter().zip(listed.filter(|name| taken.insert(name.clone()))) {
                self.systems[system].name = name;
            }
        }
        for (index, site) in self.systems.iter_mut().enumerate().filter(|(_, site)| site.name.is_empty()) {
            let mut random = Random::new(system_seed(self.seed, index), Stream::StarName);
            let mut invented = (0..).map(|attempt| names::invented(&mut random, attempt));
            site.name = invented.find(|name| taken.insert(name.clone())).unwrap_or_default();
        }
    }
}

/// The first system has the sector's own seed, as a battle's has.
fn system_seed(sector_seed: u64, index: usize) -> u64 {
    sector_seed.wrapping_add((index as u64).wrapping_mul(0xd1b5_4a32_d192_ed03))
}

fn system_count(size: Option<SectorSize>, seed: u64) -> usize {
    let mut random = Random::new(seed, Stream::SectorSize);
    let drawn = [SectorSize::Small, SectorSize::Medium, SectorSize::Large][random.below(3)];
    let (fewest, most) = match size.unwrap_or(drawn) {
        SectorSize::Small => (16, 24),
        SectorSize::Medium => (36, 60),
        SectorSize::Large => (90, 140),
        SectorSize::Systems(count) => return count.min(*SectorSize::SYSTEMS.end()) as usize,
    };
    fewest + random.below(most - fewest + 1)
}
