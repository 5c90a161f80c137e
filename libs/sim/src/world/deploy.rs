//! The start of a battle: fleets in formation about the origin, facing it.

use std::f64::consts::PI;
use std::sync::Arc;

use warpfleet_content::GameContent;
use warpfleet_worldgen::{Fleet, Muster, Random, StarSystem, Stream};

use super::state::{FactionState, Ship, State};
use crate::{
    FactionId, Fate, Field, Member, Motion, ShipClass, ShipId, ShipMap, ShipRecord, Squadron, Tally, direction,
    wrap_heading,
};

/// A formation is this many times as wide as it is deep.
const WIDTH_PER_DEPTH: usize = 6;
/// Ships start up to this far off their course, so that no two battles open alike.
const HEADING_SCATTER_DEG: f64 = 12.0;

struct Formation {
    columns: usize,
    spacing_km: f64,
}

impl Formation {
    fn new(fleet: &Fleet, content: &GameContent) -> Self {
        let largest = fleet.ships.iter().map(|ship| ship.design.size).fold(0.0, f32::max);
        let spacing_km = f64::from(largest * content.rules.ship_length_km + content.rules.formation_gap_km);
        Self { columns: (fleet.ships.len() * WIDTH_PER_DEPTH).isqrt().min(fleet.ships.len()), spacing_km }
    }

    fn half_width_km(&self) -> f64 {
        (self.columns - 1) as f64 * self.spacing_km / 2.0
    }

    /// To starboard of the middle and behind the front. Neighbours in a squadron start side by side, and
    /// bases have rows of their own.
    fn places_km(&self, fleet: &Fleet) -> Vec<(f64, f64)> {
        let groups = fleet.ships.chunk_by(|a, b| a.design.is_base() == b.design.is_base());
        let rows = groups.flat_map(|group| group.chunks(self.columns)).enumerate();
        let places = rows.flat_map(|(row, ships)| {
            // Rows run to and fro, so that a squadron that spills over stays together.
            let side = if row % 2 == 0 { 1.0 } else { -1.0 };
            (0..ships.len()).map(move |column| (side * (column as f64 - (ships.len() - 1) as f64 / 2.0), row as f64))
        });
        places.map(|(across, back)| (across * self.spacing_km, back * self.spacing_km)).collect()
    }
}

fn enlist(fleet: &Fleet, first_slot: usize) -> Vec<Squadron> {
    let member = |&index: &usize| Member { ship: ShipId::first((first_slot + index) as u16), is_refitting: false };
    let squadron = |(number, ships): (u16, &Vec<usize>)| Squadron {
        number,
        members: ships.iter().map(member).collect(),
        ..Squadron::default()
    };
    (0..).zip(&fleet.squadrons).map(squadron).collect()
}

pub(super) fn deploy(content: &GameContent, muster: &Muster, seed: u64) -> State {
    let formations: Vec<_> = muster.fleets.iter().map(|fleet| Formation::new(fleet, content)).collect();
    let sides = muster.fleets.len().max(2) as f64;
    let half_gap_km = f64::from(content.scenario.start_range_km.unwrap_or(content.rules.fleet_gap_km)) / 2.0;
    // Far enough out that the wings of neighbouring fleets are a whole gap apart.
    let half_width_km = formations.iter().map(Formation::half_width_km).fold(0.0, f64::max);
    let front_km = (half_gap_km + half_width_km * libm::cos(PI / sides)) / libm::sin(PI / sides);

    let mut random = Random::new(seed, Stream::Deployment);
    let mut designs: Vec<Arc<str>> = Vec::new();
    let mut classes = Vec::new();
    let mut ships = ShipMap::default();
    let mut records = Vec::new();
    let mut factions = Vec::new();
    let mut extent_km: f64 = 0.0;
    for (index, (fleet, formation)) in muster.fleets.iter().zip(&formations).enumerate() {
        let faction = FactionId(index as u8);
        let course_deg = (360.0 * index as f64 / sides) as f32;
        let ahead = direction(course_deg);
        let squadrons = enlist(fleet, records.len());
        for (member, (across_km, back_km)) in fleet.ships.iter().zip(formation.places_km(fleet)) {
            let class = designs.iter().position(|id| **id == member.design.id).unwrap_or_else(|| {
                designs.push(member.design.id.as_str().into());
                classes.push(ShipClass::new(member.design.clone(), &content.rules));
                classes.len() - 1
            });
            let position_km = ahead.perp() * across_km - ahead * (front_km + back_km);
            extent_km = extent_km.max(position_km.length() - half_gap_km);
            let scatter_deg = random.between(-HEADING_SCATTER_DEG, HEADING_SCATTER_DEG) as f32;
            let motion =
                Motion { position_km, heading_deg: wrap_heading(course_deg + scatter_deg), ..Motion::default() };
            let id = ShipId::first(records.len() as u16);
            ships.insert(id, Ship { id, faction, class, motion, status: classes[class].intact, ..Ship::default() });
            records.push(ShipRecord {
                id,
                faction,
                name: member.name.as_str().into(),
                design: designs[class].clone(),
                fate: Fate::Fighting,
                tally: Tally::default(),
            });
        }
        for squadron in &squadrons {
            for member in &squadron.members {
                if let Some(ship) = ships.get_mut(member.ship) {
                    ship.squadron = Some(squadron.number);
                }
            }
        }
        factions.push(FactionState { squadrons, ..FactionState::default() });
    }
    let arena_radius_km = f64::from(content.rules.arena_radius_km).max(half_gap_km + 1.0) + extent_km;
    State {
        tick: 0,
        seed,
        star_seed: muster.star_seed,
        random: Random::new(seed, Stream::Combat),
        field: Arc::new(Field { arena_radius_km, system: StarSystem::for_battle(muster.star_seed) }),
        designs,
        factions,
        ships,
        records,
        torpedoes: Vec::new(),
        torpedoes_launched: 0,
        messages: Default::default(),
        outcome: None,
    }
}
