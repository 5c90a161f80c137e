//! Divides the stars among the factions: each in turn grows inward from the rim, and leaves the rest in one piece.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::TAU;

use glam::DVec2;

use crate::noise::Noise;
use crate::{Random, Stream};

const ATTEMPTS: usize = 40;
/// How much a faction shuns its rivals' sides of the sector, beside seeking its own.
const SHYNESS: f64 = 0.7;

pub(super) struct Territories {
    pub owners: Vec<Option<usize>>,
    /// Links to add. They join a territory that every attempt left in pieces, as may happen in a crowded sector.
    pub bridges: Vec<(usize, usize)>,
}

pub(super) fn divide(seed: u64, stars: &[DVec2], links: &[Vec<usize>], percents: &[f32]) -> Territories {
    let quotas = quotas(percents, stars.len());
    let mut random = Random::new(seed, Stream::Territory);
    let mut attempt = || Division::new(stars, links, &quotas, &mut random).run();
    let mut best = attempt();
    for _ in 1..ATTEMPTS {
        if best.bridges.is_empty() {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(), |it| it.bridges.len());
    }
    best
}

/// Each share rounded down or up. Those that would get nothing are the first to be rounded up.
fn quotas(percents: &[f32], count: usize) -> Vec<usize> {
    let whole = percents.iter().map(|&it| f64::from(it)).sum::<f64>().max(100.0);
    let exact: Vec<_> = percents.iter().map(|&it| f64::from(it) * count as f64 / whole).collect();
    let mut quotas: Vec<_> = exact.iter().map(|&it| it as usize).collect();
    let wanted = (exact.iter().sum::<f64>().round() as usize).min(count);
    let mut claims: Vec<_> = (0..exact.len()).filter(|&it| exact[it].fract() > 0.0).collect();
    let claim = |faction: usize| exact[faction].fract() + f64::from(exact[faction] < 1.0);
    claims.sort_by(|&a, &b| claim(b).total_cmp(&claim(a)));
    let mut given: usize = quotas.iter().sum();
    for faction in claims {
        if given < if quotas[faction] == 0 { count } else { wanted } {
            quotas[faction] += 1;
            given += 1;
        }
    }
    quotas
}

struct Division<'a> {
    stars: &'a [DVec2],
    links: &'a [Vec<usize>],
    quotas: &'a [usize],
    /// The point beyond the rim that each faction grows from.
    anchors: Vec<DVec2>,
    radius_km: f64,
    /// Bends the borders.
    meander: Noise,
    result: Territories,
    /// The last flood to reach each star.
    flooded: Vec<u32>,
    floods: u32,
}

impl<'a> Division<'a> {
    fn new(stars: &'a [DVec2], links: &'a [Vec<usize>], quotas: &'a [usize], random: &mut Random) -> Self {
        let radius_km = stars.iter().map(|at| at.length()).fold(1.0, f64::max);
        let neutral_share = (stars.len() - quotas.iter().sum::<usize>()) as f64 / quotas.len() as f64;
        let arc = |quota: usize| TAU * (quota as f64 + neutral_share) / stars.len() as f64;
        let mut angle = random.between(0.0, TAU) - quotas.first().map_or(0.0, |&it| arc(it) / 2.0);
        let anchor = |&quota: &usize| {
            let (sin, cos) = libm::sincos(angle + arc(quota) / 2.0);
            angle += arc(quota);
            DVec2::new(cos, 0.75 * sin) * radius_km * 0.85
        };
        let anchors = quotas.iter().map(anchor).collect();
        let result = Territories { owners: vec![None; stars.len()], bridges: Vec::new() };
        let (meander, flooded) = (Noise(random.seed() as u32), vec![0; stars.len()]);
        Self { stars, links, quotas, anchors, radius_km, meander, result, flooded, floods: 0 }
    }

    fn run(mut self) -> Territories {
        let mut order: Vec<_> = (0..self.quotas.len()).filter(|&faction| self.quotas[faction] > 0).collect();
        // The largest comes last, since it can best fill whatever shape is left.
        order.sort_by_key(|&faction| self.quotas[faction]);
        for (turn, &faction) in order.iter().enumerate() {
            self.grow(faction, &order[turn + 1..]);
        }
        self.result
    }

