//! The small painted parts that screens and displays are made of.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, Frame, Painter, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use warpfleet_content::Diagnostic;
pub use warpfleet_render::battle::clock;
use warpfleet_render::theme::{self, Icon, game};

pub const KEY_HEIGHT: f32 = 17.0;
const PANEL_RADIUS: u8 = theme::RADIUS + 2;

pub fn glass(painter: &Painter, rect: Rect) {
    painter.rect(rect, PANEL_RADIUS, game::GLASS, Stroke::new(1.0, game::GLASS_EDGE), StrokeKind::Inside);
}

/// [`glass`] round whatever a `Ui` lays out.
pub fn glass_frame(margin: i8) -> Frame {
    Frame::new().fill(game::GLASS).stroke((1.0, game::GLASS_EDGE)).corner_radius(PANEL_RADIUS).inner_margin(margin)
}

/// Spaced capitals.
pub fn capitals(text: &str, size: f32, color: Color32) -> LayoutJob {
    let format = TextFormat { extra_letter_spacing: size * 0.1, ..TextFormat::simple(theme::strong_font(size), color) };
    LayoutJob::single_section(text.to_uppercase(), format)
}

/// The small label of a gauge or a figure.
pub fn caption(painter: &Painter, at: Pos2, anchor: Align2, text: &str) -> Rect {
    place(painter, at, anchor, capitals(text, 9.5, theme::TEXT_WEAK))
}

pub fn place(painter: &Painter, at: Pos2, anchor: Align2, job: LayoutJob) -> Rect {
    let galley = painter.layout_job(job);
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, theme::TEXT);
    rect
}

/// One line that ends in an ellipsis rather than pass `width`.
pub fn fitted(text: &str, font: egui::FontId, color: Color32, width: f32) -> LayoutJob {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    job
}

/// A track, filled between two shares of its length.
pub fn bar(painter: &Painter, rect: Rect, from: f32, to: f32, color: Color32) {
    painter.rect_filled(rect, 1.5, game::TRACK);
    span(painter, rect, from, to, color);
}

pub fn span(painter: &Painter, rect: Rect, from: f32, to: f32, color: Color32) {
    let [left, right] = [from.min(to), from.max(to)].map(|share| egui::lerp(rect.x_range(), share.clamp(0.0, 1.0)));
    if right - left > 0.5 {
        painter.rect_filled(Rect::from_x_y_ranges(left..=right, rect.y_range()), 1.5, color);
    }
}

/// Green when whole, amber when hurt, red when nearly gone.
pub fn health_color(fraction: f32) -> Color32 {
    match fraction {
        0.7.. => theme::GOOD,
        0.35.. => theme::WARNING,
        _ => theme::ERROR,
    }
}

pub fn key_width(painter: &Painter, label: &str) -> f32 {
    let text = painter.layout_no_wrap(label.to_owned(), theme::strong_font(10.0), theme::TEXT);
    (text.size().x + 9.0).max(KEY_HEIGHT)
}

/// The picture of a key.
pub fn key(painter: &Painter, at: Pos2, anchor: Align2, label: &str) -> Rect {
    let rect = anchor.anchor_size(at, vec2(key_width(painter, label), KEY_HEIGHT));
    painter.rect(rect, 3.0, theme::RAISED, Stroke::new(1.0, theme::HOVERED), StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, label, theme::strong_font(10.0), theme::TEXT_STRONG);
    rect
}

/// Keys and what they do, in the row that `ui` is laying out.
pub fn prompt<'a>(ui: &mut Ui, keys: impl IntoIterator<Item = &'a str>, text: &str) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for label in keys {
        let (rect, _) = ui.allocate_exact_size(vec2(key_width(ui.painter(), label), KEY_HEIGHT), Sense::hover());
        key(ui.painter(), rect.center(), Align2::CENTER_CENTER, label);
    }
    ui.add_space(3.0);
    ui.label(RichText::new(text).font(theme::font(12.0)).color(theme::TEXT));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Primary,
    Plain,
}

/// A large button; true when clicked.
pub fn button(ui: &mut Ui, width: f32, icon: Icon, text: &str, emphasis: Emphasis) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 40.0), Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, text));
    let (fill, ink) = match (emphasis, response.hovered() || response.has_focus()) {
        (Emphasis::Primary, false) => (theme::ACCENT, theme::VOID),
        (Emphasis::Primary, true) => (game::SHIELD, theme::VOID),
        (Emphasis::Plain, false) => (theme::RAISED, theme::TEXT),
        (Emphasis::Plain, true) => (theme::HOVERED, theme::TEXT_STRONG),
    };
    let painter = ui.painter();
    painter.rect_filled(rect, theme::RADIUS, fill);
    let label = place(painter, rect.center() + vec2(12.0, 0.0), Align2::CENTER_CENTER, capitals(text, 12.5, ink));
    let icon_at = pos2(label.left() - 9.0, rect.center().y);
    painter.text(icon_at, Align2::RIGHT_CENTER, icon.unicode(), theme::icon_font(15.0), ink);
    response.clicked()
}

/// Buttons that share the width of `ui`; gives the value of the one clicked.
pub fn button_row<T>(ui: &mut Ui, choices: Vec<(Icon, &str, Emphasis, T)>) -> Option<T> {
    let width = (ui.available_width() + theme::GAP) / choices.len() as f32 - theme::GAP;
    let row = ui.horizontal(|ui| {
        let show = |(icon, text, emphasis, value)| button(ui, width, icon, text, emphasis).then_some(value);
        choices.into_iter().map(show).fold(None, Option::or)
    });
    row.inner
}

/// A card in the middle of a dimmed screen, which takes the mouse from all beneath it.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = glass_frame(24).fill(theme::SUNKEN);
    let modal = egui::Modal::new(egui::Id::unique(name)).frame(frame).backdrop_color(theme::BACKDROP);
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = theme::GAP;
        contents(ui)
    });
    shown.inner
}

/// The first `limit` diagnostics as a terminal would show them, and a count of the rest.
pub fn diagnostics(ui: &mut Ui, diagnostics: &[Diagnostic], limit: usize) {
    const LINE_LIMIT: usize = 8;
    for diagnostic in diagnostics.iter().take(limit) {
        let rendered = diagnostic.render();
        let detail: Vec<&str> = rendered.lines().skip(1).take(LINE_LIMIT).collect();
        ui.label(RichText::new(&diagnostic.message).font(theme::strong_font(13.0)).color(theme::TEXT_STRONG));
        if !diagnostic.file.is_empty() {
            ui.label(RichText::new(detail.join("\n")).font(theme::mono_font(11.5)).color(theme::TEXT));
        }
    }
    if diagnostics.len() > limit {
        ui.weak(format!("and {} more", diagnostics.len() - limit));
    }
}

/// `1,240 km`.
pub fn distance(range_km: f32) -> String {
    match range_km.round() as u64 {
        km @ ..1_000 => format!("{km} km"),
        km @ ..1_000_000 => format!("{},{:03} km", km / 1000, km % 1000),
        km => format!("{:.1}M km", km as f64 / 1e6),
    }
}
