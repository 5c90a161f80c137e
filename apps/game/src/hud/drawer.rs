//! The panel that a key opens at the right. The battle goes on behind it.

use egui::{Align2, Color32, Rect, Response, Sense, Ui, vec2};
use warpfleet_render::theme;

use super::Hud;
use crate::actions::Action;
use crate::battle::Command;
use crate::widgets;

pub const ROW_HEIGHT: f32 = 24.0;
const HEADING_HEIGHT: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Repair,
    Orders,
    Scores,
}

impl Drawer {
    /// Whether the number keys choose its rows, and so fire no bank.
    pub fn takes_numbers(self) -> bool {
        self != Self::Scores
    }

    fn key_and_title(self) -> (Action, &'static str) {
        match self {
            Self::Repair => (Action::Repair, "Damage repair"),
            Self::Orders => (Action::Orders, "Orders"),
            Self::Scores => (Action::Scores, "Scores"),
        }
    }
}

/// Paints the panel and its heading, and gives the room under that: `height`, or as much as there is.
pub fn open(ui: &Ui, hud: &Hud<'_>, drawer: Drawer, height: f32, commands: &mut Vec<Command>) -> Rect {
    let (room, painter, (action, title)) = (hud.plan.drawer, ui.painter(), drawer.key_and_title());
    let panel = room.with_max_y(room.bottom().min(room.top() + HEADING_HEIGHT + height + 8.0));
    super::panel(ui, panel, title);
    let (heading, body) = panel.shrink2(vec2(12.0, 0.0)).split_top_bottom_at_y(panel.top() + HEADING_HEIGHT - 2.0);
    widgets::place(
        painter,
        heading.left_center(),
        Align2::LEFT_CENTER,
        widgets::capitals(title, 11.5, theme::TEXT_STRONG),
    );
    painter.hline(heading.x_range(), heading.bottom(), (1.0, theme::game::GLASS_EDGE));
    if let Some(label) = hud.bindings.label(action) {
        let key = widgets::key(painter, heading.right_center(), Align2::RIGHT_CENTER, label);
        commands.extend(button(ui, key, "Close").clicked().then_some(Command::Act(action)));
    }
    body.shrink2(vec2(0.0, 5.0))
}

pub fn row(body: Rect, index: usize) -> Rect {
    Rect::from_min_size(body.min + vec2(0.0, ROW_HEIGHT * index as f32), vec2(body.width(), ROW_HEIGHT))
}

/// A row that its number key or a click chooses. Gives the room after the key.
pub fn choice(ui: &Ui, hud: &Hud<'_>, row: Rect, index: usize, name: &str, commands: &mut Vec<Command>) -> Rect {
    let action = Action::FireBank(index);
    commands.extend(button(ui, row.expand2(vec2(5.0, 0.0)), name).clicked().then_some(Command::Choose(index)));
    let key =
        hud.bindings.label(action).map(|it| widgets::key(ui.painter(), row.left_center(), Align2::LEFT_CENTER, it));
    row.with_min_x(key.map_or(row.left(), |key| key.right() + 8.0))
}

/// A place to click, which lights under the mouse.
pub fn button(ui: &Ui, rect: Rect, name: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(("drawer", name)), Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, theme::ACCENT.gamma_multiply(0.14));
    }
    response
}

/// A line of small print at the left of a row.
pub fn note(ui: &Ui, row: Rect, text: &str, color: Color32) {
    let text = widgets::fitted(text, theme::font(11.5), color, row.width());
    widgets::place(ui.painter(), row.left_center(), Align2::LEFT_CENTER, text);
}
