//! Lays a run of equal links along a route, so that none cuts a corner of the hull.

use glam::DVec2;

use crate::geometry::{between, outward};

/// The share of the clearance that a link keeps from the hull where it passes a corner.
const LINK_CLEARANCE: f64 = 0.35;
/// Halvings in the search for the link length.
const HALVINGS: usize = 20;
/// However deep a pin lies, its link covers this share of a link's length along the route.
const LEAST_SHARE: f64 = 0.4;

/// The links between two held nodes, and the route that they follow.
pub(super) struct Span {
    pub route: Vec<DVec2>,
    /// For each point of the route, a point nearer the hull that the links must pass outside of.
    pub kerb: Vec<DVec2>,
    pub links: usize,
    pub clearance: f64,
    /// How far short of each held node the route stops.
    shortfalls: [f64; 2],
}

/// A node, and the side of the route that it is abreast of.
#[derive(Clone, Copy)]
pub(super) struct Bead {
    pub position: DVec2,
    pub side: usize,
}

impl Span {
    pub fn new(mut route: Vec<DVec2>, ends: [DVec2; 2], links: usize, clearance: f64) -> Self {
        if let [lone] = route[..] {
            route.push(lone);
        }
        let last = route.len() - 1;
        let kerb = (0..=last).map(|index| {
            let (before, here, after) = (route[index.saturating_sub(1)], route[index], route[last.min(index + 1)]);
            let normal = (outward(here - before) + outward(after - here)).normalize_or_zero();
            here - normal * clearance * (1.0 - LINK_CLEARANCE)
        });
        let shortfalls = [ends[0].distance(route[0]), ends[1].distance(route[last])];
        Self { kerb: kerb.collect(), route, links, clearance, shortfalls }
    }

    /// What one link measures between its beads when links are `length` long.
    pub fn reach(&self, link: usize, length: f64) -> f64 {
        let shortfall = match link {
            0 => self.shortfalls[0],
            _ if link + 1 == self.links => self.shortfalls[1],
            _ => return length,
        };
        (length * length - shortfall * shortfall).max(0.0).sqrt().max(LEAST_SHARE * length)
    }

    /// The beads from end to end, with the shortest equal links that get there.
    pub fn lay(&self) -> Vec<Bead> {
        let route_length: f64 = self.route.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let (mut short, mut long) = (0.0, route_length / self.links as f64);
        let mut beads = Vec::new();
        for _ in 0..HALVINGS {
            if self.walk(long, &mut beads) {
                break;
            }
            (short, long) = (long, long * 1.25);
        }
        for _ in 0..HALVINGS {
            let middle = short.midpoint(long);
            *(if self.walk(middle, &mut beads) { &mut long } else { &mut short }) = middle;
        }
        self.walk(long, &mut beads);
        beads.resize(self.links + 1, self.end());
        beads[self.links] = self.end();
        self.take_up_slack(&mut beads, long);
        beads
    }

    fn end(&self) -> Bead {
        Bead { position: self.route[self.route.len() - 1], side: self.route.len() - 2 }
    }

    /// Steps along the route with links of this length, and says whether they reach its end.
    fn walk(&self, length: f64, beads: &mut Vec<Bead>) -> bool {
        beads.clear();
        beads.push(Bead { position: self.route[0], side: 0 });
        for link in 0..self.links {
            match self.stride(beads[link], self.reach(link, length)) {
                Some(next) => beads.push(next),
                None => return true,
            }
        }
        false
    }

    /// The bead one link further on: on the route, or straight past a corner that is in the way.
    /// None if the link reaches the route's end.
    fn stride(&self, from: Bead, length: f64) -> Option<Bead> {
        let offset = |point: DVec2| point - from.position;
        let is_outside = |direction: DVec2, limit: DVec2| limit.perp_dot(direction) < 0.0;
        // The kerb point that turns the link furthest outward.
        let mut corner = from.side;
        let mut landing = None;
        for side in from.side..self.route.len() - 1 {
            if is_outside(offset(self.kerb[side]), offset(self.kerb[corner])) {
                corner = side;
            }
            let (near, far) = (offset(self.route[side]), offset(self.route[side + 1]));
            if far.length_squared() >= length * length && far.dot(far - near) > 0.0 {
                let position = between(self.route[side], self.route[side + 1], share_at_radius(near, far, length));
                landing = Some(Bead { position, side });
                break;
            }
        }
        let limit = offset(self.kerb[corner]);
        if corner > from.side && is_outside(limit, offset(landing.unwrap_or(self.end()).position)) {
            return Some(Bead { position: from.position + limit.normalize_or_zero() * length, side: corner });
        }
        landing
    }

    /// A corner just before the end can leave the last link short. Swinging its bead outward evens it.
    fn take_up_slack(&self, beads: &mut [Bead], length: f64) {
        if let [.., before, bead, end] = beads
            && bead.position.distance(end.position) < 0.97 * self.reach(self.links - 1, length)
        {
            let [first, second] = [2, 1].map(|back| self.reach(self.links - back, length));
            let chord = end.position - before.position;
            let along = (first * first - second * second + chord.length_squared()) / (2.0 * chord.length());
            if along.abs() < first {
                let rise = (first * first - along * along).sqrt();
                bead.position = before.position + chord.normalize() * along + outward(chord) * rise;
            }
        }
    }
}

/// How far along the segment from `near` to `far` it leaves a circle round the origin.
fn share_at_radius(near: DVec2, far: DVec2, radius: f64) -> f64 {
    let along = far - near;
    let (square, projection) = (along.length_squared(), near.dot(along));
    let discriminant = projection * projection + square * (radius * radius - near.length_squared());
    ((discriminant.max(0.0).sqrt() - projection) / square).clamp(0.0, 1.0)
}
