//! Finds the top of a hull over a point, by a grid of its triangles seen from above.

use glam::{Vec2, Vec3, Vec3Swizzles};
use warpfleet_drawlist::DrawList;

const CELLS_A_SIDE: usize = 48;
/// Triangles that cover more cells are tried for every point, which bounds the grid's memory.
const MAX_CELLS_A_TRIANGLE: usize = 16;
/// Lets a point on an edge, such as the centreline, count for both its triangles.
const EDGE_MARGIN: f32 = 1e-4;

#[derive(Debug)]
pub(super) struct Surface {
    cells: Vec<Vec<[u32; 3]>>,
    large: Vec<[u32; 3]>,
}

fn cell(coordinate: f32) -> usize {
    (((coordinate + 0.5) * CELLS_A_SIDE as f32) as usize).min(CELLS_A_SIDE - 1)
}

fn corners(draw_list: &DrawList, [a, b, c]: [u32; 3]) -> [Vec3; 3] {
    [draw_list.positions[a as usize], draw_list.positions[b as usize], draw_list.positions[c as usize]]
}

impl Surface {
    pub fn new(draw_list: &DrawList) -> Self {
        let mut surface = Self { cells: vec![Vec::new(); CELLS_A_SIDE * CELLS_A_SIDE], large: Vec::new() };
        for &triangle in draw_list.indices.as_chunks().0 {
            let [a, b, c] = corners(draw_list, triangle);
            let (least, most) = (a.min(b).min(c), a.max(b).max(c));
            let (columns, rows) = (cell(least.x)..cell(most.x) + 1, cell(least.z)..cell(most.z) + 1);
            if columns.len() * rows.len() > MAX_CELLS_A_TRIANGLE {
                surface.large.push(triangle);
                continue;
            }
            for row in rows {
                surface.cells[row * CELLS_A_SIDE..][columns.clone()].iter_mut().for_each(|cell| cell.push(triangle));
            }
        }
        surface
    }

    pub fn top_at(&self, draw_list: &DrawList, point: Vec2) -> Option<f32> {
        let nearby = self.cells[cell(point.y) * CELLS_A_SIDE + cell(point.x)].iter().chain(&self.large);
        nearby.filter_map(|&triangle| height_within(corners(draw_list, triangle), point)).reduce(f32::max)
    }
}

fn height_within([a, b, c]: [Vec3; 3], point: Vec2) -> Option<f32> {
    let (to_b, to_c, to_point) = ((b - a).xz(), (c - a).xz(), point - a.xz());
    let area = to_b.perp_dot(to_c);
    let (along_b, along_c) = (to_point.perp_dot(to_c) / area, to_b.perp_dot(to_point) / area);
    let inside =
        area != 0.0 && along_b >= -EDGE_MARGIN && along_c >= -EDGE_MARGIN && along_b + along_c <= 1.0 + EDGE_MARGIN;
    inside.then_some(a.y + (b.y - a.y) * along_b + (c.y - a.y) * along_c)
}
