//! What the panels of one's own ship and of the target share: a heading, a ship display and system bars.

use egui::{Align2, Color32, Painter, Rect, pos2, vec2};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::{ShipClass, Status, System};

use super::Hud;
use crate::widgets;

const HEADING_HEIGHT: f32 = 30.0;
const PADDING: f32 = 12.0;
const DISPLAY_SIDE: f32 = 206.0;
const FOOT_HEIGHT: f32 = 47.0;
/// In a compact panel, where they go without their figures.
const NARROW_BARS: f32 = 72.0;
const SHOWN: [System; 6] =
    [System::Structure, System::Power, System::Weapons, System::Thrust, System::Sensors, System::Warp];
/// Past this many units a bar is drawn whole rather than in cells.
const CELL_LIMIT: u8 = 24;

/// The parts of a ship's panel.
pub struct Layout {
    pub panel: Rect,
    pub display: Rect,
    pub bars: Rect,
    /// Under the bars, for two figures.
    pub foot: Rect,
}

impl Layout {
    /// The display goes on the side nearest the corner.
    pub fn new(hud: &Hud<'_>, corner: Align2) -> Self {
        let panel = if corner == Align2::LEFT_BOTTOM { hud.plan.own_ship } else { hud.plan.target };
        let body = panel.with_min_y(panel.top() + HEADING_HEIGHT).shrink2(vec2(6.0, 4.0));
        if hud.plan.compact {
            let (upper, foot) = body.split_top_bottom_at_y(body.bottom() - 36.0);
            let side = upper.height().min(upper.width() - NARROW_BARS - PADDING);
            let size = vec2(upper.width() - side - PADDING, upper.height() - 2.0);
            let bars = corner.flipped_x().align_size_within_rect(size, upper.shrink2(vec2(6.0, 0.0)));
            let display = corner.align_size_within_rect(egui::Vec2::splat(side), upper);
            return Self { panel, display, bars, foot: foot.shrink2(vec2(6.0, 0.0)).translate(vec2(0.0, -5.0)) };
        }
        let column_size = vec2(body.width() - DISPLAY_SIDE - PADDING - 4.0, body.height() - 6.0);
        let column = corner.flipped_x().align_size_within_rect(column_size, body.shrink2(vec2(6.0, 3.0)));
        let (bars, foot) = column.split_top_bottom_at_y(column.bottom() - FOOT_HEIGHT);
        Self { panel, display: corner.align_size_within_rect(egui::Vec2::splat(DISPLAY_SIDE), body), bars, foot }
    }

    pub fn paint_heading(&self, painter: &Painter, name: &str, kind: &str, color: Color32) {
        widgets::glass(painter, self.panel);
        let row = self.panel.with_max_y(self.panel.top() + HEADING_HEIGHT).shrink2(vec2(PADDING, 0.0));
        let name = widgets::fitted(name, theme::strong_font(14.0), color, row.width() * 0.6);
        let name = widgets::place(painter, row.left_center(), Align2::LEFT_CENTER, name);
        let kind = widgets::fitted(kind, theme::font(11.5), theme::TEXT_WEAK, row.width() - name.width() - PADDING);
        widgets::place(painter, row.right_center(), Align2::RIGHT_CENTER, kind);
        painter.hline(row.x_range(), row.bottom(), (1.0, game::GLASS_EDGE));
    }

    pub fn paint_bars(&self, painter: &Painter, class: &ShipClass, status: &Status, mending: Option<System>) {
        for (index, system) in SHOWN.into_iter().enumerate() {
            let top = self.bars.top() + self.bars.height() / SHOWN.len() as f32 * index as f32;
            let label = widgets::caption(painter, pos2(self.bars.left(), top), Align2::LEFT_TOP, system.name());
            if mending == Some(system) {
                let (at, wrench) = (label.right_center() + vec2(4.0, 0.0), theme::Icon::Wrench.unicode());
                painter.text(at, Align2::LEFT_CENTER, wrench, theme::icon_font(10.0), theme::ACCENT);
            }
            let full = class.units(&class.intact, system);
            let left = class.units(status, system);
            if self.bars.width() > 1.4 * NARROW_BARS {
                let figure = format!("{left}/{full}");
                painter.text(pos2(self.bars.right(), top), Align2::RIGHT_TOP, figure, theme::font(10.0), theme::TEXT);
            }
            let track = Rect::from_x_y_ranges(self.bars.x_range(), top + 13.5..=top + 17.5);
            cells(painter, track, left, full);
        }
    }

    /// Two captioned figures, side by side.
    pub fn paint_figures(&self, painter: &Painter, figures: [(&str, String); 2]) {
        for ((caption, figure), side) in figures.into_iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
            let at = side.pos_in_rect(&self.foot) + vec2(0.0, 8.0);
            widgets::caption(painter, at, side, caption);
            painter.text(at + vec2(0.0, 14.0), side, figure, theme::strong_font(13.5), theme::TEXT_STRONG);
        }
    }
}

pub fn cells(painter: &Painter, track: Rect, left: u8, full: u8) {
    let fraction = f32::from(left) / f32::from(full.max(1));
    let color = widgets::health_color(fraction);
    if !(1..=CELL_LIMIT).contains(&full) {
        return widgets::bar(painter, track, 0.0, fraction, color);
    }
    const SEAM: f32 = 1.5;
    let pitch = (track.width() + SEAM) / f32::from(full);
    for cell in 0..full {
        let rect =
            Rect::from_min_size(track.min + vec2(pitch * f32::from(cell), 0.0), vec2(pitch - SEAM, track.height()));
        painter.rect_filled(rect, 0.0, if cell < left { color } else { game::TRACK });
    }
}
