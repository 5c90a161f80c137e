//! The hull seen from above.

use glam::{Vec2, Vec3};

/// One piece of a silhouette. Each polygon is closed: its last point joins its first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub boundary: Vec<Vec2>,
    pub holes: Vec<Vec<Vec2>>,
}

/// Triangles that cover a silhouette's outlines, three indices each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fill {
    pub points: Vec<Vec2>,
    pub indices: Vec<u32>,
}

/// The hull seen from above. For now its bounding box.
#[derive(Clone, Debug, PartialEq)]
pub struct Silhouette {
    outlines: Vec<Outline>,
    fill: Fill,
    bounds: (Vec2, Vec2),
}

impl Silhouette {
    pub fn from_triangles(positions: &[Vec3], _indices: &[u32]) -> Self {
        let (min, max) = positions.iter().fold((Vec2::ZERO, Vec2::ZERO), |(min, max), p| {
            (min.min(Vec2::new(p.x, p.z)), max.max(Vec2::new(p.x, p.z)))
        });
        let points = vec![min, min.with_x(max.x), max, max.with_x(min.x)];
        Self {
            outlines: vec![Outline { boundary: points.clone(), holes: Vec::new() }],
            fill: Fill { points, indices: vec![0, 1, 2, 0, 2, 3] },
            bounds: (min, max),
        }
    }
    pub fn outlines(&self) -> &[Outline] {
        &self.outlines
    }
    pub fn fill(&self) -> &Fill {
        &self.fill
    }
    /// The least and greatest corner of the box round the hull.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        self.bounds
    }
    pub fn is_symmetrical(&self) -> bool {
        true
    }
    pub fn distance(&self, point: Vec2) -> f32 {
        (point - self.bounds.1).max(self.bounds.0 - point).max_element()
    }
}
