//! A model under construction: its faces and mounts, and the ways to place and repeat parts.

use super::{Paint, Palette};
use crate::dice::Dice;
use glam::{Affine3A, Quat, Vec3, vec3};

/// A convex polygon, anticlockwise from outside.
#[derive(Clone)]
pub(super) struct Face {
    pub corners: Vec<Vec3>,
    pub paint: Paint,
    /// Whether it shares normals with its neighbours.
    pub smooth: bool,
}

/// Points outward, and is as long as twice the polygon's area.
pub(super) fn area_normal(corners: &[Vec3]) -> Vec3 {
    corners.windows(2).map(|edge| (edge[0] - corners[0]).cross(edge[1] - corners[0])).sum()
}

pub struct Mesh {
    pub(super) faces: Vec<Face>,
    pub(super) palette: &'static Palette,
    pub(super) dice: Dice,
    /// The muzzle of each turret and torpedo tube.
    pub muzzles: Vec<Vec3>,
    /// The middle and the radius of each engine's mouth.
    pub nozzles: Vec<(Vec3, f32)>,
}

pub fn at(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

/// Stands a part at `position` with its +Y along `direction`.
pub fn facing(position: Vec3, direction: Vec3) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, direction.normalize()), position)
}

impl Mesh {
    pub fn new(palette: &'static Palette, seed: u64) -> Self {
        Self { faces: Vec::new(), palette, dice: Dice::new(seed), muzzles: Vec::new(), nozzles: Vec::new() }
    }

    pub(super) fn face(&mut self, corners: impl Into<Vec<Vec3>>, paint: Paint, smooth: bool) {
        self.faces.push(Face { corners: corners.into(), paint, smooth });
    }

    /// Builds a part once and adds a copy of it at each placement.
    pub fn repeated(&mut self, placements: impl IntoIterator<Item = Affine3A>, build: impl FnOnce(&mut Self)) {
        let mut part = Self { dice: self.dice.clone(), ..Self::new(self.palette, 0) };
        build(&mut part);
        self.dice = part.dice;
        for mesh_from_part in placements {
            let place = |point: &Vec3| mesh_from_part.transform_point3(*point);
            for face in &part.faces {
                let mut corners: Vec<Vec3> = face.corners.iter().map(place).collect();
                if mesh_from_part.matrix3.determinant() < 0.0 {
                    // Keeping the first corner keeps the diagonal that a warped quad folds along.
                    corners[1..].reverse();
                }
                self.face(corners, face.paint, face.smooth);
            }
            self.muzzles.extend(part.muzzles.iter().map(place));
            let scale = mesh_from_part.x_axis.length();
            self.nozzles.extend(part.nozzles.iter().map(|(middle, radius)| (place(middle), radius * scale)));
        }
    }

    pub fn placed(&mut self, mesh_from_part: Affine3A, build: impl FnOnce(&mut Self)) {
        self.repeated([mesh_from_part], build);
    }

    /// Builds a starboard part and adds its twin to port.
    pub fn mirrored(&mut self, build: impl FnOnce(&mut Self)) {
        self.repeated([Affine3A::from_scale(vec3(-1.0, 1.0, 1.0)), Affine3A::IDENTITY], build);
    }

    /// Spaces `count` copies evenly about the Y axis, the first turned clockwise by `first_deg`.
    pub fn around(&mut self, count: usize, first_deg: f32, build: impl FnOnce(&mut Self)) {
        let bearing_deg = |copy: usize| first_deg + 360.0 * copy as f32 / count as f32;
        self.repeated((0..count).map(|copy| Affine3A::from_rotation_y(-bearing_deg(copy).to_radians())), build);
    }

    /// The middle of the bounding box, which becomes the origin of ship space.
    pub fn centre(&self) -> Vec3 {
        let corners = || self.faces.iter().flat_map(|face| face.corners.iter().copied());
        corners().fold(Vec3::MAX, Vec3::min).midpoint(corners().fold(Vec3::MIN, Vec3::max))
    }
}
