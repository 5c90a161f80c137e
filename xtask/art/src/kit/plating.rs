//! Details that follow a skin: panels, armour, stripes, vents, windows and greebles.

use super::skin::divide;
use super::{Mesh, Paint, Skin, at};
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use std::ops::Range;

/// Half the width of the line between two panels.
const SEAM: f32 = 0.07;
const FLANK_LIFT: f32 = 0.07;
const PANEL_LIFT: f32 = 0.12;
const MARK_LIFT: f32 = 0.24;
const RAISED_PANEL_LIFT: f32 = 0.34;
/// Paint clears the raised panels, so that a stripe runs unbroken.
const STRIPE_LIFT: f32 = 0.42;
const WINDOW_PITCH: f32 = 1.15;

/// Rows along `u` of points along `v`, over a patch of a skin shrunk by `inset` and raised by `lift`.
fn grid(skin: &Skin, u: &Range<f32>, v: &Range<f32>, inset: f32, lift: f32) -> Vec<Vec<Vec3>> {
    let (low, high) = (v.start.min(v.end), v.start.max(v.end));
    let margin = |extent: f32, distance: f32| extent * (inset / distance.max(0.001)).clamp(0.004, 0.4);
    let u_margin = margin(u.end - u.start, skin.length(u, low.midpoint(high)));
    let row = |u: f32| {
        let v_margin = margin(high - low, skin.point(u, low).distance(skin.point(u, high)));
        let (first, last) = (low + v_margin, high - v_margin);
        let creases = (low.floor() as i32 + 1..high.ceil() as i32).map(|crease| (crease as f32).clamp(first, last));
        [first].into_iter().chain(creases).chain([last]).map(|v| skin.point(u, v) + skin.normal(u, v) * lift).collect()
    };
    let (first, last) = (u.start + u_margin, u.end - u_margin);
    skin.creases_along(u).into_iter().map(|u| row(u.clamp(first, last))).collect()
}

/// The border of a grid, first along `u`.
fn border(rows: &[Vec<Vec3>]) -> Vec<Vec3> {
    let (last_row, last_column) = (rows.len() - 1, rows[0].len() - 1);
    (0..last_row)
        .map(|row| rows[row][0])
        .chain((0..last_column).map(|column| rows[last_row][column]))
        .chain((1..=last_row).rev().map(|row| rows[row][last_column]))
        .chain((1..=last_column).rev().map(|column| rows[0][column]))
        .collect()
}

fn parts(range: &Range<f32>, count: usize) -> impl Iterator<Item = Range<f32>> + use<> {
    divide(range, count).zip(divide(range, count).skip(1)).map(|(start, end)| start..end)
}

impl Mesh {
    fn sheet(&mut self, skin: &Skin, rows: &[Vec<Vec3>], paint: Paint) {
        for pair in rows.windows(2) {
            for (near, far) in pair[0].windows(2).zip(pair[1].windows(2)) {
                self.face(skin.outward(vec![near[0], far[0], far[1], near[1]]), paint, skin.smooth);
            }
        }
    }

    /// A flat marking, `lift` above the skin.
    pub fn decal(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, lift: f32, paint: Paint) {
        self.sheet(skin, &grid(skin, &u, &v, 0.0, lift), paint);
    }

    /// A strip of light along a bare flank.
    pub fn light_strip(&mut self, skin: &Skin, u: Range<f32>) {
        self.decal(skin, u, 2.2..2.8, FLANK_LIFT, Paint::Glow);
    }

    /// A marking painted over panels.
    pub fn stripe(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, paint: Paint) {
        self.decal(skin, u, v, STRIPE_LIFT, paint);
    }

    /// A slab of armour with bevelled edges.
    pub fn plate(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, height: f32, paint: Paint) {
        let top = grid(skin, &u, &v, SEAM + height * 0.6, height);
        self.sheet(skin, &top, paint);
        let (foot, brim) = (border(&grid(skin, &u, &v, SEAM, 0.0)), border(&top));
        for corner in 0..foot.len() {
            let next = (corner + 1) % foot.len();
            self.face(skin.outward(vec![foot[corner], foot[next], brim[next], brim[corner]]), paint, false);
        }
    }

    /// A row of `count` slabs, as in a belt of armour.
    pub fn belt(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, count: usize, height: f32, paint: Paint) {
        for slab in parts(&u, count) {
            self.plate(skin, slab, v.clone(), height, paint);
        }
    }

    /// A belt of thick slabs, each with a lesser slab of `boss` bolted to it.
    pub fn armour(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, count: usize, boss: Paint) {
        let middle = |range: &Range<f32>| {
            let margin = (range.end - range.start) * 0.27;
            range.start + margin..range.end - margin
        };
        for slab in parts(&u, count) {
            self.plate(skin, middle(&slab), middle(&v), 1.15, boss);
            self.plate(skin, slab, v.clone(), 0.75, Paint::Livery);
        }
    }

    /// A dark grille with `count` slots of `paint`.
    pub fn vent(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, count: usize, paint: Paint) {
        self.plate(skin, u.clone(), v.clone(), 0.5, Paint::Frame);
        let margin = (v.end - v.start) * 0.2;
        for slot in parts(&u, count * 2 + 1).skip(1).step_by(2) {
            self.decal(skin, slot, v.start + margin..v.end - margin, 0.6, paint);
        }
    }

