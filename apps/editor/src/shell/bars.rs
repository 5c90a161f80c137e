//! The bar along the top, with the menus, Save and Play, and the status line along the bottom.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, RichText, Ui};
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::command::{Command, MENUS};
use crate::widgets;
use crate::workspace::{Document, Workspace};

/// Work shorter than this ends before a progress indicator would be read.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub fn top(ui: &mut Ui, workspace: &Workspace, recent: &[PathBuf], actions: &mut Actions) {
    let frame = Frame::NONE.fill(theme::VOID).inner_margin(Margin::symmetric(10, 6));
    Panel::top("top").frame(frame).show_separator_line(false).show(ui, |ui| {
        let style = ui.style().clone();
        egui::MenuBar::new().ui(ui, |ui| {
            ui.label(theme::icon(Icon::Navigation2).size(16.0).color(theme::ACCENT));
            ui.label(RichText::new("WARP FLEET").font(theme::strong_font(12.5)).color(theme::TEXT_STRONG));
            ui.add_space(theme::GAP);
            ui.spacing_mut().button_padding.x = 6.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            for (title, groups) in MENUS {
                ui.menu_button(*title, |ui| menu(ui, workspace, groups, recent, actions));
            }
            ui.set_style(style);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| buttons(ui, workspace, actions));
        });
    });
}

fn menu(ui: &mut Ui, workspace: &Workspace, groups: &[&[Command]], recent: &[PathBuf], actions: &mut Actions) {
    ui.set_min_width(230.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let keys = command.shortcut().map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
            let button = widgets::labelled_button(command, &label(workspace, command)).shortcut_text(keys);
            widgets::command_button(ui, command, button, workspace.allows(command), actions);
            if command == Command::OpenFolder {
                recent_folders(ui, recent, actions);
            }
        }
    }
}

/// Undo and Redo say what they would do.
fn label(workspace: &Workspace, command: Command) -> String {
    let step = match command {
        Command::Undo => workspace.active().and_then(Document::next_undo),
        Command::Redo => workspace.active().and_then(Document::next_redo),
        _ => None,
    };
    step.map_or_else(|| command.label().into(), |step| format!("{} {step}", command.label()))
}

fn recent_folders(ui: &mut Ui, recent: &[PathBuf], actions: &mut Actions) {
    ui.menu_button((theme::icon(Icon::Clock), "Recent folders"), |ui| {
        for folder in recent {
            if ui.add(Button::new(folder.to_string_lossy()).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                actions.push(Action::OpenFolder(folder.clone()));
            }
        }
    });
}

/// From right to left.
fn buttons(ui: &mut Ui, workspace: &Workspace, actions: &mut Actions) {
    let play = widgets::primary_button(Some(Command::Play.icon()), "Play").min_size(egui::vec2(76.0, 0.0));
    widgets::command_button(ui, Command::Play, play, workspace.allows(Command::Play), actions);
    let stop = workspace.allows(Command::StopGame).then_some((Command::StopGame, "Stop"));
    let rest = [(Command::Save, "Save"), (Command::Import, "Import"), (Command::Redo, ""), (Command::Undo, "")];
    for (command, label) in stop.into_iter().chain(rest).chain([(Command::Palette, "")]) {
        let button = widgets::labelled_button(command, label).frame_when_inactive(!label.is_empty());
        widgets::command_button(ui, command, button, workspace.allows(command), actions);
    }
}

pub fn status(ui: &mut Ui, workspace: &Workspace, actions: &mut Actions) {
    let frame = Frame::NONE.fill(theme::VOID).inner_margin(Margin::symmetric(10, 0));
    Panel::bottom("status").frame(frame).exact_size(24.0).show_separator_line(false).show(ui, |ui| {
        ui.style_mut().override_font_id = Some(theme::font(12.0));
        let sides = egui::Sides::new().height(24.0).shrink_right().truncate();
        let folder = workspace.folder().to_string_lossy();
        sides.show(
            ui,
            |ui| activity(ui, workspace, actions),
            |ui| ui.add(Label::new(RichText::new(folder).weak()).truncate()).on_hover_text("The content folder in use"),
        );
    });
}

fn activity(ui: &mut Ui, workspace: &Workspace, actions: &mut Actions) {
    let Some(work) = workspace.work() else {
        ui.label(workspace.notice());
        return;
    };
    if work.elapsed < NOTICEABLE {
        ui.label(workspace.notice());
        ui.ctx().request_repaint_after(NOTICEABLE);
        return;
    }
    ui.add(egui::Spinner::new().size(13.0).color(theme::ACCENT));
    ui.label(format!("{}… {:.1} s", work.label, work.elapsed.as_secs_f32()));
    if work.can_cancel && ui.link("Cancel").clicked() {
        actions.push(Action::CancelImport);
    }
}
