//! Bottom right: the target, turned so that the facing one would strike is at the bottom.

use egui::{Align2, Painter, vec2};
use warpfleet_render::battle;
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::theme::{self, game};
use warpfleet_sim::Motion;

use super::systems::Layout;
use super::{Hud, symbols};
use crate::widgets;

pub fn show(painter: &Painter, hud: &Hud<'_>) {
    let Some((own, target)) = hud.own_motion().zip(hud.target()) else { return };
    let Some(motion) = hud.motion(target.id) else { return };
    let (layout, color) = (Layout::new(hud, Align2::RIGHT_BOTTOM), hud.color(target.faction));
    let (name, kind) = match &target.identity {
        Some(identity) => (&*identity.name, identity.class.design.class_name.as_str()),
        None => ("Unknown contact", hud.faction_name(target.faction)),
    };
    layout.paint_heading(painter, name, if target.lost_tick.is_some() { "Contact lost" } else { kind }, color);

    if let Some(identity) = &target.identity {
        let class = &identity.class;
        let (model, weapons) =
            (hud.content.model(&class.design), battle::weapon_states(&hud.picture, target.id, class));
        let display = ShipDisplay {
            banks: &class.design.banks,
            weapons: &weapons,
            marked_facing: Some(motion.facing_toward(own.position_km)),
            rotation_deg: 180.0 - motion.bearing_deg(own.position_km),
            color,
            ..battle::display(&hud.picture, hud.afterglow, target.id, &model)
        };
        symbols::arrowhead(painter, layout.display.center_bottom() - vec2(0.0, 9.0), vec2(0.0, -1.0), 11.0, game::OWN);
        display.paint(painter, layout.display);
        if let Some(status) = &target.status {
            layout.paint_bars(painter, class, status, None);
        }
    } else {
        symbols::side(painter, layout.display.center(), 26.0, hud.enemy_rank(target.faction), color, false);
    }
    if target.status.is_none() {
        scan_hint(painter, hud, &layout);
    }

    let closing_km_s = closing_km_s(own, motion);
    let range = ("Range", widgets::distance(own.range_km(motion.position_km)));
    // At warp the figure would run into the range beside it.
    let speed = if closing_km_s.abs() < 99.5 { format!("{:.0} km/s", closing_km_s.abs()) } else { "warp".into() };
    let closing = (if closing_km_s < -0.5 { "Opening" } else { "Closing" }, speed);
    layout.paint_figures(painter, [range, closing]);
}

fn scan_hint(painter: &Painter, hud: &Hud<'_>, layout: &Layout) {
    let Some(own) = hud.own else { return };
    let rules = &hud.content.rules;
    let scan_km = own.class.sensor_range_km(&own.status, rules) * rules.sensor_detail_factor;
    let (centre, radar) = (layout.bars.center() - vec2(0.0, 14.0), theme::Icon::Radar.unicode());
    painter.text(centre - vec2(0.0, 10.0), Align2::CENTER_BOTTOM, radar, theme::icon_font(24.0), theme::TEXT_WEAK);
    let text = format!("Shields and systems show within {}", widgets::distance(scan_km));
    let mut hint = egui::text::LayoutJob::simple(text, theme::font(11.5), theme::TEXT_WEAK, layout.bars.width());
    hint.halign = egui::Align::Center;
    painter.galley(centre, painter.layout_job(hint), theme::TEXT_WEAK);
}

fn closing_km_s(own: &Motion, target: &Motion) -> f32 {
    let toward = (target.position_km - own.position_km).normalize_or_zero();
    (own.velocity_km_s() - target.velocity_km_s()).dot(toward) as f32
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;

    #[test]
    fn closing_speed_counts_only_motion_along_the_line_of_sight() {
        let own = Motion { speed_km_s: 10.0, ..Motion::default() };
        for (heading_deg, expected) in [(180.0, 25.0), (90.0, 10.0), (0.0, -5.0)] {
            let target = Motion { position_km: DVec2::NEG_Y * 500.0, heading_deg, speed_km_s: 15.0, ..own };
            assert!((closing_km_s(&own, &target) - expected).abs() < 1e-3);
        }
    }
}
