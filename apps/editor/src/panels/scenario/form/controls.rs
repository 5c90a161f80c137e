//! The controls that only a scenario needs: seeds, rows of buttons, and menus beside buttons.

use std::hash::{BuildHasher, RandomState};

use egui::{Align, Button, ComboBox, Layout, TextEdit, Ui, vec2};
use warpfleet_content::Seed;
use warpfleet_render::theme::{self, Icon};

use crate::{fields, widgets};

/// The dice roll seeds short enough to read out.
const ROLLED_SEEDS: u64 = 1_000_000;

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, enabled: bool) -> bool {
    let response = ui.scope(|ui| {
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        ui.add_enabled(enabled, Button::new(theme::icon(icon)).min_size(vec2(22.0, 22.0)))
    });
    widgets::name(&response.inner, name);
    response.inner.on_hover_text(name).on_disabled_hover_text(name).clicked()
}

/// A row filled from its right end, so that the last thing added can take the room that is left.
pub fn from_the_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.y = 2.0;
        contents(ui);
    });
}

/// A menu that fills the rest of its row. `options` is only asked while it is open.
pub fn menu<Value>(
    ui: &mut Ui,
    name: &str,
    tooltip: &str,
    current: &str,
    options: impl FnOnce() -> Vec<(Value, String)>,
) -> Option<Value> {
    let mut chosen = None;
    let menu = ComboBox::from_id_salt(name).selected_text(current).width(ui.available_width()).height(320.0).truncate();
    let menu = menu.show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (option, label) in options() {
            if ui.selectable_label(label == current, label).clicked() {
                chosen = Some(option);
            }
        }
    });
    widgets::name(&menu.response, name);
    menu.response.on_hover_text(tooltip);
    chosen
}

/// A few choices side by side.
pub fn segments<Value: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    tooltip: &str,
    value: Value,
    options: &[(Value, &str)],
) -> Option<Value> {
    let mut chosen = None;
    widgets::field(ui, label, tooltip, |ui, _| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let width = ((ui.available_width() + 2.0) / options.len() as f32 - 2.0).floor();
        for &(option, name) in options {
            let button = ui.add_sized([width, 22.0], Button::new(("", name, "")).gap(0.0).selected(option == value));
            widgets::name(&button, &format!("{label}: {name}"));
            if button.on_hover_text(tooltip).clicked() && option != value {
                chosen = Some(option);
            }
        }
    });
    chosen
}

/// A typed number counts at each keystroke; an empty field is `random`.
pub fn seed(ui: &mut Ui, label: &str, tooltip: &str, value: Seed) -> Option<Seed> {
    let tooltip = format!("{tooltip}\nAny whole number of up to 19 digits, or empty for a new one in each game");
    let rolled = || Seed::Fixed(RandomState::new().hash_one(()) % ROLLED_SEEDS);
    let mut chosen = None;
    widgets::field(ui, label, &tooltip, |ui, label_response| {
        from_the_right(ui, |ui| {
            let label = label.to_lowercase();
            if icon_button(ui, Icon::Shuffle, &format!("Use a random {label} in each game"), value != Seed::Random) {
                chosen = Some(Seed::Random);
            }
            if icon_button(ui, Icon::Dices, &format!("Roll a {label}"), true) {
                chosen = Some(rolled());
            }
            let written = if let Seed::Fixed(seed) = value { seed.to_string() } else { String::new() };
            let id = label_response.id.with("seed");
            let (field, typed) =
                fields::drafted(ui, id, &written, |text| TextEdit::singleline(text).hint_text("random"));
            let typed = match typed.trim().to_lowercase().as_str() {
                "" | "random" => Some(Seed::Random),
                digits => digits.parse().ok().map(Seed::Fixed),
            };
            if typed.is_none() {
                ui.painter().rect_stroke(field.rect, theme::RADIUS, (1.0, theme::ERROR), egui::StrokeKind::Inside);
            }
            if field.labelled_by(label_response.id).on_hover_text(&tooltip).changed() {
                chosen = typed;
            }
        });
    });
    chosen.filter(|&seed| seed != value)
}

/// Names a number that has no label beside it.
pub fn name_number(response: &egui::Response, name: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
}
