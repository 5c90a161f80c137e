//! What the artist chooses: tension, clearance, mirroring and pins.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{NODE_COUNT, Silhouette, twin};

/// Everything that decides a ring besides the hull. A value outside its range counts as the nearest end of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// At 0 the ring follows the hull's bays; at 1 it is convex.
    pub tension: f32,
    /// The gap between hull and nodes, in ship lengths.
    pub clearance: f32,
    /// Whether port is the mirror image of starboard.
    pub mirror: bool,
    /// Nodes placed by hand. [`Self::pin`] and [`Self::unpin`] keep twins in step.
    pub pins: BTreeMap<usize, Vec2>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { tension: 0.5, clearance: 0.05, mirror: true, pins: BTreeMap::new() }
    }
}

impl Settings {
    /// The tensions that can be set.
    pub const TENSION_RANGE: RangeInclusive<f32> = 0.0..=1.0;
    /// The clearances that can be set, in ship lengths.
    pub const CLEARANCE_RANGE: RangeInclusive<f32> = 0.01..=0.3;

    /// The defaults for a hull: mirrored if it is symmetrical.
    pub fn for_hull(silhouette: &Silhouette) -> Self {
        Self { mirror: silhouette.is_symmetrical(), ..Self::default() }
    }

    /// Holds a node at `position`, and with mirror on its twin opposite. The bow and stern nodes stay on the centreline.
    pub fn pin(&mut self, node: usize, position: Vec2) {
        self.pins.insert(node, held_on_centreline(node, position));
        if self.mirror && twin(node) != node {
            self.pins.insert(twin(node), mirrored(position));
        }
    }

    /// Lets a node go, and with mirror on its twin too.
    pub fn unpin(&mut self, node: usize) {
        self.pins.remove(&node);
        if self.mirror {
            self.pins.remove(&twin(node));
        }
    }

    /// Whether a node is held, by its own pin or with mirror on by its twin's.
    pub fn is_pinned(&self, node: usize) -> bool {
        self.pin_of(node).is_some()
    }

    /// Where a node is held. With mirror on, the starboard pin wins over a twin that disagrees.
    pub fn pin_of(&self, node: usize) -> Option<Vec2> {
        if node >= NODE_COUNT {
            return None;
        }
        let stored = |node| self.pins.get(&node).filter(|pin| pin.is_finite()).copied();
        let position = if self.mirror {
            let starboard = node.min(twin(node));
            let pin = stored(starboard).or_else(|| stored(twin(starboard)).map(mirrored))?;
            if node == starboard { pin } else { mirrored(pin) }
        } else {
            stored(node)?
        };
        Some(held_on_centreline(node, position))
    }

    pub(crate) fn usable_tension(&self) -> f64 {
        within(self.tension, Self::TENSION_RANGE)
    }

    pub(crate) fn usable_clearance(&self) -> f64 {
        within(self.clearance, Self::CLEARANCE_RANGE)
    }
}

/// Unlike `clamp`, this also brings NaN into the range.
fn within(value: f32, range: RangeInclusive<f32>) -> f64 {
    value.max(*range.start()).min(*range.end()).into()
}

fn held_on_centreline(node: usize, position: Vec2) -> Vec2 {
    if twin(node) == node { position.with_x(0.0) } else { position }
}

/// The point opposite across the centreline.
pub(crate) fn mirrored(point: Vec2) -> Vec2 {
    point.with_x(0.0 - point.x)
}
