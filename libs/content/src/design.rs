//! Ships and weapons, as design files describe them.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ContentPath, ModelPath};

/// The most weapons on one ship, counting each of a bank.
pub const MAX_WEAPONS: usize = 16;

/// A class of ship or base. SU are system units: what damage destroys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShipDesign {
    /// In lower case.
    pub id: String,
    /// `vclass`: the name that players see.
    pub class_name: String,
    pub model: ModelPath,
    pub role: Role,
    /// Overrides the computed cost.
    pub cost: Option<f32>,
    pub size: f32,
    pub turn_rate_deg_s: f32,
    pub shields: f32,
    pub power_su: u8,
    pub power_rating: f32,
    pub thrust_su: u8,
    /// Power per km/s.
    pub thrust_cost: f32,
    pub sensors_su: u8,
    pub sensors_rating: f32,
    pub warp_su: u8,
    pub structure_su: u8,
    pub banks: Vec<Bank>,
    pub torpedoes: u8,
    pub repair_kits: u8,
}

impl ShipDesign {
    /// Every single weapon's bank, with the bank's index: at most [`MAX_WEAPONS`], in the order of the fire bits.
    pub fn weapons(&self) -> impl Iterator<Item = (usize, &Bank)> {
        self.banks.iter().enumerate().flat_map(|entry| std::iter::repeat_n(entry, usize::from(entry.1.count)))
    }

    pub fn is_base(&self) -> bool {
        self.role != Role::Ship
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Ship,
    Starbase,
    Outpost,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Ship, Self::Starbase, Self::Outpost];

    /// As a design file spells it.
    pub fn keyword(self) -> &'static str {
        ["ship", "starbase", "outpost"][self as usize]
    }
}

/// Weapons of one type that share an arc.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bank {
    pub weapon: Arc<Weapon>,
    pub count: u8,
    /// Clockwise from the bow, from 0 up to 360.
    pub facing_deg: f32,
    /// The whole width.
    pub arc_deg: f32,
    /// On the ship's display: x from 0 (port) to 1 (starboard), y from 0 (stern) to 1 (bow).
    pub display: Vec2,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub name: String,
    pub kind: WeaponKind,
    pub recycle_s: f32,
    /// Power consumed while recycling.
    pub drain: f32,
    pub hit_curve: Curve,
    pub damage: f32,
    pub damage_curve: Curve,
    /// Alternatives to choose among; keys of `GameContent::sounds` unless the file is missing.
    pub fire_sounds: Vec<ContentPath>,
    pub hit_sounds: Vec<ContentPath>,
}

impl Weapon {
    pub fn is_torpedo(&self) -> bool {
        self.kind != WeaponKind::Beam
    }

    /// Where the first of its curves ends, or a torpedo burns out.
    pub fn range_km(&self) -> f32 {
        let range_km = self.hit_curve.range_km().min(self.damage_curve.range_km());
        match self.kind {
            WeaponKind::Beam => range_km,
            WeaponKind::Torpedo { speed_km_s, life_span_s, .. } => range_km.min(speed_km_s * life_span_s),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum WeaponKind {
    Beam,
    Torpedo { speed_km_s: f32, turn_rate_deg_s: f32, life_span_s: f32 },
}

/// A value by distance.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// `(km, value)`, by rising distance.
    pub points: Vec<(f32, f32)>,
}

impl Curve {
    /// Linear between points, level before the first, and 0 past the last.
    pub fn at(&self, distance_km: f32) -> f32 {
        let next = self.points.partition_point(|&(km, _)| km < distance_km);
        match (next.checked_sub(1).map(|previous| self.points[previous]), self.points.get(next)) {
            (_, None) => 0.0,
            (None, Some(&(_, value))) => value,
            (Some((near_km, near)), Some(&(far_km, far))) => {
                near + (far - near) * (distance_km - near_km) / (far_km - near_km)
            }
        }
    }

    pub fn range_km(&self) -> f32 {
        self.points.last().map_or(0.0, |&(km, _)| km)
    }
}
