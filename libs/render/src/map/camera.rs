//! Which part of the star map is in view.

use egui::emath::TSTransform;
use egui::{Rect, Response, Ui, Vec2};

use super::StarMap;

const ZOOM_PER_SCROLLED_POINT: f32 = 0.004;
const LEAST_ZOOM: f32 = 0.6;
/// Points to the map unit.
const CLOSEST_SCALE: f32 = 220.0;

/// By default, the whole sector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapCamera {
    /// From the middle of the sector, in map units.
    pan: Vec2,
    /// At 1 the sector just fits.
    zoom: f32,
}

impl Default for MapCamera {
    fn default() -> Self {
        Self { pan: Vec2::ZERO, zoom: 1.0 }
    }
}

impl MapCamera {
    /// Dragging pans, and the wheel zooms about the pointer.
    pub fn steer(&mut self, ui: &Ui, response: &Response, map: &StarMap) {
        let scale = self.screen_from_map(response.rect, map).scaling;
        self.pan -= response.drag_delta() / scale;
        if let Some(pointer) = response.hover_pos() {
            let factor =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_PER_SCROLLED_POINT).exp());
            let zoom = (self.zoom * factor).clamp(LEAST_ZOOM, (self.zoom * CLOSEST_SCALE / scale).max(1.0));
            self.pan += (pointer - response.rect.center()) / scale * (1.0 - self.zoom / zoom);
            self.zoom = zoom;
        }
        self.pan = self.pan.clamp(-map.bounds.size() / 2.0, map.bounds.size() / 2.0);
    }

    pub(super) fn screen_from_map(self, rect: Rect, map: &StarMap) -> TSTransform {
        let scale = (rect.size() / map.bounds.size()).min_elem().max(f32::EPSILON) * self.zoom;
        TSTransform::new(rect.center().to_vec2() - (map.bounds.center() + self.pan).to_vec2() * scale, scale)
    }
}
