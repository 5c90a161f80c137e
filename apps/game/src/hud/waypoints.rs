//! Navigation points in space, and the line of the course.

use egui::{Align2, Color32, Painter, Pos2, Stroke, vec2};
use warpfleet_render::theme::{self, Icon, game};
use warpfleet_sim::NavRef;

use super::markers::{self, Mark};
use super::{Hud, plane};
use crate::battle::Command;
use crate::widgets;

/// Paints a point's icon. A base has none, being marked as a ship.
pub fn icon(painter: &Painter, hud: &Hud<'_>, nav: NavRef, at: Pos2) {
    let (icon, color): (_, Color32) = match nav {
        NavRef::Star => (Some(Icon::Sun), theme::WARNING),
        NavRef::Planet(_) => (Some(Icon::Globe), theme::TEXT_WEAK),
        NavRef::Mark(_) => (Some(Icon::Flag), game::COURSE),
        NavRef::Base(_) => (None, game::COURSE),
    };
    if let Some(icon) = icon {
        painter.text(at, Align2::CENTER_CENTER, icon.unicode(), theme::icon_font(11.0), color);
    }
    if hud.helm.nav == Some(nav) {
        painter.circle_stroke(at, 9.0, (1.3, game::COURSE));
    }
}

/// The sun and planets are plain to see, so they are marked only as the course.
pub fn show(painter: &Painter, hud: &Hud<'_>) -> Vec<Mark> {
    let mut marks = Vec::new();
    for nav in hud.view.nav_points().filter(|&nav| matches!(nav, NavRef::Mark(_)) || hud.helm.nav == Some(nav)) {
        let Some((point, own)) = hud.view.nav_point(nav).zip(hud.own_motion()) else { continue };
        let (is_course, range_km) = (hud.helm.nav == Some(nav), own.range_km(point.position_km));
        if is_course && hud.own.is_some_and(|own| own.readiness.docked) {
            continue;
        }
        let seen = hud.camera.project(hud.screen, point.position_km).filter(|&at| hud.screen.contains(at));
        if let Some(at) = seen {
            icon(painter, hud, nav, at);
            marks.push(Mark { at, radius: 0.0, command: Command::Course(nav) });
        }
        if !is_course {
            continue;
        }
        // Closer together near the ship, where the line may pass behind the camera.
        let line = (0..=24u8).map(|step| own.position_km.lerp(point.position_km, (f64::from(step) / 24.0).powi(3)));
        plane::trace(painter, hud, line, Stroke::new(1.2, game::COURSE.gamma_multiply(0.55)));
        match seen {
            Some(at) => {
                let text = format!("{}  ·  {}", hud.nav_name(nav), widgets::distance(range_km));
                markers::label(painter, at + vec2(0.0, 13.0), Align2::CENTER_TOP, &text, 11.5, game::COURSE);
            }
            None => markers::pointer(painter, hud, point.position_km, game::COURSE),
        }
    }
    marks
}
