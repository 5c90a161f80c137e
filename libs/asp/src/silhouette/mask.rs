//! A square bitmap in which a triangle sets every cell that it touches, however thin it is.

use std::hint::select_unpredictable;

use glam::{Vec2, Vec4};

/// Cells along each side.
pub(super) const SIZE: usize = 1024;
const WORDS: usize = SIZE / 64;
/// A band is a row at level 0, and eight bands of the level below at each level above.
const LEVELS: usize = 3;
const FAN_OUT: usize = 8;
const REMEMBERED_TRIANGLES: usize = 1024;
/// Triangles are widened by this much, so that rounding never makes the flanks of a thin one cross.
const ROUNDING_CELLS: f32 = 0.002;

type Row = [u64; WORDS];

/// The first and last column of a run of cells.
#[derive(Clone, Copy)]
struct Columns(usize, usize);

impl Columns {
    fn words(self) -> impl Iterator<Item = (usize, u64)> {
        let (first, last) = (self.0 / 64, self.1 / 64);
        (first..last + 1).map(move |word| {
            let head = if word == first { u64::MAX << (self.0 % 64) } else { u64::MAX };
            let tail = if word == last { u64::MAX >> (63 - self.1 % 64) } else { u64::MAX };
            (word % WORDS, head & tail)
        })
    }

    fn set_in(self, row: &mut Row) {
        self.words().for_each(|(word, bits)| row[word] |= bits);
    }

    /// The whole run of set cells round these, which are set. The outermost cells of a row are always clear.
    fn run_in(self, row: &Row) -> Self {
        let (mut first, mut last) = (self.0 / 64, self.1 / 64);
        let mut before = !row[first] & !(u64::MAX << (self.0 % 64));
        while before == 0 {
            first -= 1;
            before = !row[first];
        }
        let mut after = !row[last] & (u64::MAX << (self.1 % 64));
        while after == 0 {
            last += 1;
            after = !row[last];
        }
        Self(first * 64 + 64 - before.leading_zeros() as usize, last * 64 + after.trailing_zeros() as usize - 1)
    }
}

/// A stretch of columns for each of four neighbouring bands, which are tested together.
#[derive(Clone, Copy)]
struct Stretches {
    left: Vec4,
    right: Vec4,
}

pub(super) struct Mask {
    rows: Vec<Row>,
    /// For each level, a stretch known to be set in every row of each band. A triangle skips the bands where it
    /// adds nothing, so overlap costs little.
    solid: Box<[[Stretches; SIZE / 4]; LEVELS]>,
    /// Tall triangles painted lately, by hash: stacked decks repeat the same ones when seen from above.
    painted: Vec<[Vec2; 3]>,
}

impl Mask {
    pub fn new() -> Self {
        Self {
            rows: vec![[0; WORDS]; SIZE],
            solid: Box::new([[Stretches { left: Vec4::ZERO, right: Vec4::ZERO }; SIZE / 4]; LEVELS]),
            painted: vec![[Vec2::NAN; 3]; REMEMBERED_TRIANGLES],
        }
    }

    pub fn union(mut self, other: Self) -> Self {
        for (ours, theirs) in self.rows.as_flattened_mut().iter_mut().zip(other.rows.as_flattened()) {
            *ours |= theirs;
        }
        self
    }

    /// Paints a triangle whose corners, in cells, lie on the bitmap and clear of its outermost cells.
    pub fn paint(&mut self, corners: [Vec2; 3]) {
        let [a, b, c] = corners;
        let (top, bottom) = (cell(least(least(a.y, b.y), c.y)), cell(most(most(a.y, b.y), c.y)));
        let columns = Columns(cell(least(least(a.x, b.x), c.x)), cell(most(most(a.x, b.x), c.x)));
        let height = bottom - top;
        if height == 0 || (columns.0 == columns.1 && height < FAN_OUT) {
            self.rows[top..bottom + 1].iter_mut().for_each(|row| columns.set_in(row));
            return;
        }
        let level = (height.ilog2() / FAN_OUT.ilog2()).min(LEVELS as u32 - 1) as usize;
        if level == 0 || !self.repeats(corners) {
            let triangle = Triangle::new(corners);
            let paint_group = [Self::paint_group::<0>, Self::paint_group::<1>, Self::paint_group::<2>][level];
            let group_of = |row: usize| row >> (FAN_OUT.ilog2() as usize * (level + 1));
            (group_of(top)..group_of(bottom) + 1).for_each(|group| _ = paint_group(self, &triangle, group));
        }
    }

    fn repeats(&mut self, corners: [Vec2; 3]) -> bool {
        let hash = corners
            .iter()
            .flat_map(Vec2::to_array)
            .fold(0u32, |hash, value| (hash.rotate_left(13) ^ value.to_bits()).wrapping_mul(0x9E37_79B1));
        std::mem::replace(&mut self.painted[(hash >> 16) as usize % REMEMBERED_TRIANGLES], corners) == corners
    }

