//! The first page: the title, and the ways on from it.

use egui::{Align2, Direction, Key, Rect, Shape, Ui, pos2, vec2};
use warpfleet_content::Skill;
use warpfleet_render::theme::{self, Icon, game};

use super::backdrop::Exhibit;
use super::catalogue::Stock;
use super::parts;
use crate::widgets;

const COLUMN_WIDTH: f32 = 400.0;
/// Each ship's middle and length as shares of the screen, the nearest first.
const FORMATION: [(f32, f32, f32); 3] = [(0.67, 0.63, 0.37), (0.53, 0.38, 0.12), (0.88, 0.42, 0.15)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Tutorial,
    QuickBattle,
    Battles,
    Reference,
    Settings,
    Quit,
}

const ITEMS: [(Item, Icon, &str, &str); 6] = [
    (Item::Tutorial, Icon::GraduationCap, "Tutorial", "New here? Learn to fly and fight in one short battle"),
    (Item::QuickBattle, Icon::Zap, "Quick battle", "A fair fight, different every time"),
    (Item::Battles, Icon::Swords, "Battles", "Choose a battle, a side and a ship"),
    (Item::Reference, Icon::BookOpen, "Reference", "Ships, weapons and how combat works"),
    (Item::Settings, Icon::Settings, "Settings", "Video, sound and controls"),
    (Item::Quit, Icon::Power, "Quit", "Leave the game"),
];

/// Gives the item that the player opens.
pub fn show(ui: &mut Ui, selected: &mut Item, skill: Skill) -> Option<Item> {
    let screen = ui.max_rect();
    let margin = (screen.height() - 400.0).clamp(60.0, 360.0) / 5.0;
    let shade = screen.with_max_x(screen.left() + COLUMN_WIDTH + 4.0 * margin);
    ui.painter().add(Shape::gradient_rect(shade, Direction::LeftToRight, [game::GLASS, game::CLEAR]));
    let column = screen.shrink(margin).with_max_x(screen.left() + margin + COLUMN_WIDTH);
    let name = widgets::place(
        ui.painter(),
        column.min,
        Align2::LEFT_TOP,
        widgets::capitals("Warp Fleet", 56.0, theme::TEXT_STRONG),
    );
    let motto = widgets::capitals("Tactical starship combat", 13.0, theme::ACCENT);
    let motto = widgets::place(ui.painter(), name.left_bottom() + vec2(2.0, 2.0), Align2::LEFT_TOP, motto);
    ui.painter().hline(motto.right() + 14.0..=name.right() - 6.0, motto.center().y, (1.0, theme::ACCENT));
    parts::within(ui, column.with_min_y(column.bottom() - 22.0), |ui| {
        parts::key_line(ui, &[(&["↑", "↓"], "Choose"), (&["Enter"], "Open")]);
    });

    *selected = ITEMS[parts::step(ui, *selected as usize, ITEMS.len(), [Key::ArrowUp, Key::ArrowDown])].0;
    let mut opened = parts::pressed(ui, Key::Enter).then_some(*selected);
    let list = column.with_min_y(motto.bottom() + 0.7 * margin).with_max_y(column.bottom() - 30.0);
    let size = vec2(COLUMN_WIDTH, (list.height() / ITEMS.len() as f32 - 6.0).min(58.0));
    parts::within(ui, list, |ui| {
        for (item, icon, name, detail) in ITEMS {
            let is_selected = item == *selected;
            let (rect, response) = parts::option(ui, size, name, is_selected);
            let (painter, left) = (ui.painter(), rect.left() + 56.0);
            let ink = if is_selected { theme::TEXT_STRONG } else { theme::TEXT };
            let icon_at = rect.left_center() + vec2(28.0, 0.0);
            painter.text(icon_at, Align2::CENTER_CENTER, icon.unicode(), theme::icon_font(21.0), theme::ACCENT);
            widgets::place(
                painter,
                pos2(left, rect.center().y + 1.0),
                Align2::LEFT_BOTTOM,
                widgets::capitals(name, 15.0, ink),
            );
            let detail = match item {
                Item::QuickBattle => format!("{detail}, at {} level", skill.keyword()),
                _ => detail.to_owned(),
            };
            let ink = if is_selected { theme::TEXT } else { theme::TEXT_WEAK };
            painter.text(pos2(left, rect.center().y + 3.0), Align2::LEFT_TOP, detail, theme::font(12.0), ink);
            if is_selected {
                widgets::key(painter, pos2(rect.right() - 12.0, rect.center().y - 8.0), Align2::RIGHT_CENTER, "Enter");
            }
            if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                *selected = item;
            }
            opened = opened.or(response.clicked().then_some(item));
        }
    });
    opened
}

/// The first ship of the first fleet, with an escort of its own kin.
pub fn exhibits(stock: &Stock, screen: Rect) -> Vec<Exhibit> {
    let Some(flagship) = stock.vessels.first() else { return Vec::new() };
    let escort = stock.vessels.get(1).filter(|escort| escort.file == flagship.file).unwrap_or(flagship);
    let exhibit = |(vessel, (x, y, length)): (&super::catalogue::Vessel, (f32, f32, f32))| Exhibit {
        model: vessel.model.clone(),
        tint: game::OWN,
        place: Rect::from_center_size(screen.lerp_inside(vec2(x, y)), egui::Vec2::splat(length * screen.width())),
        turns: false,
    };
    [flagship, escort, escort].into_iter().zip(FORMATION).map(exhibit).collect()
}
