//! The list of factions with their shares of the sector, and the fields of the chosen one.

use egui::{AtomExt, Button, Slider, Ui};
use warpfleet_content::author::{FactionEdit, FactionOutline, ScenarioEdit as Edit, ScenarioOutline};
use warpfleet_content::{ContentPath, Faction, FleetEntry, Mode, Scenario, Skill};
use warpfleet_render::map::faction_color;
use warpfleet_render::theme::{self, Icon};
use warpfleet_worldgen::design_cost;

use super::{Changes, controls, files, fleet};
use crate::workspace::{Catalog, Document, Workspace};
use crate::{fields, widgets};

/// The faction that is being edited.
pub struct Chosen<'a> {
    pub index: usize,
    pub outline: &'a FactionOutline,
    pub changes: &'a mut Changes,
}

impl Chosen<'_> {
    pub fn add(&mut self, step: &str, edit: impl Into<Option<FactionEdit>>) {
        self.changes.add(step, edit.into().map(|edit| Edit::Faction(self.index, edit)));
    }
}

pub fn show(ui: &mut Ui, workspace: &Workspace, outline: &ScenarioOutline, index: usize, changes: &mut Changes) {
    let is_war = outline.terms.mode == Mode::War;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for row in 0..outline.factions.len() {
            list_row(ui, outline, row, row == index, changes);
        }
    });
    buttons(ui, workspace.catalog(), outline, index, changes);
    ui.separator();
    let outlook = workspace.active().filter(|document| !document.is_broken()).and_then(Document::outlook);
    let fielded = outlook.and_then(|outlook| outlook.theatre.muster.fleets.get(index));
    let faction = &mut Chosen { index, outline: &outline.factions[index], changes };
    ui.push_id(index, |ui| {
        let terms = &outline.factions[index].terms;
        let tooltip = "What players know this side by";
        faction.add("faction name", fields::text(ui, "Name", tooltip, &terms.name).map(FactionEdit::Name));
        let tooltip = "How well the computer fights this side's ships";
        let skills = [(Skill::Cadet, "Cadet"), (Skill::Veteran, "Veteran"), (Skill::Ace, "Ace")];
        faction.add("skill", controls::segments(ui, "Skill", tooltip, terms.skill, &skills).map(FactionEdit::Skill));
        if is_war {
            let tooltip = "Whether the faction is beaten as soon as it loses its last starbase";
            let options = [(true, "With its last starbase"), (false, "Not by losing starbases")];
            let falls = fields::choice(ui, "Beaten", tooltip, &terms.starbase_defeat, options);
            faction.add("starbase defeat", falls.map(FactionEdit::StarbaseDefeat));
        }
        ui.add_space(theme::GAP);
        widgets::section(ui, "Design files", |ui| files::designs(ui, workspace.catalog(), faction));
        widgets::section(ui, "Fleet", |ui| fleet::show(ui, workspace.catalog(), fielded, faction));
        widgets::section(ui, "Name lists", |ui| files::name_lists(ui, workspace, faction));
    });
}

fn list_row(ui: &mut Ui, outline: &ScenarioOutline, index: usize, is_chosen: bool, changes: &mut Changes) {
    let faction = &outline.factions[index].terms;
    controls::from_the_right(ui, |ui| {
        if outline.terms.mode == Mode::War {
            let share = control(ui, &faction.name, faction.control_percent, outline.control_left_for(index));
            changes.add("control", share.map(|share| Edit::Faction(index, FactionEdit::Control(share))));
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let flag = theme::icon(Icon::Flag).color(faction_color(index));
            let button = Button::selectable(is_chosen, (flag, faction.name.as_str().atom_shrink(true))).right_text("");
            ui.spacing_mut().button_padding.x = 4.0;
            let row = ui.add(button.truncate().min_size(egui::vec2(ui.available_width(), 22.0)));
            widgets::name(&row, &format!("Choose {}", faction.name));
            if row.clicked() {
                changes.select = Some(index);
            }
        });
    });
}

