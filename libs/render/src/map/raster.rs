//! Draws egui's triangles into an image on the CPU. It knows one texture, the font atlas, and does not clip.

use egui::epaint::{Primitive, Vertex};
use egui::{ColorImage, Painter, Pos2, Rect, Vec2};
use glam::Vec4;
use image::RgbImage;

use crate::theme;

pub(super) fn draw(size_points: Vec2, pixels_per_point: f32, paint: impl Fn(&Painter)) -> RgbImage {
    let ctx = egui::Context::default();
    theme::install(&ctx);
    let mut input =
        egui::RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size_points)), ..Default::default() };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(pixels_per_point);
    let mut output = ctx.run_ui(input, |ui| paint(ui.painter()));
    output.textures_delta.clear();
    let atlas = ctx.fonts(|fonts| fonts.image());

    let size_px = size_points * pixels_per_point;
    let mut image = RgbImage::new(size_px.x as u32, size_px.y as u32);
    for clipped in ctx.tessellate(std::mem::take(&mut output.shapes), pixels_per_point) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for corners in mesh.triangles() {
            let corners = corners.map(|index| mesh.vertices[index as usize]);
            fill(&mut image, corners.map(|it| Vertex { pos: it.pos * pixels_per_point, ..it }), &atlas);
        }
    }
    image
}

/// Covers the pixels whose middles are inside, so that triangles that share an edge neither overlap nor leave a gap.
fn fill(image: &mut RgbImage, mut corners: [Vertex; 3], atlas: &ColorImage) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [top, middle, bottom] = corners;
    let is_text = top.uv != bottom.uv || top.uv != middle.uv;
    let (width, height) = (image.width() as usize, image.height() as usize);
    let pixels: &mut [u8] = image;
    let first_after = |edge: f32, limit: usize| ((edge - 0.5).ceil() as usize).min(limit);
    for row in first_after(top.pos.y, height)..first_after(bottom.pos.y, height) {
        let y = row as f32 + 0.5;
        let crossing = |from: Vertex, to: Vertex| {
            let share = (y - from.pos.y) / (to.pos.y - from.pos.y);
            let [from_color, to_color] = [from, to].map(|it| Vec4::from(it.color.to_array().map(f32::from)));
            (from.pos.x + (to.pos.x - from.pos.x) * share, from.uv.lerp(to.uv, share), from_color.lerp(to_color, share))
        };
        let mut ends =
            [crossing(top, bottom), if y < middle.pos.y { crossing(top, middle) } else { crossing(middle, bottom) }];
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [(left, left_uv, left_color), (right, right_uv, right_color)] = ends;
        let ([r, g, b, a], [dr, dg, db, da]) = (left_color.to_array(), (right_color - left_color).to_array());
        for column in first_after(left, width)..first_after(right, width) {
            let share = (column as f32 + 0.5 - left) / (right - left);
            let ink = if is_text { coverage(atlas, left_uv.lerp(right_uv, share)) } else { 1.0 };
            let (kept, at) = (1.0 - (a + da * share) * ink / 255.0, 3 * (row * width + column));
            pixels[at] = (pixels[at] as f32 * kept + (r + dr * share) * ink + 0.5) as u8;
            pixels[at + 1] = (pixels[at + 1] as f32 * kept + (g + dg * share) * ink + 0.5) as u8;
            pixels[at + 2] = (pixels[at + 2] as f32 * kept + (b + db * share) * ink + 0.5) as u8;
        }
    }
}

fn coverage(atlas: &ColorImage, uv: Pos2) -> f32 {
    let (x, y) = ((uv.x * atlas.width() as f32 - 0.5).max(0.0), (uv.y * atlas.height() as f32 - 0.5).max(0.0));
    let alpha =
        |x: usize, y: usize| atlas.pixels.get(y * atlas.width() + x).map_or(0.0, |it| f32::from(it.a()) / 255.0);
    let along = |y| egui::lerp(alpha(x as usize, y)..=alpha(x as usize + 1, y), x.fract());
    egui::lerp(along(y as usize)..=along(y as usize + 1), y.fract())
}
