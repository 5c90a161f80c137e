//! Small pieces of interface that several panels share.

use egui::{Align, Button, Frame, Layout, Margin, Response, RichText, Ui, vec2};
use warpfleet_content::{Diagnostic, Severity};
use warpfleet_drawlist::DrawList;
use warpfleet_render::scene::OrbitCamera;
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::command::Command;

const FIELD_LABEL_WIDTH: f32 = 70.0;
const WIDE_FIELD_WIDTH: f32 = 240.0;
/// In ship lengths.
const RADIUS_IN_DEFAULT_VIEW: f32 = 0.53;

/// A panel's contents, inset from its edges.
pub fn padded<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::NONE.inner_margin(Margin::symmetric(10, 8)).show(ui, contents).inner
}

/// Fills a panel that has nothing to show with a line that says why.
pub fn placeholder(ui: &mut Ui, icon: Icon, text: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 32.0).max(theme::GAP));
        ui.label(theme::icon(icon).size(22.0).color(theme::TEXT_WEAK));
        padded(ui, |ui| ui.weak(text));
    });
}

/// A titled group of fields.
pub fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.label(RichText::new(title.to_uppercase()).font(theme::strong_font(10.5)).color(theme::TEXT_WEAK));
    contents(ui);
    ui.add_space(theme::GAP);
}

/// A row with a label, whose tooltip says what the field does.
pub fn field(ui: &mut Ui, label: &str, tooltip: &str, contents: impl FnOnce(&mut Ui, &Response)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.y = 2.0;
        let size = vec2(FIELD_LABEL_WIDTH, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.label(label).on_hover_text(tooltip)
        });
        contents(ui, &label.inner);
    });
}

/// A field that needs room: in a narrow panel its label goes above it.
pub fn wide_field(ui: &mut Ui, label: &str, tooltip: &str, contents: impl FnOnce(&mut Ui, &Response)) {
    if ui.available_width() >= WIDE_FIELD_WIDTH {
        return field(ui, label, tooltip, contents);
    }
    let label = ui.label(label).on_hover_text(tooltip);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.y = 2.0;
        contents(ui, &label);
    });
}

/// A field that is only read.
pub fn fact(ui: &mut Ui, label: &str, tooltip: &str, value: impl Into<String>) {
    field(ui, label, tooltip, |ui, _| {
        ui.add(egui::Label::new(RichText::new(value).color(theme::TEXT_STRONG)).truncate());
    });
}

/// A field with a slider that fills the row.
pub fn slider(ui: &mut Ui, label: &str, tooltip: &str, slider: egui::Slider<'_>) -> bool {
    let mut changed = false;
    wide_field(ui, label, tooltip, |ui, label| {
        ui.spacing_mut().interact_size = vec2(54.0, 18.0);
        // A value box taller than the slider would sit below its line.
        ui.spacing_mut().button_padding.y = 0.0;
        ui.spacing_mut().slider_width = (ui.available_width() - 66.0).max(30.0);
        let slider = slider.update_while_editing(false).clamping(egui::SliderClamping::Edits);
        changed = ui.add(slider).labelled_by(label.id).on_hover_text(tooltip).changed();
    });
    changed
}

