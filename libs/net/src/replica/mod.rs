//! The client's end of replication: rebuilds a faction's view from messages that come late, twice or not at all.

mod clock;
mod track;
mod views;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use clock::Clock;
use glam::DVec2;
use track::{Moment, Track};
pub use views::Poses;
use warpfleet_content::{GameContent, ShipDesign};
use warpfleet_sim::{
    Event, FactionId, MARK_COUNT, Motion, Outcome, Readiness, ShipClass, ShipId, Squadron, Status, TorpedoId,
    TorpedoView,
};

use crate::reporter::FAR_INTERVAL_FRAMES;
use crate::wire::{Battle, DesignRef, Handle, HelmMessage, Pace, Record, ShipNews, State, Tick, Update, WireError};

/// A torpedo not heard of for this long has left sensor range, or its end wasn't worth telling.
const TORPEDO_MEMORY_FRAMES: u32 = FAR_INTERVAL_FRAMES + 10;
const MAX_TORPEDOES: usize = 10_000;

/// Who a ship is, or was.
#[derive(Clone, Debug)]
pub struct KnownShip {
    pub faction: FactionId,
    pub name: Arc<str>,
    pub class: Arc<ShipClass>,
}

#[derive(Default)]
struct Ship {
    id: ShipId,
    faction: FactionId,
    known: Option<KnownShip>,
    lost_tick: Option<u32>,
    pilot: Option<Arc<str>>,
    track: Track,
    /// None unless it is scanned.
    status: Option<Status>,
    helm: HelmMessage,
    readiness: Readiness,
    details_frame: u32,
}

#[derive(Default)]
struct Torpedo {
    /// None once it has ended: the entry stays a while, so that a late datagram doesn't bring it back.
    flying: Option<TorpedoView>,
    track: Track,
}

pub struct Replica {
    faction: FactionId,
    battle: Arc<Battle>,
    content: Arc<GameContent>,
    classes: BTreeMap<String, Arc<ShipClass>>,
    clock: Clock,
    /// The frame of the world state; datagrams from before it are of another battle or side.
    first_frame: Option<u32>,
    ships: BTreeMap<Handle, Ship>,
    /// The last ship to leave each handle, since events still name it.
    departed: BTreeMap<Handle, (ShipId, KnownShip)>,
    torpedoes: BTreeMap<TorpedoId, Torpedo>,
    squadrons: Vec<Squadron>,
    marks_km: [Option<DVec2>; MARK_COUNT],
    /// The events of the last update, and its tick.
    events: (Vec<Event>, u32),
    outcome: Option<Outcome>,
}

fn classes_of(content: &GameContent) -> BTreeMap<String, Arc<ShipClass>> {
    let class = |design: &Arc<ShipDesign>| Arc::new(ShipClass::new(design.clone(), &content.rules));
    content.designs.iter().map(|(id, design)| (id.clone(), class(design))).collect()
}

impl Replica {
    pub fn new(faction: FactionId, battle: Arc<Battle>, content: Arc<GameContent>, now: Instant) -> Self {
        Self {
            faction,
            battle,
            classes: classes_of(&content),
            content,
            clock: Clock::new(now),
            first_frame: None,
            ships: BTreeMap::new(),
            departed: BTreeMap::new(),
            torpedoes: BTreeMap::new(),
            squadrons: Vec::new(),
            marks_km: [None; MARK_COUNT],
            events: (Vec::new(), 0),
            outcome: None,
        }
    }

    pub fn faction(&self) -> FactionId {
        self.faction
    }

    /// Gives every ship its reloaded design at once.
    pub fn set_content(&mut self, content: Arc<GameContent>) {
        self.classes = classes_of(&content);
        self.content = content;
        for known in self.ships.values_mut().filter_map(|ship| ship.known.as_mut()) {
            if let Some(class) = self.classes.get(&known.class.design.id) {
                known.class = class.clone();
            }
        }
    }

    pub fn set_pace(&mut self, pace: Pace, now: Instant) {
        self.clock.set_pace(pace, now);
    }

