//! The hull seen from above: its outlines, a fill of them, and distances to them.

mod mask;
mod trace;

use glam::{DVec2, Vec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;

use crate::geometry::{dotted, encloses, nearest_on_segment, segments_cross, sides};
use crate::place::Scaffold;
use crate::settings::mirrored;
use mask::Mask;

/// Clear cells round the hull, which tracing needs.
const BORDER_CELLS: f32 = 2.5;
/// How far a symmetrical hull may stray from its mirror image: a hundredth of its size.
const SYMMETRY_CELLS: f32 = 10.0;
/// Fewer triangles than this are not worth another thread.
const TRIANGLES_PER_THREAD: usize = 50_000;
/// Triangles with a corner beyond this many ship lengths, or not a number, are left out.
const FARTHEST_CORNER: f32 = 1e6;
const SMALLEST_SIZE: f32 = 1e-3;

/// One piece of a silhouette. Each polygon is closed: its last point joins its first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub boundary: Vec<Vec2>,
    pub holes: Vec<Vec<Vec2>>,
}

impl Outline {
    /// The boundary, then the holes.
    pub fn polygons(&self) -> impl Iterator<Item = &[Vec2]> {
        std::iter::once(&self.boundary).chain(&self.holes).map(Vec::as_slice)
    }
}

/// Triangles that cover a silhouette's outlines, three indices each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fill {
    pub points: Vec<Vec2>,
    pub indices: Vec<u32>,
}

/// The hull seen from above, true to about a thousandth of its size.
#[derive(Clone, Debug, PartialEq)]
pub struct Silhouette {
    outlines: Vec<Outline>,
    fill: Fill,
    bounds: (Vec2, Vec2),
    symmetrical: bool,
    sides: Vec<(DVec2, DVec2)>,
    scaffold: Scaffold,
    mirrored_scaffold: Scaffold,
}

impl Silhouette {
    /// Flattens triangles in ship space. Those seen edge-on count; those with a missing or non-finite corner don't.
    pub fn from_triangles(positions: &[Vec3], indices: &[u32]) -> Self {
        let triangles = indices.as_chunks::<3>().0;
        let batch_size = triangles.len().div_ceil(rayon::current_num_threads()).max(TRIANGLES_PER_THREAD);
        let batches = || triangles.par_chunks(batch_size).map(|batch| flattened(positions, batch));
        let join = |a: (Vec2, Vec2), b: (Vec2, Vec2)| (a.0.min(b.0), a.1.max(b.1));
        let bounds = batches()
            .filter_map(|batch| batch.map(|[a, b, c]| (a.min(b).min(c), a.max(b).max(c))).reduce(join))
            .reduce_with(join)
            .unwrap_or_default();

        let grid = Grid::over(bounds);
        let mask = batches()
            .map(|batch| {
                let mut mask = Mask::new();
                batch.for_each(|corners| mask.paint(corners.map(|corner| grid.cell_from_ship(corner))));
                mask
            })
            .reduce_with(Mask::union);
        let mask = mask.unwrap_or_else(Mask::new);

        let mut outlines = trace::trace(&mask);
        let symmetrical = matches_its_mirror_image(&outlines, &mask, &grid);
        for outline in &mut outlines {
            for point in outline.boundary.iter_mut().chain(outline.holes.iter_mut().flatten()) {
                *point = grid.ship_from_cell(*point);
            }
        }
        Self {
            fill: triangulate(&outlines),
            bounds,
            symmetrical,
            sides: outlines.iter().flat_map(Outline::polygons).flat_map(precise_sides).collect(),
            scaffold: Scaffold::new(boundary_sides(&outlines), bounds, false),
            mirrored_scaffold: Scaffold::new(boundary_sides(&outlines), bounds, true),
            outlines,
        }
    }

    /// One outline for each separate piece.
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

    /// Whether port and starboard match to within a hundredth of the hull's size.
    pub fn is_symmetrical(&self) -> bool {
        self.symmetrical
    }

    /// The distance to the nearest outline: negative inside the hull, and infinite if there is no hull.
    pub fn distance(&self, point: Vec2) -> f32 {
        let point = point.as_dvec2();
        let squares = self.sides.iter().map(|&(from, to)| point.distance_squared(nearest_on_segment(point, from, to)));
        let distance = squares.fold(f64::INFINITY, f64::min).sqrt() as f32;
        if self.contains(point) { -distance } else { distance }
    }

