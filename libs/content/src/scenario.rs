//! Scenarios, with the files that they name already looked up.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Prompt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenario {
    pub name: String,
    /// Without its indent; lines end in `\n`.
    pub description: String,
    pub mode: Mode,
    pub time_limit_s: Option<u32>,
    pub star_seed: Seed,
    /// None leaves it to `star_seed`.
    pub sector_size: Option<SectorSize>,
    /// Between the fleets at the start, in place of the rules' `fleet_gap_km`.
    pub start_range_km: Option<f32>,
    /// A scenario with prompts is a lesson.
    pub prompts: Vec<Prompt>,
    /// Two at least.
    pub factions: Vec<Faction>,
}

impl Scenario {
    pub const FACTIONS: RangeInclusive<usize> = 2..=16;
    pub const TIME_LIMIT_S: RangeInclusive<u32> = 1..=1000 * 3600;
    pub const START_RANGE_KM: RangeInclusive<f32> = 100.0..=20_000.0;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Battle,
    War,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seed {
    /// Drawn from the game's seed.
    #[default]
    Random,
    Fixed(u64),
}

/// How many systems a war is fought over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SectorSize {
    Small,
    Medium,
    Large,
    Systems(u32),
}

impl SectorSize {
    /// The sizes that have a name, as a scenario spells it.
    pub const NAMED: [(&str, Self); 3] = [("small", Self::Small), ("medium", Self::Medium), ("large", Self::Large)];
    pub const SYSTEMS: RangeInclusive<u32> = 2..=20_000;
}

/// How well the computer fights a faction's ships.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Skill {
    Cadet,
    #[default]
    Veteran,
    Ace,
}

impl Skill {
    /// The weakest first.
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Veteran, Self::Ace];

    /// As a scenario or a command line spells it.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Veteran => "veteran",
            Self::Ace => "ace",
        }
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|skill| skill.keyword().eq_ignore_ascii_case(word));
        named.ok_or("the levels are cadet, veteran and ace")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Faction {
    pub name: String,
    pub skill: Skill,
    pub control_percent: f32,
    pub starbase_defeat: bool,
    pub fleet_seed: Seed,
    pub fleet_strength: f32,
    /// The ids of the designs it may field, in the order of their files; keys of `GameContent::designs`.
    pub designs: Vec<String>,
    /// The fleet as listed. When empty, `fleet_strength` buys one.
    pub ships: Vec<FleetEntry>,
    /// May be empty.
    pub ship_names: Vec<String>,
    /// May be empty.
    pub star_names: Vec<String>,
}

impl Faction {
    pub const FLEET_STRENGTH: RangeInclusive<f32> = 1.0..=100_000.0;
    /// In one row of `ships`, and in all of them together.
    pub const SHIPS: RangeInclusive<u32> = 1..=10_000;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FleetEntry {
    /// A key of `GameContent::designs`.
    pub design: String,
    pub count: u32,
}
