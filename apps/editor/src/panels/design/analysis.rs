//! What a ship's numbers come to under the game's own rules: its fire, its power and what hits on it strike.

use egui::{Align2, Color32, Painter, Rect, Sense, Slider, Ui, pos2, vec2};
use warpfleet_content::Rules;
use warpfleet_render::chart::{Axis, CurveChart, DamagePlot, Series};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::{Helm, Motion, Readiness, ShipClass, System, WEAPON_LIMIT};

use super::cards::{self, short};
use super::drafting::Drafting;
use crate::widgets;

const SAMPLES: u8 = 96;
const BAR_LABEL_WIDTH: f32 = 64.0;
const BAR_VALUE_WIDTH: f32 = 40.0;

pub fn show(ui: &mut Ui, drafting: &mut Drafting<'_>, class: &ShipClass) {
    let rules = &drafting.workspace.catalog().rules;
    let [bearing, range, power, hits] = cards::quarters(ui);
    by_bearing(ui, bearing, drafting, class);
    by_range(ui.painter(), range, class);
    power_budget(ui, power, class, rules);
    distribution(ui, hits, class, rules);
}

pub fn by_bearing(ui: &mut Ui, cell: Rect, drafting: &mut Drafting<'_>, class: &ShipClass) {
    let inside = cards::card(ui.painter(), cell);
    let range_km = cards::snapped(class.reach_km() * drafting.focus.range_share, 1.0).min(class.reach_km());
    let plot = cards::title(ui.painter(), inside, &format!("Damage a minute at {range_km:.0} km"));
    let toward = |torpedoes, bearing_deg| class.damage_toward(torpedoes, bearing_deg, range_km);
    DamagePlot { beams: &|deg| toward(false, deg), torpedoes: &|deg| toward(true, deg) }.paint(ui.painter(), plot);

    let label = inside.right_top() + vec2(0.0, 1.0);
    ui.painter().text(label, Align2::RIGHT_TOP, "Range", theme::font(10.5), theme::TEXT_WEAK);
    let track = plot.with_min_x(plot.right() - 14.0).with_max_y(plot.top() + 0.33 * plot.height());
    let ui = &mut cards::part(ui, "range", track.expand(3.0));
    ui.spacing_mut().interact_size.y = 14.0;
    ui.spacing_mut().slider_width = track.height();
    let slider = ui.add(Slider::new(&mut drafting.focus.range_share, 0.0..=1.0).vertical().show_value(false));
    widgets::name(&slider, "Plotted range");
    slider.on_hover_text("The range that is plotted, from point blank to the ship's reach");
}

/// `measure` from 0 km to where it ends.
pub fn sampled(reach_km: f32, measure: impl Fn(f32) -> f32) -> Vec<[f32; 2]> {
    let ranges_km = (0..=SAMPLES).map(|step| reach_km * (f32::from(step) / f32::from(SAMPLES)));
    ranges_km.map(|km| [km, measure(km)]).chain([[reach_km, 0.0]]).collect()
}

