//! The inspector's rows. Each has a label and a tooltip, and gives the new value if the user changed it.

use std::ops::RangeInclusive;

use egui::{ComboBox, DragValue, TextEdit, Ui, emath::Numeric};

use crate::widgets;

/// A number to drag or type. A drag moves it by a share of its size, so that one range serves frigates and starbases.
pub fn number(
    ui: &mut Ui,
    label: &str,
    tooltip: &str,
    value: f32,
    range: RangeInclusive<f32>,
    unit: &str,
) -> Option<f32> {
    let step = 10_f64.powf(f64::from(value.abs().max(1.0)).log10().floor() - 2.0);
    dragged(ui, label, tooltip, value, range, unit, step)
}

pub fn integer<Whole: Numeric>(
    ui: &mut Ui,
    label: &str,
    tooltip: &str,
    value: Whole,
    range: RangeInclusive<Whole>,
    unit: &str,
) -> Option<Whole> {
    dragged(ui, label, tooltip, value, range, unit, (value.to_f64() / 200.0).max(0.1))
}

fn dragged<Number: Numeric>(
    ui: &mut Ui,
    label: &str,
    tooltip: &str,
    before: Number,
    range: RangeInclusive<Number>,
    unit: &str,
    speed: f64,
) -> Option<Number> {
    let mut value = before;
    let shown = |number: f64, _| if Number::INTEGRAL { number.to_string() } else { (number as f32).to_string() };
    let limits =
        format!("From {} to {} {unit}", shown(range.start().to_f64(), 0..=0), shown(range.end().to_f64(), 0..=0));
    let tooltip = format!("{tooltip}\n{limits}");
    widgets::field(ui, label, &tooltip, |ui, label| {
        let field = DragValue::new(&mut value).range(range).clamp_existing_to_range(false).speed(speed);
        let field = field
            .custom_formatter(shown)
            .custom_parser(|text| text.trim().replace(',', ".").parse().ok().filter(|n: &f64| n.is_finite()));
        ui.spacing_mut().interact_size.x = 64.0;
        ui.add(field).labelled_by(label.id).on_hover_text(&tooltip);
        ui.add(egui::Label::new(egui::RichText::new(unit).weak()).truncate());
    });
    (value != before).then_some(value)
}

/// One line, given when the user leaves the field or presses Enter, so that a half-typed name renames nothing.
pub fn text(ui: &mut Ui, label: &str, tooltip: &str, value: &str) -> Option<String> {
    let mut finished = None;
    widgets::field(ui, label, tooltip, |ui, label| {
        let (response, typed) = drafted(ui, label.id.with("text"), value, |text| TextEdit::singleline(text));
        let response = response.labelled_by(label.id).on_hover_text(tooltip);
        let cancelled = ui.input(|input| input.key_pressed(egui::Key::Escape));
        let wanted_now = ui.data(|data| data.get_temp(finish_id())) == Some(ui.ctx().cumulative_pass_nr());
        finished = ((response.lost_focus() || wanted_now) && !cancelled && typed != value).then_some(typed);
    });
    finished
}

/// Has the line being typed given in this frame, so that a save does not miss it.
pub fn finish_typing(ctx: &egui::Context) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(finish_id(), pass));
}

fn finish_id() -> egui::Id {
    egui::Id::unique("finish typing")
}

/// Several lines, given at each keystroke.
pub fn long_text(ui: &mut Ui, label: &str, tooltip: &str, value: &str) -> Option<String> {
    let label = ui.label(label).on_hover_text(tooltip);
    let (response, typed) = drafted(ui, label.id.with("text"), value, |text| TextEdit::multiline(text).desired_rows(3));
    response.labelled_by(label.id).on_hover_text(tooltip).changed().then_some(typed)
}

/// While it has the keyboard, a field shows what was typed and not what the file made of it.
pub fn drafted(
    ui: &mut Ui,
    id: egui::Id,
    value: &str,
    field: fn(&mut String) -> TextEdit<'_>,
) -> (egui::Response, String) {
    let draft = ui.data_mut(|data| data.remove_temp::<String>(id));
    let was_focused = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
    let mut text = draft.filter(|_| was_focused).unwrap_or_else(|| value.into());
    let response = ui.add(field(&mut text).id(id).desired_width(f32::INFINITY));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    (response, text)
}

/// One of `options`, each with its name.
pub fn choice<Value: PartialEq, Name: AsRef<str>>(
    ui: &mut Ui,
    label: &str,
    tooltip: &str,
    value: &Value,
    options: impl IntoIterator<Item = (Value, Name)>,
) -> Option<Value> {
    let options: Vec<_> = options.into_iter().collect();
    let current = options.iter().find(|(option, _)| option == value).map_or("", |(_, name)| name.as_ref()).to_owned();
    let mut chosen = None;
    widgets::field(ui, label, tooltip, |ui, label| {
        let menu = ComboBox::from_id_salt(label.id).selected_text(current).width(ui.available_width()).truncate();
        let menu = menu.show_ui(ui, |ui| {
            for (option, name) in options {
                if ui.selectable_label(option == *value, name.as_ref()).clicked() && option != *value {
                    chosen = Some(option);
                }
            }
        });
        menu.response.labelled_by(label.id).on_hover_text(tooltip);
    });
    chosen
}

pub fn toggle(ui: &mut Ui, label: &str, tooltip: &str, before: bool) -> Option<bool> {
    let mut value = before;
    widgets::field(ui, label, tooltip, |ui, label| {
        ui.checkbox(&mut value, "").labelled_by(label.id).on_hover_text(tooltip);
    });
    (value != before).then_some(value)
}