    /// Paints the eight bands of a level that make up one band of the level above, and says if it set any row.
    fn paint_group<const LEVEL: usize>(&mut self, triangle: &Triangle, group: usize) -> bool {
        let band_rows = (1 << (FAN_OUT.ilog2() as usize * LEVEL)) as f32;
        let test = |quad: usize| {
            let tops = (Vec4::splat((4 * quad) as i32 as f32) + Vec4::new(0.0, 1.0, 2.0, 3.0)) * band_rows;
            let (bottoms, solid) = (tops + band_rows, self.solid[LEVEL][quad]);
            let touched =
                Stretches { left: triangle.left.reach(tops, bottoms), right: triangle.right.reach(tops, bottoms) };
            let reached = tops.cmple(triangle.bottom) & bottoms.cmpgt(triangle.top);
            (touched, (reached & (touched.left.cmplt(solid.left) | touched.right.cmpge(solid.right))).bitmask())
        };
        let tests = [test(2 * group), test(2 * group + 1)];
        let mut exposed = tests[0].1 | tests[1].1 << 4;
        let mut painted = false;
        while exposed != 0 {
            let lane = exposed.trailing_zeros() as usize;
            exposed &= exposed - 1;
            let band = group * FAN_OUT + lane;
            let (left, right) = if LEVEL == 0 {
                let touched = tests[lane / 4].0;
                let columns = Columns(cell(touched.left[lane % 4]), cell(touched.right[lane % 4]));
                columns.set_in(&mut self.rows[band]);
                let run = columns.run_in(&self.rows[band]);
                (run.0 as i32 as f32, (run.1 + 1) as i32 as f32)
            } else {
                let paint_below = if LEVEL == 1 { Self::paint_group::<0> } else { Self::paint_group::<1> };
                if !paint_below(self, triangle, band) {
                    continue;
                }
                let [upper, lower] = [2 * band, 2 * band + 1].map(|quad| self.solid[LEVEL - 1][quad]);
                (upper.left.max(lower.left).max_element(), upper.right.min(lower.right).min_element())
            };
            let solid = &mut self.solid[LEVEL][band / 4];
            (solid.left[band % 4], solid.right[band % 4]) = (left, right);
            painted = true;
        }
        painted
    }

    pub fn is_set(&self, column: usize, row: usize) -> bool {
        self.rows[row][column / 64] >> (column % 64) & 1 == 1
    }

    /// Whether any cell is set within `reach` cells of `point` along both axes.
    pub fn is_set_near(&self, point: Vec2, reach: f32) -> bool {
        let (min, max) = ((point - reach).max(Vec2::ZERO), (point + reach).min(Vec2::splat(SIZE as f32 - 1.0)));
        min.cmple(max).all()
            && self.rows[cell(min.y)..=cell(max.y)]
                .iter()
                .any(|row| Columns(cell(min.x), cell(max.x)).words().any(|(word, bits)| row[word] & bits != 0))
    }

    /// The cells that differ from their left neighbours, as `(row, column)` in order: each run's start, then its end.
    pub fn transitions(&self) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        for (row, words) in self.rows.iter().enumerate() {
            let mut carry = 0;
            for (word, &bits) in words.iter().enumerate() {
                let mut changes = bits ^ (bits << 1 | carry);
                carry = bits >> 63;
                while changes != 0 {
                    found.push((row, word * 64 + changes.trailing_zeros() as usize));
                    changes &= changes - 1;
                }
            }
        }
        found
    }
}

/// A triangle as its two flanks, with each number repeated for four bands.
struct Triangle {
    top: Vec4,
    bottom: Vec4,
    left: Flank,
    right: Flank,
}

impl Triangle {
    fn new([a, b, c]: [Vec2; 3]) -> Self {
        let ordered = |p: Vec2, q: Vec2| select_unpredictable(p.y <= q.y, (p, q), (q, p));
        let (a, b) = ordered(a, b);
        let (b, c) = ordered(b, c);
        let (a, b) = ordered(a, b);
        let slope = |from: Vec2, to: Vec2| if to.y > from.y { (to.x - from.x) / (to.y - from.y) } else { 0.0 };
        let (straight, bent) = ((a, [slope(a, c); 2]), (b, [slope(a, b), slope(b, c)]));
        let (left, right) = select_unpredictable((c - a).perp_dot(b - a) > 0.0, (bent, straight), (straight, bent));
        let flank = |(corner, slopes): (Vec2, [f32; 2]), outward: f32| {
            let lower = select_unpredictable(slopes[1] * outward > 0.0, c.y, corner.y);
            Flank {
                column: Vec4::splat(corner.x + outward * ROUNDING_CELLS),
                row: Vec4::splat(corner.y),
                slopes: slopes.map(Vec4::splat),
                outermost_row: Vec4::splat(select_unpredictable(slopes[0] * outward < 0.0, a.y, lower)),
            }
        };
        Self { top: Vec4::splat(a.y), bottom: Vec4::splat(c.y), left: flank(left, -1.0), right: flank(right, 1.0) }
    }
}

/// The left or right edge of a triangle: two lines that meet at a corner.
struct Flank {
    column: Vec4,
    row: Vec4,
    /// Columns per row above the corner, and below it.
    slopes: [Vec4; 2],
    outermost_row: Vec4,
}

impl Flank {
    /// Its outermost column between these heights. No narrower band within them reaches further, so skipping bands
    /// never changes the picture.
    #[inline(always)]
    fn reach(&self, tops: Vec4, bottoms: Vec4) -> Vec4 {
        let below = self.outermost_row.max(tops).min(bottoms) - self.row;
        self.column + below * Vec4::select(below.cmplt(Vec4::ZERO), self.slopes[0], self.slopes[1])
    }
}

fn cell(coordinate: f32) -> usize {
    coordinate as i32 as usize % SIZE
}

// These two skip the handling of NaN that makes `f32::min` and `f32::max` several instructions each.
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
