//! How two designs fare against each other: the win rate with its uncertainty, and duels to watch.

use egui::{Align, Align2, Button, Color32, Label, Layout, Rect, RichText, Ui, pos2, vec2};
use warpfleet_ai::{Bout, Score};
use warpfleet_render::battle::clock;
use warpfleet_render::theme::{self, Icon, game};
use warpfleet_sim::seconds;

use super::histogram;
use super::tournament::Entrant;
use crate::widgets;

/// The win rates of an even match.
const EVEN: [f32; 2] = [0.4, 0.6];

/// One of the three ways a duel can end.
pub struct Ending<'a> {
    /// As in [`Bout::winner`].
    pub winner: Option<usize>,
    pub winner_id: Option<&'a str>,
    pub color: Color32,
}

/// As the design on `side` of the pairing sees it.
pub fn score(bouts: &[Bout], side: usize) -> Score {
    if side == 0 { Score::of(bouts) } else { Score::of(bouts).reversed() }
}

pub fn likely(score: Score) -> String {
    let [low, high] = score.interval().map(|share| 100.0 * share);
    format!("likely {low:.0} to {high:.0}%")
}

pub fn account(bout: Bout, winner_id: Option<&str>) -> String {
    format!("Duel {}: {}", bout.number + 1, verdict(winner_id, bout.ticks))
}

pub fn verdict(winner_id: Option<&str>, ticks: u32) -> String {
    let time = clock(seconds(ticks));
    winner_id.map_or_else(|| format!("a draw in {time}"), |id| format!("{id} wins in {time}"))
}

/// The duel of median length.
pub fn typical(bouts: impl Iterator<Item = Bout>) -> Option<Bout> {
    let mut bouts: Vec<_> = bouts.collect();
    bouts.sort_by_key(|bout| (bout.ticks, bout.number));
    bouts.get(bouts.len() / 2).copied()
}

/// The first of `pair` is on `side` of the pairing. Gives the duel picked to watch.
pub fn show(ui: &mut Ui, pair: [&Entrant; 2], bouts: &[Bout], side: usize) -> Option<Bout> {
    let score = score(bouts, side);
    let endings = [
        Ending { winner: Some(side), winner_id: Some(&pair[0].design.id), color: game::OWN },
        Ending { winner: Some(1 - side), winner_id: Some(&pair[1].design.id), color: game::ENEMY },
        Ending { winner: None, winner_id: None, color: theme::TEXT_WEAK },
    ];
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (index, (ui, align)) in columns.iter_mut().zip([Align::Min, Align::Max]).enumerate() {
            ui.with_layout(Layout::top_down(align), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let name = RichText::new(&pair[index].design.id).font(theme::strong_font(15.0));
                ui.add(Label::new(name.color(endings[index].color)).truncate());
                let wins = widgets::counted(score.wins[index] as usize, "win");
                ui.add(
                    Label::new(RichText::new(format!("cost {:.1} · {wins}", pair[index].cost)).small().weak())
                        .truncate(),
                );
            });
        }
    });
    ui.horizontal(|ui| {
        let rate = if bouts.is_empty() { "…".into() } else { format!("{:.0}%", 100.0 * score.win_rate()) };
        let rate = ui.label(RichText::new(rate).font(theme::strong_font(24.0)).color(theme::TEXT_STRONG));
        rate.on_hover_text(format!("How often {} wins. A draw counts as half.", pair[0].design.id));
        ui.add(Label::new(likely(score)).truncate()).on_hover_text("The true rate lies here, at 95% confidence");
    });
    let gauge = ui.allocate_space(vec2(ui.available_width(), 30.0)).1;
    paint_gauge(ui.painter(), gauge, score);

    let median = typical(bouts.iter().copied()).map(|bout| format!(", median {}", clock(seconds(bout.ticks))));
    ui.label(format!("Length of duels{}", median.unwrap_or_default()));
    let chart = ui.allocate_space(vec2(ui.available_width(), (ui.available_height() - 32.0).clamp(40.0, 420.0))).1;
    let mut picked = histogram::show(ui, chart, bouts, &endings);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (ending, noun) in endings.iter().zip(["win", "loss", "draw"]) {
            let bout = typical(bouts.iter().copied().filter(|bout| bout.winner == ending.winner));
            let button =
                ui.add_enabled(bout.is_some(), Button::new((theme::icon(Icon::Play).color(ending.color), noun)));
            widgets::name(&button, &format!("Watch a {noun}"));
            if bout.is_some_and(|bout| button.on_hover_text(account(bout, ending.winner_id)).clicked()) {
                picked = bout;
            }
        }
    });
    picked
}

fn paint_gauge(painter: &egui::Painter, rect: Rect, score: Score) {
    let (x, y) = (|share: f32| rect.left() + share * rect.width(), rect.top() + 7.0);
    let span = |[low, high]: [f32; 2], reach: f32| Rect::from_x_y_ranges(x(low)..=x(high), y - reach..=y + reach);
    painter.rect_filled(span([0.0, 1.0], 3.0), 3.0, theme::RAISED);
    painter.rect_filled(span(EVEN, 7.0), 2.0, theme::GOOD.gamma_multiply(0.18));
    for (share, anchor, text) in
        [(0.0, Align2::LEFT_TOP, "0"), (0.5, Align2::CENTER_TOP, "even"), (1.0, Align2::RIGHT_TOP, "100%")]
    {
        painter.text(pos2(x(share), y + 9.0), anchor, text, theme::font(10.5), theme::TEXT_WEAK);
    }
    if score.fought() > 0 {
        painter.rect_filled(span(score.interval(), 3.0), 3.0, game::OWN);
        painter.vline(x(score.win_rate()), y - 7.0..=y + 7.0, (2.0, theme::TEXT_STRONG));
    }
}
