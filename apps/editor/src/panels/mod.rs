//! The panels. Each reads the workspace and adds to a list of actions.

mod browser;
mod design;
mod game_display;
mod highlight;
mod lab;
mod model;
mod problems;
mod scenario;
mod source;
mod thumbnails;

pub use browser::browser;
use egui::{ScrollArea, Ui};
pub use game_display::game_display;
pub use lab::install as install_viewers;
pub use problems::problems;
pub use source::{reveal, source};
pub use thumbnails::Thumbnails;
use warpfleet_render::scene::Stage;
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::command::Command;
use crate::widgets;
use crate::workspace::{Document, Group, Workspace};

/// A document's large view.
pub fn document(
    ui: &mut Ui,
    workspace: &Workspace,
    document: &Document,
    stage: &Stage,
    thumbnails: &mut Thumbnails,
    actions: &mut Actions,
) {
    match (document.model(), workspace.catalog().group_of(&document.id)) {
        (Some(model), _) => model::view(ui, workspace, &document.id, model, stage, actions),
        (None, Group::Designs) => design::view(ui, workspace, document, stage, thumbnails, actions),
        (None, Group::Scenarios) => scenario::view(ui, workspace, document, actions),
        (None, _) => source::editor(ui, workspace, document, actions),
    }
}

pub fn inspector(ui: &mut Ui, workspace: &Workspace, thumbnails: &mut Thumbnails, actions: &mut Actions) {
    let Some(document) = workspace.active() else {
        return widgets::placeholder(ui, Icon::SlidersHorizontal, "Open a document to see its settings.");
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        widgets::padded(ui, |ui| {
            if let Some(model) = document.model() {
                model::inspector(ui, workspace, &document.id, model, actions);
            }
            design::inspector(ui, workspace, document, thumbnails, actions);
            if workspace.catalog().group_of(&document.id) == Group::Scenarios {
                scenario::inspector(ui, workspace, document, actions);
            }
            widgets::section(ui, "File", |ui| file_facts(ui, workspace, document, actions));
        });
    });
}

fn file_facts(ui: &mut Ui, workspace: &Workspace, document: &Document, actions: &mut Actions) {
    widgets::fact(ui, "Path", "Where it is saved, within the content folder", document.id.file().as_str());
    if workspace.catalog().is_shipped(&document.id) {
        ui.weak("Built in. Saving puts your own copy in the content folder.");
        return;
    }
    ui.horizontal(|ui| {
        for command in [Command::Rename, Command::Delete] {
            widgets::command_button(ui, command, widgets::labelled_button(command, command.label()), true, actions);
        }
    });
}

/// Stands in the middle while no document is open.
pub fn start(ui: &mut Ui, workspace: &Workspace, actions: &mut Actions) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 90.0).max(0.0));
        ui.label(theme::icon(Icon::Box).size(40.0).color(theme::ACCENT));
        ui.heading("Drop an OBJ here to make a ship of it");
        ui.add_space(theme::GAP);
        let button = widgets::primary_button(Some(Command::Import.icon()), Command::Import.label());
        widgets::command_button(ui, Command::Import, button, true, actions);
        if let Some(example) = workspace.catalog().first_model()
            && ui.link(format!("or look at {}", example.name())).clicked()
        {
            actions.push(Action::Open(example.clone()));
        }
    });
}
