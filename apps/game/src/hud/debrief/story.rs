//! Why the battle ended as it did: a few sentences, the two ships as they ended, and each side's strength over time.

use egui::{Align2, Painter, Rect, RichText, Sense, Ui, vec2};
use warpfleet_render::chart::{Axis, CurveChart, Series};
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::theme::{self, Icon, game};
use warpfleet_sim::seconds;

use crate::hud::Hud;
use crate::mentor::{Chronicle, Portrait};
use crate::widgets;

const PICTURES_HEIGHT: f32 = 176.0;
const PORTRAIT_WIDTH: f32 = 160.0;

pub fn show(ui: &mut Ui, hud: &Hud<'_>, won: bool) {
    let chronicle = &hud.mentor.chronicle;
    for sentence in chronicle.explain(won) {
        ui.horizontal(|ui| {
            ui.label(theme::icon(Icon::ChevronRight).color(theme::ACCENT));
            ui.add(egui::Label::new(RichText::new(sentence).font(theme::font(14.0)).color(theme::TEXT_STRONG)).wrap());
        });
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURES_HEIGHT), Sense::hover());
    widgets::glass(ui.painter(), rect);
    let rect = rect.shrink(theme::GAP);
    for (ship, side) in [(chronicle.subject(), Align2::LEFT_TOP), (chronicle.rival(), Align2::RIGHT_TOP)] {
        if let Some(ship) = ship {
            portrait(ui.painter(), side.align_size_within_rect(vec2(PORTRAIT_WIDTH, rect.height()), rect), hud, ship);
        }
    }
    strength(ui.painter(), rect.shrink2(vec2(PORTRAIT_WIDTH + 2.0 * theme::GAP, 2.0)), chronicle);
}

fn portrait(painter: &Painter, rect: Rect, hud: &Hud<'_>, ship: &Portrait) {
    let (model, color) = (hud.content.model(&ship.class.design), hud.color(ship.faction));
    let display = ShipDisplay { shields: Some(ship.status.shields), color, ..ShipDisplay::new(&model) };
    display.paint(painter, rect.with_max_y(rect.bottom() - 16.0));
    let name = widgets::fitted(&ship.name, theme::strong_font(12.0), color, rect.width());
    widgets::place(painter, rect.center_bottom(), Align2::CENTER_BOTTOM, name);
}

fn strength(painter: &Painter, rect: Rect, chronicle: &Chronicle) {
    let time_s = |tick| seconds(tick) as f32;
    let series = [(0, "Yours", game::OWN), (1, "Enemy, as seen", game::ENEMY)].map(|(side, name, color)| {
        let points = chronicle.samples.iter().map(|sample| [time_s(sample.tick), 100.0 * sample.strength[side]]);
        Series { name, color, points: points.collect() }
    });
    let x = Axis { title: "Seconds", most: chronicle.samples.last().map_or(1.0, |last| time_s(last.tick)) };
    CurveChart { x, y: Axis { title: "Fleet strength, %", most: 100.0 }, series: &series }.paint(painter, rect);
}
