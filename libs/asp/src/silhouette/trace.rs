//! Turns a bitmap into simplified polygons with holes.

use glam::{DVec2, IVec2, Vec2};

use super::Outline;
use super::mask::Mask;
use crate::geometry::{area, nearest_on_segment};

/// Just over the height of a stair-step, so that a slanted edge comes out as one straight side.
const TOLERANCE_CELLS: f64 = 1.05;
/// Smaller holes are cracks between faces, too small to see.
const SMALLEST_HOLE_CELLS: f64 = 12.0;

/// The outline of each piece, in cells. The bitmap's outermost cells must be clear.
pub(super) fn trace(mask: &Mask) -> Vec<Outline> {
    let transitions = mask.transitions();
    let mut piece_of = vec![None; transitions.len()];
    let mut outlines: Vec<Outline> = Vec::new();
    for (index, &(row, column)) in transitions.iter().enumerate() {
        if piece_of[index].is_some() {
            continue;
        }
        // In reading order a piece is first met at the start of a run, and a hole at the end of one of its runs.
        let holed_piece = if index % 2 == 1 { piece_of[index - 1] } else { None };
        let piece = holed_piece.unwrap_or(outlines.len());
        let corner = IVec2::new(column as i32, row as i32);
        let start = if holed_piece.is_some() { (corner, IVec2::Y) } else { (corner + IVec2::Y, IVec2::NEG_Y) };
        let contour = follow(mask, start, |transition| {
            if let Ok(passed) = transitions.binary_search(&transition) {
                piece_of[passed] = Some(piece);
            }
        });
        if holed_piece.is_none() {
            outlines.push(Outline { boundary: simplify(&contour), holes: Vec::new() });
        } else if area(&contour) >= SMALLEST_HOLE_CELLS {
            outlines[piece].holes.push(simplify(&contour));
        }
    }
    outlines
}

/// Walks the cell borders from a corner and heading back to them, and returns the middle of each border.
fn follow(mask: &Mask, start: (IVec2, IVec2), mut pass_transition: impl FnMut((usize, usize))) -> Vec<DVec2> {
    let (mut corner, mut heading) = start;
    let mut contour = Vec::new();
    loop {
        let next = corner + heading;
        contour.push((corner + next).as_dvec2() / 2.0);
        if heading.x == 0 {
            pass_transition((corner.y.min(next.y) as usize, corner.x as usize));
        }
        corner = next;
        let is_set_ahead = |side: IVec2| {
            let cell = corner + (heading + side).min(IVec2::ZERO);
            mask.is_set(cell.x as usize, cell.y as usize)
        };
        if is_set_ahead(-heading.perp()) {
            heading = -heading.perp();
        } else if !is_set_ahead(heading.perp()) {
            heading = heading.perp();
        }
        if (corner, heading) == start {
            return contour;
        }
    }
}

/// Douglas-Peucker. Each half of the contour is split at least once, so that specks and hairlines keep an area.
fn simplify(contour: &[DVec2]) -> Vec<Vec2> {
    let at = |index: usize| contour[index % contour.len()];
    let farthest = |from: usize, to: usize| {
        (from + 1..to)
            .map(|index| (index, contour[index].distance_squared(nearest_on_segment(contour[index], at(from), at(to)))))
            .max_by(|a, b| a.1.total_cmp(&b.1))
    };
    let opposite = farthest(0, contour.len()).map_or(0, |(index, _)| index);
    let mut pending = vec![(opposite, contour.len(), 0.0), (0, opposite, 0.0)];
    let mut kept = Vec::new();
    while let Some((from, to, tolerance)) = pending.pop() {
        match farthest(from, to) {
            Some((split, squared)) if squared > tolerance * tolerance => {
                pending.extend([(split, to, TOLERANCE_CELLS), (from, split, TOLERANCE_CELLS)]);
            }
            _ => kept.push(contour[from].as_vec2()),
        }
    }
    kept
}
