//! Above the helm: a tile for each weapon bank, lit when it can fire on the target.

use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use warpfleet_content::Bank;
use warpfleet_render::battle;
use warpfleet_render::display::{WeaponState, arc_bearings, weapon_color};
use warpfleet_render::theme;
use warpfleet_sim::OwnShip;

use super::{Hud, symbols};
use crate::actions::Action;
use crate::battle::Command;
use crate::battle::gunnery::{self, Refusal};
use crate::widgets;

const GAP: f32 = 5.0;
const WIDEST: f32 = 118.0;
/// A narrower tile has no room for words.
const WORDY_WIDTH: f32 = 84.0;
const ARC_RADIUS: f32 = 6.0;

pub fn show(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    let own = hud.own?;
    let (banks, row) = (&own.class.design.banks, hud.plan.weapons);
    let pitch = ((row.width() + GAP) / banks.len().max(1) as f32).min(WIDEST + GAP);
    let left = row.center().x - (pitch * banks.len() as f32 - GAP) / 2.0;
    let mut states = battle::weapon_states(&hud.picture, own.id, &own.class).into_iter();
    let mut clicked = None;
    for (index, bank) in banks.iter().enumerate() {
        let corner = pos2(left + pitch * index as f32, row.top());
        let rect = Rect::from_min_size(corner, vec2(pitch - GAP, row.height()));
        let states: Vec<_> = states.by_ref().take(usize::from(bank.count)).collect();
        tile(ui, hud, own, rect, (index, bank), &states);
        let response = ui.interact(rect, ui.scope_id().with(("bank", index)), Sense::CLICK);
        let tip = format!("{} × {}, to {}", bank.count, bank.weapon.name, widgets::distance(bank.weapon.range_km()));
        if response.on_hover_text(tip).clicked() {
            clicked = Some(Command::Fire(index));
        }
    }
    clicked
}

fn tile(ui: &Ui, hud: &Hud<'_>, own: &OwnShip, rect: Rect, (index, bank): (usize, &Bank), states: &[WeaponState]) {
    let (painter, action, color) = (ui.painter(), Action::FireBank(index), weapon_color(&bank.weapon));
    let verdict = gunnery::check(own, gunnery::triggers(action, &own.class.weapons).unwrap_or(0), hud.target_fix());
    widgets::glass(painter, rect);
    if verdict.is_ok() {
        painter.rect(rect, theme::RADIUS + 2, color.gamma_multiply(0.16), (1.0, color), StrokeKind::Inside);
    }
    let inner = rect.shrink2(vec2(6.0, 5.0));
    let key = hud.bindings.label(action);
    if let Some(label) = key {
        widgets::key(painter, inner.left_top() + vec2(0.0, 3.0), Align2::LEFT_TOP, label);
    }
    let (word, ink) = match verdict {
        Ok(()) => ("Ready", color),
        Err(Refusal::Destroyed | Refusal::NoSuchWeapon) => ("Destroyed", theme::ERROR),
        Err(Refusal::NoTorpedoes) => ("Empty", theme::ERROR),
        Err(Refusal::AtWarp) => ("At warp", theme::TEXT_WEAK),
        Err(Refusal::NoTarget) => ("No target", theme::TEXT_WEAK),
        Err(Refusal::OutOfRange { .. }) => ("Out of range", theme::TEXT_WEAK),
        Err(Refusal::OutOfArc { .. }) => ("Out of arc", theme::TEXT_WEAK),
        Err(Refusal::Recycling { .. }) => ("Recycling", theme::TEXT_WEAK),
    };
    let text = inner.with_min_x(inner.left() + widgets::KEY_HEIGHT + 5.0);
    if key.is_none() || text.width() >= 2.0 * ARC_RADIUS {
        arc_symbol(painter, inner.right_top() + vec2(-ARC_RADIUS, ARC_RADIUS), bank, color);
    }
    if rect.width() >= WORDY_WIDTH {
        let width = text.width() - 2.0 * ARC_RADIUS - 2.0;
        let name = widgets::fitted(&bank.weapon.name, theme::strong_font(10.5), theme::TEXT_STRONG, width);
        widgets::place(painter, text.left_top() - vec2(0.0, 1.0), Align2::LEFT_TOP, name);
        painter.text(text.left_top() + vec2(0.0, 12.5), Align2::LEFT_TOP, word, theme::font(9.5), ink);
    }

    let pitch = (inner.width() + 2.0) / states.len().max(1) as f32;
    for (place, &state) in states.iter().enumerate() {
        let corner = inner.left_bottom() + vec2(pitch * place as f32, -3.0);
        let (charge, color) = match state {
            WeaponState::Charged(charge) if charge < 1.0 => (charge, color.gamma_multiply(0.5)),
            WeaponState::Charged(_) | WeaponState::Unknown => (1.0, color),
            WeaponState::Destroyed => (1.0, theme::ERROR.gamma_multiply(0.35)),
        };
        widgets::bar(painter, Rect::from_min_size(corner, vec2(pitch - 2.0, 3.0)), 0.0, charge, color);
    }
}

/// A ring with the bank's arc picked out, bow up.
fn arc_symbol(painter: &Painter, centre: Pos2, bank: &Bank, color: Color32) {
    painter.circle_stroke(centre, ARC_RADIUS - 1.5, (1.0, theme::HOVERED));
    let rim = arc_bearings(bank.facing_deg, bank.arc_deg).map(|it| centre + symbols::toward(it) * (ARC_RADIUS - 1.0));
    painter.line(rim.collect(), Stroke::new(2.0, color));
}
