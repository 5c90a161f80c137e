//! The displays over a battle. Each reads the frame's state and may return a command.

mod banners;
mod debrief;
mod fleet;
mod helm;
mod keys;
mod markers;
mod own_ship;
mod pause;
mod plane;
mod scanner;
mod symbols;
mod systems;
mod target;
mod weapons;

use std::ops::Deref;

pub use banners::problems;
pub use debrief::verdict;
use egui::{Align2, Rect, Ui, vec2};
pub use own_ship::own_dots;
use warpfleet_content::Diagnostic;
use warpfleet_render::scene::ChaseCamera;
use warpfleet_sim::FACING_COUNT;

use crate::actions::Bindings;
use crate::battle::{Afterglow, Command, Notices, Picture};

pub const FACING_NAMES: [&str; FACING_COUNT] =
    ["bow", "starboard bow", "starboard", "starboard quarter", "stern", "port quarter", "port", "port bow"];

const MARGIN: f32 = 12.0;
const SHIP_PANEL: egui::Vec2 = vec2(358.0, 244.0);
const HELM_PANEL: egui::Vec2 = vec2(524.0, 82.0);
const WEAPON_ROW_HEIGHT: f32 = 40.0;
const SCANNER_DIAMETER: f32 = 176.0;

/// What covers the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Help,
    Debrief,
}

/// All that the displays may read.
pub struct Hud<'a> {
    pub picture: Picture<'a>,
    pub screen: Rect,
    pub camera: &'a ChaseCamera,
    pub afterglow: &'a Afterglow,
    pub notices: &'a Notices,
    pub bindings: &'a Bindings,
    pub config_problems: &'a [Diagnostic],
    pub overlay: Option<Overlay>,
    /// Whether to list the main keys.
    pub legend: bool,
}

impl<'a> Deref for Hud<'a> {
    type Target = Picture<'a>;

    fn deref(&self) -> &Picture<'a> {
        &self.picture
    }
}

impl Hud<'_> {
    /// A panel's place against the edge of the screen.
    fn dock(&self, edge: Align2, size: egui::Vec2) -> Rect {
        edge.align_size_within_rect(size, self.screen.shrink(MARGIN))
    }
}

pub fn show(ui: &mut Ui, hud: &Hud<'_>) -> Vec<Command> {
    let mut commands = Vec::new();
    if hud.overlay != Some(Overlay::Debrief) {
        plane::show(ui.painter(), hud);
        commands.extend(markers::show(ui, hud));
        own_ship::show(ui.painter(), hud);
        target::show(ui.painter(), hud);
        helm::show(ui.painter(), hud);
        commands.extend(weapons::show(ui, hud));
        commands.extend(scanner::show(ui, hud));
        commands.extend(fleet::show(ui, hud));
        keys::legend(ui, hud);
    }
    banners::show(ui, hud);
    commands.extend(hud.overlay.and_then(|overlay| match overlay {
        Overlay::Menu => pause::show(ui, hud),
        Overlay::Help => keys::help(ui, hud),
        Overlay::Debrief => debrief::show(ui, hud),
    }));
    commands
}
