//! A hull's outline from above.

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke};
use glam::Vec2;
use warpfleet_asp::Silhouette;

/// A thick outline, then the solid shape over its inner half, which leaves `edge_width` of it showing.
pub fn paint_silhouette(
    painter: &Painter,
    silhouette: &Silhouette,
    screen_from_ship: impl Fn(Vec2) -> Pos2,
    fill: Color32,
    edge_width: f32,
    edge: Color32,
) {
    let outlines = silhouette.outlines().iter();
    let polygons = outlines.flat_map(|outline| [&outline.boundary].into_iter().chain(&outline.holes));
    let polygons: Vec<Vec<Pos2>> =
        polygons.filter_map(|polygon| coarsened(polygon.iter().copied().map(&screen_from_ship))).collect();
    let stroke = Stroke::new(2.0 * edge_width, edge);
    painter.extend(polygons.iter().map(|polygon| outline(polygon, stroke)));

    let mut mesh = Mesh { indices: silhouette.fill().indices.clone(), ..Mesh::default() };
    for &point in &silhouette.fill().points {
        mesh.colored_vertex(screen_from_ship(point), fill);
    }
    painter.add(mesh);
    // A mesh has hard edges, which this line smooths.
    painter.extend(polygons.iter().map(|polygon| outline(polygon, Stroke::new(1.0, edge))));
}

/// An open line that laps its own start: egui bevels its sharp corners, where a closed one gets mitres of any length.
fn outline(polygon: &[Pos2], stroke: Stroke) -> Shape {
    Shape::line(polygon.iter().chain(polygon.iter().take(2)).copied().collect(), stroke)
}

/// Without the detail that is finer than the line; none if too little is left.
fn coarsened(polygon: impl Iterator<Item = Pos2>) -> Option<Vec<Pos2>> {
    const FINEST_POINTS: f32 = 2.0;
    let mut points: Vec<Pos2> = polygon.collect();
    points.dedup_by(|next, kept| next.distance(*kept) < FINEST_POINTS);
    (points.len() >= 3).then_some(points)
}

#[cfg(test)]
mod tests {
    use egui::epaint::{TessellationOptions, Tessellator};
    use egui::{Rect, pos2};

    use super::*;

    #[test]
    fn hairpin_corners_shoot_no_spikes() {
        for (gap, first) in
            [0.0, 0.01, 0.5, 3.0, 40.0].into_iter().flat_map(|gap| (0..3).map(move |first| (gap, first)))
        {
            let mut needle = [pos2(0.0, 0.0), pos2(100.0, 0.0), pos2(90.0, gap)];
            needle.rotate_left(first);
            let mut mesh = Mesh::default();
            let mut tessellator = Tessellator::new(1.0, TessellationOptions::default(), [1, 1], Vec::new());
            tessellator.tessellate_shape(outline(&needle, Stroke::new(3.0, crate::theme::TEXT)), &mut mesh);
            let bounds = Rect::from_points(&needle).expand(6.0);
            assert!(
                !mesh.is_empty() && mesh.vertices.iter().all(|it| bounds.contains(it.pos)),
                "gap {gap} from {first}"
            );
        }
    }
}
