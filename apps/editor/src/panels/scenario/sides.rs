//! The factions compared, each with the warnings about its start.

use egui::{Align, Frame, Label, Layout, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};
use warpfleet_content::Mode;
use warpfleet_render::map::{faction_color, paint_emblem};
use warpfleet_render::theme::{self, Icon};

use crate::widgets;
use crate::workspace::Outlook;

const WORTH_WIDTH: f32 = 66.0;

/// Gives the faction that was clicked.
pub fn show(ui: &mut Ui, outlook: &Outlook) -> Option<usize> {
    let mut clicked = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(egui::Margin::symmetric(6, 0)).show(ui, |ui| {
            for (index, faction) in outlook.scenario().factions.iter().enumerate() {
                let card = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
                    let fill = if ui.response().hovered() { theme::RAISED } else { theme::SUNKEN };
                    Frame::NONE
                        .fill(fill)
                        .corner_radius(theme::RADIUS)
                        .inner_margin(8)
                        .show(ui, |ui| card(ui, outlook, index));
                });
                widgets::name(&card.response, &format!("Edit {}", faction.name));
                if card.response.clicked() {
                    clicked = Some(index);
                }
            }
            if outlook.warnings.is_empty() && outlook.scenario().prompts.is_empty() {
                note(ui, Icon::CircleCheck, theme::GOOD, "Nothing unfair found");
            }
        });
    });
    clicked
}

/// A faction's emblem and name.
pub fn heading(ui: &mut Ui, outlook: &Outlook, faction: usize) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 18.0), Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let (_, rect) = ui.allocate_space(vec2(12.0, 12.0));
        paint_emblem(ui.painter(), rect.center(), 5.5, faction);
        let name = RichText::new(&outlook.scenario().factions[faction].name).font(theme::strong_font(12.5));
        ui.add(Label::new(name.color(theme::TEXT_STRONG)).truncate());
    });
}

/// What a faction's ships and bases cost together.
pub fn worth(outlook: &Outlook, faction: usize) -> String {
    let cost = outlook.theatre.prospects[faction].strength;
    if cost < 100.0 { format!("{cost:.1} pts") } else { format!("{} pts", widgets::grouped(cost.round() as usize)) }
}

/// What a faction starts with, in a line.
pub fn holdings(outlook: &Outlook, faction: usize) -> String {
    let (theatre, is_war) = (&outlook.theatre, outlook.scenario().mode == Mode::War);
    let bases = theatre.placements[faction].bases.len();
    let counts = [
        is_war.then_some((theatre.prospects[faction].systems, "system")),
        Some((theatre.muster.fleets[faction].ships.len() - bases, "ship")),
        (bases > 0).then_some((bases, "base")),
    ];
    counts.into_iter().flatten().map(|(count, noun)| widgets::counted(count, noun)).collect::<Vec<_>>().join(" · ")
}

fn card(ui: &mut Ui, outlook: &Outlook, faction: usize) {
    ui.spacing_mut().item_spacing.y = 4.0;
    heading(ui, outlook, faction);
    let prospects = &outlook.theatre.prospects;
    let share = prospects[faction].strength / prospects.iter().map(|it| it.strength).fold(f32::EPSILON, f32::max);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 12.0));
    ui.painter().text(
        row.right_center(),
        egui::Align2::RIGHT_CENTER,
        worth(outlook, faction),
        theme::font(11.0),
        theme::TEXT,
    );
    let bar = row.with_max_x(row.right() - WORTH_WIDTH).shrink2(vec2(0.0, 4.0));
    ui.painter().rect_filled(bar, 2.0, theme::LINE);
    ui.painter().rect_filled(bar.split_left_right_at_fraction(share).0, 2.0, faction_color(faction));
    ui.label(RichText::new(holdings(outlook, faction)).small().weak());
    for (_, warning) in outlook.warnings.iter().filter(|(about, _)| *about == faction) {
        note(ui, Icon::TriangleAlert, theme::WARNING, warning);
    }
}

fn note(ui: &mut Ui, icon: Icon, color: egui::Color32, text: &str) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.label(theme::icon(icon).size(12.0).color(color));
        ui.add(Label::new(RichText::new(text).small().color(color)).wrap());
    });
}
