//! Where ship space lies on the screen.

use egui::{Pos2, Rect};
use glam::Vec2;
use warpfleet_asp::Nodes;

/// Rings up to this radius share one scale, so that moving a node leaves the other dots where they are.
const USUAL_REACH: f32 = 0.58;
/// Room for the outermost dot itself.
const MARGIN: f32 = 0.03;

/// Maps (x, z) in ship space to screen points and back. Unrotated, the bow points up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    centre: Pos2,
    points_per_unit: f32,
    rotation: Vec2,
}

impl Placement {
    /// Fits a ring of nodes into `rect`, at a scale that holds for any clockwise rotation.
    pub fn fit(nodes: &Nodes, rect: Rect, rotation_deg: f32) -> Self {
        let reach = nodes.iter().map(|node| node.length()).fold(USUAL_REACH, f32::max) + MARGIN;
        Self {
            centre: rect.center(),
            points_per_unit: rect.size().min_elem().max(1.0) / (2.0 * reach),
            rotation: Vec2::from_angle(rotation_deg.to_radians()),
        }
    }

    pub fn screen_from_ship(&self, point: Vec2) -> Pos2 {
        let offset = self.rotation.rotate(point) * self.points_per_unit;
        self.centre + egui::vec2(offset.x, offset.y)
    }

    pub fn ship_from_screen(&self, point: Pos2) -> Vec2 {
        let offset = (point - self.centre) / self.points_per_unit;
        self.rotation.with_y(-self.rotation.y).rotate(Vec2::new(offset.x, offset.y))
    }

    /// The size on screen of the hull's longer side.
    pub fn points_per_unit(&self) -> f32 {
        self.points_per_unit
    }
}

/// The unit vector in ship space of a bearing.
pub(super) fn along(bearing_deg: f32) -> Vec2 {
    Vec2::from_angle(bearing_deg.to_radians()).rotate(Vec2::NEG_Y)
}

/// Bearings from one edge of an arc to the other, close enough together to draw a smooth curve through.
pub fn arc_bearings(middle_deg: f32, width_deg: f32) -> impl Iterator<Item = f32> {
    const STEP_DEG: f32 = 4.0;
    let steps = (width_deg.min(360.0) / STEP_DEG).ceil().max(1.0);
    (0..=steps as u8).map(move |step| middle_deg + width_deg * (f32::from(step) / steps - 0.5))
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};
    use warpfleet_asp::NODE_COUNT;

    use super::*;

    const RECT: Rect = Rect { min: pos2(10.0, 20.0), max: pos2(310.0, 220.0) };

    #[test]
    fn the_bow_points_up_and_turns_clockwise() {
        let bow = |rotation_deg| {
            let placement = Placement::fit(&[Vec2::ZERO; NODE_COUNT], RECT, rotation_deg);
            (placement.screen_from_ship(Vec2::NEG_Y) - RECT.center()).normalized()
        };
        assert!((bow(0.0) - vec2(0.0, -1.0)).length() < 1e-5);
        assert!((bow(90.0) - vec2(1.0, 0.0)).length() < 1e-5);
    }

    #[test]
    fn a_far_node_stays_inside_and_maps_back_at_any_rotation() {
        let node = Vec2::new(0.9, -1.3);
        for rotation_deg in (0..360).step_by(7) {
            let placement = Placement::fit(&[node; NODE_COUNT], RECT, rotation_deg as f32);
            let point = placement.screen_from_ship(node);
            assert!(RECT.contains(point));
            assert!(placement.ship_from_screen(point).distance(node) < 1e-4);
        }
    }
}
