//! The reliable part of a faction's view: ships coming and going, and what happened. The first is the world state.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use warpfleet_content::ShipDesign;
use warpfleet_sim::{Event, FACING_COUNT, FactionId, MARK_COUNT, SQUADRON_LIMIT, ShipId, Squadron, WEAPON_LIMIT};

use super::{WireError, is_on_the_map, require};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// Ships that were destroyed, retreated or faded from the sensors.
    pub gone: Vec<ShipId>,
    pub ships: Vec<ShipNews>,
    /// Those that changed, by rising number. The first update has them all.
    pub squadrons: Vec<Squadron>,
    /// Laid out as a datagram, of any length, with the records of `ships`.
    pub state: Vec<u8>,
    pub events: Vec<Event>,
    /// Present when they changed.
    pub marks_km: Option<[Option<DVec2>; MARK_COUNT]>,
}

/// A ship that has come into view, or of which more or less is known than before.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ShipNews {
    pub id: ShipId,
    pub faction: FactionId,
    /// Its name and design; none for a blip.
    pub identity: Option<(Arc<str>, DesignRef)>,
    /// Whether its shields and systems show.
    pub is_scanned: bool,
    pub lost_tick: Option<u32>,
    /// The player in command. Only its own side is told.
    pub pilot: Option<Arc<str>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum DesignRef {
    /// The id of a design in the current content.
    Current(String),
    /// A design that was removed from the content while ships of it still fly.
    Removed(Arc<ShipDesign>),
}

impl Update {
    pub(super) fn validate(&self) -> Result<(), WireError> {
        require(self.events.iter().all(is_possible), "an event")?;
        require(self.marks_km.iter().flatten().flatten().all(|&mark| is_on_the_map(mark)), "a mark")?;
        for squadron in &self.squadrons {
            let has_slots = squadron.members.iter().all(|member| member.ship.index() < ShipId::SLOT_LIMIT);
            require(has_slots && squadron.members.len() <= SQUADRON_LIMIT, "a squadron")?;
        }
        for news in &self.ships {
            require(news.id.index() < ShipId::SLOT_LIMIT, "ship")?;
            if let Some((_, DesignRef::Removed(design))) = &news.identity {
                let fits = design.weapons().nth(WEAPON_LIMIT).is_none() && design.size > 0.0 && design.size.is_finite();
                require(fits, "a design")?;
            }
        }
        Ok(())
    }
}

fn is_possible(event: &Event) -> bool {
    let is_weapon = |weapon: u8| usize::from(weapon) < WEAPON_LIMIT;
    match *event {
        Event::BeamFired { weapon, .. } | Event::TorpedoLaunched { weapon, .. } => is_weapon(weapon),
        Event::TorpedoEnded { weapon, position_km, .. } => is_weapon(weapon) && is_on_the_map(position_km),
        Event::Struck { facing, absorbed, through, .. } => {
            usize::from(facing) < FACING_COUNT && (absorbed + through).is_finite()
        }
        Event::Destroyed { position_km, .. } => is_on_the_map(position_km),
        _ => true,
    }
}
