//! Lofted surfaces, with coordinates that details are laid out in.
//!
//! `u` runs along a skin, in the units of its ribs' keys. `v` runs around it and counts the edges of its profile:
//! 0 is the top centre, positive is starboard (or a wing's second edge), negative is port.

use super::mesh::area_normal;
use super::{Mesh, Paint};
use glam::{Affine3A, Mat3, Vec3, vec3};
use std::ops::Range;

/// The starboard half of a cross-section, from top centre to bottom centre, within -1 to 1.
pub type Profile = &'static [[f32; 2]];

/// Edges: 0 deck, 1 shoulder, 2 flank, 3 bilge, 4 keel.
/// The flank leans in, so that its windows show from above and stay inside the silhouette.
pub const WEDGE: Profile = &[[0.0, 1.0], [0.3, 1.0], [0.94, 0.18], [1.0, -0.18], [0.35, -0.85], [0.0, -0.85]];
/// The same edges as [`WEDGE`], on a chamfered box.
pub const BOX: Profile = &[[0.0, 1.0], [0.62, 1.0], [0.94, 0.36], [1.0, -0.36], [0.62, -1.0], [0.0, -1.0]];
/// A blade, whose sharp edge is at 3.
pub const LENS: Profile = &[[0.0, 1.0], [0.42, 0.86], [0.78, 0.48], [1.0, 0.0], [0.55, -0.6], [0.0, -0.8]];
/// Widest at 3.
pub const OVAL: Profile = &[[0.0, 1.0], [0.5, 0.87], [0.87, 0.5], [1.0, 0.0], [0.87, -0.5], [0.5, -0.87], [0.0, -1.0]];

/// How far a warped quad may stray from the true surface before it would show through panels.
const WARP_TOLERANCE: f32 = 0.06;
const NUDGE: f32 = 0.004;

pub struct Skin {
    keys: Vec<f32>,
    rings: Vec<Vec<Vec3>>,
    /// Whether `u` and `v` run the wrong way round for their cross product to point outward.
    inverted: bool,
    pub(super) smooth: bool,
}

/// One cross-section: its key, the two ends of its width, and half its thickness.
type Rib = (f32, Vec3, Vec3, f32);

impl Skin {
    /// A hull along Z, from `[z, half width, half height, y]` stations. `u` is z.
    pub fn loft(profile: Profile, stations: &[[f32; 4]]) -> Self {
        Self::from_ribs(profile, stations.iter().map(|&[z, w, h, y]| (z, vec3(-w, y, z), vec3(w, y, z), h)))
    }

    /// Any shape drawn in plan, from `[x, z, x, z, half thickness, y]` ribs. `u` counts the ribs.
    pub fn wing(profile: Profile, ribs: &[[f32; 6]]) -> Self {
        let rib = |(i, &[ax, az, bx, bz, h, y]): (usize, &[f32; 6])| (i as f32, vec3(ax, y, az), vec3(bx, y, bz), h);
        Self::from_ribs(profile, ribs.iter().enumerate().map(rib))
    }

    /// Part of a ring about Y, with positive `v` on the outside. `u` is degrees clockwise from the bow.
    pub fn arc(profile: Profile, radii: Range<f32>, half_height: f32, span_deg: Range<f32>, steps: usize) -> Self {
        let rib = |bearing_deg: f32| {
            let (sin, cos) = bearing_deg.to_radians().sin_cos();
            let outward = vec3(sin, 0.0, -cos);
            (bearing_deg, outward * radii.start, outward * radii.end, half_height)
        };
        Self::from_ribs(profile, divide(&span_deg, steps).map(rib))
    }

    fn from_ribs(profile: Profile, ribs: impl Iterator<Item = Rib>) -> Self {
        let port = profile[1..profile.len() - 1].iter().rev().map(|&[x, y]| [-x, y]);
        let outline: Vec<[f32; 2]> = profile.iter().copied().chain(port).collect();
        let ring = |(key, a, b, half_thickness): Rib| {
            (key, outline.iter().map(|&[x, y]| a.lerp(b, 0.5 + x / 2.0) + Vec3::Y * y * half_thickness).collect())
        };
        let (keys, rings): (Vec<f32>, Vec<Vec<Vec3>>) = ribs.map(ring).unzip();
        let middle = (rings.len() - 1) / 2;
        let inverted = area_normal(&rings[middle]).dot(rings[middle + 1][0] - rings[middle][0]) > 0.0;
        Self { keys, rings, inverted, smooth: false }
    }

    /// Runs a Catmull-Rom spline through the ribs, with `steps` faces between each pair, and shades it smooth.
    pub fn curved(self, steps: usize) -> Self {
        let last = self.rings.len() - 1;
        let ring = |sample: usize| {
            let span = (sample / steps).min(last - 1);
            let t = (sample - span * steps) as f32 / steps as f32;
            let point = |corner: usize| {
                let (from, to) = (self.rings[span][corner], self.rings[span + 1][corner]);
                let slope = |rib: usize| {
                    let (before, after) = (rib.saturating_sub(1), (rib + 1).min(last));
                    (self.rings[after][corner] - self.rings[before][corner]) / (after - before) as f32
                };
                let bulge = (slope(span) - (to - from)) * (1.0 - t) - (slope(span + 1) - (to - from)) * t;
                from.lerp(to, t) + bulge * t * (1.0 - t)
            };
            let key = self.keys[span] + (self.keys[span + 1] - self.keys[span]) * t;
            (key, (0..self.rings[0].len()).map(point).collect())
        };
        let (keys, rings) = (0..=last * steps).map(ring).unzip();
        Self { keys, rings, inverted: self.inverted, smooth: true }
    }

