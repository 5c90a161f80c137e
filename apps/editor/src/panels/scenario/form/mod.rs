//! A scenario's inspector: its own terms on one page, and its factions on another.

mod controls;
mod factions;
mod files;
mod fleet;
mod terms;

use std::sync::Arc;

use egui::{Button, Ui};
use warpfleet_content::author::{ScenarioEdit, ScenarioOutline, Starter, edit_scenario};
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Document, DocumentId, Workspace};

pub(super) use terms::in_words;

#[derive(Clone, Default)]
struct State {
    shows_factions: bool,
    faction: usize,
    /// From the last text that could be read.
    outline: Option<Arc<ScenarioOutline>>,
    /// Why the last edit was not made, and the text that it was not made to.
    refusal: Option<(String, Arc<str>)>,
}

/// What the user asked of the form in one frame.
#[derive(Default)]
struct Changes {
    /// The name of the undo step.
    step: String,
    edits: Vec<ScenarioEdit>,
    /// The faction to show once the edits are made.
    select: Option<usize>,
    /// The title of a name list to make, which the edits name.
    new_list: Option<String>,
    open: Option<DocumentId>,
}

impl Changes {
    fn add(&mut self, step: &str, edit: impl Into<Option<ScenarioEdit>>) {
        if let Some(edit) = edit.into() {
            self.step = step.into();
            self.edits.push(edit);
        }
    }
}

fn state_id(document: &DocumentId) -> egui::Id {
    egui::Id::unique((document, "scenario form"))
}

/// Turns the inspector to a faction.
pub(super) fn show_faction(ui: &mut Ui, document: &DocumentId, faction: usize) {
    widgets::with_memory(ui, state_id(document), |_, state: &mut State| {
        (state.shows_factions, state.faction) = (true, faction);
    });
    ui.ctx().request_repaint();
}

/// It goes by the text alone, so that it can also mend a scenario that names a missing file.
pub fn inspector(ui: &mut Ui, workspace: &Workspace, document: &Document, actions: &mut Actions) {
    let id = state_id(&document.id);
    widgets::with_memory(ui, id, |ui, state: &mut State| {
        let error = ScenarioOutline::read(document.text()).map(|read| state.outline = Some(Arc::new(read))).err();
        if let Some(error) = &error {
            let line = error.line.map_or("the text".into(), |line| format!("line {line}"));
            ui.colored_label(theme::ERROR, format!("Mend {line} to edit here: {}", error.message));
        }
        let Some(outline) = state.outline.clone() else { return };
        state.faction = state.faction.min(outline.factions.len() - 1);
        pages(ui, &outline, &mut state.shows_factions);
        let mut changes = Changes::default();
        let page = egui::UiBuilder::new().scope_id(id.with(state.shows_factions));
        ui.scope_builder(if error.is_some() { page.disabled() } else { page }, |ui| {
            if state.shows_factions {
                factions::show(ui, workspace, &outline, state.faction, &mut changes);
            } else {
                terms::show(ui, workspace, &outline, &mut changes);
            }
        });
        make(changes, workspace, document, state, actions);
        show_refusal(ui, id, document, state);
    });
}

fn pages(ui: &mut Ui, outline: &ScenarioOutline, shows_factions: &mut bool) {
    let factions = format!("Factions ({})", outline.factions.len());
    ui.columns(2, |columns| {
        for (ui, (page, icon, label)) in
            columns.iter_mut().zip([(false, Icon::Swords, "Scenario"), (true, Icon::Flag, &factions)])
        {
            let tab = ui.add(Button::selectable(*shows_factions == page, (theme::icon(icon), label)));
            widgets::name(&tab, if page { "Factions page" } else { "Scenario page" });
            if tab.clicked() {
                *shows_factions = page;
            }
        }
    });
    ui.add_space(2.0);
}

fn make(changes: Changes, workspace: &Workspace, document: &Document, state: &mut State, actions: &mut Actions) {
    actions.extend(changes.open.map(Action::Open));
    if !changes.edits.is_empty() {
        // What only the named files can show, such as two designs of one id.
        let is_checked = !document.is_broken() && changes.new_list.is_none();
        let fault = |text: &str| is_checked.then(|| workspace.error_in(&document.id, text)).flatten();
        match edit_scenario(document.text(), &changes.edits).and_then(|text| fault(&text).map_or(Ok(text), Err)) {
            Ok(text) => actions.push(Action::Revise(document.id.clone(), changes.step, text)),
            Err(error) => return state.refusal = Some((error.message, document.text().into())),
        }
    }
    actions.extend(changes.new_list.map(|title| Action::Create(Starter::NameList, title)));
    state.faction = changes.select.unwrap_or(state.faction);
}

/// At the foot of the panel, wherever it is scrolled to, until the text changes or the user clicks it away.
fn show_refusal(ui: &Ui, id: egui::Id, document: &Document, state: &mut State) {
    state.refusal.take_if(|(_, text)| **text != *document.text());
    let Some((message, _)) = &state.refusal else { return };
    let panel = ui.clip_rect().shrink(theme::GAP);
    let area = egui::Area::new(id.with("refusal")).pivot(egui::Align2::LEFT_BOTTOM).fixed_pos(panel.left_bottom());
    let shown = area.sense(egui::Sense::click()).show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).stroke((1.0, theme::WARNING)).show(ui, |ui| {
            ui.set_width(panel.width() - 2.0 * theme::GAP);
            ui.colored_label(theme::WARNING, format!("Not changed: {message}."));
        });
    });
    if shown.response.clicked() {
        state.refusal = None;
    }
}
