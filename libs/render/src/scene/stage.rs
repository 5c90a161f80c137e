//! The editor's view of one model: studio lights, a floor grid and a bow arrow. Also its thumbnails.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Pos2, Rect, Ui};
use egui_glow::glow;
use glam::{Vec2, Vec3};
use three_d::{ClearState, Program, RenderTargetMultisample, Texture2D, f24};
use warpfleet_drawlist::DrawList;

use super::OrbitCamera;
use super::gpu::{self, COVER, Gpu, SceneError, Uniform, glsl, rgb};
use super::hulls::{Batch, Hulls, Instance, Lights};
use super::mesh::{Detail, Mesh};
use crate::cache::Cache;
use crate::theme;

const SAMPLES: u32 = 4;
const FLOOR_GAP: f32 = 0.04;
const MAX_THUMBNAIL_PX: u32 = 2048;

type Canvas = RenderTargetMultisample<[u8; 4], f24>;

/// Draws models for the editor. One serves any number of views, and its clones share their meshes.
#[derive(Clone)]
pub struct Stage(Option<Arc<Mutex<Renderer>>>);

impl Stage {
    /// `gl` is eframe's; without one, as in a headless test, the stage draws nothing.
    pub fn new(gl: Option<&Arc<glow::Context>>) -> Result<Self, SceneError> {
        Ok(Self(gl.map(Renderer::new).transpose()?.map(|renderer| Arc::new(Mutex::new(renderer)))))
    }

    /// Fills `rect`. Whatever is painted afterwards lies over it.
    pub fn show(&self, ui: &Ui, rect: Rect, list: &Arc<DrawList>, camera: &OrbitCamera) {
        let Some(renderer) = self.0.clone() else { return };
        let (list, camera, frame) = (list.clone(), *camera, ui.ctx().cumulative_frame_nr());
        gpu::paint_later(ui, rect, move |info| renderer.lock().paint(info, &list, camera, frame));
    }

    /// A square picture of the whole model on a clear background. Call it on the UI thread.
    pub fn thumbnail(&self, list: &DrawList, side_px: u32) -> Option<ColorImage> {
        let Renderer { gpu, hulls, .. } = &*self.0.as_ref()?.lock();
        let side_px = side_px.clamp(1, MAX_THUMBNAIL_PX);
        let canvas = Canvas::new(&gpu.context, side_px, side_px, SAMPLES);
        let picture = photograph(gpu, hulls, &canvas, &full_mesh(gpu, list), close_up(list));
        let pixels = picture.as_color_target(None).read::<[u8; 4]>();
        let pixels = pixels.into_iter().map(|[r, g, b, a]| Color32::from_rgba_premultiplied(r, g, b, a));
        Some(ColorImage::new([side_px as usize; 2], pixels.collect()))
    }
}

struct Exhibit {
    /// Held so that no other draw list can take its address, which is the key.
    _list: Arc<DrawList>,
    mesh: Mesh,
}

struct View {
    canvas: Canvas,
    /// The last picture, which serves until the camera moves: most repaints are for something else.
    picture: Option<(OrbitCamera, Texture2D)>,
}

struct Renderer {
    gpu: Gpu,
    hulls: Hulls,
    backdrop: Program,
    exhibits: Cache<usize, Exhibit>,
    /// By draw list and size.
    views: Cache<(usize, u32, u32), View>,
}

impl Renderer {
    fn new(gl: &Arc<glow::Context>) -> Result<Self, SceneError> {
        let gpu = Gpu::new(gl)?;
        let (hulls, backdrop) = (Hulls::new(&gpu)?, gpu.filter(glsl!("stage.frag"))?);
        // A view must not outlast its exhibit, whose address is part of its key.
        Ok(Self { gpu, hulls, backdrop, exhibits: Cache::new(30), views: Cache::new(1) })
    }

