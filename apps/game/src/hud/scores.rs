//! Scores: each side's ships and losses, and the ships with the most kills.

use egui::{Align2, Rect, Ui, vec2};
use warpfleet_render::theme;
use warpfleet_sim::FactionId;

use super::drawer::{self, Drawer};
use super::{Hud, symbols};
use crate::battle::Command;
use crate::widgets;

const PITCH: f32 = 20.0;
const COLUMN: f32 = 46.0;

pub fn show(ui: &Ui, hud: &Hud<'_>, commands: &mut Vec<Command>) {
    let factions = hud.state.battle.as_ref().map_or(0, |battle| battle.factions.len());
    let killers = &hud.scores.killers;
    let body =
        drawer::open(ui, hud, Drawer::Scores, PITCH * (factions + killers.len().max(1) + 2) as f32 + 2.0, commands);
    let mut rows = (0..(body.height() / PITCH) as usize)
        .map(|index| Rect::from_min_size(body.min + vec2(0.0, PITCH * index as f32), vec2(body.width(), PITCH)));
    let painter = ui.painter();
    let place = |row: Rect, from_right: usize| row.right_center() - vec2(COLUMN * from_right as f32, 0.0);
    let heading = |row: Option<Rect>, title, columns: &[&str]| {
        let Some(row) = row else { return };
        widgets::caption(painter, row.left_center(), Align2::LEFT_CENTER, title);
        for (index, column) in columns.iter().rev().enumerate() {
            widgets::caption(painter, place(row, index), Align2::RIGHT_CENTER, column);
        }
    };
    let line = |row: Rect, faction, name: &str, figures: &[usize]| {
        let color = hud.color(faction);
        symbols::side(painter, row.left_center() + vec2(4.0, 0.0), 3.8, hud.enemy_rank(faction), color, true);
        drawer::note(ui, row.with_min_x(row.left() + 15.0).with_max_x(place(row, figures.len()).x + 16.0), name, color);
        for (index, figure) in figures.iter().rev().enumerate() {
            painter.text(place(row, index), Align2::RIGHT_CENTER, figure, theme::font(12.0), theme::TEXT_STRONG);
        }
    };
    heading(rows.next(), "Side", &["Seen", "Lost"]);
    for (faction, row) in (0..factions).map(|index| FactionId(index as _)).zip(rows.by_ref()) {
        let seen = hud.ships().filter(|ship| ship.1 == faction).count();
        line(row, faction, hud.faction_name(faction), &[seen, hud.scores.losses(faction)]);
    }
    heading(rows.next(), "Ship", &["Kills"]);
    for (killer, row) in killers.iter().zip(rows.by_ref()) {
        line(row, killer.faction, &killer.name, &[killer.kills as usize]);
    }
    if let Some(row) = rows.next().filter(|_| killers.is_empty()) {
        drawer::note(ui, row, "No kill seen yet", theme::TEXT_WEAK);
    }
}
