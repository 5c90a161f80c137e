//! What a client knows, and how each message from the server changes it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use warpfleet_content::{Diagnostic, GameContent};
use warpfleet_sim::{Event, FactionId, FactionView, ShipId};

use crate::wire::{Audience, Battle, Debrief, Pace, RosterEntry, Seat, Situation, State, Update, WireError};
use crate::{Ending, HelmSender, Replica};

/// Past this many undrained events the oldest are dropped.
const MAX_EVENTS: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    #[default]
    Connecting,
    /// Fetching the first content. Later reloads happen while `Connected`.
    Downloading {
        received_bytes: u64,
        total_bytes: u64,
    },
    /// There is content, a battle and a roster.
    Connected,
    Ended(Ending),
}

/// A snapshot of everything but the battle's moving parts. It is cheap enough to take every frame.
#[derive(Clone, Default)]
pub struct ClientState {
    pub connection: Connection,
    /// Whether this player may pause, set the speed and restart.
    pub is_host: bool,
    /// A new `Arc` after every reload.
    pub content: Option<Arc<GameContent>>,
    /// Why the server kept the last good content, until that is mended. Only the host is told.
    pub reload_failure: Option<Arc<[Diagnostic]>>,
    pub battle: Option<Arc<Battle>>,
    /// None until the player takes a ship or watches.
    pub seat: Option<Seat>,
    pub pace: Pace,
    /// The content's seed or fleets are no longer those of this battle.
    pub restart_offered: bool,
    /// Present once the battle has ended.
    pub debrief: Option<Arc<Debrief>>,
}

impl ClientState {
    /// The ship that answers this player's helm.
    pub fn commanded(&self) -> Option<ShipId> {
        self.seat?.commanded()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    Battle(Event),
    /// `ship` is the speaker's, for those on the same side.
    Comm {
        speaker: Arc<str>,
        faction: Option<FactionId>,
        ship: Option<ShipId>,
        audience: Audience,
        text: String,
    },
    /// A request wasn't granted, and why.
    Denied(String),
    /// New content is in force.
    Reloaded {
        files: Vec<String>,
    },
}

/// Bytes received since connecting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Messages alone, without content files.
    pub payload_bytes: u64,
    /// Everything, with its QUIC, UDP and IP headers.
    pub wire_bytes: u64,
}

/// All that the connection's task and the client's user share.
#[derive(Default)]
pub(super) struct Known {
    pub state: ClientState,
    pub replica: Option<Replica>,
    /// Built when first asked for after a change.
    pub view: Option<Arc<FactionView>>,
    /// The roster for as long as the player has no side.
    pub open_roster: Arc<[RosterEntry]>,
    pub events: VecDeque<ClientEvent>,
    pub helm: HelmSender,
    /// Counts changes, so that a waiting thread can tell that it missed none.
    pub changes: u64,
    pub payload_bytes: u64,
}

impl Known {
    pub fn push_event(&mut self, event: ClientEvent) {
        if self.events.len() == MAX_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(event);
    }

    pub fn set_content(&mut self, content: Arc<GameContent>, changed_files: Vec<String>) {
        if let Some(replica) = &mut self.replica {
            replica.set_content(content.clone());
        }
        if self.state.content.replace(content).is_some() {
            self.push_event(ClientEvent::Reloaded { files: changed_files });
        }
    }

    pub fn begin_battle(&mut self, battle: Arc<Battle>) {
        self.state.battle = Some(battle);
        (self.state.seat, self.state.debrief, self.replica) = (None, None, None);
        self.events.retain(|event| !matches!(event, ClientEvent::Battle(_)));
    }

    pub fn set_roster(&mut self, roster: Arc<[RosterEntry]>) -> Result<(), WireError> {
        self.check_factions(roster.iter().map(|entry| entry.faction))?;
        self.open_roster = roster;
        Ok(())
    }

    pub fn set_debrief(&mut self, debrief: Arc<Debrief>) -> Result<(), WireError> {
        self.check_factions(debrief.records.iter().map(|record| record.faction).chain(debrief.outcome.winner))?;
        if let Some(replica) = &mut self.replica {
            replica.set_outcome(debrief.outcome);
        }
        self.state.debrief = Some(debrief);
        Ok(())
    }

    pub fn check_factions(&self, factions: impl IntoIterator<Item = FactionId>) -> Result<(), WireError> {
        let count = self.state.battle.as_ref().map_or(0, |battle| battle.factions.len());
        let all_known = factions.into_iter().all(|faction| faction.index() < count);
        all_known.then_some(()).ok_or(WireError::OutOfRange("faction"))
    }

    pub fn set_situation(&mut self, situation: Situation, now: Instant) -> Result<(), WireError> {
        let Situation { is_host, seat, pace, restart_offered } = situation;
        self.check_factions(seat.map(|seat| seat.faction))?;
        let state = &mut self.state;
        let (Some(battle), Some(content)) = (&state.battle, &state.content) else { return Err(WireError::Garbled) };
        if self.replica.as_ref().map(Replica::faction) != seat.map(|seat| seat.faction) {
            self.replica = seat.map(|seat| Replica::new(seat.faction, battle.clone(), content.clone(), now));
        }
        if let Some(replica) = &mut self.replica {
            replica.set_pace(pace, now);
            state.debrief.iter().for_each(|debrief| replica.set_outcome(debrief.outcome));
        }
        if state.seat != seat {
            self.helm.forget_standing_helm();
        }
        (state.is_host, state.seat, state.pace, state.restart_offered) = (is_host, seat, pace, restart_offered);
        state.connection = Connection::Connected;
        Ok(())
    }

    pub fn apply_update(&mut self, update: Update, now: Instant) -> Result<(), WireError> {
        self.check_factions(update.events.iter().filter_map(|event| match event {
            Event::Ended(outcome) => outcome.winner,
            _ => None,
        }))?;
        self.replica.as_mut().ok_or(WireError::Garbled)?.apply_update(&update, now)?;
        update.events.into_iter().for_each(|event| self.push_event(ClientEvent::Battle(event)));
        Ok(())
    }

    pub fn apply_datagram(&mut self, datagram: &[u8], now: Instant) -> Result<(), WireError> {
        let state = State::decode(datagram)?;
        self.payload_bytes += datagram.len() as u64;
        self.helm.acknowledge(state.tick.helm_acknowledged);
        if let Some(replica) = &mut self.replica {
            replica.apply_datagram(&state, now);
        }
        Ok(())
    }

    pub fn roster(&self) -> Vec<RosterEntry> {
        self.replica.as_ref().map_or_else(|| self.open_roster.to_vec(), Replica::roster)
    }
}