/// Its handle stops where the other factions' shares begin.
fn control(ui: &mut Ui, name: &str, before: f32, most: f32) -> Option<f32> {
    let tooltip =
        format!("Control: the share of the sector's systems that {name} starts with\nThe others leave {most}%");
    let mut share = before;
    ui.spacing_mut().slider_width = (0.28 * ui.available_width()).max(40.0);
    ui.spacing_mut().button_padding.x = 2.0;
    let number = egui::DragValue::new(&mut share).range(0.0..=100.0).speed(0.25).suffix("%");
    let number = ui.add(number.custom_formatter(|share, _| (share as f32).to_string())).on_hover_text(&tooltip);
    controls::name_number(&number, &format!("Percent for {name}"));
    let mut slid = share;
    let slider = ui.add(Slider::new(&mut slid, 0.0..=100.0).show_value(false)).on_hover_text(&tooltip);
    controls::name_number(&slider, &format!("Control of {name}"));
    let share = if slider.changed() || number.dragged() { slid.round() } else { share };
    (share != before).then_some(share.min(most)).filter(|&share| share != before)
}

fn buttons(ui: &mut Ui, catalog: &Catalog, outline: &ScenarioOutline, index: usize, changes: &mut Changes) {
    let count = outline.factions.len();
    let [can_add, can_remove] = [count + 1, count - 1].map(|count| Scenario::FACTIONS.contains(&count));
    let mut asked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if controls::icon_button(ui, Icon::Plus, "Add a faction", can_add) {
            add_faction(catalog, outline, changes);
        }
        let (before, after) = (index.saturating_sub(1), index + 1);
        for (icon, name, enabled, step, edit, then) in [
            (Icon::Copy, "Duplicate the faction", can_add, "new faction", Edit::DuplicateFaction(index), after),
            (Icon::ArrowUp, "Move the faction up", index > 0, "order", Edit::SwapFactions(before, index), before),
            (Icon::ArrowDown, "Move the faction down", after < count, "order", Edit::SwapFactions(index, after), after),
            (Icon::Trash2, "Remove the faction", can_remove, "removal", Edit::RemoveFaction(index), before),
        ] {
            if controls::icon_button(ui, icon, name, enabled) {
                asked = Some((step, edit, then));
            }
        }
        if outline.terms.mode == Mode::War {
            controls::from_the_right(ui, |ui| {
                let label = ui.weak(format!("{}% unclaimed", outline.control_left_for(count)));
                label.on_hover_text("The share of the sector's systems that no faction starts with");
            });
        }
    });
    if let Some((step, edit, then)) = asked {
        changes.add(step, edit);
        changes.select = Some(then);
    }
}

/// It starts as strong as the first, and in a war with as much of the same share as is left.
fn add_faction(catalog: &Catalog, outline: &ScenarioOutline, changes: &mut Changes) {
    let (step, index, first) = ("new faction", outline.factions.len(), &outline.factions[0].terms);
    let (name, ship_designs) = (outline.free_faction_name("New Faction"), fresh_designs(catalog, outline));
    changes.add(step, Edit::AddFaction { name, ship_designs });
    let cost = |row: &FleetEntry| {
        let (_, design) = catalog.all_designs().find(|(_, design)| design.id == row.design)?;
        Some(row.count as f32 * design_cost(design, &catalog.rules))
    };
    let listed = first.ships.iter().filter_map(cost).reduce(|a, b| a + b);
    let (least, most) = Faction::FLEET_STRENGTH.into_inner();
    let strength = listed.map_or(first.fleet_strength, |cost| cost.ceil().clamp(least, most));
    changes.add(step, Edit::Faction(index, FactionEdit::FleetStrength(strength)));
    if outline.terms.mode == Mode::War {
        let share = first.control_percent.min(outline.control_left_for(index));
        changes.add(step, Edit::Faction(index, FactionEdit::Control(share)));
    }
    changes.select = Some(index);
}

/// A file of ships that is new to the scenario, the user's own for choice, or else the first faction's.
fn fresh_designs(catalog: &Catalog, outline: &ScenarioOutline) -> ContentPath {
    let used: Vec<_> = outline.factions.iter().flat_map(|faction| &faction.ship_designs).collect();
    let designs_in = |file: &ContentPath| catalog.designs.get(file).into_iter().flatten();
    let is_taken = |id: &str| used.iter().any(|file| designs_in(file).any(|design| design.id == id));
    let has_ships = |file: &ContentPath| designs_in(file).any(|design| !design.is_base());
    let mut files = catalog.entries.iter().map(|entry| entry.id.file());
    let fresh = files.find(|file| has_ships(file) && !designs_in(file).any(|design| is_taken(&design.id)));
    fresh.or_else(|| used.iter().copied().find(|file| has_ships(file)).cloned()).unwrap_or_else(|| used[0].clone())
}
