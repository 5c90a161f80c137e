//! What a player, or the computer in a player's place, can tell a ship.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{ShipId, SquadronOrder, System};

/// How many places a faction can mark for navigation.
pub const MARK_COUNT: usize = 8;

/// The controls of one ship. They stay as set until the next helm arrives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Helm {
    /// Share of the full turn rate, from -1 (to port) to 1 (to starboard).
    pub turn: f32,
    /// Share of top speed, from -1 (full astern) to 1.
    pub thrust: f32,
    /// The warp factor wanted; 0 stays at, or returns to, sublight.
    pub warp: f32,
    /// 0 to 100. At 0 the shields drop.
    pub shield_percent: u8,
    /// A bit per weapon, like a held trigger: it fires whenever it is charged and bears on the target.
    /// The bits of all helms given in one tick count for that tick, so that a short tap is not lost.
    pub fire: u16,
    pub target: Option<ShipId>,
    /// While set, the autopilot steers and sets the speed, and stops the ship at this point.
    pub nav: Option<NavRef>,
}

impl Default for Helm {
    fn default() -> Self {
        Self { turn: 0.0, thrust: 0.0, warp: 0.0, shield_percent: 100, fire: 0, target: None, nav: None }
    }
}

impl Helm {
    /// Brings every control into its range; one that is not a number becomes 0.
    pub fn clamped(self) -> Self {
        let clamp = |value: f32, low, high| if value.is_nan() { 0.0 } else { value.clamp(low, high) };
        Self {
            turn: clamp(self.turn, -1.0, 1.0),
            thrust: clamp(self.thrust, -1.0, 1.0),
            warp: clamp(self.warp, 0.0, 63.0),
            shield_percent: self.shield_percent.min(100),
            ..self
        }
    }
}

/// A place that the autopilot can fly to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NavRef {
    Star,
    Planet(u8),
    Base(ShipId),
    Mark(u8),
}

/// The systems that kits are spent on, most urgent first. One that is left out gets none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RepairPriority(pub [Option<System>; 5]);

impl Default for RepairPriority {
    fn default() -> Self {
        Self([System::Power, System::Weapons, System::Thrust, System::Sensors, System::Warp].map(Some))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Helm(Helm),
    Repair(RepairPriority),
    /// Sets or clears one of the marks of the ship's faction.
    Mark {
        index: u8,
        position_km: Option<DVec2>,
    },
    /// Makes the ship its squadron's leader, and lets the squadron engage freely.
    Lead,
    /// Orders the ship's squadron, which the ship leads from then on.
    Squadron(SquadronOrder),
    /// Sends one ship of the same squadron to refit at a base.
    SendToDock(ShipId),
}

/// A command for one ship. The world checks its values; who may command that ship is the caller's business.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub ship: ShipId,
    pub command: Command,
}

impl Order {
    pub fn helm(ship: ShipId, helm: Helm) -> Self {
        Self { ship, command: Command::Helm(helm) }
    }
}
