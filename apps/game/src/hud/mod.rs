//! The displays over a battle. Each reads the frame's state and may return a command.

mod banners;
mod comms;
mod debrief;
mod drawer;
mod helm;
mod keys;
mod markers;
mod orders;
mod own_ship;
mod pause;
mod plan;
mod plane;
mod prompt;
mod repair;
mod scanner;
mod scores;
mod squadron;
mod symbols;
mod systems;
mod target;
mod voyage;
mod waypoints;
mod weapons;

use std::ops::Deref;

pub use banners::problems;
pub use debrief::verdict;
pub use drawer::Drawer;
use egui::{Rect, Sense, Ui};
pub use orders::choices as order_choices;
pub use own_ship::own_dots;
pub use plan::Plan;
pub use repair::promoted;
use warpfleet_content::Diagnostic;
use warpfleet_render::battle::Afterglow;
use warpfleet_render::scene::ChaseCamera;
use warpfleet_sim::FACING_COUNT;

use crate::actions::Bindings;
use crate::battle::{Command, Notices, Picture, Scores, Voyage};
use crate::mentor::Mentor;

pub const FACING_NAMES: [&str; FACING_COUNT] =
    ["bow", "starboard bow", "starboard", "starboard quarter", "stern", "port quarter", "port", "port bow"];

const MARGIN: f32 = 12.0;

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
    pub plan: Plan,
    pub voyage: &'a Voyage,
    pub scores: &'a Scores,
    pub drawer: Option<Drawer>,
    /// The line being typed.
    pub chat: Option<&'a str>,
    pub camera: &'a ChaseCamera,
    pub afterglow: &'a Afterglow,
    pub notices: &'a Notices,
    pub mentor: &'a Mentor,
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

/// Glass that keeps clicks from the space behind it.
fn panel(ui: &Ui, rect: Rect, name: &str) {
    crate::widgets::glass(ui.painter(), rect);
    ui.interact(rect, ui.scope_id().with(("panel", name)), Sense::CLICK);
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
        voyage::show(ui.painter(), hud);
        if hud.drawer.is_none() || !hud.plan.drawer_hides_scanner() {
            commands.extend(scanner::show(ui, hud));
        }
        match hud.drawer {
            Some(Drawer::Repair) => repair::show(ui, hud, &mut commands),
            Some(Drawer::Orders) => orders::show(ui, hud, &mut commands),
            Some(Drawer::Scores) => scores::show(ui, hud, &mut commands),
            None => keys::legend(ui, hud),
        }
        let room = squadron::show(ui, hud, banners::content_problems(hud).is_some(), &mut commands);
        let taken = banners::content_card(ui, hud, room);
        commands.extend(comms::show(ui, hud, room.with_min_y(room.top() + taken)));
    } else {
        banners::content_card(ui, hud, hud.plan.left);
    }
    prompt::show(ui, hud, banners::show(ui, hud));
    commands.extend(hud.overlay.and_then(|overlay| match overlay {
        Overlay::Menu => pause::show(ui, hud),
        Overlay::Help => keys::help(ui, hud),
        Overlay::Debrief => debrief::show(ui, hud),
    }));
    commands
}
