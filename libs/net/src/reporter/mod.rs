//! The server's end of replication: tells one client what its faction sees, most urgent first, within a budget.
//!
//! It reads ships from nothing but a [`FactionView`], so it cannot give away what the sensors don't show.

mod events;
mod seen;

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec2;
use seen::Seen;
use warpfleet_content::GameContent;
use warpfleet_sim::{Event, FactionView, MARK_COUNT, ShipClass, ShipId, ShipMap, Squadron, TorpedoId, TorpedoView};

use crate::wire::{Handle, MAX_DATAGRAM_BYTES, Record, Tick, TorpedoMessage, Update};

const MAX_DATAGRAMS_PER_FRAME: usize = 4;
/// What is close is reported this often, and a frame less often for each `KM_PER_FRAME` of distance.
const NEAR_INTERVAL_FRAMES: f32 = 2.0;
const KM_PER_FRAME: f32 = 400.0;
pub(crate) const FAR_INTERVAL_FRAMES: u32 = 20;
/// How often a ship's status goes along with its position, unless it is the player's or the target.
const DETAILS_INTERVAL_FRAMES: u32 = 10;

/// What one client may know in this frame.
pub struct Sight<'a> {
    pub view: &'a FactionView,
    /// What the faction witnessed since the last frame, which may be several ticks ago.
    pub events: &'a [Event],
    /// The ship that the player commands or follows.
    pub focus: Option<ShipId>,
    pub pilots: &'a ShipMap<Arc<str>>,
    pub content: &'a GameContent,
    pub helm_acknowledged: u32,
}

/// One frame's messages.
pub struct Report {
    /// For the control stream.
    pub update: Option<Box<Update>>,
    pub datagrams: Vec<Vec<u8>>,
}

/// What the client has been told of a ship.
struct Told {
    id: ShipId,
    class: Option<Arc<ShipClass>>,
    is_scanned: bool,
    lost_tick: Option<u32>,
    pilot: Option<Arc<str>>,
    position_frame: u32,
    details_frame: u32,
}

impl Told {
    fn is_current(&self, ship: &Seen) -> bool {
        self.class.as_ref().map(Arc::as_ptr) == ship.class().map(Arc::as_ptr)
            && self.is_scanned == ship.status.is_some()
            && self.lost_tick == ship.lost_tick
            && self.pilot.as_ref() == ship.pilot
    }
}

