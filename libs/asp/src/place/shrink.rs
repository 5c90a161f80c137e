//! Shrinks a laid span onto its route, as a verlet chain under constraints.
//!
//! Equal links overshoot sharp corners. Here they may differ a little, so that nodes slide onto the corners.

use glam::DVec2;

use super::span::{Bead, Span};
use crate::geometry::{nearest_on_segment, outward, share_along};

const ROUNDS: usize = 12;
/// Each round pulls for this many steps, then lets the constraints alone act for a few.
const PULLING_STEPS: usize = 6;
const CALMING_STEPS: usize = 3;
const MOMENTUM: f64 = 0.8;
/// The share of its height above the route that a bead is pulled down in a step of the first round.
const PULL: f64 = 0.3;
/// How much longer or shorter than the mean a link may get before its constraint acts.
const PLAY: f64 = 0.05;
/// The most that the longest link of an accepted chain exceeds the shortest by.
const UNEVENNESS: f64 = 1.13;
/// How far over the kerb a link of an accepted chain may be, in clearances.
const KERB_TOLERANCE: f64 = 0.05;
/// Beads lower than this, in clearances, already rest on the route.
const RESTING: f64 = 0.01;

/// The closest fit found that keeps every constraint; at worst the beads as they were laid.
pub(super) fn shrink(span: &Span, laid: Vec<Bead>) -> Vec<Bead> {
    let mut chain = Shrinking { span, feet: laid.iter().map(|bead| bead.position).collect(), beads: laid.clone() };
    chain.keep_beads_outside();
    let resting = RESTING * span.clearance * RESTING * span.clearance;
    let (mut best, mut least_looseness) = (laid, chain.looseness());
    for round in 0..ROUNDS {
        if least_looseness < resting {
            break;
        }
        let mut previous = chain.beads.clone();
        for _ in 0..PULLING_STEPS {
            chain.integrate(&mut previous, PULL * (ROUNDS - round) as f64 / ROUNDS as f64);
            chain.constrain();
        }
        (0..CALMING_STEPS).for_each(|_| chain.constrain());
        if chain.looseness() < least_looseness && chain.keeps_constraints() {
            (best, least_looseness) = (chain.beads.clone(), chain.looseness());
        }
    }
    best
}

struct Shrinking<'a> {
    span: &'a Span,
    beads: Vec<Bead>,
    /// The nearest point of the route to each bead.
    feet: Vec<DVec2>,
}

impl Shrinking<'_> {
    fn integrate(&mut self, previous: &mut [Bead], pull: f64) {
        for ((bead, previous), &foot) in self.beads.iter_mut().zip(previous).zip(&self.feet) {
            let velocity = bead.position - std::mem::replace(previous, *bead).position;
            bead.position += velocity * MOMENTUM + (foot - bead.position) * pull;
        }
    }

    fn constrain(&mut self) {
        self.keep_links_even();
        self.keep_links_off_kerb();
        self.keep_beads_outside();
    }

    fn link(&self, link: usize) -> DVec2 {
        self.beads[link + 1].position - self.beads[link].position
    }

    /// The mean length, less the end links where there are others: a pin inside the hull shortens those.
    fn mean_length(&self) -> f64 {
        let links = if self.span.links > 2 { 1..self.span.links - 1 } else { 0..self.span.links };
        links.clone().map(|link| self.link(link).length()).sum::<f64>() / links.len() as f64
    }

    /// How freely each of a link's beads moves: the span's ends are held.
    fn freedom(&self, link: usize) -> [f64; 2] {
        [link > 0, link + 1 < self.span.links].map(f64::from)
    }

    fn keep_links_even(&mut self) {
        let mean = self.mean_length();
        for link in (0..self.span.links).chain((0..self.span.links).rev()) {
            let (length, wanted) = (self.link(link).length(), self.span.reach(link, mean));
            let excess = length - length.clamp(wanted * (1.0 - PLAY), wanted * (1.0 + PLAY));
            if excess != 0.0 {
                let [first, second] = self.freedom(link);
                let correction = self.link(link).normalize_or_zero() * excess / (first + second);
                self.beads[link].position += correction * first;
                self.beads[link + 1].position -= correction * second;
            }
        }
    }

    /// The kerb point that lies furthest outside a link, and by how much, if any does.
    fn trespass(&self, link: usize) -> Option<(DVec2, f64)> {
        let (from, to) = (self.beads[link], self.beads[link + 1]);
        let along = self.link(link);
        let mut worst = (DVec2::ZERO, 0.0);
        for &point in self.span.kerb.get(from.side + 1..=to.side)? {
            let excess = (point - from.position).perp_dot(along);
            if excess > worst.1 {
                worst = (point, excess);
            }
        }
        (worst.1 > 0.0).then(|| (worst.0, worst.1 / along.length()))
    }

    fn keep_links_off_kerb(&mut self) {
        for link in 0..self.span.links {
            let Some((point, depth)) = self.trespass(link) else { continue };
            let share = share_along(point, self.beads[link].position, self.beads[link + 1].position);
            let [first, second] = self.freedom(link);
            let [first, second] = [first * (1.0 - share), second * share];
            // Beside a held end the lever is long, and the push is capped.
            let push = outward(self.link(link)) * depth / (first * first + second * second).max(0.1);
            self.beads[link].position += push * first;
            self.beads[link + 1].position += push * second;
        }
    }

    /// Finds each bead's foot by sliding along the route from the last one, so no bead slips through a thin hull.
    fn keep_beads_outside(&mut self) {
        let route = &self.span.route;
        for index in 1..self.span.links {
            let Bead { position, mut side } = self.beads[index];
            let foot_on = |side: usize| nearest_on_segment(position, route[side], route[side + 1]);
            let mut foot = foot_on(side);
            for (limit, step) in [(self.beads[index + 1].side, 1), (self.beads[index - 1].side, -1)] {
                while side != limit {
                    let next = foot_on(side.wrapping_add_signed(step));
                    if position.distance_squared(next) > position.distance_squared(foot) {
                        break;
                    }
                    (side, foot) = (side.wrapping_add_signed(step), next);
                }
            }
            let is_inside = (route[side + 1] - route[side]).perp_dot(position - foot) > 0.0;
            self.beads[index] = Bead { position: if is_inside { foot } else { position }, side };
            self.feet[index] = foot;
        }
    }

    fn looseness(&self) -> f64 {
        self.beads.iter().zip(&self.feet).map(|(bead, &foot)| bead.position.distance_squared(foot)).sum()
    }

    fn keeps_constraints(&self) -> bool {
        let mean = self.mean_length();
        let shares = (0..self.span.links).map(|link| self.link(link).length() / self.span.reach(link, mean));
        let tolerance = KERB_TOLERANCE * self.span.clearance;
        shares.clone().fold(0.0, f64::max) <= UNEVENNESS * shares.fold(f64::INFINITY, f64::min)
            && (0..self.span.links).filter_map(|link| self.trespass(link)).all(|(_, depth)| depth <= tolerance)
    }
}
