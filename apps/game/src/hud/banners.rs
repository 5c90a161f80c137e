//! Words over the battle: warnings, answers to keys, and what is wrong with the content.

use egui::{Align2, Area, Color32, Id, Order, Painter, Pos2, Rect, RichText, ScrollArea, Ui, Vec2, pos2, vec2};
use warpfleet_content::Diagnostic;
use warpfleet_render::theme::{self, Icon, game};

use super::{Hud, Overlay};
use crate::actions::Action;
use crate::battle::Notice;
use crate::widgets;

const PROBLEM_WIDTH: f32 = 640.0;

/// Gives the part of the top band that is left under the banners.
pub fn show(ui: &Ui, hud: &Hud<'_>) -> Rect {
    let (painter, band) = (ui.painter(), hud.plan.band);
    let (middle, mut top) = (band.center().x, band.top());
    if hud.overlay == Some(Overlay::Debrief) {
        return band;
    }
    for (text, color, key) in standing_news(hud) {
        let key = key.and_then(|(action, does)| Some((hud.bindings.label(action)?, does)));
        top += banner(painter, band.with_min_y(top), &text, color, key) + 6.0;
    }
    if let Some(toast) = &hud.notices.toast {
        top += notice(painter, pos2(middle, top), Align2::CENTER_TOP, toast, 12.5, band.width()) + 6.0;
    }
    if let Some(reply) = &hud.notices.reply {
        notice(painter, band.center_bottom(), Align2::CENTER_BOTTOM, reply, 14.0, band.width());
    }
    band.with_min_y(top)
}

pub fn content_problems<'a>(hud: &Hud<'a>) -> Option<(&'static str, &'a [Diagnostic])> {
    match (hud.picture.state.reload_failure.as_deref().unwrap_or_default(), hud.config_problems) {
        ([], []) => None,
        ([], config) => Some(("Some of your settings are not in use", config)),
        (failure, _) => Some(("Not reloaded: the last good content plays on", failure)),
    }
}

/// At the side, clear of the ships. Gives the height that it takes.
pub fn content_card(ui: &Ui, hud: &Hud<'_>, room: Rect) -> f32 {
    let Some((title, diagnostics)) = content_problems(hud) else { return 0.0 };
    card(ui, |area| area.fixed_pos(room.min), room.size(), title, diagnostics)
}

