//! A territory's shape: where its stars outweigh all others, traced over a grid.

use egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};

use super::MapStar;

/// How far a star's influence reaches, in map units.
const REACH: f32 = 2.7;
/// A territory ends in open space where its broad influence falls to this.
const EDGE_INFLUENCE: f32 = 0.72;
/// Keeps neighbouring borders apart, so that both colours show.
const GAP: f32 = 0.07;
const FINEST_CELL: f32 = 0.16;
const BORDER_OPACITY: f32 = 0.3;
const INNER_OPACITY: f32 = 0.11;

pub(super) struct Region {
    pub color: Color32,
    /// Brightest at the border.
    pub fill: Mesh,
    pub border: Vec<[Pos2; 2]>,
}

/// The influence of some stars at the corners of a grid: one that falls off sharply, and a broad one.
struct Influence {
    origin: Pos2,
    cell: f32,
    columns: usize,
    corners: Vec<[f32; 2]>,
}

/// The sector's longer side is cut into `most_cells` at most.
pub(super) fn trace(stars: &[MapStar], bounds: Rect, most_cells: f32) -> Vec<Region> {
    let cell = (bounds.size().max_elem() / most_cells).max(FINEST_CELL);
    let factions = stars.iter().filter_map(|star| star.owner).max().map_or(0, |last| last + 1);
    let region = |faction| {
        let places = |own| stars.iter().filter(move |it| (it.owner == Some(faction)) == own).map(|it| it.place);
        let area = Rect::from_points(&places(true).collect::<Vec<_>>()).expand(REACH.max(2.0 * cell));
        area.is_positive().then(|| {
            let [own, foreign] = [true, false].map(|own| Influence::new(area, cell, places(own)));
            Region::new(super::faction_color(faction), &own, &foreign)
        })
    };
    (0..factions).filter_map(region).collect()
}

impl Influence {
    fn new(area: Rect, cell: f32, stars: impl Iterator<Item = Pos2>) -> Self {
        let (columns, rows) = ((area.width() / cell) as usize + 2, (area.height() / cell) as usize + 2);
        let mut corners = vec![[0.0; 2]; columns * rows];
        let reach = REACH / cell;
        for star in stars {
            let Vec2 { x, y } = (star - area.min) / cell;
            for row in (y - reach + 1.0) as usize..((y + reach + 1.0) as usize).min(rows) {
                for column in (x - reach + 1.0) as usize..((x + reach + 1.0) as usize).min(columns) {
                    let (across, down) = (column as f32 - x, row as f32 - y);
                    let nearness = 1.0 - (across * across + down * down) / (reach * reach);
                    if nearness > 0.0 {
                        let (corner, broad) = (&mut corners[row * columns + column], nearness * nearness);
                        corner[0] += broad * broad * broad * broad * broad * broad;
                        corner[1] += broad;
                    }
                }
            }
        }
        Self { origin: area.min, cell, columns, corners }
    }

    fn place(&self, corner: usize) -> Pos2 {
        self.origin + vec2((corner % self.columns) as f32, (corner / self.columns) as f32) * self.cell
    }
}

impl Region {
    fn new(color: Color32, own: &Influence, foreign: &Influence) -> Self {
        // Below 0 outside the territory, and 1 well inside.
        let depth = |(&[own, broad], &[foreign, foreign_broad]): (&[f32; 2], &[f32; 2])| {
            let lead = (own - foreign) / (own + foreign + 1e-9) - GAP;
            (lead * 1.1).min((broad + foreign_broad - EDGE_INFLUENCE) * 1.5).min(1.0)
        };
        let depths: Vec<_> = own.corners.iter().zip(&foreign.corners).map(depth).collect();
        let mut region = Self { color, fill: Mesh::default(), border: Vec::new() };
        let stride = own.columns;
        for row_start in (0..depths.len() - stride).step_by(stride) {
            let is_deep =
                |left: usize| [left, left + 1, left + stride, left + stride + 1].iter().all(|&it| depths[it] >= 1.0);
            let mut left = row_start;
            while left < row_start + stride - 1 {
                // A run of cells well inside is one quad.
                let right = left + (left..row_start + stride - 1).take_while(|&it| is_deep(it)).count().max(1);
                let corners = [left, right, right + stride, left + stride];
                if corners.iter().any(|&it| depths[it] > 0.0) {
                    region.add_cell(corners.map(|it| (own.place(it), depths[it])));
                }
                left = right;
            }
        }
        region
    }

    /// Fills the part of a cell that is inside, and notes where the border crosses it.
    fn add_cell(&mut self, corners: [(Pos2, f32); 4]) {
        let shade = |depth: f32| self.color.gamma_multiply(egui::lerp(BORDER_OPACITY..=INNER_OPACITY, depth));
        let first = self.fill.vertices.len() as u32;
        let start = corners.iter().position(|&(_, depth)| depth > 0.0).unwrap_or_default();
        let mut exit = None;
        for side in start..start + 4 {
            let ((from, from_depth), (to, to_depth)) = (corners[side % 4], corners[(side + 1) % 4]);
            if from_depth > 0.0 {
                self.fill.colored_vertex(from, shade(from_depth));
            }
            if (from_depth > 0.0) != (to_depth > 0.0) {
                let crossing = from.lerp(to, from_depth / (from_depth - to_depth));
                self.fill.colored_vertex(crossing, shade(0.0));
                match exit.take() {
                    Some(exit) => self.border.push([exit, crossing]),
                    None => exit = Some(crossing),
                }
            }
        }
        for vertex in first + 2..self.fill.vertices.len() as u32 {
            self.fill.add_triangle(first, vertex - 1, vertex);
        }
    }
}
