//! The chosen ship or weapon in the inspector: its name, what can be done with it, and its fields.

use egui::{Frame, Ui};
use warpfleet_render::theme::{self, Icon};

use super::drafting::{Chosen, Drafting, Slot};
use super::{cards, ship_fields, weapon_fields};
use crate::action::Actions;
use crate::panels::Thumbnails;
use crate::workspace::{Document, Workspace};

pub fn inspector(
    ui: &mut Ui,
    workspace: &Workspace,
    document: &Document,
    thumbnails: &mut Thumbnails,
    actions: &mut Actions,
) {
    Drafting::with(ui, workspace, document, actions, |ui, drafting| {
        let Some((slot, chosen)) = drafting.slot().zip(drafting.chosen()) else { return };
        // A scope of its own keeps half-typed text from landing on whatever is chosen next.
        let scope = egui::UiBuilder::new().scope_id(egui::Id::unique((&document.id, slot)));
        ui.scope_builder(scope, |ui| {
            if !drafting.is_editable() {
                ui.disable();
            }
            ui.spacing_mut().item_spacing.y = 3.0;
            match chosen {
                Chosen::Ship(ship) => ship_fields::show(ui, drafting, slot, ship, thumbnails),
                Chosen::Weapon(weapon) => weapon_fields::show(ui, drafting, slot, weapon),
            }
        });
    });
}

pub fn copy_and_delete(ui: &mut Ui, drafting: &mut Drafting<'_>, slot: Slot) {
    let refusal = (!drafting.is_editable()).then_some("Mend the text first");
    if cards::button(ui, Icon::Copy, "Duplicate", "Add a copy to this file", refusal) {
        drafting.duplicate(slot);
    }
    if cards::button(ui, Icon::Trash, "Remove", "Take it out of this file, unless it is in use", refusal) {
        drafting.delete(slot);
    }
}

/// Over the foot of a page, until the next edit or a click on it.
pub fn notice(ui: &mut Ui, drafting: &mut Drafting<'_>) {
    let Some(notice) = drafting.focus.notice.clone() else { return };
    let ui = &mut cards::part(ui, "notice", ui.max_rect().shrink(14.0));
    ui.with_layout(egui::Layout::bottom_up(egui::Align::Center), |ui| {
        let frame = Frame::popup(ui.style()).stroke((1.0, theme::WARNING)).inner_margin(10);
        let text = egui::RichText::new(notice).color(theme::WARNING);
        let label = frame.show(ui, |ui| ui.add(egui::Label::new(text).wrap().sense(egui::Sense::click()))).inner;
        if label.on_hover_text("Click to dismiss").clicked() {
            drafting.focus.notice = None;
        }
    });
}
