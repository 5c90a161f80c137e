//! A model's document: the hull in 3D beside its ring from above.

mod handles;
mod hull_view;
mod inspector;
mod plan_view;

use egui::{Align, Key, Layout, Rect, Ui, UiBuilder};
use glam::Vec2;
pub use inspector::inspector;
use warpfleet_render::scene::Stage;
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::command::Command;
use crate::widgets;
use crate::workspace::{DocumentId, ModelEdit, ModelState, Workspace};

/// How far an arrow key moves the selection, in ship lengths. Shift makes it five times as far.
const NUDGE: f32 = 0.004;

pub fn view(
    ui: &mut Ui,
    workspace: &Workspace,
    id: &DocumentId,
    model: &ModelState,
    stage: &Stage,
    actions: &mut Actions,
) {
    toolbar(ui, workspace, id, model, actions);
    let Some(chain) = model.chain() else {
        return match &model.errors().cloned().collect::<Vec<_>>()[..] {
            [] => widgets::placeholder(ui, Icon::Hourglass, "Converting…"),
            errors => widgets::padded(ui, |ui| widgets::diagnostics(ui, errors)),
        };
    };
    let area = ui.available_rect_before_wrap();
    let (first, second) = if area.aspect_ratio() > 0.9 {
        area.split_left_right_at_fraction(0.52)
    } else {
        area.split_top_bottom_at_fraction(0.5)
    };
    hull_view::show(&mut part(ui, id, "hull", first), id, model, stage, actions);
    plan_view::show(&mut part(ui, id, "plan", second), id, model, chain, actions);
    if workspace.active().is_some_and(|active| active.id == *id) {
        actions.extend(pressed_keys(ui).into_iter().map(|edit| Action::EditModel(id.clone(), edit)));
    }
}

fn part(ui: &mut Ui, id: &DocumentId, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().scope_id(egui::Id::unique((id, name))).max_rect(rect));
    part.shrink_clip_rect(rect);
    part
}

fn toolbar(ui: &mut Ui, workspace: &Workspace, id: &DocumentId, model: &ModelState, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::padded(ui, |ui| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some((file, design)) = workspace.catalog().design_for(id) {
                    let open = ui.button((theme::icon(Icon::Rocket), "Open design"));
                    if open.on_hover_text(format!("`{}` in {file} uses this model", design.id)).clicked() {
                        actions.push(Action::Open(DocumentId::File(file.clone())));
                    }
                } else {
                    let command = Command::MakeDesign;
                    let button = widgets::primary_button(Some(command.icon()), command.label());
                    widgets::command_button(ui, command, button, model.hull().is_some(), actions);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let (color, text) = match model.errors().next() {
                        Some(error) => (theme::ERROR, format!("Showing the last good state: {}", error.message)),
                        None => {
                            (theme::TEXT_WEAK, "Drag a node to pin it, or a box to select. Arrow keys nudge.".into())
                        }
                    };
                    ui.add(egui::Label::new(egui::RichText::new(text).color(color)).truncate());
                });
            });
        });
    });
}

fn pressed_keys(ui: &Ui) -> Vec<ModelEdit> {
    if ui.ctx().egui_wants_keyboard_input() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return Vec::new();
    }
    let edit_for = |event: &egui::Event| {
        let egui::Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
        let step = if modifiers.shift { 5.0 * NUDGE } else { NUDGE };
        match key {
            Key::ArrowLeft => Some(ModelEdit::Nudge(step * Vec2::NEG_X)),
            Key::ArrowRight => Some(ModelEdit::Nudge(step * Vec2::X)),
            Key::ArrowUp => Some(ModelEdit::Nudge(step * Vec2::NEG_Y)),
            Key::ArrowDown => Some(ModelEdit::Nudge(step * Vec2::Y)),
            Key::Delete | Key::Backspace => Some(ModelEdit::Remove),
            Key::Escape => Some(ModelEdit::Select(Default::default())),
            _ => None,
        }
    };
    ui.input(|input| input.events.iter().filter_map(edit_for).collect())
}
