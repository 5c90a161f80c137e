//! The content as a searchable tree, with marks for unsaved and broken files.

use egui::{Align2, Rect, ScrollArea, Sense, TextEdit, Ui, vec2};
use warpfleet_content::Severity;
use warpfleet_content::author::Starter;
use warpfleet_render::theme::{self, Icon};

use super::Thumbnails;
use crate::action::{Action, Actions};
use crate::command::Command;
use crate::widgets;
use crate::workspace::{DocumentId, Entry, Group, Workspace};

pub fn browser(ui: &mut Ui, workspace: &Workspace, thumbnails: &mut Thumbnails, actions: &mut Actions) {
    let search = widgets::with_memory(ui, ui.scope_id().with("search"), |ui, search: &mut String| {
        widgets::padded(ui, |ui| {
            let field = TextEdit::singleline(search).prefix(theme::icon(Icon::Search).weak()).hint_text("Search");
            ui.add(field.desired_width(f32::INFINITY).margin(5));
        });
        search.trim().to_lowercase()
    });
    let found: Vec<&Entry> =
        workspace.catalog().entries.iter().filter(|entry| entry.id.name().to_lowercase().contains(&search)).collect();
    if found.is_empty() && !search.is_empty() {
        return widgets::placeholder(ui, Icon::Search, "No file has that name.");
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for entries in found.chunk_by(|a, b| a.group == b.group) {
            if group_header(ui, entries[0].group, entries.len(), actions) || !search.is_empty() {
                entries.iter().for_each(|entry| row(ui, workspace, entry, thumbnails, actions));
            }
        }
    });
}

/// Whether the group is unfolded.
fn group_header(ui: &mut Ui, group: Group, count: usize, actions: &mut Actions) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::click());
    widgets::name(&response, group.title());
    // Asked first: a response takes the lock that `data_mut` holds.
    let clicked = response.clicked();
    let open = ui.data_mut(|data| {
        let open = data.get_persisted_mut_or(egui::Id::unique(("unfolded", group.title())), group <= Group::Scenarios);
        *open ^= clicked;
        *open
    });
    let color = if response.hovered() { theme::TEXT_STRONG } else { theme::TEXT_WEAK };
    let chevron = if open { Icon::ChevronDown } else { Icon::ChevronRight };
    let (painter, left) = (ui.painter(), rect.left_center());
    painter.text(left + vec2(15.0, 0.0), Align2::CENTER_CENTER, chevron.unicode(), theme::icon_font(13.0), color);
    let title = group.title().to_uppercase();
    painter.text(left + vec2(26.0, 0.0), Align2::LEFT_CENTER, title, theme::strong_font(10.5), color);
    painter.text(rect.right_center() - vec2(38.0, 0.0), Align2::RIGHT_CENTER, count, theme::font(11.0), color);
    if let Some(command) = adds_to(group) {
        let place = Rect::from_center_size(rect.right_center() - vec2(22.0, 0.0), vec2(22.0, 22.0));
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place));
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        let plus = egui::Button::new(theme::icon(Icon::Plus)).frame_when_inactive(false);
        widgets::command_button(&mut ui, command, plus, true, actions);
    }
    open
}

fn adds_to(group: Group) -> Option<Command> {
    match group {
        Group::Models => Some(Command::Import),
        Group::Designs => Some(Command::New(Starter::Designs)),
        Group::Scenarios => Some(Command::New(Starter::Scenario)),
        Group::NameLists => Some(Command::New(Starter::NameList)),
        Group::Prompts | Group::Settings => None,
    }
}

fn row(ui: &mut Ui, workspace: &Workspace, entry: &Entry, thumbnails: &mut Thumbnails, actions: &mut Actions) {
    let height = if entry.group == Group::Models { 36.0 } else { 24.0 };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let response = ui.interact(rect, ui.scope_id().with(&entry.id), Sense::CLICK);
    widgets::name(&response, &format!("Open {}", entry.id.name()));
    let active = workspace.active().is_some_and(|document| document.id == entry.id);
    let rect = rect.shrink2(vec2(6.0, 1.0));
    if active || response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, if active { theme::ACCENT_DEEP } else { theme::RAISED });
    }

    let picture = Rect::from_center_size(rect.left_center() + vec2(24.0, 0.0), vec2(40.0, 40.0));
    let model = if let DocumentId::Model(path) = &entry.id { workspace.catalog().models.get(path) } else { None };
    if !model.is_some_and(|model| thumbnails.paint(ui, model, picture)) {
        let icon = entry.group.icon().unicode();
        ui.painter().text(picture.center(), Align2::CENTER_CENTER, icon, theme::icon_font(14.0), theme::TEXT_WEAK);
    }
    let name_end = marks(ui, rect, workspace.is_modified(&entry.id), workspace.worst_problem(&entry.id));
    let name_start = if entry.group == Group::Models { picture.right() + 6.0 } else { picture.right() - 4.0 };
    let color = if active || !entry.shipped { theme::TEXT_STRONG } else { theme::TEXT };
    let mut name = egui::text::LayoutJob::simple_singleline(entry.id.name().into(), theme::font(13.0), color);
    name.wrap = egui::text::TextWrapping::truncate_at_width(name_end - name_start);
    let name = ui.painter().layout_job(name);
    ui.painter().galley(egui::pos2(name_start, rect.center().y - name.size().y / 2.0), name, color);

    if response.clicked() {
        actions.push(Action::Open(entry.id.clone()));
    }
    let origin = if entry.shipped { ", built in" } else { "" };
    response.on_hover_text(format!("{}{origin}", entry.id.file())).context_menu(|ui| {
        for (command, action) in [
            (Command::Rename, Action::AskRename(entry.id.clone())),
            (Command::Delete, Action::AskDelete(entry.id.clone())),
        ] {
            let button = ui.add_enabled(!entry.shipped, widgets::labelled_button(command, command.label()));
            if button.on_disabled_hover_text("Built-in content stays as it is").clicked() {
                actions.push(action);
            }
        }
    });
}

/// Paints the marks from the row's right end, and gives the x at which they stop.
fn marks(ui: &Ui, row: Rect, unsaved: bool, problem: Option<Severity>) -> f32 {
    let mut at = row.right_center() - vec2(12.0, 0.0);
    if unsaved {
        ui.painter().circle_filled(at, 3.5, theme::TEXT_STRONG);
        at.x -= 16.0;
    }
    if let Some((icon, color)) = problem.map(widgets::severity_look) {
        ui.painter().text(at, Align2::CENTER_CENTER, icon.unicode(), theme::icon_font(13.0), color);
        at.x -= 16.0;
    }
    at.x + 6.0
}
