//! A table of what each ship did.

use egui::{Align2, Painter, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use warpfleet_render::theme;
use warpfleet_sim::{Fate, ShipRecord, seconds};

use crate::hud::{Hud, symbols};
use crate::widgets;

const ROW_HEIGHT: f32 = 38.0;
const FATE_LEFT: f32 = 236.0;
const FIGURE_WIDTH: f32 = 74.0;
const FIGURES: [&str; 5] = ["Hits", "Dealt", "Taken", "On hull", "Kills"];

pub fn show(ui: &mut Ui, hud: &Hud<'_>, records: &[ShipRecord]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (heading, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    widgets::caption(ui.painter(), heading.left_center(), Align2::LEFT_CENTER, "Ship");
    widgets::caption(ui.painter(), heading.left_center() + vec2(FATE_LEFT, 0.0), Align2::LEFT_CENTER, "Fate");
    for (column, name) in FIGURES.into_iter().enumerate() {
        widgets::caption(ui.painter(), figure_place(heading, column), Align2::RIGHT_CENTER, name);
    }
    let mut records: Vec<&ShipRecord> = records.iter().collect();
    records.sort_by_key(|record| record.faction != hud.home);
    ScrollArea::vertical().max_height(3.5 * ROW_HEIGHT).show_rows(ui, ROW_HEIGHT, records.len(), |ui, rows| {
        for record in &records[rows] {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
            row(ui.painter(), hud, rect, record);
        }
    });
}

fn figure_place(row: Rect, column: usize) -> egui::Pos2 {
    row.right_center() - vec2(12.0 + FIGURE_WIDTH * (FIGURES.len() - 1 - column) as f32, 0.0)
}

fn row(painter: &Painter, hud: &Hud<'_>, rect: Rect, record: &ShipRecord) {
    let color = hud.color(record.faction);
    painter.hline(rect.x_range(), rect.top() + 0.5, (1.0, theme::LINE));
    let survived = record.fate == Fate::Fighting;
    symbols::side(painter, rect.left_center() + vec2(7.0, 0.0), 4.5, hud.enemy_rank(record.faction), color, survived);
    let (left, width) = (rect.left() + 22.0, FATE_LEFT - 30.0);
    let name = widgets::fitted(&record.name, theme::strong_font(13.0), color, width);
    widgets::place(painter, pos2(left, rect.top() + 4.0), Align2::LEFT_TOP, name);
    let class_name = hud.content.designs.get(&*record.design).map_or(&*record.design, |design| &design.class_name);
    let class_name = widgets::fitted(class_name, theme::font(11.0), theme::TEXT_WEAK, width);
    widgets::place(painter, pos2(left, rect.top() + 20.0), Align2::LEFT_TOP, class_name);

    let (fate, ink) = match record.fate {
        Fate::Fighting => ("Survived".to_owned(), theme::TEXT_STRONG),
        Fate::Destroyed { tick, .. } => (format!("Destroyed at {}", widgets::clock(seconds(tick))), theme::TEXT_WEAK),
        Fate::Retreated { tick } => (format!("Retreated at {}", widgets::clock(seconds(tick))), theme::TEXT_WEAK),
    };
    painter.text(rect.left_center() + vec2(FATE_LEFT, 0.0), Align2::LEFT_CENTER, fate, theme::font(13.0), ink);
    let tally = record.tally;
    let points = [tally.damage_dealt, tally.damage_taken, tally.hull_damage_taken].map(|points| format!("{points:.0}"));
    let figures =
        [format!("{}/{}", tally.hits, tally.shots)].into_iter().chain(points).chain([tally.kills.to_string()]);
    for (column, figure) in figures.enumerate() {
        painter.text(figure_place(rect, column), Align2::RIGHT_CENTER, figure, theme::font(13.0), theme::TEXT);
    }
}
