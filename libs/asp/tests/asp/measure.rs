//! Measures rings against the triangles themselves, with none of the crate's own geometry.

use glam::Vec2;

use crate::hulls::Hull;

pub type Segment = (Vec2, Vec2);

pub fn sides(polygon: &[Vec2]) -> impl Iterator<Item = Segment> + Clone {
    (0..polygon.len()).map(|index| (polygon[index], polygon[(index + 1) % polygon.len()]))
}

/// Positive for a ring that runs bow, starboard, stern.
pub fn area(polygon: &[Vec2]) -> f32 {
    sides(polygon).map(|(from, to)| from.perp_dot(to)).sum::<f32>() / 2.0
}

pub fn holds(polygon: &[Vec2], point: Vec2) -> bool {
    sides(polygon).map(|(from, to)| (from - point).angle_to(to - point)).sum::<f32>().abs() > 4.0
}

fn distance_to_segment(point: Vec2, (from, to): Segment) -> f32 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(1e-20);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

pub fn gap_between(a: Segment, b: Segment) -> f32 {
    let parts =
        |(from, to): Segment, (p, q): Segment| (to - from).perp_dot(p - from) * (to - from).perp_dot(q - from) < -1e-14;
    if parts(a, b) && parts(b, a) {
        return 0.0;
    }
    least([(a.0, b), (a.1, b), (b.0, a), (b.1, a)].into_iter().map(|(end, other)| distance_to_segment(end, other)))
}

pub fn crosses_itself(ring: &[Vec2]) -> bool {
    let links: Vec<_> = sides(ring).collect();
    let parts = |(from, to): Segment, (p, q): Segment| {
        let side = |point: Vec2| (to.as_dvec2() - from.as_dvec2()).perp_dot(point.as_dvec2() - from.as_dvec2());
        side(p) * side(q) < -1e-14
    };
    links.iter().any(|&a| links.iter().any(|&b| parts(a, b) && parts(b, a)))
}

pub fn least(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::INFINITY, f32::min)
}

/// How many times longer than the shortest link between these nodes the longest is.
pub fn unevenness(nodes: &[Vec2]) -> f32 {
    let lengths = || nodes.windows(2).map(|pair| pair[0].distance(pair[1]));
    lengths().fold(0.0, f32::max) / least(lengths())
}

pub fn farthest_move(before: &[Vec2], after: &[Vec2]) -> f32 {
    before.iter().zip(after).map(|(before, after)| before.distance(*after)).fold(0.0, f32::max)
}

impl Hull {
    pub fn distance(&self, point: Vec2) -> f32 {
        if self.0.iter().any(|triangle| holds(triangle, point)) { 0.0 } else { self.gap_to((point, point)) }
    }

    pub fn gap_to(&self, link: Segment) -> f32 {
        least(self.0.iter().flat_map(|triangle| sides(triangle)).map(|side| gap_between(link, side)))
    }

    pub fn lies_within(&self, ring: &[Vec2]) -> bool {
        self.0.iter().all(|triangle| holds(ring, triangle[0])) && sides(ring).all(|link| self.gap_to(link) > 0.0)
    }
}
