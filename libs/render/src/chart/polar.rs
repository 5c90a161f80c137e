//! How much damage a ship deals toward each bearing.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, pos2, vec2};

use super::{LABEL_SIZE, legend, number, round_step};
use crate::theme::{self, game};

const BEARINGS: u16 = 360;

pub struct DamagePlot<'a> {
    /// Points a minute toward a bearing in degrees, clockwise from the bow.
    pub beams: &'a dyn Fn(f32) -> f32,
    /// Likewise; stacked on the beams.
    pub torpedoes: &'a dyn Fn(f32) -> f32,
}

impl DamagePlot<'_> {
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        // A low, wide plot keeps its height by having the legend in a corner.
        let is_wide = rect.width() > rect.height() + 110.0;
        let plot = rect.with_max_y(rect.bottom() - if is_wide { 0.0 } else { 18.0 });
        let (centre, radius) = (plot.center(), (plot.height() / 2.0 - 16.0).min(plot.width() / 2.0 - 36.0).max(1.0));
        let toward = |bearing_deg: f32| egui::Vec2::angled((bearing_deg - 90.0).to_radians());
        // Between whole degrees, where arcs end and two neighbours would both count.
        let bearings = || (0..=BEARINGS).map(|step| f32::from(step % BEARINGS) + 0.25);
        let total = |bearing_deg| (self.beams)(bearing_deg) + (self.torpedoes)(bearing_deg);
        let most = bearings().map(total).fold(1.0, f32::max);
        let step = round_step(most, (radius / 20.0).clamp(2.0, 4.0));
        let rings = (most / step).ceil();

        for ring in 1..=rings as u8 {
            painter.circle_stroke(centre, radius * f32::from(ring) / rings, (1.0, theme::LINE));
        }
        for spoke in 0..8_u8 {
            painter.line_segment([centre, centre + radius * toward(45.0 * f32::from(spoke))], (1.0, theme::LINE));
        }
        for (damage, color) in [(&total as &dyn Fn(f32) -> f32, game::TORPEDO), (self.beams, game::BEAM)] {
            let place = |bearing_deg| centre + toward(bearing_deg) * radius * damage(bearing_deg) / (step * rings);
            let outline: Vec<Pos2> = bearings().map(place).collect();
            painter.add(fan(centre, &outline, color.gamma_multiply(0.2)));
            for edge in outline.windows(2) {
                painter.line_segment([edge[0], edge[1]], (1.5, color));
            }
        }
        let label = |at, anchor, text: &str, color| painter.text(at, anchor, text, theme::font(LABEL_SIZE), color);
        for ring in 1..=rings as u8 {
            let at = centre + toward(160.0) * radius * f32::from(ring) / rings;
            label(at, Align2::CENTER_CENTER, &number(step * f32::from(ring)), theme::TEXT);
        }
        let sides = [
            ("Bow", 0.0, Align2::CENTER_BOTTOM),
            ("Stbd", 90.0, Align2::LEFT_CENTER),
            ("Stern", 180.0, Align2::CENTER_TOP),
            ("Port", 270.0, Align2::RIGHT_CENTER),
        ];
        for (name, bearing_deg, anchor) in sides {
            label(centre + toward(bearing_deg) * (radius + 3.0), anchor, name, theme::TEXT_WEAK);
        }
        let key = [("Beams", game::BEAM), ("With torpedoes", game::TORPEDO)];
        if is_wide {
            for (entry, above_foot) in key.into_iter().zip([20.0, 6.0]) {
                legend(painter, rect.left_bottom() - vec2(0.0, above_foot), [entry].into_iter());
            }
        } else {
            legend(painter, pos2(centre.x, rect.bottom()) - vec2(80.0, 6.0), key.into_iter());
        }
    }
}

fn fan(centre: Pos2, outline: &[Pos2], color: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for &point in [&centre].into_iter().chain(outline) {
        mesh.colored_vertex(point, color);
    }
    for index in 1..outline.len() as u32 {
        mesh.add_triangle(0, index, index + 1);
    }
    mesh
}
