//! The pilot that a captain has to beat: it flies straight at the enemy and fires whatever bears.

use warpfleet_ai::Computer;
use warpfleet_sim::{FactionId, Helm, Order, Outcome, World};

/// Fights a duel to its end, with this pilot flying for `side`.
pub fn duel_against_computer(mut world: World, side: FactionId) -> Outcome {
    let (mut computer, mut orders) = (Computer::new(), Vec::new());
    loop {
        let view = world.view(side);
        if let Some(outcome) = view.outcome {
            return outcome;
        }
        orders.clear();
        computer.command_all(&world, |id| view.own.contains(id), &mut orders);
        if let (Some(ship), Some(enemy)) = (view.own.values().next(), view.contacts.values().next()) {
            let turn = ship.motion.bearing_deg(enemy.motion.position_km) / 5.0;
            let helm = Helm { turn, thrust: 1.0, fire: u16::MAX, target: Some(enemy.id), ..Helm::default() };
            orders.push(Order::helm(ship.id, helm));
        }
        world.step(&orders);
    }
}
