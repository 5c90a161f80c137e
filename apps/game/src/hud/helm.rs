//! Bottom centre: throttle, turn, shield power, and power supply against demand.

use egui::{Align2, Color32, Painter, Rect, Stroke, pos2, vec2};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::{OwnShip, ShieldState};

use super::Hud;
use crate::widgets;

const GAUGE_GAP: f32 = 20.0;
const GAUGE_HEIGHT: f32 = 24.0;
const TRACK_HEIGHT: f32 = 7.0;

pub fn show(painter: &Painter, hud: &Hud<'_>) {
    let Some((own, motion)) = hud.own.zip(hud.own_motion()) else { return };
    let panel = hud.dock(Align2::CENTER_BOTTOM, super::HELM_PANEL);
    widgets::glass(painter, panel);
    let inner = panel.shrink2(vec2(14.0, 11.0));
    let width = (inner.width() - 2.0 * GAUGE_GAP) / 3.0;
    let [throttle, turn, shields] = [Align2::LEFT_TOP, Align2::CENTER_TOP, Align2::RIGHT_TOP]
        .map(|place| place.align_size_within_rect(vec2(width, GAUGE_HEIGHT), inner));
    let (rules, helm) = (&hud.content.rules, &hud.helm);

    // A third of the track is astern, where a ship makes half its speed.
    const STOPPED: f32 = 1.0 / 3.0;
    let along = |share: f32| STOPPED + share * (1.0 - STOPPED);
    let top_speed_km_s = own.class.handling(rules, &own.class.intact, 0.0, 1.0).top_speed_km_s.max(1.0);
    let speed =
        if motion.warp > 0.0 { format!("Warp {:.1}", motion.warp) } else { format!("{:.1} km/s", motion.speed_km_s) };
    let track = gauge(painter, throttle, "Throttle", &speed, theme::TEXT_STRONG);
    widgets::bar(painter, track, STOPPED, along(motion.speed_km_s / top_speed_km_s), game::OWN);
    tick(painter, track, STOPPED, theme::TEXT_WEAK);
    tick(painter, track, along(helm.thrust.max(helm.thrust * rules.astern_speed_share)), theme::TEXT_STRONG);

    let heading = format!("{:03}°", motion.heading_deg.round() as u32 % 360);
    let track = gauge(painter, turn, "Heading", &heading, theme::TEXT_STRONG);
    widgets::bar(painter, track, 0.5, 0.5 + helm.turn / 2.0, game::OWN);
    tick(painter, track, 0.5, theme::TEXT_WEAK);

    let power = own.class.power(rules, &own.status, &own.readiness, helm, motion);
    let (figure, color) = match own.status.shield_state {
        ShieldState::Down => ("Down".to_owned(), theme::ERROR),
        ShieldState::Rising => ("Rising".to_owned(), theme::WARNING),
        ShieldState::Up => (format!("{}%", helm.shield_percent), theme::TEXT_STRONG),
    };
    let (track, wanted) =
        (gauge(painter, shields, "Shield power", &figure, color), f32::from(helm.shield_percent) / 100.0);
    widgets::bar(painter, track, 0.0, wanted * power.share(), game::SHIELD);
    tick(painter, track, wanted, theme::TEXT_STRONG);

    budget(painter, inner.with_min_y(inner.bottom() - GAUGE_HEIGHT), own, &power);
}

/// Each consumer's demand end to end, and a mark where the supply runs out.
fn budget(painter: &Painter, rect: Rect, own: &OwnShip, power: &warpfleet_sim::Power) {
    let (supply, demand) = (power.supply, power.demand());
    let (figure, color) = if demand > supply {
        (format!("{demand:.0} of {supply:.0}  ·  all at {:.0}%", power.share() * 100.0), theme::WARNING)
    } else {
        (format!("{demand:.0} of {supply:.0}"), theme::TEXT_STRONG)
    };
    let track = gauge(painter, rect, "Power", &figure, color);
    widgets::bar(painter, track, 0.0, 0.0, game::CLEAR);
    let scale = (own.class.design.power_rating * 1.4).max(demand).max(1.0);
    let consumers = [
        ("Shields", power.shields, game::SHIELD),
        ("Drive", power.thrust + power.warp, game::OWN),
        ("Weapons", power.weapons, game::BEAM),
    ];
    let (mut used, mut label_left) = (0.0, rect.left() + 64.0);
    for (name, amount, color) in consumers {
        widgets::span(painter, track, used / scale, (used + amount) / scale, color);
        used += amount;
        painter.circle_filled(pos2(label_left, rect.top() + 6.0), 2.5, color);
        let at = pos2(label_left + 7.0, rect.top() + 6.0);
        label_left = painter.text(at, Align2::LEFT_CENTER, name, theme::font(10.5), theme::TEXT_WEAK).right() + 14.0;
    }
    widgets::span(painter, track, supply / scale, demand.max(supply) / scale, theme::ERROR.gamma_multiply(0.7));
    tick(painter, track, supply / scale, theme::TEXT_STRONG);
}

/// Paints a gauge's caption and figure, and gives the place of its track.
fn gauge(painter: &Painter, rect: Rect, caption: &str, figure: &str, color: Color32) -> Rect {
    let middle = rect.top() + 6.0;
    widgets::caption(painter, pos2(rect.left(), middle), Align2::LEFT_CENTER, caption);
    painter.text(pos2(rect.right(), middle), Align2::RIGHT_CENTER, figure, theme::strong_font(12.5), color);
    rect.with_min_y(rect.bottom() - TRACK_HEIGHT)
}

fn tick(painter: &Painter, track: Rect, share: f32, color: Color32) {
    let x = egui::lerp(track.x_range(), share.clamp(0.0, 1.0));
    painter.vline(x, track.y_range().expand(2.5), Stroke::new(2.0, color));
}