    pub(crate) fn contains(&self, point: DVec2) -> bool {
        encloses(self.sides.iter().copied(), point)
    }

    pub(crate) fn touches(&self, link: (DVec2, DVec2)) -> bool {
        self.sides.iter().any(|&side| segments_cross(link, side)) || self.contains(link.0)
    }

    /// The sides of a closed polygon that touch the hull.
    pub(crate) fn touching_sides(&self, polygon: &[DVec2]) -> impl Iterator<Item = usize> {
        sides(polygon).enumerate().filter(|&(_, side)| self.touches(side)).map(|(index, _)| index)
    }

    /// A point of each piece that a polygon leaves out, provided that it touches none.
    pub(crate) fn pieces_outside(&self, polygon: &[DVec2]) -> impl Iterator<Item = DVec2> {
        let points = self.outlines.iter().map(|piece| piece.boundary[0].as_dvec2());
        points.filter(|&point| !encloses(sides(polygon), point))
    }

    pub(crate) fn lies_within(&self, polygon: &[DVec2]) -> bool {
        self.touching_sides(polygon).next().is_none() && self.pieces_outside(polygon).next().is_none()
    }

    pub(crate) fn scaffold(&self, mirror: bool) -> &Scaffold {
        if mirror { &self.mirrored_scaffold } else { &self.scaffold }
    }
}

/// Where the bitmap lies in ship space.
struct Grid {
    centre: Vec2,
    cells_per_length: f32,
}

impl Grid {
    const MIDDLE_CELL: f32 = mask::SIZE as f32 / 2.0;

    fn over((min, max): (Vec2, Vec2)) -> Self {
        // Far from the origin rounding is coarse, and must not push a corner off the bitmap.
        let least_size = SMALLEST_SIZE * min.abs().max_element().max(1.0);
        let size = (max - min).max_element().max(least_size);
        Self { centre: min.midpoint(max), cells_per_length: (mask::SIZE as f32 - 2.0 * BORDER_CELLS) / size }
    }

    fn cell_from_ship(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.cells_per_length + Self::MIDDLE_CELL
    }

    fn ship_from_cell(&self, cell: Vec2) -> Vec2 {
        (cell - Self::MIDDLE_CELL) / self.cells_per_length + self.centre
    }
}

fn flattened(positions: &[Vec3], triangles: &[[u32; 3]]) -> impl Iterator<Item = [Vec2; 3]> {
    let corner = |index: u32| {
        let point = positions.get(index as usize)?.xz();
        (point.x.abs() <= FARTHEST_CORNER && point.y.abs() <= FARTHEST_CORNER).then_some(point)
    };
    triangles.iter().filter_map(move |&[a, b, c]| Some([corner(a)?, corner(b)?, corner(c)?]))
}

fn precise_sides(polygon: &[Vec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    sides(polygon).map(|(from, to)| (from.as_dvec2(), to.as_dvec2()))
}

fn boundary_sides(outlines: &[Outline]) -> impl Iterator<Item = (DVec2, DVec2)> {
    outlines.iter().flat_map(|outline| precise_sides(&outline.boundary))
}

fn matches_its_mirror_image(outlines_in_cells: &[Outline], mask: &Mask, grid: &Grid) -> bool {
    boundary_sides(outlines_in_cells).flat_map(|(from, to)| dotted(from, to, SYMMETRY_CELLS.into())).all(|cell| {
        mask.is_set_near(grid.cell_from_ship(mirrored(grid.ship_from_cell(cell.as_vec2()))), SYMMETRY_CELLS)
    })
}

fn triangulate(outlines: &[Outline]) -> Fill {
    let mut earcut = earcut::Earcut::new();
    let mut fill = Fill::default();
    let mut triangles = Vec::new();
    for outline in outlines {
        let first = fill.points.len();
        let mut polygon_starts = Vec::new();
        for polygon in outline.polygons() {
            polygon_starts.push((fill.points.len() - first) as u32);
            fill.points.extend(polygon);
        }
        let points = fill.points[first..].iter().map(|point| point.as_dvec2().to_array());
        earcut.earcut(points, &polygon_starts[1..], &mut triangles);
        fill.indices.extend(triangles.iter().map(|index| first as u32 + index));
    }
    fill
}
