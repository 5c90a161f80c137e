//! Nodes placed by hand, and the others flowing round them.

use glam::{Vec2, vec2};
use proptest::prelude::*;
use warpfleet_asp::{BOW, NODE_COUNT, STERN, Settings, cutting_links, pins_to_blame, place, twin};

use crate::hulls::{any_hull, any_settings, forked, point, winged};
use crate::measure::{crosses_itself, farthest_move, unevenness};

pub fn any_pins() -> impl Strategy<Value = Vec<(usize, Vec2)>> {
    let position = prop_oneof![6 => point(0.7), 2 => point(20.0), 1 => point(1e30), 1 => Just(Vec2::ZERO)];
    prop::collection::vec((0..NODE_COUNT, position), 0..8)
}

pub fn pinned(mut settings: Settings, pins: &[(usize, Vec2)]) -> Settings {
    pins.iter().for_each(|&(node, position)| settings.pin(node, position));
    settings
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn pins_are_honoured_exactly_anywhere(hull in any_hull(), settings in any_settings(), pins in any_pins()) {
        let settings = pinned(settings, &pins);
        let nodes = place(&hull.silhouette(), &settings);
        prop_assert!(nodes.iter().all(|node| node.is_finite()));
        prop_assert!(settings.pins.iter().all(|(&node, &position)| nodes[node] == position));
        prop_assert_eq!((nodes[BOW].x, nodes[STERN].x), (0.0, 0.0));
    }

    #[test]
    fn a_tangled_ring_always_blames_a_pin(hull in any_hull(), settings in any_settings(), pins in any_pins()) {
        let (silhouette, settings) = (hull.silhouette(), pinned(settings, &pins));
        let nodes = place(&silhouette, &settings);
        let is_tangled = crosses_itself(&nodes) || !cutting_links(&silhouette, &nodes).is_empty();
        prop_assert!(!is_tangled || !pins_to_blame(&silhouette, &settings, &nodes).is_empty());
    }

    #[test]
    fn nodes_flow_evenly_round_the_hull_to_a_pin_pulled_outward(
        forks in any::<bool>(), settings in any_settings(), node in 4..17usize, pull in 1.0..2.0f32,
    ) {
        let hull = if forks { forked() } else { winged() };
        let silhouette = hull.silhouette();
        let position = place(&silhouette, &Settings { tension: 1.0, ..settings.clone() })[node] * pull;
        let nodes = place(&silhouette, &pinned(settings, &[(node, position)]));
        prop_assert!(hull.lies_within(&nodes));
        prop_assert!(unevenness(&nodes[..=node]) < 1.15 && unevenness(&nodes[node..=STERN]) < 1.15);
    }
}

#[test]
fn pinning_a_node_where_it_lies_moves_nothing() {
    let silhouette = winged().silhouette();
    let free = place(&silhouette, &Settings::default());
    for node in 0..NODE_COUNT {
        let nodes = place(&silhouette, &pinned(Settings::default(), &[(node, free[node])]));
        assert!(farthest_move(&free, &nodes) < 0.01, "node {node} moves others {}", farthest_move(&free, &nodes));
    }
}

#[test]
fn a_twin_follows_only_while_mirror_is_on() {
    let mut settings = pinned(Settings::default(), &[(33, vec2(-0.6, -0.2))]);
    assert_eq!(place(&winged().silhouette(), &settings)[twin(33)], vec2(0.6, -0.2));
    settings.unpin(twin(33));
    assert!(settings.pins.is_empty());

    settings.mirror = false;
    settings.pin(33, vec2(-0.6, -0.2));
    assert!(settings.is_pinned(33) && !settings.is_pinned(twin(33)));
    settings.mirror = true;
    assert_eq!(settings.pin_of(twin(33)), Some(vec2(0.6, -0.2)));
}

#[test]
fn a_pinned_bow_stays_on_the_centreline_and_senseless_pins_are_ignored() {
    let silhouette = winged().silhouette();
    let mut settings = Settings::default();
    settings.pins.extend([(7, Vec2::NAN), (99, Vec2::ONE)]);
    assert_eq!(place(&silhouette, &settings), place(&silhouette, &Settings::default()));
    settings.pins.insert(BOW, vec2(0.3, -0.8));
    assert_eq!(place(&silhouette, &settings)[BOW], vec2(0.0, -0.8));
}

#[test]
fn a_free_bow_follows_the_pins_beside_it() {
    let settings = pinned(Settings { tension: 1.0, ..Settings::default() }, &[(1, vec2(0.1, -0.9))]);
    assert!(place(&winged().silhouette(), &settings)[BOW].abs_diff_eq(vec2(0.0, -0.9), 1e-3));
}

#[test]
fn neighbours_follow_a_pin_into_a_bay_without_cutting_the_hull() {
    let (hull, taut) = (winged(), Settings { tension: 1.0, ..Settings::default() });
    let nodes = place(&hull.silhouette(), &pinned(taut, &[(6, vec2(0.16, 0.04))]));
    assert!(hull.lies_within(&nodes));
    assert!(unevenness(&nodes[..=6]) < 1.15 && unevenness(&nodes[6..=STERN]) < 1.15);
    assert!(hull.distance(nodes[5]) < 0.1);
}

#[test]
fn a_few_links_reach_round_a_prong_to_a_pin_behind_it() {
    let (hull, silhouette) = (forked(), forked().silhouette());
    for (node, z, clearance) in [(3, -0.3, 0.01), (3, -0.4, 0.02), (4, -0.2, 0.01), (9, -0.3, 0.01), (12, 0.0, 0.02)] {
        let settings = pinned(Settings { tension: 1.0, clearance, ..Settings::default() }, &[(node, vec2(0.12, z))]);
        let nodes = place(&silhouette, &settings);
        assert!(hull.lies_within(&nodes) && !crosses_itself(&nodes), "node {node} at {z}");
    }
}

#[test]
fn pins_that_cross_the_ring_in_open_space_are_blamed() {
    let (silhouette, lopsided) = (winged().silhouette(), Settings { mirror: false, ..Settings::default() });
    let bow_tie = [(8, vec2(0.7, -0.2)), (9, vec2(0.9, 0.0)), (10, vec2(0.9, -0.2)), (11, vec2(0.7, 0.0))];
    let settings = pinned(lopsided, &bow_tie);
    let nodes = place(&silhouette, &settings);
    assert_eq!(cutting_links(&silhouette, &nodes), []);
    assert_eq!(pins_to_blame(&silhouette, &settings, &nodes), [8, 9, 10, 11]);
}

#[test]
fn only_the_pin_that_forces_a_link_through_the_hull_is_blamed() {
    let (hull, lopsided) = (winged(), Settings { mirror: false, ..Settings::default() });
    let silhouette = hull.silhouette();
    let settings = pinned(lopsided, &[(12, vec2(0.4, 0.2)), (30, vec2(-0.7, 0.1))]);
    let nodes = place(&silhouette, &settings);
    assert_eq!(cutting_links(&silhouette, &nodes), [11, 12]);
    assert_eq!(pins_to_blame(&silhouette, &settings, &nodes), [12]);
    assert!((0..NODE_COUNT).all(|node| node == 12 || hull.distance(nodes[node]) > 0.04));
}
