//! Joins patches into one mesh in ship space: centred, scaled, smoothed, welded and ordered for the GPU.

mod patch;
mod triangulate;
mod weld;

use std::ops::Range;

use glam::{DVec3, Vec2, Vec3};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use warpfleet_drawlist::{DrawList, Origin};

pub use patch::Patch;
use patch::SmoothingKey;
use weld::weld_in_order;

/// Vertex colours that go higher are taken to run from 0 to 255.
const BRIGHTEST_UNIT_COLOR: f32 = 2.0;

/// Has no padding, since meshopt copies its bytes.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Vertex {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
    color: [u8; 4],
}

/// What every patch needs to know about the whole model.
struct Whole {
    centre: DVec3,
    length: f64,
    bytes_per_color_unit: f32,
    smooth_normals: FxHashMap<SmoothingKey, Vec3>,
}

/// A draw list without its draws and textures, and the indices that belong to each material in turn.
/// The patches are in the order of their materials, and each has a triangle.
pub fn assemble(patches: Vec<Patch>, has_uvs: bool) -> (DrawList, Vec<Range<u32>>) {
    let whole = Whole::new(&patches);
    let has_colors = patches.iter().any(|patch| patch.colors.iter().any(|color| color.is_finite()));
    let mut end = 0;
    let ranges = (patches.chunk_by(|a, b| a.material == b.material))
        .map(|patches| {
            let start = end;
            end += patches.iter().map(|patch| patch.indices.len() as u32).sum::<u32>();
            start..end
        })
        .collect();

    let finished: Vec<_> = patches.into_par_iter().with_max_len(1).map(|patch| whole.finish(patch)).collect();
    let mut vertices = Vec::with_capacity(finished.iter().map(|(vertices, _)| vertices.len()).sum());
    let mut indices = Vec::with_capacity(end as usize);
    for (patch_vertices, patch_indices) in finished {
        indices.extend(patch_indices.iter().map(|index| index + vertices.len() as u32));
        vertices.extend(patch_vertices);
    }
    weld_in_order(&mut vertices, &mut indices);

    let list = DrawList {
        positions: vertices.par_iter().map(|vertex| vertex.position).collect(),
        normals: vertices.par_iter().map(|vertex| vertex.normal).collect(),
        uvs: if has_uvs { vertices.par_iter().map(|vertex| vertex.uv).collect() } else { Vec::new() },
        colors: if has_colors { vertices.par_iter().map(|vertex| vertex.color).collect() } else { Vec::new() },
        indices,
        origin: Origin { source_length: whole.length, ..Origin::default() },
        ..DrawList::default()
    };
    (list, ranges)
}

impl Whole {
    fn new(patches: &[Patch]) -> Self {
        let (mut low, mut high, mut brightest) = (DVec3::INFINITY, DVec3::NEG_INFINITY, 0.0_f32);
        let mut smooth_normals = FxHashMap::<SmoothingKey, Vec3>::default();
        smooth_normals.reserve(patches.iter().map(|patch| patch.smoothed.len()).sum());
        for patch in patches {
            (low, high) = (low.min(patch.bounds.0), high.max(patch.bounds.1));
            let colors = patch.colors.iter().filter(|color| color.is_finite());
            brightest = colors.fold(brightest, |so_far, color| so_far.max(color.max_element()));

            // Sums of floats depend on their order, which must not be a hash map's.
            let mut sums: Vec<_> = patch.smoothed.iter().map(|(&(_, key), &(copy, sum))| (copy, key, sum)).collect();
            sums.sort_unstable_by_key(|&(copy, ..)| copy);
            for (_, key, sum) in sums {
                *smooth_normals.entry(key).or_default() += sum;
            }
        }
        Self {
            centre: (low + high) / 2.0,
            length: (high.x - low.x).max(high.z - low.z),
            bytes_per_color_unit: if brightest > BRIGHTEST_UNIT_COLOR { 1.0 } else { 255.0 },
            smooth_normals,
        }
    }

    fn finish(&self, mut patch: Patch) -> (Vec<Vertex>, Vec<u32>) {
        for ((_, key), &(copy, _)) in &patch.smoothed {
            // Faces back to back cancel out, and then keep the first one's normal.
            let normal = &mut patch.vertices[copy as usize].normal;
            *normal = Some(self.smooth_normals[key]).filter(|sum| sum.length() > 1e-4).map_or(*normal, Vec3::normalize);
        }
        // Adding zero turns -0 into 0, which would otherwise differ in its bytes.
        let mut vertices: Vec<_> = (patch.vertices.iter().enumerate())
            .map(|(index, draft)| Vertex {
                position: ((draft.position - self.centre) / self.length).as_vec3() + 0.0,
                normal: draft.normal + 0.0,
                uv: draft.uv + 0.0,
                color: patch.colors.get(index).map_or([u8::MAX; 4], |&color| self.color_bytes(color)),
            })
            .collect();
        let mut indices = patch.indices;
        weld_in_order(&mut vertices, &mut indices);
        // The FIFO optimiser gives up a little order for a quicker conversion than meshopt's default one.
        let mut indices = meshopt::optimize_vertex_cache_fifo(&indices, vertices.len(), 16);
        let vertices = meshopt::optimize_vertex_fetch(&mut indices, &vertices);
        (vertices, indices)
    }

    fn color_bytes(&self, color: Vec3) -> [u8; 4] {
        if !color.is_finite() {
            return [u8::MAX; 4];
        }
        let [r, g, b] = (color * self.bytes_per_color_unit + 0.5).to_array().map(|channel| channel as u8);
        [r, g, b, u8::MAX]
    }
}
