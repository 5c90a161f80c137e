//! Guesses where a hull's engines are: patches of its stern that face aft, glowing ones if it has any.

use std::collections::{BTreeMap, HashMap};

use glam::Vec3;
use warpfleet_drawlist::Material;

use super::hull::point_key;
use super::mounts::{CENTRELINE_WIDTH, mirrored};
use super::{EngineMount, Hull};

const MAX_ENGINES: usize = 8;
/// The cosine of the greatest angle between a nozzle's normal and dead astern.
const FACES_AFT: f32 = 0.75;
/// The part of the length, from the stern, in which unlit patches count.
const STERN_SHARE: f32 = 0.2;
/// Patches smaller than this share of the largest are windows and details.
const LEAST_AREA_SHARE: f32 = 0.2;
/// An unlit patch that is this many times as wide as it is high is a wing's trailing edge.
const EDGE_ASPECT: f32 = 3.0;

#[derive(Clone, Copy)]
struct Patch {
    area: f32,
    moment: Vec3,
    least: Vec3,
    most: Vec3,
}

impl Patch {
    fn joined(self, other: Self) -> Self {
        let (least, most) = (self.least.min(other.least), self.most.max(other.most));
        Self { area: self.area + other.area, moment: self.moment + other.moment, least, most }
    }

    fn is_edge(&self) -> bool {
        let size = self.most - self.least;
        size.x > EDGE_ASPECT * size.y
    }
}

pub(super) fn find(hull: &Hull) -> Vec<EngineMount> {
    let (least, most) = hull.silhouette.bounds();
    let glows =
        |material: &Material| material.emissive_map.is_none() && material.emissive.iter().any(|&light| light > 0.3);
    let mut patches = patches(hull, glows, 0.0);
    if patches.is_empty() {
        patches = self::patches(hull, |_| true, most.y - (most.y - least.y) * STERN_SHARE);
        if !patches.iter().all(Patch::is_edge) {
            patches.retain(|patch| !patch.is_edge());
        }
    }
    let symmetrical = hull.silhouette.is_symmetrical();
    let least_area = patches.first().map_or(0.0, |largest| largest.area * LEAST_AREA_SHARE);
    let mut engines: Vec<EngineMount> = Vec::new();
    for patch in patches.iter().take_while(|patch| patch.area >= least_area) {
        let radius = (patch.area / std::f32::consts::PI).sqrt().clamp(0.01, 0.06);
        let centre = patch.moment / patch.area;
        let positions = match symmetrical {
            true if centre.x.abs() > CENTRELINE_WIDTH => vec![mirrored(centre), centre],
            true => vec![centre.with_x(0.0)],
            false => vec![centre],
        };
        // This also passes over the twin of a patch that is already mirrored.
        let taken = engines.iter().any(|engine| engine.position.truncate().distance(centre.truncate()) < engine.radius);
        if !taken && engines.len() + positions.len() <= MAX_ENGINES {
            engines.extend(positions.into_iter().map(|position| EngineMount { position, radius }));
        }
    }
    if engines.is_empty() {
        let stern = hull.draw_list.positions.iter().copied().max_by(|a, b| a.z.total_cmp(&b.z)).unwrap_or_default();
        engines.push(EngineMount { position: if symmetrical { stern.with_x(0.0) } else { stern }, radius: 0.03 });
    }
    engines
}

/// The connected patches of aft-facing triangles behind `least_z`, largest first.
fn patches(hull: &Hull, wanted: impl Fn(&Material) -> bool, least_z: f32) -> Vec<Patch> {
    let list = &hull.draw_list;
    let draws = list.draws.iter().filter(|draw| wanted(&draw.material));
    let triangles =
        draws.flat_map(|draw| list.indices[draw.indices.start as usize..draw.indices.end as usize].as_chunks::<3>().0);
    let (mut pieces, mut parents) = (Vec::new(), Vec::new());
    let mut first_at_point = HashMap::new();
    for triangle in triangles {
        let [a, b, c] = triangle.map(|index| list.positions[index as usize]);
        let (normal, centre) = ((b - a).cross(c - a) / 2.0, (a + b + c) / 3.0);
        let area = normal.length();
        if centre.z > least_z && area > 0.0 && normal.z > FACES_AFT * area {
            let piece = pieces.len();
            pieces.push(Patch { area, moment: centre * area, least: a.min(b).min(c), most: a.max(b).max(c) });
            parents.push(piece);
            for corner in [a, b, c] {
                let neighbour = root(&mut parents, *first_at_point.entry(point_key(corner)).or_insert(piece));
                parents[neighbour] = piece;
            }
        }
    }
    let mut joined = BTreeMap::<usize, Patch>::new();
    for (index, piece) in pieces.into_iter().enumerate() {
        joined.entry(root(&mut parents, index)).and_modify(|patch| *patch = patch.joined(piece)).or_insert(piece);
    }
    let mut patches: Vec<Patch> = joined.into_values().collect();
    patches.sort_by(|a, b| b.area.total_cmp(&a.area));
    patches
}

fn root(parents: &mut [usize], mut piece: usize) -> usize {
    while parents[piece] != piece {
        parents[piece] = parents[parents[piece]];
        piece = parents[piece];
    }
    piece
}
