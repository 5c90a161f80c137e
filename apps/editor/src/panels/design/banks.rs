//! Adding, removing and changing a ship's banks, with port following starboard if wished.

use egui::Ui;
use glam::Vec2;
use warpfleet_content::{Bank, MAX_WEAPONS, ShipDesign, limits};
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::turn_between;

use super::cards::{self, snapped};
use super::drafting::Drafting;
use crate::{fields, widgets};

const FINEST: f64 = 1e-4;

fn mirrored(bank: &Bank) -> Bank {
    let facing_deg = snapped(360.0 - bank.facing_deg, FINEST) % 360.0;
    Bank { facing_deg, display: bank.display.with_x(snapped(1.0 - bank.display.x, FINEST)), ..bank.clone() }
}

/// The other bank that is this one's mirror image, whatever its count.
fn twin_of(banks: &[Bank], index: usize) -> Option<usize> {
    let image = mirrored(banks.get(index)?);
    let is_image = |bank: &Bank| {
        bank.weapon.name == image.weapon.name
            && bank.arc_deg == image.arc_deg
            && turn_between(bank.facing_deg, image.facing_deg).abs() < 0.01
            && bank.display.distance(image.display) < 1e-3
    };
    (0..banks.len()).find(|&other| other != index && is_image(&banks[other]))
}

fn room(ship: &ShipDesign) -> u8 {
    MAX_WEAPONS.saturating_sub(ship.weapons().count()) as u8
}

impl Drafting<'_> {
    pub fn chosen_bank(&self, ship: &ShipDesign) -> Option<usize> {
        Some(self.focus.bank.min(ship.banks.len().checked_sub(1)?))
    }

    pub fn follower(&self, ship: &ShipDesign, index: usize) -> Option<usize> {
        twin_of(&ship.banks, index).filter(|_| self.focus.mirror)
    }

    pub fn revise_bank(&mut self, step: &str, ship: &ShipDesign, index: usize, change: impl FnOnce(&mut Bank)) {
        let follower = self.follower(ship, index);
        self.revise_ship(&format!("bank {} {step}", index + 1), ship, |revised| {
            change(&mut revised.banks[index]);
            let bank = &revised.banks[index];
            if let Some(twin) = follower.filter(|_| *bank != ship.banks[index]) {
                let count = if bank.count == ship.banks[index].count { ship.banks[twin].count } else { bank.count };
                revised.banks[twin] = Bank { count, ..mirrored(bank) };
            }
        });
    }

    fn insert_bank(&mut self, ship: &ShipDesign, index: usize, bank: Bank) {
        self.revise_ship(&format!("new bank {}", index + 1), ship, |ship| ship.banks.insert(index, bank));
        self.focus.bank = index;
    }
}

/// Buttons that add a bank, add the chosen one's mirror image, and remove it.
pub fn buttons(ui: &mut Ui, drafting: &mut Drafting<'_>, ship: &ShipDesign) {
    let chosen = drafting.chosen_bank(ship);
    let full = format!("A ship carries {MAX_WEAPONS} weapons at most");
    let add = ui.add_enabled(
        room(ship) > 0 && !drafting.set.weapons.is_empty(),
        egui::Button::new((theme::icon(Icon::Plus), "Bank")),
    );
    widgets::name(&add, "Add bank");
    egui::Popup::menu(&add).show(|ui| {
        for weapon in &drafting.set.weapons {
            if ui.button(&weapon.name).clicked() {
                let arc_deg = if weapon.is_torpedo() { 60.0 } else { 120.0 };
                let bank =
                    Bank { weapon: weapon.clone(), count: 1, facing_deg: 0.0, arc_deg, display: free_place(ship) };
                drafting.insert_bank(ship, ship.banks.len(), bank);
            }
        }
    });
    add.on_hover_text("Add a bank of one of this file's weapons").on_disabled_hover_text(if room(ship) == 0 {
        &full
    } else {
        "Add a beam or a torpedo to this file first"
    });
    let Some((index, bank)) = chosen.map(|index| (index, &ship.banks[index])) else { return };
    let can_mirror = bank.count <= room(ship) && mirrored(bank) != *bank && twin_of(&ship.banks, index).is_none();
    if cards::icon_button(ui, Icon::CopyPlus, "Add the bank's mirror image", can_mirror) {
        drafting.insert_bank(ship, index + 1, mirrored(bank));
    }
    if cards::icon_button(ui, Icon::Trash, "Remove bank", true) {
        let step = format!("removal of bank {} of {}", index + 1, ship.banks.len());
        drafting.revise_ship(&step, ship, |ship| drop(ship.banks.remove(index)));
    }
}

