//! The arcs that join a pin outside the track to the track.

use glam::DVec2;

use super::route::{Anchor, ON_TRACK};
use super::track::Track;

/// The arcs have at least this radius for each length of the pin's height, so that they make a tent, not a spike.
const LEAST_RADIUS: f64 = 3.0;
/// The sine of half the angle that an arc may turn through.
const DEEPEST_SINE: f64 = 0.9;
/// The share of a straight line's angle from the pin's foot that an arc keeps, so that a pin's two arcs never cross.
const LEAST_SPREAD: f64 = 0.3;
const HALVINGS: usize = 8;

/// Where the arc from a pin meets the track at a tangent: how many points it passes over, and its curvature.
/// `direction` is -1 if the points run backward.
pub(super) fn touchdown<'a>(
    track: &Track,
    anchor: &Anchor,
    points: impl Iterator<Item = &'a DVec2>,
    direction: f64,
) -> (usize, f64) {
    let curvature = track.curvature.min(1.0 / (LEAST_RADIUS * anchor.height.max(ON_TRACK)));
    if anchor.height <= ON_TRACK {
        return (0, curvature);
    }
    // In a frame whose x points down at the track and whose y points onward.
    let down = (track.point_at(anchor.station) - anchor.position) / anchor.height;
    let chords = points.map(|&point| point - anchor.position);
    let chords: Vec<_> = chords.map(|chord| DVec2::new(chord.dot(down), direction * chord.perp_dot(down))).collect();

    let least_angle = LEAST_SPREAD * widest_arc(&chords, 0.0).1.min(1.0);
    let (passed_over, angle) = widest_arc(&chords, curvature);
    if angle >= least_angle {
        return (passed_over, curvature);
    }
    let (mut flat, mut deep) = (0.0, curvature);
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(flat, deep);
        *(if widest_arc(&chords, middle).1 >= least_angle { &mut flat } else { &mut deep }) = middle;
    }
    (widest_arc(&chords, flat).0, flat)
}

/// Of the arcs over these chords, the one that leaves the pin furthest outward and so clears the rest, and its angle.
fn widest_arc(chords: &[DVec2], curvature: f64) -> (usize, f64) {
    let mut widest = (0, f64::NEG_INFINITY);
    let mut angle = 0.0;
    for (index, &chord) in chords.iter().enumerate() {
        let sine = (chord.length() * curvature / 2.0).min(DEEPEST_SINE);
        angle = quarter_turns_near(DVec2::new((1.0 - sine * sine).sqrt(), -sine).rotate(chord), angle);
        if angle > widest.1 && sine < DEEPEST_SINE {
            widest = (index, angle);
        }
    }
    widest
}

/// A measure that grows with a direction's angle, by four to a turn, on the turn that brings it nearest to `previous`.
fn quarter_turns_near(direction: DVec2, previous: f64) -> f64 {
    let quarters = (1.0 - direction.x / direction.abs().element_sum()).copysign(direction.y);
    previous + (quarters - previous + 2.0).rem_euclid(4.0) - 2.0
}
