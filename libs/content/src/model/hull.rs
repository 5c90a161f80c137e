//! A model's mesh, and what follows from the mesh alone.

use std::sync::{Arc, OnceLock};

use blake3::Hash;
use bytes::Bytes;
use glam::{Vec2, Vec3};
use warpfleet_asp::Silhouette;
use warpfleet_drawlist::DrawList;

use super::surface::Surface;
use super::{Mounts, engines, mounts};
use crate::Diagnostic;

#[derive(Debug)]
pub struct Hull {
    pub draw_list: Arc<DrawList>,
    pub silhouette: Arc<Silhouette>,
    /// From converting it.
    pub warnings: Vec<Diagnostic>,
    /// The draw list as an `.mgx` file, and that file's hash.
    pub mgx: Bytes,
    pub mesh_hash: Hash,
    /// Of the triangles alone, in any order, so that repainting a hull leaves it the same.
    pub(super) shape: u64,
    surface: OnceLock<Surface>,
    default_mounts: OnceLock<Mounts>,
}

impl Hull {
    pub fn new(draw_list: DrawList, warnings: Vec<Diagnostic>) -> Self {
        let mgx = Bytes::from(draw_list.to_bytes());
        let mesh_hash = blake3::hash(&mgx);
        Self::stored(draw_list, warnings, mgx, mesh_hash)
    }

    pub(super) fn stored(draw_list: DrawList, warnings: Vec<Diagnostic>, mgx: Bytes, mesh_hash: Hash) -> Self {
        Self {
            silhouette: Arc::new(Silhouette::from_triangles(&draw_list.positions, &draw_list.indices)),
            shape: shape_of(&draw_list),
            draw_list: Arc::new(draw_list),
            warnings,
            mgx,
            mesh_hash,
            surface: OnceLock::new(),
            default_mounts: OnceLock::new(),
        }
    }

    /// The height of the hull's top at `(x, z)`, or None beside the hull.
    pub fn top_at(&self, point: Vec2) -> Option<f32> {
        self.surface.get_or_init(|| Surface::new(&self.draw_list)).top_at(&self.draw_list, point)
    }

    /// Weapons on top at the bow, sides and stern, and engines where the stern faces aft.
    pub fn default_mounts(&self) -> &Mounts {
        self.default_mounts
            .get_or_init(|| Mounts { weapons: mounts::default_weapons(self), engines: engines::find(self) })
    }
}

/// The same number for points within a hair of each other, and on every platform.
pub(super) fn point_key(point: Vec3) -> u64 {
    let steps = (point * 16_384.0).round().as_ivec3().to_array();
    steps.into_iter().fold(0, |key, step| scramble(key ^ u64::from(step.cast_unsigned())))
}

fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (value ^ (value >> 29)).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(32)
}

fn shape_of(draw_list: &DrawList) -> u64 {
    let keys: Vec<u64> = draw_list.positions.iter().copied().map(point_key).collect();
    let triangle_key = |&[a, b, c]: &[u32; 3]| {
        scramble(keys[a as usize].wrapping_add(keys[b as usize]).wrapping_add(keys[c as usize]))
    };
    draw_list.indices.as_chunks().0.iter().map(triangle_key).fold(0, u64::wrapping_add)
}
