//! The star map as a PNG, with a title, a legend and a scale.

use std::io::Cursor;

use egui::{Align2, Pos2, Rect, Vec2, vec2};
use warpfleet_content::Scenario;

use super::{Highlight, MapCamera, StarMap, raster};
use crate::theme;

const SIZE_POINTS: Vec2 = vec2(1440.0, 960.0);
const PIXELS_PER_POINT: f32 = 1.5;

impl StarMap {
    /// Needs no window: it draws on the CPU what the window would have sent to the graphics card.
    pub fn png(&self, scenario: &Scenario) -> Result<Vec<u8>, image::ImageError> {
        let (rect, camera) = (Rect::from_min_size(Pos2::ZERO, SIZE_POINTS), MapCamera::default());
        let picture = raster::draw(SIZE_POINTS, PIXELS_PER_POINT, |painter| {
            self.paint(painter, rect, camera, Highlight::default());
            self.paint_legend(painter, rect, scenario);
            self.paint_scale(painter, rect, camera);
            let (corner, font) = (rect.min + vec2(22.0, 18.0), theme::strong_font(22.0));
            let title = painter.text(corner, Align2::LEFT_TOP, &scenario.name, font, theme::TEXT_STRONG);
            let count = self.stars.len();
            let facts = format!("{count} system{}  ·  star seed {}", if count == 1 { "" } else { "s" }, self.seed);
            painter.text(title.left_bottom(), Align2::LEFT_TOP, facts, theme::font(13.0), theme::TEXT_WEAK);
        });
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, image::ImageFormat::Png)?;
        Ok(bytes.into_inner())
    }
}
