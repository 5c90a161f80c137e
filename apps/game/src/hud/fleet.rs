//! Top left: the battle's name and clock, and the ships of one's own fleet.

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::OwnShip;

use super::{Hud, symbols};
use crate::battle::Command;
use crate::widgets;

const WIDTH: f32 = 224.0;
const HEADING_HEIGHT: f32 = 48.0;
const ROW_HEIGHT: f32 = 20.0;
const ROW_LIMIT: usize = 8;

pub fn show(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    let mut ships: Vec<&OwnShip> = hud.view.own.values().collect();
    ships.sort_by_key(|ship| ship.id);
    let place = ships.iter().position(|ship| hud.is_own(ship.id)).unwrap_or(0);
    // A ship on its own has its panel, and needs no list.
    let rows = if ships.len() > 1 { ships.len().min(ROW_LIMIT) } else { 0 };
    let height = HEADING_HEIGHT + if rows > 0 { ROW_HEIGHT * rows as f32 + 8.0 } else { 0.0 };
    let (painter, panel) = (ui.painter(), hud.dock(Align2::LEFT_TOP, vec2(WIDTH, height)));
    widgets::glass(painter, panel);

    let inner = panel.shrink2(vec2(12.0, 8.0));
    let scenario = &hud.content.scenario;
    let title = widgets::fitted(&scenario.name, theme::strong_font(13.0), theme::TEXT_STRONG, inner.width() - 50.0);
    widgets::place(painter, inner.left_top(), Align2::LEFT_TOP, title);
    let seconds = hud.view.outcome.map_or(hud.poses.seconds, |outcome| warpfleet_sim::seconds(outcome.tick));
    let clock = widgets::clock(scenario.time_limit_s.map_or(seconds, |limit_s| f64::from(limit_s) - seconds));
    painter.text(inner.right_top(), Align2::RIGHT_TOP, clock, theme::strong_font(13.0), theme::TEXT);
    let second = inner.translate(vec2(0.0, 18.0));
    let side = widgets::fitted(hud.faction_name(hud.view.faction), theme::font(11.5), game::OWN, inner.width() - 60.0);
    widgets::place(painter, second.left_top(), Align2::LEFT_TOP, side);
    let odds = format!("{} v {}", ships.len(), hud.view.contacts.len());
    painter.text(second.right_top(), Align2::RIGHT_TOP, odds, theme::font(11.5), theme::TEXT_WEAK);

    let mut picked = None;
    for (index, ship) in ships.iter().skip((place + 1).saturating_sub(ROW_LIMIT)).take(rows).enumerate() {
        let corner = pos2(inner.left(), panel.top() + HEADING_HEIGHT + ROW_HEIGHT * index as f32);
        let row = Rect::from_min_size(corner, vec2(inner.width(), ROW_HEIGHT));
        let followed = hud.is_own(ship.id);
        symbols::side(painter, row.left_center() + vec2(4.0, 0.0), 3.8, None, game::OWN, followed);
        let ink = if followed { theme::TEXT_STRONG } else { theme::TEXT };
        let name = widgets::fitted(&ship.name, theme::font(12.0), ink, row.width() - 76.0);
        widgets::place(painter, row.left_center() + vec2(15.0, 0.0), Align2::LEFT_CENTER, name);
        let structure = hud.structure(ship.id).unwrap_or(1.0);
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(54.0, 4.0), row);
        widgets::bar(painter, track, 0.0, structure, widgets::health_color(structure));
        if ui.interact(row, ui.scope_id().with(ship.id), Sense::CLICK).clicked() {
            picked = Some(Command::Pick(ship.id));
        }
    }
    picked
}
