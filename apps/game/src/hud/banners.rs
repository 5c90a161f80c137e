//! Words over the battle: its log, warnings and prompts, and what is wrong with the content.

use egui::{Align, Align2, Area, Color32, Id, Layout, Order, Painter, Pos2, RichText, Ui, pos2, vec2};
use warpfleet_content::Diagnostic;
use warpfleet_render::theme::{self, Icon, game};

use super::{Hud, Overlay};
use crate::actions::Action;
use crate::battle::Notice;
use crate::widgets;

const LINE_PITCH: f32 = 24.0;
const PROBLEM_WIDTH: f32 = 640.0;

pub fn show(ui: &Ui, hud: &Hud<'_>) {
    let (painter, screen) = (ui.painter(), hud.screen);
    let mut top = screen.top() + super::MARGIN;
    let reload_failure = hud.state.reload_failure.as_deref().unwrap_or_default();
    top += match reload_failure {
        [] => problems(ui, "Your settings are not in use", hud.config_problems),
        failure => problems(ui, "Not reloaded: the last good content stays in play", failure),
    };
    if hud.overlay == Some(Overlay::Debrief) {
        return;
    }
    for (text, color, key) in standing_news(hud) {
        let key = key.and_then(|(action, does)| Some((hud.bindings.label(action)?, does)));
        top += banner(painter, pos2(screen.center().x, top), &text, color, key) + 6.0;
    }
    if let Some(toast) = &hud.notices.toast {
        notice(painter, pos2(screen.center().x, top), Align2::CENTER_TOP, toast, 12.5);
    }
    if let Some(reply) = &hud.notices.reply {
        let above = screen.bottom() - super::HELM_PANEL.y - super::WEAPON_ROW_HEIGHT - 2.0 * super::MARGIN;
        notice(painter, pos2(screen.center().x, above), Align2::CENTER_BOTTOM, reply, 14.0);
    }
    let corner = hud.dock(Align2::LEFT_BOTTOM, super::SHIP_PANEL).left_top() - vec2(0.0, 6.0);
    for (row, line) in hud.notices.log.iter().rev().enumerate() {
        notice(painter, corner - vec2(0.0, LINE_PITCH * row as f32), Align2::LEFT_BOTTOM, line, 11.5);
    }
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
        None => news.push(("You have no ship".to_owned(), theme::ERROR, take)),
        Some(own) if !hud.in_command() => news.push((format!("Watching {}", own.name), theme::ACCENT, take)),
        Some(own) if own.class.shield_points > 0.0 && hud.helm.shield_percent == 0 => {
            news.push(("Shields are down".to_owned(), theme::WARNING, Some((Action::ShieldsMore, "Raise"))));
        }
        Some(_) => {}
    }
    if let Some(tick) = hud.own.and_then(|own| own.readiness.retreat_tick) {
        let left_s = warpfleet_sim::seconds(tick.saturating_sub(hud.view.tick)).ceil();
        news.push((format!("Leaving the battle: turn back within {left_s} s"), theme::ERROR, None));
    }
    news
}

/// Gives its height.
fn banner(painter: &Painter, top: Pos2, text: &str, color: Color32, key: Option<(&str, &str)>) -> f32 {
    const HEIGHT: f32 = 30.0;
    const PADDING: f32 = 14.0;
    let words = painter.layout_job(widgets::fitted(text, theme::strong_font(13.0), color, PROBLEM_WIDTH / 1.5));
    let does = key.map(|(key, does)| (key, painter.layout_no_wrap(does.to_owned(), theme::font(12.0), theme::TEXT)));
    let prompt_width =
        does.as_ref().map_or(0.0, |(key, does)| PADDING + widgets::key_width(painter, key) + 6.0 + does.size().x);
    let rect = Align2::CENTER_TOP.anchor_size(top, vec2(words.size().x + prompt_width + 2.0 * PADDING, HEIGHT));
    widgets::glass(painter, rect);
    let words_rect = Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(PADDING, 0.0), words.size());
    painter.galley(words_rect.min, words, color);
    if let Some((key, does)) = does {
        let key = widgets::key(painter, words_rect.right_center() + vec2(PADDING, 0.0), Align2::LEFT_CENTER, key);
        painter.galley(key.right_center() + vec2(6.0, -does.size().y / 2.0), does, theme::TEXT);
    }
    HEIGHT
}

fn notice(painter: &Painter, at: Pos2, anchor: Align2, notice: &Notice, size: f32) {
    let mut painter = painter.clone();
    painter.multiply_opacity(notice.opacity());
    let text = painter.layout_job(widgets::fitted(&notice.text, theme::strong_font(size), notice.color, PROBLEM_WIDTH));
    let padding = vec2(0.8, 0.3) * size;
    let rect = anchor.anchor_size(at, text.size() + 2.0 * padding);
    painter.rect_filled(rect, theme::RADIUS, game::GLASS);
    painter.galley(rect.min + padding, text, notice.color);
}

/// A card at the top of the screen, if there are any. Gives the height that it takes.
pub fn problems(ui: &Ui, title: &str, diagnostics: &[Diagnostic]) -> f32 {
    if diagnostics.is_empty() {
        return 0.0;
    }
    let area = Area::new(Id::unique("problems")).order(Order::Tooltip).interactable(false);
    let shown = area.anchor(Align2::CENTER_TOP, [0.0, super::MARGIN]).show(ui.ctx(), |ui| {
        widgets::glass_frame(12).fill(theme::SUNKEN).stroke((1.0, theme::ERROR)).show(ui, |ui| {
            ui.set_width(PROBLEM_WIDTH);
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                ui.label(theme::icon(Icon::TriangleAlert).color(theme::ERROR));
                ui.label(RichText::new(title).font(theme::strong_font(13.0)).color(theme::ERROR));
            });
            widgets::diagnostics(ui, diagnostics, 1);
        });
    });
    shown.response.rect.height() + 6.0
}
