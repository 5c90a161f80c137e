//! The one particle renderer: every glow, beam, spark and shard of a frame in a single instanced draw.

use glam::{Vec3, Vec4};
use three_d::{InstanceBuffer, Program, Texture2D, Viewport, Wrapping};

use super::frame::Frame;
use super::gpu::{Gpu, SceneError, TRANSLUCENT, Uniform, glsl};

/// The shapes that `sprites.frag` bakes, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Glow,
    Flare,
    Beam,
    Plume,
    Puff,
    Ring,
    Cell,
    Shard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    /// Toward the eye.
    Facing { spin_rad: f32 },
    /// Reaching this far each way from the centre.
    Along(Vec3),
    /// Flat across this unit normal.
    Across(Vec3),
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub sprite: Sprite,
    pub pose: Pose,
    pub from_eye: Vec3,
    pub radius_km: f32,
    /// However far away, it is drawn at least this large.
    pub least_radius_points: f32,
    /// The sRGB light that it adds, then the share of what is behind that it hides.
    pub color: Vec4,
}

impl Particle {
    pub fn facing(sprite: Sprite, from_eye: Vec3, radius_km: f32, light: Vec3) -> Self {
        let pose = Pose::Facing { spin_rad: 0.0 };
        Self { sprite, pose, from_eye, radius_km, least_radius_points: 0.0, color: light.extend(0.0) }
    }

    pub fn line(sprite: Sprite, tail: Vec3, head: Vec3, radius_km: f32, light: Vec3) -> Self {
        Self { pose: Pose::Along((head - tail) / 2.0), ..Self::facing(sprite, tail.midpoint(head), radius_km, light) }
    }

    pub fn at_least(self, least_radius_points: f32) -> Self {
        Self { least_radius_points, ..self }
    }
}

/// A frame's particles, as the shader takes them.
#[derive(Default)]
pub struct Swarm {
    pub centres: Vec<[f32; 4]>,
    axes: Vec<[f32; 3]>,
    styles: Vec<[f32; 3]>,
    colors: Vec<[f32; 4]>,
}

impl Swarm {
    pub fn push(&mut self, particle: Particle) {
        let (pose, axis) = match particle.pose {
            Pose::Facing { spin_rad } => (0.0, [spin_rad, 0.0, 0.0]),
            Pose::Along(reach) => (1.0, reach.to_array()),
            Pose::Across(normal) => (2.0, normal.to_array()),
        };
        let Vec3 { x, y, z } = particle.from_eye;
        self.centres.push([x, y, z, particle.radius_km]);
        self.axes.push(axis);
        self.styles.push([f32::from(particle.sprite as u8), pose, particle.least_radius_points]);
        self.colors.push(particle.color.to_array());
    }
}

pub struct Particles {
    program: Program,
    sprites: Texture2D,
}

impl Particles {
    pub fn new(gpu: &Gpu) -> Result<Self, SceneError> {
        let sprites = gpu.texture(1024, 512, Wrapping::ClampToEdge);
        gpu.bake(&gpu.filter(glsl!("noise.glsl", "sprites.frag"))?, &sprites);
        Ok(Self { program: gpu.program(glsl!("particle.vert"), glsl!("particle.frag"))?, sprites })
    }

    pub fn draw(&self, gpu: &Gpu, viewport: Viewport, frame: &Frame) {
        let (program, swarm) = (&self.program, &frame.swarm);
        if swarm.centres.is_empty() {
            return;
        }
        let centres = InstanceBuffer::new_with_data(&gpu.context, &swarm.centres);
        let axes = InstanceBuffer::new_with_data(&gpu.context, &swarm.axes);
        let styles = InstanceBuffer::new_with_data(&gpu.context, &swarm.styles);
        let colors = InstanceBuffer::new_with_data(&gpu.context, &swarm.colors);
        program.use_instance_attribute("centre", &centres);
        program.use_instance_attribute("axis", &axes);
        program.use_instance_attribute("style", &styles);
        program.use_instance_attribute("color", &colors);
        program.use_texture("sprites", &self.sprites);
        program.use_uniform("tangentPerPoint", frame.lens.points_per_unit(Vec3::Z).recip());
        frame.clip_from_eye.send(program, "clipFromEye");
        frame.lens.world_from_view.send(program, "worldFromView");
        gpu.quads(program, TRANSLUCENT, viewport, 1, centres.instance_count());
    }
}
