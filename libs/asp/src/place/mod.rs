//! Where the ring comes to rest: a function of the hull and the settings alone.
//!
//! A disc rolls round the [`scaffold`] and leaves a [`track`]. Between held nodes a [`route`] follows it, a [`span`]
//! of equal links is laid along each route, and [`shrink`] draws that chain tight.

mod dent;
mod route;
mod scaffold;
mod shrink;
mod span;
mod taut;
mod tent;
mod track;

use glam::DVec2;

use crate::geometry::{area, crossing_sides, sides};
use crate::{BOW, NODE_COUNT, Nodes, STERN, Settings, Silhouette, twin};
use route::{Anchor, Terrain};
pub(crate) use scaffold::Scaffold;
use span::Span;
use track::{End, Track, centreline_crossing};

/// The radius of the arcs that bridge bays at tension 0, in ship lengths.
const SLACK_RADIUS: f64 = 0.15;
/// Where forty links cannot follow the bays, the track's curvature is cut to each of these shares in turn.
const EASINGS: [f64; 6] = [1.0, 0.75, 0.5, 0.3, 0.15, 0.0];
/// The ways to string a ring with pins, tried in turn until one is untangled.
const FITS: [Fit; 5] = [
    Fit { splay: 0.0, is_even: true },
    Fit { splay: 0.03, is_even: true },
    Fit { splay: 0.12, is_even: true },
    Fit { splay: 0.0, is_even: false },
    Fit { splay: 0.12, is_even: false },
];
/// The most that the longest link of a side may exceed the shortest by.
const UNEVENNESS: f64 = 1.15;

/// The settled ring. The same hull and settings give the same nodes, bit for bit, on every platform.
pub fn place(silhouette: &Silhouette, settings: &Settings) -> Nodes {
    FreeRing::new(silhouette, settings).pinned(silhouette, settings)
}

#[derive(Clone, Copy)]
struct Fit {
    /// How far to each side of a pin inside the track its two routes leave the track, in ship lengths.
    splay: f64,
    /// Otherwise the spans to pins are pulled taut, with a node at each corner.
    is_even: bool,
}

type Ring = [DVec2; NODE_COUNT];

/// The ring without pins, and its track: the part of the work that a drag need not repeat.
#[derive(Clone, Debug)]
pub(crate) struct FreeRing {
    track: Track,
    ring: Ring,
}

impl FreeRing {
    pub fn new(silhouette: &Silhouette, settings: &Settings) -> Self {
        let scaffold = silhouette.scaffold(settings.mirror);
        let slack = 1.0 - settings.usable_tension();
        let track = |scaffold: &Scaffold, easing: f64| {
            let curvature = easing * slack * slack / (SLACK_RADIUS * scaffold.size());
            Track::new(scaffold, settings.usable_clearance(), curvature)
        };
        let strung = |track: Track| {
            let anchors = [BOW, STERN].map(|node| (node, Anchor::on_track(&track, home_station(&track, node))));
            let terrain = Terrain { silhouette, scaffold, track: &track };
            Self { ring: string(&terrain, &anchors, settings.mirror, FITS[0]), track }
        };
        let is_good = |free: &Self| is_sound(silhouette, &free.ring);
        let strutted = EASINGS.into_iter().map(|easing| strung(track(scaffold, easing))).find(is_good);
        // Struts can block a bay, so a disc too large to fall between the pieces may fit closer without them.
        let unstrutted = scaffold.without_struts().and_then(|loose| {
            let tracks = EASINGS.into_iter().map(|easing| track(loose, easing));
            tracks.filter(|track| !track.is_pinched()).map(strung).find(is_good)
        });
        let closest = strutted.into_iter().chain(unstrutted).min_by(|a, b| area(&a.ring).total_cmp(&area(&b.ring)));
        closest.unwrap_or_else(|| strung(track(scaffold, 0.0)))
    }

    /// The ring with the pins of `settings`, which must otherwise be those that it was made with.
    pub fn pinned(&self, silhouette: &Silhouette, settings: &Settings) -> Nodes {
        let track = &self.track;
        let terrain = Terrain { silhouette, scaffold: silhouette.scaffold(settings.mirror), track };
        let anchor_of =
            |node| Some((node, Anchor::at(&terrain, settings.pin_of(node)?.as_dvec2(), home_station(track, node))));
        let pins: Vec<_> = (0..NODE_COUNT).filter_map(anchor_of).collect();
        let ring = if pins.is_empty() {
            self.ring
        } else {
            let ends = [BOW, STERN].into_iter().filter(|&node| !settings.is_pinned(node));
            let mut anchors: Vec<_> = ends.map(|node| (node, free_end(&terrain, &pins, node))).collect();
            anchors.extend(pins);
            anchors.sort_by_key(|&(node, _)| node);
            let strung = |fit| string(&terrain, &anchors, settings.mirror, fit);
            let can_help = anchors.iter().all(|(_, anchor)| !silhouette.contains(anchor.position));
            let mut attempts = FITS.into_iter().filter(|_| can_help).map(strung);
            attempts.find(|ring| is_untangled(silhouette, ring)).unwrap_or_else(|| strung(FITS[0]))
        };
        let mut nodes =
            ring.map(|node| node.clamp(DVec2::splat(f32::MIN.into()), DVec2::splat(f32::MAX.into())).as_vec2());
        nodes[BOW].x = 0.0;
        nodes[STERN].x = 0.0;
        nodes
    }
}

