//! The shapes that stand for ships and directions.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use warpfleet_render::theme::game;

/// A side's mark: a circle for one's own fleet, and for the enemies in turn a diamond, a square and a triangle.
pub fn side(painter: &Painter, centre: Pos2, radius: f32, enemy_rank: Option<usize>, color: Color32, solid: bool) {
    let (fill, stroke) = (if solid { color } else { game::CLEAR }, Stroke::new(1.3, color));
    let Some(rank) = enemy_rank else {
        painter.circle(centre, 0.85 * radius, fill, stroke);
        return;
    };
    let (corners, first_deg) = [(4u8, 0.0), (4, 45.0), (3, 180.0)][rank % 3];
    let corner = |index| centre + toward(first_deg + 360.0 * f32::from(index) / f32::from(corners)) * 1.15 * radius;
    painter.add(Shape::convex_polygon((0..corners).map(corner).collect(), fill, stroke));
}

/// The unit screen vector that lies `angle_deg` clockwise from up.
pub fn toward(angle_deg: f32) -> Vec2 {
    let (sin, cos) = angle_deg.to_radians().sin_cos();
    vec2(sin, -cos)
}

pub fn arrowhead(painter: &Painter, tip: Pos2, direction: Vec2, length: f32, color: Color32) {
    let (base, across) = (tip - direction * length, direction.rot90() * length * 0.42);
    // The notch tells the tail from the tip. As a fan from the tip, the shape fills as if it were convex.
    let notch = tip - direction * length * 0.72;
    painter.add(Shape::convex_polygon(vec![tip, base - across, notch, base + across], color, Stroke::NONE));
}

/// Four corners round a target.
pub fn brackets(painter: &Painter, centre: Pos2, half_size: f32, stroke: Stroke) {
    let arm = (half_size * 0.45).min(12.0);
    for sign in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let corner = centre + sign * half_size;
        painter.line(vec![corner - vec2(sign.x * arm, 0.0), corner, corner - vec2(0.0, sign.y * arm)], stroke);
    }
}
