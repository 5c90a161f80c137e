//! The rows and controls that the pages of settings are made of.

use std::ops::RangeInclusive;

use egui::{Align, Align2, Color32, Frame, Layout, Response, RichText, Sense, StrokeKind, Ui, vec2};
use warpfleet_content::Diagnostic;
use warpfleet_render::theme::{self, Icon};

use crate::widgets;

pub const ROW_HEIGHT: f32 = 28.0;
const LABEL_WIDTH: f32 = 130.0;

pub fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(theme::GAP / 2.0);
    ui.label(widgets::capitals(title, 10.5, theme::ACCENT));
}

pub fn label(ui: &mut Ui, width: f32, text: &str) -> Response {
    let cell = ui.allocate_ui_with_layout(vec2(width, ROW_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(vec2(width, ROW_HEIGHT));
        ui.add(egui::Label::new(text).truncate())
    });
    cell.inner
}

/// `contents` gets the label, to name its control by.
pub fn row(ui: &mut Ui, text: &str, contents: impl FnOnce(&mut Ui, &Response)) {
    ui.horizontal(|ui| {
        let label = label(ui, LABEL_WIDTH, text);
        contents(ui, &label);
    });
}

/// Small print under the row before it.
pub fn note(ui: &mut Ui, text: &str) {
    ui.add_space(-theme::GAP / 2.0);
    ui.horizontal_top(|ui| {
        ui.add_space(LABEL_WIDTH + theme::GAP);
        ui.add(egui::Label::new(RichText::new(text).font(theme::font(11.5)).weak()).wrap());
    });
}

/// A button's face, which the caller writes on. `name` is for screen readers.
pub fn plate(ui: &mut Ui, size: egui::Vec2, name: &str, rest: Color32, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), selected, name));
    let fill = match (selected, response.hovered()) {
        (true, _) => theme::ACCENT_DEEP,
        (false, true) => theme::HOVERED,
        (false, false) => rest,
    };
    let edge = if response.has_focus() { theme::TEXT_STRONG } else { theme::game::CLEAR };
    ui.painter().rect(rect, theme::RADIUS, fill, (1.0, edge), StrokeKind::Inside);
    keep_in_view(&response);
    response
}

pub fn write_on(ui: &Ui, plate: &Response, text: &str, color: Color32) {
    let job = widgets::fitted(text, theme::font(12.5), color, plate.rect.width() - theme::GAP);
    widgets::place(ui.painter(), plate.rect.center(), Align2::CENTER_CENTER, job);
}

fn keep_in_view(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

fn ink(selected: bool) -> Color32 {
    if selected { theme::TEXT_STRONG } else { theme::TEXT }
}

/// True when clicked.
pub fn tab(ui: &mut Ui, width: f32, icon: Icon, title: &str, selected: bool) -> bool {
    let plate = plate(ui, vec2(width, 34.0), title, theme::game::CLEAR, selected);
    let (painter, left) = (ui.painter(), plate.rect.left_center());
    painter.text(left + vec2(10.0, 0.0), Align2::LEFT_CENTER, icon.unicode(), theme::icon_font(15.0), ink(selected));
    let job = widgets::fitted(title, theme::font(13.0), ink(selected), width - 38.0);
    widgets::place(painter, left + vec2(34.0, 0.0), Align2::LEFT_CENTER, job);
    plate.clicked()
}

/// One button for each of `offered`, and one for a value that only the file has.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    offered: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    const BETWEEN: f32 = 3.0;
    let mut choices = Vec::new();
    for choice in offered.into_iter().chain([value.clone()]) {
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    row(ui, title, |ui, _| {
        ui.spacing_mut().item_spacing.x = BETWEEN;
        let width = ((ui.available_width() + BETWEEN) / choices.len() as f32 - BETWEEN).floor();
        for choice in choices {
            let (text, selected) = (name(&choice), choice == *value);
            let plate = plate(ui, vec2(width, ROW_HEIGHT), &text, theme::RAISED, selected);
            write_on(ui, &plate, &text, ink(selected));
            if plate.clicked() {
                *value = choice;
            }
        }
    });
}

pub fn percent(ui: &mut Ui, title: &str, value: &mut u8, range: RangeInclusive<u8>) {
    const FIGURE_WIDTH: f32 = 52.0;
    row(ui, title, |ui, label| {
        ui.spacing_mut().slider_width = ui.available_width() - FIGURE_WIDTH;
        keep_in_view(&ui.add(egui::Slider::new(value, range).show_value(false)).labelled_by(label.id));
        ui.label(RichText::new(format!("{value}%")).color(theme::TEXT_STRONG));
    });
}

/// Gives the new text, without blanks at its ends, when it is edited; None inside when it is emptied.
pub fn text(ui: &mut Ui, title: &str, value: Option<&str>, hint: &str, most_chars: usize) -> Option<Option<String>> {
    let mut edited = None;
    row(ui, title, |ui, label| {
        // What is being typed may end in a space, which the setting never does.
        let id = egui::Id::unique(("setting", title));
        let draft = ui.data(|data| data.get_temp::<String>(id)).filter(|draft| draft.trim() == value.unwrap_or(""));
        let mut draft = draft.unwrap_or_else(|| value.unwrap_or("").to_owned());
        let field = egui::TextEdit::singleline(&mut draft).id(id).hint_text(hint).char_limit(most_chars);
        let field = field.background_color(theme::PANEL).margin(vec2(8.0, 6.0)).desired_width(f32::INFINITY);
        // Up and down leave the field, as they do every other control.
        let filter = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        let response = ui.add(field.event_filter(filter)).labelled_by(label.id);
        keep_in_view(&response);
        if response.changed() {
            draft.retain(|c| !c.is_control());
            edited = Some(Some(draft.trim().to_owned()).filter(|text| !text.is_empty()));
            ui.data_mut(|data| data.insert_temp(id, draft));
        }
    });
    edited
}

/// A notice of `problems`, if there are any.
pub fn trouble(ui: &mut Ui, title: &str, problems: &[Diagnostic]) {
    // Always a scope, so that what follows keeps its identity and its focus.
    ui.scope(|ui| {
        if problems.is_empty() {
            return;
        }
        let color = if problems.iter().any(Diagnostic::is_error) { theme::ERROR } else { theme::WARNING };
        Frame::new().fill(theme::PANEL).stroke((1.0, color)).corner_radius(theme::RADIUS).inner_margin(10).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.label(RichText::new(title).color(color));
                widgets::diagnostics(ui, problems, 1);
            },
        );
    });
}
