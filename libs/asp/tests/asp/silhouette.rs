//! The hull seen from above: outlines, fill, distance and symmetry.

use glam::{Vec2, Vec3, vec2};
use proptest::prelude::*;
use warpfleet_asp::{Settings, Silhouette, place};

use crate::hulls::{Hull, any_hull, bar, hoop, point, winged, with_mirror_image};
use crate::measure::area;

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn distances_match_the_triangles(hull in any_hull(), probes in prop::collection::vec(point(0.6), 20)) {
        let silhouette = hull.silhouette();
        for probe in probes.into_iter().chain(hull.0.iter().flatten().copied()) {
            let (found, exact) = (silhouette.distance(probe).max(0.0), hull.distance(probe));
            prop_assert!((-0.003..0.0015).contains(&(found - exact)), "{found} for {exact} at {probe}");
        }
    }

    #[test]
    fn the_fill_covers_the_outlines(hull in any_hull()) {
        let silhouette = hull.silhouette();
        let outlined: f32 = silhouette.outlines().iter().flat_map(|outline| outline.polygons()).map(area).sum();
        let fill = silhouette.fill();
        let triangles = fill.indices.as_chunks::<3>().0.iter();
        let filled: f32 = triangles.map(|corners| area(&corners.map(|index| fill.points[index as usize])).abs()).sum();
        prop_assert!((filled - outlined).abs() < 0.002, "{filled} for {outlined}");
    }
}

#[test]
fn slanted_edges_have_no_stair_steps() {
    let silhouette = Hull::new(vec![[vec2(0.02, -0.5), vec2(0.4, 0.47), vec2(-0.37, 0.5)]]).silhouette();
    let corners = silhouette.outlines()[0].boundary.len();
    assert!(corners <= 8, "{corners} corners");
}

#[test]
fn holes_and_the_pieces_inside_them_are_outlined() {
    let silhouette = Hull::new([hoop(Vec2::ZERO, 0.45, 0.1, 64), hoop(Vec2::ZERO, 0.1, 0.2, 64)].concat()).silhouette();
    assert_eq!(silhouette.outlines().iter().map(|outline| outline.holes.len()).collect::<Vec<_>>(), [1, 0]);
    assert!(silhouette.fill().points.len() < 300);
    assert!((silhouette.distance(vec2(0.3, 0.0)) - 0.1).abs() < 0.003);
    assert!((silhouette.distance(Vec2::ZERO) + 0.2).abs() < 0.003);
}

#[test]
fn one_antenna_breaks_symmetry() {
    assert!(Settings::for_hull(&winged().silhouette()).mirror);
    let antenna = bar(vec2(0.3, 0.2), vec2(0.3, -0.1), 0.0);
    assert!(!Settings::for_hull(&Hull::new([winged().0, antenna.clone()].concat()).silhouette()).mirror);
    assert!(Hull::new([winged().0, with_mirror_image(antenna)].concat()).silhouette().is_symmetrical());
}

#[test]
fn broken_triangles_are_left_out() {
    let positions = [Vec3::X / 2.0, Vec3::Z / 2.0, Vec3::NEG_X / 2.0, Vec3::NAN, Vec3::INFINITY];
    let broken = Silhouette::from_triangles(&positions, &[0, 1, 2, 0, 1, 3, 0, 4, 1, 0, 1, 9, 2]);
    assert_eq!(broken, Silhouette::from_triangles(&positions, &[0, 1, 2]));

    let nothing = Silhouette::from_triangles(&[], &[]);
    assert!(nothing.outlines().is_empty());
    assert!(place(&nothing, &Settings::default()).iter().all(|node| (node.length() - 0.05).abs() < 0.001));
}

#[test]
fn neither_thread_count_nor_triangle_order_changes_a_silhouette() {
    let spoke = |index: u32| {
        let at = |step: u32| vec2((step * 7919 % 1009) as f32, (step % 997) as f32) / 2000.0;
        [at(index) - 0.25, at(index + 1) - 0.25, (at(index) - 0.25) * 2.0]
    };
    let mut hull = Hull((0..120_000).map(spoke).collect());
    let with_threads = |hull: &Hull, threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| hull.silhouette())
    };
    let alone = with_threads(&hull, 1);
    hull.0.reverse();
    assert!(alone == with_threads(&hull, 3));
}
