//! Curves over a pair of labelled axes.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, pos2, vec2};

use super::{LABEL_SIZE, legend, number, round_step};
use crate::theme;

#[derive(Clone, Copy)]
pub struct Axis<'a> {
    pub title: &'a str,
    /// The axis runs from 0 to the first round number at or above this.
    pub most: f32,
}

pub struct Series<'a> {
    /// A chart of one series shows no legend.
    pub name: &'a str,
    pub color: Color32,
    /// By rising x.
    pub points: Vec<[f32; 2]>,
}

pub struct CurveChart<'a> {
    pub x: Axis<'a>,
    pub y: Axis<'a>,
    pub series: &'a [Series<'a>],
}

impl Axis<'_> {
    /// The step between marks, and how many steps there are.
    fn marks(self, room_for: f32) -> (f32, u8) {
        let step = round_step(self.most, room_for.clamp(2.0, 10.0));
        (step, ((self.most / step - 1e-3).ceil() as u8).max(1))
    }
}

/// Where a chart's values lie on the screen.
#[derive(Clone, Copy)]
pub struct Plot {
    /// Between the axes.
    pub rect: Rect,
    /// The values at the ends of the axes.
    pub ends: [f32; 2],
}

impl Plot {
    pub fn screen_from_values(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.rect.lerp_inside(vec2(x / self.ends[0], 1.0 - y / self.ends[1]))
    }

    /// The nearest values within the axes.
    pub fn values_from_screen(&self, point: Pos2) -> [f32; 2] {
        let share = (self.rect.clamp(point) - self.rect.min) / self.rect.size();
        [share.x * self.ends[0], (1.0 - share.y) * self.ends[1]]
    }
}

impl CurveChart<'_> {
    pub fn paint(&self, painter: &Painter, rect: Rect) -> Plot {
        let size = (rect.size() - vec2(42.0, 58.0)).max(vec2(1.0, 1.0));
        let plot = Rect::from_min_size(rect.min + vec2(30.0, 24.0), size);
        let (x_step, x_count) = self.x.marks(plot.width() / 44.0);
        let (y_step, y_count) = self.y.marks(plot.height() / 28.0);
        let mapping = Plot { rect: plot, ends: [x_step * f32::from(x_count), y_step * f32::from(y_count)] };
        let place = |values| mapping.screen_from_values(values);
        let label = |at, anchor, text: &str| painter.text(at, anchor, text, theme::font(LABEL_SIZE), theme::TEXT_WEAK);
        for x in (0..=x_count).map(|mark| f32::from(mark) * x_step) {
            let foot = place([x, 0.0]);
            painter.vline(foot.x, plot.y_range(), (1.0, theme::LINE));
            label(foot + vec2(0.0, 4.0), Align2::CENTER_TOP, &number(x));
        }
        for y in (0..=y_count).map(|mark| f32::from(mark) * y_step) {
            let start = place([0.0, y]);
            painter.hline(plot.x_range(), start.y, (1.0, theme::LINE));
            label(start - vec2(6.0, 0.0), Align2::RIGHT_CENTER, &number(y));
        }
        label(pos2(plot.center().x, rect.bottom()), Align2::CENTER_BOTTOM, self.x.title);
        let title =
            painter.text(rect.min, Align2::LEFT_TOP, self.y.title, theme::strong_font(12.0), theme::TEXT_STRONG);
        if self.series.len() > 1 {
            legend(painter, title.right_center() + vec2(16.0, 0.0), self.series.iter().map(|it| (it.name, it.color)));
        }
        for series in self.series {
            let line: Vec<Pos2> = series.points.iter().copied().map(place).collect();
            painter.add(shade_below(&line, plot.bottom(), series.color));
            painter.line(line, (2.0, series.color));
        }
        mapping
    }
}

fn shade_below(line: &[Pos2], floor: f32, color: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, &point) in (0_u32..).zip(line) {
        mesh.colored_vertex(point, color.gamma_multiply(0.18));
        mesh.colored_vertex(pos2(point.x, floor), color.gamma_multiply(0.03));
        if let Some(before) = (2 * index).checked_sub(2) {
            mesh.add_triangle(before, before + 1, before + 2);
            mesh.add_triangle(before + 1, before + 2, before + 3);
        }
    }
    mesh
}
