//! Duels by their length, stacked by who won. Each block plays one of its duels.

use egui::{Align2, CursorIcon, Rect, Sense, Ui, pos2};
use warpfleet_ai::Bout;
use warpfleet_render::battle::clock;
use warpfleet_render::theme;
use warpfleet_sim::TICKS_PER_SECOND;

use super::result::{Ending, account, typical};
use crate::widgets;

const BINS: u32 = 20;
/// The lengths that the axis may have. A duel is called off at the last.
const SPANS_S: [u32; 5] = [100, 200, 400, 600, 900];
const AXIS_HEIGHT: f32 = 16.0;
/// Even a single duel can be clicked.
const LEAST_HEIGHT: f32 = 3.0;

/// Gives the duel that was clicked.
pub fn show(ui: &Ui, rect: Rect, bouts: &[Bout], endings: &[Ending<'_>; 3]) -> Option<Bout> {
    let longest_s = bouts.iter().map(|bout| bout.ticks / TICKS_PER_SECOND).max().unwrap_or(0);
    let span_s = SPANS_S.into_iter().find(|&span_s| span_s >= longest_s).unwrap_or(longest_s);
    let mut bins = vec![Vec::new(); BINS as usize];
    for &bout in bouts {
        bins[(bout.ticks * BINS / (span_s * TICKS_PER_SECOND)).min(BINS - 1) as usize].push(bout);
    }
    let (painter, plot) = (ui.painter(), rect.with_max_y(rect.bottom() - AXIS_HEIGHT));
    for step in 0..=5_u8 {
        let x = plot.left() + plot.width() * f32::from(step) / 5.0;
        let anchor = match step {
            0 => Align2::LEFT_TOP,
            5 => Align2::RIGHT_TOP,
            _ => Align2::CENTER_TOP,
        };
        painter.vline(x, plot.y_range(), (1.0, theme::RAISED));
        let time = clock(f64::from(span_s * u32::from(step) / 5));
        painter.text(pos2(x, plot.bottom() + 3.0), anchor, time, theme::font(10.5), theme::TEXT_WEAK);
    }
    painter.hline(plot.x_range(), plot.bottom(), (1.0, theme::LINE));

    let fullest = bins.iter().map(Vec::len).fold(1, usize::max);
    let (width, height_per_duel) = (plot.width() / BINS as f32, (plot.height() - 2.0 * LEAST_HEIGHT) / fullest as f32);
    let mut picked = None;
    for (index, bin) in bins.iter().enumerate() {
        let (left, mut bottom) = (plot.left() + width * index as f32, plot.bottom());
        for ending in endings {
            let alike = || bin.iter().copied().filter(|bout| bout.winner == ending.winner);
            let Some(bout) = typical(alike()) else { continue };
            let top = bottom - (height_per_duel * alike().count() as f32).max(LEAST_HEIGHT);
            let block = Rect::from_x_y_ranges(left + 1.0..=left + width - 1.0, top..=bottom);
            bottom = top;
            let response = ui.interact(block, ui.scope_id().with((index, ending.winner)), Sense::CLICK);
            let account = account(bout, ending.winner_id);
            widgets::name(&response, &account);
            painter.rect_filled(block, 0.0, ending.color.gamma_multiply(if response.hovered() { 1.0 } else { 0.72 }));
            let tooltip = format!("{}. Click to watch\n{account}", widgets::counted(alike().count(), "duel"));
            if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tooltip).clicked() {
                picked = Some(bout);
            }
        }
    }
    picked
}
