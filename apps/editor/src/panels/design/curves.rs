//! A weapon's two curves, whose points are dragged, and what they come to.

use std::ops::RangeInclusive;

use egui::{Align2, Rect, Sense, Ui, vec2};
use warpfleet_content::{Curve, Weapon, limits};
use warpfleet_render::chart::{Axis, CurveChart, Plot, Series};
use warpfleet_render::display::weapon_color;
use warpfleet_render::theme;
use warpfleet_sim::damage_a_minute;

use super::analysis;
use super::cards::{self, dragged_to, snapped};
use super::drafting::Drafting;
use crate::widgets;

/// The least distance that an edit leaves between two points.
const LEAST_GAP_KM: f32 = 1.0;
/// Room to drag the outermost point further.
const HEADROOM: f32 = 1.15;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Hit,
    Damage,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["Hit", "Damage"][self as usize]
    }

    pub fn of(self, weapon: &Weapon) -> &Curve {
        [&weapon.hit_curve, &weapon.damage_curve][self as usize]
    }

    pub fn heights(self) -> RangeInclusive<f32> {
        if self == Self::Hit { limits::HIT_CHANCE } else { limits::DAMAGE_SHARE }
    }
}

/// Between its neighbours; and the last lies beyond 0 km.
pub fn allowed_km(curve: &Curve, index: usize) -> RangeInclusive<f32> {
    let (km, next) = (curve.points[index].0, curve.points.get(index + 1));
    let first_km = if next.is_some() { *limits::CURVE_KM.start() } else { LEAST_GAP_KM };
    let least = index.checked_sub(1).map_or(first_km, |previous| curve.points[previous].0 + LEAST_GAP_KM);
    least.min(km)..=next.map_or(*limits::CURVE_KM.end(), |next| next.0 - LEAST_GAP_KM).max(km)
}

pub fn can_remove(curve: &Curve, index: usize) -> bool {
    curve.points.iter().enumerate().any(|(other, point)| other != index && point.0 > 0.0)
}

impl Drafting<'_> {
    pub fn move_point(&mut self, weapon: &Weapon, kind: Kind, index: usize, (km, height): (f32, f32)) {
        let clamp = |value: f32, range: RangeInclusive<f32>| value.clamp(*range.start(), *range.end());
        let point = (clamp(km, allowed_km(kind.of(weapon), index)), clamp(height, kind.heights()));
        self.revise_curve(&format!("point {}", index + 1), weapon, kind, |points| points[index] = point);
    }

    pub fn add_point(&mut self, weapon: &Weapon, kind: Kind, (km, height): (f32, f32)) {
        self.revise_curve(&format!("point at {km} km"), weapon, kind, |points| {
            if let Err(index) = points.binary_search_by(|point| point.0.total_cmp(&km)) {
                points.insert(index, (km, height.min(*kind.heights().end())));
            }
        });
    }

    pub fn remove_point(&mut self, weapon: &Weapon, kind: Kind, index: usize) {
        let km = kind.of(weapon).points[index].0;
        self.revise_curve(&format!("removal at {km} km"), weapon, kind, |points| _ = points.remove(index));
    }

    fn revise_curve(&mut self, step: &str, weapon: &Weapon, kind: Kind, change: impl FnOnce(&mut Vec<(f32, f32)>)) {
        self.revise_weapon(&format!("{} {step}", kind.name().to_lowercase()), weapon, |weapon| {
            change(if kind == Kind::Hit { &mut weapon.hit_curve.points } else { &mut weapon.damage_curve.points });
        });
    }
}

pub fn show(ui: &mut Ui, drafting: &mut Drafting<'_>, weapon: &Weapon) {
    let (top, bottom) = cards::page(ui).split_top_bottom_at_fraction(0.58);
    let (hit, damage) = top.split_left_right_at_fraction(0.5);
    let others = drafting.set.weapons.iter().filter(|other| other.name != weapon.name);
    let compared = others.map(|other| &**other).zip([theme::TEXT_WEAK, theme::ACCENT, theme::GOOD]);
    let series: Vec<_> = compared
        .chain([(weapon, weapon_color(weapon))])
        .map(|(it, color)| Series {
            name: &it.name,
            color,
            points: analysis::sampled(it.range_km(), |km| damage_a_minute(it, km)),
        })
        .collect();
    analysis::range_chart(ui.painter(), bottom, "Damage a minute, counting misses", &series);
    if !drafting.is_editable() {
        ui.disable();
    }
    editable_chart(ui, hit, drafting, weapon, Kind::Hit);
    editable_chart(ui, damage, drafting, weapon, Kind::Damage);
}

