//! A square bitmap in which a triangle sets every cell that it touches, however thin it is.

use glam::Vec2;

/// Cells along each side.
pub(super) const SIZE: usize = 1024;
const WORDS: usize = SIZE / 64;
/// Rows in the smallest block.
const BAND_ROWS: usize = 8;
const BANDS: usize = SIZE / BAND_ROWS;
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

    fn all_set_in(self, row: &Row) -> bool {
        self.words().all(|(word, bits)| row[word] & bits == bits)
    }
}

pub(super) struct Mask {
    rows: Vec<Row>,
    /// A binary tree over the bands, with its root at 1: the columns known to be set in every row of each block.
    /// A triangle skips the blocks where it adds nothing, so overlap costs little.
    solid: Vec<Row>,
    /// Tall triangles painted lately, by hash: stacked decks repeat the same ones when seen from above.
    painted: Vec<[Vec2; 3]>,
}

impl Mask {
    pub fn new() -> Self {
        Self {
            rows: vec![[0; WORDS]; SIZE],
            solid: vec![[0; WORDS]; 2 * BANDS],
            painted: vec![[Vec2::NAN; 3]; REMEMBERED_TRIANGLES],
        }
    }

    pub fn union(mut self, other: Self) -> Self {
        for (ours, theirs) in self.rows.as_flattened_mut().iter_mut().zip(other.rows.as_flattened()) {
            *ours |= theirs;
        }
        self
    }

    /// Paints a triangle whose corners, in cells, lie on the bitmap.
    pub fn paint(&mut self, corners: [Vec2; 3]) {
        let [a, b, c] = corners;
        let (top, bottom) = (cell(least(least(a.y, b.y), c.y)), cell(most(most(a.y, b.y), c.y)));
        let columns = Columns(cell(least(least(a.x, b.x), c.x)), cell(most(most(a.x, b.x), c.x)));
        if bottom - top < 2 * BAND_ROWS {
            let rows = &mut self.rows[top..bottom + 1];
            if bottom == top || columns.0 == columns.1 {
                rows.iter_mut().for_each(|row| columns.set_in(row));
            } else if !rows.iter().all(|row| columns.all_set_in(row)) {
                self.paint_rows(&Triangle::new(corners), top, bottom);
            }
            return;
        }
        let smallest_block = (BANDS + top / BAND_ROWS) >> ((top ^ bottom) / BAND_ROWS).ilog2() >> 1;
        if !columns.all_set_in(&self.solid[smallest_block]) && !self.repeats(corners) {
            self.paint_block(&Triangle::new(corners), smallest_block, top, bottom);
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
            triangle.columns(row, row).set_in(&mut self.rows[row]);
        }
    }

    /// Paints rows `top` to `bottom`, which all lie in `block`.
    fn paint_block(&mut self, triangle: &Triangle, block: usize, top: usize, bottom: usize) {
        if triangle.columns(top, bottom).all_set_in(&self.solid[block]) {
            return;
        }
        let both = |a: Row, b: &Row| -> Row { std::array::from_fn(|word| a[word] & b[word]) };
        if block >= BANDS {
            self.paint_rows(triangle, top, bottom);
            self.solid[block] = self.rows[(block - BANDS) * BAND_ROWS..][..BAND_ROWS].iter().fold([!0; WORDS], both);
            return;
        }
        let (upper, lower) = (2 * block, 2 * block + 1);
        let middle = ((lower << (BANDS.ilog2() - lower.ilog2())) - BANDS) * BAND_ROWS;
        if top < middle {
            self.paint_block(triangle, upper, top, bottom.min(middle - 1));
        }
        if bottom >= middle {
            self.paint_block(triangle, lower, top.max(middle), bottom);
        }
        self.solid[block] = both(self.solid[upper], &self.solid[lower]);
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
    #[inline]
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
