//! A ship on the game's own display, where its banks and their arcs are dragged; beside it, its hull and its fire.

use egui::{Align, Align2, Button, CursorIcon, Layout, Mesh, Pos2, Rect, Sense, Stroke, StrokeKind, Ui};
use warpfleet_content::{Bank, ShipDesign, limits};
use warpfleet_render::display::{ShipDisplay, arc_bearings, weapon_color};
use warpfleet_render::scene::Stage;
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::{ShipClass, turn_between};

use super::cards::{self, dragged_to, snapped};
use super::drafting::Drafting;
use super::{analysis, banks};
use crate::widgets;

const TOOLBAR_HEIGHT: f32 = 24.0;
/// Outside the arcs, for the handle that turns one.
const RIM: f32 = 14.0;
/// The band that the arcs share, as a share of the outer radius.
const BAND: f32 = 0.17;

/// What a drag rounds to.
struct Steps {
    facing_deg: f64,
    arc_deg: f64,
    place: f64,
}

const COARSE: Steps = Steps { facing_deg: 5.0, arc_deg: 10.0, place: 0.02 };
const FINE: Steps = Steps { facing_deg: 1.0, arc_deg: 1.0, place: 0.001 };

/// Rings round the hull, one for each bank's arc.
struct Dial {
    centre: Pos2,
    radius: f32,
    lane_width: f32,
}

impl Dial {
    fn lane(&self, bank: usize) -> f32 {
        self.radius * (1.0 - BAND) + self.lane_width * (bank as f32 + 0.5)
    }

    fn point(&self, bearing_deg: f32, radius: f32) -> Pos2 {
        self.centre + radius * egui::Vec2::angled((bearing_deg - 90.0).to_radians())
    }

    fn bearing_deg(&self, point: Pos2) -> f32 {
        ((point - self.centre).angle().to_degrees() + 450.0) % 360.0
    }

    fn rim(&self, index: usize, bank: &Bank) -> Vec<Pos2> {
        arc_bearings(bank.facing_deg, bank.arc_deg).map(|bearing| self.point(bearing, self.lane(index))).collect()
    }

    fn arc_at(&self, banks: &[Bank], point: Pos2) -> Option<usize> {
        banks.iter().enumerate().position(|(index, bank)| {
            (point.distance(self.centre) - self.lane(index)).abs() <= self.lane_width / 2.0
                && turn_between(bank.facing_deg, self.bearing_deg(point)).abs() <= bank.arc_deg / 2.0
        })
    }
}

pub fn show(ui: &mut Ui, drafting: &mut Drafting<'_>, class: &ShipClass, stage: &Stage) {
    let (ship, page) = (&*class.design, cards::page(ui));
    let (main, side) = page.split_left_right_at_fraction(0.62);
    let (hull, plot) = side.split_top_bottom_at_fraction(0.42);
    let main = cards::card(ui.painter(), main);
    let (tools, board) = main.split_top_bottom_at_y(main.top() + TOOLBAR_HEIGHT);

    let list = &drafting.workspace.catalog().model_of(ship).draw_list;
    let response = ui.interact(hull.shrink(3.0), ui.scope_id().with(&ship.model), Sense::DRAG);
    widgets::name(&response, &format!("{} in 3D", ship.id));
    let camera = widgets::orbit_camera(ui, response.id, list, |camera| camera.orbit(response.drag_delta()));
    stage.show(ui, response.rect, list, &camera);
    analysis::by_bearing(ui, plot, drafting, class);

    if !drafting.is_editable() {
        ui.disable();
    }
    cards::part(ui, "tools", tools).horizontal(|ui| toolbar(ui, drafting, ship));
    show_board(&mut cards::part(ui, "board", board), drafting, ship);
}

fn toolbar(ui: &mut Ui, drafting: &mut Drafting<'_>, ship: &ShipDesign) {
    ui.spacing_mut().item_spacing.x = 4.0;
    banks::buttons(ui, drafting, ship);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let focus = &mut *drafting.focus;
        for (icon, label, tooltip, is_on) in [
            (Icon::Magnet, "Snap", "Drags move by 5° of facing, 10° of arc and 0.02 of the hull", &mut focus.snap),
            (Icon::Columns2, "Mirror", "A bank's twin on the other side follows it", &mut focus.mirror),
        ] {
            let response = ui.add(Button::new((theme::icon(icon), label)).selected(*is_on));
            widgets::name(&response, label);
            *is_on ^= response.on_hover_text(tooltip).clicked();
        }
    });
}

