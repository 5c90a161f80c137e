//! Finds the links that pass through the hull, and the pins that force them there.

use crate::{NODE_COUNT, Nodes, Settings, Silhouette};

/// The links that touch the hull, in order. Link `i` joins node `i` to the next.
pub fn cutting_links(silhouette: &Silhouette, nodes: &Nodes) -> Vec<usize> {
    (0..NODE_COUNT).filter(|&link| silhouette.distance(nodes[link]) < 0.0).collect()
}

/// The pinned nodes that force a link through the hull, in order.
pub fn pins_to_blame(silhouette: &Silhouette, settings: &Settings, nodes: &Nodes) -> Vec<usize> {
    cutting_links(silhouette, nodes).into_iter().filter(|&node| settings.is_pinned(node)).collect()
}
