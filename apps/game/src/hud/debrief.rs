//! The end screen: who won and why, and what each ship did.

use egui::{Align2, Painter, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2};
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::{EndReason, Fate, Outcome, ShipRecord, seconds};

use super::{Hud, symbols};
use crate::actions::Action;
use crate::app::Leave;
use crate::battle::{Command, Picture};
use crate::widgets::{self, Emphasis};

const WIDTH: f32 = 760.0;
const ROW_HEIGHT: f32 = 38.0;
const FATE_LEFT: f32 = 236.0;
const FIGURE_WIDTH: f32 = 74.0;
const FIGURES: [&str; 5] = ["Hits", "Dealt", "Taken", "On hull", "Kills"];

/// Who won and why, in a sentence.
pub fn verdict(picture: &Picture<'_>, outcome: Outcome) -> String {
    let winner = outcome.winner.map(|winner| picture.faction_name(winner));
    let time = widgets::clock(seconds(outcome.tick));
    match (winner, outcome.reason) {
        (_, EndReason::Abandoned) => format!("Every player left the battle after {time}."),
        (Some(winner), EndReason::Destruction) => format!("{winner} won in {time}: its last opponent was destroyed."),
        (Some(winner), EndReason::Retreat) => format!("{winner} won in {time}: its last opponent left the arena."),
        (Some(winner), EndReason::TimeLimit) => format!("{winner} won with the stronger fleet when time ran out."),
        (None, EndReason::TimeLimit) => "Time ran out with the fleets evenly matched.".to_owned(),
        (None, _) => format!("No ship was left on the field after {time}."),
    }
}

pub fn show(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    let debrief = hud.state.debrief.as_ref()?;
    let (title, color) = match debrief.outcome.winner {
        None => ("Draw", theme::TEXT_STRONG),
        Some(winner) if winner == hud.view.faction => ("Victory", theme::GOOD),
        Some(_) => ("Defeat", theme::ERROR),
    };
    widgets::dialog(ui, "debrief", WIDTH, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(widgets::capitals(&hud.content.scenario.name, 11.0, theme::TEXT_WEAK));
            ui.label(widgets::capitals(title, 44.0, color));
            ui.label(RichText::new(verdict(hud, debrief.outcome)).font(theme::font(15.0)));
        });
        ui.add_space(2.0 * theme::GAP);
        ui.scope(|ui| table(ui, hud, &debrief.records));
        ui.add_space(2.0 * theme::GAP);
        let again = hud.state.is_host.then_some((Icon::RotateCcw, "Fight again", Emphasis::Primary, Command::Restart));
        let others = [
            (Icon::List, "Main menu", Emphasis::Plain, Command::Leave(Leave::ToMenu)),
            (Icon::Power, "Quit", Emphasis::Plain, Command::Leave(Leave::Quit)),
        ];
        let command = widgets::button_row(ui, again.into_iter().chain(others).collect());
        if let Some(key) = hud.bindings.label(Action::Restart).filter(|_| hud.state.is_host) {
            ui.vertical_centered(|ui| ui.label(RichText::new(format!("{key} starts the battle again")).small().weak()));
        }
        command
    })
}

fn table(ui: &mut Ui, hud: &Hud<'_>, records: &[ShipRecord]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (heading, _) = ui.allocate_exact_size(vec2(WIDTH, 20.0), Sense::hover());
    widgets::caption(ui.painter(), heading.left_center(), Align2::LEFT_CENTER, "Ship");
    widgets::caption(ui.painter(), heading.left_center() + vec2(FATE_LEFT, 0.0), Align2::LEFT_CENTER, "Fate");
    for (column, name) in FIGURES.into_iter().enumerate() {
        widgets::caption(ui.painter(), figure_place(heading, column), Align2::RIGHT_CENTER, name);
    }
    ScrollArea::vertical().max_height(7.5 * ROW_HEIGHT).show_rows(ui, ROW_HEIGHT, records.len(), |ui, rows| {
        for record in &records[rows] {
            let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, ROW_HEIGHT), Sense::hover());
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
