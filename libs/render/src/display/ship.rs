//! A ship seen from above: its silhouette, its ring of shield dots and its weapons.

use egui::{Color32, Painter, Pos2, Rect, Stroke};
use glam::Vec2;
use warpfleet_asp::{FACING_COUNT, NODE_COUNT, Nodes, Silhouette, facing_of};
use warpfleet_content::{Bank, Model};

use super::dots::{Dot, dot, nodes_of};
use super::placement::Placement;
use super::silhouette::paint_silhouette;
use super::weapons::{self, WeaponState};
use crate::theme::{self, game};

// In ship space.
const DOT_RADIUS: f32 = 0.0175;
const OUTLINE_WIDTH: f32 = 0.0065;

/// Start from [`ShipDisplay::new`], change the fields that differ, and paint.
#[derive(Clone, Copy)]
pub struct ShipDisplay<'a> {
    pub silhouette: &'a Silhouette,
    pub nodes: &'a Nodes,
    pub banks: &'a [Bank],
    /// One per weapon, in the order of `ShipDesign::weapons`. Those left out show as ready.
    pub weapons: &'a [WeaponState],
    /// Each facing as a fraction of full, clockwise from the bow; none when sensors cannot tell.
    pub shields: Option<[f32; FACING_COUNT]>,
    /// From 0 with the shields down to 1 with them up.
    pub raised: f32,
    /// For each facing, 1 when just struck, fading to 0.
    pub flashes: [f32; FACING_COUNT],
    /// A facing to point out.
    pub marked_facing: Option<usize>,
    /// Clockwise; at 0 the bow points up.
    pub rotation_deg: f32,
    /// The colour of the ship's side.
    pub color: Color32,
}

impl<'a> ShipDisplay<'a> {
    /// An unharmed, unarmed ship of one's own side.
    pub fn new(model: &'a Model) -> Self {
        Self::of_ring(&model.silhouette, &model.nodes)
    }

    /// Like [`Self::new`], for nodes that are not yet part of a model.
    pub fn of_ring(silhouette: &'a Silhouette, nodes: &'a Nodes) -> Self {
        Self {
            silhouette,
            nodes,
            banks: &[],
            weapons: &[],
            shields: Some([1.0; FACING_COUNT]),
            raised: 1.0,
            flashes: [0.0; FACING_COUNT],
            marked_facing: None,
            rotation_deg: 0.0,
            color: game::OWN,
        }
    }

    /// Where [`Self::paint`] puts things within `rect`.
    pub fn placement(&self, rect: Rect) -> Placement {
        Placement::fit(self.nodes, rect, self.rotation_deg)
    }

    /// The centres of the dots, lit or not.
    pub fn dot_positions(&self, rect: Rect) -> [Pos2; NODE_COUNT] {
        let placement = self.placement(rect);
        self.nodes.map(|node| placement.screen_from_ship(node))
    }

    /// The box round a bank's icons.
    pub fn bank_bounds(&self, rect: Rect, bank: &Bank) -> Rect {
        weapons::bounds(&self.placement(rect), bank, self.hull_size())
    }

    /// The `Bank::display` that would put a bank at `point`.
    pub fn bank_place(&self, rect: Rect, point: Pos2) -> Vec2 {
        weapons::display_from_ship(self.placement(rect).ship_from_screen(point), self.hull_size())
    }

    fn hull_size(&self) -> Vec2 {
        let (least, greatest) = self.silhouette.bounds();
        greatest - least
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        let placement = self.placement(rect);
        let positions = self.dot_positions(rect);
        let radius = DOT_RADIUS * placement.points_per_unit();
        self.paint_facings(painter, &positions, radius);
        let fill = game::HULL.lerp_to_gamma(self.color, 0.14);
        let edge_width = (OUTLINE_WIDTH * placement.points_per_unit()).clamp(1.0, 3.0);
        paint_silhouette(
            painter,
            self.silhouette,
            |point| placement.screen_from_ship(point),
            fill,
            edge_width,
            self.color,
        );
        weapons::paint(painter, &placement, self.hull_size(), self.banks, self.weapons);
        self.paint_dots(painter, &positions, radius);
    }

    /// A band under each facing's dots, which groups them, and glows when the facing is struck or marked.
    fn paint_facings(&self, painter: &Painter, positions: &[Pos2; NODE_COUNT], radius: f32) {
        for facing in 0..FACING_COUNT {
            let path = nodes_of(facing).map(|node| positions[node]);
            painter.line(path.to_vec(), Stroke::new(1.0, game::SHIELD_DIM.gamma_multiply(0.55)));
            if self.marked_facing == Some(facing) {
                painter.line(path.to_vec(), Stroke::new(4.0 * radius, theme::WARNING.gamma_multiply(0.45)));
            }
            let flash = self.flashes[facing].min(1.0);
            if flash > 0.0 {
                painter.line(path.to_vec(), Stroke::new(5.0 * radius, game::FLASH.gamma_multiply(0.7 * flash)));
            }
        }
    }

    fn paint_dots(&self, painter: &Painter, positions: &[Pos2; NODE_COUNT], radius: f32) {
        for (node, &centre) in positions.iter().enumerate() {
            let Some(shields) = &self.shields else {
                painter.circle_stroke(centre, 0.7 * radius, Stroke::new(1.0, theme::TEXT_WEAK));
                continue;
            };
            let (radius, color) = match dot(node, shields, self.raised) {
                Dot::Missing => continue,
                Dot::Dim => (0.85 * radius, game::SHIELD_DIM),
                Dot::Bright => (radius, game::SHIELD),
            };
            let flash = self.flashes[facing_of(node)].clamp(0.0, 1.0);
            painter.circle_filled(centre, radius, color.lerp_to_gamma(game::FLASH, flash));
        }
    }
}
