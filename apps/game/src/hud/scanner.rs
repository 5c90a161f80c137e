//! Top right: the battle from above, turned as the camera is.

use egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, vec2};
use glam::DVec2;
use warpfleet_render::theme::{self, game};
use warpfleet_sim::{NavRef, direction, heading_of};

use super::markers::{self, Mark};
use super::{Hud, symbols, waypoints};
use crate::battle::Command;
use crate::widgets;

const LEAST_RANGE_KM: f32 = 500.0;
/// Room beyond the target, so that it is not on the rim.
const HEADROOM: f32 = 1.15;

struct Plot {
    rect: Rect,
    centre_km: DVec2,
    up_deg: f32,
    range_km: f32,
}

impl Plot {
    fn reach(&self) -> f32 {
        self.rect.width() / 2.0 - 7.0
    }

    fn position_km(&self, at: Pos2) -> DVec2 {
        let offset = (at - self.rect.center()) / self.reach() * self.range_km;
        self.centre_km + direction(self.up_deg + offset.x.atan2(-offset.y).to_degrees()) * f64::from(offset.length())
    }

    /// A place out of range is pinned to the rim, and reported as outside.
    fn place(&self, position_km: DVec2) -> (Pos2, bool) {
        let offset_km = position_km - self.centre_km;
        let share = offset_km.length() as f32 / self.range_km;
        (
            self.rect.center() + symbols::toward(heading_of(offset_km) - self.up_deg) * share.min(1.0) * self.reach(),
            share <= 1.0,
        )
    }
}

pub fn show(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    let (own, painter) = (hud.own_motion()?, ui.painter());
    let rect = hud.plan.scanner;
    let needed_km = hud.target_fix().map_or(4.0 * LEAST_RANGE_KM, |fix| fix.range_km * HEADROOM).max(LEAST_RANGE_KM);
    let wanted_km = LEAST_RANGE_KM * (needed_km / LEAST_RANGE_KM).log2().ceil().exp2();
    let range_km = ui.ctx().animate_value_with_time(ui.scope_id().with("scanner range"), wanted_km, 0.5);
    let plot = Plot { rect, centre_km: own.position_km, up_deg: hud.camera.heading_deg(), range_km };

    let (centre, radius, faint) = (rect.center(), rect.width() / 2.0, Stroke::new(1.0, game::GLASS_EDGE));
    painter.circle(centre, radius, game::GLASS, faint);
    for share in [0.5, 1.0] {
        painter.circle_stroke(centre, (radius - 7.0) * share, faint);
    }
    for step in 0..24u8 {
        let outward = symbols::toward(15.0 * f32::from(step) - plot.up_deg);
        let inner = if step % 6 == 0 { 10.0 } else { radius - 7.0 };
        painter.line_segment([centre + outward * inner, centre + outward * (radius - 2.0)], faint);
    }
    let scale = widgets::distance(wanted_km);
    markers::label(painter, rect.center_bottom() + vec2(0.0, 3.0), Align2::CENTER_TOP, &scale, 10.0, theme::TEXT);

    let mut blips = Vec::new();
    for nav in hud.view.nav_points() {
        let Some(point) = hud.view.nav_point(nav) else { continue };
        let (at, is_course) = (plot.place(point.position_km).0, hud.helm.nav == Some(nav));
        // Of the planets only those nearby, or the rim would be crowded with them.
        if matches!(nav, NavRef::Planet(_)) && !is_course && own.range_km(point.position_km) > 8.0 * range_km {
            continue;
        }
        if is_course {
            painter.line_segment([centre, at], (1.0, game::COURSE.gamma_multiply(0.6)));
        }
        waypoints::icon(painter, hud, nav, at);
        if !matches!(nav, NavRef::Base(base) if hud.view.contacts.contains(base)) {
            blips.push(Mark { at, radius: -5.0, command: Command::Course(nav) });
        }
    }
    for torpedo in &hud.poses.torpedoes {
        if let (at, true) = plot.place(torpedo.position_km) {
            painter.circle_filled(at, 1.3, game::TORPEDO);
        }
    }

    let crowded = hud.view.own.len() + hud.view.contacts.len() > markers::CROWD;
    for (ship, faction) in hud.ships().filter(|&(ship, _)| !hud.is_own(ship)) {
        let Some(motion) = hud.motion(ship) else { continue };
        let ((at, inside), color) = (plot.place(motion.position_km), hud.color(faction));
        symbols::side(painter, at, if crowded { 1.8 } else { 3.2 }, hud.enemy_rank(faction), color, inside);
        if inside && !crowded && motion.speed_km_s.abs() > 0.5 {
            painter.line_segment([at, at + symbols::toward(motion.heading_deg - plot.up_deg) * 10.0], (1.0, color));
        }
        if hud.helm.target == Some(ship) {
            symbols::brackets(painter, at, 7.5, Stroke::new(1.0, theme::TEXT_STRONG));
        }
        blips.push(Mark { at, radius: 0.0, command: Command::Pick(ship) });
    }
    let bow = symbols::toward(own.heading_deg - plot.up_deg);
    symbols::arrowhead(painter, centre + bow * 7.0, bow, 12.0, theme::TEXT_STRONG);

    markers::pick(&ui.interact(rect, ui.scope_id().with("scanner"), Sense::CLICK), blips, |at| {
        Some(plot.position_km(at))
    })
}
