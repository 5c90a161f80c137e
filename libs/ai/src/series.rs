//! A series of duels between two designs, which threads fight a duel at a time while others read the score.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use warpfleet_content::{Bank, Rules, ShipDesign, Skill, Weapon};
use warpfleet_sim::{EndReason, World, WorldError};

use crate::Duel;
use crate::duel::fight;

/// Standard deviations that hold 95% of a normal distribution.
const CONFIDENCE_Z: f32 = 1.96;

/// What decides every duel of a series.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub designs: [Arc<ShipDesign>; 2],
    pub skill: Skill,
    pub rules: Rules,
}

/// One duel that has been fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    /// From 0. It gives the seed and the sides.
    pub number: u32,
    /// Which of the pairing's designs won. None if both were destroyed or time ran out.
    pub winner: Option<usize>,
    pub ticks: u32,
}

#[derive(Debug)]
pub struct Series {
    pub pairing: Pairing,
    begun: AtomicU32,
    bouts: Mutex<Vec<Bout>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Pairing {
    /// The faction that one of the designs is in that duel: they change sides each time.
    pub fn faction_of(design: usize, number: u32) -> usize {
        design ^ (number % 2) as usize
    }

    /// That duel, about to begin.
    pub fn start(&self, number: u32) -> Result<World, WorldError> {
        let sides = [0, 1].map(|faction| (self.designs[Self::faction_of(faction, number)].clone(), self.skill));
        Duel::new(sides, self.rules.clone()).start(u64::from(number) + 1)
    }

    /// Whether both give the same duels, whatever their ships are called, look like and sound like.
    pub fn fights_like(&self, other: &Self) -> bool {
        let alike = |(a, b): (&Arc<ShipDesign>, &Arc<ShipDesign>)| a.id == b.id && fight_alike(a, b);
        self.skill == other.skill && self.designs.iter().zip(&other.designs).all(alike) && self.rules == other.rules
    }
}

fn fight_alike(a: &ShipDesign, b: &ShipDesign) -> bool {
    let plain_bank = |bank: &Bank| {
        let weapon = Weapon::clone(&bank.weapon);
        let weapon = Weapon { name: String::new(), fire_sounds: Vec::new(), hit_sounds: Vec::new(), ..weapon };
        Bank { weapon: Arc::new(weapon), display: glam::Vec2::ZERO, ..*bank }
    };
    let plain = |design: &ShipDesign| ShipDesign {
        class_name: String::new(),
        model: a.model.clone(),
        banks: design.banks.iter().map(plain_bank).collect(),
        ..design.clone()
    };
    plain(a) == plain(b)
}

impl Series {
    pub fn new(pairing: Pairing) -> Self {
        Self { pairing, begun: AtomicU32::new(0), bouts: Mutex::default() }
    }

    /// In the order in which they ended.
    pub fn bouts(&self) -> MutexGuard<'_, Vec<Bout>> {
        self.bouts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fights on every core until each series has `length` duels, always in the one that has fewest.
    /// `carry_on` is asked before each duel, from any thread.
    pub fn fight_all(all: &[Arc<Self>], length: u32, carry_on: impl Fn() -> bool + Sync) {
        let work = || {
            let begun = |series: &&Arc<Self>| series.begun.load(Ordering::Relaxed);
            while let Some(series) = all.iter().min_by_key(begun).filter(|it| begun(it) < length && carry_on()) {
                series.fight_next(length);
            }
        };
        // Threads of their own, so that short jobs on the shared pool do not wait for seconds.
        std::thread::scope(|scope| {
            for _ in 0..std::thread::available_parallelism().map_or(1, NonZero::get) {
                scope.spawn(work);
            }
        });
    }

    fn fight_next(&self, length: u32) {
        let next = |begun| (begun < length).then_some(begun + 1);
        let Ok(number) = self.begun.fetch_update(Ordering::Relaxed, Ordering::Relaxed, next) else { return };
        let outcome = fight(self.pairing.start(number).expect("two listed ships are a sound battle"));
        let winner = outcome.winner.filter(|_| outcome.reason != EndReason::TimeLimit);
        let winner = winner.map(|faction| Pairing::faction_of(faction.index(), number));
        self.bouts().push(Bout { number, winner, ticks: outcome.tick });
    }
}

impl Score {
    pub fn of(bouts: &[Bout]) -> Self {
        let count = |winner| bouts.iter().filter(|bout| bout.winner == winner).count() as u32;
        Self { wins: [count(Some(0)), count(Some(1))], draws: count(None) }
    }

    pub fn fought(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// As the second design sees it.
    pub fn reversed(self) -> Self {
        Self { wins: [self.wins[1], self.wins[0]], ..self }
    }

    /// The first design's share of wins, with a draw as half of one.
    pub fn win_rate(self) -> f32 {
        if self.fought() == 0 { 0.5 } else { (self.wins[0] as f32 + self.draws as f32 / 2.0) / self.fought() as f32 }
    }

    /// Wilson's 95% interval for [`Self::win_rate`], which stays sound for few duels and one-sided scores.
    pub fn interval(self) -> [f32; 2] {
        let (count, rate, z_squared) = (self.fought() as f32, self.win_rate(), CONFIDENCE_Z * CONFIDENCE_Z);
        let spread = CONFIDENCE_Z * (count * rate * (1.0 - rate) + z_squared / 4.0).sqrt();
        [-spread, spread].map(|it| ((count * rate + z_squared / 2.0 + it) / (count + z_squared)).clamp(0.0, 1.0))
    }
}
