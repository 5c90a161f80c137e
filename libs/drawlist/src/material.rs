//! How a surface looks.

use serde::{Deserialize, Serialize};

/// A surface's colours, as its MTL file gives them, and its maps as indices into
/// [`DrawList::textures`](crate::DrawList::textures).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Material {
    pub name: String,
    /// The diffuse colour, 0 to 1. Draw with [`Material::tint`].
    pub color: [f32; 3],
    /// 0 to 1.
    pub specular: [f32; 3],
    /// The Phong exponent, 0 to 1000.
    pub shininess: f32,
    /// Light given off, 0 to 1000: above 1 for a strong glow. Multiplies the emissive map.
    pub emissive: [f32; 3],
    /// From 0, invisible, to 1, solid.
    pub opacity: f32,
    pub diffuse_map: Option<usize>,
    pub emissive_map: Option<usize>,
    /// Tangent-space normals, green up.
    pub normal_map: Option<usize>,
}

impl Material {
    /// The most that `shininess` and each channel of `emissive` may be.
    pub const MAX_STRENGTH: f32 = 1000.0;

    /// The colour that multiplies the diffuse map and the vertex colours. Maya writes black
    /// beside a map, meaning the map alone.
    pub fn tint(&self) -> [f32; 3] {
        if self.diffuse_map.is_some() && self.color == [0.0; 3] { [1.0; 3] } else { self.color }
    }
}

impl Default for Material {
    /// Matt light grey.
    fn default() -> Self {
        Self {
            name: String::new(),
            color: [0.8; 3],
            specular: [0.0; 3],
            shininess: 10.0,
            emissive: [0.0; 3],
            opacity: 1.0,
            diffuse_map: None,
            emissive_map: None,
            normal_map: None,
        }
    }
}
