//! Values over a sphere, stored by longitude and latitude.

use std::f32::consts::PI;

use glam::Vec3;
use rayon::prelude::*;

use crate::noise::mix;

/// The height of the maps that hold a planet's broad features, whatever the size of its texture.
pub(super) const BROAD_HEIGHT: usize = 112;

pub(super) struct SphereMap<T> {
    height: usize,
    /// The sine and cosine of each column's longitude.
    meridians: Vec<(f32, f32)>,
    pub cells: Vec<T>,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub index: usize,
    column: usize,
    row: usize,
    /// A cell's height, as a share of the map's.
    size: f32,
    /// The radius of its circle of latitude.
    girth: f32,
    /// On the unit sphere, with north at +Y.
    pub point: Vec3,
}

impl<T: Copy + Default + Send + Sync> SphereMap<T> {
    pub fn new(height: usize, value: impl Fn(Cell) -> T + Sync) -> Self {
        let meridians = (0..2 * height).map(|column| angle_of(column, height)).collect();
        let mut map = Self { height, meridians, cells: vec![T::default(); 2 * height * height] };
        map.cells.par_chunks_mut(2 * height).enumerate().for_each(|(row, cells)| {
            let ((girth, y), size) = (angle_of(row, height), 1.0 / height as f32);
            for (column, (cell, &(sin, cos))) in cells.iter_mut().zip(&map.meridians).enumerate() {
                let point = Vec3::new(cos * girth, y, sin * girth);
                *cell = value(Cell { index: row * 2 * height + column, column, row, size, girth, point });
            }
        });
        map
    }

    /// Lets `change` alter each cell within `radius` (a chord) of `centre`, given its distance in radii.
    pub fn stamp(&mut self, centre: Vec3, radius: f32, change: impl Fn(&mut T, Vec3, f32)) {
        let (width, cells_per_rad) = (2 * self.height as isize, self.height as f32 / PI);
        let (polar_rad, reach_rad) = (libm::acosf(centre.y), 2.0 * libm::asinf(radius / 2.0));
        let is_over_pole = polar_rad <= reach_rad || polar_rad + reach_rad >= PI;
        let span_rad =
            if is_over_pole { PI } else { libm::asinf((libm::sinf(reach_rad) / libm::sinf(polar_rad)).min(1.0)) };
        let first_column = ((libm::atan2f(centre.z, centre.x) - span_rad) * cells_per_rad) as isize - 1;
        let columns = ((2.0 * span_rad * cells_per_rad) as isize + 3).min(width) as usize;
        let [first_row, last_row] = [-reach_rad, reach_rad].map(|rad| ((polar_rad + rad) * cells_per_rad) as usize);
        for row in first_row..=last_row.min(self.height - 1) {
            let (girth, y) = angle_of(row, self.height);
            for column in (first_column.rem_euclid(width) as usize..width as usize).chain(0..).take(columns) {
                let (sin, cos) = self.meridians[column];
                let offset = (Vec3::new(cos * girth, y, sin * girth) - centre) / radius;
                if offset.length_squared() < 1.0 {
                    change(&mut self.cells[row * width as usize + column], offset, offset.length());
                }
            }
        }
    }

    /// The map wraps from east to west, and a row beyond a pole is on the far side of it.
    #[inline]
    pub fn at(&self, column: isize, row: isize) -> T {
        let (height, width) = (self.height as isize, 2 * self.height as isize);
        let (column, row) = match row {
            ..0 => (column + height, -1 - row),
            _ if row >= height => (column + height, 2 * height - 1 - row),
            _ => (column, row),
        };
        let column = if (0..width).contains(&column) { column } else { column.rem_euclid(width) };
        self.cells[(row * width + column) as usize]
    }

    /// The rise of `height` per radius travelled, as a vector that points uphill.
    #[inline]
    pub fn slope(&self, cell: Cell, height: impl Fn(T) -> f32) -> Vec3 {
        let at = |east: isize, south: isize| height(self.at(cell.column as isize + east, cell.row as isize + south));
        let (sin, cos) = self.meridians[cell.column];
        let (east, north) =
            (Vec3::new(-sin, 0.0, cos), Vec3::new(-cos * cell.point.y, cell.girth, -sin * cell.point.y));
        (east * ((at(1, 0) - at(-1, 0)) / cell.girth) + north * (at(0, -1) - at(0, 1))) / (2.0 * PI * cell.size)
    }
}

impl<const N: usize> SphereMap<[f32; N]>
where
    [f32; N]: Default,
{
    /// Interpolates at a cell of a map of any size.
    #[inline]
    pub fn sample(&self, cell: Cell) -> [f32; N] {
        let split = |index: usize| {
            let place = (index as f32 + 0.5) * cell.size * self.height as f32 + 0.5;
            (place as i32 as isize - 1, place - place as i32 as f32)
        };
        let ((column, east), (row, south)) = (split(cell.column), split(cell.row));
        let blend = |a: [f32; N], b: [f32; N], share| std::array::from_fn(|it| mix(a[it], b[it], share));
        let along = |row| blend(self.at(column, row), self.at(column + 1, row), east);
        blend(along(row), along(row + 1), south)
    }
}

impl SphereMap<f32> {
    /// By a Gaussian kernel with a deviation of 0.7 cells.
    pub fn smoothed(&self) -> Self {
        const KERNEL: [(isize, f32); 5] = [(-2, 0.0096), (-1, 0.2054), (0, 0.57), (1, 0.2054), (2, 0.0096)];
        let pass = |map: &Self, east: isize, south: isize| {
            Self::new(map.height, |Cell { column, row, .. }| {
                let tap = |&(step, weight): &(isize, f32)| {
                    weight * map.at(column as isize + step * east, row as isize + step * south)
                };
                KERNEL.iter().map(tap).sum()
            })
        };
        pass(&pass(self, 1, 0), 0, 1)
    }
}

fn angle_of(index: usize, height: usize) -> (f32, f32) {
    libm::sincosf((index as f32 + 0.5) * PI / height as f32)
}
