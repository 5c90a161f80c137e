//! A war's star map, to pan, zoom and click.

use egui::{Sense, Ui};
use warpfleet_render::map::{Highlight, MapCamera};
use warpfleet_render::theme::Icon;

use crate::widgets;
use crate::workspace::Outlook;

/// Gives the system that was clicked.
pub fn show(ui: &mut Ui, outlook: &Outlook, selected: Option<usize>) -> Option<usize> {
    let (rect, map) = (ui.max_rect(), &outlook.map);
    let response = ui.interact(rect, ui.scope_id().with("map"), Sense::click_and_drag());
    widgets::name(&response, "Star map");
    let hovered = widgets::with_memory(ui, response.id, |ui, camera: &mut MapCamera| {
        camera.steer(ui, &response, map);
        let hovered = response.hover_pos().filter(|_| !response.dragged()).and_then(|at| map.pick(rect, *camera, at));
        map.paint(ui.painter(), rect, *camera, Highlight { selected, hovered });
        if *camera == MapCamera::default() {
            super::hint(ui, "Drag to pan, scroll to zoom, click a star");
        } else if super::corner_button(ui, Icon::Scan, "Show the whole sector") {
            *camera = MapCamera::default();
        }
        hovered
    })?;
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui_at_pointer(|ui| {
        ui.strong(&outlook.theatre.sector.systems[hovered].name);
        ui.label(super::system::standing(outlook, hovered));
        ui.weak(widgets::counted(outlook.theatre.sector.system(hovered).planets.len(), "planet"));
    });
    response.clicked().then_some(hovered)
}
