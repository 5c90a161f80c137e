//! A draw list's copy on the GPU, with simpler versions for when it is small on screen.

use glam::Vec3;
use meshopt::SimplifyOptions;
use three_d::{Context, CpuTexture, ElementBuffer, Texture2D, TextureData, VertexBuffer};
use warpfleet_drawlist::{DrawList, Material};

/// How much a change of shading counts against a simplification, beside a change of shape.
const NORMAL_WEIGHT: f32 = 0.3;

/// How closely a mesh follows its draw list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Detail {
    Full,
    Reduced,
    Coarse,
}

impl Detail {
    /// The least detail that is wrong by under a pixel at this size.
    pub fn for_length(length_px: f32) -> Self {
        [Self::Coarse, Self::Reduced].into_iter().find(|it| it.error() * length_px < 1.0).unwrap_or(Self::Full)
    }

    /// How far the surface may move, in ship lengths.
    fn error(self) -> f32 {
        match self {
            Self::Full => 0.0,
            Self::Reduced => 0.005,
            Self::Coarse => 0.02,
        }
    }

    fn simplify(self, indices: &[u32], list: &DrawList) -> Vec<u32> {
        let bytes = bytemuck::cast_slice(&list.positions);
        match meshopt::VertexDataAdapter::new(bytes, size_of::<Vec3>(), 0) {
            Ok(vertices) if self != Self::Full => {
                // Hard edges split vertices, and only a permissive simplifier may collapse across them.
                let options = SimplifyOptions::Permissive
                    | SimplifyOptions::Prune
                    | SimplifyOptions::Sparse
                    | SimplifyOptions::ErrorAbsolute;
                let (normals, locks) = (bytemuck::cast_slice(&list.normals), vec![false; list.positions.len()]);
                meshopt::simplify_with_attributes_and_locks(
                    indices,
                    &vertices,
                    normals,
                    &[NORMAL_WEIGHT; 3],
                    size_of::<Vec3>(),
                    &locks,
                    0,
                    self.error(),
                    options,
                    None,
                )
            }
            _ => indices.to_vec(),
        }
    }
}

pub struct Part {
    pub material: Material,
    pub indices: ElementBuffer<u32>,
}

pub struct Mesh {
    /// Of the bounding box, which is centred on the origin.
    pub half_size: Vec3,
    pub positions: VertexBuffer<[f32; 3]>,
    pub normals: VertexBuffer<[f32; 3]>,
    pub colors: VertexBuffer<[u8; 4]>,
    pub uvs: Option<VertexBuffer<[f32; 2]>>,
    /// `None` for an image that would not decode.
    pub textures: Vec<Option<Texture2D>>,
    /// By [`Detail`], each made when first wanted.
    parts: [Option<Vec<Part>>; 3],
}

impl Mesh {
    pub fn new(context: &Context, list: &DrawList) -> Self {
        let colors = if list.colors.is_empty() { &[[255; 4]].repeat(list.positions.len()) } else { &list.colors };
        let upload = |image: image::RgbaImage| {
            let data = TextureData::RgbaU8(bytemuck::cast_slice(image.as_raw()).to_vec());
            let (width, height) = image.dimensions();
            Texture2D::new(context, &CpuTexture { data, width, height, ..CpuTexture::default() })
        };
        Self {
            half_size: list.positions.iter().fold(Vec3::ZERO, |most, position| most.max(position.abs())),
            positions: VertexBuffer::new_with_data(context, bytemuck::cast_slice(&list.positions)),
            normals: VertexBuffer::new_with_data(context, bytemuck::cast_slice(&list.normals)),
            colors: VertexBuffer::new_with_data(context, colors),
            uvs: (!list.uvs.is_empty()).then(|| VertexBuffer::new_with_data(context, bytemuck::cast_slice(&list.uvs))),
            textures: list.textures.iter().map(|texture| texture.decode().ok().map(upload)).collect(),
            parts: [None, None, None],
        }
    }

    /// Makes ready the [`Self::parts`] of that detail. `list` is the one that the mesh was made from.
    pub fn prepare(&mut self, context: &Context, list: &DrawList, detail: Detail) {
        self.parts[detail as usize].get_or_insert_with(|| {
            let parts = list.draws.iter().filter_map(|draw| {
                let all = &list.indices[draw.indices.start as usize..draw.indices.end as usize];
                let kept = detail.simplify(all, list);
                let material = draw.material.clone();
                (!kept.is_empty()).then(|| Part { material, indices: ElementBuffer::new_with_data(context, &kept) })
            });
            parts.collect()
        });
    }

    pub fn parts(&self, detail: Detail) -> &[Part] {
        self.parts[detail as usize].as_deref().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smaller_ships_get_less_detail() {
        assert_eq!([300.0, 80.0, 10.0].map(Detail::for_length), [Detail::Full, Detail::Reduced, Detail::Coarse]);
    }

    #[test]
    fn a_finely_divided_panel_simplifies_to_a_few_triangles() {
        let positions: Vec<_> = (0..121).map(|at| Vec3::new((at % 11) as f32, 0.0, (at / 11) as f32) / 10.0).collect();
        let corners = (0..110).filter(|at| at % 11 < 10);
        let indices: Vec<u32> = corners.flat_map(|at| [at, at + 11, at + 1, at + 1, at + 11, at + 12]).collect();
        let list = DrawList { normals: vec![Vec3::Y; positions.len()], positions, ..DrawList::default() };
        assert_eq!(Detail::Full.simplify(&indices, &list), indices);
        assert!((6..=24).contains(&Detail::Reduced.simplify(&indices, &list).len()));
    }
}