/// A state worth a banner, its colour, and the key that answers it.
type News = (String, Color32, Option<(Action, &'static str)>);

fn standing_news(hud: &Hud<'_>) -> Vec<News> {
    let (mut news, pace) = (Vec::new(), hud.state.pace);
    if hud.state.restart_offered && hud.state.is_host {
        news.push(("The fleets or seeds have changed".to_owned(), theme::ACCENT, Some((Action::Restart, "Restart"))));
    }
    if hud.view.outcome.is_some() {
        return news;
    }
    if pace.paused && hud.overlay.is_none() {
        news.push(("Paused".to_owned(), theme::TEXT_STRONG, hud.state.is_host.then_some((Action::Pause, "Resume"))));
    } else if pace.speed != 1.0 {
        news.push((format!("Game speed ×{}", pace.speed), theme::TEXT_STRONG, None));
    }
    let take = Some((Action::SwapCommand, "Take command"));
    match hud.own {
        None if hud.view.own.is_empty() => {
            let hurry = hud.state.is_host.then_some((Action::Faster, "Hurry the rest"));
            news.push(("Your fleet is lost".to_owned(), theme::ERROR, hurry));
        }
        None if !hud.is_home() => {}
        Some(own) if !hud.is_home() => {
            news.push((
                format!("Your fleet is lost. Watching {}", own.name),
                theme::ACCENT,
                Some((Action::NextShip, "Next")),
            ));
        }
        None => news.push(("You have no ship".to_owned(), theme::ERROR, take)),
        Some(own) if !hud.in_command() => news.push((format!("Watching {}", own.name), theme::ACCENT, take)),
        Some(own) if own.class.shield_points > 0.0 && hud.helm.shield_percent == 0 && !hud.voyage.is_docking() => {
            news.push(("Shields are down".to_owned(), theme::WARNING, Some((Action::ShieldsMore, "Raise"))));
        }
        Some(_) => {}
    }
    if let Some(tick) = hud.own.and_then(|own| own.readiness.retreat_tick) {
        let left_s = hud.seconds_until(tick).ceil();
        news.push((format!("Leaving the battle: turn back within {left_s} s"), theme::ERROR, None));
    }
    news
}

/// Gives its height.
fn banner(painter: &Painter, room: Rect, text: &str, color: Color32, key: Option<(&str, &str)>) -> f32 {
    const HEIGHT: f32 = 30.0;
    const PADDING: f32 = 14.0;
    let does = key.map(|(key, does)| (key, painter.layout_no_wrap(does.to_owned(), theme::font(12.0), theme::TEXT)));
    let prompt_width =
        does.as_ref().map_or(0.0, |(key, does)| PADDING + widgets::key_width(painter, key) + 6.0 + does.size().x);
    let width = room.width() - prompt_width - 2.0 * PADDING;
    let words = painter.layout_job(widgets::fitted(text, theme::strong_font(13.0), color, width));
    let rect =
        Align2::CENTER_TOP.anchor_size(room.center_top(), vec2(words.size().x + prompt_width + 2.0 * PADDING, HEIGHT));
    widgets::glass(painter, rect);
    let words_rect = Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(PADDING, 0.0), words.size());
    painter.galley(words_rect.min, words, color);
    if let Some((key, does)) = does {
        let key = widgets::key(painter, words_rect.right_center() + vec2(PADDING, 0.0), Align2::LEFT_CENTER, key);
        painter.galley(key.right_center() + vec2(6.0, -does.size().y / 2.0), does, theme::TEXT);
    }
    HEIGHT
}

/// Gives its height.
fn notice(painter: &Painter, at: Pos2, anchor: Align2, notice: &Notice, size: f32, width: f32) -> f32 {
    let mut painter = painter.clone();
    painter.multiply_opacity(notice.opacity());
    let padding = vec2(0.8, 0.3) * size;
    let text = painter.layout(notice.text.clone(), theme::strong_font(size), notice.color, width - 2.0 * padding.x);
    let rect = anchor.anchor_size(at, text.size() + 2.0 * padding);
    painter.rect_filled(rect, theme::RADIUS, game::GLASS);
    painter.galley(rect.min + padding, text, notice.color);
    rect.height()
}

/// A card at the top of the screen, if there are any. Gives the height that it takes.
pub fn problems(ui: &Ui, title: &str, diagnostics: &[Diagnostic]) -> f32 {
    if diagnostics.is_empty() {
        return 0.0;
    }
    let size = vec2(PROBLEM_WIDTH, ui.max_rect().height() / 2.0);
    card(ui, |area| area.anchor(Align2::CENTER_TOP, [0.0, super::MARGIN]), size, title, diagnostics)
}

fn card(ui: &Ui, place: impl FnOnce(Area) -> Area, size: Vec2, title: &str, diagnostics: &[Diagnostic]) -> f32 {
    let frame = widgets::glass_frame(10).fill(theme::SUNKEN).stroke((1.0, theme::ERROR));
    let inner = size - frame.total_margin().sum();
    let shown = place(Area::new(Id::unique("problems")).order(Order::Tooltip)).show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(inner.x);
            ui.set_max_height(inner.y);
            ScrollArea::vertical().show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(theme::icon(Icon::TriangleAlert).color(theme::ERROR));
                    ui.label(RichText::new(title).font(theme::strong_font(13.0)).color(theme::ERROR));
                });
                widgets::diagnostics(ui, diagnostics, 1);
            });
        });
    });
    shown.response.rect.height() + 6.0
}