    pub fn span(&self) -> Range<f32> {
        self.keys[0]..self.keys[self.keys.len() - 1]
    }

    pub fn point(&self, u: f32, v: f32) -> Vec3 {
        let rib = self.keys.partition_point(|&key| key <= u).clamp(1, self.keys.len() - 1) - 1;
        let along = (u - self.keys[rib]) / (self.keys[rib + 1] - self.keys[rib]);
        let on = |ring: &[Vec3]| {
            let corner = (v.floor() as isize).rem_euclid(ring.len() as isize) as usize;
            ring[corner].lerp(ring[(corner + 1) % ring.len()], v - v.floor())
        };
        on(&self.rings[rib]).lerp(on(&self.rings[rib + 1]), along)
    }

    /// The directions of `u` and `v`; on a crease, halfway between those of its two sides.
    fn tangents(&self, u: f32, v: f32) -> (Vec3, Vec3) {
        let here = self.point(u, v);
        let tangent = |du: f32, dv: f32| {
            let (ahead, behind) = (self.point(u + du, v + dv) - here, here - self.point(u - du, v - dv));
            (ahead.normalize_or_zero() + behind.normalize_or_zero()).normalize_or_zero()
        };
        (tangent(NUDGE, 0.0), tangent(0.0, NUDGE))
    }

    pub(super) fn normal(&self, u: f32, v: f32) -> Vec3 {
        let (along, around) = self.tangents(u, v);
        along.cross(around).normalize_or(Vec3::Y) * if self.inverted { -1.0 } else { 1.0 }
    }

    /// Stands a part on the surface, with its +Y outward and its +Z along `u`.
    pub fn seat(&self, u: f32, v: f32) -> Affine3A {
        let (up, along) = (self.normal(u, v), self.tangents(u, v).0);
        Affine3A::from_mat3_translation(Mat3::from_cols(up.cross(along), up, along), self.point(u, v))
    }

    /// The ends of `u`, and every rib between them.
    pub(super) fn creases_along(&self, u: &Range<f32>) -> Vec<f32> {
        let inside = self.keys.iter().copied().filter(|&key| key > u.start + NUDGE && key < u.end - NUDGE);
        [u.start].into_iter().chain(inside).chain([u.end]).collect()
    }

    pub(super) fn length(&self, u: &Range<f32>, v: f32) -> f32 {
        self.creases_along(u).windows(2).map(|ends| self.point(ends[0], v).distance(self.point(ends[1], v))).sum()
    }

    /// Turns a polygon that runs first along `u`, then along `v`, to face outward.
    pub(super) fn outward(&self, mut corners: Vec<Vec3>) -> Vec<Vec3> {
        if self.inverted {
            corners[1..].reverse();
        }
        corners
    }
}

/// The `parts + 1` ends of equal parts of a range.
pub(super) fn divide(range: &Range<f32>, parts: usize) -> impl Iterator<Item = f32> + use<> {
    let Range { start, end } = *range;
    (0..=parts).map(move |part| start + (end - start) * part as f32 / parts as f32)
}

impl Mesh {
    /// Adds the bare skin, closed at both ends.
    pub fn hull(&mut self, skin: &Skin, paint: Paint) {
        for pair in skin.rings.windows(2) {
            for corner in 0..pair[0].len() {
                let next = (corner + 1) % pair[0].len();
                let [a, b, c, d] = [pair[0][corner], pair[1][corner], pair[1][next], pair[0][next]];
                let warp = (a - b + c - d).dot(area_normal(&[a, b, c, d]).normalize_or_zero()).abs() / 4.0;
                let strips = if skin.smooth { 1.0 } else { (warp / WARP_TOLERANCE).ceil().max(1.0) };
                for strip in 0..strips as usize {
                    let (from, to) = (strip as f32 / strips, (strip + 1) as f32 / strips);
                    let quad = vec![a.lerp(b, from), a.lerp(b, to), d.lerp(c, to), d.lerp(c, from)];
                    self.face(skin.outward(quad), paint, skin.smooth);
                }
            }
        }
        // The top and bottom centres add nothing to a flat-topped cap but slivers.
        let cap = |ring: &[Vec3]| {
            let turns = |&corner: &usize| {
                let [before, here, after] = [ring.len() - 1, 0, 1].map(|step| ring[(corner + step) % ring.len()]);
                (here - before).angle_between(after - here) > 0.01
            };
            (0..ring.len()).filter(turns).map(|corner| ring[corner]).collect::<Vec<_>>()
        };
        let cap_paint = if paint == Paint::Frame { Paint::Shade } else { paint };
        let last = cap(&skin.rings[skin.rings.len() - 1]).into_iter().rev().collect();
        self.face(skin.outward(cap(&skin.rings[0])), cap_paint, false);
        self.face(skin.outward(last), cap_paint, false);
    }
}
