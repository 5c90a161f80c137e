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
    painter.extend(polygons.iter().map(|polygon| Shape::closed_line(polygon.clone(), stroke)));

    let mut mesh = Mesh { indices: silhouette.fill().indices.clone(), ..Mesh::default() };
    for &point in &silhouette.fill().points {
        mesh.colored_vertex(screen_from_ship(point), fill);
    }
    painter.add(mesh);
    // A mesh has hard edges, which this line smooths.
    painter.extend(polygons.into_iter().map(|polygon| Shape::closed_line(polygon, Stroke::new(1.0, edge))));
}

/// Without the detail that is finer than the line, which would turn into spikes; none if too little is left.
fn coarsened(polygon: impl Iterator<Item = Pos2>) -> Option<Vec<Pos2>> {
    const FINEST_POINTS: f32 = 2.0;
    let mut points: Vec<Pos2> = polygon.collect();
    points.dedup_by(|next, kept| next.distance(*kept) < FINEST_POINTS);
    (points.len() >= 3).then_some(points)
}
