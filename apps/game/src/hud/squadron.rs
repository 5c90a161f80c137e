//! Top left: the battle's name and clock, and one's squadron with its order.

use egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use warpfleet_render::theme::{self, game};
use warpfleet_sim::{Member, OwnShip, SquadronOrder};

use super::{Hud, symbols};
use crate::actions::Action;
use crate::battle::{Command, reports};
use crate::widgets;

const WIDTH: f32 = 262.0;
const HEADING_HEIGHT: f32 = 48.0;
const ORDER_HEIGHT: f32 = 24.0;
const ROW_HEIGHT: f32 = 19.0;
/// The most of the left column that it takes; comms have the rest.
const SHARE: f32 = 0.67;

/// Gives the room that is left under it. `brief` leaves the ships out.
pub fn show(ui: &Ui, hud: &Hud<'_>, brief: bool, commands: &mut Vec<Command>) -> Rect {
    let (room, painter) = (hud.plan.left, ui.painter());
    // A ship on its own has its panel, and needs no list.
    let squadron = hud.squadron().filter(|squadron| squadron.members.len() > 1 && !brief);
    let fitting = ((room.height() * SHARE - HEADING_HEIGHT - ORDER_HEIGHT - 6.0) / ROW_HEIGHT) as usize;
    let rows = squadron.map_or(0, |squadron| squadron.members.len().min(fitting));
    let height = HEADING_HEIGHT + squadron.map_or(0.0, |_| ORDER_HEIGHT + ROW_HEIGHT * rows as f32 + 6.0);
    let panel = Rect::from_min_size(room.min, vec2(WIDTH.min(room.width()), height));
    super::panel(ui, panel, "squadron");
    let inner = panel.shrink2(vec2(12.0, 8.0));
    heading(ui, hud, inner);

    if let Some(squadron) = squadron {
        let line =
            Rect::from_min_size(pos2(inner.left(), panel.top() + HEADING_HEIGHT), vec2(inner.width(), ORDER_HEIGHT));
        painter.hline(line.x_range(), line.top(), (1.0, game::GLASS_EDGE));
        let name = widgets::caption(painter, line.left_center(), Align2::LEFT_CENTER, &squadron.name());
        let key = hud.bindings.label(Action::Orders).filter(|_| hud.in_command());
        let right =
            key.map_or(line.right(), |it| widgets::key(painter, line.right_center(), Align2::RIGHT_CENTER, it).left());
        let order = reports::order(squadron.order, |ship| hud.ship_name(ship).to_owned());
        let order = widgets::fitted(&order, theme::strong_font(11.5), theme::ACCENT, right - name.right() - 14.0);
        widgets::place(painter, name.right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, order);
        if ui.interact(line, ui.scope_id().with("orders"), Sense::CLICK).clicked() {
            commands.push(Command::Act(Action::Orders));
        }
        let place = squadron.members.iter().position(|member| hud.is_own(member.ship)).unwrap_or(0);
        for (index, member) in squadron.members.iter().skip((place + 1).saturating_sub(rows)).take(rows).enumerate() {
            let corner = line.left_bottom() + vec2(0.0, ROW_HEIGHT * index as f32);
            let row = Rect::from_min_size(corner, vec2(inner.width(), ROW_HEIGHT));
            commands.extend(mate(ui, hud, row, member, squadron.order));
        }
    }
    room.with_min_y(panel.bottom() + 5.0)
}

fn heading(ui: &Ui, hud: &Hud<'_>, inner: Rect) {
    let (painter, scenario) = (ui.painter(), &hud.content.scenario);
    let title = widgets::fitted(&scenario.name, theme::strong_font(13.0), theme::TEXT_STRONG, inner.width() - 50.0);
    widgets::place(painter, inner.left_top(), Align2::LEFT_TOP, title);
    let seconds = hud.view.outcome.map_or(hud.poses.seconds, |outcome| warpfleet_sim::seconds(outcome.tick));
    let clock = widgets::clock(scenario.time_limit_s.map_or(seconds, |limit_s| f64::from(limit_s) - seconds));
    painter.text(inner.right_top(), Align2::RIGHT_TOP, clock, theme::strong_font(13.0), theme::TEXT);
    let second = inner.translate(vec2(0.0, 18.0));
    let side = widgets::fitted(hud.faction_name(hud.view.faction), theme::font(11.5), game::OWN, inner.width() - 64.0);
    widgets::place(painter, second.left_top(), Align2::LEFT_TOP, side);
    let odds = format!("{} v {}", hud.view.own.len(), hud.view.contacts.len());
    painter.text(second.right_top(), Align2::RIGHT_TOP, odds, theme::font(11.5), theme::TEXT_WEAK);
}

fn mate(ui: &Ui, hud: &Hud<'_>, row: Rect, member: &Member, order: SquadronOrder) -> Option<Command> {
    let (painter, ship, followed) = (ui.painter(), hud.view.own.get(member.ship)?, hud.is_own(member.ship));
    symbols::side(painter, row.left_center() + vec2(4.0, 0.0), 3.8, None, game::OWN, followed);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 9.0), row);
    let shields = ship.status.shields.iter().sum::<f32>() / ship.status.shields.len() as f32;
    widgets::bar(
        painter,
        track.with_max_y(track.top() + 3.0),
        0.0,
        shields * hud.afterglow.of(ship.id).raised,
        game::SHIELD,
    );
    let structure = hud.structure(ship.id).unwrap_or(1.0);
    widgets::bar(painter, track.with_min_y(track.bottom() - 4.0), 0.0, structure, widgets::health_color(structure));
    let (word, color) = if followed && hud.in_command() { ("You", theme::TEXT) } else { doing(ship, member, order) };
    let word = painter.text(track.left_center() - vec2(7.0, 0.0), Align2::RIGHT_CENTER, word, theme::font(10.5), color);
    let ink = if followed { theme::TEXT_STRONG } else { theme::TEXT };
    let name = widgets::fitted(&ship.name, theme::font(12.0), ink, word.left() - row.left() - 20.0);
    widgets::place(painter, row.left_center() + vec2(15.0, 0.0), Align2::LEFT_CENTER, name);

    let response = ui.interact(row, ui.scope_id().with(ship.id), Sense::CLICK);
    if !hud.in_command() || followed {
        return response.clicked().then_some(Command::Pick(ship.id));
    }
    let response = response.on_hover_text("Double-click to take command. Right-click to send it to refit.");
    let take = response.double_clicked().then_some(Command::Take(ship.id));
    take.or(response.secondary_clicked().then_some(Command::Refit(ship.id)))
}

fn doing(ship: &OwnShip, member: &Member, order: SquadronOrder) -> (&'static str, Color32) {
    match order {
        _ if ship.readiness.docked => ("Docked", theme::GOOD),
        _ if ship.readiness.retreat_tick.is_some() => ("Leaving", theme::WARNING),
        _ if ship.motion.warp > 0.0 => ("At warp", game::WARP),
        _ if member.is_refitting => ("To base", theme::WARNING),
        SquadronOrder::Dock => ("To base", theme::WARNING),
        SquadronOrder::Retreat => ("Retreating", theme::WARNING),
        SquadronOrder::FormUp => ("Forming", theme::TEXT_WEAK),
        SquadronOrder::Defend(_) => ("Guarding", theme::TEXT_WEAK),
        _ if ship.helm.target.is_some() => ("Attacking", theme::TEXT_WEAK),
        _ => ("Searching", theme::TEXT_WEAK),
    }
}
