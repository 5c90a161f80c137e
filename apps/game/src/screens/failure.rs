//! Says why a battle could not start or go on.

use egui::{Key, ScrollArea, Ui};
use warpfleet_content::Diagnostic;
use warpfleet_render::theme::{self, Icon};

use crate::app::Leave;
use crate::widgets::{self, Emphasis};

const WIDTH: f32 = 680.0;
const SHOWN_LIMIT: usize = 20;

pub struct Failure {
    pub title: &'static str,
    pub diagnostics: Vec<Diagnostic>,
}

impl Failure {
    pub fn show(&self, ui: &Ui) -> Option<Leave> {
        let clicked = widgets::dialog(ui, "failure", WIDTH, |ui| {
            ui.label(widgets::capitals(self.title, 20.0, theme::ERROR));
            ui.separator();
            ScrollArea::vertical().max_height(400.0).auto_shrink([false, true]).show(ui, |ui| {
                widgets::diagnostics(ui, &self.diagnostics, SHOWN_LIMIT);
            });
            ui.add_space(theme::GAP);
            let choices = [
                (Icon::RotateCcw, "Try again", Emphasis::Primary, Leave::Retry),
                (Icon::List, "Main menu", Emphasis::Plain, Leave::ToMenu),
                (Icon::Power, "Quit", Emphasis::Plain, Leave::Quit),
            ];
            widgets::button_row(ui, choices.into())
        });
        clicked.or_else(|| ui.input(|input| input.key_pressed(Key::Escape)).then_some(Leave::ToMenu))
    }
}
