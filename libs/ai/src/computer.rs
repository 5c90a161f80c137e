//! Runs a captain for every ship that no player holds, and spreads their thinking over the ticks.

use warpfleet_content::Rules;
use warpfleet_sim::{FactionView, Order, ShipId, World};

use crate::captain;
use crate::matchup::Matchups;
use crate::targeting::Targeting;

/// A captain sets the helm this often.
const THINK_TICKS: u32 = 10;
/// And looks for a better target this often, or as soon as the last one is gone.
const RETARGET_TICKS: u32 = 4 * THINK_TICKS;
/// Ships with neighbouring slots think in the same tick: it is kinder to the cache, and fair in a duel.
const SHIPS_THINKING_TOGETHER: u32 = 32;

/// What captains decide depends on the view alone, so a new `Computer` carries on just as an old one would.
#[derive(Debug, Default)]
pub struct Computer {
    /// By faction. A client's views skip ticks, and no captain may miss a turn for that.
    last_ticks: Vec<Option<u32>>,
    targeting: Targeting,
    matchups: Matchups,
    orders: Vec<Order>,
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

    /// [`Computer::command`] for every faction, each from its own view.
    pub fn command_all(&mut self, world: &World, is_held: impl Fn(ShipId) -> bool, orders: &mut Vec<Order>) {
        for view in world.views() {
            self.command(view, &world.content().rules, &is_held, orders);
        }
    }

    /// Adds orders for the view's own ships, but for those that `is_held` by a player. Call it with every new view.
    pub fn command(
        &mut self,
        view: &FactionView,
        rules: &Rules,
        is_held: impl Fn(ShipId) -> bool,
        orders: &mut Vec<Order>,
    ) {
        let elapsed = self.ticks_since_last(view);
        let is_due = |period: u32, phase: u32| view.tick.wrapping_add(phase) % period < elapsed;
        let (may_retarget, reconsiders) = (is_due(THINK_TICKS, 0), is_due(RETARGET_TICKS, 0));
        self.targeting.forget();
        for (id, ship) in view.own.iter() {
            let thinks = is_due(THINK_TICKS, u32::from(id.slot) / SHIPS_THINKING_TOGETHER);
            if !(thinks || may_retarget) || is_held(id) {
                continue;
            }
            let mut target = ship.helm.target.and_then(|id| view.contacts.get(id));
            if may_retarget && (reconsiders || target.is_none()) {
                target = self.targeting.choose(view, ship);
            }
            let awaits_target = target.is_none() && !view.contacts.is_empty();
            if (thinks || target.map(|it| it.id) != ship.helm.target) && !awaits_target {
                orders.push(Order::helm(id, captain::helm(view, rules, ship, target, &mut self.matchups)));
            }
        }
    }

    fn ticks_since_last(&mut self, view: &FactionView) -> u32 {
        let faction = view.faction.index();
        if self.last_ticks.len() <= faction {
            self.last_ticks.resize(faction + 1, None);
        }
        self.last_ticks[faction].replace(view.tick).map_or(1, |last| view.tick.wrapping_sub(last))
    }
}
