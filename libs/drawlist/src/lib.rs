//! The .mgx draw-list format: read, write, validate.

mod codec;
mod error;
mod material;
mod texture;
mod validate;

use std::ops::Range;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub use codec::VERSION;
pub use error::Error;
pub use material::Material;
pub use texture::Texture;
pub use validate::limits;

/// A model ready to draw, in ship space: bow toward -Z, starboard +X, up +Y, centred on its
/// bounding box, and the larger of length and width 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    pub positions: Vec<Vec3>,
    /// A unit vector for each position.
    pub normals: Vec<Vec3>,
    /// One for each position, or empty. (0, 0) is an image's top left corner, and images repeat.
    pub uvs: Vec<Vec2>,
    /// sRGB and alpha for each position, or empty.
    pub colors: Vec<[u8; 4]>,
    /// Three for each triangle, counter-clockwise seen from outside.
    pub indices: Vec<u32>,
    /// One for each material. In order, they cover `indices` exactly.
    pub draws: Vec<Draw>,
    pub textures: Vec<Texture>,
    pub origin: Origin,
}

/// The triangles that share a material.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    pub material: Material,
    /// A range of [`DrawList::indices`].
    pub indices: Range<u32>,
}

/// What a draw list was made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// A hash of the source files' contents and the import settings.
    pub fingerprint: [u8; 32],
    /// The material libraries as the source names them, to check the fingerprint without parsing it.
    pub libraries: Vec<String>,
    /// The length, in the source's units, that became 1 in ship space.
    pub source_length: f64,
}

impl Default for Origin {
    fn default() -> Self {
        Self { fingerprint: [0; 32], libraries: Vec::new(), source_length: 1.0 }
    }
}

impl DrawList {
    pub fn triangle_count(&self) -> usize {
        self.indices.len() / 3
    }

    /// The corners of every triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> + '_ {
        self.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|index| self.positions[index as usize]))
    }

    /// The area of the surface, in the source's units.
    pub fn source_area(&self) -> f64 {
        let doubled: f64 = self.triangles().map(|[a, b, c]| f64::from((b - a).cross(c - a).length())).sum();
        doubled / 2.0 * self.origin.source_length.powi(2)
    }
}

impl Draw {
    pub fn triangle_count(&self) -> usize {
        self.indices.len() / 3
    }
}
