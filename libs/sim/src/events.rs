//! What happened during a tick, for effects, sound and messages, and how a battle ended.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{FactionId, ShipId, Signal, System, TorpedoId};

/// In every event `weapon` is an index into the firing ship's [`crate::ShipClass::weapons`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    BeamFired {
        ship: ShipId,
        weapon: u8,
        target: ShipId,
        hit: bool,
    },
    TorpedoLaunched {
        torpedo: TorpedoId,
        ship: ShipId,
        weapon: u8,
        target: ShipId,
    },
    /// It struck its target, or else missed or ran out. The ship that fired it may be gone by now.
    TorpedoEnded {
        torpedo: TorpedoId,
        ship: ShipId,
        weapon: u8,
        target: ShipId,
        position_km: DVec2,
        hit: bool,
    },
    /// Points of damage that the facing stopped, and that got past it.
    Struck {
        ship: ShipId,
        facing: u8,
        absorbed: f32,
        through: f32,
    },
    SystemDamaged {
        ship: ShipId,
        system: System,
    },
    SystemRepaired {
        ship: ShipId,
        system: System,
    },
    ShieldsUp {
        ship: ShipId,
    },
    ShieldsDown {
        ship: ShipId,
    },
    WarpEntered {
        ship: ShipId,
    },
    WarpLeft {
        ship: ShipId,
    },
    Docked {
        ship: ShipId,
    },
    /// The ship is no longer in the view that carries this event.
    Destroyed {
        ship: ShipId,
        by: Option<ShipId>,
        position_km: DVec2,
    },
    /// The ship is no longer in the view that carries this event.
    Retreated {
        ship: ShipId,
    },
    /// Only the ship's own faction hears it.
    Signal {
        ship: ShipId,
        signal: Signal,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// None is a draw.
    pub winner: Option<FactionId>,
    pub reason: EndReason,
    pub tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EndReason {
    /// At most one faction is left, and the last ship to go was destroyed.
    Destruction,
    /// At most one faction is left, and the last ship to go left the arena.
    Retreat,
    /// Time is up, or only bases are left that cannot reach each other. The costliest surviving fleet wins.
    TimeLimit,
    /// All players have left.
    Abandoned,
}

/// One ship's part in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub shots: u32,
    pub hits: u32,
    pub kills: u32,
    /// Points, on shields and hull together.
    pub damage_dealt: f32,
    pub damage_taken: f32,
    /// The part of `damage_taken` that got past the shields.
    pub hull_damage_taken: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Fighting,
    Destroyed { by: Option<ShipId>, tick: u32 },
    Retreated { tick: u32 },
}

/// A line of the end screen. It outlives its ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShipRecord {
    pub id: ShipId,
    pub faction: FactionId,
    pub name: std::sync::Arc<str>,
    /// The id of its design.
    pub design: std::sync::Arc<str>,
    pub fate: Fate,
    pub tally: Tally,
}
