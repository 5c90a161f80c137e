//! The shield nodes and mounts as things to see, pick and drag, in whichever view shows them.

use egui::{CursorIcon, Painter, PointerButton, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};
use glam::Vec3;
use warpfleet_asp::{NODE_COUNT, facing_of};
use warpfleet_render::theme::{self, editor};

use crate::action::{Action, Actions};
use crate::command::Command;
use crate::widgets;
use crate::workspace::{DocumentId, Handle, ModelEdit, ModelState};

/// How a view maps between ship space and the screen.
pub trait Projection {
    /// Goes before each handle's name, to tell the views apart.
    const NAME: &'static str;
    const HANDLE_RADIUS: f32;

    fn screen_from_ship(&self, point: Vec3) -> Option<Pos2>;

    /// Where `handle` goes when it is dragged to `pointer`.
    fn drop_point(&self, model: &ModelState, handle: Handle, pointer: Pos2) -> Option<Vec3>;
}

pub fn show<View: Projection>(ui: &mut Ui, view: &View, id: &DocumentId, model: &ModelState, actions: &mut Actions) {
    let painter = ui.painter().clone();
    paint_links(&painter, view, model);
    for handle in model.handles() {
        let Some(centre) = model.position(handle).and_then(|point| view.screen_from_ship(point)) else { continue };
        let area = Rect::from_center_size(centre, egui::Vec2::splat(2.0 * View::HANDLE_RADIUS + 5.0));
        let response = ui.interact(area, ui.scope_id().with(handle), Sense::CLICK | Sense::DRAG);
        widgets::name(&response, &format!("{}{handle}", View::NAME));
        let grown = if response.hovered() || response.dragged() { 1.5 } else { 0.0 };
        paint_handle(&painter, model, handle, centre, View::HANDLE_RADIUS + grown);

        let mut edit = |edit: ModelEdit| actions.push(Action::EditModel(id.clone(), edit));
        if response.dragged_by(PointerButton::Primary) {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            let pointer = response.interact_pointer_pos().map(|pointer| ui.clip_rect().clamp(pointer));
            if let Some(to) = pointer.and_then(|pointer| view.drop_point(model, handle, pointer)) {
                edit(ModelEdit::Move(handle, to));
            }
        } else if response.clicked() && ui.input(|input| input.modifiers.shift || input.modifiers.command) {
            edit(ModelEdit::Select(model.selection() ^ &[handle].into()));
        } else if response.clicked() || (response.secondary_clicked() && !model.selection().contains(&handle)) {
            edit(ModelEdit::Select([handle].into()));
        }
        let response = response.on_hover_cursor(CursorIcon::Grab).on_hover_text(tooltip(model, handle));
        response.context_menu(|ui| context_menu(ui, id, handle, actions));
    }
}

fn tooltip(model: &ModelState, handle: Handle) -> String {
    match handle {
        Handle::Node(node) if model.is_pinned(node) => format!("{handle}, pinned. U lets it flow again"),
        Handle::Node(_) => format!("{handle}. Drag to pin it"),
        Handle::Weapon(_) => format!("{handle}. Banks fire from the mount that best fits their facing"),
        Handle::Engine(_) => format!("{handle}. Exhaust leaves from here"),
    }
}

fn context_menu(ui: &mut Ui, id: &DocumentId, handle: Handle, actions: &mut Actions) {
    if let Handle::Node(_) = handle {
        for command in [Command::Pin, Command::Unpin] {
            widgets::command_button(ui, command, widgets::labelled_button(command, command.label()), true, actions);
        }
    } else if ui.button((theme::icon(theme::Icon::Trash), "Remove mount")).clicked() {
        actions.push(Action::EditModel(id.clone(), ModelEdit::Remove));
    }
}

fn paint_links(painter: &Painter, view: &impl Projection, model: &ModelState) {
    let on_screen = |node: usize| view.screen_from_ship(model.position(Handle::Node(node % NODE_COUNT))?);
    let cutting = model.cutting_links();
    for link in 0..NODE_COUNT {
        let Some((from, to)) = on_screen(link).zip(on_screen(link + 1)) else { continue };
        let stroke = if cutting.contains(&link) {
            Stroke::new(2.5, theme::ERROR)
        } else {
            Stroke::new(1.2, theme::ACCENT.gamma_multiply(0.45))
        };
        painter.line_segment([from, to], stroke);
    }
}

/// Nodes are dots, pins squares, weapon mounts diamonds and engine mounts arrowheads.
fn paint_handle(painter: &Painter, model: &ModelState, handle: Handle, centre: Pos2, radius: f32) {
    let edge = Stroke::new(1.0, theme::VOID);
    let polygon = |corners: &[(f32, f32)], fill| {
        Shape::convex_polygon(corners.iter().map(|&(x, y)| centre + radius * vec2(x, y)).collect(), fill, edge)
    };
    painter.add(match handle {
        Handle::Node(node) if model.is_pinned(node) => {
            polygon(&[(-1.1, -1.1), (1.1, -1.1), (1.1, 1.1), (-1.1, 1.1)], editor::PIN)
        }
        Handle::Node(node) => Shape::circle_filled(centre, radius, editor::FACING_NODES[facing_of(node) % 2]),
        Handle::Weapon(_) => polygon(&[(0.0, -1.5), (1.5, 0.0), (0.0, 1.5), (-1.5, 0.0)], editor::WEAPON_MOUNT),
        Handle::Engine(_) => polygon(&[(-1.4, -1.0), (1.4, -1.0), (0.0, 1.6)], editor::ENGINE_MOUNT),
    });
    if model.selection().contains(&handle) {
        painter.circle_stroke(centre, radius + 4.5, Stroke::new(1.5, theme::TEXT_STRONG));
    }
}
