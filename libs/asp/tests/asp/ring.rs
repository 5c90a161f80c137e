//! The ring that a hull gets with no hand work.

use glam::{Vec2, vec2};
use proptest::prelude::*;
use warpfleet_asp::{BOW, NODE_COUNT, STERN, Settings, cutting_links, facing_of, place, twin};

use crate::hulls::{Hull, any_hull, any_settings, bar, forked, winged};
use crate::measure::{area, farthest_move, gap_between, least, sides, unevenness};

fn assert_good_ring(hull: &Hull, settings: &Settings) {
    let silhouette = hull.silhouette();
    let nodes = place(&silhouette, settings);
    assert_eq!((nodes[BOW].x, nodes[STERN].x), (0.0, 0.0));
    assert!(nodes[BOW].y < nodes[STERN].y && area(&nodes) > 0.0, "the ring runs the wrong way");
    assert!(nodes[10].x > nodes[30].x, "starboard lies to port");
    assert!(hull.lies_within(&nodes), "the hull is not enclosed");
    assert_eq!(cutting_links(&silhouette, &nodes), []);

    let node_gap = least(nodes.iter().map(|&node| hull.distance(node))) / settings.clearance;
    assert!(node_gap > 0.85, "a node is {node_gap} clearances from the hull");
    let links: Vec<_> = sides(&nodes).collect();
    let link_gap = least(links.iter().map(|&link| hull.gap_to(link))) / settings.clearance;
    assert!(link_gap > 0.15, "a link is {link_gap} clearances from the hull");
    for (link, other) in (0..NODE_COUNT).flat_map(|link| (2..=STERN).map(move |on| (link, (link + on) % NODE_COUNT))) {
        assert!(gap_between(links[link], links[other]) > 0.0, "links {link} and {other} cross");
    }
    for side in [&nodes[..=STERN], &[&nodes[STERN..], &nodes[..1]].concat()] {
        assert!(unevenness(side) <= 1.15, "links differ {} times", unevenness(side));
    }
    if settings.mirror {
        assert!((0..NODE_COUNT).all(|node| nodes[twin(node)] == nodes[node] * vec2(-1.0, 1.0)));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_hull_gets_an_even_ring_that_keeps_clear_of_it(hull in any_hull(), settings in any_settings()) {
        assert_good_ring(&hull, &settings);
    }

    #[test]
    fn a_hull_off_the_centreline_is_enclosed_too(hull in any_hull(), settings in any_settings(), shift in 0.0..0.7f32) {
        let shifted = hull.0.iter().map(|triangle| triangle.map(|corner| corner * 0.5 + Vec2::X * shift));
        assert_good_ring(&Hull(shifted.collect()), &settings);
    }
}

#[test]
fn degenerate_hulls_get_good_rings() {
    let line = |to: Vec2| Hull::new(bar(-to, to, 0.0));
    let specks = Hull::new(vec![[vec2(-1.0, -1.0); 3], [vec2(1.0, 1.0); 3]]);
    for hull in [line(Vec2::X), line(Vec2::Y), line(Vec2::ONE), Hull(vec![[Vec2::ZERO; 3]]), specks] {
        for (tension, clearance, mirror) in
            [(0.0, 0.01, false), (0.0, 0.3, true), (1.0, 0.01, true), (0.5, 0.05, false)]
        {
            assert_good_ring(&hull, &Settings { tension, clearance, mirror, ..Settings::default() });
        }
    }
}

#[test]
fn tension_runs_smoothly_from_following_bays_to_convex() {
    for hull in [winged(), forked()] {
        let silhouette = hull.silhouette();
        let ring_at =
            |step: u8| place(&silhouette, &Settings { tension: f32::from(step) / 50.0, ..Settings::default() });
        let rings: Vec<_> = (0..=50).map(ring_at).collect();
        for pair in rings.windows(2) {
            assert!(area(&pair[1]) > area(&pair[0]) - 1e-3);
            assert!(farthest_move(&pair[0], &pair[1]) < 0.03);
        }
        assert!(area(&rings[0]) * 1.02 < area(&rings[25]) && area(&rings[25]) * 1.01 < area(&rings[50]));
        let turns = sides(&rings[50]).zip(sides(&rings[50]).cycle().skip(1));
        assert!(least(turns.map(|((a, b), (_, c))| (b - a).angle_to(c - b))) > -0.02, "the taut ring has a bay");
    }
}

#[test]
fn a_ring_narrows_between_separate_pieces() {
    let hull = Hull::new(vec![[vec2(-1.0, 0.0); 3], [vec2(1.0, 0.0); 3]]);
    let settings = Settings { clearance: 0.25, ..Settings::default() };
    assert_good_ring(&hull, &settings);
    assert!(place(&hull.silhouette(), &settings)[STERN].y < 0.15);
}

#[test]
fn a_cloud_of_specks_gets_a_good_ring() {
    let speck = |index: u16| [Vec2::from_angle(f32::from(index) * 2.4) * f32::from(index).sqrt(); 3];
    let hull = Hull::new((0..3000).map(speck).collect());
    assert_good_ring(&hull, &Settings { tension: 0.0, clearance: 0.01, mirror: false, ..Settings::default() });
}

#[test]
fn a_slack_ring_hugs_the_hull() {
    let hull = winged();
    let nodes = place(&hull.silhouette(), &Settings { tension: 0.0, ..Settings::default() });
    let resting = nodes.iter().filter(|&&node| hull.distance(node) < 0.055).count();
    assert!(resting >= 28, "only {resting} nodes rest on the hull");
}

/// Run on another platform, this shows that the nodes are the same there, bit for bit.
#[test]
fn a_known_ring_never_changes() {
    let mut settings = Settings { tension: 0.2, clearance: 0.02, mirror: false, ..Settings::default() };
    settings.pin(7, vec2(0.5, -0.1));
    let bits = place(&forked().silhouette(), &settings).into_iter().flat_map(|node| node.to_array().map(f32::to_bits));
    assert_eq!(bits.fold(0u32, |hash, bits| hash.wrapping_mul(31).wrapping_add(bits)), 1_164_291_893);
}

#[test]
fn settings_out_of_range_count_as_the_nearest_in_range() {
    let silhouette = winged().silhouette();
    let ring = |tension, clearance| place(&silhouette, &Settings { tension, clearance, ..Settings::default() });
    assert_eq!(ring(7.0, -1.0), ring(1.0, 0.01));
    assert_eq!(ring(f32::NAN, f32::INFINITY), ring(0.0, 0.3));
}

#[test]
fn each_facing_shows_the_five_nodes_round_its_middle() {
    assert_eq!([37, 38, 0, 2, 3, 7, 8, 20].map(facing_of), [7, 0, 0, 0, 1, 1, 2, 4]);
    assert_eq!([BOW, 1, 10, STERN, 39].map(twin), [BOW, 39, 30, STERN, 1]);
}
