//! The fields of the scenario as a whole.

use egui::{DragValue, Ui};
use warpfleet_content::author::{FactionEdit, ScenarioEdit as Edit, ScenarioOutline};
use warpfleet_content::{Mode, Scenario, SectorSize};

use super::{Changes, controls, files};
use crate::workspace::Workspace;
use crate::{fields, widgets};

const FIRST_TIME_LIMIT_S: u32 = 15 * 60;
const FIRST_SYSTEM_COUNT: u32 = 100;
/// What the factions of a new war hold between them.
const FIRST_CONTROL_PERCENT: usize = 60;

pub fn show(ui: &mut Ui, workspace: &Workspace, outline: &ScenarioOutline, changes: &mut Changes) {
    let terms = &outline.terms;
    changes.add("name", fields::text(ui, "Name", "What players see in the menu", &terms.name).map(Edit::Name));
    let tooltip = "The briefing that players read before they join";
    changes
        .add("description", fields::long_text(ui, "Description", tooltip, &terms.description).map(Edit::Description));
    let tooltip = "A battle is fought in one star system; a war, over a whole sector";
    let modes = [(Mode::Battle, "Battle"), (Mode::War, "War")];
    let mode = controls::segments(ui, "Kind", tooltip, terms.mode, &modes);
    changes.add("kind", mode.map(Edit::Mode));
    if mode == Some(Mode::War) && outline.factions.iter().all(|faction| faction.terms.control_percent == 0.0) {
        let share = (FIRST_CONTROL_PERCENT / outline.factions.len()) as f32;
        for faction in 0..outline.factions.len() {
            changes.add("kind", Edit::Faction(faction, FactionEdit::Control(share)));
        }
    }
    changes.add("time limit", time_limit(ui, terms.time_limit_s).map(Edit::TimeLimit));
    let tooltip = "Decides every star and planet: the same seed always gives the same ones";
    changes.add("star seed", controls::seed(ui, "Star seed", tooltip, terms.star_seed).map(Edit::StarSeed));
    match terms.mode {
        Mode::War => changes.add("sector size", sector_size(ui, terms.sector_size).map(Edit::SectorSize)),
        Mode::Battle => {
            let usual_km = workspace.catalog().rules.fleet_gap_km;
            changes.add("start range", start_range(ui, terms.start_range_km, usual_km).map(Edit::StartRange));
            files::prompts(ui, workspace, outline, changes);
        }
    }
    ui.add_space(warpfleet_render::theme::GAP);
}

pub fn in_words(seconds: u32) -> String {
    let parts = [(seconds / 3600, "hour"), (seconds / 60 % 60, "minute"), (seconds % 60, "second")];
    let parts = parts.into_iter().filter(|(count, _)| *count > 0);
    parts.map(|(count, unit)| widgets::counted(count as usize, unit)).collect::<Vec<_>>().join(" ")
}

fn time_limit(ui: &mut Ui, before: Option<u32>) -> Option<Option<u32>> {
    let (least, most) = Scenario::TIME_LIMIT_S.into_inner();
    let tooltip = format!("The game ends when this much of its own time has passed\nUp to {}", in_words(most));
    let mut limit = before;
    widgets::field(ui, "Time limit", &tooltip, |ui, label| {
        let mut is_limited = limit.is_some();
        ui.checkbox(&mut is_limited, "").labelled_by(label.id).on_hover_text(&tooltip);
        limit = is_limited.then(|| limit.unwrap_or(FIRST_TIME_LIMIT_S));
        ui.add(egui::Label::new(egui::RichText::new(limit.map_or("None".into(), in_words)).weak()).truncate());
    });
    if let Some(seconds) = &mut limit {
        widgets::field(ui, "", &tooltip, |ui, _| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 2.0;
            ui.spacing_mut().interact_size.x = ((ui.available_width() - 8.0) / 3.0).floor();
            let mut parts = [*seconds / 3600, *seconds / 60 % 60, *seconds % 60];
            let units = [("Hours", " h", most / 3600), ("Minutes", " min", 59), ("Seconds", " s", 59)];
            for (part, (name, unit, most)) in parts.iter_mut().zip(units) {
                let field = DragValue::new(part).range(0..=most).suffix(unit).speed(0.1).update_while_editing(false);
                controls::name_number(&ui.add(field).on_hover_text(&tooltip), name);
            }
            *seconds = (parts[0] * 3600 + parts[1] * 60 + parts[2]).clamp(least, most);
        });
    }
    (limit != before).then_some(limit)
}

fn sector_size(ui: &mut Ui, size: Option<SectorSize>) -> Option<Option<SectorSize>> {
    let count = if let Some(SectorSize::Systems(count)) = size { Some(count) } else { None };
    let options = [
        (None, "By the seed"),
        (Some(SectorSize::Small), "Small"),
        (Some(SectorSize::Medium), "Medium"),
        (Some(SectorSize::Large), "Large"),
        (Some(SectorSize::Systems(count.unwrap_or(FIRST_SYSTEM_COUNT))), "Exact number"),
    ];
    let tooltip = "How many star systems there are to fight over. More make a longer war";
    let chosen = fields::choice(ui, "Sector size", tooltip, &size, options);
    let count = count.and_then(|count| fields::integer(ui, "Systems", tooltip, count, SectorSize::SYSTEMS, "systems"));
    chosen.or(count.map(|count| Some(SectorSize::Systems(count))))
}

fn start_range(ui: &mut Ui, range_km: Option<f32>, usual_km: f32) -> Option<Option<f32>> {
    let tooltip = "The distance between the fleets at the start. A longer one favours long-range weapons";
    let (least, most) = Scenario::START_RANGE_KM.into_inner();
    let options = [(false, format!("Usual ({usual_km} km)")), (true, "Chosen".into())];
    let is_chosen = fields::choice(ui, "Start range", tooltip, &range_km.is_some(), options);
    let km = range_km.and_then(|km| fields::number(ui, "Distance", tooltip, km, least..=most, "km"));
    is_chosen.map(|is_chosen| is_chosen.then_some(usual_km.clamp(least, most))).or(km.map(Some))
}
