//! Trying a design out: the balance lab and the test range.

mod balance;
mod histogram;
mod matrix;
mod plan;
mod range;
mod result;
mod sight;
mod tournament;
mod viewer;

use std::sync::Arc;

pub use balance::view;
use egui::mutex::Mutex;
use egui::{Align, Id, Layout, Rect, Ui, UiBuilder, vec2};
pub use range::test_range;
pub use viewer::install;

const BAR_HEIGHT: f32 = 34.0;
const MARGIN: f32 = 10.0;

/// View state that cannot be cloned, such as a running job. There is one of each type.
fn kept<State: Default + Send + 'static>(ui: &Ui) -> Arc<Mutex<State>> {
    ui.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<State>>>(Id::NULL).clone())
}

/// Takes what is left of `ui`.
fn page(ui: &mut Ui) -> Rect {
    ui.allocate_space(ui.available_size()).1
}

/// A row of controls along the top of `rect`, and what is left below it.
fn bar(ui: &mut Ui, rect: Rect) -> (Ui, Rect) {
    let (bar, rest) = rect.split_top_bottom_at_y(rect.top() + BAR_HEIGHT);
    let builder = UiBuilder::new().max_rect(bar.shrink2(vec2(MARGIN, 0.0)));
    let mut row = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    row.shrink_clip_rect(bar);
    (row, rest)
}

/// A column within `rect`.
fn column(ui: &mut Ui, rect: Rect) -> Ui {
    let mut column = ui.new_child(UiBuilder::new().max_rect(rect.shrink(MARGIN)).layout(Layout::top_down(Align::Min)));
    column.shrink_clip_rect(rect);
    column
}

/// One line, cut short if it is wider than `width`.
fn fitted(ui: &Ui, text: &str, font: egui::FontId, color: egui::Color32, width: f32) -> Arc<egui::Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}
