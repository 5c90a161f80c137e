//! Places on a ship, as seen from the eye.

use glam::{Mat3, Vec2, Vec3};
use warpfleet_asp::NODE_COUNT;

use crate::scene::{ChaseCamera, Ship, hulls};

pub const NODES_PER_FACING: usize = NODE_COUNT / 8;

pub struct Anchor<'a> {
    pub ship: &'a Ship,
    pub from_eye: Vec3,
    pub world_from_ship: Mat3,
}

impl<'a> Anchor<'a> {
    pub fn new(ship: &'a Ship, camera: &ChaseCamera) -> Self {
        let world_from_ship = hulls::world_from_ship(ship.heading_deg.to_radians(), ship.bank_deg.to_radians());
        Self { ship, from_eye: camera.offset_km(ship.position_km), world_from_ship }
    }

    /// From the eye to a point in ship space.
    pub fn place(&self, point: Vec3) -> Vec3 {
        self.from_eye + self.world_from_ship * point * self.ship.length_km
    }

    /// The point of the shield ring, in ship space, at a node's number or between two.
    pub fn ring(&self, node: f32) -> Vec3 {
        let at = |node: f32| -> Vec2 { self.ship.model.nodes[node.rem_euclid(NODE_COUNT as f32) as usize] };
        let point = at(node.floor()).lerp(at(node.floor() + 1.0), node - node.floor());
        Vec3::new(point.x, 0.0, point.y)
    }

    /// The part of the ring, as a node's number, that shows the facing toward a point.
    pub fn node_toward(&self, from_eye: Vec3) -> f32 {
        let local = self.world_from_ship.transpose() * (from_eye - self.from_eye);
        local.x.atan2(-local.z) / std::f32::consts::TAU * NODE_COUNT as f32
    }

    /// A point of the hull itself, in ship space, near that part of the ring.
    pub fn plating(&self, node: f32) -> Vec3 {
        let (wanted, vertices) = (self.ring(node) * 0.7 + Vec3::Y * 0.05, &self.ship.model.draw_list.positions);
        let some = vertices.iter().step_by(vertices.len() / 64 + 1).copied();
        some.min_by(|a, b| a.distance_squared(wanted).total_cmp(&b.distance_squared(wanted))).unwrap_or_default()
    }
}
