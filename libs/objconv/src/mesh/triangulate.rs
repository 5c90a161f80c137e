//! Cuts a polygon, convex or not and in any plane, into triangles that keep its winding.

use earcut::Earcut;
use glam::{DVec2, DVec3};

/// Corners whose angle has a smaller sine lie on one line, give or take rounding.
const FLAT_SINE: f64 = 1e-9;

/// Keeps its buffers from one polygon to the next.
#[derive(Default)]
pub struct Triangulator {
    earcut: Earcut<f64>,
    flattened: Vec<DVec2>,
    corners: Vec<u32>,
    triangles: Vec<[usize; 3]>,
}

impl Triangulator {
    /// The triangles that have area, as indices into `points`.
    pub fn triangles(&mut self, points: &[DVec3]) -> &[[usize; 3]] {
        self.triangles.clear();
        match *points {
            [_, _, _] => self.triangles.push([0, 1, 2]),
            // The two halves face opposite ways if their diagonal lies outside the quad.
            [a, b, c, d] if doubled_area(a, b, c).dot(doubled_area(a, c, d)) > 0.0 => {
                self.triangles.extend([[0, 1, 2], [0, 2, 3]]);
            }
            [a, b, c, d] if doubled_area(b, c, d).dot(doubled_area(b, d, a)) > 0.0 => {
                self.triangles.extend([[1, 2, 3], [1, 3, 0]]);
            }
            _ => self.clip_ears(points),
        }
        self.triangles.retain(|&[a, b, c]| {
            let (ab, ac) = (points[b] - points[a], points[c] - points[a]);
            ab.cross(ac).length_squared() > FLAT_SINE * FLAT_SINE * ab.length_squared() * ac.length_squared()
        });
        &self.triangles
    }

    fn clip_ears(&mut self, points: &[DVec3]) {
        // Dropping a coordinate, unlike rotating, leaves points that are in line exactly so.
        let normal = polygon_normal(points);
        let dropped = normal.abs().max_position();
        let (across, along) = ((dropped + 1) % 3, (dropped + 2) % 3);
        self.flattened.clear();
        self.flattened.extend(points.iter().map(|&point| point - points[0]).map(|p| DVec2::new(p[across], p[along])));
        self.earcut.earcut(self.flattened.iter().map(DVec2::to_array), &[], &mut self.corners);

        for corners in self.corners.as_chunks::<3>().0 {
            let [a, b, c] = corners.map(|corner| corner as usize);
            let turn = (self.flattened[b] - self.flattened[a]).perp_dot(self.flattened[c] - self.flattened[a]);
            self.triangles.push(if turn * normal[dropped] < 0.0 { [a, c, b] } else { [a, b, c] });
        }
    }
}

fn doubled_area(a: DVec3, b: DVec3, c: DVec3) -> DVec3 {
    (b - a).cross(c - a)
}

/// A unit vector, or zero if the polygon has no area.
pub fn polygon_normal(points: &[DVec3]) -> DVec3 {
    let fan = points[1..].windows(2).map(|edge| doubled_area(points[0], edge[0], edge[1]));
    // The two loops of a bow tie cancel out.
    let any_part = || fan.clone().find_map(DVec3::try_normalize);
    fan.clone().sum::<DVec3>().try_normalize().or_else(any_part).unwrap_or_default()
}
