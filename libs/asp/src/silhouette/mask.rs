//! A square bitmap in which a triangle sets every cell that it touches, however thin it is.

use glam::{Vec2, Vec4};

/// Cells along each side.
pub(super) const SIZE: usize = 1024;
const WORDS: usize = SIZE / 64;
/// A band is a row at level 0, and eight bands of the level below at each level above.
const LEVELS: usize = 3;
const FAN_OUT: usize = 8;
const REMEMBERED_TRIANGLES: usize = 1024;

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
            let group_of = |row: usize| row >> (FAN_OUT.ilog2() as usize * (level + 1));
            (group_of(top)..group_of(bottom) + 1).for_each(|group| self.paint_group(&triangle, level, group));
        }
    }

    fn repeats(&mut self, corners: [Vec2; 3]) -> bool {
        let hash = corners
            .iter()
            .flat_map(Vec2::to_array)
            .fold(0u32, |hash, value| (hash.rotate_left(13) ^ value.to_bits()).wrapping_mul(0x9E37_79B1));
        std::mem::replace(&mut self.painted[(hash >> 16) as usize % REMEMBERED_TRIANGLES], corners) == corners
    }

    /// Paints the eight bands of a level that make up one band of the level above.
    fn paint_group(&mut self, triangle: &Triangle, level: usize, group: usize) {
        let band_rows = (1 << (FAN_OUT.ilog2() as usize * level)) as f32;
        let test = |quad: usize| {
            let tops = (Vec4::splat((4 * quad) as i32 as f32) + Vec4::new(0.0, 1.0, 2.0, 3.0)) * band_rows;
            let (touched, solid) = (triangle.stretches(tops, tops + band_rows), self.solid[level][quad]);
            let reached = tops.cmple(triangle.rows[2]) & (tops + band_rows).cmpgt(triangle.rows[0]);
            (touched, (reached & (touched.left.cmplt(solid.left) | touched.right.cmpge(solid.right))).bitmask())
        };
        let tests = [test(2 * group), test(2 * group + 1)];
        let mut exposed = tests[0].1 | tests[1].1 << 4;
        while exposed != 0 {
            let lane = exposed.trailing_zeros() as usize;
            exposed &= exposed - 1;
            let band = group * FAN_OUT + lane;
            let (left, right) = if level == 0 {
                let touched = tests[lane / 4].0;
                let columns = Columns(cell(touched.left[lane % 4]), cell(touched.right[lane % 4]));
                columns.set_in(&mut self.rows[band]);
                let run = columns.run_in(&self.rows[band]);
                (run.0 as i32 as f32, (run.1 + 1) as i32 as f32)
            } else {
                self.paint_group(triangle, level - 1, band);
                let [upper, lower] = [2 * band, 2 * band + 1].map(|quad| self.solid[level - 1][quad]);
                (upper.left.max(lower.left).max_element(), upper.right.min(lower.right).min_element())
            };
            let solid = &mut self.solid[level][band / 4];
            (solid.left[band % 4], solid.right[band % 4]) = (left, right);
        }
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

/// A triangle with its corners in order of row, and each number repeated for four bands.
struct Triangle {
    columns: [Vec4; 3],
    rows: [Vec4; 3],
    /// Columns per row from the first corner to the last, the first to the middle, and the middle to the last.
    slopes: [Vec4; 3],
}

impl Triangle {
    fn new([a, b, c]: [Vec2; 3]) -> Self {
        let ordered = |p: Vec2, q: Vec2| std::hint::select_unpredictable(p.y <= q.y, (p, q), (q, p));
        let (a, b) = ordered(a, b);
        let (b, c) = ordered(b, c);
        let (a, b) = ordered(a, b);
        let slope = |from: Vec2, to: Vec2| if to.y > from.y { (to.x - from.x) / (to.y - from.y) } else { 0.0 };
        Self {
            columns: [a.x, b.x, c.x].map(Vec4::splat),
            rows: [a.y, b.y, c.y].map(Vec4::splat),
            slopes: [slope(a, c), slope(a, b), slope(b, c)].map(Vec4::splat),
        }
    }

    /// What it touches between these heights. That includes what it touches between any heights within them,
    /// rounding and all, so skipping bands never changes the picture.
    #[inline(always)]
    fn stretches(&self, tops: Vec4, bottoms: Vec4) -> Stretches {
        let Self { columns, rows, slopes } = self;
        let (tops, bottoms) = (tops.max(rows[0]), bottoms.min(rows[2]));
        let long = |y: Vec4| columns[0] + (y - rows[0]) * slopes[0];
        let short = |y: Vec4| columns[1] + (y - rows[1]) * Vec4::select(y.cmplt(rows[1]), slopes[1], slopes[2]);
        let bend = short(rows[1].max(tops).min(bottoms));
        let crossings = [long(tops), long(bottoms), short(tops), short(bottoms)];
        Stretches {
            left: crossings.into_iter().fold(bend, Vec4::min),
            right: crossings.into_iter().fold(bend, Vec4::max),
        }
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
