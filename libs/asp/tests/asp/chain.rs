//! The live chain: how it moves, and that it ends where `place` does.

use std::sync::Arc;

use glam::vec2;
use proptest::prelude::*;
use warpfleet_asp::{BOW, Chain, STERN, Settings, cutting_links, place};

use crate::hulls::{any_hull, any_settings, forked, winged};
use crate::measure::{area, farthest_move, holds};
use crate::pins::{any_pins, pinned};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_chain_settles_on_the_placed_ring_whatever_its_history(
        hull in any_hull(), history in prop::collection::vec((any_settings(), any_pins(), 0..20usize), 1..4),
    ) {
        let silhouette = Arc::new(hull.silhouette());
        let mut chain = Chain::new(silhouette.clone(), Settings::default());
        for (settings, pins, steps) in history {
            chain.set(pinned(settings, &pins));
            (0..steps).for_each(|_| chain.step());
            prop_assert!(chain.nodes().iter().all(|node| node.is_finite()));
        }
        (0..300).for_each(|_| chain.step());
        prop_assert!(chain.is_settled());
        prop_assert_eq!(chain.nodes(), &place(&silhouette, chain.settings()));
    }

    #[test]
    fn a_moving_chain_never_passes_through_the_hull(hull in any_hull(), first in any_settings(), next in any_settings()) {
        let mut chain = Chain::new(Arc::new(hull.silhouette()), first.clone());
        for settings in [first, next] {
            chain.set(settings);
            while !chain.is_settled() {
                chain.step();
                prop_assert_eq!(cutting_links(chain.silhouette(), chain.nodes()), []);
                prop_assert!(hull.0.iter().all(|&[a, b, c]| holds(chain.nodes(), (a + b + c) / 3.0)));
            }
        }
    }
}

#[test]
fn a_new_chain_shrinks_on_in_about_a_second_without_a_jump() {
    for hull in [winged(), forked()] {
        let mut chain = Chain::new(Arc::new(hull.silhouette()), Settings { tension: 0.0, ..Settings::default() });
        assert!(area(chain.nodes()) > 2.0 * area(chain.settled_nodes()));
        let mut moves = Vec::new();
        while !chain.is_settled() && moves.len() < 100 {
            let before = *chain.nodes();
            chain.step();
            moves.push(farthest_move(&before, chain.nodes()));
            assert!(hull.lies_within(chain.nodes()), "step {} cuts the hull", moves.len());
            assert_eq!((chain.nodes()[BOW].x, chain.nodes()[STERN].x), (0.0, 0.0));
        }
        assert!((45..=80).contains(&moves.len()), "{} steps", moves.len());
        assert!(moves.iter().all(|&step| step < 0.05) && moves[moves.len() - 1] < 0.001);
    }
}

#[test]
fn a_dragged_node_moves_at_once_and_its_neighbours_flow_after_it() {
    let silhouette = Arc::new(winged().silhouette());
    let start = place(&silhouette, &Settings::default());
    let mut chain = Chain::resting(silhouette, Settings::default(), start);
    for frame in 1..=40u8 {
        let (before, position) = (*chain.nodes(), start[5] + vec2(0.01, -0.002) * f32::from(frame));
        chain.set(pinned(Settings::default(), &[(5, position)]));
        chain.step();
        assert_eq!(chain.nodes()[5], position);
        assert!(farthest_move(&before, chain.nodes()) < 0.02);
    }
    assert!(chain.nodes()[4].x > start[4].x + 0.2);
}

#[test]
fn a_resting_chain_keeps_its_nodes_until_the_settings_change() {
    let silhouette = Arc::new(winged().silhouette());
    let saved = place(&silhouette, &Settings::default()).map(|node| node * 1.2);
    let mut chain = Chain::resting(silhouette, Settings::default(), saved);
    chain.set(Settings::default());
    chain.step();
    assert!(chain.is_settled());
    assert_eq!(chain.nodes(), &saved);
    chain.set(Settings { tension: 0.2, ..Settings::default() });
    assert!(!chain.is_settled());
}