    pub fn set_outcome(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    pub fn apply_update(&mut self, update: &Update, now: Instant) -> Result<(), WireError> {
        let state = State::decode(&update.state)?;
        self.first_frame.get_or_insert(state.tick.frame);
        for &id in &update.gone {
            if let Some(Ship { id, known: Some(known), .. }) = self.ships.remove(&id.into()) {
                self.departed.insert(id.into(), (id, known));
            }
        }
        for news in &update.ships {
            self.learn(news)?;
        }
        for squadron in &update.squadrons {
            let (number, count) = (usize::from(squadron.number), self.squadrons.len());
            match self.squadrons.get_mut(number) {
                Some(known) => known.clone_from(squadron),
                None if number == count => self.squadrons.push(squadron.clone()),
                None => return Err(WireError::OutOfRange("a squadron")),
            }
        }
        self.apply(&state, now);
        for event in &update.events {
            if let Event::TorpedoEnded { torpedo, .. } = event
                && let Some(torpedo) = self.torpedo(*torpedo)
            {
                torpedo.flying = None;
                torpedo.track.reported = state.tick;
            }
        }
        self.marks_km = update.marks_km.unwrap_or(self.marks_km);
        self.events = (update.events.clone(), state.tick.tick);
        Ok(())
    }

    pub fn apply_datagram(&mut self, state: &State, now: Instant) {
        if self.first_frame.is_some_and(|first| state.tick.frame >= first) {
            self.apply(state, now);
        }
    }

    fn learn(&mut self, news: &ShipNews) -> Result<(), WireError> {
        let ShipNews { id, faction, lost_tick, .. } = *news;
        self.battle.factions.get(faction.index()).ok_or(WireError::OutOfRange("faction"))?;
        let known = news.identity.as_ref().map(|(name, design)| {
            let class = match design {
                DesignRef::Current(id) => self.classes.get(id).ok_or(WireError::OutOfRange("a design"))?.clone(),
                DesignRef::Removed(design) => Arc::new(ShipClass::new(design.clone(), &self.content.rules)),
            };
            Ok(KnownShip { faction, name: name.clone(), class })
        });
        let known = known.transpose()?;
        let old = self.ships.remove(&id.into()).filter(|ship| ship.id == id).unwrap_or_default();
        let status = news.is_scanned.then(|| old.status.unwrap_or_default());
        self.ships.insert(id.into(), Ship { id, faction, known, lost_tick, pilot: news.pilot.clone(), status, ..old });
        Ok(())
    }

    fn torpedo(&mut self, id: TorpedoId) -> Option<&mut Torpedo> {
        (self.torpedoes.len() < MAX_TORPEDOES || self.torpedoes.contains_key(&id))
            .then(|| self.torpedoes.entry(id).or_default())
    }

    fn moment(&self, real: Instant) -> Moment {
        Moment { real, tick: self.clock.drawn_tick(real) }
    }

    fn apply(&mut self, state: &State, now: Instant) {
        let Tick { frame, tick, .. } = state.tick;
        self.clock.hear(tick, now);
        let now = self.moment(now);
        for record in &state.records {
            match *record {
                Record::Position(position) => {
                    if let Some(ship) = self.ships.get_mut(&position.ship) {
                        ship.track.hear(position.motion(), state.tick, now);
                    }
                }
                Record::Status { ship, shield_state, status } => {
                    if let Some(ship) = self.for_details(ship, frame) {
                        ship.status = Some(status.status(shield_state));
                    }
                }
                Record::Readiness(message) => {
                    if let Some(ship) = self.for_details(message.ship, frame) {
                        (ship.helm, ship.readiness) = (message.helm, message.readiness);
                    }
                }
                Record::Torpedo(message) => self.hear_torpedo(message.0, state.tick, now),
            }
        }
        self.torpedoes.retain(|_, torpedo| frame.saturating_sub(torpedo.track.reported.frame) < TORPEDO_MEMORY_FRAMES);
    }

    /// The scanned ship of this handle, unless its details are newer than `frame`.
    fn for_details(&mut self, handle: Handle, frame: u32) -> Option<&mut Ship> {
        let ship = self.ships.get_mut(&handle).filter(|ship| ship.status.is_some() && ship.details_frame <= frame)?;
        ship.details_frame = frame;
        Some(ship)
    }

    fn hear_torpedo(&mut self, view: TorpedoView, reported: Tick, now: Moment) {
        if view.faction.index() < self.battle.factions.len()
            && let Some(torpedo) = self.torpedo(view.id).filter(|torpedo| torpedo.track.reported.frame < reported.frame)
        {
            let TorpedoView { position_km, heading_deg, speed_km_s, .. } = view;
            torpedo.track.hear(Motion { position_km, heading_deg, speed_km_s, ..Motion::default() }, reported, now);
            torpedo.flying = Some(view);
        }
    }
}
