//! Runs a captain for every ship that no player holds, and a leader for every squadron that none leads.

use warpfleet_content::{GameContent, Rules, Skill};
use warpfleet_sim::{FactionId, FactionView, Order, OwnShip, ShipId, World};

use crate::captain::{self, Briefing};
use crate::doctrine::Doctrine;
use crate::duty::Duty;
use crate::leader::Appraisal;
use crate::matchup::Matchups;
use crate::targeting::Targeting;

/// A captain sets the helm this often.
pub(crate) const THINK_TICKS: u32 = 10;
/// Captains look for a better target, and leaders think, this often.
const REVIEW_TICKS: u32 = 4 * THINK_TICKS;

/// What captains decide depends on the view alone, so a new `Computer` carries on just as an old one would.
#[derive(Debug, Default)]
pub struct Computer {
    /// By faction. A client's views skip ticks, and no captain may miss a turn for that.
    last_ticks: Vec<Option<u32>>,
    targeting: Targeting,
    matchups: Matchups,
    orders: Vec<Order>,
}

/// The skill that the scenario gives a faction. One that a reload has taken out of it has the default.
pub fn skill_of(content: &GameContent, faction: FactionId) -> Skill {
    content.scenario.factions.get(faction.index()).map(|faction| faction.skill).unwrap_or_default()
}

impl Computer {
    pub fn new() -> Self {
        Self::default()
    }

    /// Steps a world in which the computer plays every side.
    pub fn play_tick(&mut self, world: &mut World) {
        let mut orders = std::mem::take(&mut self.orders);
        orders.clear();
        self.command_all(world, |_| false, &mut orders);
        world.step(&orders);
        self.orders = orders;
    }

    /// [`Computer::command`] for every faction, each from its own view and with its skill in the scenario.
    pub fn command_all(&mut self, world: &World, is_held: impl Fn(ShipId) -> bool, orders: &mut Vec<Order>) {
        let content = world.content();
        for view in world.views() {
            self.command(view, &content.rules, skill_of(content, view.faction), &is_held, orders);
        }
    }

    /// Adds orders for the view's own ships, but for those that `is_held` by a player. Call it with every new view.
    pub fn command(
        &mut self,
        view: &FactionView,
        rules: &Rules,
        skill: Skill,
        is_held: impl Fn(ShipId) -> bool,
        orders: &mut Vec<Order>,
    ) {
        let elapsed = self.ticks_since_last(view);
        if view.tick % THINK_TICKS >= elapsed {
            return;
        }
        let reviews = view.tick % REVIEW_TICKS < elapsed;
        let briefing = Briefing { view, rules, doctrine: Doctrine::of(skill) };
        self.targeting.forget();
        let gives_orders = reviews && briefing.doctrine.is_drilled && view.outcome.is_none();
        let appraisal = gives_orders.then(|| Appraisal::new(view, &mut self.targeting));
        for squadron in &view.squadrons {
            if let Some(appraisal) = appraisal.as_ref().filter(|_| squadron.leader().is_some_and(|it| !is_held(it))) {
                appraisal.lead(view, squadron, &mut self.targeting, orders);
            }
            for (place, member) in squadron.members.iter().enumerate() {
                if let Some(ship) = view.own.get(member.ship).filter(|ship| !is_held(ship.id)) {
                    let duty = Duty::of(view, squadron, place, &mut self.targeting);
                    orders.push(self.captain(briefing, ship, duty, reviews));
                }
            }
        }
        for base in view.own.values().filter(|ship| ship.class.is_base() && !is_held(ship.id)) {
            orders.push(self.captain(briefing, base, Duty::Free, reviews));
        }
    }

    fn captain(&mut self, briefing: Briefing, ship: &OwnShip, duty: Duty, reviews: bool) -> Order {
        let view = briefing.view;
        let mut choice = ship.helm.target.and_then(|id| view.contacts.get(id));
        if reviews || choice.is_none() {
            choice = match duty {
                Duty::Attack(enemy) if ship.motion.range_km(enemy.motion.position_km) < ship.class.reach_km() => None,
                Duty::Free => self.targeting.choose(view, ship, ship.helm.target),
                _ => self.targeting.choose(view, ship, None),
            };
        }
        Order::helm(ship.id, captain::helm(briefing, ship, duty, choice, &mut self.matchups))
    }

    fn ticks_since_last(&mut self, view: &FactionView) -> u32 {
        let faction = view.faction.index();
        if self.last_ticks.len() <= faction {
            self.last_ticks.resize(faction + 1, None);
        }
        self.last_ticks[faction].replace(view.tick).map_or(1, |last| view.tick.wrapping_sub(last))
    }
}
