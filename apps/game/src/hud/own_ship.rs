//! Bottom left: one's own ship, its shields, weapons and systems.

use egui::{Align2, Painter, Pos2};
use warpfleet_render::battle;
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::theme::game;

use super::systems::Layout;
use super::{Hud, symbols};

pub fn show(painter: &Painter, hud: &Hud<'_>) {
    let Some(own) = hud.own else { return };
    let (layout, design) = (Layout::new(hud, Align2::LEFT_BOTTOM), &own.class.design);
    layout.paint_heading(painter, &own.name, &design.class_name, game::OWN);
    let (model, weapons) = (hud.content.model(design), battle::weapon_states(&hud.picture, own.id, &own.class));
    let display = ShipDisplay {
        banks: &design.banks,
        weapons: &weapons,
        ..battle::display(&hud.picture, hud.afterglow, own.id, &model)
    };
    if let Some((target, fix)) = hud.target().zip(hud.target_fix()) {
        let outward = symbols::toward(fix.bearing_deg);
        let tip = layout.display.center() + outward * (layout.display.width() / 2.0 - 9.0);
        symbols::arrowhead(painter, tip, -outward, 11.0, hud.color(target.faction));
    }
    display.paint(painter, layout.display);
    layout.paint_bars(painter, &own.class, &own.status, own.readiness.repair.map(|repair| repair.system));
    let stores = [("Torpedoes", own.status.torpedoes), ("Kits", own.status.repair_kits)];
    layout.paint_figures(painter, stores.map(|(caption, count)| (caption, count.to_string())));
}

/// Where [`show`] puts the shield dots.
pub fn own_dots(hud: &Hud<'_>) -> Option<Vec<Pos2>> {
    let model = hud.content.model(&hud.own?.class.design);
    Some(ShipDisplay::new(&model).dot_positions(Layout::new(hud, Align2::LEFT_BOTTOM).display).to_vec())
}
