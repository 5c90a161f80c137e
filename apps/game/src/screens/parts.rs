//! The frame, lists and choices that the menu's pages share.

use egui::{Align2, Color32, Key, Rect, RichText, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, pos2, vec2};
use warpfleet_content::{Model, ShipDesign};
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::theme::{self, Icon, game};

use crate::widgets::{self, Emphasis};

pub const GUTTER: f32 = 14.0;
const MARGIN: f32 = 28.0;
const ROW_HEIGHT: f32 = 50.0;

/// The places on a page.
pub struct Sheet {
    /// Beside the title.
    pub header: Rect,
    pub body: Rect,
    pub wants_back: bool,
}

/// Draws the title, the way back and a line of keys.
pub fn sheet(ui: &mut Ui, title: &str, keys: &[(&[&str], &str)]) -> Sheet {
    let page = ui.max_rect().shrink2(vec2(MARGIN, MARGIN - 8.0));
    let (header, footer) = (page.with_max_y(page.top() + 40.0), page.with_min_y(page.bottom() - 22.0));
    let clicked = within(ui, header, |ui| widgets::button(ui, 104.0, Icon::ArrowLeft, "Back", Emphasis::Plain));
    let title = widgets::capitals(title, 26.0, theme::TEXT_STRONG);
    let title = widgets::place(ui.painter(), header.left_center() + vec2(124.0, 0.0), Align2::LEFT_CENTER, title);
    within(ui, footer, |ui| key_line(ui, &[keys, &[(&["Esc"], "Back")]].concat()));
    Sheet {
        header: header.with_min_x(title.right() + 2.0 * GUTTER),
        body: page.with_min_y(header.bottom() + GUTTER).with_max_y(footer.top() - GUTTER / 2.0),
        wants_back: clicked || pressed(ui, Key::Escape),
    }
}

pub fn key_line(ui: &mut Ui, keys: &[(&[&str], &str)]) {
    ui.horizontal(|ui| {
        for (keys, text) in keys {
            widgets::prompt(ui, keys.iter().copied(), text);
            ui.add_space(GUTTER);
        }
    });
}

pub fn within<T>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)))
}

/// Darker than a battle's glass, so that no planet shows through a chart.
pub fn card(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, theme::RADIUS, game::GLASS);
    widgets::glass(ui.painter(), rect);
}

/// A card whose contents scroll if they must.
pub fn pane<T>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    card(ui, rect);
    within(ui, rect.shrink(GUTTER), |ui| {
        ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents).inner
    })
}

/// Cuts a column off the left of `rect`, and gives it and the rest.
pub fn cut_left(rect: Rect, width: f32) -> (Rect, Rect) {
    (rect.with_max_x(rect.left() + width), rect.with_min_x(rect.left() + width + GUTTER))
}

pub fn cut_top(rect: Rect, height: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.top() + height), rect.with_min_y(rect.top() + height + GUTTER))
}

/// A page's keys act only while no button has the focus.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    presses(ui, key) > 0
}

fn presses(ui: &Ui, key: Key) -> usize {
    let is_free = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if is_free { ui.input(|input| input.num_presses(key)) } else { 0 }
}

/// Moves an index among `count` by a pair of keys, going round.
pub fn step(ui: &Ui, index: usize, count: usize, [back, forward]: [Key; 2]) -> usize {
    let count = count.max(1);
    (index.min(count - 1) + presses(ui, forward) + (count - 1) * presses(ui, back)) % count
}

pub struct Row<'a> {
    pub title: &'a str,
    pub detail: String,
    pub color: Color32,
}

/// Up, down and the mouse move `selected`. True on a double click.
pub fn list(ui: &mut Ui, rect: Rect, name: &str, rows: &[Row<'_>], selected: &mut usize) -> bool {
    let before = *selected;
    *selected = step(ui, before, rows.len(), [Key::ArrowUp, Key::ArrowDown]);
    let mut opened = false;
    let show_rows = |ui: &mut Ui| {
        for (index, row) in rows.iter().enumerate() {
            let (rect, response) = option(ui, vec2(ui.available_width(), ROW_HEIGHT), row.title, index == *selected);
            let line = |y: f32, text, font, color| {
                let text = widgets::fitted(text, font, color, rect.width() - 2.0 * GUTTER);
                widgets::place(ui.painter(), pos2(rect.left() + GUTTER, rect.top() + y), Align2::LEFT_CENTER, text);
            };
            line(17.0, row.title, theme::strong_font(14.0), theme::TEXT_STRONG);
            line(35.0, &row.detail, theme::font(11.5), if index == *selected { theme::TEXT } else { row.color });
            if index == *selected && index != before {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                *selected = index;
            }
            opened |= response.double_clicked();
        }
    };
    within(ui, rect, |ui| ScrollArea::vertical().id_salt(name).show(ui, show_rows));
    opened
}

/// The blank of one choice among several.
pub fn option(ui: &mut Ui, size: egui::Vec2, name: &str, selected: bool) -> (Rect, egui::Response) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::ListBoxOption, true, selected, name));
    let (fill, edge) = match (selected, response.hovered()) {
        (true, _) => (theme::ACCENT_DEEP, theme::ACCENT),
        (false, true) => (theme::RAISED, game::GLASS_EDGE),
        (false, false) => (game::GLASS, game::GLASS_EDGE),
    };
    ui.painter().rect(rect, theme::RADIUS, fill, (1.0, edge), StrokeKind::Inside);
    (rect, response)
}

/// Choices side by side, sharing `width`; gives the one clicked.
pub fn tabs(ui: &mut Ui, width: f32, names: &[&str], selected: usize) -> Option<usize> {
    let size = vec2((width + theme::GAP) / names.len() as f32 - theme::GAP, 32.0);
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (index, name) in names.iter().enumerate() {
            let (rect, response) = option(ui, size, name, index == selected);
            let text = widgets::capitals(name, 11.5, if index == selected { theme::TEXT_STRONG } else { theme::TEXT });
            widgets::place(ui.painter(), rect.center(), Align2::CENTER_CENTER, text);
            clicked = clicked.or(response.clicked().then_some(index));
        }
    });
    clicked
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(widgets::capitals(text, 10.5, theme::TEXT_WEAK));
}

pub fn title(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::strong_font(18.0)).color(theme::TEXT_STRONG));
}

/// Captioned figures, in as many columns as fit.
pub fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
    let columns = ((ui.available_width() / 96.0) as usize).max(1);
    for row in figures.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, (caption, figure)) in cells.iter_mut().zip(row) {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(widgets::capitals(caption, 9.5, theme::TEXT_WEAK));
                ui.label(RichText::new(figure).font(theme::strong_font(14.0)).color(theme::TEXT_STRONG));
            }
        });
    }
}

/// The ship as the battle's own display shows it.
pub fn display(ui: &Ui, rect: Rect, design: &ShipDesign, model: &Model) {
    ShipDisplay { banks: &design.banks, ..ShipDisplay::new(model) }.paint(ui.painter(), rect);
}

/// The square in which a turning ship stays within `rect`.
pub fn turntable(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), egui::Vec2::splat((0.8 * rect.width()).min(1.05 * rect.height())))
}