pub fn range_chart(painter: &Painter, cell: Rect, title: &str, series: &[Series<'_>]) {
    let most = |axis: usize| series.iter().flat_map(|it| &it.points).map(|point| point[axis]).fold(1.0, f32::max);
    let chart = CurveChart { x: Axis { title: "Range, km", most: most(0) }, y: Axis { title, most: most(1) }, series };
    let inside = cards::card(painter, cell);
    chart.paint(&painter.with_clip_rect(inside.expand(4.0)), inside);
}

fn by_range(painter: &Painter, cell: Rect, class: &ShipClass) {
    let toward =
        |bearing_deg, km| class.damage_toward(false, bearing_deg, km) + class.damage_toward(true, bearing_deg, km);
    // A little off the axes, where neighbouring arcs end and would both count.
    let sides =
        [("Bow", [1.0, 359.0], game::OWN), ("Side", [91.0, 269.0], game::ALLY), ("Stern", [179.0, 181.0], game::WARP)];
    let series = sides.map(|(name, [starboard, port], color)| Series {
        name,
        color,
        points: sampled(class.reach_km(), |km| toward(starboard, km).max(toward(port, km))),
    });
    // A line that another would hide shares its entry in the legend.
    let alike = || series.chunk_by(|a, b| a.points == b.points);
    let names: Vec<_> = alike().map(|run| run.iter().map(|it| it.name).collect::<Vec<_>>().join(" = ")).collect();
    let lines =
        alike().zip(&names).map(|(run, name)| Series { name, color: run[0].color, points: run[0].points.clone() });
    range_chart(painter, cell, "Damage a minute", &lines.collect::<Vec<_>>());
}

fn power_budget(ui: &Ui, cell: Rect, class: &ShipClass, rules: &Rules) {
    let painter = ui.painter();
    let top_speed_km_s = class.handling(rules, &class.intact, 0.0, 1.0).top_speed_km_s;
    let budget = |charge: f32, speed_km_s: f32| {
        let readiness = Readiness { charge: [charge; WEAPON_LIMIT], ..Readiness::default() };
        class.power(rules, &class.intact, &readiness, &Helm::default(), &Motion { speed_km_s, ..Motion::default() })
    };
    let cases = [
        ("Cruising", budget(1.0, top_speed_km_s)),
        ("Firing", budget(0.0, 0.0)),
        ("Both", budget(0.0, top_speed_km_s)),
    ];
    let flat_out = cases[2].1;
    let inside = cards::title(
        painter,
        cards::card(painter, cell),
        &format!("Power: demand against a supply of {}", short(flat_out.supply)),
    );
    let (verdict, color) = match flat_out.share() {
        share if share < 1.0 => {
            (format!("Flat out, everything gets {:.0}% of its need.", 100.0 * share), theme::WARNING)
        }
        _ => (format!("Flat out, {} is left to spare.", short(flat_out.supply - flat_out.demand())), theme::GOOD),
    };
    let (rows, key) = footnote(ui, inside, &verdict, color).split_top_bottom_at_fraction(0.82);
    let consumers = [("Shields", game::OWN), ("Thrust", game::ALLY), ("Weapons", game::BEAM)];
    let whole = 1.04 * flat_out.demand().max(flat_out.supply).max(1.0);
    for (row, (label, power)) in stacked(rows, cases.len()).zip(cases) {
        let parts = [power.shields, power.thrust, power.weapons].into_iter().zip(consumers);
        let track =
            bar(painter, row, label, &short(power.demand()), parts.map(|(part, (_, color))| (part / whole, color)));
        let supply_x = track.left() + track.width() * power.supply / whole;
        painter.vline(supply_x, track.y_range().expand(4.0), (2.0, theme::TEXT_STRONG));
    }
    let mut at = key.left_center();
    for (name, color) in consumers.into_iter().chain([("Supply", theme::TEXT_STRONG)]) {
        painter.circle_filled(at + vec2(4.0, 0.0), 3.5, color);
        at.x = painter.text(at + vec2(12.0, 0.0), Align2::LEFT_CENTER, name, theme::font(10.5), theme::TEXT).right()
            + 10.0;
    }
}

fn distribution(ui: &Ui, cell: Rect, class: &ShipClass, rules: &Rules) {
    let painter = ui.painter();
    let inside = cards::title(painter, cards::card(painter, cell), "What a hit through the shields strikes");
    let note = format!(
        "A facing stops {}; past it, {} points destroy a unit.",
        short(class.shield_points),
        short(rules.points_per_draw)
    );
    let rows = footnote(ui, inside, &note, theme::TEXT_WEAK);
    let odds = class.strike_odds().map(|tickets| tickets as f32);
    let (total, most) = (odds.iter().sum::<f32>(), odds.into_iter().fold(1.0, f32::max));
    for ((row, system), tickets) in stacked(rows, odds.len()).zip(System::ALL).zip(odds) {
        let name = system.name()[..1].to_uppercase() + &system.name()[1..];
        let color = if system == System::Structure { theme::ERROR } else { theme::ACCENT };
        bar(painter, row, &name, &format!("{:.0}%", 100.0 * tickets / total), [(tickets / most, color)]);
    }
}

/// Gives the room above it.
fn footnote(ui: &Ui, rect: Rect, text: &str, color: Color32) -> Rect {
    let note = ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, text, theme::font(11.0), color);
    let response = ui.interact(note, ui.scope_id().with(text), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text));
    rect.with_max_y(note.top() - 4.0)
}

fn stacked(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let size = vec2(rect.width(), rect.height() / count as f32);
    (0..count).map(move |index| Rect::from_min_size(rect.min + vec2(0.0, size.y * index as f32), size))
}

/// `parts` are shares of the track, which is returned.
fn bar(
    painter: &Painter,
    row: Rect,
    label: &str,
    value: &str,
    parts: impl IntoIterator<Item = (f32, Color32)>,
) -> Rect {
    painter.text(row.left_center(), Align2::LEFT_CENTER, label, theme::font(12.0), theme::TEXT);
    painter.text(row.right_center(), Align2::RIGHT_CENTER, value, theme::font(12.0), theme::TEXT_STRONG);
    let half_height = (0.22 * row.height()).clamp(2.0, 12.0);
    let track = Rect::from_min_max(
        pos2(row.left() + BAR_LABEL_WIDTH, row.center().y - half_height),
        pos2(row.right() - BAR_VALUE_WIDTH, row.center().y + half_height),
    );
    painter.rect_filled(track, 2.0, game::TRACK);
    let mut left = track.left();
    for (share, color) in parts {
        let right = left + share * track.width();
        painter.rect_filled(
            track.with_min_x(left).with_max_x((right - 1.0).max(left)),
            2.0,
            color.gamma_multiply(0.85),
        );
        left = right;
    }
    track
}
