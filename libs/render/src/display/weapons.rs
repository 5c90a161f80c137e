//! The icons of a ship's weapon banks: where they lie and how they fill.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke};
use glam::Vec2;
use warpfleet_content::{Bank, Weapon};

use super::placement::{Placement, along, arc_bearings};
use crate::theme::{self, game};

// Sizes are in ship space.
const ICON_HALF_SIZE: Vec2 = Vec2::new(0.015, 0.027);
/// The icons of a slim hull spread this wide, so that they do not pile up.
const LEAST_SPAN: f32 = 0.55;
const BEAM_PITCH: f32 = 0.054;
const TORPEDO_PITCH: f32 = 0.076;
const BEAM_ARC_RADIUS: f32 = 0.072;
const TORPEDO_ARC_RADIUS: f32 = 0.07;
/// Where a torpedo's icon starts to narrow, from -1 at its tail to 1 at its tip.
const TORPEDO_SHOULDER: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WeaponState {
    /// From 0 just after firing to 1 when ready.
    Charged(f32),
    /// Intact, as far as anyone can tell.
    Unknown,
    Destroyed,
}

pub fn weapon_color(weapon: &Weapon) -> Color32 {
    if weapon.is_torpedo() { game::TORPEDO } else { game::BEAM }
}

/// A bank's icons in ship space.
struct Layout {
    icons: Vec<Vec2>,
    arc_apex: Vec2,
}

/// Display positions span the box round the hull, from its port side and its stern.
fn ship_from_display(display: Vec2, hull_size: Vec2) -> Vec2 {
    Vec2::new(display.x - 0.5, 0.5 - display.y) * hull_size.max(Vec2::splat(LEAST_SPAN))
}

pub(super) fn display_from_ship(point: Vec2, hull_size: Vec2) -> Vec2 {
    let share = point / hull_size.max(Vec2::splat(LEAST_SPAN));
    Vec2::new(0.5 + share.x, 0.5 - share.y)
}

/// The box round a bank's icons on the screen.
pub(super) fn bounds(placement: &Placement, bank: &Bank, hull_size: Vec2) -> Rect {
    let centres: Vec<_> = layout(bank, hull_size).icons.into_iter().map(|at| placement.screen_from_ship(at)).collect();
    Rect::from_points(&centres).expand(ICON_HALF_SIZE.y * placement.points_per_unit())
}

/// Beams stand abreast with the arc at their centre; torpedoes stand in file with the arc at the front.
fn layout(bank: &Bank, hull_size: Vec2) -> Layout {
    let (centre, forward) = (ship_from_display(bank.display, hull_size), along(bank.facing_deg));
    let count = f32::from(bank.count);
    let (step, arc_apex) = if bank.weapon.is_torpedo() {
        (-forward * TORPEDO_PITCH, centre + forward * TORPEDO_PITCH * count / 2.0)
    } else {
        (forward.perp() * BEAM_PITCH, centre)
    };
    let icons = (0..bank.count).map(|index| centre + step * (f32::from(index) - (count - 1.0) / 2.0)).collect();
    Layout { icons, arc_apex }
}

/// Weapons past the end of `states` show as ready.
pub(super) fn paint(painter: &Painter, placement: &Placement, hull_size: Vec2, banks: &[Bank], states: &[WeaponState]) {
    let mut states = states.iter().copied();
    for bank in banks {
        let layout = layout(bank, hull_size);
        paint_arc(painter, placement, bank, layout.arc_apex);
        for centre in layout.icons {
            paint_icon(painter, placement, bank, centre, states.next().unwrap_or(WeaponState::Charged(1.0)));
        }
    }
}

fn paint_arc(painter: &Painter, placement: &Placement, bank: &Bank, apex: Vec2) {
    let radius = if bank.weapon.is_torpedo() { TORPEDO_ARC_RADIUS } else { BEAM_ARC_RADIUS };
    let color = weapon_color(&bank.weapon);
    let rim: Vec<Pos2> = arc_bearings(bank.facing_deg, bank.arc_deg)
        .map(|bearing_deg| placement.screen_from_ship(apex + along(bearing_deg) * radius))
        .collect();
    let mut fan = Mesh::default();
    for &point in [placement.screen_from_ship(apex)].iter().chain(&rim) {
        fan.colored_vertex(point, color.gamma_multiply(0.12));
    }
    for step in 1..rim.len() as u32 {
        fan.add_triangle(0, step, step + 1);
    }
    painter.add(fan);
    painter.line(rim, Stroke::new(1.0, color.gamma_multiply(0.6)));
}

