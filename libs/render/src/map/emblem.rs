//! Each faction's colour and shape.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use crate::theme;

/// Corners, and the share of a side by which the first is turned from the top. Their number shares no factor with
/// that of the colours, so that a repeated colour has another shape.
const SHAPES: [(usize, f32); 7] = [(3, 0.0), (4, 0.0), (16, 0.0), (4, 0.5), (3, 0.5), (5, 0.0), (6, 0.5)];

pub fn faction_color(faction: usize) -> Color32 {
    theme::map::FACTIONS[faction % theme::map::FACTIONS.len()]
}

/// Solid, as the map shows a task force.
pub fn paint_emblem(painter: &Painter, centre: Pos2, radius: f32, faction: usize) {
    painter.add(Shape::convex_polygon(outline(centre, radius, faction), faction_color(faction), Stroke::NONE));
}

/// Hollow, as the map shows a base, and doubled for a starbase.
pub(super) fn paint_base(painter: &Painter, centre: Pos2, radius: f32, faction: usize, is_starbase: bool) {
    let stroke = Stroke::new(1.4, faction_color(faction));
    painter.add(Shape::closed_line(outline(centre, radius, faction), stroke));
    if is_starbase {
        painter.add(Shape::closed_line(outline(centre, radius + 3.2, faction), stroke));
    }
}

fn outline(centre: Pos2, radius: f32, faction: usize) -> Vec<Pos2> {
    let (corners, turn) = SHAPES[faction % SHAPES.len()];
    // Fewer corners reach further, so that all shapes look the same size.
    let reach = radius * (0.85 + 4.0 / (corners * corners) as f32);
    (0..corners)
        .map(|it| centre + Vec2::angled(TAU * (it as f32 + turn) / corners as f32 - FRAC_PI_2) * reach)
        .collect()
}
