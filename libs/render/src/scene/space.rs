//! The game's view of a battle, and the order of its passes.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Rect, Ui};
use egui_glow::glow;

use super::effects::Effects;
use super::frame::{Frame, MeshHash};
use super::globes::Globes;
use super::gpu::{self, Gpu, SceneError};
use super::hulls::{Batch, Hulls};
use super::mesh::Mesh;
use super::particles::Particles;
use super::post::Post;
use super::sky::Sky;
use super::supersample::Supersampler;
use super::{Effect, Quality, Scene};
use crate::cache::Cache;

/// Long enough that a ship passing out of view and back isn't uploaded again.
const MESH_PATIENCE_FRAMES: u64 = 1800;

/// Draws space and all that is in it, and plays out effects.
pub struct Space {
    renderer: Option<Arc<Mutex<Renderer>>>,
    effects: Effects,
    quality: Quality,
    suited_quality: Quality,
}

impl Space {
    /// `gl` is eframe's; without one, as in a headless test, nothing is drawn.
    /// The quality starts low on a software renderer and high on any other.
    pub fn new(gl: Option<&Arc<glow::Context>>) -> Result<Self, SceneError> {
        let renderer = gl.map(Renderer::new).transpose()?;
        let accelerated = renderer.as_ref().is_some_and(|renderer| !renderer.gpu.is_software());
        let quality = if accelerated { Quality::High } else { Quality::Low };
        Ok(Self {
            renderer: renderer.map(|renderer| Arc::new(Mutex::new(renderer))),
            effects: Effects::default(),
            quality,
            suited_quality: quality,
        })
    }

    /// Starts an effect with the next picture.
    pub fn play(&mut self, effect: Effect) {
        self.effects.play(effect);
    }

    /// Ends every effect at once, for a battle that starts over.
    pub fn end_effects(&mut self) {
        self.effects = Effects::default();
    }

    /// Fills `rect`. Whatever is painted afterwards lies over it.
    pub fn show(&mut self, ui: &Ui, rect: Rect, scene: &Scene<'_>) {
        self.effects.advance(scene);
        let Some(renderer) = self.renderer.clone() else { return };
        let frame = Frame::new(ui.ctx(), rect, scene, self.quality, self.effects.particles(scene, rect));
        gpu::paint_later(ui, rect, move |info| renderer.lock().paint(info, &frame));
    }

    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// The quality that it started at.
    pub fn suited_quality(&self) -> Quality {
        self.suited_quality
    }

    pub fn set_quality(&mut self, quality: Quality) {
        self.quality = quality;
    }

    /// How many draw calls the last picture took.
    pub fn draw_calls(&self) -> usize {
        self.renderer.as_ref().map_or(0, |renderer| renderer.lock().draw_calls)
    }
}

struct Renderer {
    gpu: Gpu,
    sky: Sky,
    globes: Globes,
    hulls: Hulls,
    supersampler: Supersampler,
    particles: Particles,
    post: Post,
    meshes: Cache<MeshHash, Mesh>,
    draw_calls: usize,
}

impl Renderer {
    fn new(gl: &Arc<glow::Context>) -> Result<Self, SceneError> {
        let gpu = Gpu::new(gl)?;
        Ok(Self {
            sky: Sky::new(&gpu)?,
            globes: Globes::new(&gpu)?,
            hulls: Hulls::new(&gpu)?,
            supersampler: Supersampler::new(&gpu)?,
            particles: Particles::new(&gpu)?,
            post: Post::new(&gpu)?,
            meshes: Cache::new(MESH_PATIENCE_FRAMES),
            draw_calls: 0,
            gpu,
        })
    }

    fn paint(&mut self, info: &egui::PaintCallbackInfo, frame: &Frame) {
        let Self { gpu, sky, globes, hulls, supersampler, particles, post, meshes, draw_calls } = self;
        sky.prepare(gpu, frame);
        globes.prepare(gpu, frame);
        meshes.begin_frame(frame.number);
        for ((hash, detail), (list, _)) in &frame.fleets {
            meshes.get_or_make(*hash, || Mesh::new(&gpu.context, list)).prepare(&gpu.context, list, *detail);
        }
        let batches: Vec<_> = (frame.fleets.iter())
            .filter_map(|(&(hash, detail), (_, instances))| Some(Batch { mesh: meshes.get(&hash)?, detail, instances }))
            .collect();
        let draw_hulls = |viewport| hulls.draw(gpu, viewport, frame.clip_from_eye, frame.lights, &batches);
        let supersampled = frame.quality == Quality::Low && !batches.is_empty();
        if supersampled {
            supersampler.prepare(gpu, gpu::viewport(info), frame.clip_from_eye, &batches, draw_hulls);
        }
        post.present(gpu, info, frame.quality, frame.desaturation, |viewport| {
            sky.draw(gpu, viewport, frame);
            globes.draw(gpu, viewport, frame);
            if supersampled {
                supersampler.draw(gpu, viewport)
            } else {
                draw_hulls(viewport)
            }
            particles.draw(gpu, viewport, frame);
        });
        *draw_calls = gpu.take_draw_calls();
    }
}
