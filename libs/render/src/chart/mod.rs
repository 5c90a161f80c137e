//! Labelled charts, painted with egui alone: curves over an axis, and a ship's damage by bearing.

mod curves;
mod polar;

pub use curves::{Axis, CurveChart, Plot, Series};
use egui::{Align2, Color32, Painter, Pos2, vec2};
pub use polar::DamagePlot;

use crate::theme;

const LABEL_SIZE: f32 = 10.5;

/// Names each colour, in a row that starts at `left_center`.
fn legend<'a>(painter: &Painter, mut left_center: Pos2, entries: impl Iterator<Item = (&'a str, Color32)>) {
    for (name, color) in entries {
        painter.line_segment([left_center, left_center + vec2(12.0, 0.0)], (2.5, color));
        let at = left_center + vec2(17.0, 0.0);
        let label = painter.text(at, Align2::LEFT_CENTER, name, theme::font(LABEL_SIZE), theme::TEXT);
        left_center.x = label.right() + 12.0;
    }
}

/// The least of 1, 2 or 5 times a power of ten that covers `span` in `most` steps.
fn round_step(span: f32, most: f32) -> f32 {
    let rough = span.max(1e-3) / most.max(1.0);
    let decade = 10_f32.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|lead| lead * decade).find(|&step| step >= rough).unwrap_or(10.0 * decade)
}

/// Without the noise that multiplying steps leaves in the last digits.
fn number(value: f32) -> String {
    ((value * 1e4).round() / 1e4).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_round_and_cover_the_span() {
        assert_eq!([310.0, 100.0, 8.5].map(|span| round_step(span, 5.0)), [100.0, 20.0, 2.0]);
        for span in [0.0, 0.003, 0.7, 99.0, 1e6] {
            assert!(round_step(span, 4.0) * 4.0 >= span);
        }
        assert_eq!(number(3.0 * 0.1), "0.3");
    }
}
