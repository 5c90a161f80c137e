//! All against all: how often each row's design beats each column's.

use egui::{Align2, Rect, Sense, StrokeKind, Ui, pos2, vec2};
use warpfleet_ai::Score;
use warpfleet_render::theme::{self, game};

use super::tournament::{Entrant, Tournament};
use super::{MARGIN, fitted, result};
use crate::widgets;

const NAME_WIDTH: f32 = 56.0;
const COST_WIDTH: f32 = 34.0;
const HEADER_HEIGHT: f32 = 28.0;
/// Over narrower columns, the names take turns on two lines.
const NAMED_COLUMN_WIDTH: f32 = 48.0;
const FOOT_HEIGHT: f32 = 20.0;
const LARGEST_CELL: egui::Vec2 = vec2(76.0, 64.0);

/// How much of `page` a matrix of that many designs takes.
pub fn width(designs: usize, page: Rect) -> f32 {
    (NAME_WIDTH + COST_WIDTH + 2.0 * MARGIN + LARGEST_CELL.x * designs.max(3) as f32).min(0.6 * page.width())
}

/// Gives the pair whose cell was clicked.
pub fn show<'a>(
    ui: &Ui,
    rect: Rect,
    field: &[&'a Entrant],
    tournament: &Tournament,
    chosen: [&Entrant; 2],
) -> Option<[&'a Entrant; 2]> {
    let painter = ui.painter();
    let corner = rect.min + vec2(NAME_WIDTH + COST_WIDTH, HEADER_HEIGHT);
    let size =
        ((rect.max - corner - vec2(0.0, FOOT_HEIGHT)) / field.len() as f32).min(LARGEST_CELL).max(vec2(8.0, 8.0));
    let label = |at, anchor: Align2, text: &str, font_size, color, width| {
        let galley = fitted(ui, text, theme::font(font_size), color, width);
        painter.galley(anchor.anchor_size(at, galley.size()).min, galley, color);
    };
    label(corner - vec2(8.0, 5.0), Align2::RIGHT_BOTTOM, "cost", 10.5, theme::TEXT_WEAK, COST_WIDTH);
    let foot = pos2(rect.left(), corner.y + size.y * field.len() as f32 + 7.0);
    label(
        foot,
        Align2::LEFT_TOP,
        "How often the row beats the column, in percent",
        11.0,
        theme::TEXT_WEAK,
        rect.width(),
    );

    let mut picked = None;
    for (row, &a) in field.iter().enumerate() {
        let color = if row == 0 { theme::ACCENT } else { theme::TEXT };
        let middle = corner + size * (row as f32 + 0.5);
        let (lift, room) = if size.x < NAMED_COLUMN_WIDTH { (12.0 * (row % 2) as f32, 1.6) } else { (0.0, 0.95) };
        label(pos2(middle.x, corner.y - 4.0 - lift), Align2::CENTER_BOTTOM, &a.design.id, 10.5, color, room * size.x);
        label(pos2(rect.left(), middle.y), Align2::LEFT_CENTER, &a.design.id, 12.5, color, NAME_WIDTH);
        let cost = format!("{:.1}", a.cost);
        label(pos2(corner.x - 8.0, middle.y), Align2::RIGHT_CENTER, &cost, 11.5, theme::TEXT_WEAK, COST_WIDTH);
        for (column, &b) in field.iter().enumerate() {
            let cell = Rect::from_min_size(corner + size * vec2(column as f32, row as f32), size).shrink(1.0);
            let Some((series, side)) = tournament.between([a, b]) else {
                painter.circle_filled(cell.center(), 1.5, theme::LINE);
                continue;
            };
            let score = result::score(&series.bouts(), side);
            let response = ui.interact(cell, ui.scope_id().with((row, column)), Sense::click());
            let name = format!("{} against {}", a.design.id, b.design.id);
            widgets::name(&response, &name);
            paint_cell(painter, cell, score);
            let is_chosen = std::ptr::eq(a, chosen[0]) && std::ptr::eq(b, chosen[1]);
            if is_chosen || response.hovered() || response.has_focus() {
                let color = if is_chosen { theme::TEXT_STRONG } else { theme::TEXT_WEAK };
                painter.rect_stroke(cell, 3.0, (1.5, color), StrokeKind::Inside);
            }
            if response.on_hover_text(format!("{name}\n{}", result::likely(score))).clicked() {
                picked = Some([a, b]);
            }
        }
    }
    picked
}

/// Only a lead that the interval bears out is coloured, so that the first few duels do not flash.
fn paint_cell(painter: &egui::Painter, cell: Rect, score: Score) {
    let [low, high] = score.interval();
    let (lead, color) = if low > 0.5 { (low - 0.5, game::OWN) } else { ((0.5 - high).max(0.0), game::ENEMY) };
    painter.rect_filled(cell, 3.0, theme::RAISED.lerp_to_gamma(color, 0.8 * lead));
    if score.fought() == 0 {
        return;
    }
    let has_room = cell.height() >= 26.0;
    let at = cell.center() - vec2(0.0, if has_room { 5.5 } else { 0.0 });
    let rate = format!("{:.0}", 100.0 * score.win_rate());
    painter.text(at, Align2::CENTER_CENTER, rate, theme::strong_font(13.0), theme::TEXT_STRONG);
    if has_room {
        let margin = format!("±{:.0}", 50.0 * (high - low));
        painter.text(at + vec2(0.0, 13.0), Align2::CENTER_CENTER, margin, theme::font(9.5), theme::TEXT);
    }
}
