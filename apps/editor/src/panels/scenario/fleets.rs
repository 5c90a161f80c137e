//! Each faction's fleet as it would be fielded: its designs, task forces and bases, with every ship's name.

use std::sync::Arc;

use egui::{Align, Align2, Frame, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use warpfleet_content::{Mode, Seed, ShipDesign};
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::map::faction_color;
use warpfleet_render::theme;
use warpfleet_worldgen::{Fleet, Post, design_cost};

use super::sides;
use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Catalog, DocumentId, Outlook};

const LEAST_COLUMN_WIDTH: f32 = 240.0;
const TILE: egui::Vec2 = vec2(72.0, 88.0);
const ROW_HEIGHT: f32 = 18.0;

enum Row<'a> {
    Group(&'a str, Option<Post>),
    /// A place in the fleet.
    Ship(usize, Option<Post>),
}

/// Gives the system whose name was clicked.
pub fn show(ui: &mut Ui, catalog: &Catalog, outlook: &Outlook, actions: &mut Actions) -> Option<usize> {
    let (area, count) = (ui.max_rect().shrink2(vec2(theme::GAP, 0.0)), outlook.theatre.muster.fleets.len());
    let width = ((area.width() + theme::GAP) / count as f32 - theme::GAP).max(LEAST_COLUMN_WIDTH);
    let mut clicked = None;
    ScrollArea::horizontal().auto_shrink(false).show(&mut super::part(ui, ui.scope_id(), "fleets", area), |ui| {
        ui.horizontal_top(|ui| {
            for faction in 0..count {
                let (_, rect) = ui.allocate_space(vec2(width, area.height() - theme::GAP));
                let mut column = ui.new_child(
                    egui::UiBuilder::new().id_salt(faction).max_rect(rect).layout(Layout::top_down(Align::Min)),
                );
                Frame::NONE.fill(theme::SUNKEN).corner_radius(theme::RADIUS).inner_margin(10).show(&mut column, |ui| {
                    sides::heading(ui, outlook, faction);
                    ui.weak(format!("{} · {}", sides::holdings(outlook, faction), sides::worth(outlook, faction)));
                    let terms = &outlook.scenario().factions[faction];
                    if terms.ships.is_empty() && terms.fleet_seed == Seed::Random {
                        ui.label(RichText::new("One example: its fleet seed is random").small().weak());
                    }
                    designs(ui, catalog, &outlook.theatre.muster.fleets[faction], faction_color(faction), actions);
                    clicked = roster(ui, outlook, faction).or(clicked);
                });
            }
        });
    });
    clicked
}

/// How many a fleet has of each design, in its order.
pub fn tally(fleet: &Fleet) -> Vec<(&Arc<ShipDesign>, u32)> {
    let mut counts: Vec<(&Arc<ShipDesign>, u32)> = Vec::new();
    for ship in &fleet.ships {
        match counts.iter_mut().find(|(design, _)| Arc::ptr_eq(design, &ship.design)) {
            Some((_, count)) => *count += 1,
            None => counts.push((&ship.design, 1)),
        }
    }
    counts
}

fn designs(ui: &mut Ui, catalog: &Catalog, fleet: &Fleet, color: egui::Color32, actions: &mut Actions) {
    ScrollArea::horizontal().id_salt("designs").show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (design, count) in tally(fleet) {
                let (rect, response) = ui.allocate_exact_size(TILE, Sense::click());
                let (painter, caption) = (ui.painter_at(rect), format!("{count} × {}", design.id));
                widgets::name(&response, &caption);
                painter.rect_filled(rect, theme::RADIUS, if response.hovered() { theme::RAISED } else { theme::VOID });
                ShipDisplay { color, ..ShipDisplay::new(catalog.model_of(design)) }
                    .paint(&painter, Rect::from_min_size(rect.min, vec2(TILE.x, TILE.x)).shrink(4.0));
                painter.text(
                    rect.center_bottom() - vec2(0.0, 4.0),
                    Align2::CENTER_BOTTOM,
                    caption,
                    theme::font(11.0),
                    theme::TEXT,
                );
                if response.on_hover_text(format!("{}\nClick to edit its design", design.class_name)).clicked() {
                    let found = catalog.all_designs().find(|(_, known)| *known == design);
                    actions.extend(found.map(|(file, _)| Action::Open(DocumentId::File(file.clone()))));
                }
            }
        });
    });
}

/// Gives the system whose name was clicked.
fn roster(ui: &mut Ui, outlook: &Outlook, faction: usize) -> Option<usize> {
    let (theatre, is_war) = (&outlook.theatre, outlook.scenario().mode == Mode::War);
    let placement = &theatre.placements[faction];
    let mut rows = Vec::new();
    for force in &placement.task_forces {
        rows.push(Row::Group(&force.name, is_war.then_some(force.post)));
        rows.extend(force.ships.iter().map(|&ship| Row::Ship(ship, None)));
    }
    rows.extend(placement.bases.first().map(|_| Row::Group("Bases", None)));
    rows.extend(placement.bases.iter().map(|base| Row::Ship(base.ship, is_war.then_some(base.post))));
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
        for row in &rows[shown] {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), ROW_HEIGHT),
                Layout::right_to_left(Align::Center),
                |ui| {
                    ui.set_min_height(ROW_HEIGHT);
                    let (name, post) = match *row {
                        Row::Group(name, post) => {
                            (RichText::new(name.to_uppercase()).font(theme::strong_font(10.5)).weak(), post)
                        }
                        Row::Ship(ship, post) => {
                            let ship = &theatre.muster.fleets[faction].ships[ship];
                            let cost = design_cost(&ship.design, &outlook.content.rules);
                            ui.label(RichText::new(format!("{} · {cost:.1}", ship.design.id)).small().weak());
                            (RichText::new(&ship.name), post)
                        }
                    };
                    if let Some(Post { system, .. }) = post {
                        let link = ui.link(RichText::new(&theatre.sector.systems[system].name).small());
                        if link.on_hover_text("Where it starts. Click to see the system").clicked() {
                            clicked = Some(system);
                        }
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(name).truncate()));
                },
            );
        }
    });
    clicked
}
