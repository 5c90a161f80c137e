//! Bottom centre: throttle, turn, warp, shield power, and power supply against demand.

use egui::{Align2, Color32, Painter, Rect, Stroke, pos2, vec2};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::{OwnShip, ShieldState, WarpState};

use super::Hud;
use crate::widgets;

const GAUGE_GAP: f32 = 20.0;
const GAUGE_HEIGHT: f32 = 24.0;
const TRACK_HEIGHT: f32 = 7.0;

pub fn show(painter: &Painter, hud: &Hud<'_>) {
    let Some((own, motion)) = hud.own.zip(hud.own_motion()) else { return };
    let panel = hud.plan.helm;
    widgets::glass(painter, panel);
    let inner = panel.shrink2(vec2(14.0, 11.0));
    let wide = panel.width() >= super::plan::WIDE_HELM;
    let (columns, rows) = if wide { (3.0, 2.0) } else { (2.0, 3.0) };
    let pitch = vec2((inner.width() + GAUGE_GAP) / columns, (inner.height() - GAUGE_HEIGHT) / (rows - 1.0));
    let [throttle, turn, shields, warp, supply] = [0.0f32, 1.0, 2.0, 3.0, 4.0].map(|cell| {
        let corner = inner.min + pitch * vec2(cell % columns, (cell / columns).floor());
        Rect::from_min_size(corner, vec2(pitch.x - GAUGE_GAP, GAUGE_HEIGHT))
    });
    let (rules, helm) = (&hud.content.rules, &hud.helm);

    // A third of the track is astern, where a ship makes half its speed.
    const STOPPED: f32 = 1.0 / 3.0;
    let along = |share: f32| STOPPED + share * (1.0 - STOPPED);
    let top_speed_km_s = own.class.handling(rules, &own.class.intact, 0.0, 1.0).top_speed_km_s.max(1.0);
    let speed = match motion.speed_km_s {
        speed_km_s @ 100.0.. => format!("{}/s", widgets::distance(speed_km_s)),
        speed_km_s => format!("{speed_km_s:.1} km/s"),
    };
    let track = gauge(painter, throttle, "Throttle", &speed, theme::TEXT_STRONG);
    widgets::bar(painter, track, STOPPED, along(motion.speed_km_s / top_speed_km_s), game::OWN);
    tick(painter, track, STOPPED, theme::TEXT_WEAK);
    if helm.nav.is_none() {
        tick(painter, track, along(helm.thrust.max(helm.thrust * rules.astern_speed_share)), theme::TEXT_STRONG);
    }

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
    let (track, wanted) = (gauge(painter, shields, "Shields", &figure, color), f32::from(helm.shield_percent) / 100.0);
    widgets::bar(painter, track, 0.0, wanted * power.share(), game::SHIELD);
    tick(painter, track, wanted, theme::TEXT_STRONG);

    warp_gauge(painter, warp, hud, own, motion.warp);
    budget(painter, supply.with_max_x(inner.right()), own, &power);
}

fn warp_gauge(painter: &Painter, rect: Rect, hud: &Hud<'_>, own: &OwnShip, delivered: f32) {
    let chosen = if hud.helm.warp > 0.0 { hud.helm.warp } else { hud.voyage.warp_factor(own, hud) };
    let (figure, color) = match own.readiness.warp {
        _ if chosen == 0.0 => ("No drive".to_owned(), theme::TEXT_WEAK),
        WarpState::Engaged => (format!("{delivered:.1}"), game::WARP),
        WarpState::Spooling { .. } => (format!("Spooling {chosen:.1}"), game::WARP),
        _ if hud.helm.warp > 0.0 => (format!("Aligning {chosen:.1}"), game::WARP),
        WarpState::Off | WarpState::Dropped => (format!("Off, set {chosen:.1}"), theme::TEXT_WEAK),
    };
    let (track, top) = (gauge(painter, rect, "Warp", &figure, color), hud.content.rules.warp_system_limit.max(1.0));
    widgets::bar(painter, track, 0.0, delivered / top, game::WARP);
    tick(painter, track, chosen / top, color);
}

/// Each consumer's demand end to end, and a mark where the supply runs out.
fn budget(painter: &Painter, rect: Rect, own: &OwnShip, power: &warpfleet_sim::Power) {
    let (supply, demand) = (power.supply, power.demand());
    let (figure, color) =
        (format!("{demand:.0} of {supply:.0}"), if demand > supply { theme::WARNING } else { theme::TEXT_STRONG });
    let track = gauge(painter, rect, "Power", &figure, color);
    widgets::bar(painter, track, 0.0, 0.0, game::CLEAR);
    let scale = (own.class.design.power_rating * 1.4).max(demand).max(1.0);
    let consumers = [
        ("Shields", power.shields, game::SHIELD),
        ("Drive", power.thrust + power.warp, game::OWN),
        ("Weapons", power.weapons, game::BEAM),
    ];
    let (mut used, mut label_left) = (0.0, rect.left() + 52.0);
    for (name, amount, color) in consumers {
        widgets::span(painter, track, used / scale, (used + amount) / scale, color);
        used += amount;
        painter.circle_filled(pos2(label_left, rect.top() + 6.0), 2.5, color);
        let at = pos2(label_left + 7.0, rect.top() + 6.0);
        label_left = painter.text(at, Align2::LEFT_CENTER, name, theme::font(10.5), theme::TEXT_WEAK).right() + 10.0;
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
