//! Where shots and exhaust leave a hull. Mounts are for display only.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use serde::{Deserialize, Serialize};

use super::Hull;

/// How far toward the hull's edge a default weapon mount aims to sit.
const REACH: f32 = 0.75;
/// Astern it stops short, to keep clear of the engines.
const STERN_REACH: f32 = 0.4;
/// The hull is searched on a grid of this many steps from the centre to each edge.
const SEARCH_STEPS: i16 = 12;
/// Nearer the centreline than this, a mount has no twin.
pub(super) const CENTRELINE_WIDTH: f32 = 0.005;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mounts {
    pub weapons: Vec<Vec3>,
    pub engines: Vec<EngineMount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EngineMount {
    pub position: Vec3,
    /// Of the exhaust, in ship lengths.
    pub radius: f32,
}

impl Mounts {
    /// The mount whose bearing from the centre is nearest a bank's facing; without any, the centre.
    pub fn weapon_for(&self, facing_deg: f32) -> Vec3 {
        let (sin, cos) = facing_deg.to_radians().sin_cos();
        let agreement = |mount: &Vec3| mount.xz().normalize_or_zero().dot(vec2(sin, -cos));
        self.weapons.iter().copied().max_by(|a, b| agreement(a).total_cmp(&agreement(b))).unwrap_or(Vec3::ZERO)
    }
}

pub(super) fn mirrored(point: Vec3) -> Vec3 {
    vec3(-point.x, point.y, point.z)
}

pub(super) fn default_weapons(hull: &Hull) -> Vec<Vec3> {
    let (least, most) = hull.silhouette.bounds();
    let half_size = (most - least) / 2.0;
    let symmetrical = hull.silhouette.is_symmetrical();
    let mut mounts = Vec::new();
    for direction in [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].into_iter().take(if symmetrical { 3 } else { 4 }) {
        let reach = if direction == Vec2::Y { STERN_REACH } else { REACH };
        let mount = top_near(hull, direction * half_size * reach, half_size);
        let twin = (symmetrical && mount.x.abs() > CENTRELINE_WIDTH).then(|| mirrored(mount));
        for mount in twin.into_iter().chain([mount]) {
            if !mounts.contains(&mount) {
                mounts.push(mount);
            }
        }
    }
    mounts
}

fn top_near(hull: &Hull, aim: Vec2, half_size: Vec2) -> Vec3 {
    // Half a step short of the edge, so that no mount sits on the very rim.
    let step = half_size / (f32::from(SEARCH_STEPS) + 0.5);
    let steps = || (-SEARCH_STEPS..=SEARCH_STEPS).map(f32::from);
    let mut grid: Vec<_> =
        steps().flat_map(|x| steps().map(move |z| vec2(x, z) * step)).map(|p| (p.distance_squared(aim), p)).collect();
    grid.sort_by(|a, b| a.0.total_cmp(&b.0));
    let on_hull = grid.into_iter().find_map(|(_, point)| Some(vec3(point.x, hull.top_at(point)?, point.y)));
    // A hull too thin for the grid to meet.
    let nearest_vertex = || {
        let distance = |vertex: &Vec3| vertex.xz().distance_squared(aim);
        hull.draw_list.positions.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    on_hull.or_else(nearest_vertex).unwrap_or(Vec3::ZERO)
}
