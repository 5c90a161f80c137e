//! A square bitmap in which a triangle sets every cell that it touches, however thin it is.

use glam::Vec2;

/// Cells along each side.
pub(super) const SIZE: usize = 1024;
const WORDS: usize = SIZE / 64;
/// Blocks of this many rows are painted row by row.
const BAND_ROWS: usize = 8;
const REMEMBERED_TRIANGLES: usize = 1024;

type Row = [u64; WORDS];

/// The first and last column of a run of cells.
#[derive(Clone, Copy)]
struct Columns(usize, usize);

impl Columns {
    const NONE: Self = Self(SIZE, 0);

    fn words(self) -> impl Iterator<Item = (usize, u64)> {
        let (first, last) = (self.0 / 64, self.1 / 64);
        (first..last + 1).map(move |word| {
            let head = if word == first { u64::MAX << (self.0 % 64) } else { u64::MAX };
            let tail = if word == last { u64::MAX >> (63 - self.1 % 64) } else { u64::MAX };
            (word % WORDS, head & tail)
        })
    }

    fn holds(self, other: Self) -> bool {
        (self.0 <= other.0) & (other.1 <= self.1)
    }

    fn common(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1.min(other.1))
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

pub(super) struct Mask {
    rows: Vec<Row>,
    /// A binary tree over the rows, with its root at 1: a run of columns known to be set in every row of each block.
    /// A triangle skips the blocks where it adds nothing, so overlap costs little.
    solid: Vec<Columns>,
    /// Tall triangles painted lately, by hash: stacked decks repeat the same ones when seen from above.
    painted: Vec<[Vec2; 3]>,
}

impl Mask {
    pub fn new() -> Self {
        Self {
            rows: vec![[0; WORDS]; SIZE],
            solid: vec![Columns::NONE; 2 * SIZE],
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
        if bottom == top || (columns.0 == columns.1 && bottom - top < BAND_ROWS) {
            self.rows[top..bottom + 1].iter_mut().for_each(|row| columns.set_in(row));
        } else if bottom - top < BAND_ROWS {
            if !self.solid[SIZE + top..SIZE + bottom + 1].iter().all(|run| run.holds(columns)) {
                self.paint_rows(&Triangle::new(corners), top, bottom);
            }
        } else {
            let smallest_block = (SIZE + top) >> (top ^ bottom).ilog2() >> 1;
            if !self.solid[smallest_block].holds(columns) && !self.repeats(corners) {
                self.paint_block(&Triangle::new(corners), smallest_block, top, bottom);
            }
        }
    }

    fn repeats(&mut self, corners: [Vec2; 3]) -> bool {
        let hash = corners
            .iter()
            .flat_map(Vec2::to_array)
            .fold(0u32, |hash, value| (hash.rotate_left(13) ^ value.to_bits()).wrapping_mul(0x9E37_79B1));
        std::mem::replace(&mut self.painted[(hash >> 16) as usize % REMEMBERED_TRIANGLES], corners) == corners
    }

    fn paint_rows(&mut self, triangle: &Triangle, top: usize, bottom: usize) {
        for row in top..bottom + 1 {
            let columns = triangle.columns(row, row);
            if !self.solid[SIZE + row].holds(columns) {
                columns.set_in(&mut self.rows[row]);
                self.solid[SIZE + row] = columns.run_in(&self.rows[row]);
            }
        }
    }

    /// Paints rows `top` to `bottom`, which all lie in `block`.
    fn paint_block(&mut self, triangle: &Triangle, block: usize, top: usize, bottom: usize) {
        if block >= SIZE / BAND_ROWS {
            self.paint_rows(triangle, top, bottom);
            let rows = self.solid[block * BAND_ROWS..][..BAND_ROWS].iter().copied();
            self.solid[block] = rows.fold(Columns(0, SIZE), Columns::common);
            return;
        }
        let (upper, lower) = (2 * block, 2 * block + 1);
        let middle = (lower << (SIZE.ilog2() - lower.ilog2())) - SIZE;
        for (half, top, bottom) in [(upper, top, bottom.min(middle - 1)), (lower, top.max(middle), bottom)] {
            if top <= bottom && !self.solid[half].holds(triangle.columns(top, bottom)) {
                self.paint_block(triangle, half, top, bottom);
            }
        }
        self.solid[block] = self.solid[upper].common(self.solid[lower]);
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

/// A triangle with its corners in order of row.
struct Triangle {
    corners: [Vec2; 3],
    /// Columns per row from the first corner to the last, the first to the middle, and the middle to the last.
    slopes: [f32; 3],
}

impl Triangle {
    fn new([a, b, c]: [Vec2; 3]) -> Self {
        let ordered = |p: Vec2, q: Vec2| if p.y <= q.y { (p, q) } else { (q, p) };
        let (a, b) = ordered(a, b);
        let (b, c) = ordered(b, c);
        let (a, b) = ordered(a, b);
        let slope = |from: Vec2, to: Vec2| if to.y > from.y { (to.x - from.x) / (to.y - from.y) } else { 0.0 };
        Self { corners: [a, b, c], slopes: [slope(a, c), slope(a, b), slope(b, c)] }
    }

    /// The columns touched in rows `top` to `bottom`. They include those of any of these rows alone, rounding and
    /// all, so skipping blocks never changes the picture.
    #[inline(always)]
    fn columns(&self, top: usize, bottom: usize) -> Columns {
        let [a, b, c] = self.corners;
        let (top, bottom) = (most(top as i32 as f32, a.y), least((bottom + 1) as i32 as f32, c.y));
        let long = |y: f32| a.x + (y - a.y) * self.slopes[0];
        let short = |y: f32| b.x + (y - b.y) * if y < b.y { self.slopes[1] } else { self.slopes[2] };
        let bend = short(least(most(b.y, top), bottom));
        let crossings = [long(top), long(bottom), short(top), short(bottom)];
        Columns(cell(crossings.into_iter().fold(bend, least)), cell(crossings.into_iter().fold(bend, most)))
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
