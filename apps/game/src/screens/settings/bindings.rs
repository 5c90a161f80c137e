//! The table of actions with their keys and buttons: click one, then press its replacement.

use egui::{Align2, Event, FocusDirection, Key, RichText, Ui, vec2};
use warpfleet_content::{Action, Bindings, Device, Input};
use warpfleet_render::theme::{self, Icon};

use super::form::{self, ROW_HEIGHT};
use crate::actions::key_input;
use crate::widgets::{self, Emphasis};

const COLUMNS: [(&str, Device, usize); 3] =
    [("Key", Device::Keyboard, 0), ("Second key", Device::Keyboard, 1), ("Gamepad", Device::Gamepad, 0)];
const SLOT_WIDTH: f32 = 104.0;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    action: Action,
    device: Device,
    /// Among the action's inputs on that device.
    index: usize,
}

impl Slot {
    fn fill(self, bindings: &mut Bindings, input: Option<Input>) {
        let mut inputs: Vec<_> = bindings.inputs(self.action, self.device).collect();
        inputs.splice(self.index.min(inputs.len())..(self.index + 1).min(inputs.len()), input);
        bindings.bind(self.action, self.device, inputs);
    }
}

#[derive(Default)]
pub struct Rebinding {
    listening: Option<Slot>,
}

impl Rebinding {
    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    /// Takes the key or button awaited, before any widget can act on it.
    pub fn listen(&mut self, ui: &Ui, button: Option<Input>, bindings: &mut Bindings) {
        let Some(slot) = self.listening else { return };
        let key = ui.input(|input| {
            input.events.iter().find_map(|event| match *event {
                Event::Key { key, physical_key, pressed: true, repeat: false, .. } => key_input(key, physical_key),
                _ => None,
            })
        });
        super::take_presses(ui);
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let Some(input) = key.or(button) else { return };
        self.listening = None;
        if input.device == slot.device && Some(input) != key_input(Key::Escape, None) {
            slot.fill(bindings, Some(input));
        }
    }

    pub fn table(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let label_width = ui.available_width() - COLUMNS.len() as f32 * (SLOT_WIDTH + 4.0) - ROW_HEIGHT - 4.0;
        let (defaults, mut group) = (Bindings::default(), "");
        for action in Action::all() {
            if std::mem::replace(&mut group, action.group()) != action.group() {
                group_heading(ui, group, label_width);
            }
            ui.horizontal(|ui| {
                form::label(ui, label_width, action.describe());
                for (column, device, index) in COLUMNS {
                    self.slot(ui, column, Slot { action, device, index }, bindings);
                }
                reset_button(ui, action, bindings, &defaults);
            });
            ui.scope(|ui| conflicts(ui, action, bindings));
        }
    }

    /// Adds its buttons, and gives the hint to show beside them.
    pub fn footer(&mut self, ui: &mut Ui, bindings: &mut Bindings) -> &'static str {
        const WIDTH: f32 = 140.0;
        let Some(slot) = self.listening else {
            if widgets::button(ui, WIDTH, Icon::RotateCcw, "Reset all", Emphasis::Plain) {
                *bindings = Bindings::default();
            }
            return "Click a key or button to change it.";
        };
        if widgets::button(ui, WIDTH, Icon::X, "Unbind", Emphasis::Plain) {
            slot.fill(bindings, None);
            self.listening = None;
        }
        match slot.device {
            Device::Keyboard => "Press the new key. Esc cancels.",
            Device::Gamepad => "Press the new button on the gamepad. Esc cancels.",
        }
    }

    fn slot(&mut self, ui: &mut Ui, column: &str, slot: Slot, bindings: &Bindings) {
        let input = bindings.inputs(slot.action, slot.device).nth(slot.index);
        let listening = self.listening == Some(slot);
        let (text, color) = match input {
            _ if listening => ("Press…", theme::TEXT_STRONG),
            Some(input) if bindings.actions(input).count() > 1 => (input.label, theme::WARNING),
            Some(input) => (input.label, theme::TEXT_STRONG),
            None => ("–", theme::TEXT_WEAK),
        };
        let name = format!("{}, {column}: {text}", slot.action.describe());
        let rest = if input.is_some() { theme::RAISED } else { theme::PANEL };
        let plate = form::plate(ui, vec2(SLOT_WIDTH, ROW_HEIGHT), &name, rest, listening);
        form::write_on(ui, &plate, text, color);
        if plate.clicked() {
            self.listening = (!listening).then_some(slot);
        }
    }
}

fn group_heading(ui: &mut Ui, group: &str, label_width: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), egui::Sense::hover());
    widgets::place(
        ui.painter(),
        rect.left_center(),
        Align2::LEFT_CENTER,
        widgets::capitals(group, 10.5, theme::ACCENT),
    );
    for (index, (title, ..)) in COLUMNS.into_iter().enumerate() {
        let along = label_width + 2.0 + (index as f32 + 0.5) * (SLOT_WIDTH + 4.0);
        widgets::caption(ui.painter(), rect.left_center() + vec2(along, 0.0), Align2::CENTER_CENTER, title);
    }
}

/// Only beside an action that has been changed.
fn reset_button(ui: &mut Ui, action: Action, bindings: &mut Bindings, defaults: &Bindings) {
    if Device::ALL.into_iter().all(|device| bindings.inputs(action, device).eq(defaults.inputs(action, device))) {
        return;
    }
    let name = format!("Reset {}", action.describe());
    let plate = form::plate(ui, egui::Vec2::splat(ROW_HEIGHT), &name, theme::game::CLEAR, false);
    let icon = Icon::RotateCcw.unicode();
    ui.painter().text(plate.rect.center(), Align2::CENTER_CENTER, icon, theme::icon_font(14.0), theme::TEXT);
    if plate.on_hover_text("Back to the default").clicked() {
        for device in Device::ALL {
            bindings.bind(action, device, defaults.inputs(action, device));
        }
    }
}

fn conflicts(ui: &mut Ui, action: Action, bindings: &Bindings) {
    for input in Device::ALL.into_iter().flat_map(|device| bindings.inputs(action, device)) {
        let others: Vec<_> = bindings.actions(input).filter(|&other| other != action).map(Action::describe).collect();
        if !others.is_empty() {
            let text = format!("{} is also bound to: {}", input.label, others.join(", "));
            ui.label(RichText::new(text).font(theme::font(11.5)).color(theme::WARNING));
        }
    }
}
