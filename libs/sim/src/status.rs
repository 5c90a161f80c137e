//! The condition of a ship: its systems, shields, stores and what its crew is busy with.

use serde::{Deserialize, Serialize};

use crate::{FACING_COUNT, RepairPriority};

pub const WEAPON_LIMIT: usize = warpfleet_content::MAX_WEAPONS;

/// What a hit can damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum System {
    Power,
    Thrust,
    Warp,
    Sensors,
    Structure,
    Weapons,
}

impl System {
    pub const ALL: [Self; 6] = [Self::Power, Self::Thrust, Self::Warp, Self::Sensors, Self::Structure, Self::Weapons];

    pub fn name(self) -> &'static str {
        match self {
            Self::Power => "power",
            Self::Thrust => "thrust",
            Self::Warp => "warp",
            Self::Sensors => "sensors",
            Self::Structure => "structure",
            Self::Weapons => "weapons",
        }
    }
}

/// What is left of a ship. Sensors show this much of an enemy that is close.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub power_su: u8,
    pub thrust_su: u8,
    pub warp_su: u8,
    pub sensors_su: u8,
    pub structure_su: u8,
    /// A bit per weapon.
    pub weapons_destroyed: u16,
    pub torpedoes: u8,
    pub repair_kits: u8,
    /// Each facing as a fraction of full, clockwise from the bow.
    pub shields: [f32; FACING_COUNT],
    pub shield_state: ShieldState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShieldState {
    Down,
    Rising,
    #[default]
    Up,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WarpState {
    #[default]
    Off,
    Spooling {
        ready_tick: u32,
    },
    Engaged,
    /// Forced out of warp. The drive stays off until the helm's warp has been back at 0.
    Dropped,
}

/// A kit in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    pub system: System,
    pub done_tick: u32,
}

/// What only a ship's own side knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Readiness {
    /// For each weapon, 0 just after firing and 1 when it can fire again.
    pub charge: [f32; WEAPON_LIMIT],
    pub warp: WarpState,
    pub repair: Option<Repair>,
    pub repair_priority: RepairPriority,
    pub docked: bool,
    /// While the ship is outside the arena: the tick at which it will count as having retreated.
    pub retreat_tick: Option<u32>,
}

impl Default for Readiness {
    fn default() -> Self {
        Self {
            charge: [1.0; WEAPON_LIMIT],
            warp: WarpState::Off,
            repair: None,
            repair_priority: RepairPriority::default(),
            docked: false,
            retreat_tick: None,
        }
    }
}
