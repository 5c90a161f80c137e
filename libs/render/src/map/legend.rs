//! The key to the star map: its factions, its symbols and its scale.

use egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};
use warpfleet_content::Scenario;
use warpfleet_worldgen::MIN_DISTANCE_KM;

use super::emblem::paint_base;
use super::{MapCamera, StarMap, paint_emblem};
use crate::theme;

const WIDTH: f32 = 212.0;
const ROW: f32 = 20.0;
const PADDING: f32 = 10.0;

impl StarMap {
    /// In the bottom left corner: each faction with its number of systems, then the symbols.
    pub(super) fn paint_legend(&self, painter: &Painter, rect: Rect, scenario: &Scenario) {
        let held = |owner| self.stars.iter().filter(|star| star.owner == owner).count();
        let factions = scenario.factions.iter().enumerate().map(|(index, it)| (Some(index), it.name.as_str()));
        let owners: Vec<_> = factions.chain((held(None) > 0).then_some((None, "Neutral"))).collect();
        let size = vec2(WIDTH, (owners.len() + 1) as f32 * ROW + 2.0 * PADDING + 4.0);
        let panel = Align2::LEFT_BOTTOM.align_size_within_rect(size, rect.shrink(PADDING));
        let painter = &painter.with_clip_rect(rect);
        painter.rect(panel, theme::RADIUS, theme::game::GLASS, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);

        let mut at = panel.min + vec2(PADDING + 6.0, PADDING + ROW / 2.0);
        for (owner, name) in owners {
            match owner {
                Some(faction) => paint_emblem(painter, at, 5.0, faction),
                None => drop(painter.circle_filled(at, 2.5, theme::map::NEUTRAL_NAME)),
            }
            let mut job = egui::text::LayoutJob::simple_singleline(name.to_owned(), theme::font(12.5), theme::TEXT);
            job.wrap = egui::text::TextWrapping::truncate_at_width(WIDTH - 80.0);
            let name = painter.layout_job(job);
            painter.galley(at + vec2(14.0, -name.size().y / 2.0), name, theme::TEXT);
            let right = pos2(panel.right() - PADDING, at.y);
            painter.text(right, Align2::RIGHT_CENTER, held(owner), theme::strong_font(12.5), theme::TEXT_STRONG);
            at.y += ROW;
        }
        at.y += 4.0;
        let caption = |at: Pos2, gap: f32, text: &str| {
            let text =
                painter.text(at + vec2(gap, 0.0), Align2::LEFT_CENTER, text, theme::font(11.0), theme::TEXT_WEAK);
            text.right_center() + vec2(15.0, 0.0)
        };
        paint_base(painter, at, 3.0, 0, true);
        at = caption(at, 12.0, "Starbase");
        paint_base(painter, at, 4.0, 0, false);
        at = caption(at, 9.0, "Outpost");
        paint_emblem(painter, at, 4.0, 0);
        caption(at, 9.0, "Ships");
    }

    /// In the bottom right corner.
    pub(super) fn paint_scale(&self, painter: &Painter, rect: Rect, camera: MapCamera) {
        let points_per_million_km = camera.screen_from_map(rect, self).scaling * (1e6 / MIN_DISTANCE_KM) as f32;
        let round = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0].into_iter().find(|it| it * points_per_million_km >= 90.0);
        let millions = round.unwrap_or(100.0);
        let right = rect.right_bottom() - vec2(2.0, 2.0) * PADDING;
        let (left, tick) = (right - vec2(millions * points_per_million_km, 0.0), vec2(0.0, 5.0));
        painter.line(vec![left - tick, left, right, right - tick], Stroke::new(1.0, theme::TEXT_WEAK));
        let (middle, text) = (left.lerp(right, 0.5) - tick, format!("{millions} million km"));
        painter.text(middle, Align2::CENTER_BOTTOM, text, theme::font(11.0), theme::TEXT_WEAK);
    }
}
