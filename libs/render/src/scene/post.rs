//! Draws a picture off screen, then puts it in the window with bloom and desaturation.

use glam::Vec2;
use three_d::{
    ClearState, DepthTexture2D, Program, RenderTarget, RenderTargetMultisample, Texture2D, Viewport, Wrapping, f24,
};

use super::Quality;
use super::gpu::{self, COVER, Gpu, SceneError, Uniform, glsl};

const BLOOM_THRESHOLD: f32 = 0.6;
/// How many times smaller than the picture each step of the bloom is. Each blurs the one before.
const BLOOM_SHRINKS: [u32; 7] = [2, 4, 4, 8, 16, 16, 16];
const NEAR_BLOOM_STEP: usize = 2;

enum Extras {
    Low(DepthTexture2D),
    High { canvas: RenderTargetMultisample<[u8; 4], f24>, bloom: Vec<Texture2D> },
}

struct Targets {
    made_for: (u32, u32, Quality),
    picture: Texture2D,
    extras: Extras,
}

pub struct Post {
    blur: Program,
    plain: Program,
    blooming: Program,
    targets: Option<Targets>,
}

impl Post {
    pub fn new(gpu: &Gpu) -> Result<Self, SceneError> {
        Ok(Self {
            blur: gpu.filter(glsl!("blur.frag"))?,
            plain: gpu.filter(glsl!("post.frag"))?,
            blooming: gpu.filter(&format!("#define BLOOM\n{}", glsl!("post.frag")))?,
            targets: None,
        })
    }

    /// Has `draw` make the picture, and shows it. With nothing to add, it draws straight into the window.
    pub fn present(
        &mut self,
        gpu: &Gpu,
        info: &egui::PaintCallbackInfo,
        quality: Quality,
        desaturation: f32,
        draw: impl FnOnce(Viewport),
    ) {
        let clear = ClearState::depth(1.0);
        if quality == Quality::Low && desaturation < 0.02 {
            let [width, height] = info.screen_size_px;
            RenderTarget::screen(&gpu.context, width, height).clear(clear);
            return gpu.on_screen(info, draw);
        }
        let Viewport { width, height, .. } = gpu::viewport(info);
        let wanted = (width.max(1), height.max(1), quality);
        self.targets.take_if(|targets| targets.made_for != wanted);
        let Targets { picture, extras, .. } = self.targets.get_or_insert_with(|| Targets::new(gpu, wanted));
        let whole = || gpu::drawing(|| draw(Viewport::new_at_origo(picture.width(), picture.height())));
        let program = match extras {
            Extras::Low(depth) => {
                let target = RenderTarget::new(picture.as_color_target(None), depth.as_depth_target());
                let Ok(_) = target.clear(clear).write(whole);
                &self.plain
            }
            Extras::High { canvas, bloom } => {
                let Ok(_) = canvas.clear(clear).write(whole);
                canvas.resolve_color_to(&picture.as_color_target(None));
                spread_light(gpu, &self.blur, picture, bloom);
                self.blooming.use_texture("nearBloom", &bloom[NEAR_BLOOM_STEP]);
                self.blooming.use_texture("wideBloom", &bloom[bloom.len() - 1]);
                &self.blooming
            }
        };
        program.use_texture("picture", picture);
        program.use_uniform("desaturation", desaturation.clamp(0.0, 1.0));
        gpu.on_screen(info, |viewport| gpu.quads(program, COVER, viewport, 1, 1));
    }
}

fn spread_light(gpu: &Gpu, blur: &Program, picture: &Texture2D, steps: &[Texture2D]) {
    let (mut source, mut threshold, mut texels) = (picture, BLOOM_THRESHOLD, 1.0);
    for step in steps {
        // Steps of the same size reach farther each time.
        texels = if step.width() == source.width() { texels + 0.5 } else { 1.0 };
        blur.use_texture("picture", source);
        blur.use_uniform("threshold", threshold);
        (texels / Vec2::new(source.width() as f32, source.height() as f32)).send(blur, "stride");
        gpu.bake(blur, step);
        (source, threshold) = (step, 0.0);
    }
}

impl Targets {
    fn new(gpu: &Gpu, made_for @ (width, height, quality): (u32, u32, Quality)) -> Self {
        let clamp = Wrapping::ClampToEdge;
        let extras = match quality {
            Quality::Low => Extras::Low(DepthTexture2D::new::<f24>(&gpu.context, width, height, clamp, clamp)),
            Quality::High => Extras::High {
                canvas: RenderTargetMultisample::new(&gpu.context, width, height, 4),
                bloom: BLOOM_SHRINKS.map(|shrink| gpu.texture(width / shrink, height / shrink, clamp)).into(),
            },
        };
        Self { made_for, picture: gpu.texture(width, height, clamp), extras }
    }
}