    fn is_free(&self, star: usize) -> bool {
        self.result.owners[star].is_none()
    }

    /// The faction takes the stars with the least of this first.
    fn reluctance(&self, faction: usize, rivals: &[usize], star: usize) -> i64 {
        let at = self.stars[star];
        let rival_km = rivals.iter().map(|&rival| self.anchors[rival].distance(at)).reduce(f64::min).unwrap_or(0.0);
        let bend = f64::from(self.meander.at((at * 3.0 / self.radius_km).as_vec2().extend(faction as f32)));
        (self.anchors[faction].distance(at) - SHYNESS * rival_km + 0.12 * self.radius_km * bend) as i64
    }

    fn grow(&mut self, faction: usize, rivals: &[usize]) {
        let mut held: Vec<usize> = Vec::new();
        let mut frontier = BinaryHeap::new();
        let mut passed_over = Vec::new();
        while held.len() < self.quotas[faction] {
            let mut taken = Vec::new();
            if let Some(Reverse((_, star))) = frontier.pop() {
                if !self.is_free(star) {
                    continue;
                }
                if !rivals.is_empty() {
                    taken = self.cut_off_by(star);
                }
                if held.len() + taken.len() >= self.quotas[faction] {
                    passed_over.push(star);
                    continue;
                }
                taken.push(star);
            } else if let Some(star) = passed_over.pop() {
                taken.extend(self.is_free(star).then_some(star));
            } else if held.is_empty() {
                let free = (0..self.stars.len()).filter(|&star| self.is_free(star));
                frontier.extend(free.map(|star| Reverse((self.reluctance(faction, rivals, star), star))));
            } else {
                let Some((from, to)) = self.shortest_bridge(&held) else { return };
                self.result.bridges.push((from, to));
                taken.push(to);
            }
            if held.is_empty() && !taken.is_empty() {
                frontier.clear();
                passed_over.clear();
            }
            taken.iter().for_each(|&star| self.result.owners[star] = Some(faction));
            let reached = taken.iter().flat_map(|&star| &self.links[star]).filter(|&&star| self.is_free(star));
            frontier.extend(reached.map(|&star| Reverse((self.reluctance(faction, rivals, star), star))));
            held.append(&mut taken);
        }
    }

    fn shortest_bridge(&self, held: &[usize]) -> Option<(usize, usize)> {
        let free = (0..self.stars.len()).filter(|&star| self.is_free(star));
        let pairs = free.flat_map(|to| held.iter().map(move |&from| (from, to)));
        pairs.min_by_key(|&(from, to)| self.stars[from].distance_squared(self.stars[to]) as u64)
    }

    /// The free stars that taking this one would part from the rest. Floods of growing size find them, so that the
    /// work depends on the size of the pocket and not of the sector.
    fn cut_off_by(&mut self, star: usize) -> Vec<usize> {
        let mut exits: Vec<_> = self.links[star].iter().copied().filter(|&it| self.is_free(it)).collect();
        let mut pockets = Vec::new();
        let (mut limit, mut next) = (4, 0);
        while exits.len() > 1 {
            if next >= exits.len() {
                (limit, next) = (limit * 2, 0);
            }
            let exit = exits[next];
            let mut reached = self.flood(exit, star, limit);
            let is_pocket = reached.len() < limit && exits.iter().any(|&it| self.flooded[it] != self.floods);
            exits.retain(|&it| self.flooded[it] != self.floods || (it == exit && !is_pocket));
            if is_pocket {
                pockets.append(&mut reached);
            } else {
                next += 1;
            }
        }
        pockets
    }

    /// The free stars that `start` leads to without passing `avoided`: all of them, or `limit` at least.
    fn flood(&mut self, start: usize, avoided: usize, limit: usize) -> Vec<usize> {
        self.floods += 1;
        self.flooded[start] = self.floods;
        let mut reached = vec![start];
        let mut next = 0;
        while next < reached.len() && reached.len() < limit {
            for &star in &self.links[reached[next]] {
                if star != avoided && self.is_free(star) && self.flooded[star] != self.floods {
                    self.flooded[star] = self.floods;
                    reached.push(star);
                }
            }
            next += 1;
        }
        reached
    }
}
