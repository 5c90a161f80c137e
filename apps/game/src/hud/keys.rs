//! The legend of the main keys, and the help page with all of them.

use egui::{Align2, Area, Id, RichText, Ui};
use warpfleet_render::theme::{self, Icon};

use super::Hud;
use crate::actions::Action::{self, *};
use crate::battle::Command;
use crate::widgets::{self, Emphasis};

type Row = (&'static [Action], &'static str);

const TURN: Row = (&[TurnPort, TurnStarboard], "Turn");
const THROTTLE: Row = (&[ThrottleUp, ThrottleDown], "Throttle");
const SHIELDS: Row = (&[ShieldsLess, ShieldsMore], "Shield power");
const BEAMS: Row = (&[FireBeams], "Beams");
const TORPEDOES: Row = (&[FireTorpedoes], "Torpedoes");
const NEXT_TARGET: Row = (&[NextTarget], "Next target");
const HELP: Row = (&[Help], "Help");

const LEGEND: &[Row] = &[THROTTLE, TURN, BEAMS, TORPEDOES, SHIELDS, NEXT_TARGET, HELP];
const PAGES: [(&str, &[Row]); 3] = [
    ("Helm", &[TURN, THROTTLE, (&[Stop], "Stop"), SHIELDS, (&[SwapCommand], "Hand to the computer, or back")]),
    (
        "Weapons",
        &[
            BEAMS,
            TORPEDOES,
            (&[FireBank(0), FireBank(1), FireBank(2)], "…  One bank"),
            (&[NearestTarget], "Nearest target"),
            NEXT_TARGET,
        ],
    ),
    ("Game", &[(&[Pause], "Pause"), (&[Slower, Faster], "Game speed"), HELP, (&[Menu], "Menu")]),
];
const ADVICE: [(Icon, &str); 4] = [
    (Icon::Shield, "Eight shields guard the ship, five dots each. Turn a strong one toward the enemy."),
    (Icon::Crosshair, "The lit facing of the target is the one you would strike. Keep striking the same one."),
    (Icon::Zap, "There is too little power for everything: slow down, and weapons recycle sooner."),
    (Icon::Mouse, "Click a ship to target it. The wheel zooms out to a plot from above."),
];

pub fn legend(ui: &Ui, hud: &Hud<'_>) {
    let rows = if hud.legend && hud.in_command() && !hud.plan.drawer_hides_scanner() { LEGEND } else { &[HELP] };
    let offset = [-super::MARGIN, hud.plan.scanner.bottom() + 20.0];
    let area = Area::new(Id::unique(("legend", rows.len()))).anchor(Align2::RIGHT_TOP, offset).interactable(false);
    area.show(ui.ctx(), |ui| widgets::glass_frame(8).show(ui, |ui| list(ui, hud, rows)));
}

pub fn help(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    widgets::dialog(ui, "help", 680.0, |ui| {
        ui.label(widgets::capitals("How to fight", 20.0, theme::TEXT_STRONG));
        for (icon, advice) in ADVICE {
            ui.horizontal(|ui| {
                ui.label(theme::icon(icon).color(theme::ACCENT));
                ui.label(RichText::new(advice).font(theme::font(13.5)));
            });
        }
        ui.separator();
        ui.columns(PAGES.len(), |columns| {
            for (ui, (title, rows)) in columns.iter_mut().zip(PAGES) {
                ui.label(widgets::capitals(title, 10.5, theme::TEXT_WEAK));
                list(ui, hud, rows);
            }
        });
        ui.add_space(theme::GAP);
        widgets::button_row(ui, vec![(Icon::Play, "Back to the battle", Emphasis::Primary, Command::Open(None))])
    })
}

fn list(ui: &mut Ui, hud: &Hud<'_>, rows: &[Row]) {
    ui.spacing_mut().interact_size.y = widgets::KEY_HEIGHT;
    ui.spacing_mut().item_spacing.y = 5.0;
    for &(actions, text) in rows {
        ui.horizontal(|ui| widgets::prompt(ui, actions.iter().filter_map(|&action| hud.bindings.label(action)), text));
    }
}
