//! Everything about a battle that is not content: what is saved and hashed.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use warpfleet_worldgen::Random;

use super::messages::MessageQueue;
use super::sensors::Track;
use crate::{
    FactionId, Field, Helm, MARK_COUNT, Motion, Outcome, Readiness, ShipId, ShipMap, ShipRecord, Squadron, Status,
    TorpedoView,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(super) tick: u32,
    pub(super) seed: u64,
    pub(super) star_seed: u64,
    pub(super) random: Random,
    pub(super) field: Arc<Field>,
    /// The ids of the designs in use.
    pub(super) designs: Vec<Arc<str>>,
    pub(super) factions: Vec<FactionState>,
    pub(super) ships: ShipMap<Ship>,
    pub(super) records: Vec<ShipRecord>,
    pub(super) torpedoes: Vec<Torpedo>,
    pub(super) torpedoes_launched: u32,
    pub(super) messages: MessageQueue,
    pub(super) outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct FactionState {
    pub tracks: ShipMap<Track>,
    pub squadrons: Vec<Squadron>,
    pub marks_km: [Option<DVec2>; MARK_COUNT],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ship {
    pub id: ShipId,
    pub faction: FactionId,
    /// Index into the state's designs.
    pub class: usize,
    /// The number of its squadron; a base has none.
    pub squadron: Option<u16>,
    pub motion: Motion,
    pub helm: Helm,
    pub status: Status,
    pub readiness: Readiness,
    /// The fire bits of every helm given in this tick.
    pub triggers: u16,
    /// The shield power delivered, from 0 to 1.
    pub shield_power: f32,
    pub last_hit_tick: u32,
    /// Points past the shields that have not yet added up to a draw.
    pub undrawn_points: f32,
    pub warp_origin_km: DVec2,
    pub shields_up_tick: u32,
    pub dock_service_tick: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Torpedo {
    pub seen: TorpedoView,
    /// The class of the ship that fired it.
    pub class: usize,
    pub aim: f32,
    pub flown_km: f32,
    pub last_tick: u32,
}
