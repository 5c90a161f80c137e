//! The test range from above: what each bank reaches, and the dummy to drag about in it.

use egui::{Align2, CursorIcon, Mesh, Rect, Sense, Ui, Vec2, vec2};
use warpfleet_content::{Model, ShipDesign};
use warpfleet_render::display::{paint_silhouette, weapon_color};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::wrap_heading;

use super::range::Dummy;
use crate::widgets;

pub const LEAST_RANGE_KM: f32 = 10.0;
const ARC_STEPS: u8 = 48;
const HULL_POINTS: f32 = 22.0;

pub fn show(ui: &Ui, rect: Rect, design: &ShipDesign, model: &Model, dummy: &mut Dummy) {
    let reach_km = design.banks.iter().map(|bank| bank.weapon.range_km()).fold(150.0, f32::max);
    let edge_km = (reach_km * 1.05 / 50.0).ceil() * 50.0;
    let (centre, radius) = (rect.center(), rect.size().min_elem() / 2.0 - 4.0);
    let toward = |bearing_deg: f32| Vec2::angled((bearing_deg - 90.0).to_radians());
    let place = |bearing_deg, km: f32| centre + toward(bearing_deg) * radius * (km / edge_km).min(1.0);

    let response = ui.interact(rect, ui.scope_id().with("plan"), Sense::CLICK | Sense::DRAG);
    widgets::name(&response, "Place of the dummy");
    if let Some(pointer) = response.interact_pointer_pos() {
        let offset = pointer - centre;
        dummy.bearing_deg = wrap_heading((offset.angle().to_degrees() + 90.0).round());
        dummy.range_km = (offset.length() / radius * edge_km).round().clamp(LEAST_RANGE_KM, edge_km);
    }
    let painter = ui.painter();
    painter.circle(centre, radius, theme::SUNKEN, (1.0, theme::LINE));
    painter.circle_stroke(centre, radius / 2.0, (1.0, theme::LINE));
    for bank in &design.banks {
        let mut fan = Mesh::default();
        let color = weapon_color(&bank.weapon).gamma_multiply(0.13);
        fan.colored_vertex(centre, color);
        for step in 0..=ARC_STEPS {
            let bearing_deg = bank.facing_deg + bank.arc_deg * (f32::from(step) / f32::from(ARC_STEPS) - 0.5);
            fan.colored_vertex(place(bearing_deg, bank.weapon.range_km()), color);
        }
        (1..=u32::from(ARC_STEPS)).for_each(|step| fan.add_triangle(0, step, step + 1));
        painter.add(fan);
    }
    let note = |corner: Align2, text: &str| {
        painter.text(corner.pos_in_rect(&rect), corner, text, theme::font(10.5), theme::TEXT_WEAK)
    };
    note(Align2::RIGHT_BOTTOM, &format!("{edge_km} km"));
    let at = place(dummy.bearing_deg, dummy.range_km);
    painter.line_segment([centre, at], (1.0, theme::TEXT_WEAK));
    let screen_from_ship = |point: glam::Vec2| centre + vec2(point.x, point.y) * HULL_POINTS;
    paint_silhouette(painter, &model.silhouette, screen_from_ship, game::HULL, 1.0, game::OWN);
    painter.circle(at, if response.hovered() { 7.0 } else { 6.0 }, game::ENEMY, (1.5, theme::TEXT_STRONG));
    response.on_hover_cursor(CursorIcon::Grab).on_hover_text("Drag the dummy to any bearing and range");
}
