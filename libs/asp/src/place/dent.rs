//! How a pin inside the track draws the track after it into a bay.

use glam::DVec2;

use super::Scaffold;
use super::route::{Anchor, ON_TRACK};
use super::track::Track;

/// The steepest wall of a dent, as depth per length of track.
const DENT_SLOPE: f64 = 2.0;
/// A track with less room than this beneath it, in clearances, lies on the hull.
const NO_ROOM: f64 = 0.05;

/// How far the first of these points, which lead away from the pin, sink: as far as the hull leaves room.
pub(super) fn dent<'a>(
    scaffold: &Scaffold,
    track: &Track,
    anchor: &Anchor,
    points: impl Iterator<Item = &'a DVec2>,
) -> Vec<DVec2> {
    if anchor.height >= -ON_TRACK {
        return Vec::new();
    }
    let depth = -anchor.height;
    let mut previous = track.point_at(anchor.station);
    let inward = (anchor.position - previous) / depth;
    // The distance along the track and the room beneath it, up to the end of the bay.
    let mut bay: Vec<(f64, f64)> = Vec::new();
    let mut length = 0.0;
    for &point in points {
        length += point.distance(std::mem::replace(&mut previous, point));
        let room = room(scaffold, point, inward, depth, track.clearance);
        bay.push((length, room));
        if room < depth.min(NO_ROOM * track.clearance) {
            break;
        }
    }
    for (along, room) in &mut bay {
        *room = room.min(depth * (1.0 - *along / length.max(ON_TRACK)));
    }
    for index in (1..bay.len()).chain((1..bay.len()).rev()) {
        let rise = DENT_SLOPE * (bay[index].0 - bay[index - 1].0);
        bay[index].1 = bay[index].1.min(bay[index - 1].1 + rise);
        bay[index - 1].1 = bay[index - 1].1.min(bay[index].1 + rise);
    }
    bay.iter().map(|&(_, sink)| inward * sink).collect()
}

/// How far a point can travel in a direction, up to `most`, and keep its clearance.
fn room(scaffold: &Scaffold, point: DVec2, direction: DVec2, most: f64, clearance: f64) -> f64 {
    // Never so slim that it slips between two of the scaffold's points.
    let radius = clearance.max(0.012 * scaffold.size());
    let end = point + direction * most;
    let obstacles = scaffold.points_between(point.y.min(end.y) - radius, point.y.max(end.y) + radius);
    obstacles.iter().fold(most, |room, &obstacle| {
        let (ahead, aside) = (direction.dot(obstacle - point), direction.perp_dot(obstacle - point));
        if aside.abs() < radius && ahead > 0.0 {
            room.min(ahead - (radius * radius - aside * aside).sqrt()).max(0.0)
        } else {
            room
        }
    })
}