/// The station of a node when all are evenly spread.
fn home_station(track: &Track, node: usize) -> f64 {
    let share = (node % STERN) as f64 / STERN as f64;
    if node < STERN {
        track.stern_station * share
    } else {
        track.stern_station + (track.lap() - track.stern_station) * share
    }
}

fn laps_on(track: &Track, anchor: Anchor, laps: f64) -> Anchor {
    Anchor { station: anchor.station + laps * track.lap(), ..anchor }
}

/// Where a free bow or stern node sits: where the route between the pins on either side crosses the centreline.
fn free_end(terrain: &Terrain, pins: &[(usize, Anchor)], node: usize) -> Anchor {
    let track = terrain.track;
    let next = pins.partition_point(|&(pinned, _)| pinned < node);
    let before = if next > 0 { pins[next - 1].1 } else { laps_on(track, pins[pins.len() - 1].1, -1.0) };
    let after = if next < pins.len() { pins[next].1 } else { laps_on(track, pins[0].1, 1.0) };
    let home = Anchor::on_track(track, home_station(track, node));
    if !(before.station..after.station).contains(&home.station) {
        return home;
    }
    let route = terrain.route(&before, &after);
    let end = if node == BOW { End::Bow } else { End::Stern };
    match centreline_crossing(route.windows(2).map(|pair| (pair[0], pair[1])), end) {
        Some((_, crossing)) => Anchor::at(terrain, crossing, home.station),
        None => home,
    }
}

/// Strings the free nodes between anchors, which are in order from the bow. With `mirror`, port copies starboard.
fn string(terrain: &Terrain, anchors: &[(usize, Anchor)], mirror: bool, fit: Fit) -> Ring {
    let track = terrain.track;
    let mut ring = [DVec2::ZERO; NODE_COUNT];
    for ((first, from), (last, to)) in sides(anchors) {
        ring[first] = from.position;
        let (last, to) = if last == BOW { (NODE_COUNT, laps_on(track, to, 1.0)) } else { (last, to) };
        if last - first < 2 || (mirror && first >= STERN) {
            continue;
        }
        // Pins out of order make the chain double back along the track.
        let backward = to.station < from.station;
        let (from, to) = if backward { (to, from) } else { (from, to) };
        let splay = fit.splay.min((to.station - from.station) / 2.0);
        let route = terrain.route(&from.splayed(track, splay), &to.splayed(track, -splay));
        let (ends, links) = ([from.position, to.position], last - first);
        let may_be_taut = !fit.is_even && (from.height != 0.0 || to.height != 0.0);
        let taut = may_be_taut.then(|| taut::pull(terrain.silhouette, &route, ends, links)).flatten();
        let nodes = taut.unwrap_or_else(|| {
            let span = Span::new(route, ends, links, track.clearance);
            shrink::shrink(&span, span.lay()).iter().map(|bead| bead.position).collect()
        });
        for node in first + 1..last {
            ring[node] = nodes[if backward { last - node } else { node - first }];
        }
    }
    if mirror {
        (1..STERN).for_each(|node| ring[twin(node)] = ring[node].with_x(-ring[node].x));
    }
    ring
}

/// Whether a ring is untangled and evenly spaced, and runs bow, starboard, stern, port.
fn is_sound(silhouette: &Silhouette, ring: &Ring) -> bool {
    let links: Vec<_> = sides(ring).collect();
    let is_even = |side: &[(DVec2, DVec2)]| {
        let lengths = side.iter().map(|(from, to)| from.distance(*to));
        lengths.clone().fold(0.0, f64::max) <= UNEVENNESS * lengths.fold(f64::INFINITY, f64::min)
    };
    links.chunks(STERN).all(is_even)
        && ring[BOW].y < ring[STERN].y
        && ring[STERN / 2].x > ring[twin(STERN / 2)].x
        && is_untangled(silhouette, ring)
}

/// Whether a ring encloses the hull without crossing it or itself.
fn is_untangled(silhouette: &Silhouette, ring: &Ring) -> bool {
    crossing_sides(ring).next().is_none() && silhouette.lies_within(ring)
}
