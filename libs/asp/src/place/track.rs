//! The smooth closed curve that free nodes rest on: the hull grown by the clearance, with bays bridged by arcs.

use glam::DVec2;

use super::Scaffold;
use crate::geometry::{between, crossing_sides, encloses, outward, push_arc, share_along, sides};

/// The greatest gap between the track's points, in ship lengths.
const SPACING: f64 = 0.02;
/// The cosine and sine of ten degrees, the step round a corner.
const CORNER_STEP: DVec2 = DVec2::new(0.984_807_753_012_208, 0.173_648_177_666_930_33);
const STEPS_PER_TURN: usize = 36;

/// A place on the track is a *station*: the distance along it from the bow, which may run past one lap or below zero.
#[derive(Clone, Debug)]
pub(super) struct Track {
    /// Starts and ends at the bow.
    points: Vec<DVec2>,
    stations: Vec<f64>,
    pub stern_station: f64,
    pub clearance: f64,
    /// Of the arcs that bridge bays.
    pub curvature: f64,
    pub spacing: f64,
}

impl Track {
    pub fn new(scaffold: &Scaffold, clearance: f64, curvature: f64) -> Self {
        let spacing = SPACING * scaffold.size();
        let mut points = roll_round(scaffold, clearance, curvature, spacing);
        let crossing = |points: &[DVec2], end| centreline_crossing(sides(points), end).unwrap_or((0, points[0]));
        let (side, bow) = crossing(&points, End::Bow);
        points.rotate_left(side + 1);
        points.insert(0, bow);
        let too_near = (clearance * 0.15).min(spacing / 2.0);
        points.dedup_by(|next, kept| next.distance(*kept) < too_near);
        points.pop_if(|last| last.distance(bow) < too_near);
        let (stern_side, stern) = crossing(&points, End::Stern);
        points.push(bow);

        let mut stations = vec![0.0];
        for (side, pair) in points.windows(2).enumerate() {
            stations.push(stations[side] + pair[0].distance(pair[1]));
        }
        let stern_station = stations[stern_side] + points[stern_side].distance(stern);
        Self { points, stations, stern_station, clearance, curvature, spacing }
    }

    pub fn lap(&self) -> f64 {
        self.stations[self.stations.len() - 1]
    }

    /// The side that a station lies on, and how far along it.
    fn locate(&self, station: f64) -> (usize, f64) {
        let station = station.rem_euclid(self.lap());
        let side = self.stations.partition_point(|&start| start <= station).clamp(1, self.points.len() - 1) - 1;
        (side, station - self.stations[side])
    }

    pub fn point_at(&self, station: f64) -> DVec2 {
        let (side, along) = self.locate(station);
        self.points[side] + (self.points[side + 1] - self.points[side]).normalize_or_zero() * along
    }

    /// The track from one station on to a later one.
    pub fn stretch(&self, from: f64, to: f64) -> Vec<DVec2> {
        let mut points = vec![self.point_at(from)];
        let (mut side, along) = self.locate(from);
        let mut station = from - along;
        // A point all but on top of an end would give the stretch a random direction there.
        let margin = self.clearance * 0.01;
        while station < to {
            if from + margin < station && station < to - margin {
                points.push(self.points[side]);
            }
            station += self.stations[side + 1] - self.stations[side];
            side = (side + 1) % (self.points.len() - 1);
        }
        points.push(self.point_at(to));
        points
    }

    /// Whether two stretches have met: the disc reached between pieces from both sides.
    pub fn is_pinched(&self) -> bool {
        crossing_sides(&self.points[1..]).next().is_some()
    }

    pub fn encloses(&self, point: DVec2) -> bool {
        encloses(sides(&self.points), point)
    }

    /// The station nearest to `point`, within half a lap of `home`. Each length from home counts as `bias` lengths.
    /// Reachable points of the track come before the rest.
    pub fn station_near(&self, point: DVec2, home: f64, bias: f64, is_reachable: impl Fn(DVec2) -> bool) -> f64 {
        let offers = self.points.windows(2).zip(self.stations.windows(2)).map(|(ends, stations)| {
            let share = share_along(point, ends[0], ends[1]);
            let station = stations[0] + (stations[1] - stations[0]) * share;
            let laps = if (station - home).abs() > self.lap() / 2.0 { (home - station).signum() } else { 0.0 };
            let station = station + laps * self.lap();
            (point.distance(between(ends[0], ends[1], share)) + bias * (station - home).abs(), station)
        });
        let mut offers: Vec<_> = offers.collect();
        offers.sort_by(|a, b| a.0.total_cmp(&b.0));
        let reachable = offers.iter().find(|&&(_, station)| is_reachable(self.point_at(station)));
        reachable.or(offers.first()).map_or(home, |&(_, station)| station)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Bow,
    Stern,
}

/// The foremost crossing to starboard, or the aftmost to port: the index of the side that crosses, and where.
pub(super) fn centreline_crossing(sides: impl Iterator<Item = (DVec2, DVec2)>, end: End) -> Option<(usize, DVec2)> {
    let sign = if end == End::Bow { 1.0 } else { -1.0 };
    sides
        .enumerate()
        .filter(|(_, (from, to))| from.x * sign <= 0.0 && to.x * sign > 0.0)
        .map(|(side, (from, to))| (side, between(from, to, from.x / (from.x - to.x)).with_x(0.0)))
        .min_by(|a, b| (a.1.y * sign).total_cmp(&(b.1.y * sign)))
}

/// Rolls a disc round the hull, and returns the curve that lies `clearance` inside the disc's reach.
fn roll_round(scaffold: &Scaffold, clearance: f64, curvature: f64, spacing: f64) -> Vec<DVec2> {
    let disc_curvature = curvature / (1.0 + curvature * clearance);
    let contacts = scaffold.contacts(disc_curvature);
    // The directions from each of two contacts to the centre of the disc that rests on both.
    let toward_disc = |from: DVec2, to: DVec2| {
        let lean = ((to - from) * (disc_curvature / 2.0)).clamp_length_max(1.0);
        let rise = outward(to - from) * (1.0 - lean.length_squared()).max(0.0).sqrt();
        (rise + lean, rise - lean)
    };
    let mut points = Vec::new();
    if let [lone] = contacts[..] {
        let turning = std::iter::successors(Some(DVec2::X), |normal| Some(CORNER_STEP.rotate(*normal)));
        return turning.take(STEPS_PER_TURN).map(|normal| lone + normal * clearance).collect();
    }
    let mut normal = toward_disc(contacts[contacts.len() - 1], contacts[0]).1;
    for (from, to) in sides(&contacts) {
        let (leaving, arriving) = toward_disc(from, to);
        for _ in 0..STEPS_PER_TURN {
            if normal.dot(leaving) >= CORNER_STEP.x {
                break;
            }
            normal = CORNER_STEP.rotate(normal);
            points.push(from + normal * clearance);
        }
        let (start, end) = (from + leaving * clearance, to + arriving * clearance);
        points.push(start);
        push_arc(&mut points, start, end, curvature, spacing);
        points.push(end);
        normal = arriving;
    }
    points
}
