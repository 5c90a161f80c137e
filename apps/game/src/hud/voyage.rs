//! Over the weapons: what the warp drive, the autopilot or the base's crews are doing.

use egui::{Align2, Color32, Painter, Rect, vec2};
use warpfleet_render::theme::{self, Icon, game};
use warpfleet_sim::{Motion, NavRef, OwnShip, System, WarpState};

use super::Hud;
use crate::widgets::{self, distance};

struct Line {
    icon: Icon,
    text: String,
    figures: String,
    color: Color32,
    progress: Option<f32>,
}

pub fn show(painter: &Painter, hud: &Hud<'_>) {
    let Some((own, motion)) = hud.own.zip(hud.own_motion()) else { return };
    let line = docked(own).or_else(|| spooling(hud, own)).or_else(|| course(hud, own, motion)).or_else(|| warp(motion));
    let Some(Line { icon, text, figures, color, progress }) = line else { return };
    widgets::glass(painter, hud.plan.voyage);
    let row = hud.plan.voyage.shrink2(vec2(12.0, 0.0));
    painter.text(row.left_center(), Align2::LEFT_CENTER, icon.unicode(), theme::icon_font(13.0), color);
    let figures = painter.text(row.right_center(), Align2::RIGHT_CENTER, figures, theme::font(12.0), theme::TEXT);
    let text = widgets::fitted(&text, theme::strong_font(12.5), color, row.width() - figures.width() - 30.0);
    widgets::place(painter, row.left_center() + vec2(20.0, 0.0), Align2::LEFT_CENTER, text);
    if let Some(share) = progress {
        let track = Rect::from_x_y_ranges(row.x_range(), row.bottom() - 5.0..=row.bottom() - 3.0);
        widgets::bar(painter, track, 0.0, share, color);
    }
}

fn docked(own: &OwnShip) -> Option<Line> {
    let (class, now, full) = (&own.class, &own.status, &own.class.intact);
    let units = |status| System::ALL.iter().map(|&it| u32::from(class.units(status, it))).sum::<u32>();
    let stock = |status: &_| {
        let warpfleet_sim::Status { torpedoes, repair_kits, .. } = *status;
        (u32::from(torpedoes) + u32::from(repair_kits)) as f32
    };
    let text = match (units(now) < units(full), stock(now) < stock(full)) {
        (true, _) => "Docked: repairing",
        (false, true) => "Docked: rearming",
        (false, false) => "Docked: ready to leave",
    };
    let (whole, torpedoes) = (100 * units(now) / units(full).max(1), now.torpedoes);
    own.readiness.docked.then(|| Line {
        icon: Icon::Anchor,
        text: text.to_owned(),
        figures: format!("Ship {whole}%  ·  torpedoes {torpedoes}/{}", full.torpedoes),
        color: theme::GOOD,
        progress: Some((units(now) as f32 + stock(now)) / (units(full) as f32 + stock(full))),
    })
}

fn spooling(hud: &Hud<'_>, own: &OwnShip) -> Option<Line> {
    let WarpState::Spooling { ready_tick } = own.readiness.warp else { return None };
    let (rules, left_s) = (&hud.content.rules, hud.seconds_until(ready_tick));
    let spool_s = hud.afterglow.of(own.id).spool_s;
    let slowed = spool_s > (rules.warp_spool_s + rules.warp_spool_threatened_s) / 2.0;
    Some(Line {
        icon: Icon::Zap,
        text: if slowed { "Spooling slowly: an enemy was near" } else { "Spooling the warp drive" }.to_owned(),
        figures: format!("{} s", left_s.ceil()),
        color: game::WARP,
        progress: Some(1.0 - left_s / spool_s.max(f32::EPSILON)),
    })
}

fn course(hud: &Hud<'_>, own: &OwnShip, motion: &Motion) -> Option<Line> {
    let nav = hud.helm.nav?;
    let (point, rules) = (hud.view.nav_point(nav)?, &hud.content.rules);
    let range_km = (motion.range_km(point.position_km) - point.radius_km as f32).max(0.0);
    let handling = own.class.handling(rules, &own.status, hud.helm.warp, own.power(rules).share());
    let speed_km_s = handling.warp_speed_km_s.max(handling.top_speed_km_s);
    let time = if speed_km_s > 0.0 { widgets::clock(f64::from(range_km / speed_km_s)) } else { "never".to_owned() };
    let outside = point.position_km.length() > hud.view.field.arena_radius_km;
    let name = hud.nav_name(nav);
    let text = match nav {
        NavRef::Base(_) if hud.voyage.is_docking() => format!("Docking at {name}"),
        _ if outside => format!("{name}: outside the arena"),
        _ => format!("Autopilot: {name}"),
    };
    let color = if outside { theme::WARNING } else { game::COURSE };
    Some(Line {
        icon: Icon::Navigation,
        text,
        figures: format!("{}  ·  {time}", distance(range_km)),
        color,
        progress: None,
    })
}

fn warp(motion: &Motion) -> Option<Line> {
    (motion.warp > 0.0).then(|| Line {
        icon: Icon::Zap,
        text: format!("Warp {:.1}: weapons cannot fire", motion.warp),
        figures: format!("{}/s", distance(motion.speed_km_s)),
        color: game::WARP,
        progress: None,
    })
}
