//! The hull as one connected cloud of points, and the points that a disc touches as it rolls round them.

use glam::{DVec2, Vec2};

use crate::geometry::{dotted, sides};

/// The greatest gap between neighbouring points, in ship lengths. The smallest disc sinks 0.0003 into it.
const SPACING: f64 = 0.02;
/// The search for separate pieces looks at one point in each square of this size.
const SQUARE: f64 = 0.025;
/// Points in touching squares are nearer than this, and no disc passes between them.
const JOINED: f64 = 2.9 * SQUARE;
/// How much longer a strut may be for lying one length nearer the middle, where it blocks no bay.
const CENTRAL_PREFERENCE: f64 = 0.2;
/// More points than a solid hull has.
const CROWD: usize = 4000;
/// Points lie on a lattice this fine, which makes every test of side and angle exact.
const LATTICE_PER_LENGTH: f64 = 16384.0;

/// Points along the hull's boundaries, and along struts that tie its pieces to each other and to the centreline.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scaffold {
    /// In order from bow to stern.
    points: Vec<DVec2>,
    convex_hull: Vec<DVec2>,
    /// 1 in ship space; more for a hull that overflows it, which keeps the number of points bounded.
    size: f64,
    /// The same without struts, if it has any.
    loose: Option<Box<Scaffold>>,
}

impl Scaffold {
    /// With `mirror`, the hull together with its mirror image.
    pub fn new(boundary: impl Iterator<Item = (DVec2, DVec2)>, (min, max): (Vec2, Vec2), mirror: bool) -> Self {
        let size = f64::from((max.x.max(0.0) - min.x.min(0.0)).max(max.y - min.y).max(1.0));
        let mut points: Vec<_> = boundary.flat_map(|(from, to)| dotted(from, to, SPACING * size)).collect();
        if points.is_empty() || (!mirror && (min.x > 0.0 || max.x < 0.0)) {
            points.extend(dotted(min.with_x(0.0).as_dvec2(), max.with_x(0.0).as_dvec2(), SPACING * size));
        }
        let reflect_from = |points: &mut Vec<DVec2>, first: usize| {
            if mirror {
                let end = points.len();
                points.extend_from_within(first..);
                points[end..].iter_mut().for_each(|point| point.x = -point.x);
            }
        };
        reflect_from(&mut points, 0);
        let samples = thin_out(&mut points, size);
        let struts = struts(&samples, size);
        let loose = (!struts.is_empty()).then(|| Box::new(Self::on_lattice(&points, size)));
        let first_strut = points.len();
        points.extend(struts);
        reflect_from(&mut points, first_strut);
        Self { loose, ..Self::on_lattice(&points, size) }
    }

    fn on_lattice(points: &[DVec2], size: f64) -> Self {
        let on_lattice = |point: &DVec2| (*point * LATTICE_PER_LENGTH).to_array().map(|value| value as i64);
        let mut lattice: Vec<_> = points.iter().map(on_lattice).map(|[x, z]| (z, x)).collect();
        lattice.sort_unstable();
        lattice.dedup();
        let points: Vec<_> =
            lattice.iter().map(|&(z, x)| DVec2::new(x as f64, z as f64) / LATTICE_PER_LENGTH).collect();
        Self { convex_hull: convex_hull(&points), points, size, loose: None }
    }

    pub fn without_struts(&self) -> Option<&Self> {
        self.loose.as_deref()
    }

    pub fn size(&self) -> f64 {
        self.size
    }

    /// The points whose z lies between the two values.
    pub fn points_between(&self, fore: f64, aft: f64) -> &[DVec2] {
        let rest = &self.points[self.points.partition_point(|point| point.y < fore)..];
        &rest[..rest.partition_point(|point| point.y <= aft)]
    }

    /// The points touched, in order, by a disc of this curvature that rolls round the outside.
    pub fn contacts(&self, curvature: f64) -> Vec<DVec2> {
        if self.convex_hull.len() < 2 {
            return self.convex_hull.clone();
        }
        let mut pending: Vec<_> = sides(&self.convex_hull).collect();
        pending.reverse();
        let mut contacts = Vec::new();
        // Each split crosses a new Delaunay triangle, and there are fewer than two of those to a point.
        let mut splits_left = 2 * self.points.len();
        while let Some((from, to)) = pending.pop() {
            match self.contact_between(from, to, curvature) {
                Some(contact) if splits_left > 0 => {
                    splits_left -= 1;
                    pending.extend([(contact, to), (from, contact)]);
                }
                _ => contacts.push(from),
            }
        }
        contacts
    }

