//! Every field of a ship or base.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};
use warpfleet_content::{Role, ShipDesign, limits};
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::ShipClass;

use super::cards::{self, short};
use super::drafting::{Drafting, Page, Slot};
use super::{banks, inspector};
use crate::action::Action;
use crate::panels::Thumbnails;
use crate::workspace::DocumentId;
use crate::{fields, widgets};

const TILE: egui::Vec2 = vec2(84.0, 88.0);
const TILES_ACROSS: usize = 4;

/// Where a row's value lives in a design.
type Place<Value> = fn(&mut ShipDesign) -> &mut Value;

struct Rows<'r, 'a> {
    drafting: &'r mut Drafting<'a>,
    ship: &'r ShipDesign,
    /// A copy, which a [`Place`] can read.
    values: ShipDesign,
}

impl Rows<'_, '_> {
    fn number(
        &mut self,
        ui: &mut Ui,
        label: &str,
        unit: &str,
        range: RangeInclusive<f32>,
        place: Place<f32>,
        tooltip: &str,
    ) {
        if let Some(value) = fields::number(ui, label, tooltip, *place(&mut self.values), range, unit) {
            self.drafting.revise_ship(&label.to_lowercase(), self.ship, |ship| *place(ship) = value);
        }
    }

    fn count(
        &mut self,
        ui: &mut Ui,
        label: &str,
        unit: &str,
        range: RangeInclusive<u8>,
        place: Place<u8>,
        tooltip: &str,
    ) {
        if let Some(value) = fields::integer(ui, label, tooltip, *place(&mut self.values), range, unit) {
            self.drafting.revise_ship(&label.to_lowercase(), self.ship, |ship| *place(ship) = value);
        }
    }
}

pub fn show(ui: &mut Ui, drafting: &mut Drafting<'_>, slot: Slot, ship: &Arc<ShipDesign>, thumbnails: &mut Thumbnails) {
    let class = ShipClass::new(ship.clone(), &drafting.workspace.catalog().rules);
    widgets::section(ui, if ship.is_base() { "Base" } else { "Ship" }, |ui| {
        identity(ui, drafting, slot, ship);
        model(ui, drafting, ship, thumbnails);
        ui.horizontal(|ui| inspector::copy_and_delete(ui, drafting, slot));
    });
    // What the page is about comes first, since a short inspector shows little more.
    let banks_first = drafting.focus.page == Page::Layout;
    for is_banks in [banks_first, !banks_first] {
        if is_banks {
            widgets::section(ui, "Banks", |ui| banks::bank_fields(ui, drafting, ship));
        } else {
            ratings(ui, &mut Rows { drafting, ship, values: ShipDesign::clone(ship) }, &class);
        }
    }
    widgets::section(ui, "Cost", |ui| cost(ui, drafting, &class));
    let scenarios = drafting.scenarios_with(&ship.id);
    if !scenarios.is_empty() {
        widgets::section(ui, "Flies in", |ui| {
            for path in scenarios {
                if ui.link(path.file_name()).clicked() {
                    drafting.actions.push(Action::Open(DocumentId::File(path.clone())));
                }
            }
        });
    }
}

fn identity(ui: &mut Ui, drafting: &mut Drafting<'_>, slot: Slot, ship: &ShipDesign) {
    if let Some(id) = fields::text(ui, "Id", "What scenarios call it", &ship.id) {
        drafting.rename(slot, &id);
    }
    if let Some(name) = fields::text(ui, "Class", "The name that players see", &ship.class_name) {
        drafting.revise_ship("class", ship, |ship| ship.class_name = name.trim().into());
    }
    let tooltip = "Bases never move, and repair and rearm the ships that dock. An outpost does so more slowly";
    let roles = Role::ALL.map(|role| (role, format!("{role:?}")));
    if let Some(role) = fields::choice(ui, "Role", tooltip, &ship.role, roles) {
        drafting.revise_ship("role", ship, |ship| ship.role = role);
    }
}

