//! Finds the links that pass through the hull, and the pins that force them there or across each other.

use glam::Vec2;

use crate::geometry::crossing_sides;
use crate::{NODE_COUNT, Nodes, Settings, Silhouette};

/// The links that touch the hull, in order. Link `i` joins node `i` to the next.
pub fn cutting_links(silhouette: &Silhouette, nodes: &Nodes) -> Vec<usize> {
    silhouette.touching_sides(&nodes.map(Vec2::as_dvec2)).collect()
}

/// The pinned nodes that force a link through the hull or across another link, in order: for each such link a pin
/// inside the hull at its end if there is one, and otherwise the pins nearest to it along the chain.
pub fn pins_to_blame(silhouette: &Silhouette, settings: &Settings, nodes: &Nodes) -> Vec<usize> {
    let ring = nodes.map(Vec2::as_dvec2);
    let mut blamed = Vec::new();
    for link in silhouette.touching_sides(&ring).chain(crossing_sides(&ring)) {
        let pins_at = |links_away: usize| {
            let ends = [link + NODE_COUNT - links_away, link + 1 + links_away].map(|node| node % NODE_COUNT);
            ends.into_iter().filter(|&node| settings.is_pinned(node)).collect::<Vec<_>>()
        };
        let mut suspects = pins_at(0);
        suspects.retain(|&node| silhouette.distance(nodes[node]) <= 0.0);
        if suspects.is_empty() {
            suspects = (0..NODE_COUNT / 2).map(pins_at).find(|pins| !pins.is_empty()).unwrap_or_default();
        }
        blamed.extend(suspects);
    }
    blamed.sort_unstable();
    blamed.dedup();
    blamed
}
