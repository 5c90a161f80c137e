//! The simple pilots that captains are measured against. Both fly flat out and fire whatever bears.

use std::sync::Arc;

use rayon::prelude::*;
use warpfleet_ai::{Computer, Duel};
use warpfleet_content::{Rules, ShipDesign, Skill};
use warpfleet_sim::{FactionId, Helm, Order, Outcome, World};

#[derive(Clone, Copy, Debug)]
pub enum Pilot {
    /// Always heads for the enemy.
    Straight,
    /// Heads for the enemy until the first shot, then holds a full turn.
    Circling,
}

impl Pilot {
    /// How many of `runs` mirror duels against this pilot a captain of `skill` wins.
    pub fn defeats(self, design: &Arc<ShipDesign>, rules: &Rules, skill: Skill, runs: u32) -> usize {
        let duel = Duel::new([(design.clone(), skill), (design.clone(), skill)], rules.clone());
        let is_defeated = |&seed: &u32| {
            let side = (seed % 2) as u8;
            self.fight(duel.start(seed.into()).unwrap(), FactionId(side)).winner == Some(FactionId(1 - side))
        };
        (0..runs).into_par_iter().filter(is_defeated).count()
    }

    fn fight(self, mut world: World, side: FactionId) -> Outcome {
        let (mut computer, mut orders) = (Computer::new(), Vec::new());
        loop {
            let view = world.view(side);
            if let Some(outcome) = view.outcome {
                return outcome;
            }
            orders.clear();
            computer.command_all(&world, |id| view.own.contains(id), &mut orders);
            if let (Some(ship), Some(enemy)) = (view.own.values().next(), view.contacts.values().next()) {
                let turn = match self {
                    Self::Circling if world.records()[ship.id.index()].tally.shots > 0 => 1.0,
                    _ => ship.motion.bearing_deg(enemy.motion.position_km) / 5.0,
                };
                let helm = Helm { turn, thrust: 1.0, fire: u16::MAX, target: Some(enemy.id), ..Helm::default() };
                orders.push(Order::helm(ship.id, helm));
            }
            world.step(&orders);
        }
    }
}
