//! The rules of the game, without I/O, clock or threads.
//!
//! A [`World`] takes [`Order`]s and keeps a [`FactionView`] for each faction. The same content, seed and orders
//! give the same battle on every platform.

mod autopilot;
mod class;
mod events;
mod geometry;
mod ids;
mod motion;
mod nearby;
mod orders;
mod rated;
mod squadron;
mod status;
mod view;
mod world;

pub use autopilot::autopilot;
pub use class::{Hardpoint, ShipClass, damage_a_minute};
pub use events::{EndReason, Event, Fate, Outcome, ShipRecord, Tally};
pub use geometry::{FACING_COUNT, FACING_WIDTH_DEG, direction, facing_at, heading_of, turn_between, wrap_heading};
pub use ids::{FactionId, ShipId, ShipMap, TorpedoId};
pub use motion::{Handling, Motion};
pub use nearby::{Nearby, Spot};
pub use orders::{Command, Helm, MARK_COUNT, NavRef, Order, RepairPriority};
pub use rated::Power;
pub use squadron::{Member, Signal, Squadron, SquadronOrder};
pub use status::{Readiness, Repair, ShieldState, Status, System, WEAPON_LIMIT, WarpState};
pub use view::{Contact, FactionView, Field, Identity, NavPoint, OwnShip, TorpedoView};
pub use warpfleet_worldgen::{Planet, PlanetClass, SQUADRON_LIMIT, Star, StarSystem};
pub use world::{Reloaded, State, World, WorldError};

pub const TICKS_PER_SECOND: u32 = 20;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
