//! The live verlet chain that the editor shows, which always comes to rest where [`place`] puts the ring.

use std::sync::Arc;

use glam::{DVec2, Vec2};

use crate::geometry::{nearest_on_segment, outward, sides};
use crate::place::FreeRing;
use crate::{BOW, NODE_COUNT, Nodes, STERN, Settings, Silhouette, place};

/// How a chain moves in one step: the share of the way to its rest that a node is pulled, and of its speed it keeps.
#[derive(Clone, Copy, Debug)]
struct Pace {
    pull: f64,
    momentum: f64,
}

/// Slow enough to watch. Both paces are damped so that no node overshoots into the hull.
const SHRINKING: Pace = Pace { pull: 0.0225, momentum: 0.72 };
/// Quick enough to keep up with a drag.
const FOLLOWING: Pace = Pace { pull: 0.16, momentum: 0.35 };
/// The share of a link's strain that its constraint removes in one step.
const LINK_STIFFNESS: f64 = 0.2;
/// A chain this near its rest, in ship lengths, is there: a fifth of a pixel on a ship 600 pixels long.
const AT_REST: f64 = 3e-4;
/// How far a link on the hull is first lifted, in ship lengths. Each further lift is longer by as much again.
const LIFT: f64 = 0.001;
const MOST_LIFTS: u32 = 24;
/// The share of the way to its rest that a chain has left after hurrying once.
const HURRY: f64 = 0.8;

/// A ring in motion. Call [`Self::step`] once a frame until it [`Self::is_settled`].
#[derive(Clone, Debug)]
pub struct Chain {
    silhouette: Arc<Silhouette>,
    settings: Settings,
    free: FreeRing,
    rest: Nodes,
    nodes: Nodes,
    /// From each node's rest to the node, now and a step ago. A link is unstrained when its nodes' offsets are equal.
    offsets: [DVec2; NODE_COUNT],
    previous_offsets: [DVec2; NODE_COUNT],
    pace: Pace,
    /// Off while a pin forces the ring through the hull.
    collides: bool,
}

impl Chain {
    /// A chain that starts wide of the hull and shrinks onto it in about sixty steps.
    pub fn new(silhouette: Arc<Silhouette>, settings: Settings) -> Self {
        let widest = Settings { tension: 1.0, clearance: *Settings::CLEARANCE_RANGE.end(), ..settings.clone() };
        let start = place(&silhouette, &widest).map(|node| node * (1.0 + settings.usable_clearance() as f32));
        let mut chain = Self::resting(silhouette, settings, start);
        chain.move_rest(SHRINKING);
        chain
    }

    /// A chain that lies still at `nodes`, such as saved ones, until its settings change.
    pub fn resting(silhouette: Arc<Silhouette>, settings: Settings, nodes: Nodes) -> Self {
        let free = FreeRing::new(&silhouette, &settings);
        let still = [DVec2::ZERO; NODE_COUNT];
        Self {
            silhouette,
            settings,
            free,
            rest: nodes,
            nodes,
            offsets: still,
            previous_offsets: still,
            pace: FOLLOWING,
            collides: false,
        }
    }

    /// Changes the settings. Pinned nodes move at once and the others follow; the same settings cost nothing.
    pub fn set(&mut self, settings: Settings) {
        if settings == self.settings {
            return;
        }
        let shape = |settings: &Settings| (settings.tension, settings.clearance, settings.mirror);
        if shape(&settings) != shape(&self.settings) {
            self.free = FreeRing::new(&self.silhouette, &settings);
        }
        self.settings = settings;
        self.move_rest(FOLLOWING);
    }

    /// Places the ring anew, while the free nodes keep their positions and speeds.
    fn move_rest(&mut self, pace: Pace) {
        let rest = self.free.pinned(&self.silhouette, &self.settings);
        for offsets in [&mut self.offsets, &mut self.previous_offsets] {
            for (offset, (old, new)) in offsets.iter_mut().zip(self.rest.iter().zip(&rest)) {
                *offset += old.as_dvec2() - new.as_dvec2();
            }
        }
        self.collides = self.silhouette.lies_within(&rest.map(Vec2::as_dvec2));
        (self.rest, self.pace) = (rest, pace);
        self.hold_and_show();
    }