/// Shows a share of 0 to 1 as a percentage.
pub fn as_percent(slider: egui::Slider<'_>) -> egui::Slider<'_> {
    slider
        .custom_formatter(|share, _| format!("{}%", (share * 1000.0).round() / 10.0))
        .custom_parser(|text| text.trim_matches(['%', ' ']).replace(',', ".").parse().ok().map(|n: f64| n / 100.0))
}

/// The one button that a view most wants pressed.
pub fn primary_button<'a>(icon: Option<Icon>, label: &str) -> Button<'a> {
    let label = RichText::new(label).font(theme::strong_font(13.0)).color(theme::VOID);
    let button = icon.map_or_else(
        || Button::new(label.clone()),
        |icon| Button::new((theme::icon(icon).color(theme::VOID), label.clone())),
    );
    button.fill(theme::ACCENT)
}

/// A command's icon with `label`, or alone if `label` is empty.
pub fn labelled_button<'a>(command: Command, label: &str) -> Button<'a> {
    let icon = theme::icon(command.icon());
    if label.is_empty() { Button::new(icon) } else { Button::new((icon, label)) }
}

/// Adds a button that runs `command`, with the command's name, tooltip and shortcut.
pub fn command_button(ui: &mut Ui, command: Command, button: Button<'_>, enabled: bool, actions: &mut Actions) {
    let keys = command.shortcut().map(|keys| format!(" ({})", ui.ctx().format_shortcut(&keys))).unwrap_or_default();
    let tooltip = format!("{}{keys}", command.tooltip());
    let response = ui.add_enabled(enabled, button).on_hover_text(&tooltip).on_disabled_hover_text(&tooltip);
    name(&response, command.label());
    if response.clicked() {
        actions.push(Action::Run(command));
    }
}

/// Gives something painted by hand, or shown as an icon, the name by which screen readers know it.
pub fn name(response: &Response, name: &str) {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, response.enabled(), name));
}

pub fn severity_look(severity: Severity) -> (Icon, egui::Color32) {
    match severity {
        Severity::Error => (Icon::CircleX, theme::ERROR),
        Severity::Warning => (Icon::TriangleAlert, theme::WARNING),
    }
}

/// Diagnostics in full: cause, place and the text at fault.
pub fn diagnostics(ui: &mut Ui, diagnostics: &[Diagnostic]) {
    egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
        for diagnostic in diagnostics {
            Frame::NONE.fill(theme::SUNKEN).corner_radius(theme::RADIUS).inner_margin(10).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.colored_label(severity_look(diagnostic.severity).1, &diagnostic.message);
                let line = diagnostic.line.map(|line| format!(", line {line}")).unwrap_or_default();
                if !diagnostic.file.is_empty() {
                    ui.weak(format!("{}{line}", diagnostic.file));
                }
                if let Some(excerpt) = &diagnostic.excerpt {
                    ui.monospace(format!("{}{}{}", excerpt.before, excerpt.marked, excerpt.after).trim());
                }
            });
        }
    });
}

/// `count` with its thousands apart.
pub fn grouped(count: usize) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `count` with its thousands apart, and `noun` in the right number.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// View state of the panel's own, such as a camera, which egui keeps between frames.
pub fn with_memory<State: Clone + Default + Send + Sync + 'static, R>(
    ui: &mut Ui,
    id: egui::Id,
    contents: impl FnOnce(&mut Ui, &mut State) -> R,
) -> R {
    let mut state = ui.data_mut(|data| data.remove_temp::<State>(id)).unwrap_or_default();
    let result = contents(ui, &mut state);
    ui.data_mut(|data| data.insert_temp(id, state));
    result
}

/// The camera of a 3D view, which `steer` moves. Until it is moved, it stands back far enough to show all of `hull`.
pub fn orbit_camera(ui: &mut Ui, id: egui::Id, hull: &DrawList, steer: impl FnOnce(&mut OrbitCamera)) -> OrbitCamera {
    with_memory(ui, id, |_, camera: &mut OrbitCamera| {
        steer(camera);
        if *camera == OrbitCamera::default() {
            let radius = hull.positions.iter().map(|point| point.length()).fold(0.0, f32::max);
            camera.zoom(RADIUS_IN_DEFAULT_VIEW / radius);
        }
        *camera
    })
}

/// Selects a range of characters in the text field `id`.
pub fn select_text(ctx: &egui::Context, id: egui::Id, range: std::ops::Range<usize>) {
    let mut state = egui::TextEdit::load_state(ctx, id).unwrap_or_default();
    let [start, end] = [range.start, range.end].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(ctx, id);
}