    fn paint(&mut self, info: &egui::PaintCallbackInfo, list: &Arc<DrawList>, camera: OrbitCamera, frame: u64) {
        let Self { gpu, hulls, backdrop, exhibits, views } = self;
        exhibits.begin_frame(frame);
        views.begin_frame(frame);
        let viewport = gpu::viewport(info);
        let (address, width, height) = (Arc::as_ptr(list).addr(), viewport.width.max(1), viewport.height.max(1));
        let exhibit = exhibits.get_or_make(address, || Exhibit { _list: list.clone(), mesh: full_mesh(gpu, list) });
        let view = views.get_or_make((address, width, height), || View {
            canvas: Canvas::new(&gpu.context, width, height, SAMPLES),
            picture: None,
        });
        view.picture.take_if(|(seen_by, _)| *seen_by != camera);
        let (_, picture) =
            view.picture.get_or_insert_with(|| (camera, photograph(gpu, hulls, &view.canvas, &exhibit.mesh, camera)));

        let lens = camera.lens(info.viewport);
        lens.world_from_view.send(backdrop, "worldFromView");
        lens.spread.send(backdrop, "spread");
        camera.eye(lens).send(backdrop, "eye");
        exhibit.mesh.half_size.with_y(-exhibit.mesh.half_size.y - FLOOR_GAP).send(backdrop, "footprint");
        rgb(theme::RAISED).send(backdrop, "centreColor");
        rgb(theme::SUNKEN).send(backdrop, "edgeColor");
        rgb(theme::TEXT_WEAK).send(backdrop, "lineColor");
        rgb(theme::ACCENT).send(backdrop, "arrowColor");
        backdrop.use_texture("picture", picture);
        gpu.on_screen(info, |viewport| gpu.quads(backdrop, COVER, viewport, 1, 1));
    }
}

fn full_mesh(gpu: &Gpu, list: &DrawList) -> Mesh {
    let mut mesh = Mesh::new(&gpu.context, list);
    mesh.prepare(&gpu.context, list, Detail::Full);
    mesh
}

/// The model alone, premultiplied. The lights turn with the camera, so that no side is in the dark.
fn photograph(gpu: &Gpu, hulls: &Hulls, canvas: &Canvas, mesh: &Mesh, camera: OrbitCamera) -> Texture2D {
    let lens = camera.lens(Rect::from_min_max(Pos2::ZERO, egui::pos2(canvas.width() as f32, canvas.height() as f32)));
    let lights = Lights {
        key_direction: lens.world_from_view * Vec3::new(-0.5, 0.68, 0.54).normalize(),
        key: Vec3::new(0.92, 0.89, 0.84),
        fill_direction: lens.world_from_view * Vec3::new(0.85, -0.15, 0.5).normalize(),
        fill: Vec3::new(0.13, 0.15, 0.19),
        sky: Vec3::splat(0.09),
    };
    let rim = Vec3::new(0.25, 0.36, 0.5);
    let instances = [Instance { from_eye: -camera.eye(lens), length: 1.0, rim, ..Instance::default() }];
    let batch = Batch { mesh, detail: Detail::Full, instances: &instances };
    let clip_from_eye = lens.clip_from_eye(camera.distance * 0.05, camera.distance + 20.0);
    canvas.clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0));
    let Ok(_) = canvas.write(|| gpu::drawing(|| hulls.draw(gpu, canvas.viewport(), clip_from_eye, lights, &[batch])));
    canvas.resolve_color()
}

/// The usual view, moved until the model just fills a square.
fn close_up(list: &DrawList) -> OrbitCamera {
    let mut camera = OrbitCamera::default();
    let lens = camera.lens(Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0)));
    let slope = lens.spread.x * 0.94;
    // Each side of the view's pyramid is slid in until it touches a vertex.
    let (mut low, mut high) = (Vec2::ZERO, Vec2::ZERO);
    for position in list.positions.iter().step_by(list.positions.len() / 20_000 + 1) {
        let seen = lens.to_view(*position);
        low = low.min(seen.truncate() - slope * seen.z);
        high = high.max(seen.truncate() + slope * seen.z);
    }
    camera.focus = lens.world_from_view * ((low + high) / 2.0).extend(0.0);
    camera.distance = ((high - low).max_element() / 2.0 / slope).max(0.1);
    camera
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thumbnail_frames_the_whole_model_tightly() {
        for half_size in [Vec3::new(0.5, 0.05, 0.2), Vec3::new(0.1, 0.1, 0.5), Vec3::new(0.5, 3.0, 0.5)] {
            let corner = |bits: u32| Vec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }));
            let list = DrawList { positions: (0..8).map(|it| corner(it) * half_size).collect(), ..Default::default() };
            let (camera, square) = (close_up(&list), Rect::from_min_max(Pos2::ZERO, egui::pos2(100.0, 100.0)));
            let seen: Vec<_> = list.positions.iter().map(|it| camera.project(square, *it).unwrap()).collect();
            let bounds = Rect::from_points(&seen);
            assert!(square.contains_rect(bounds) && bounds.size().max_elem() > 90.0, "{half_size}: {bounds}");
        }
    }
}
