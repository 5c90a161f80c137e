//! What the game tells the renderer: plain data, in kilometres on the plane of battle (x, z).

use std::sync::Arc;

use egui::Color32;
use glam::DVec2;
use warpfleet_content::Model;
use warpfleet_worldgen::StarSystem;

use super::ChaseCamera;

/// Everything in one picture of space.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub camera: &'a ChaseCamera,
    pub ships: &'a [Ship],
    pub torpedoes: &'a [Torpedo],
    /// Its star and planets are drawn, and it chooses the nebula.
    pub system: &'a StarSystem,
    /// Game time, running smoothly: effects freeze when it does.
    pub seconds: f64,
    /// From 0, full colour, to 1, grey.
    pub desaturation: f32,
}

#[derive(Clone)]
pub struct Ship {
    /// Any number that stays with the ship: effects follow it by this.
    pub id: u64,
    pub model: Arc<Model>,
    pub position_km: DVec2,
    /// Clockwise from -Z.
    pub heading_deg: f32,
    /// Positive dips the starboard side.
    pub bank_deg: f32,
    pub length_km: f32,
    /// From 0 to 1: the size of the exhaust.
    pub throttle: f32,
    /// From 0 to 1: how far the hull is stretched. Ease it in and out.
    pub warp: f32,
    /// The faction's colour, for exhaust and the light on the hull's edge.
    pub tint: Color32,
    /// From 0, whole, to 1, about to break up.
    pub damage: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Torpedo {
    pub position_km: DVec2,
    /// Clockwise from -Z.
    pub heading_deg: f32,
    pub color: Color32,
}

/// Where a beam ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeamEnd {
    Shield,
    Hull,
    /// It passes the target by.
    Miss,
}

/// Something that happens once and plays itself out. Ships are named by [`Ship::id`];
/// an effect on a ship that has gone stays where the ship was last drawn.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// It leaves from the weapon mount that suits a bank with that facing, clockwise from the bow.
    Beam {
        from: u64,
        bank_facing_deg: f32,
        to: u64,
        end: BeamEnd,
        color: Color32,
    },
    TorpedoLaunch {
        from: u64,
        bank_facing_deg: f32,
        color: Color32,
    },
    TorpedoBurst {
        position_km: DVec2,
        color: Color32,
    },
    /// `facing` is 0 to 7, clockwise from the bow; `strength` is the share of it that is left, 0 to 1.
    ShieldFlare {
        ship: u64,
        facing: usize,
        strength: f32,
    },
    HullHit {
        ship: u64,
        facing: usize,
    },
    Explosion {
        position_km: DVec2,
        length_km: f32,
    },
}

/// How much work a picture may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// For software renderers: no multisampling and no bloom.
    Low,
    High,
}
