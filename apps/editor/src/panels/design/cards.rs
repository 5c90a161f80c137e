//! The pieces that the design pages are laid out and painted with.

use egui::{Align2, Color32, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, UiBuilder, vec2};
use warpfleet_render::theme;

use crate::widgets;

const GUTTER: f32 = 6.0;
const TITLE_HEIGHT: f32 = 20.0;

pub fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect));
    part.shrink_clip_rect(rect.expand(1.0));
    part
}

/// The room that a page divides among its cards.
pub fn page(ui: &Ui) -> Rect {
    ui.max_rect().shrink(GUTTER / 2.0)
}

/// In reading order.
pub fn quarters(ui: &Ui) -> [Rect; 4] {
    let (top, bottom) = page(ui).split_top_bottom_at_fraction(0.5);
    let [(first, second), (third, fourth)] = [top, bottom].map(|row| row.split_left_right_at_fraction(0.5));
    [first, second, third, fourth]
}

/// Paints a card in `cell`, and gives the room inside it.
pub fn card(painter: &Painter, cell: Rect) -> Rect {
    let card = cell.shrink(GUTTER / 2.0);
    painter.rect_filled(card, theme::RADIUS, theme::SUNKEN);
    card.shrink2(vec2(10.0, theme::GAP))
}

/// Gives the room below the title.
pub fn title(painter: &Painter, rect: Rect, title: &str) -> Rect {
    painter.text(rect.min, Align2::LEFT_TOP, title, theme::strong_font(12.0), theme::TEXT_STRONG);
    rect.with_min_y(rect.top() + TITLE_HEIGHT)
}

/// A dot to drag.
pub fn handle(ui: &Ui, name: &str, centre: Pos2, color: Color32) -> Response {
    let area = Rect::from_center_size(centre, vec2(16.0, 16.0));
    let response = ui.interact(area, ui.scope_id().with(name), Sense::CLICK | Sense::DRAG);
    widgets::name(&response, name);
    let (radius, fill) =
        if response.hovered() || response.dragged() { (6.5, theme::TEXT_STRONG) } else { (5.0, color) };
    ui.painter().circle(centre, radius, fill, Stroke::new(1.5, theme::VOID));
    response.on_hover_cursor(egui::CursorIcon::Grab)
}

/// Where the pointer is while it drags `response`.
pub fn dragged_to(response: &Response) -> Option<Pos2> {
    response.interact_pointer_pos().filter(|_| response.dragged_by(egui::PointerButton::Primary))
}

/// The nearest multiple of `step`, free of stray last digits.
pub fn snapped(value: f32, step: f64) -> f32 {
    (((f64::from(value) / step).round() * step * 1e4).round() / 1e4) as f32 + 0.0
}

/// To a tenth at most.
pub fn short(value: f32) -> String {
    snapped(value, 0.1).to_string()
}

/// An icon alone, which `name` explains.
pub fn icon_button(ui: &mut Ui, icon: theme::Icon, name: &str, enabled: bool) -> bool {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        let response = ui.add_enabled(enabled, egui::Button::new(theme::icon(icon)).frame_when_inactive(false));
        widgets::name(&response, name);
        response.on_hover_text(name).clicked()
    })
    .inner
}

/// An icon with a label. When there is a `refusal`, it is disabled and says that in place of its `tooltip`.
pub fn button(ui: &mut Ui, icon: theme::Icon, label: &str, tooltip: &str, refusal: Option<&str>) -> bool {
    let response = ui.add_enabled(refusal.is_none(), egui::Button::new((theme::icon(icon), label)));
    widgets::name(&response, label);
    response.on_hover_text(tooltip).on_disabled_hover_text(refusal.unwrap_or(tooltip)).clicked()
}
