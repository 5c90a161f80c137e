//! Where the ring comes to rest.

use glam::Vec2;

use crate::{Nodes, Settings, Silhouette};

/// The settled ring. For now a circle.
pub fn place(silhouette: &Silhouette, settings: &Settings) -> Nodes {
    let radius = silhouette.bounds().1.length() + settings.clearance;
    std::array::from_fn(|node| {
        let angle = node as f32 * std::f32::consts::TAU / 40.0;
        settings.pin_of(node).unwrap_or(Vec2::new(angle.sin(), -angle.cos()) * radius)
    })
}