fn paint_icon(painter: &Painter, placement: &Placement, bank: &Bank, centre: Vec2, state: WeaponState) {
    let forward = along(bank.facing_deg);
    let screen = |point: Vec2| {
        let offset = point * ICON_HALF_SIZE;
        placement.screen_from_ship(centre + forward.perp() * offset.x + forward * offset.y)
    };
    let shape = |filled| icon_shape(bank.weapon.is_torpedo(), filled).into_iter().map(screen).collect();
    let color = weapon_color(&bank.weapon);
    let (fill, edge) = match state {
        WeaponState::Charged(charge) if charge >= 1.0 => (color, color),
        WeaponState::Charged(_) | WeaponState::Unknown => (game::HULL, color.gamma_multiply(0.7)),
        WeaponState::Destroyed => (game::HULL, theme::LINE),
    };
    // A dark halo sets the icon off from the hull's outline.
    painter.add(Shape::closed_line(shape(1.0), Stroke::new(4.0, game::HULL)));
    painter.add(Shape::convex_polygon(shape(1.0), fill, Stroke::new(1.0, edge)));
    match state {
        WeaponState::Charged(charge) if (0.05..1.0).contains(&charge) => {
            painter.add(Shape::convex_polygon(shape(charge), color.gamma_multiply(0.6), Stroke::NONE));
        }
        WeaponState::Destroyed => {
            for corner in [Vec2::new(1.2, 0.8), Vec2::new(-1.2, 0.8)] {
                painter.line_segment([screen(corner), screen(-corner)], Stroke::new(1.5, theme::ERROR));
            }
        }
        WeaponState::Charged(_) | WeaponState::Unknown => {}
    }
}

/// The part of an icon from its tail up to `filled`, within ±1, y forward. It runs clockwise on screen.
fn icon_shape(pointed: bool, filled: f32) -> Vec<Vec2> {
    let top = 2.0 * filled - 1.0;
    let mut port = vec![Vec2::new(-1.0, -1.0)];
    if pointed && top > TORPEDO_SHOULDER {
        let half_width = 1.0 - 0.8 * (top - TORPEDO_SHOULDER) / (1.0 - TORPEDO_SHOULDER);
        port.extend([Vec2::new(-1.0, TORPEDO_SHOULDER), Vec2::new(-half_width, top)]);
    } else {
        port.push(Vec2::new(-1.0, top));
    }
    port.iter().copied().chain(port.iter().rev().map(|point| point.with_x(-point.x))).collect()
}

#[cfg(test)]
mod tests {
    use warpfleet_content::{Curve, WeaponKind};

    use super::*;

    const TORPEDO: WeaponKind = WeaponKind::Torpedo { speed_km_s: 1.0, turn_rate_deg_s: 1.0, life_span_s: 1.0 };
    const CENTRE: Vec2 = Vec2::new(0.25, -0.25);

    fn starboard_bank(kind: WeaponKind, count: u8) -> Bank {
        let weapon = Weapon {
            name: "Test".into(),
            kind,
            recycle_s: 1.0,
            drain: 1.0,
            hit_curve: Curve::default(),
            damage: 1.0,
            damage_curve: Curve::default(),
            fire_sounds: Vec::new(),
            hit_sounds: Vec::new(),
        };
        Bank { weapon: weapon.into(), count, facing_deg: 90.0, arc_deg: 60.0, display: Vec2::splat(0.75) }
    }

    fn assert_near(actual: &[Vec2], expected: &[Vec2]) {
        assert_eq!(actual.len(), expected.len());
        assert!(actual.iter().zip(expected).all(|(a, b)| a.distance(*b) < 1e-5), "{actual:?} is not {expected:?}");
    }

    #[test]
    fn beams_stand_across_their_arc_with_its_icon_at_their_centre() {
        let layout = layout(&starboard_bank(WeaponKind::Beam, 3), Vec2::ONE);
        assert_near(&layout.icons, &[-1.0, 0.0, 1.0].map(|step| CENTRE + Vec2::Y * step * BEAM_PITCH));
        assert_near(&[layout.arc_apex], &[CENTRE]);
    }

    #[test]
    fn torpedoes_stand_along_their_arc_with_its_icon_in_front() {
        let layout = layout(&starboard_bank(TORPEDO, 2), Vec2::ONE);
        assert_near(&layout.icons, &[0.5, -0.5].map(|step| CENTRE + Vec2::X * step * TORPEDO_PITCH));
        assert_near(&[layout.arc_apex], &[CENTRE + Vec2::X * TORPEDO_PITCH]);
    }

    #[test]
    fn display_positions_span_the_hull_unless_it_is_slim() {
        assert_eq!(ship_from_display(Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.8)), Vec2::new(-0.5, -0.4));
        assert_eq!(ship_from_display(Vec2::new(1.0, 0.0), Vec2::new(0.1, 1.0)), Vec2::new(LEAST_SPAN / 2.0, 0.5));
    }

    #[test]
    fn icons_fill_from_tail_to_tip() {
        for pointed in [false, true] {
            for (filled, top) in [(0.25, -0.5), (0.75, 0.5), (1.0, 1.0)] {
                let heights = icon_shape(pointed, filled).into_iter().map(|point| point.y);
                assert_eq!(heights.fold((0.0, -1.0), |(low, high), y| (y.min(low), y.max(high))), (-1.0, top));
            }
        }
    }
}