fn ratings(ui: &mut Ui, rows: &mut Rows<'_, '_>, class: &ShipClass) {
    let rules = &rows.drafting.workspace.catalog().rules;
    widgets::section(ui, "Hull", |ui| {
        let unit = format!("× cruiser: {:.0} km", class.length_km);
        rows.number(
            ui,
            "Size",
            &unit,
            limits::SIZE,
            |it| &mut it.size,
            "How long it is drawn, against a heavy cruiser",
        );
        let tooltip = "With no structure left the ship is lost. Hits on spent systems fall on it too";
        rows.count(ui, "Structure", "system units", limits::VITAL_SU, |it| &mut it.structure_su, tooltip);
        let unit = format!("stops {} a facing", short(class.shield_points));
        rows.number(
            ui,
            "Shields",
            &unit,
            limits::SHIELDS,
            |it| &mut it.shields,
            "The strength of each of the eight facings",
        );
    });
    widgets::section(ui, "Power and drive", |ui| {
        let tooltip = "Shared by thrust, shields and recycling weapons. When it falls short, all of them slow";
        rows.number(ui, "Supply", "power", limits::POWER_RATING, |it| &mut it.power_rating, tooltip);
        let tooltip = "Supply falls as these are destroyed, so more of them make each hit matter less";
        rows.count(ui, "Reactor", "system units", limits::VITAL_SU, |it| &mut it.power_su, tooltip);
        let unit = format!("units: {} km/s", short(class.handling(rules, &class.intact, 0.0, 1.0).top_speed_km_s));
        rows.count(ui, "Thrust", &unit, limits::SU, |it| &mut it.thrust_su, "Each system unit adds to the top speed");
        let tooltip = "What speed takes from the supply";
        rows.number(ui, "Drive cost", "power per km/s", limits::THRUST_COST, |it| &mut it.thrust_cost, tooltip);
        let tooltip = "How fast it brings a weapon or a fresh shield to bear, with an undamaged drive";
        rows.number(ui, "Turn rate", "°/s", limits::TURN_DEG_S, |it| &mut it.turn_rate_deg_s, tooltip);
        let unit = format!("units: warp {}", short(class.warp_limit(&class.intact, rules)));
        let tooltip = "Each system unit raises the highest warp factor, up to what a star system allows";
        rows.count(ui, "Warp", &unit, limits::WARP_SU, |it| &mut it.warp_su, tooltip);
    });
    widgets::section(ui, "Sensors and stores", |ui| {
        let tooltip = "As these are destroyed, it sees less far and hits less often";
        rows.count(ui, "Sensors", "system units", limits::SU, |it| &mut it.sensors_su, tooltip);
        let unit = format!("sees {:.0} km", class.sensor_range_km(&class.intact, rules));
        let tooltip = "Sets the range at which it makes out a ship's class";
        rows.number(ui, "Rating", &unit, limits::SENSORS_RATING, |it| &mut it.sensors_rating, tooltip);
        rows.count(
            ui,
            "Torpedoes",
            "aboard",
            limits::STORES,
            |it| &mut it.torpedoes,
            "Shared by all tubes, and restocked at a base",
        );
        rows.count(
            ui,
            "Repair kits",
            "aboard",
            limits::STORES,
            |it| &mut it.repair_kits,
            "Each mends one system unit or weapon, but never structure",
        );
    });
}

fn cost(ui: &mut Ui, drafting: &mut Drafting<'_>, class: &ShipClass) {
    let (ship, tooltip) = (&class.design, "What it takes from a fleet's strength. Equal costs should be an even fight");
    if let Some(fixed) =
        fields::toggle(ui, "Fixed", "Set the cost yourself, in place of the computed one", ship.cost.is_some())
    {
        let cost = cards::snapped(class.cost, 0.1).clamp(*limits::COST.start(), *limits::COST.end());
        drafting.revise_ship("fixing the cost", ship, |ship| ship.cost = fixed.then_some(cost));
    }
    if ship.cost.is_none() {
        widgets::fact(ui, "Cost", tooltip, format!("{} points", short(class.cost)));
    } else if let Some(cost) = fields::number(ui, "Cost", tooltip, class.cost, limits::COST, "points") {
        drafting.revise_ship("cost", ship, |ship| ship.cost = Some(cost));
    }
}

fn model(ui: &mut Ui, drafting: &mut Drafting<'_>, ship: &ShipDesign, thumbnails: &mut Thumbnails) {
    widgets::field(ui, "Model", "Its hull and shield ring. They change nothing in battle", |ui, _| {
        let width = ui.available_width() - 32.0;
        let label = (ship.model.name(), egui::Atom::grow(), theme::icon(Icon::LayoutGrid));
        let button = ui.add_sized([width.max(0.0), 22.0], egui::Button::new(label).truncate());
        widgets::name(&button, "Choose model");
        egui::Popup::menu(&button).show(|ui| model_tiles(ui, drafting, ship, thumbnails));
        let id = DocumentId::Model(ship.model.clone());
        if cards::icon_button(ui, Icon::Box, "Open model", drafting.workspace.catalog().entry(&id).is_some()) {
            drafting.actions.push(Action::Open(id));
        }
    });
}

fn model_tiles(ui: &mut Ui, drafting: &mut Drafting<'_>, ship: &ShipDesign, thumbnails: &mut Thumbnails) {
    let models: Vec<_> = drafting.workspace.catalog().models.iter().collect();
    let rows: Vec<_> = models.chunks(TILES_ACROSS).collect();
    ScrollArea::vertical().max_height(4.0 * TILE.y).show_rows(ui, TILE.y, rows.len(), |ui, shown| {
        for &row in &rows[shown] {
            ui.horizontal(|ui| {
                for &(path, model) in row {
                    let (tile, response) = ui.allocate_exact_size(TILE, Sense::click());
                    widgets::name(&response, &format!("Model {}", path.name()));
                    let idle = if response.hovered() || response.has_focus() { theme::HOVERED } else { theme::SUNKEN };
                    let painter = ui.painter_at(tile);
                    painter.rect_filled(
                        tile,
                        theme::RADIUS,
                        if *path == ship.model { theme::ACCENT_DEEP } else { idle },
                    );
                    thumbnails.paint(
                        ui,
                        model,
                        Rect::from_center_size(tile.center() - vec2(0.0, 7.0), vec2(76.0, 76.0)),
                    );
                    let foot = tile.center_bottom() - vec2(0.0, 4.0);
                    painter.text(foot, Align2::CENTER_BOTTOM, path.name(), theme::font(11.5), theme::TEXT);
                    if response.on_hover_text(path.to_string()).clicked() {
                        drafting.revise_ship("model", ship, |ship| ship.model = path.clone());
                    }
                }
            });
        }
    });
}