enum Due<'a> {
    Ship(Seen<'a>),
    Torpedo(&'a TorpedoView),
}

#[derive(Default)]
pub struct Reporter {
    frame: u32,
    told_by_slot: Vec<Option<Told>>,
    torpedo_frames: BTreeMap<TorpedoId, u32>,
    squadrons: Vec<Squadron>,
    /// None until the first update.
    marks_km: Option<[Option<DVec2>; MARK_COUNT]>,
    /// Where the player is looking; it stays put when their ship dies.
    centre_km: DVec2,
}

impl Reporter {
    /// Starts over, for a new battle or another side.
    pub fn forget(&mut self) {
        *self = Self { frame: self.frame, ..Self::default() };
    }

    /// The ship that this client knows by `handle`.
    pub fn ship_of(&self, handle: Handle) -> Option<ShipId> {
        Some(self.told_by_slot.get(handle.slot())?.as_ref()?.id)
    }

    pub fn report(&mut self, sight: &Sight) -> Report {
        self.frame += 1;
        if let Some(motion) = sight.focus.and_then(|ship| sight.view.motion(ship)) {
            self.centre_km = motion.position_km;
        }
        let mut header = Vec::new();
        Tick { frame: self.frame, tick: sight.view.tick, helm_acknowledged: sight.helm_acknowledged }
            .write(&mut header);
        let update = self.update(sight, &header).map(Box::new);
        let due = self.due(sight);
        Report { update, datagrams: self.datagrams(sight, due, header) }
    }

    fn update(&mut self, sight: &Sight, header: &[u8]) -> Option<Update> {
        let view = sight.view;
        let mut update = Update {
            state: header.to_vec(),
            events: events::worth_telling(sight, self.centre_km),
            marks_km: (self.marks_km.replace(view.marks_km) != Some(view.marks_km)).then_some(view.marks_km),
            ..Update::default()
        };
        let is_told = |squadron: &&Squadron| self.squadrons.get(usize::from(squadron.number)) == Some(squadron);
        update.squadrons.extend(view.squadrons.iter().filter(|squadron| !is_told(squadron)).cloned());
        if !update.squadrons.is_empty() {
            self.squadrons.clone_from(&view.squadrons);
        }
        for slot in &mut self.told_by_slot {
            update.gone.extend(slot.take_if(|told| view.motion(told.id).is_none()).map(|told| told.id));
        }
        for ship in Seen::all(sight) {
            if self.told_by_slot.len() <= ship.id.index() {
                self.told_by_slot.resize_with(ship.id.index() + 1, || None);
            }
            let slot = &mut self.told_by_slot[ship.id.index()];
            if !slot.as_ref().is_some_and(|told| told.is_current(&ship)) {
                update.ships.push(ship.news(sight.content));
                ship.write_records(true, sight.content, &mut update.state);
                *slot = Some(Told {
                    id: ship.id,
                    class: ship.class().cloned(),
                    is_scanned: ship.status.is_some(),
                    lost_tick: ship.lost_tick,
                    pilot: ship.pilot.cloned(),
                    position_frame: self.frame,
                    details_frame: self.frame,
                });
            }
        }
        let is_empty = update.gone.is_empty() && update.ships.is_empty() && update.events.is_empty();
        (!is_empty || !update.squadrons.is_empty() || update.marks_km.is_some()).then_some(update)
    }

    /// What should be sent, most overdue first. The player's ship and its target are infinitely so.
    fn due<'a>(&mut self, sight: &Sight<'a>) -> Vec<(f32, Due<'a>)> {
        let last_sent = |id| self.torpedo_frames.get(&id).copied().unwrap_or(0);
        self.torpedo_frames = sight.view.torpedoes.iter().map(|torpedo| (torpedo.id, last_sent(torpedo.id))).collect();

        let urgency = |sent_frame: u32, position_km: DVec2| {
            let interval = NEAR_INTERVAL_FRAMES + position_km.distance(self.centre_km) as f32 / KM_PER_FRAME;
            (self.frame - sent_frame) as f32 / interval.floor().min(FAR_INTERVAL_FRAMES as f32)
        };
        let target = sight.focus.and_then(|ship| sight.view.own.get(ship)?.helm.target);
        let ships = Seen::all(sight).filter(|ship| ship.lost_tick.is_none()).filter_map(|ship| {
            let sent_frame = self.told_by_slot[ship.id.index()].as_ref()?.position_frame;
            let is_focus = [sight.focus, target].contains(&Some(ship.id));
            Some((if is_focus { f32::INFINITY } else { urgency(sent_frame, ship.motion.position_km) }, Due::Ship(ship)))
        });
        let torpedoes = sight.view.torpedoes.iter();
        let torpedoes =
            torpedoes.map(|shot| (urgency(self.torpedo_frames[&shot.id], shot.position_km), Due::Torpedo(shot)));
        let mut due: Vec<_> = ships.chain(torpedoes).filter(|(urgency, _)| *urgency >= 1.0).collect();
        due.sort_by(|a, b| b.0.total_cmp(&a.0));
        due
    }

    fn datagrams(&mut self, sight: &Sight, due: Vec<(f32, Due)>, header: Vec<u8>) -> Vec<Vec<u8>> {
        let mut full = Vec::new();
        let mut datagram = header.clone();
        let mut records = Vec::new();
        for (urgency, item) in due {
            records.clear();
            let (position_frame, details_frame) = match item {
                Due::Ship(ship) => {
                    let Some(told) = &mut self.told_by_slot[ship.id.index()] else { continue };
                    let in_detail = urgency.is_infinite() || self.frame - told.details_frame >= DETAILS_INTERVAL_FRAMES;
                    ship.write_records(in_detail, sight.content, &mut records);
                    (&mut told.position_frame, in_detail.then_some(&mut told.details_frame))
                }
                Due::Torpedo(torpedo) => {
                    Record::Torpedo(TorpedoMessage(*torpedo)).write(&mut records);
                    (self.torpedo_frames.entry(torpedo.id).or_default(), None)
                }
            };
            if datagram.len() + records.len() > MAX_DATAGRAM_BYTES {
                if full.len() + 1 == MAX_DATAGRAMS_PER_FRAME {
                    break;
                }
                full.push(std::mem::replace(&mut datagram, header.clone()));
            }
            datagram.extend_from_slice(&records);
            *position_frame = self.frame;
            if let Some(details_frame) = details_frame {
                *details_frame = self.frame;
            }
        }
        full.push(datagram);
        full
    }
}