fn show_board(ui: &mut Ui, drafting: &mut Drafting<'_>, ship: &ShipDesign) {
    let board = ui.max_rect();
    let radius = (board.size().min_elem() / 2.0 - RIM).max(10.0);
    let dial = Dial { centre: board.center(), radius, lane_width: radius * BAND / ship.banks.len().max(5) as f32 };
    let chosen = drafting.chosen_bank(ship);
    let steps = if drafting.focus.snap { COARSE } else { FINE };

    let background = ui.interact(board, ui.scope_id().with("arcs"), Sense::CLICK);
    let hovered = background.hover_pos().and_then(|pointer| dial.arc_at(&ship.banks, pointer));
    if let Some(index) = hovered {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        if background.clicked() {
            drafting.focus.bank = index;
        }
    }
    paint_dial(ui, &dial, &ship.banks, chosen, hovered);
    let display = ShipDisplay { banks: &ship.banks, ..ShipDisplay::new(drafting.workspace.catalog().model_of(ship)) };
    let rect = Rect::from_center_size(dial.centre, egui::Vec2::splat(2.0 * radius * (1.0 - BAND)));
    display.paint(ui.painter(), rect);

    let follower = chosen.and_then(|index| drafting.follower(ship, index));
    for (index, bank) in ship.banks.iter().enumerate() {
        let bounds = display.bank_bounds(rect, bank).expand(3.0);
        let response = ui.interact(bounds, ui.scope_id().with(index), Sense::CLICK | Sense::DRAG);
        widgets::name(&response, &format!("Bank {}", index + 1));
        if chosen == Some(index) || follower == Some(index) || response.hovered() {
            let color = if chosen == Some(index) { theme::TEXT_STRONG } else { theme::TEXT_WEAK };
            ui.painter().rect_stroke(bounds, 4.0, Stroke::new(1.0, color), StrokeKind::Outside);
        }
        if response.is_pointer_button_down_on() || response.clicked() {
            drafting.focus.bank = index;
        }
        if let Some(pointer) = dragged_to(&response) {
            let place = display.bank_place(rect, pointer).map(|share| snapped(share.clamp(0.0, 1.0), steps.place));
            drafting.revise_bank("place", ship, index, |bank| bank.display = place);
        }
        let tooltip = format!("{} × {}. Drag to place it on the display", bank.count, bank.weapon.name);
        response.on_hover_cursor(CursorIcon::Grab).on_hover_text(tooltip);
    }
    if let Some(index) = chosen {
        arc_handles(ui, drafting, ship, index, &dial, &steps);
    }
}

fn arc_handles(ui: &Ui, drafting: &mut Drafting<'_>, ship: &ShipDesign, index: usize, dial: &Dial, steps: &Steps) {
    let bank = &ship.banks[index];
    let color = weapon_color(&bank.weapon);
    let knob = dial.point(bank.facing_deg, dial.radius + RIM / 2.0);
    ui.painter().line_segment([dial.point(bank.facing_deg, dial.lane(index)), knob], (1.0, theme::ACCENT));
    for (name, side) in [("Arc start", -0.5), ("Arc end", 0.5)] {
        let edge = dial.point(bank.facing_deg + side * bank.arc_deg, dial.lane(index));
        let response = cards::handle(ui, name, edge, color).on_hover_text("Drag to widen or narrow the arc");
        if let Some(pointer) = dragged_to(&response) {
            let arc_deg = snapped(2.0 * turn_between(bank.facing_deg, dial.bearing_deg(pointer)).abs(), steps.arc_deg);
            let least_deg = limits::ARC_DEG.start().max(steps.arc_deg as f32);
            drafting.revise_bank("arc", ship, index, |bank| bank.arc_deg = arc_deg.max(least_deg));
        }
    }
    let response =
        cards::handle(ui, "Arc facing", knob, theme::ACCENT).on_hover_text("Drag round the hull to aim the bank");
    if let Some(pointer) = dragged_to(&response) {
        let facing_deg = snapped(dial.bearing_deg(pointer), steps.facing_deg) % 360.0;
        drafting.revise_bank("facing", ship, index, |bank| bank.facing_deg = facing_deg);
    }
    let (painter, board) = (ui.painter(), ui.max_rect());
    let aim = format!("Facing {}°\nArc {}°", cards::short(bank.facing_deg), cards::short(bank.arc_deg));
    painter.text(board.right_bottom(), Align2::RIGHT_BOTTOM, aim, theme::font(11.0), theme::TEXT);
    let name = format!("Bank {}\n{} × {}", index + 1, bank.count, bank.weapon.name);
    painter.text(board.left_bottom(), Align2::LEFT_BOTTOM, name, theme::font(11.0), color);
}

fn paint_dial(ui: &Ui, dial: &Dial, banks: &[Bank], chosen: Option<usize>, hovered: Option<usize>) {
    let painter = ui.painter();
    painter.circle(dial.centre, dial.radius + 2.0, theme::VOID, (1.0, theme::LINE));
    for bearing_deg in (0..360_u16).step_by(15) {
        let length = if bearing_deg % 45 == 0 { 9.0 } else { 5.0 };
        let tick = [2.0, length].map(|out| dial.point(f32::from(bearing_deg), dial.radius + out));
        painter.line_segment(tick, (1.0, theme::HOVERED));
    }
    for (index, bank) in banks.iter().enumerate() {
        let (color, rim) = (weapon_color(&bank.weapon), dial.rim(index, bank));
        if chosen == Some(index) {
            let mut wedge = Mesh::default();
            wedge.colored_vertex(dial.centre, color.gamma_multiply(0.02));
            rim.iter().for_each(|&point| wedge.colored_vertex(point, color.gamma_multiply(0.14)));
            (1..rim.len() as u32).for_each(|step| wedge.add_triangle(0, step, step + 1));
            painter.add(wedge);
        }
        let strength = if chosen == Some(index) {
            1.0
        } else if hovered == Some(index) {
            0.8
        } else {
            0.42
        };
        painter.line(rim, ((0.55 * dial.lane_width).clamp(1.0, 5.0), color.gamma_multiply(strength)));
    }
}
