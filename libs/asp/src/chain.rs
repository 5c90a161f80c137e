//! The live verlet chain that the editor shows, which always comes to rest where [`place`] puts the ring.

use std::sync::Arc;

use glam::{DVec2, Vec2};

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

/// A ring in motion. Call [`Self::step`] once a frame until it [`Self::is_settled`].
#[derive(Clone, Debug)]
pub struct Chain {
    silhouette: Arc<Silhouette>,
    settings: Settings,
    free: FreeRing,
    rest: Nodes,
    nodes: Nodes,
    previous: Nodes,
    pace: Pace,
}

impl Chain {
    /// A chain that starts wide of the hull and shrinks onto it in about sixty steps.
    pub fn new(silhouette: Arc<Silhouette>, settings: Settings) -> Self {
        let widest = Settings { tension: 1.0, clearance: *Settings::CLEARANCE_RANGE.end(), ..settings.clone() };
        let start = place(&silhouette, &widest).map(|node| node * (1.0 + settings.usable_clearance() as f32));
        let mut chain = Self::resting(silhouette, settings.clone(), start);
        chain.rest = chain.free.pinned(&chain.silhouette, &settings);
        chain.pace = SHRINKING;
        chain.hold_pins();
        chain
    }

    /// A chain that lies still at `nodes`, such as saved ones, until its settings change.
    pub fn resting(silhouette: Arc<Silhouette>, settings: Settings, nodes: Nodes) -> Self {
        let free = FreeRing::new(&silhouette, &settings);
        Self { silhouette, settings, free, rest: nodes, nodes, previous: nodes, pace: FOLLOWING }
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
        self.rest = self.free.pinned(&self.silhouette, &settings);
        self.settings = settings;
        self.pace = FOLLOWING;
        self.hold_pins();
    }

    /// Advances by one frame.
    pub fn step(&mut self) {
        // Measured from the rest, a link is unstrained when both of its nodes have the same offset.
        let offsets = |nodes: &Nodes| -> [DVec2; NODE_COUNT] {
            std::array::from_fn(|node| nodes[node].as_dvec2() - self.rest[node].as_dvec2())
        };
        let (now, before) = (offsets(&self.nodes), offsets(&self.previous));
        let moved: [DVec2; NODE_COUNT] = std::array::from_fn(|node| {
            now[node] + (now[node] - before[node]) * self.pace.momentum - now[node] * self.pace.pull
        });
        let constrained: [DVec2; NODE_COUNT] = std::array::from_fn(|node| {
            let neighbours = moved[(node + NODE_COUNT - 1) % NODE_COUNT].midpoint(moved[(node + 1) % NODE_COUNT]);
            moved[node] + (neighbours - moved[node]) * LINK_STIFFNESS
        });
        self.previous = self.nodes;
        self.nodes = std::array::from_fn(|node| (self.rest[node].as_dvec2() + constrained[node]).as_vec2());
        self.hold_pins();
        // Far from the origin rounding is coarse, and the last of the way must not depend on it.
        let is_there = |node: usize| {
            let tolerance = AT_REST * self.rest[node].as_dvec2().length().max(1.0);
            (self.nodes[node] - self.rest[node]).as_dvec2().length() < tolerance && now[node].length() < 2.0 * tolerance
        };
        if (0..NODE_COUNT).all(is_there) || !self.nodes.iter().all(|node| node.is_finite()) {
            (self.nodes, self.previous) = (self.rest, self.rest);
        }
    }

    fn hold_pins(&mut self) {
        for node in 0..NODE_COUNT {
            if self.settings.is_pinned(node) {
                (self.nodes[node], self.previous[node]) = (self.rest[node], self.rest[node]);
            }
        }
        for end in [BOW, STERN] {
            self.nodes[end] = Vec2::new(self.rest[end].x, self.nodes[end].y);
        }
    }

    pub fn is_settled(&self) -> bool {
        self.nodes == self.rest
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
