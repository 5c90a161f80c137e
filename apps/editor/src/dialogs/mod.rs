//! The questions and reports that stop work until they are answered.

mod export;
mod palette;
mod path_picker;

use std::ops::Range;

use egui::{Align, Button, Key, Layout, Modal, TextEdit, Ui};
pub use export::Export;
pub use palette::Palette;
pub use path_picker::{PathPicker, Wanted};
use warpfleet_content::ContentPath;
use warpfleet_content::author::Starter;
use warpfleet_render::theme;

use crate::action::{Action, Actions, Exit, Keep, Unsaved};
use crate::command::Command;
use crate::widgets;
use crate::workspace::{DocumentId, Failure, Workspace};

const WIDTH: f32 = 480.0;
const MAX_LISTED: usize = 8;

pub enum Dialog {
    Palette(Palette),
    Pick(PathPicker),
    Export(Export),
    War(DocumentId),
    New { starter: Starter, title: String },
    Rename { id: DocumentId, name: String, users: Vec<ContentPath> },
    Delete { id: DocumentId, users: Vec<ContentPath> },
    Unsaved { exit: Exit, documents: Vec<DocumentId> },
    Conflict(DocumentId),
    Recovery(Vec<DocumentId>),
    Failure(Failure),
}

/// How a dialog ended.
pub enum Answer {
    Do(Action),
    Cancel,
}

impl Dialog {
    /// Whether the dialog stays open.
    pub fn show(&mut self, ctx: &egui::Context, workspace: &Workspace, actions: &mut Actions) -> bool {
        let id = egui::Id::unique(std::mem::discriminant(self));
        let area = Modal::default_area(id).anchor(egui::Align2::CENTER_TOP, [0.0, 0.16 * ctx.content_rect().height()]);
        let frame = egui::Frame::window(&ctx.global_style());
        let modal = Modal::new(id).area(area).frame(frame).backdrop_color(theme::BACKDROP).show(ctx, |ui| {
            ui.set_width(WIDTH);
            self.contents(ui, workspace)
        });
        let must_choose = matches!(self, Self::Conflict(_) | Self::Recovery(_));
        let dismissed = modal.should_close() && !must_choose;
        match modal.inner {
            Some(Answer::Do(action)) => actions.push(action),
            Some(Answer::Cancel) => {}
            None => return !dismissed,
        }
        false
    }

