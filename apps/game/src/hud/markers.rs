//! Marks on the ships in view, the pointer to a target out of view, and the mouse in space.

use egui::{Align2, Color32, CursorIcon, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use glam::DVec2;
use warpfleet_render::battle::FIGURE_S;
use warpfleet_render::theme::{self, game};
use warpfleet_sim::ShipId;

use super::{Hud, symbols, waypoints};
use crate::battle::Command;
use crate::widgets;

const LEAST_RADIUS: f32 = 13.0;
const GREATEST_RADIUS: f32 = 110.0;
/// How far outside a mark a click may fall.
const PICK_SLACK: f32 = 14.0;

/// Past this many ships only the target and one's squadron carry a bar, and the other marks shrink.
pub const CROWD: usize = 30;

/// Something to click.
pub struct Mark {
    pub at: Pos2,
    pub radius: f32,
    pub command: Command,
}

pub fn show(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    let painter = ui.painter();
    let mut marks = waypoints::show(painter, hud);
    let (crowded, squadron) = (hud.view.own.len() + hud.view.contacts.len() > CROWD, hud.squadron());
    // The target last, so that nothing covers its range.
    let others = hud.ships().filter(|&(ship, _)| hud.helm.target != Some(ship));
    for (ship, faction) in others.chain(hud.target().map(|target| (target.id, target.faction))) {
        let Some(position_km) = hud.motion(ship).map(|motion| motion.position_km) else { continue };
        let lost = hud.view.contacts.get(ship).is_some_and(|contact| contact.lost_tick.is_some());
        let color = hud.color(faction).gamma_multiply(if lost { 0.45 } else { 1.0 });
        let is_target = hud.helm.target == Some(ship);
        let Some(at) = hud.camera.project(hud.screen, position_km).filter(|&at| hud.screen.contains(at)) else {
            if is_target {
                pointer(painter, hud, position_km, color);
            }
            continue;
        };
        let length_km = hud.view.class(ship).map_or(0.0, |class| class.length_km);
        let true_radius = 0.55 * length_km * hud.camera.points_per_km(hud.screen, position_km);
        let radius = true_radius.clamp(LEAST_RADIUS, GREATEST_RADIUS);
        if is_target || hud.is_own(ship) {
            damage_figures(painter, hud, ship, at + vec2(radius + 9.0, 0.0));
        }
        // One's own ship needs no mark until it is too small to find.
        if hud.is_own(ship) && true_radius > LEAST_RADIUS {
            continue;
        }
        let known = hud.view.class(ship).is_some() && !lost;
        marks.push(Mark { at, radius, command: Command::Pick(ship) });
        if crowded && !is_target && squadron.is_none_or(|squadron| squadron.member(ship).is_none()) {
            let above = at - vec2(0.0, true_radius.min(GREATEST_RADIUS) + 5.0);
            symbols::side(painter, above, 2.4, hud.enemy_rank(faction), color.gamma_multiply(0.8), known);
            continue;
        }
        let above = at - vec2(0.0, radius + 11.0);
        symbols::side(painter, above, 6.0, hud.enemy_rank(faction), theme::BACKDROP, true);
        symbols::side(painter, above, 4.5, hud.enemy_rank(faction), color, known);
        if let Some(structure) = hud.structure(ship).filter(|&structure| structure < 1.0) {
            let track = Rect::from_center_size(at - vec2(0.0, radius + 24.0), vec2(30.0, 3.0));
            widgets::bar(painter, track, 0.0, structure, widgets::health_color(structure));
        }
        if let Some(fix) = hud.fix(ship).filter(|_| is_target) {
            symbols::brackets(painter, at, radius, Stroke::new(1.6, color));
            label(
                painter,
                above + vec2(13.0, 0.0),
                Align2::LEFT_CENTER,
                &widgets::distance(fix.range_km),
                11.5,
                theme::TEXT_STRONG,
            );
        }
    }
    let response = ui.interact(hud.screen, ui.scope_id().with("space"), Sense::CLICK);
    pick(&response, marks, |at| hud.camera.plane_point(hud.screen, at))
}

/// The left button chooses the nearest mark; the right sets a course for the place that `place_km` finds.
pub fn pick(response: &Response, marks: Vec<Mark>, place_km: impl Fn(Pos2) -> Option<DVec2>) -> Option<Command> {
    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    if response.secondary_clicked() {
        // Near the horizon a point lies absurdly far off.
        return place_km(pointer).filter(|km| km.length() < warpfleet_worldgen::SYSTEM_RADIUS_KM).map(Command::Mark);
    }
    let near = marks.into_iter().filter(|mark| mark.at.distance(pointer) <= mark.radius + PICK_SLACK);
    let mark = near.min_by(|a, b| a.at.distance(pointer).total_cmp(&b.at.distance(pointer)))?;
    response.ctx.set_cursor_icon(CursorIcon::Crosshair);
    response.clicked().then_some(mark.command)
}

/// An arrow toward a place out of view, with its range.
pub fn pointer(painter: &Painter, hud: &Hud<'_>, position_km: DVec2, color: Color32) {
    // An ellipse that keeps clear of the panels.
    let (clear, direction) =
        (hud.plan.band.shrink2(vec2(6.0, 36.0)), hud.camera.screen_direction(hud.screen, position_km));
    let tip = clear.center() + direction * clear.size() / 2.0;
    symbols::arrowhead(painter, tip, direction, 16.0, color);
    if let Some(own) = hud.own_motion() {
        let (at, range) = (tip - direction * vec2(52.0, 30.0), widgets::distance(own.range_km(position_km)));
        label(painter, at, Align2::CENTER_CENTER, &range, 12.5, theme::TEXT_STRONG);
    }
}

/// Points just taken drift up beside the ship: those that the shield stopped, and above them those that it did not.
fn damage_figures(painter: &Painter, hud: &Hud<'_>, ship: ShipId, beside: Pos2) {
    let Some(volley) = hud.afterglow.of(ship).volley else { return };
    let age = volley.age_s / FIGURE_S;
    let figures = [(volley.absorbed, "shield", game::SHIELD), (volley.through, "hull", theme::WARNING)];
    for (row, (points, what, color)) in figures.into_iter().filter(|figure| figure.0 >= 0.5).enumerate() {
        let at = beside - vec2(0.0, 26.0 * age + 18.0 * row as f32);
        let color = color.gamma_multiply((3.0 * (1.0 - age)).min(1.0));
        label(painter, at, Align2::LEFT_CENTER, &format!("−{points:.0} {what}"), 13.0, color);
    }
}

/// Text that can be read against the sun.
pub fn label(painter: &Painter, at: Pos2, anchor: Align2, text: &str, size: f32, color: Color32) {
    let text = painter.layout_no_wrap(text.to_owned(), theme::strong_font(size), color);
    let rect = anchor.anchor_size(at, text.size());
    painter.rect_filled(rect.expand2(vec2(4.0, 0.5)), 3.0, theme::BACKDROP.gamma_multiply_u8(color.a()));
    painter.galley(rect.min, text, color);
}
