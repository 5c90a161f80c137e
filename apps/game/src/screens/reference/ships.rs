//! A ship's page: the hull, its figures and weapons, its display, and where it hits hardest.

use egui::{Rect, RichText, Ui};
use warpfleet_content::{Bank, Rules};
use warpfleet_render::chart::DamagePlot;
use warpfleet_render::display::weapon_color;
use warpfleet_render::theme::{self, game};
use warpfleet_sim::{ShipClass, facing_at};

use super::short;
use crate::hud::FACING_NAMES;
use crate::screens::backdrop::Exhibit;
use crate::screens::catalogue::{Stock, Vessel};
use crate::screens::parts::{self, Row};
use crate::widgets;

pub fn show(ui: &mut Ui, list: Rect, page: Rect, stock: &Stock, selected: &mut usize) -> Option<Exhibit> {
    parts::list(ui, list, "ships", &stock.vessels.iter().map(row).collect::<Vec<_>>(), selected);
    let Vessel { class, model, .. } = stock.vessels.get(*selected)?;
    let (middle, side) = parts::cut_left(page, 0.67 * page.width());
    let (stage, card) = parts::cut_top(middle, 0.52 * middle.height());
    parts::pane(ui, card, "figures", |ui| {
        parts::title(ui, &class.design.class_name);
        parts::figures(ui, &[key_figures(class, &stock.rules), other_figures(class, &stock.rules)].concat());
        ui.separator();
        ui.spacing_mut().interact_size.y = 14.0;
        egui::Grid::new("banks")
            .spacing([20.0, 3.0])
            .show(ui, |ui| class.design.banks.iter().for_each(|it| bank(ui, it)));
    });

    let (display, plot) = parts::cut_top(side, (side.height() - parts::GUTTER) / 2.0);
    parts::pane(ui, display, "display", |ui| {
        parts::heading(ui, "Shields and weapons");
        parts::display(ui, ui.available_rect_before_wrap(), &class.design, model);
    });
    parts::pane(ui, plot, "plot", |ui| {
        let range_km = (reach_km(class) / 20.0).round() * 10.0;
        parts::heading(ui, &format!("Damage a minute at {}", widgets::distance(range_km)));
        let toward = |torpedoes, bearing_deg| class.damage_toward(torpedoes, bearing_deg, range_km);
        let plot = DamagePlot { beams: &|deg| toward(false, deg), torpedoes: &|deg| toward(true, deg) };
        plot.paint(ui.painter(), ui.available_rect_before_wrap());
    });
    Some(Exhibit { model: model.clone(), tint: game::OWN, place: parts::turntable(stage), turns: true })
}

fn row(vessel: &Vessel) -> Row<'_> {
    let owner = vessel.faction.as_ref().filter(|_| !vessel.class.is_base());
    let owner = owner.map_or(vessel.file.file_name(), |faction| &faction.name);
    let kind = if vessel.class.is_base() {
        "Base"
    } else if vessel.is_for_practice {
        "For practice"
    } else {
        owner
    };
    let detail = format!("{kind}  ·  cost {}", short(vessel.class.cost));
    Row { title: &vessel.class.design.class_name, detail, color: theme::TEXT_WEAK }
}

fn bank(ui: &mut Ui, bank: &Bank) {
    ui.label(RichText::new(format!("{} × {}", bank.count, bank.weapon.name)).color(weapon_color(&bank.weapon)));
    ui.label(format!("{}° arc, {}", short(bank.arc_deg), FACING_NAMES[facing_at(bank.facing_deg)]));
    ui.label(format!("{} damage every {} s", short(bank.weapon.damage), short(bank.weapon.recycle_s)));
    ui.label(format!("to {}", widgets::distance(bank.weapon.range_km())));
    ui.end_row();
}

fn reach_km(class: &ShipClass) -> f32 {
    class.weapons.iter().map(|hardpoint| hardpoint.range_km).fold(0.0, f32::max)
}

/// What matters most in choosing a ship.
pub fn key_figures(class: &ShipClass, rules: &Rules) -> Vec<(&'static str, String)> {
    let handling = class.handling(rules, &class.intact, 0.0, 1.0);
    vec![
        ("Top speed", format!("{} km/s", short(handling.top_speed_km_s))),
        ("Turn", format!("{}°/s", short(class.design.turn_rate_deg_s))),
        ("Shields", format!("{} a facing", short(class.shield_points))),
        ("Structure", class.design.structure_su.to_string()),
        ("Reach", widgets::distance(reach_km(class))),
        ("Cost", short(class.cost)),
    ]
}

fn other_figures(class: &ShipClass, rules: &Rules) -> Vec<(&'static str, String)> {
    vec![
        ("Power", short(class.design.power_rating)),
        ("Sensors", widgets::distance(class.sensor_range_km(&class.intact, rules))),
        ("Torpedoes", class.design.torpedoes.to_string()),
        ("Repair kits", class.design.repair_kits.to_string()),
        ("Length", widgets::distance(class.length_km)),
    ]
}
