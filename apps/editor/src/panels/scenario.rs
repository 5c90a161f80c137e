//! A scenario at a glance: its story and each faction's fleet. It follows the text as it is typed.

use egui::{Frame, RichText, ScrollArea, Ui};
use warpfleet_content::{Faction, Mode, Scenario};
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Catalog, Document, DocumentId, Workspace};

const TILE: egui::Vec2 = egui::vec2(112.0, 112.0);
const MAX_TILES: usize = 24;

pub fn view(ui: &mut Ui, workspace: &Workspace, document: &Document, actions: &mut Actions) {
    let Some(scenario) = workspace.catalog().scenarios.get(&document.id.file()) else {
        return widgets::placeholder(ui, Icon::Swords, "The scenario appears here once it has no errors.");
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(16).show(ui, |ui| {
            ui.label(RichText::new(&scenario.name).font(theme::strong_font(20.0)).color(theme::TEXT_STRONG));
            ui.weak(terms(scenario));
            ui.label(scenario.description.trim_end());
            ui.add_space(theme::GAP);
            for pair in scenario.factions.chunks(2) {
                ui.columns(2, |columns| {
                    for (ui, faction) in columns.iter_mut().zip(pair) {
                        widgets::section(ui, &faction.name, |ui| fleet(ui, workspace.catalog(), faction, actions));
                    }
                });
            }
        });
    });
}

fn terms(scenario: &Scenario) -> String {
    let mode = if scenario.mode == Mode::War { "War" } else { "Battle" };
    let Some(seconds) = scenario.time_limit_s else { return format!("{mode}, no time limit") };
    let parts = [(seconds / 3600, "hour"), (seconds / 60 % 60, "minute"), (seconds % 60, "second")];
    let parts =
        parts.into_iter().filter(|(count, _)| *count > 0).map(|(count, unit)| widgets::counted(count as usize, unit));
    format!("{mode}, {} at most", parts.collect::<Vec<_>>().join(" "))
}

fn fleet(ui: &mut Ui, catalog: &Catalog, faction: &Faction, actions: &mut Actions) {
    let tiles: Vec<(&str, String)> = if faction.ships.is_empty() {
        ui.weak(format!("A fleet of strength {}, bought from:", faction.fleet_strength));
        faction.designs.iter().map(|id| (id.as_str(), id.clone())).collect()
    } else {
        faction
            .ships
            .iter()
            .map(|entry| (entry.design.as_str(), format!("{} × {}", entry.count, entry.design)))
            .collect()
    };
    ui.horizontal_wrapped(|ui| {
        for (id, caption) in tiles.into_iter().take(MAX_TILES) {
            let Some((file, design)) = catalog.all_designs().find(|(_, design)| design.id == id) else { continue };
            let (rect, response) = ui.allocate_exact_size(TILE + egui::vec2(0.0, 20.0), egui::Sense::click());
            widgets::name(&response, &caption);
            let painter = ui.painter_at(rect);
            painter.rect_filled(rect, theme::RADIUS, if response.hovered() { theme::RAISED } else { theme::VOID });
            ShipDisplay::new(catalog.model_of(design))
                .paint(&painter, egui::Rect::from_min_size(rect.min, TILE).shrink(6.0));
            let at = rect.center_bottom() - egui::vec2(0.0, 6.0);
            painter.text(at, egui::Align2::CENTER_BOTTOM, caption, theme::font(12.0), theme::TEXT);
            if response.on_hover_text(&design.class_name).clicked() {
                actions.push(Action::Open(DocumentId::File(file.clone())));
            }
        }
    });
}
