//! Draws a hull and its ring from above, bow up, with smooth edges and no window.

use egui::Color32;
use glam::{UVec2, Vec2};
use image::{Rgb, RgbImage};
use warpfleet_asp::{BOW, NODE_COUNT, Nodes, STERN, Settings, Silhouette, cutting_links, facing_of};
use warpfleet_render::theme::{self, editor};

const SIDE_PX: u32 = 900;
const MARGIN_PX: f32 = 45.0;
const LINE_RADIUS_PX: f32 = 0.8;
const NODE_RADIUS_PX: f32 = 6.0;
const PIN_RADIUS_PX: f32 = 9.0;

pub fn draw(silhouette: &Silhouette, settings: &Settings, nodes: &Nodes) -> RgbImage {
    let (min, max) = nodes.iter().fold(silhouette.bounds(), |(min, max), &node| (min.min(node), max.max(node)));
    let mut canvas = Canvas {
        image: RgbImage::from_pixel(SIDE_PX, SIDE_PX, rgb(theme::SUNKEN)),
        centre: min.midpoint(max),
        px_per_length: (SIDE_PX as f32 - 2.0 * MARGIN_PX) / (max - min).max_element(),
    };
    canvas.stroke(nodes[BOW], nodes[STERN], LINE_RADIUS_PX, theme::LINE);
    canvas.fill(silhouette, editor::HULL_FILL);
    for polygon in silhouette.outlines().iter().flat_map(|outline| outline.polygons()) {
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            canvas.stroke(from, to, LINE_RADIUS_PX, editor::HULL_EDGE);
        }
    }
    let cutting = cutting_links(silhouette, nodes);
    for link in 0..NODE_COUNT {
        let color = if cutting.contains(&link) { theme::ERROR } else { theme::ACCENT_DEEP };
        canvas.stroke(nodes[link], nodes[(link + 1) % NODE_COUNT], 1.5 * LINE_RADIUS_PX, color);
    }
    for (node, &position) in nodes.iter().enumerate() {
        if settings.is_pinned(node) {
            canvas.stroke(position, position, PIN_RADIUS_PX, editor::PIN);
        }
        canvas.stroke(position, position, NODE_RADIUS_PX, editor::FACING_NODES[facing_of(node) % 2]);
    }
    canvas.image
}

fn rgb(color: Color32) -> Rgb<u8> {
    Rgb([color.r(), color.g(), color.b()])
}

struct Canvas {
    image: RgbImage,
    centre: Vec2,
    px_per_length: f32,
}

impl Canvas {
    /// Pixel coordinates are whole at the middles of pixels.
    const MIDDLE_PX: f32 = (SIDE_PX - 1) as f32 / 2.0;

    /// Paints a pixel whose middle lies `outside_px` beyond the edge of a shape.
    fn blend(&mut self, x: u32, y: u32, outside_px: f32, color: Color32) {
        let coverage = (0.5 - outside_px).clamp(0.0, 1.0);
        if coverage > 0.0 {
            for (under, over) in self.image[(x, y)].0.iter_mut().zip(rgb(color).0) {
                *under = (f32::from(*under) * (1.0 - coverage) + f32::from(over) * coverage).round() as u8;
            }
        }
    }

    fn fill(&mut self, silhouette: &Silhouette, color: Color32) {
        for y in 0..SIDE_PX {
            let mut x = 0;
            while x < SIDE_PX {
                let point = (UVec2::new(x, y).as_vec2() - Self::MIDDLE_PX) / self.px_per_length + self.centre;
                let outside_px = silhouette.distance(point) * self.px_per_length;
                // Until the edge can be near, the pixels are all alike.
                let alike = (outside_px.abs() as u32).clamp(1, SIDE_PX - x);
                (x..x + alike).for_each(|x| self.blend(x, y, outside_px, color));
                x += alike;
            }
        }
    }

    /// A line with round ends, between points in ship space.
    fn stroke(&mut self, from: Vec2, to: Vec2, radius_px: f32, color: Color32) {
        let [from, to] = [from, to].map(|point| (point - self.centre) * self.px_per_length + Self::MIDDLE_PX);
        let first = (from.min(to) - radius_px).as_uvec2();
        let last = (from.max(to) + radius_px + 1.0).as_uvec2().min(UVec2::splat(SIDE_PX - 1));
        let length_squared = from.distance_squared(to).max(f32::EPSILON);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let pixel = UVec2::new(x, y).as_vec2();
                let share = ((pixel - from).dot(to - from) / length_squared).clamp(0.0, 1.0);
                self.blend(x, y, pixel.distance(from.lerp(to, share)) - radius_px, color);
            }
        }
    }
}
