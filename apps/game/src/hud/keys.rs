//! The legend of the main keys, and the help page with all of them.

use std::mem::discriminant;

use egui::{Align2, Area, Id, RichText, ScrollArea, Ui};
use warpfleet_render::theme::{self, Icon};

use super::Hud;
use crate::actions::Action::{self, *};
use crate::battle::Command;
use crate::widgets::{self, Emphasis};

type Row = (&'static [Action], &'static str);

const HELP: Row = (&[Help], "Help");
const LEGEND: &[Row] = &[
    (&[ThrottleUp, ThrottleDown], "Throttle"),
    (&[TurnPort, TurnStarboard], "Turn"),
    (&[FireBeams], "Beams"),
    (&[FireTorpedoes], "Torpedoes"),
    (&[ShieldsLess, ShieldsMore], "Shield power"),
    (&[NextTarget], "Next target"),
    HELP,
];
const HELP_WIDTH: f32 = 860.0;
const HELP_COLUMNS: usize = 4;
const ADVICE: [(Icon, &str); 4] = [
    (Icon::Shield, "Eight shields guard the ship, five dots each. Turn a strong one toward the enemy."),
    (Icon::Crosshair, "The lit facing of the target is the one you would strike. Keep striking the same one."),
    (Icon::Zap, "There is too little power for everything: slow down, and weapons recycle sooner."),
    (Icon::Mouse, "Click a ship to target it. Right-click space or the scanner to fly there. The wheel zooms."),
];

pub fn legend(ui: &Ui, hud: &Hud<'_>) {
    let rows = if hud.legend && hud.in_command() && !hud.plan.drawer_hides_scanner() { LEGEND } else { &[HELP] };
    let offset = [-super::MARGIN, hud.plan.scanner.bottom() + 20.0];
    let area = Area::new(Id::unique(("legend", rows.len()))).anchor(Align2::RIGHT_TOP, offset).interactable(false);
    area.show(ui.ctx(), |ui| widgets::glass_frame(8).show(ui, |ui| list(ui, hud, rows, "")));
}

pub fn help(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    widgets::dialog(ui, "help", HELP_WIDTH.min(hud.screen.width() - 72.0), |ui| {
        ui.label(widgets::capitals("How to fight", 20.0, theme::TEXT_STRONG));
        let height = hud.screen.height() - 180.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (icon, advice) in ADVICE {
                ui.horizontal(|ui| {
                    ui.label(theme::icon(icon).color(theme::ACCENT));
                    ui.label(RichText::new(advice).font(theme::font(13.5)));
                });
            }
            ui.separator();
            ui.columns(HELP_COLUMNS, |columns| every_action(columns, hud));
        });
        ui.add_space(theme::GAP);
        widgets::button_row(ui, vec![(Icon::Play, "Back to the battle", Emphasis::Primary, Command::Open(None))])
    })
}

/// A column to a group; the groups left over share the last.
fn every_action(columns: &mut [Ui], hud: &Hud<'_>) {
    let actions: Vec<_> = Action::all().collect();
    for (index, group) in actions.chunk_by(|a, b| a.group() == b.group()).enumerate() {
        let ui = &mut columns[index.min(HELP_COLUMNS - 1)];
        ui.label(widgets::capitals(group[0].group(), 10.5, theme::TEXT_WEAK));
        // Numbered actions take one row, from the first key to the last.
        for run in group.chunk_by(|a, b| discriminant(a) == discriminant(b)) {
            match run {
                [first @ FireBank(_), .., last] => list(ui, hud, &[(&[*first, *last], "Fire one bank")], "to"),
                [first @ ChatKey(_), .., last] => list(ui, hud, &[(&[*first, *last], "Say a chat key")], "to"),
                _ => list(ui, hud, &[(run, run[0].describe())], ""),
            }
        }
    }
}

fn list(ui: &mut Ui, hud: &Hud<'_>, rows: &[(&[Action], &str)], joiner: &str) {
    ui.spacing_mut().interact_size.y = widgets::KEY_HEIGHT;
    ui.spacing_mut().item_spacing.y = 5.0;
    for &(actions, text) in rows {
        let keys: Vec<_> = actions.iter().map(|&action| hud.bindings.label(action).unwrap_or("No key")).collect();
        let range = keys.join(&format!(" {joiner} "));
        ui.horizontal(|ui| widgets::prompt(ui, if joiner.is_empty() { keys } else { vec![range.as_str()] }, text));
    }
}
