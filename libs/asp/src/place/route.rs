//! The way from one held node to the next: along the track, leaving it only to reach a pin.

use glam::DVec2;

use super::Scaffold;
use super::track::Track;
use crate::geometry::{outward, push_arc};

/// A pin nearer to the track than this is on it.
const ON_TRACK: f64 = 1e-5;
/// The arc to a far pin has at least this radius for each length of its distance, so that it makes a tent, not a spike.
const TENT_RADIUS: f64 = 3.0;
/// The most points on the arc to a pin, however far away.
const ARC_POINTS: f64 = 64.0;
/// The steepest wall of a dent, as depth per length of track.
const DENT_SLOPE: f64 = 2.0;
/// A track with less room than this beneath it, in clearances, lies on the hull.
const NO_ROOM: f64 = 0.05;

/// A held node, and where it joins the track.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    pub position: DVec2,
    pub station: f64,
    /// How far outside the track it is; negative inside.
    pub height: f64,
}

impl Anchor {
    pub fn on_track(track: &Track, station: f64) -> Self {
        Self { position: track.point_at(station), station, height: 0.0 }
    }

    /// `home` is the station that the node would have if free.
    pub fn at(track: &Track, position: DVec2, home: f64) -> Self {
        // From deep inside the hull every side is near, and the node's own keeps the ring in order.
        let (bias, sign) = if track.encloses(position) { (0.2, -1.0) } else { (0.0, 1.0) };
        let station = track.station_near(position, home, bias);
        Self { position, station, height: sign * position.distance(track.point_at(station)) }
    }

    fn arc_curvature(&self, track: &Track) -> f64 {
        track.curvature.min(1.0 / (TENT_RADIUS * self.height.max(ON_TRACK)))
    }
}

/// The route between two anchors, the second further along the track. It reaches each of them unless that lies
/// within the hull's clearance, and then stops short.
pub(super) fn route(scaffold: &Scaffold, track: &Track, from: &Anchor, to: &Anchor) -> Vec<DVec2> {
    let mut points = track.stretch(from.station, to.station);
    let dents = [dent(scaffold, track, from, points.iter()), dent(scaffold, track, to, points.iter().rev())];
    let last = points.len() - 1;
    for (index, point) in points.iter_mut().enumerate() {
        let [ahead, behind] =
            [dents[0].get(index), dents[1].get(last - index)].map(|dent| dent.copied().unwrap_or_default());
        // Both dents fade toward the far anchor, so their sum meets each; the longer is as far as there is room for.
        *point += (ahead + behind).clamp_length_max(ahead.length().max(behind.length()));
    }

    let first_kept = touchdown(track, from, points.iter(), 1.0);
    let last_kept = last - touchdown(track, to, points.iter().rev(), -1.0);
    let end_of = |anchor: &Anchor, on_track: DVec2| if anchor.height > ON_TRACK { anchor.position } else { on_track };
    let (start, end) = (end_of(from, points[0]), end_of(to, points[last]));
    let mut route = vec![start];
    let mut swing_to = |target: DVec2, curvature: f64| {
        let here = route[route.len() - 1];
        if here != target {
            let spacing = track.spacing.max(here.distance(target) / ARC_POINTS);
            push_arc(&mut route, here, target, curvature.min(1.0 / here.distance(target)), spacing);
            route.push(target);
        }
    };
    if first_kept < last_kept {
        swing_to(points[first_kept], from.arc_curvature(track));
        points[first_kept..=last_kept].iter().for_each(|&point| swing_to(point, 0.0));
        swing_to(end, to.arc_curvature(track));
    } else {
        swing_to(end, from.arc_curvature(track).min(to.arc_curvature(track)));
    }
    route
}

/// How many points an arc from a pin outside the track passes over before it meets the track at a tangent.
/// `direction` is -1 if the points run backward.
fn touchdown<'a>(
    track: &Track,
    anchor: &Anchor,
    points: impl Iterator<Item = &'a DVec2> + Clone,
    direction: f64,
) -> usize {
    if anchor.height <= ON_TRACK {
        return 0;
    }
    let curvature = anchor.arc_curvature(track);
    let passes_over = |&(&point, &next): &(&DVec2, &DVec2)| {
        let toward_pin = anchor.position - point;
        toward_pin.dot(outward(next - point)) * direction > toward_pin.length_squared() * curvature / 2.0
    };
    points.clone().zip(points.skip(1)).take_while(passes_over).count()
}

/// How a pin inside the track draws the first points after it into their bay, as far as the hull leaves room.
fn dent<'a>(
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