    fn contents(&mut self, ui: &mut Ui, workspace: &Workspace) -> Option<Answer> {
        match self {
            Self::Palette(palette) => palette.show(ui, workspace),
            Self::Pick(picker) => picker.show(ui),
            Self::Export(export) => export.show(ui),
            Self::War(id) => {
                ui.heading("Wars cannot be played yet");
                ui.label(format!(
                    "The game fights battles only. These factions can meet in one system instead: that saves a copy \
                     of {} as a battle, opens it and plays it.",
                    id.name()
                ));
                choices(ui, ("Fight as a battle", Answer::Do(Action::PlayAsBattle(id.clone()))), [cancel()])
            }
            Self::New { starter, title } => {
                ui.heading(Command::New(*starter).label().trim_end_matches('…'));
                focused_field(ui, title, "Name", None);
                ui.weak(if title.trim().is_empty() {
                    Command::New(*starter).tooltip().into()
                } else {
                    format!("Will be saved as {}", starter.path(title))
                });
                choices(ui, ("Create", Answer::Do(Action::Create(*starter, title.clone()))), [cancel()])
            }
            Self::Rename { id, name, users } => {
                ui.heading(format!("Rename {}", id.name()));
                let whole = (name == id.name()).then(|| 0..name.split('.').next().unwrap_or(name).chars().count());
                focused_field(ui, name, "New name", whole.filter(|_| !ui.ctx().text_edit_focused()));
                list(ui, "These files name it, and will be updated:", users.iter());
                choices(ui, ("Rename", Answer::Do(Action::Rename(id.clone(), name.trim().into()))), [cancel()])
            }
            Self::Delete { id, users } => {
                ui.heading(format!("Delete {}?", id.name()));
                ui.label("It is removed from the content folder. This cannot be undone.");
                list(ui, "These files use it, and will report it missing:", users.iter());
                choices(ui, cancel(), [("Delete", Answer::Do(Action::Delete(id.clone())))])
            }
            Self::Unsaved { exit, documents } => {
                ui.heading("Save your changes?");
                list(ui, "These have changes that are not saved:", documents.iter().map(DocumentId::name));
                let leave = |unsaved| Answer::Do(Action::Leave(exit.clone(), unsaved));
                choices(ui, ("Save changes", leave(Unsaved::Keep)), [("Discard", leave(Unsaved::Discard)), cancel()])
            }
            Self::Conflict(id) => {
                ui.heading(format!("{} changed on disk", id.name()));
                ui.label(format!(
                    "Another program saved {} while you had unsaved edits. If you load its version, Undo brings \
                     yours back. If you keep yours, the next save replaces the file.",
                    id.file()
                ));
                let resolve = |keep| Answer::Do(Action::Resolve(id.clone(), keep));
                choices(ui, ("Keep mine", resolve(Keep::Mine)), [("Load from disk", resolve(Keep::Disk))])
            }
            Self::Recovery(documents) => {
                ui.heading("Recover unsaved work?");
                list(ui, "The editor was stopped before these were saved:", documents.iter().map(DocumentId::name));
                let recover = |unsaved| Answer::Do(Action::Recover(unsaved));
                choices(ui, ("Recover", recover(Unsaved::Keep)), [("Discard", recover(Unsaved::Discard))])
            }
            Self::Failure(Failure { title, diagnostics }) => {
                ui.heading(title.as_str());
                widgets::diagnostics(ui, diagnostics);
                choices(ui, ("OK", Answer::Cancel), [])
            }
        }
    }
}

fn cancel() -> (&'static str, Answer) {
    ("Cancel", Answer::Cancel)
}

/// The row of buttons. Enter chooses `usual`, unless another button has the focus.
fn choices<const N: usize>(ui: &mut Ui, usual: (&str, Answer), others: [(&str, Answer); N]) -> Option<Answer> {
    ui.add_space(theme::GAP);
    let size = egui::vec2(ui.available_width(), 26.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let size = egui::vec2(76.0, 26.0);
        let usual_chosen = ui.add(widgets::primary_button(None, usual.0).min_size(size)).clicked();
        let mut other = None;
        for (label, answer) in others {
            if ui.add(Button::new(label).min_size(size)).clicked() {
                other = Some(answer);
            }
        }
        other.or((usual_chosen || pressed_enter(ui)).then_some(usual.1))
    });
    row.inner
}

fn pressed_enter(ui: &Ui) -> bool {
    // A new dialog's first pass only measures it, and may still hold the key that opened it.
    !ui.is_sizing_pass() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A line of text that keeps the keyboard, with the characters in `select` selected.
fn focused_field(ui: &mut Ui, text: &mut String, label: &str, select: Option<Range<usize>>) -> egui::Response {
    let id = egui::Id::unique(label);
    if let Some(range) = select {
        widgets::select_text(ui.ctx(), id, range);
    }
    if !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(text).hint_text(label.to_owned()).desired_width(f32::INFINITY).margin(7);
    ui.add(field.id(id).lock_focus(true).return_key(None))
}

fn list(ui: &mut Ui, heading: &str, items: impl ExactSizeIterator<Item = impl ToString>) {
    let count = items.len();
    if count > 0 {
        ui.label(heading);
    }
    for item in items.take(MAX_LISTED) {
        ui.colored_label(theme::TEXT_STRONG, format!("  •  {}", item.to_string()));
    }
    if count > MAX_LISTED {
        ui.weak(format!("     and {} more", count - MAX_LISTED));
    }
}