    /// Advances by one frame.
    pub fn step(&mut self) {
        let (now, before) = (self.offsets, self.previous_offsets);
        let moved: [DVec2; NODE_COUNT] = std::array::from_fn(|node| {
            now[node] + (now[node] - before[node]) * self.pace.momentum - now[node] * self.pace.pull
        });
        self.previous_offsets = now;
        self.offsets = std::array::from_fn(|node| {
            let neighbours = moved[(node + NODE_COUNT - 1) % NODE_COUNT].midpoint(moved[(node + 1) % NODE_COUNT]);
            moved[node] + (neighbours - moved[node]) * LINK_STIFFNESS
        });
        self.hold_and_show();
    }

    /// Works out where the nodes are. A chain that cannot be lifted off the hull hurries on until it can.
    fn hold_and_show(&mut self) {
        for node in 0..NODE_COUNT {
            let freedom = self.freedom(node);
            for offset in [&mut self.offsets[node], &mut self.previous_offsets[node]] {
                *offset = if offset.is_finite() { *offset * freedom } else { DVec2::ZERO };
            }
        }
        while self.offsets.iter().chain(&self.previous_offsets).any(|offset| offset.length() > AT_REST) {
            let mut ring = std::array::from_fn(|node| self.rest[node].as_dvec2() + self.offsets[node]);
            if !self.collides || self.lift_off_hull(&mut ring) {
                self.nodes = ring.map(DVec2::as_vec2);
                return;
            }
            self.offsets.iter_mut().chain(&mut self.previous_offsets).for_each(|offset| *offset *= HURRY);
        }
        (self.offsets, self.previous_offsets) = ([DVec2::ZERO; NODE_COUNT], [DVec2::ZERO; NODE_COUNT]);
        self.nodes = self.rest;
    }

    /// Moves links outward until the hull lies within the ring, and says whether it does. The lifts are shown but not
    /// remembered, so the chain slides over a corner and never snags on it.
    fn lift_off_hull(&self, ring: &mut [DVec2; NODE_COUNT]) -> bool {
        for lift in 1..=MOST_LIFTS {
            let links: Vec<_> = sides(ring).collect();
            let nearest_link = |point: DVec2| {
                let gap = |link: usize| point.distance(nearest_on_segment(point, links[link].0, links[link].1));
                (0..NODE_COUNT).min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
            };
            let mut trespassing: Vec<_> = self.silhouette.touching_sides(ring).collect();
            if trespassing.is_empty() {
                trespassing.extend(self.silhouette.pieces_outside(ring).next().and_then(nearest_link));
            }
            if trespassing.is_empty() {
                return true;
            }
            for link in trespassing {
                let push = outward(links[link].1 - links[link].0) * LIFT * f64::from(lift);
                for node in [link, (link + 1) % NODE_COUNT] {
                    ring[node] += push * self.freedom(node);
                }
            }
        }
        false
    }

    /// 1 along each axis that a node may move on: a pin holds both, and the bow and stern keep to the centreline.
    fn freedom(&self, node: usize) -> DVec2 {
        match node {
            _ if self.settings.is_pinned(node) => DVec2::ZERO,
            BOW | STERN => DVec2::Y,
            _ => DVec2::ONE,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.offsets == [DVec2::ZERO; NODE_COUNT] && self.previous_offsets == self.offsets
    }

    /// Where the nodes are now: what to draw.
    pub fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    /// Where the nodes will come to rest: what to save.
    pub fn settled_nodes(&self) -> &Nodes {
        &self.rest
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn silhouette(&self) -> &Arc<Silhouette> {
        &self.silhouette
    }
}