    /// The first point that the disc meets as it sinks between two others, unless it comes to rest on those.
    fn contact_between(&self, from: DVec2, to: DVec2, curvature: f64) -> Option<DVec2> {
        let half_gap = from.distance(to) / 2.0;
        let sine = half_gap * curvature;
        let middle = from.midpoint(to).y;
        // The first point met sees the gap under the widest angle, which has the least cotangent.
        let (candidates, mut least_cotangent) = if sine < 1.0 {
            (self.points_between(middle - half_gap, middle + half_gap), -(1.0 - sine * sine).sqrt() / sine)
        } else {
            (self.points.as_slice(), f64::INFINITY)
        };
        let mut first = None;
        for &point in candidates {
            let (dot, depth) = ((from - point).dot(to - point), (to - from).perp_dot(point - from));
            if depth >= 0.0 && dot < least_cotangent * depth.max(1e-12) && (depth > 0.0 || dot < 0.0) {
                least_cotangent = dot / depth.max(1e-12);
                first = Some(point);
            }
        }
        first
    }
}

/// Returns one point from each square that has any. From a crowd, it also drops those that no disc can reach.
fn thin_out(points: &mut Vec<DVec2>, size: f64) -> Vec<DVec2> {
    // The hull and its mirror image lie within one size of any point of them along z, and two along x.
    const ROW: usize = (4.0 / SQUARE) as usize + 16;
    let origin = points[0];
    let square_of = |point: &DVec2| {
        let squares = (*point - origin) / (SQUARE * size) + (ROW / 2) as f64;
        let [x, z] = squares.to_array().map(|value| (value as usize).clamp(2, ROW - 3));
        x * ROW + z
    };
    let mut samples = vec![None; ROW * ROW];
    points.iter().rev().for_each(|point| samples[square_of(point)] = Some(*point));
    if points.len() > CROWD {
        // A disc that touched such a point would cover one of the squares two steps off along the diagonals.
        let is_hemmed_in = |square: usize| {
            [2 * ROW - 2, 2 * ROW + 2].iter().all(|step| samples[square - step].and(samples[square + step]).is_some())
        };
        points.retain(|point| !is_hemmed_in(square_of(point)));
    }
    samples.into_iter().flatten().collect()
}

/// Points along the shortest set of struts that joins all pieces into one (Prim's algorithm).
fn struts(samples: &[DVec2], size: f64) -> Vec<DVec2> {
    let joined_squared = JOINED * size * JOINED * size;
    let mut struts = Vec::new();
    let mut loose: Vec<_> = samples.iter().map(|&point| (f64::INFINITY, point, point)).collect();
    let mut joined: Vec<_> = loose.pop().map(|(_, point, _)| point).into_iter().collect();
    let mut spread = 0;
    while !loose.is_empty() {
        let piece_start = spread;
        while let Some(&reached) = joined.get(spread) {
            let near = loose.extract_if(.., |(_, point, _)| point.distance_squared(reached) < joined_squared);
            joined.extend(near.map(|(_, point, _)| point));
            spread += 1;
        }
        for (cost, point, anchor) in &mut loose {
            for &reached in &joined[piece_start..] {
                let offer = point.distance(reached) + CENTRAL_PREFERENCE * point.midpoint(reached).length();
                if offer < *cost {
                    (*cost, *anchor) = (offer, reached);
                }
            }
        }
        if let Some(cheapest) = (0..loose.len()).min_by(|&a, &b| loose[a].0.total_cmp(&loose[b].0)) {
            let (_, point, anchor) = loose.swap_remove(cheapest);
            struts.extend(dotted(anchor, point, SPACING * size));
            joined.push(point);
        }
    }
    struts
}

/// Andrew's monotone chain, on points that are already in order.
fn convex_hull(points: &[DVec2]) -> Vec<DVec2> {
    fn half<'a>(points: impl Iterator<Item = &'a DVec2>) -> Vec<DVec2> {
        let mut chain: Vec<DVec2> = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - b) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    }
    if points.len() < 2 { points.to_vec() } else { [half(points.iter()), half(points.iter().rev())].concat() }
}
