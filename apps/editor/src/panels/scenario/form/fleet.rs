//! A faction's fleet: listed ship by ship, or bought with a strength.

use std::sync::Arc;

use egui::{DragValue, Ui};
use warpfleet_content::author::FactionEdit as Edit;
use warpfleet_content::{ContentPath, Faction, FleetEntry, ShipDesign, shipped_bases};
use warpfleet_render::theme::Icon;
use warpfleet_worldgen::{Fleet, design_cost};

use super::controls;
use super::factions::Chosen;
use crate::fields;
use crate::panels::scenario::fleets::tally;
use crate::workspace::Catalog;

/// `fielded` is the fleet in the view, which a new list starts from.
pub fn show(ui: &mut Ui, catalog: &Catalog, fielded: Option<&Fleet>, faction: &mut Chosen<'_>) {
    let terms = &faction.outline.terms;
    let offered = offered(catalog, &faction.outline.ship_designs);
    let tooltip = "A listed fleet is the same in every game; a bought one is drawn from the faction's designs";
    let is_listed = !terms.ships.is_empty();
    match controls::segments(ui, "Ships", tooltip, is_listed, &[(true, "Listed"), (false, "Bought")]) {
        Some(true) => match fielded.filter(|fleet| fleet.ships.len() <= *Faction::SHIPS.end() as usize) {
            Some(fleet) => {
                tally(fleet).into_iter().for_each(|(design, count)| faction.add("fleet", row_of(design, count)))
            }
            None => faction.add("fleet", offered.first().map(|design| row_of(design, 1))),
        },
        Some(false) => faction.add("fleet", Edit::BuyFleet),
        None => {}
    }
    if is_listed {
        list(ui, catalog, &offered, faction);
    } else {
        let tooltip = "Points to buy ships and bases with. A heavy cruiser costs about 10";
        let strength = fields::number(ui, "Strength", tooltip, terms.fleet_strength, Faction::FLEET_STRENGTH, "points");
        faction.add("fleet strength", strength.map(Edit::FleetStrength));
    }
    let tooltip = "Decides which ships a strength buys, and where in a sector they start. It moves no star";
    faction.add("fleet seed", controls::seed(ui, "Fleet seed", tooltip, terms.fleet_seed).map(Edit::FleetSeed));
}

/// The faction's own designs, ships first, and the shipped bases.
fn offered<'a>(catalog: &'a Catalog, files: &[ContentPath]) -> Vec<&'a Arc<ShipDesign>> {
    let mut designs: Vec<_> = files.iter().filter_map(|file| catalog.designs.get(file)).flatten().collect();
    let bases = catalog.designs.get(&shipped_bases()).into_iter().flatten();
    let bases: Vec<_> = bases.filter(|base| base.is_base() && designs.iter().all(|own| own.id != base.id)).collect();
    designs.extend(bases);
    designs.sort_by_key(|design| design.is_base());
    designs
}

fn row_of(design: &ShipDesign, count: u32) -> Edit {
    Edit::AddShips(FleetEntry { design: design.id.clone(), count })
}

fn list(ui: &mut Ui, catalog: &Catalog, offered: &[&Arc<ShipDesign>], faction: &mut Chosen<'_>) {
    let rows = &faction.outline.terms.ships;
    let room = Faction::SHIPS.end() - rows.iter().map(|row| row.count).sum::<u32>();
    let label = |design: &ShipDesign| format!("{} · {:.1} pts", design.id, design_cost(design, &catalog.rules));
    let options = || offered.iter().map(|&design| (design, label(design))).collect();
    for (index, row) in rows.iter().enumerate() {
        controls::from_the_right(ui, |ui| {
            if controls::icon_button(ui, Icon::X, &format!("Remove {} from the fleet", row.design), true) {
                faction.add("fleet", Edit::RemoveShips(index));
            }
            let mut count = row.count;
            let range = *Faction::SHIPS.start()..=count + room;
            let field = ui.add(DragValue::new(&mut count).range(range).speed(0.1).prefix("× "));
            let tooltip = format!("How many the faction starts with\nUp to {} in all", Faction::SHIPS.end());
            controls::name_number(&field.on_hover_text(tooltip), &format!("Number of {}", row.design));
            faction.add("ship count", (count != row.count).then_some(Edit::ShipsCount(index, count)));
            let design = offered.iter().find(|design| design.id == row.design);
            let current = design.map_or_else(|| row.design.clone(), |design| label(design));
            let tooltip = design.map_or("Not in this faction's design files", |design| &design.class_name);
            let chosen = controls::menu(ui, &format!("Design of row {}", index + 1), tooltip, &current, options);
            faction.add("fleet", chosen.map(|design| Edit::ShipsDesign(index, design.id.clone())));
        });
    }
    controls::from_the_right(ui, |ui| {
        let chosen = controls::menu(ui, "Add ships", "Adds one ship or base of a design", "Add ships…", options);
        let one_more = |design: &Arc<ShipDesign>| match rows.iter().position(|row| row.design == design.id) {
            Some(index) => Edit::ShipsCount(index, rows[index].count + 1),
            None => row_of(design, 1),
        };
        faction.add("fleet", chosen.map(one_more));
    });
}
