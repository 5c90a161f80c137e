//! The model from above: its silhouette, the eight facings and the moving chain.

use std::f32::consts::TAU;

use egui::{Align2, Mesh, Painter, PointerButton, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, vec2};
use glam::{Vec2, Vec3, Vec3Swizzles};
use warpfleet_asp::{Chain, FACING_COUNT};
use warpfleet_render::display::paint_silhouette;
use warpfleet_render::theme::{self, editor};

use super::handles::{self, Projection};
use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{DocumentId, Handle, ModelEdit, ModelState};

const ZOOM_PER_SCROLLED_POINT: f32 = 0.002;
/// Room round the ring, in ship lengths.
const MARGIN: f32 = 0.1;

#[derive(Clone, Copy, Default)]
struct Camera {
    focus: Vec2,
    zoom_log: f32,
}

struct Plan {
    origin: Pos2,
    points_per_unit: f32,
}

impl Plan {
    fn new(rect: Rect, camera: Camera, chain: &Chain) -> Self {
        let size = 2.0 * (chain.silhouette().bounds().1 + chain.settings().clearance + MARGIN);
        let points_per_unit = (rect.size() / vec2(size.x, size.y)).min_elem().max(1.0) * camera.zoom_log.exp();
        Self { origin: rect.center() - vec2(camera.focus.x, camera.focus.y) * points_per_unit, points_per_unit }
    }

    fn screen(&self, point: Vec2) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.points_per_unit
    }

    fn ship(&self, point: Pos2) -> Vec2 {
        Vec2::new(point.x - self.origin.x, point.y - self.origin.y) / self.points_per_unit
    }
}

impl Projection for Plan {
    const NAME: &'static str = "";
    const HANDLE_RADIUS: f32 = 4.5;

    fn screen_from_ship(&self, point: Vec3) -> Option<Pos2> {
        Some(self.screen(point.xz()))
    }

    fn drop_point(&self, model: &ModelState, handle: Handle, pointer: Pos2) -> Option<Vec3> {
        model.moved_to(handle, self.ship(pointer))
    }
}

pub fn show(ui: &mut Ui, id: &DocumentId, model: &ModelState, chain: &Chain, actions: &mut Actions) {
    let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
    widgets::name(&response, "Top view");
    let plan = widgets::with_memory(ui, ui.scope_id().with("camera"), |_, camera: &mut Camera| {
        steer(camera, &response, chain);
        Plan::new(response.rect, *camera, chain)
    });
    let painter = ui.painter().clone();
    painter.rect_filled(response.rect, 0.0, theme::SUNKEN);
    paint_facings(&painter, response.rect, &plan);
    paint_silhouette(
        &painter,
        chain.silhouette(),
        |point| plan.screen(point),
        editor::HULL_FILL,
        1.2,
        editor::HULL_EDGE,
    );
    handles::show(ui, &plan, id, model, actions);

    let keeps_selection = ui.input(|input| input.modifiers.shift || input.modifiers.command);
    let mut selection = if keeps_selection { model.selection().clone() } else { Default::default() };
    let corners = ui.input(|input| input.pointer.press_origin()).zip(response.interact_pointer_pos());
    if let Some((from, to)) = corners.filter(|_| response.dragged_by(PointerButton::Primary)) {
        let area = Rect::from_two_pos(from, to);
        painter.rect(area, 0.0, theme::ACCENT.gamma_multiply(0.1), Stroke::new(1.0, theme::ACCENT), StrokeKind::Inside);
        let nodes = chain.nodes().iter().enumerate();
        selection.extend(nodes.filter(|(_, at)| area.contains(plan.screen(**at))).map(|(node, _)| Handle::Node(node)));
    } else if !response.clicked() {
        return;
    }
    actions.push(Action::EditModel(id.clone(), ModelEdit::Select(selection)));
}

/// The right or middle button pans, the wheel zooms on the pointer, and a double click shows everything.
fn steer(camera: &mut Camera, response: &Response, chain: &Chain) {
    let before = Plan::new(response.rect, *camera, chain);
    if response.dragged() && !response.dragged_by(PointerButton::Primary) {
        camera.focus = before.ship(response.rect.center() - response.drag_delta());
    }
    if let Some(pointer) = response.ctx.pointer_hover_pos().filter(|_| response.contains_pointer()) {
        let zoom = response.ctx.input(|i| i.smooth_scroll_delta.y * ZOOM_PER_SCROLLED_POINT + i.zoom_delta().ln());
        if zoom != 0.0 {
            camera.zoom_log = (camera.zoom_log + zoom).clamp(-1.0, 2.5);
            camera.focus += before.ship(pointer) - Plan::new(response.rect, *camera, chain).ship(pointer);
        }
    }
    if response.double_clicked() {
        *camera = Camera::default();
    }
}

/// Wedges over the true boundaries: the bearing decides which facing is hit, wherever its dots are.
fn paint_facings(painter: &Painter, rect: Rect, plan: &Plan) {
    let reach = 2.0 * (rect.size().length() + plan.origin.distance(rect.center()));
    let boundary = |facing: usize| {
        let bearing = (facing as f32 - 0.5) * TAU / FACING_COUNT as f32;
        plan.origin + reach * vec2(bearing.sin(), -bearing.cos())
    };
    let mut wedges = Mesh::default();
    for facing in (0..FACING_COUNT).step_by(2) {
        let first = wedges.vertices.len() as u32;
        for corner in [plan.origin, boundary(facing), boundary(facing + 1)] {
            wedges.colored_vertex(corner, editor::FACING_SHADE);
        }
        wedges.add_triangle(first, first + 1, first + 2);
    }
    painter.add(wedges);
    let line = Stroke::new(1.0, theme::LINE);
    painter.extend((0..FACING_COUNT).map(|facing| Shape::line_segment([plan.origin, boundary(facing)], line)));
    let centreline = [Pos2::new(plan.origin.x, rect.top() + 24.0), Pos2::new(plan.origin.x, rect.bottom())];
    painter.extend(Shape::dashed_line(&centreline, line, 5.0, 5.0));
    let bow = Pos2::new(plan.origin.x, rect.top() + 8.0);
    painter.text(bow, Align2::CENTER_TOP, "BOW", theme::strong_font(10.5), theme::TEXT_WEAK);
}
