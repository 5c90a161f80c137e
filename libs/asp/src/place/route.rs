//! The way from one held node to the next: along the track, leaving it only to reach a pin.

use glam::DVec2;

use super::Scaffold;
use super::dent::dent;
use super::tent::touchdown;
use super::track::Track;
use crate::Silhouette;
use crate::geometry::push_arc;

/// A pin nearer to the track than this is on it.
pub(super) const ON_TRACK: f64 = 1e-5;
/// The most points on the arc to a pin, however far away.
const ARC_POINTS: f64 = 64.0;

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
    pub fn at(terrain: &Terrain, position: DVec2, home: f64) -> Self {
        let Terrain { silhouette, track, .. } = terrain;
        // From deep inside the hull every side is near, and the node's own keeps the ring in order.
        let (bias, sign) = if track.encloses(position) { (0.2, -1.0) } else { (0.0, 1.0) };
        let is_buried = silhouette.contains(position);
        let station =
            track.station_near(position, home, bias, |foot| is_buried || !silhouette.touches((position, foot)));
        Self { position, station, height: sign * position.distance(track.point_at(station)) }
    }

    /// Joins the track this much further on, if it lies inside: the two ways to it then open out from each other.
    pub fn splayed(self, track: &Track, by: f64) -> Self {
        if self.height >= -ON_TRACK {
            return self;
        }
        let station = self.station + by;
        Self { station, height: -self.position.distance(track.point_at(station)), ..self }
    }
}

/// What routes are planned over.
pub(super) struct Terrain<'a> {
    pub silhouette: &'a Silhouette,
    pub scaffold: &'a Scaffold,
    pub track: &'a Track,
}

impl Terrain<'_> {
    /// The route between two anchors, the second further along the track. It reaches each of them unless that lies
    /// in the hull, behind it or within its clearance, and then stops short.
    pub fn route(&self, from: &Anchor, to: &Anchor) -> Vec<DVec2> {
        let points = self.dented_stretch(from, to);
        let last = points.len() - 1;
        let (first_kept, first_curvature) = touchdown(self.track, from, points.iter(), 1.0);
        let (passed_over, last_curvature) = touchdown(self.track, to, points.iter().rev(), -1.0);
        let (start, end) = (self.route_end(from, points[0]), self.route_end(to, points[last]));
        let mut route = vec![start];
        let mut swing_to = |target: DVec2, curvature: f64| {
            let here = route[route.len() - 1];
            if here != target {
                let spacing = self.track.spacing.max(here.distance(target) / ARC_POINTS);
                push_arc(&mut route, here, target, curvature, spacing);
                route.push(target);
            }
        };
        if first_kept + passed_over <= last {
            swing_to(points[first_kept], first_curvature);
            points[first_kept..=last - passed_over].iter().for_each(|&point| swing_to(point, 0.0));
            swing_to(end, last_curvature);
        } else {
            swing_to(end, first_curvature.min(last_curvature));
        }
        route
    }

    fn route_end(&self, anchor: &Anchor, end_of_stretch: DVec2) -> DVec2 {
        let is_in_open_space = || {
            anchor.position.distance(end_of_stretch) > self.track.clearance
                && !self.silhouette.touches((anchor.position, end_of_stretch))
        };
        if anchor.height > ON_TRACK || is_in_open_space() { anchor.position } else { end_of_stretch }
    }

    fn dented_stretch(&self, from: &Anchor, to: &Anchor) -> Vec<DVec2> {
        let mut points = self.track.stretch(from.station, to.station);
        let dents = [
            dent(self.scaffold, self.track, from, points.iter()),
            dent(self.scaffold, self.track, to, points.iter().rev()),
        ];
        let last = points.len() - 1;
        for (index, point) in points.iter_mut().enumerate() {
            let [ahead, behind] =
                [dents[0].get(index), dents[1].get(last - index)].map(|dent| dent.copied().unwrap_or_default());
            // Both dents fade toward the far anchor, so their sum meets each; there is room for the longer alone.
            *point += (ahead + behind).clamp_length_max(ahead.length().max(behind.length()));
        }
        points
    }
}
