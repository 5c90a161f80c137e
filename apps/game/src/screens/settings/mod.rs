//! The settings screen, which lies over any other and saves each change as it is made.

mod bindings;
mod form;
mod pages;
#[cfg(test)]
mod tests;

use bindings::Rebinding;
use egui::{Align, Event, Key, Layout, RichText, ScrollArea, Ui, vec2};
use warpfleet_content::Input;
use warpfleet_render::theme::{self, Icon};

use crate::settings::Settings;
use crate::widgets::{self, Emphasis};

const LARGEST: egui::Vec2 = vec2(860.0, 560.0);
/// Round the contents, the dialog's own margin included.
const SURROUND: f32 = 72.0;
const RAIL_WIDTH: f32 = 140.0;
const HEADER_HEIGHT: f32 = 36.0;
const FOOTER_HEIGHT: f32 = 52.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
enum Page {
    #[default]
    Display,
    Sound,
    Controls,
    Gamepad,
    Player,
}

const PAGES: [(Page, Icon, &str); 5] = [
    (Page::Display, Icon::Monitor, "Display"),
    (Page::Sound, Icon::Volume2, "Sound"),
    (Page::Controls, Icon::Keyboard, "Controls"),
    (Page::Gamepad, Icon::Gamepad2, "Gamepad"),
    (Page::Player, Icon::MessageSquare, "Name and chat"),
];

/// The gamepads, as the screen needs to know them.
#[derive(Default)]
pub struct Pads {
    pub names: Vec<String>,
    pub pressed: Option<Input>,
    pub stick: egui::Vec2,
}

#[derive(Default)]
pub struct SettingsScreen {
    page: Page,
    rebinding: Rebinding,
}

impl SettingsScreen {
    /// Whether the next key or button pressed will be bound.
    pub fn is_listening(&self) -> bool {
        self.rebinding.is_listening()
    }

    /// Call before the screen beneath is shown, which then sees no key pressed.
    pub fn show(&mut self, ui: &Ui, settings: &mut Settings, pads: &Pads) {
        self.rebinding.listen(ui, pads.pressed, &mut settings.config.bindings);
        let size = LARGEST.min(ui.ctx().content_rect().size() - egui::Vec2::splat(SURROUND));
        let done = widgets::dialog(ui, "settings", size.x, |ui| {
            let header = (vec2(size.x, HEADER_HEIGHT), Layout::top_down(Align::Min));
            ui.allocate_ui_with_layout(header.0, header.1, |ui| {
                ui.set_min_size(header.0);
                ui.label(widgets::capitals("Settings", 20.0, theme::TEXT_STRONG));
            });
            ui.horizontal_top(|ui| {
                ui.set_height(size.y - HEADER_HEIGHT - FOOTER_HEIGHT);
                ui.vertical(|ui| self.rail(ui));
                ui.add_space(2.0 * theme::GAP);
                ui.vertical(|ui| self.body(ui, settings, pads));
            });
            self.footer(ui, settings)
        });
        settings.is_open = !done && !ui.input(|input| input.key_pressed(Key::Escape));
        if !settings.is_open || !(ui.ctx().text_edit_focused() || ui.input(|input| input.pointer.any_down())) {
            settings.save();
        }
        if !settings.is_open {
            self.rebinding = Rebinding::default();
        }
        take_presses(ui);
    }

    fn rail(&mut self, ui: &mut Ui) {
        for (page, icon, title) in PAGES {
            if form::tab(ui, RAIL_WIDTH, icon, title, self.page == page) {
                (self.page, self.rebinding) = (page, Rebinding::default());
            }
        }
    }

    fn body(&mut self, ui: &mut Ui, settings: &mut Settings, pads: &Pads) {
        let title = match settings.is_file_broken() {
            true => "The settings file has errors. Mend it, and this screen will work again.",
            false => "Some of your settings are not in use.",
        };
        form::trouble(ui, title, &settings.problems);
        form::trouble(ui, "Not saved. The change lasts until you quit.", &settings.save_problems);
        let enabled = !settings.is_file_broken();
        let config = &mut settings.config;
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let area = ScrollArea::vertical().id_salt(self.page).auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| {
            ui.add_enabled_ui(enabled, |ui| match self.page {
                Page::Display => pages::display(ui, config),
                Page::Sound => pages::sound(ui, config),
                Page::Controls => self.rebinding.table(ui, &mut config.bindings),
                Page::Gamepad => pages::gamepad(ui, config, pads),
                Page::Player => pages::player(ui, config),
            });
        });
    }

    /// True when the player is done.
    fn footer(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool {
        let size = vec2(ui.available_width(), FOOTER_HEIGHT - theme::GAP);
        let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let done = widgets::button(ui, RAIL_WIDTH, Icon::Check, "Done", Emphasis::Primary);
            let mut hint = format!("Changes apply at once, and are saved in {}", settings.location().display());
            if self.page == Page::Controls && !settings.is_file_broken() {
                hint = self.rebinding.footer(ui, &mut settings.config.bindings).into();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(hint).font(theme::font(12.0)).weak()).truncate());
            });
            done
        });
        row.inner
    }
}

/// Releases are left, so that no key sticks.
fn take_presses(ui: &Ui) {
    let is_press = |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::Text(_));
    ui.input_mut(|input| input.events.retain(|event| !is_press(event)));
}
