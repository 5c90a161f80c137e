//! Many duels between two designs, fought on every core, and what came of them.

use std::sync::Arc;

use rayon::prelude::*;
use warpfleet_content::{Faction, FleetEntry, GameContent, Rules, Scenario, ShipDesign, Skill};
use warpfleet_sim::{EndReason, FactionId, Outcome, World, WorldError, seconds};

use crate::Computer;

/// A duel that lasts this long is unfinished.
const TIME_LIMIT_S: u32 = 15 * 60;

#[derive(Clone, Debug)]
pub struct Duel {
    content: Arc<GameContent>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DuelResults {
    pub wins: [usize; 2],
    /// Both were destroyed at once, or time ran out.
    pub draws: usize,
    /// The draws in which time ran out.
    pub unfinished: usize,
    pub median_s: f64,
}

impl Duel {
    /// Designs with the same id are taken to be the same.
    pub fn new(sides: [(Arc<ShipDesign>, Skill); 2], rules: Rules) -> Self {
        let faction = |(design, skill): &(Arc<ShipDesign>, Skill)| Faction {
            name: design.id.clone(),
            skill: *skill,
            ships: vec![FleetEntry { design: design.id.clone(), count: 1 }],
            ..Faction::default()
        };
        let factions = sides.iter().map(faction).collect();
        let content = GameContent {
            scenario: Scenario { time_limit_s: Some(TIME_LIMIT_S), factions, ..Scenario::default() },
            rules,
            designs: sides.into_iter().map(|(design, _)| (design.id.clone(), design)).collect(),
            models: Default::default(),
            sounds: Default::default(),
        };
        Self { content: Arc::new(content) }
    }

    /// One duel, about to begin.
    pub fn start(&self, seed: u64) -> Result<World, WorldError> {
        World::new(self.content.clone(), seed)
    }

    /// Fights `runs` duels, with the seeds from `first_seed` on. `on_fought` is called after each, from any thread.
    pub fn run(&self, runs: u32, first_seed: u64, on_fought: impl Fn() + Sync) -> Result<DuelResults, WorldError> {
        let fought = |run| self.start(first_seed.wrapping_add(u64::from(run))).map(fight).inspect(|_| on_fought());
        (0..runs).into_par_iter().map(fought).collect::<Result<_, _>>().map(DuelResults::of)
    }
}

/// Lets the computer play a battle to its end.
pub(crate) fn fight(mut world: World) -> Outcome {
    let mut computer = Computer::new();
    loop {
        if let Some(outcome) = world.outcome() {
            return outcome;
        }
        computer.play_tick(&mut world);
    }
}

impl DuelResults {
    fn of(mut outcomes: Vec<Outcome>) -> Self {
        outcomes.sort_by_key(|outcome| outcome.tick);
        let finished = || outcomes.iter().filter(|outcome| outcome.reason != EndReason::TimeLimit);
        let wins = [0, 1].map(|side| finished().filter(|outcome| outcome.winner == Some(FactionId(side))).count());
        Self {
            wins,
            draws: outcomes.len() - wins[0] - wins[1],
            unfinished: outcomes.len() - finished().count(),
            median_s: outcomes.get(outcomes.len() / 2).map_or(0.0, |outcome| seconds(outcome.tick)),
        }
    }
}
