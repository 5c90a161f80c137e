//! The same inputs give the same battle, whatever the inputs.

use std::sync::Arc;

use proptest::prelude::*;
use warpfleet_sim::{Helm, NavRef, Order, ShipId, System, World};

use crate::content::battle;
use crate::geometry::seeded;
use crate::trial::*;

fn any_order() -> impl Strategy<Value = Order> {
    let control = || prop_oneof![4 => -1.0_f32..1.0, 1 => prop::num::f32::ANY];
    let id = || (0_u16..6).prop_map(ShipId::first);
    let nav = prop_oneof![Just(NavRef::Star), (0_u8..14).prop_map(NavRef::Planet), id().prop_map(NavRef::Base)];
    let shield_percent = prop_oneof![Just(0), any::<u8>()];
    let aim = (any::<u16>(), prop::option::weighted(0.9, id()), prop::option::weighted(0.2, nav));
    (id(), [control(), control(), control()], shield_percent, aim).prop_map(
        |(ship, [turn, thrust, warp], shield_percent, (fire, target, nav))| {
            Order::helm(ship, Helm { turn, thrust, warp: 3.0 * warp, shield_percent, fire, target, nav })
        },
    )
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_orders_keep_ships_sound_and_resuming_changes_nothing(
        seed in any::<u64>(),
        orders in prop::collection::vec(any_order(), 100),
    ) {
        let content = Arc::new(battle(&["ships [dummy 1 fort 1]", "ships [dummy 2]", "ships [cruiser 1]"]));
        let mut straight = World::new(content.clone(), seed).unwrap();
        let mut resumed = straight.clone();
        for order in orders {
            let saved = postcard::to_stdvec(resumed.state()).unwrap();
            resumed = World::resume(content.clone(), postcard::from_bytes(&saved).unwrap()).unwrap();
            for world in [&mut straight, &mut resumed] {
                world.step(&[order]);
                (0..46).for_each(|_| world.step(&[]));
            }
            for ship in straight.views().iter().flat_map(|view| view.own.values()) {
                prop_assert!(ship.motion.position_km.is_finite() && (0.0..360.0).contains(&ship.motion.heading_deg));
                prop_assert!(ship.status.shields.iter().chain(&ship.readiness.charge).all(|it| (0.0..=1.0).contains(it)));
                let units = |status| System::ALL.map(|system| ship.class.units(status, system));
                prop_assert!(units(&ship.status).iter().zip(units(&ship.class.intact)).all(|(left, full)| *left <= full));
            }
        }
        prop_assert_eq!(straight.state_hash(), resumed.state_hash());
    }
}

#[test]
fn a_scripted_duel_has_its_golden_hash() {
    let mut trial = Trial::new(duel());
    for (id, target, turn) in [(A, B, 0.3), (B, A, -0.7)] {
        trial.helm(id, |it| *it = Helm { turn, thrust: 0.6, target: Some(target), fire: u16::MAX, ..*it });
    }
    trial.until(|it| it.world.outcome().is_some());
    assert_eq!(&trial.world.state_hash()[..16], "903244ab9b9e9d45");
}
