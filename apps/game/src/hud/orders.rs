//! The orders that one can give one's squadron.

use egui::Ui;
use warpfleet_render::theme;
use warpfleet_sim::SquadronOrder;

use super::Hud;
use super::drawer::{self, Drawer, ROW_HEIGHT};
use crate::battle::{Command, Picture};

/// Each row's words, and its order or why there is none now.
pub fn choices(picture: &Picture<'_>) -> [(&'static str, Result<SquadronOrder, &'static str>); 7] {
    let base = picture.nearest_base().map(|base| base.id).ok_or("Your side has no base");
    [
        ("Attack my target", picture.helm.target.map(SquadronOrder::Attack).ok_or("No target")),
        ("Engage freely", Ok(SquadronOrder::EngageFreely)),
        ("Form up on me", Ok(SquadronOrder::FormUp)),
        ("Defend me", picture.own.map(|own| SquadronOrder::Defend(own.id)).ok_or("You have no ship")),
        ("Defend the base", base.map(SquadronOrder::Defend)),
        ("Dock and refit", base.map(|_| SquadronOrder::Dock)),
        ("Retreat", Ok(SquadronOrder::Retreat)),
    ]
}

pub fn show(ui: &Ui, hud: &Hud<'_>, commands: &mut Vec<Command>) {
    let choices = choices(hud);
    let body = drawer::open(ui, hud, Drawer::Orders, ROW_HEIGHT * choices.len() as f32 + 2.0, commands);
    let standing = hud.squadron().map(|squadron| squadron.order);
    for (index, (words, order)) in choices.into_iter().enumerate() {
        let row = drawer::choice(ui, hud, drawer::row(body, index), index, words, commands);
        let ink = match order {
            Ok(order) if Some(order) == standing => theme::ACCENT,
            Ok(_) => theme::TEXT_STRONG,
            Err(_) => theme::TEXT_WEAK,
        };
        drawer::note(ui, row, words, ink);
    }
}