    /// A pair of bay doors in a dark frame, with landing lights down both sides.
    pub fn hangar(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>) {
        self.plate(skin, u.clone(), v.clone(), 0.4, Paint::Frame);
        let (end, side) = ((u.end - u.start) * 0.08, (v.end - v.start) * 0.1);
        let doorway = u.start + end..u.end - end;
        for door in parts(&(v.start + side * 2.0..v.end - side * 2.0), 2) {
            self.belt(skin, doorway.clone(), door, 2, 0.7, Paint::Pale);
        }
        for u in divide(&doorway, 6) {
            for v in [v.start + side * 1.3, v.end - side * 1.3] {
                self.mark(skin.seat(u, v) * at(0.0, 0.52, 0.0), vec2(0.5, 0.9), Paint::Glow);
            }
        }
    }

    /// One panel, which may stand proud or carry a hatch, a grille or skylights: small things make a ship look large.
    fn panel(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, raised_share: f32, paint: Paint) {
        if self.dice.chance(raised_share) {
            return self.plate(skin, u, v, RAISED_PANEL_LIFT, paint);
        }
        self.sheet(skin, &grid(skin, &u, &v, SEAM, PANEL_LIFT), paint);
        let (middle_u, middle_v) = (u.start.midpoint(u.end), v.start.midpoint(v.end));
        let width = skin.point(middle_u, v.start).distance(skin.point(middle_u, v.end));
        if width > 1.5 && skin.length(&u, middle_v) > 3.0 && self.dice.chance(0.5) {
            let seat = skin.seat(middle_u, middle_v);
            let (count, size, paint) = self.dice.pick(&[
                (1, vec2(0.9, 1.5), Paint::Shade),
                (2, vec2(0.6, 0.5), Paint::Shade),
                (3, vec2(0.9, 0.22), Paint::Frame),
                (3, vec2(0.26, 0.36), Paint::Window),
            ]);
            for mark in 0..count {
                let along = (mark as f32 - (count - 1) as f32 / 2.0) * size.y * 2.0;
                self.mark(seat * at(0.0, MARK_LIFT, along), size, paint);
            }
        }
    }

    /// A small flat rectangle, `size` across and along its seat.
    fn mark(&mut self, seat: Affine3A, size: Vec2, paint: Paint) {
        let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
        self.face(corners.map(|(x, z)| seat.transform_point3(vec3(x * size.x, 0.0, z * size.y))), paint, false);
    }

    /// Staggered panels about `length` long, in the palette's tones, of which `raised_share` stand proud.
    fn panels(&mut self, skin: &Skin, v: Range<f32>, length: f32, raised_share: f32) {
        let width_at = |&u: &f32| skin.point(u, v.start).distance(skin.point(u, v.end));
        let ribs = skin.creases_along(&skin.span());
        let width = ribs.iter().map(width_at).fold(0.0, f32::max);
        for row in parts(&v, (width / (length * 0.55)).round().max(1.0) as usize) {
            for bay in ribs.windows(2).map(|ends| ends[0]..ends[1]) {
                let count = (skin.length(&bay, row.start) / length * self.dice.between(0.7..1.3)).round().max(1.0);
                let mut start = bay.start;
                for panel in 1..=count as usize {
                    let stagger = if panel < count as usize { self.dice.between(-0.3..0.3) } else { 0.0 };
                    let end = bay.start + (bay.end - bay.start) * (panel as f32 + stagger) / count;
                    let paint = self.dice.pick(self.palette.panel_tones);
                    self.panel(skin, start..end, row.clone(), raised_share, paint);
                    start = end;
                }
            }
        }
    }

    /// Adds a wedge or box hull, panelled all over but for its flanks, which stay dark for windows.
    pub fn clad(&mut self, skin: &Skin, panel_length: f32) {
        self.hull(skin, Paint::Frame);
        let raised_share = self.palette.raised_share;
        let dice = self.dice.clone();
        for side in [-1.0, 1.0] {
            // The same throws for both sides make a symmetrical pattern.
            self.dice = dice.clone();
            self.panels(skin, side..side * 2.0, panel_length, raised_share);
            self.panels(skin, side * 3.0..side * 4.0, panel_length * 2.0, 0.0);
        }
        self.panels(skin, -1.0..1.0, panel_length, raised_share);
        self.panels(skin, 4.0..6.0, panel_length * 2.0, 0.0);
    }

    /// A row of windows, some of them unlit.
    pub fn windows(&mut self, skin: &Skin, u: Range<f32>, v: f32) {
        // Only a curved skin has a band under its windows to clear.
        let lift = if skin.smooth { MARK_LIFT } else { FLANK_LIFT };
        for u in divide(&u, (skin.length(&u, v) / WINDOW_PITCH).ceil() as usize) {
            if self.dice.chance(0.78) {
                self.mark(skin.seat(u, v) * at(0.0, lift, 0.0), vec2(0.38, 0.6), Paint::Window);
            }
        }
    }

    /// A dark bed of `count` small boxes and pipes that read as machinery.
    pub fn greebles(&mut self, skin: &Skin, u: Range<f32>, v: Range<f32>, count: usize) {
        self.plate(skin, u.clone(), v.clone(), 0.4, Paint::Frame);
        let margin = (v.end - v.start) * 0.22;
        for slot in parts(&u, count + 2).skip(1).take(count) {
            let seat = skin.seat(self.dice.between(slot), self.dice.between(v.start + margin..v.end - margin));
            let length = if self.dice.chance(0.3) { 2.0..3.2 } else { 0.7..1.5 };
            let size = vec3(self.dice.between(0.45..1.2), self.dice.between(0.7..1.3), self.dice.between(length));
            let paint = self.dice.pick(&[Paint::Shade, Paint::Hull, Paint::Pale]);
            self.placed(seat, |mesh| mesh.block(Vec3::ZERO, size, 0.8, paint));
        }
    }
}
