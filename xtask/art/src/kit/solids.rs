//! Simple solids: tapered blocks, turned shapes and struts.

use super::{Mesh, Paint, facing};
use glam::{Vec3, vec3};
use std::f32::consts::TAU;

impl Mesh {
    /// A box standing on `foot`, open underneath, whose top is `taper` times as wide as its base.
    pub fn block(&mut self, foot: Vec3, size: Vec3, taper: f32, paint: Paint) {
        let plan = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
        let base = plan.map(|(x, z)| foot + size * vec3(x, 0.0, z));
        let top = plan.map(|(x, z)| foot + size * vec3(x * taper, 1.0, z * taper));
        self.face(top, paint, false);
        for side in 0..4 {
            let next = (side + 1) % 4;
            self.face([base[side], base[next], top[next], top[side]], paint, false);
        }
    }

    /// Turns `(radius, y, paint)` points about Y, from the bottom up the outside.
    /// A point's paint covers the band that ends at it. More than eight sides are shaded round.
    pub fn lathe(&mut self, sides: usize, outline: &[(f32, f32, Paint)]) {
        let point = |radius: f32, y: f32, side: usize| {
            let (sin, cos) = (TAU * (side as f32 + 0.5) / sides as f32).sin_cos();
            vec3(radius * sin, y, radius * cos)
        };
        for band in outline.windows(2) {
            let ((from_radius, from_y, _), (to_radius, to_y, paint)) = (band[0], band[1]);
            for side in 0..sides {
                let from = [side, side + 1].map(|side| point(from_radius, from_y, side));
                let to = [side, side + 1].map(|side| point(to_radius, to_y, side));
                self.face([from[0], from[1], to[1], to[0]], paint, sides > 8);
            }
        }
    }

    /// A four-sided point.
    pub fn spike(&mut self, root: Vec3, tip: Vec3, radius: f32, paint: Paint) {
        let outline = [(radius, 0.0, paint), (0.0, root.distance(tip), paint)];
        self.placed(facing(root, tip - root), |mesh| mesh.lathe(4, &outline));
    }

    /// An open-ended square rod.
    pub fn strut(&mut self, from: Vec3, to: Vec3, radius: f32, paint: Paint) {
        let outline = [(radius, 0.0, paint), (radius, from.distance(to), paint)];
        self.placed(facing(from, to - from), |mesh| mesh.lathe(4, &outline));
    }
}
