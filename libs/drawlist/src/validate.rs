//! The rules that make a draw list safe to use, whoever sent it.

use crate::{DrawList, Error, Material};

/// The most that a draw list may hold.
pub mod limits {
    pub const FILE_BYTES: u64 = 1 << 30;
    /// Materials, names and counts together.
    pub const HEADER_BYTES: u64 = 16 << 20;
    pub const TRIANGLES: u64 = 16_000_000;
    pub const VERTICES: u64 = 16_000_000;
    pub const DRAWS: u64 = 4096;
    pub const TEXTURES: u64 = 1024;
    pub const TEXTURE_SIDE: u32 = 8192;
    /// All textures together, since a small file can decode to a huge image.
    pub const TEXTURE_PIXELS: u64 = 1 << 29;
    /// Of any position or texture coordinate, so that arithmetic on them stays finite.
    pub const COORDINATE: f32 = 1e6;
}

pub(crate) fn within(what: &'static str, count: u64, limit: u64) -> Result<(), Error> {
    if count <= limit { Ok(()) } else { Err(Error::TooLarge { what, count, limit }) }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Invalid(otherwise)) }
}

/// Has no early exit, so that it compiles to vector instructions.
fn all<T>(items: &[T], holds: impl Fn(&T) -> bool) -> bool {
    items.iter().fold(true, |so_far, item| so_far & holds(item))
}

fn bounded(numbers: &[f32], limit: f32) -> bool {
    all(numbers, |number| number.abs() <= limit)
}

impl DrawList {
    /// Checks every rule of the format. Reading a file does this itself.
    pub fn validate(&self) -> Result<(), Error> {
        within("triangles", self.triangle_count() as u64, limits::TRIANGLES)?;
        within("vertices", self.positions.len() as u64, limits::VERTICES)?;
        within("materials", self.draws.len() as u64, limits::DRAWS)?;
        within("textures", self.textures.len() as u64, limits::TEXTURES)?;
        self.validate_size()?;
        self.validate_vertices()?;
        self.validate_draws()?;

        let mut pixels = 0;
        for texture in &self.textures {
            let (width, height) = texture.size()?;
            pixels += u64::from(width) * u64::from(height);
        }
        within("texture pixels", pixels, limits::TEXTURE_PIXELS)?;
        let length = self.origin.source_length;
        require(length.is_finite() && length > 0.0, "its original size is not a positive number")
    }

    fn validate_vertices(&self) -> Result<(), Error> {
        let count = self.positions.len();
        require(
            self.normals.len() == count
                && [0, count].contains(&self.uvs.len())
                && [0, count].contains(&self.colors.len()),
            "its vertex arrays differ in length",
        )?;
        require(bounded(bytemuck::cast_slice(&self.positions), limits::COORDINATE), "a position is out of range")?;
        require(bounded(bytemuck::cast_slice(&self.uvs), limits::COORDINATE), "a texture coordinate is out of range")?;
        require(all(&self.normals, |n| (n.length_squared() - 1.0).abs() < 0.01), "a normal is not a unit vector")?;
        require(all(&self.indices, |&index| index < count as u32), "an index points past the last vertex")
    }

    fn validate_draws(&self) -> Result<(), Error> {
        require(!self.draws.is_empty(), "it has no faces")?;
        let mut covered = 0;
        for draw in &self.draws {
            let range = &draw.indices;
            require(
                range.start == covered && range.end > covered && range.end.is_multiple_of(3),
                "a draw is not the next run of whole triangles",
            )?;
            covered = range.end;
            self.validate_material(&draw.material)?;
        }
        require(covered as usize == self.indices.len(), "its draws do not cover its indices")
    }

    fn validate_material(&self, material: &Material) -> Result<(), Error> {
        let up_to = |numbers: &[f32], limit: f32| all(numbers, |number| (0.0..=limit).contains(number));
        require(
            up_to(&material.color, 1.0)
                && up_to(&material.specular, 1.0)
                && up_to(&[material.opacity], 1.0)
                && up_to(&material.emissive, Material::MAX_STRENGTH)
                && up_to(&[material.shininess], Material::MAX_STRENGTH),
            "a material's value is out of range",
        )?;
        let maps = [material.diffuse_map, material.emissive_map, material.normal_map];
        require(maps.iter().flatten().all(|&map| map < self.textures.len()), "a material's texture is missing")
    }
}
