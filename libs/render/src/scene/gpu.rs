//! The little that every pass needs from three-d: shaders, quads, textures to draw into, and a count of draws.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use egui_glow::glow;
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};
use three_d::{
    Blend, BlendEquationType, BlendMultiplierType, Context, Cull, DepthTest, Interpolation, Program, RenderStates,
    RenderTarget, ScissorBox, Texture2D, VertexBuffer, Viewport, Wrapping, WriteMask,
};

/// The most quads that one draw can make without instancing.
pub const MAX_QUADS: u32 = 5000;

const PREMULTIPLIED: Blend = Blend::Enabled {
    source_rgb_multiplier: BlendMultiplierType::One,
    source_alpha_multiplier: BlendMultiplierType::One,
    destination_rgb_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
    destination_alpha_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
    rgb_equation: BlendEquationType::Add,
    alpha_equation: BlendEquationType::Add,
};

/// Replaces what is there.
pub const COVER: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR,
    depth_test: DepthTest::Always,
    blend: Blend::Disabled,
    cull: Cull::None,
};
/// Blends over what is there.
pub const OVERLAY: RenderStates = RenderStates { blend: PREMULTIPLIED, ..COVER };
pub const SOLID: RenderStates =
    RenderStates { write_mask: WriteMask::COLOR_AND_DEPTH, depth_test: DepthTest::Less, ..COVER };
/// Blends, and is hidden by what is solid.
pub const TRANSLUCENT: RenderStates = RenderStates { depth_test: DepthTest::Less, ..OVERLAY };

/// The text of the named files in `shaders/`, joined.
macro_rules! glsl {
    ($($file:literal),+) => { concat!($(include_str!(concat!("shaders/", $file))),+) };
}
pub(super) use glsl;

#[derive(Debug, thiserror::Error)]
#[error("cannot draw in 3D, which needs OpenGL 3.3: {0}")]
pub struct SceneError(String);

impl From<three_d::CoreError> for SceneError {
    fn from(error: three_d::CoreError) -> Self {
        Self(error.to_string())
    }
}

pub struct Gpu {
    pub context: Context,
    corners: VertexBuffer<[f32; 2]>,
    draw_calls: AtomicUsize,
}

impl Gpu {
    pub fn new(gl: &Arc<glow::Context>) -> Result<Self, SceneError> {
        let context = Context::from_gl_context(gl.clone())?;
        let quad = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let corners = VertexBuffer::new_with_data(&context, &quad.repeat(MAX_QUADS as usize));
        Ok(Self { context, corners, draw_calls: AtomicUsize::new(0) })
    }

    /// Whether the driver draws on the CPU.
    #[expect(unsafe_code, reason = "three-d has no safe way to ask for the renderer's name")]
    pub fn is_software(&self) -> bool {
        use glow::HasContext;
        // SAFETY: RENDERER is a valid string query on any context, and this one is current.
        let name = unsafe { self.context.get_parameter_string(glow::RENDERER) }.to_lowercase();
        ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"].iter().any(|word| name.contains(word))
    }

    pub fn program(&self, vertex: &str, fragment: &str) -> Result<Program, SceneError> {
        Ok(Program::from_source(&self.context, vertex, fragment)?)
    }

    /// A program that shades every pixel of the viewport.
    pub fn filter(&self, fragment: &str) -> Result<Program, SceneError> {
        self.program(glsl!("fill.vert"), fragment)
    }

    /// Draws `instances` of `quads` quads, whose vertices the shader gets as `corner`.
    pub fn quads(&self, program: &Program, states: RenderStates, viewport: Viewport, quads: u32, instances: u32) {
        program.use_vertex_attribute("corner", &self.corners);
        program.draw_arrays_instanced(states, viewport, quads * 6, instances);
        self.count_draw();
    }

    pub fn texture(&self, width: u32, height: u32, wrap_x: Wrapping) -> Texture2D {
        let (linear, clamp) = (Interpolation::Linear, Wrapping::ClampToEdge);
        Texture2D::new_empty::<[u8; 4]>(&self.context, width.max(1), height.max(1), linear, linear, None, wrap_x, clamp)
    }

    /// Fills a texture by a [`Self::filter`].
    pub fn bake(&self, filter: &Program, texture: &Texture2D) {
        let target = texture.as_color_target(None);
        let Ok(_) = target.write(|| drawing(|| self.quads(filter, COVER, target.viewport(), 1, 1)));
    }

    /// Draws into the part of the window that egui gave a callback.
    pub fn on_screen(&self, info: &egui::PaintCallbackInfo, draw: impl FnOnce(Viewport)) {
        let [width, height] = info.screen_size_px;
        let viewport = viewport(info);
        let visible = ScissorBox::from(pixels(info.clip_rect_in_pixels())).intersection(viewport);
        // three-d takes an empty scissor box to mean the whole window.
        if visible.width > 0 && visible.height > 0 {
            let screen = RenderTarget::screen(&self.context, width, height);
            let Ok(_) = screen.write_partially(visible, || drawing(|| draw(viewport)));
        }
    }

    pub fn count_draw(&self) {
        self.draw_calls.fetch_add(1, Ordering::Relaxed);
    }

    /// The draw calls since this was last asked.
    pub fn take_draw_calls(&self) -> usize {
        self.draw_calls.swap(0, Ordering::Relaxed)
    }
}

/// Adapts drawing, which can't fail, to three-d's render targets.
pub fn drawing(draw: impl FnOnce()) -> Result<(), Infallible> {
    draw();
    Ok(())
}

pub fn viewport(info: &egui::PaintCallbackInfo) -> Viewport {
    pixels(info.viewport_in_pixels())
}

fn pixels(area: egui::epaint::ViewportInPixels) -> Viewport {
    let [width, height] = [area.width_px, area.height_px].map(|side| side.max(0) as u32);
    Viewport { x: area.left_px, y: area.from_bottom_px, width, height }
}

/// Has egui call `paint` when it comes to draw `rect`.
pub fn paint_later(ui: &egui::Ui, rect: egui::Rect, paint: impl Fn(&egui::PaintCallbackInfo) + Send + Sync + 'static) {
    let callback = Arc::new(egui_glow::CallbackFn::new(move |info, _| paint(&info)));
    ui.painter().add(egui::PaintCallback { rect, callback });
}

/// A colour's sRGB channels, from 0 to 1.
pub fn rgb(color: egui::Color32) -> Vec3 {
    Vec4::from(color.to_normalized_gamma_f32()).truncate()
}

/// Sends glam's types to shaders, where three-d expects its own.
pub trait Uniform {
    fn send(self, program: &Program, name: &str);
}

macro_rules! uniforms {
    ($($glam:ty => $three_d:ident by $array:ident),+) => {$(
        impl Uniform for $glam {
            fn send(self, program: &Program, name: &str) {
                program.use_uniform(name, three_d::$three_d::from(self.$array()));
            }
        }
    )+};
}
uniforms!(
    Vec2 => Vec2 by to_array,
    Vec3 => Vec3 by to_array,
    Vec4 => Vec4 by to_array,
    Mat3 => Mat3 by to_cols_array_2d,
    Mat4 => Mat4 by to_cols_array_2d
);
