//! Draws lit hulls: one draw for each material, however many ships share the mesh.

use glam::{Mat3, Mat4, Vec3};
use three_d::{BufferDataType, CpuTexture, InstanceBuffer, Program, Texture2D, TextureData, Viewport};

use super::gpu::{Gpu, SOLID, SceneError, TRANSLUCENT, Uniform, glsl};
use super::mesh::{Detail, Mesh, Part};

/// Unit directions toward the lights, and their colours in linear light.
#[derive(Clone, Copy)]
pub struct Lights {
    pub key_direction: Vec3,
    pub key: Vec3,
    pub fill_direction: Vec3,
    pub fill: Vec3,
    pub sky: Vec3,
}

/// Where and how one copy of a mesh is drawn.
#[derive(Default)]
pub struct Instance {
    pub from_eye: Vec3,
    pub length: f32,
    pub heading_rad: f32,
    pub bank_rad: f32,
    pub warp: f32,
    pub damage: f32,
    /// The light along the hull's edge, linear.
    pub rim: Vec3,
    /// How much brighter than life dark paint is, from 0.
    pub emphasis: f32,
}

impl Instance {
    pub fn world_from_ship(&self) -> Mat3 {
        world_from_ship(self.heading_rad, self.bank_rad)
    }
}

/// Without scale. `hull.vert` turns the mesh the same way.
pub fn world_from_ship(heading_rad: f32, bank_rad: f32) -> Mat3 {
    Mat3::from_rotation_y(-heading_rad) * Mat3::from_rotation_z(-bank_rad)
}

pub struct Batch<'a> {
    pub mesh: &'a Mesh,
    pub detail: Detail,
    pub instances: &'a [Instance],
}

pub struct Hulls {
    plain: Program,
    /// Lights vertices and not pixels: far cheaper, and no different where triangles are tiny.
    distant: Program,
    textured: Program,
    white: Texture2D,
}

impl Hulls {
    pub fn new(gpu: &Gpu) -> Result<Self, SceneError> {
        let program = |switch: &str| {
            let [vertex, fragment] = [glsl!("lighting.glsl", "hull.vert"), glsl!("lighting.glsl", "hull.frag")]
                .map(|source| format!("#define {switch}\n{source}"));
            gpu.program(&vertex, &fragment)
        };
        let white = CpuTexture { data: TextureData::RgbaU8(vec![[255; 4]]), ..CpuTexture::default() };
        Ok(Self {
            plain: program("PLAIN")?,
            distant: program("LIT_BY_VERTEX")?,
            textured: program("TEXTURED")?,
            white: Texture2D::new(&gpu.context, &white),
        })
    }

    pub fn draw(&self, gpu: &Gpu, viewport: Viewport, clip_from_eye: Mat4, lights: Lights, batches: &[Batch<'_>]) {
        for program in [&self.plain, &self.distant, &self.textured] {
            clip_from_eye.send(program, "clipFromEye");
            lights.key_direction.send(program, "keyDirection");
            lights.key.send(program, "keyColor");
            lights.fill_direction.send(program, "fillDirection");
            lights.fill.send(program, "fillColor");
            lights.sky.send(program, "skyColor");
        }
        // Glass goes last, so that what is behind it is there to show through.
        for (solid, states) in [(true, SOLID), (false, TRANSLUCENT)] {
            for Batch { mesh, detail, instances } in batches {
                let mut parts =
                    mesh.parts(*detail).iter().filter(|part| (part.material.opacity >= 1.0) == solid).peekable();
                if parts.peek().is_none() {
                    continue;
                }
                let placements = attribute(gpu, instances, |it| it.from_eye.extend(it.length).to_array());
                let attitudes = attribute(gpu, instances, |it| [it.heading_rad, it.bank_rad, it.warp, it.damage]);
                let rims = attribute(gpu, instances, |it| it.rim.extend(it.emphasis).to_array());
                for part in parts {
                    let program = self.bind(mesh, *detail, part);
                    program.use_instance_attribute("placement", &placements);
                    program.use_instance_attribute("attitude", &attitudes);
                    program.use_instance_attribute("tint", &rims);
                    program.draw_elements_instanced(states, viewport, &part.indices, placements.instance_count());
                    gpu.count_draw();
                }
            }
        }
    }

    /// Chooses the program for a part, and gives it the part's material and vertices.
    fn bind(&self, mesh: &Mesh, detail: Detail, Part { material, .. }: &Part) -> &Program {
        let maps = [material.diffuse_map, material.emissive_map].map(|map| mesh.textures.get(map?)?.as_ref());
        let program = match &mesh.uvs {
            Some(uvs) if maps.iter().any(Option::is_some) => {
                self.textured.use_texture("diffuseMap", maps[0].unwrap_or(&self.white));
                self.textured.use_texture("emissiveMap", maps[1].unwrap_or(&self.white));
                self.textured.use_vertex_attribute("textureCoordinate", uvs);
                &self.textured
            }
            _ if detail == Detail::Full => &self.plain,
            _ => &self.distant,
        };
        // A broad highlight spreads the same light thinner; at full strength it would wash the colour out.
        let exponent = material.shininess.clamp(2.0, 120.0);
        let specular = Vec3::from(material.specular) * exponent / (exponent + 50.0);
        Vec3::from(material.tint()).extend(material.opacity).send(program, "diffuse");
        specular.extend(exponent).send(program, "specular");
        Vec3::from(material.emissive).send(program, "emissive");
        program.use_vertex_attribute("position", &mesh.positions);
        program.use_vertex_attribute("normal", &mesh.normals);
        program.use_vertex_attribute("vertexColor", &mesh.colors);
        program
    }
}

fn attribute<T: BufferDataType>(gpu: &Gpu, instances: &[Instance], value: fn(&Instance) -> T) -> InstanceBuffer<T> {
    InstanceBuffer::new_with_data(&gpu.context, &instances.iter().map(value).collect::<Vec<_>>())
}
