//! One parsed piece as triangles, turned to face the ship's way but still at the source's place and size.

use glam::{DMat3, DVec2, DVec3, Vec2, Vec3};
use rustc_hash::FxHashMap;
use warpfleet_drawlist::limits::COORDINATE as UV_LIMIT;

use super::triangulate::{Triangulator, polygon_normal};
use crate::mtl::UvTransform;
use crate::obj::{Obj, Parsed};
use crate::{Problem, limits};

/// A position's index in the file and a smoothing group: the corners that agree on both share a normal.
pub type SmoothingKey = (u32, u32);

#[derive(Clone, Copy)]
pub struct Draft {
    /// In double precision until the model is centred, since it may lie far from the origin.
    pub position: DVec3,
    /// Zero if the file gives none that can be used.
    pub normal: Vec3,
    pub uv: Vec2,
}

pub struct Patch {
    pub material: usize,
    pub vertices: Vec<Draft>,
    /// For each vertex, or empty. NaN where one has no colour.
    pub colors: Vec<Vec3>,
    pub indices: Vec<u32>,
    pub has_uvs: bool,
    /// Of the triangles alone.
    pub bounds: (DVec3, DVec3),
    /// For a vertex without a normal in a smoothing group: its copy there, and the sum of its faces' normals.
    pub smoothed: FxHashMap<(u32, SmoothingKey), (u32, Vec3)>,
    pub warning: Option<Problem>,
}

impl Patch {
    pub fn new(
        obj: &Obj,
        parsed: Parsed,
        material: usize,
        ship_from_source: DMat3,
        uv_transform: UvTransform,
    ) -> Result<Self, Problem> {
        let mut patch = Self {
            material,
            vertices: drafts(&parsed.mesh, ship_from_source, uv_transform),
            colors: colors(obj, &parsed),
            indices: Vec::with_capacity(parsed.mesh.indices.len()),
            has_uvs: parsed.mesh.texcoords.iter().any(|number| number.is_finite()),
            bounds: (DVec3::INFINITY, DVec3::NEG_INFINITY),
            smoothed: FxHashMap::default(),
            warning: parsed.warning,
        };
        let in_range = |draft: &Draft| draft.position.abs().cmple(DVec3::splat(limits::COORDINATE)).all();
        if let Some(vertex) = patch.vertices.iter().position(|draft| !in_range(draft)) {
            let corner = parsed.mesh.indices.iter().position(|&index| index as usize == vertex).unwrap_or(0);
            let cause = format!("a coordinate is not a number between -{0:e} and {0:e}", limits::COORDINATE);
            return Err(obj.problem(obj.position_line(parsed.file_positions[corner]), cause));
        }

        let (mut triangulator, mut points, mut corners) = (Triangulator::default(), Vec::new(), Vec::new());
        let mut start = 0;
        for face in &parsed.faces {
            let range = start..start + face.corners;
            start = range.end;
            corners.clear();
            corners.extend_from_slice(&parsed.mesh.indices[range.clone()]);
            points.clear();
            points.extend(corners.iter().map(|&corner| patch.vertices[corner as usize].position));
            let triangles = triangulator.triangles(&points);
            if !triangles.is_empty() {
                patch.supply_normals(&mut corners, &points, &parsed.file_positions[range], face.smoothing_group);
            }
            for &corner in triangles.as_flattened() {
                patch.indices.push(corners[corner]);
                patch.bounds = (patch.bounds.0.min(points[corner]), patch.bounds.1.max(points[corner]));
            }
        }
        Ok(patch)
    }

    /// Points each corner that lacks a normal at a copy of its vertex that has the face's.
    fn supply_normals(&mut self, corners: &mut [u32], points: &[DVec3], file_positions: &[u32], group: u32) {
        let mut face_normal = None;
        for (at, corner) in corners.iter_mut().enumerate() {
            let draft = self.vertices[*corner as usize];
            if draft.normal != Vec3::ZERO {
                continue;
            }
            let normal = *face_normal.get_or_insert_with(|| polygon_normal(points).as_vec3().normalize_or(Vec3::Y));
            let mut copy = || {
                self.vertices.push(Draft { normal, ..draft });
                if let Some(&color) = self.colors.get(*corner as usize) {
                    self.colors.push(color);
                }
                self.vertices.len() as u32 - 1
            };
            *corner = if group == 0 {
                copy()
            } else {
                let key = (*corner, (file_positions[at], group));
                let (copy, sum) = self.smoothed.entry(key).or_insert_with(|| (copy(), Vec3::ZERO));
                *sum += normal * corner_weight(points, at);
                *copy
            };
        }
    }
}

/// The corner's angle, roughly, so that how a surface is divided into faces hardly changes its normals.
/// This uses no trigonometry, whose last digits differ between systems.
fn corner_weight(points: &[DVec3], at: usize) -> f32 {
    let toward = |other: usize| (points[other % points.len()] - points[at]).normalize_or_zero();
    let cosine = toward(at + 1).dot(toward(at + points.len() - 1));
    let acute = (1.0 - cosine.abs()).max(0.0).sqrt() * (std::f64::consts::FRAC_PI_2 - 0.17 * cosine.abs());
    (if cosine < 0.0 { std::f64::consts::PI - acute } else { acute }) as f32
}

fn drafts(mesh: &tobj::Mesh, ship_from_source: DMat3, uv_transform: UvTransform) -> Vec<Draft> {
    let (normals, uvs) = (mesh.normals.as_chunks::<3>().0, mesh.texcoords.as_chunks::<2>().0);
    let draft = |(index, &position): (usize, &[f64; 3])| {
        let normal = normals.get(index).map_or(DVec3::ZERO, |&normal| DVec3::from(normal).normalize_or_zero());
        let uv = uvs.get(index).map_or(DVec2::ZERO, |&uv| DVec2::from(uv)) * uv_transform.scale + uv_transform.offset;
        // OBJ counts up from an image's bottom edge.
        let uv = DVec2::new(uv.x, 1.0 - uv.y).as_vec2();
        Draft {
            position: ship_from_source * DVec3::from(position),
            normal: (ship_from_source * normal).as_vec3(),
            uv: if uv.abs().cmple(Vec2::splat(UV_LIMIT)).all() { uv } else { Vec2::Y },
        }
    };
    mesh.positions.as_chunks::<3>().0.iter().enumerate().map(draft).collect()
}

fn colors(obj: &Obj, parsed: &Parsed) -> Vec<Vec3> {
    let given = parsed.mesh.vertex_color.as_chunks::<3>().0;
    let mut colors: Vec<_> = given.iter().map(|&rgb| DVec3::from(rgb).as_vec3()).collect();
    for (&vertex, &position) in parsed.mesh.indices.iter().zip(&parsed.file_positions) {
        if let Some(rgb) = obj.polypaint(position) {
            colors.resize(parsed.mesh.positions.len() / 3, Vec3::NAN);
            colors[vertex as usize] = Vec3::from(rgb.map(f32::from)) / 255.0;
        }
    }
    colors
}
