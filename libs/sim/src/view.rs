//! All that one faction knows, as plain data: the world keeps one per faction, and a client rebuilds its own.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use warpfleet_worldgen::StarSystem;

use crate::{
    Event, FactionId, Helm, MARK_COUNT, Motion, NavRef, Outcome, Readiness, ShipClass, ShipId, ShipMap, Squadron,
    Status, TorpedoId, seconds,
};

#[derive(Clone, Debug, PartialEq)]
pub struct FactionView {
    pub faction: FactionId,
    pub tick: u32,
    pub field: Arc<Field>,
    /// The faction's living ships and bases.
    pub own: ShipMap<OwnShip>,
    /// By number. One that has lost all its ships stays, empty.
    pub squadrons: Vec<Squadron>,
    /// Other factions' ships, as far as sensors show them.
    pub contacts: ShipMap<Contact>,
    pub torpedoes: Vec<TorpedoView>,
    pub marks_km: [Option<DVec2>; MARK_COUNT],
    /// What the faction witnessed in the last tick.
    pub events: Vec<Event>,
    pub outcome: Option<Outcome>,
}

/// Where a battle is fought. It is fixed when the battle starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// The arena is a circle about the origin.
    pub arena_radius_km: f64,
    pub system: StarSystem,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnShip {
    pub id: ShipId,
    pub name: Arc<str>,
    pub class: Arc<ShipClass>,
    pub motion: Motion,
    pub helm: Helm,
    pub status: Status,
    pub readiness: Readiness,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    pub id: ShipId,
    pub faction: FactionId,
    /// For a lost contact, as it was last seen.
    pub motion: Motion,
    /// None for a mere blip.
    pub identity: Option<Identity>,
    /// Known only at close range.
    pub status: Option<Status>,
    /// When sensors lost it, if they have. It lingers for a while, but cannot be fired on.
    pub lost_tick: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    pub name: Arc<str>,
    pub class: Arc<ShipClass>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TorpedoView {
    pub id: TorpedoId,
    pub faction: FactionId,
    pub ship: ShipId,
    pub weapon: u8,
    pub target: ShipId,
    pub position_km: DVec2,
    pub heading_deg: f32,
    pub speed_km_s: f32,
}

impl FactionView {
    /// A view with nothing in it yet.
    pub fn new(faction: FactionId, field: Arc<Field>) -> Self {
        Self {
            faction,
            tick: 0,
            field,
            own: ShipMap::default(),
            squadrons: Vec::new(),
            contacts: ShipMap::default(),
            torpedoes: Vec::new(),
            marks_km: [None; MARK_COUNT],
            events: Vec::new(),
            outcome: None,
        }
    }

    /// The motion of an own ship or a contact.
    pub fn motion(&self, id: ShipId) -> Option<&Motion> {
        self.own.get(id).map(|ship| &ship.motion).or_else(|| Some(&self.contacts.get(id)?.motion))
    }

    /// The class of an own ship or an identified contact.
    pub fn class(&self, id: ShipId) -> Option<&Arc<ShipClass>> {
        self.own.get(id).map(|ship| &ship.class).or_else(|| Some(&self.contacts.get(id)?.identity.as_ref()?.class))
    }

    /// None for a base, or a ship that is not among the faction's living.
    pub fn squadron_of(&self, ship: ShipId) -> Option<&Squadron> {
        self.squadrons.iter().find(|squadron| squadron.member(ship).is_some())
    }

    /// Every navigation point that the faction knows of.
    pub fn nav_points(&self) -> impl Iterator<Item = NavRef> {
        let planets = (0..self.field.system.planets.len() as u8).map(NavRef::Planet);
        let bases = self.own.ids().iter().chain(self.contacts.ids()).map(|&id| NavRef::Base(id));
        let marks = (0..MARK_COUNT as u8).map(NavRef::Mark);
        let candidates = [NavRef::Star].into_iter().chain(planets).chain(bases).chain(marks);
        candidates.filter(|&nav| self.nav_point(nav).is_some())
    }

    /// Where a navigation point is now, if the faction knows of it.
    pub fn nav_point(&self, nav: NavRef) -> Option<NavPoint> {
        let system = &self.field.system;
        let (position_km, radius_km) = match nav {
            NavRef::Star => (system.centre_km, system.star.radius_km),
            NavRef::Planet(index) => {
                let planet = system.planets.get(usize::from(index))?;
                (system.centre_km + planet.offset_km(seconds(self.tick)), planet.radius_km)
            }
            NavRef::Base(id) => {
                let class = self.class(id).filter(|class| class.is_base())?;
                (self.motion(id)?.position_km, f64::from(class.length_km) / 2.0)
            }
            NavRef::Mark(index) => ((*self.marks_km.get(usize::from(index))?)?, 0.0),
        };
        Some(NavPoint { position_km, radius_km })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NavPoint {
    pub position_km: DVec2,
    pub radius_km: f64,
}
