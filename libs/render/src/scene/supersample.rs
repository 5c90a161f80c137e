//! Smooth hulls at low quality. Multisampling the whole picture is too slow in software, so the hulls alone
//! are drawn at double size, and only the patches of screen that they cover are cleared and copied back.

use glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
use three_d::{
    DepthTest, DepthTexture2D, InstanceBuffer, Program, RenderStates, RenderTarget, Texture2D, Viewport, Wrapping,
    WriteMask, f24,
};

use super::gpu::{self, Gpu, SOLID, SceneError, TRANSLUCENT, Uniform, glsl};
use super::hulls::{Batch, Instance};

/// How far ahead the bow reaches at full warp, in lengths; see `hull.vert`.
const WARP_REACH: f32 = 3.0;

pub struct Supersampler {
    erase: Program,
    shrink: Program,
    layer: Option<(Texture2D, DepthTexture2D)>,
    patches: InstanceBuffer<[f32; 4]>,
}

impl Supersampler {
    pub fn new(gpu: &Gpu) -> Result<Self, SceneError> {
        Ok(Self {
            erase: gpu.program(glsl!("patch.vert"), glsl!("erase.frag"))?,
            shrink: gpu.program(glsl!("patch.vert"), glsl!("shrink.frag"))?,
            layer: None,
            patches: InstanceBuffer::new(&gpu.context),
        })
    }

    /// Has `draw` put the batches' hulls in the layer, for a picture the size of `viewport`.
    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        viewport: Viewport,
        clip_from_eye: Mat4,
        batches: &[Batch<'_>],
        draw: impl FnOnce(Viewport),
    ) {
        let patches = batches.iter().flat_map(|batch| {
            batch.instances.iter().map(|instance| patch(instance, batch.mesh.half_size, clip_from_eye))
        });
        self.patches.fill(&patches.collect::<Vec<_>>());
        let (width, height, clamp) = (2 * viewport.width.max(1), 2 * viewport.height.max(1), Wrapping::ClampToEdge);
        self.layer.take_if(|(color, _)| (color.width(), color.height()) != (width, height));
        let (color, depth) = self.layer.get_or_insert_with(|| {
            (gpu.texture(width, height, clamp), DepthTexture2D::new::<f24>(&gpu.context, width, height, clamp, clamp))
        });
        let target = RenderTarget::new(color.as_color_target(None), depth.as_depth_target());
        let Ok(_) = target.write(|| {
            gpu::drawing(|| {
                let states = RenderStates { depth_test: DepthTest::Always, ..SOLID };
                // Wider than what is copied back, so that the copy never meets a stale texel.
                margin(viewport, 3.0).send(&self.erase, "margin");
                self.erase.use_instance_attribute("bounds", &self.patches);
                gpu.quads(&self.erase, states, target.viewport(), 1, self.patches.instance_count());
                draw(target.viewport());
            })
        });
    }

    pub fn draw(&self, gpu: &Gpu, viewport: Viewport) {
        let Some((color, depth)) = &self.layer else { return };
        self.shrink.use_texture("picture", color);
        self.shrink.use_depth_texture("depths", depth);
        margin(viewport, 1.0).send(&self.shrink, "margin");
        self.shrink.use_instance_attribute("bounds", &self.patches);
        let states = RenderStates { write_mask: WriteMask::COLOR_AND_DEPTH, ..TRANSLUCENT };
        gpu.quads(&self.shrink, states, viewport, 1, self.patches.instance_count());
    }
}

/// In clip space.
fn margin(viewport: Viewport, pixels: f32) -> Vec2 {
    2.0 * pixels / Vec2::new(viewport.width as f32, viewport.height as f32).max(Vec2::ONE)
}

/// The rectangle of clip space that holds a hull.
fn patch(instance: &Instance, half_size: Vec3, clip_from_eye: Mat4) -> [f32; 4] {
    let (bow, world_from_ship) = (-half_size - Vec3::Z * WARP_REACH * instance.warp, instance.world_from_ship());
    let (mut low, mut high) = (Vec2::ONE, Vec2::NEG_ONE);
    for corner in 0..8 {
        let point = Vec3::select(glam::BVec3::from([1, 2, 4].map(|bit| corner & bit == 0)), bow, half_size);
        let clip = clip_from_eye * (instance.from_eye + world_from_ship * point * instance.length).extend(1.0);
        if clip.w <= 0.0 {
            return [-1.0, -1.0, 1.0, 1.0];
        }
        (low, high) = (low.min(clip.xy() / clip.w), high.max(clip.xy() / clip.w));
    }
    let [low, high] = [low, high].map(|corner| corner.clamp(Vec2::NEG_ONE, Vec2::ONE));
    [low.x, low.y, high.x, high.y]
}
