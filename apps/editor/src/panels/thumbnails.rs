//! Small pictures of models, drawn when first seen.

use std::collections::HashMap;

use egui::{Rect, TextureHandle, TextureOptions, Ui};
use warpfleet_content::{Hash, Model};
use warpfleet_render::scene::Stage;

const SIZE_PX: u32 = 80;
/// Past this many, all are forgotten and the visible ones drawn again.
const MAX_KEPT: usize = 512;

pub struct Thumbnails {
    stage: Stage,
    /// By the hash of the mesh. `None` where there is nothing to draw with.
    pictures: HashMap<Hash, Option<TextureHandle>>,
    last_drawn_frame: Option<u64>,
}

impl Thumbnails {
    pub fn new(stage: Stage) -> Self {
        Self { stage, pictures: HashMap::new(), last_drawn_frame: None }
    }

    /// Whether there was a picture to paint. One new picture is drawn each frame, so that scrolling stays smooth.
    pub fn paint(&mut self, ui: &Ui, model: &Model, rect: Rect) -> bool {
        if !self.pictures.contains_key(&model.mesh_hash) {
            ui.ctx().request_repaint();
            let frame = ui.ctx().cumulative_frame_nr();
            if self.last_drawn_frame.replace(frame) == Some(frame) {
                return false;
            }
            if self.pictures.len() >= MAX_KEPT {
                self.pictures.clear();
            }
            let picture = self.stage.thumbnail(&model.draw_list, SIZE_PX);
            let texture = picture.map(|picture| ui.ctx().load_texture("thumbnail", picture, TextureOptions::LINEAR));
            self.pictures.insert(model.mesh_hash, texture);
        }
        let texture = self.pictures.get(&model.mesh_hash).and_then(Option::as_ref);
        texture.map(|texture| egui::Image::from_texture(texture).paint_at(ui, rect)).is_some()
    }
}