/// On the centre line, as far from the other banks as can be.
fn free_place(ship: &ShipDesign) -> Vec2 {
    let clearance = |place: &Vec2| ship.banks.iter().map(|bank| bank.display.distance(*place)).fold(1.0, f32::min);
    let places = [0.2, 0.8, 0.35, 0.65, 0.5].map(|y| Vec2::new(0.5, y));
    places.into_iter().max_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or_default()
}

/// The inspector's rows for the chosen bank.
pub fn bank_fields(ui: &mut Ui, drafting: &mut Drafting<'_>, ship: &ShipDesign) {
    let Some((index, bank)) = drafting.chosen_bank(ship).map(|index| (index, &ship.banks[index])) else {
        ui.weak("Unarmed. Add a bank on the Layout page.");
        return;
    };
    let describe = |(index, bank): (usize, &Bank)| {
        (index, format!("{}: {} × {}, {}°", index + 1, bank.count, bank.weapon.name, bank.facing_deg))
    };
    let tooltip = "Weapons of one type that share an arc. In battle, keys 1 to 8 fire the first eight banks";
    if let Some(other) = fields::choice(ui, "Bank", tooltip, &index, ship.banks.iter().enumerate().map(describe)) {
        drafting.focus.bank = other;
    }
    let weapons = drafting.set.weapons.iter().map(|weapon| (weapon, &weapon.name));
    if let Some(weapon) = fields::choice(ui, "Weapon", "One of this file's beams or torpedoes", &&bank.weapon, weapons)
    {
        drafting.revise_bank("weapon", ship, index, |bank| bank.weapon = weapon.clone());
    }
    let most = match drafting.follower(ship, index) {
        Some(twin) => ((room(ship) + bank.count + ship.banks[twin].count) / 2).max(bank.count),
        None => room(ship) + bank.count,
    };
    let unit = format!("{} of {MAX_WEAPONS} fitted", ship.weapons().count());
    let tooltip = "Each weapon fires, recycles and is destroyed on its own";
    if let Some(count) = fields::integer(ui, "Number", tooltip, bank.count, 1..=most, &unit) {
        drafting.revise_bank("number", ship, index, |bank| bank.count = count);
    }
    let tooltip = "The middle of its arc: 0 is the bow, 90 starboard";
    if let Some(facing_deg) =
        fields::number(ui, "Facing", tooltip, bank.facing_deg, limits::FACING_DEG, "° from the bow")
    {
        drafting
            .revise_bank("facing", ship, index, |bank| bank.facing_deg = snapped(facing_deg + 360.0, FINEST) % 360.0);
    }
    let tooltip = "It fires only at targets within this arc. A wider one costs more";
    if let Some(arc_deg) = fields::number(ui, "Arc", tooltip, bank.arc_deg, limits::ARC_DEG, "° wide") {
        drafting.revise_bank("arc", ship, index, |bank| bank.arc_deg = arc_deg);
    }
    for (axis, label, unit) in [(0, "Across", "port to starboard"), (1, "Along", "stern to bow")] {
        let tooltip = "Where its icons lie on the ship's display. It changes nothing in battle";
        if let Some(place) = fields::number(ui, label, tooltip, bank.display[axis], limits::DISPLAY_PLACE, unit) {
            drafting.revise_bank("place", ship, index, |bank| bank.display[axis] = place);
        }
    }
}
