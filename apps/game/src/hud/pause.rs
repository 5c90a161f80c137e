//! The menu within a battle.

use egui::Ui;
use warpfleet_render::theme::{self, Icon};

use super::{Hud, Overlay};
use crate::app::Leave;
use crate::battle::Command;
use crate::widgets::{self, Emphasis};

const WIDTH: f32 = 280.0;

pub fn show(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    widgets::dialog(ui, "pause", WIDTH, |ui| {
        let title = if hud.state.is_host { "Paused" } else { "Menu" };
        ui.vertical_centered(|ui| ui.label(widgets::capitals(title, 20.0, theme::TEXT_STRONG)));
        ui.add_space(theme::GAP);
        let choices = [
            Some((Icon::Play, "Resume", Emphasis::Primary, Command::Open(None))),
            Some((Icon::Keyboard, "How to fight", Emphasis::Plain, Command::Open(Some(Overlay::Help)))),
            Some((Icon::Settings, "Settings", Emphasis::Plain, Command::Leave(Leave::ToSettings))),
            hud.state.is_host.then_some((Icon::RotateCcw, "Restart", Emphasis::Plain, Command::Restart)),
            Some((Icon::List, "Main menu", Emphasis::Plain, Command::Leave(Leave::ToMenu))),
            Some((Icon::Power, "Quit", Emphasis::Plain, Command::Leave(Leave::Quit))),
        ];
        choices.into_iter().flatten().map(|choice| widgets::button_row(ui, vec![choice])).fold(None, Option::or)
    })
}
