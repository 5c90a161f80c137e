//! A weapon's page: its figures, and charts of what it does by range.

use egui::{Rect, Ui};
use warpfleet_content::{Weapon, WeaponKind};
use warpfleet_render::chart::{Axis, CurveChart, Series};
use warpfleet_render::display::weapon_color;
use warpfleet_sim::damage_a_minute;

use super::short;
use crate::screens::catalogue::Stock;
use crate::screens::parts::{self, Row};
use crate::widgets;

const CHART_STEPS: u8 = 96;

pub fn show(ui: &mut Ui, list: Rect, page: Rect, stock: &Stock, selected: &mut usize) {
    let mut weapons: Vec<&Weapon> = Vec::new();
    for bank in stock.vessels.iter().flat_map(|vessel| &vessel.class.design.banks) {
        if !weapons.contains(&&*bank.weapon) {
            weapons.push(&bank.weapon);
        }
    }
    parts::list(ui, list, "weapons", &weapons.iter().map(|weapon| row(weapon)).collect::<Vec<_>>(), selected);
    let Some(&weapon) = weapons.get(*selected) else { return };
    let (top, bottom) = parts::cut_top(page, (page.height() - parts::GUTTER) / 2.0);
    let halves = |rect: Rect| parts::cut_left(rect, (rect.width() - parts::GUTTER) / 2.0);
    let ((card, first), (second, third)) = (halves(top), halves(bottom));
    parts::pane(ui, card, "figures", |ui| describe(ui, weapon, stock));

    let charts: [(Rect, &str, Measure); 3] = [
        (first, "Chance to hit, %", |weapon, km| 100.0 * weapon.hit_curve.at(km)),
        (second, "Damage of a hit", |weapon, km| weapon.damage * weapon.damage_curve.at(km)),
        (third, "Damage a minute, counting misses", damage_a_minute),
    ];
    for (rect, title, measure) in charts {
        let reach_km = weapon.range_km();
        let ranges_km = (0..=CHART_STEPS).map(|step| reach_km * (f32::from(step) / f32::from(CHART_STEPS)));
        let points: Vec<_> = ranges_km.map(|km| [km, measure(weapon, km)]).chain([[reach_km, 0.0]]).collect();
        let y = Axis { title, most: points.iter().map(|point| point[1]).fold(1.0, f32::max) };
        let series = [Series { name: &weapon.name, color: weapon_color(weapon), points }];
        parts::card(ui, rect);
        let chart = CurveChart { x: Axis { title: "Range, km", most: reach_km }, y, series: &series };
        chart.paint(ui.painter(), rect.shrink(parts::GUTTER));
    }
}

/// Something about a weapon at a range in km.
type Measure = fn(&Weapon, f32) -> f32;

fn row(weapon: &Weapon) -> Row<'_> {
    let kind = if weapon.is_torpedo() { "Torpedo" } else { "Beam" };
    let detail = format!("{kind}  ·  {}", widgets::distance(weapon.range_km()));
    Row { title: &weapon.name, detail, color: weapon_color(weapon) }
}

fn describe(ui: &mut Ui, weapon: &Weapon, stock: &Stock) {
    parts::title(ui, &weapon.name);
    let mut figures = vec![
        ("Damage", short(weapon.damage)),
        ("Reach", widgets::distance(weapon.range_km())),
        ("Recycle", format!("{} s", short(weapon.recycle_s))),
        ("Power drain", short(weapon.drain)),
    ];
    if let WeaponKind::Torpedo { speed_km_s, turn_rate_deg_s, life_span_s } = weapon.kind {
        figures.push(("Speed", format!("{} km/s", short(speed_km_s))));
        figures.push(("Turn", format!("{}°/s", short(turn_rate_deg_s))));
        figures.push(("Burns for", format!("{} s", short(life_span_s))));
    }
    parts::figures(ui, &figures);
    ui.separator();
    parts::heading(ui, "Carried by");
    for design in stock.vessels.iter().map(|vessel| &vessel.class.design) {
        let count = design.weapons().filter(|(_, bank)| *bank.weapon == *weapon).count();
        if count > 0 {
            ui.label(format!("{}, which has {count}", design.class_name));
        }
    }
}