fn editable_chart(ui: &mut Ui, cell: Rect, drafting: &mut Drafting<'_>, weapon: &Weapon, kind: Kind) {
    let (curve, color) = (kind.of(weapon), weapon_color(weapon));
    let plot = paint_chart(ui, cell, weapon, kind);
    let point_at = |pointer| {
        let [km, percent] = plot.values_from_screen(pointer);
        (snapped(km, if plot.ends[0] > 150.0 { 5.0 } else { 1.0 }), snapped(percent / 100.0, 0.01))
    };
    let background = ui.interact(plot.rect, ui.scope_id().with((kind.name(), "chart")), Sense::CLICK);
    widgets::name(&background, &format!("{} chart", kind.name()));
    if let Some(pointer) = background.interact_pointer_pos().filter(|_| background.double_clicked()) {
        drafting.add_point(weapon, kind, point_at(pointer));
    }
    for (index, &(km, height)) in curve.points.iter().enumerate() {
        let centre = plot.screen_from_values([km, 100.0 * height]);
        let response = cards::handle(ui, &format!("{} point {}", kind.name(), index + 1), centre, color);
        if response.hovered() || response.dragged() {
            let (reading, at) = (format!("{:.0}% at {km} km", 100.0 * height), plot.rect.right_top() - vec2(0.0, 9.0));
            ui.painter().text(at, Align2::RIGHT_BOTTOM, reading, theme::strong_font(12.0), color);
        }
        if let Some(pointer) = dragged_to(&response) {
            drafting.move_point(weapon, kind, index, point_at(pointer));
        } else if response.secondary_clicked() && can_remove(curve, index) {
            drafting.remove_point(weapon, kind, index);
        }
    }
}

fn paint_chart(ui: &mut Ui, cell: Rect, weapon: &Weapon, kind: Kind) -> Plot {
    let curve = kind.of(weapon);
    let highest = curve.points.iter().map(|point| point.1).fold(1.0, f32::max);
    let longest_km = weapon.hit_curve.range_km().max(weapon.damage_curve.range_km());
    let fitted = [HEADROOM * longest_km, 100.0 * (HEADROOM * highest).min(*kind.heights().end())];
    // Axes that followed a drag would run away from the pointer.
    let is_held = ui.ctx().dragged_id().is_some()
        && ui.input(|input| input.pointer.press_origin()).is_some_and(|at| cell.contains(at));
    let [most_km, most_percent] =
        widgets::with_memory(ui, ui.scope_id().with((kind.name(), "axes")), |_, held: &mut Option<[f32; 2]>| {
            *held.insert(held.filter(|_| is_held).unwrap_or(fitted))
        });
    let points = curve.points.iter().map(|&(km, height)| [km, 100.0 * height]);
    let points = [[0.0, 100.0 * curve.at(0.0)]].into_iter().chain(points).chain([[curve.range_km(), 0.0]]).collect();
    let title = if kind == Kind::Hit { "Chance to hit, %".into() } else { format!("Damage, % of {}", weapon.damage) };
    let series = [Series { name: &weapon.name, color: weapon_color(weapon), points }];
    let chart = CurveChart {
        x: Axis { title: "Range, km", most: most_km },
        y: Axis { title: &title, most: most_percent },
        series: &series,
    };
    let plot = chart.paint(ui.painter(), cards::card(ui.painter(), cell));
    if weapon.range_km() < curve.range_km() {
        let reach = plot.screen_from_values([weapon.range_km(), 0.0]);
        ui.painter().rect_filled(plot.rect.with_min_x(reach.x), 0.0, theme::BACKDROP);
        let at = egui::pos2(plot.rect.right(), reach.y) - vec2(4.0, 3.0);
        ui.painter().text(at, Align2::RIGHT_BOTTOM, "Out of reach", theme::font(10.5), theme::WARNING);
    }
    plot
}
