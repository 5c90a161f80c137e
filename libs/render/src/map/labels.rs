//! Names on the map: fewer as it shrinks, and never over each other.

use std::collections::HashSet;

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, vec2};

use super::MapStar;
use crate::theme;

/// The room, in map units, that every star has.
const LEAST_ROOM: f32 = 2.0;
const CELL_POINTS: f32 = 4.0;

/// The stars by importance, each with the width of the largest grid square in which it is the most important.
/// Showing those with enough room thins the names evenly, and the same ones stay while the map is panned.
pub(super) fn rank(stars: &[MapStar]) -> Vec<(usize, f32)> {
    let mut ranked: Vec<_> = (0..stars.len()).map(|star| (star, LEAST_ROOM)).collect();
    ranked.sort_by_key(|&(star, _)| std::cmp::Reverse((stars[star].is_home, (stars[star].size * 1e3) as u32)));
    let mut leaders: Vec<_> = ranked.iter_mut().collect();
    // The four squares about the origin never merge.
    while leaders.len() > 4 {
        let mut squares = HashSet::new();
        leaders.retain_mut(|(star, room)| {
            let square = (stars[*star].place.to_vec2() / (*room * 2.0)).floor();
            let leads = squares.insert((square.x as i32, square.y as i32));
            *room *= if leads { 2.0 } else { 1.0 };
            leads
        });
    }
    ranked
}

/// Remembers which parts of the view are taken.
pub(super) struct Labels<'a> {
    painter: &'a Painter,
    rect: Rect,
    columns: usize,
    taken: Vec<bool>,
}

impl<'a> Labels<'a> {
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        let [columns, rows] = [rect.width(), rect.height()].map(|side| (side / CELL_POINTS) as usize + 1);
        Self { painter, rect, columns, taken: vec![false; columns * rows] }
    }

    pub fn keep_clear(&mut self, area: Rect) {
        self.rows(area).for_each(|cells| self.taken[cells].fill(true));
    }

    /// On the first side of `centre` that has room, if any has.
    pub fn write(&mut self, centre: Pos2, radius: f32, text: &str, font: FontId, color: Color32) {
        let galley = self.painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        let sides = [Align2::CENTER_TOP, Align2::CENTER_BOTTOM, Align2::LEFT_CENTER, Align2::RIGHT_CENTER];
        let beside = |side: Align2| side.anchor_size(centre - side.to_sign() * (radius + 2.0), galley.size());
        let is_free = |area: &Rect| {
            self.rect.contains_rect(*area)
                && self.rows(area.shrink(2.0)).all(|cells| !self.taken[cells].contains(&true))
        };
        let Some(area) = sides.into_iter().map(beside).find(is_free) else { return };
        self.keep_clear(area.expand2(vec2(4.0, -1.0)));
        self.painter.galley(area.min + vec2(0.0, 1.0), galley.clone(), theme::VOID);
        self.painter.galley(area.min, galley, color);
    }

    fn rows(&self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let [min, max] = [area.min, area.max].map(|at| (self.rect.clamp(at) - self.rect.min) / CELL_POINTS);
        let columns = self.columns;
        (min.y as usize..=max.y as usize)
            .map(move |row| row * columns + min.x as usize..row * columns + max.x as usize + 1)
    }
}
