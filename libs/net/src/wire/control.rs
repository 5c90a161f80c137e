//! The messages of the control stream, one to a frame.
//!
//! ```text
//! Hello     u16 type, u16 protocol version, then postcard. The first four bytes are the same in every version.
//! Request   u16 type, then postcard
//! Notice    u16 type, then postcard
//! Speaker   u16 type, postcard: the player's name and faction; then a comm message
//! ```

use std::ops::RangeInclusive;
use std::sync::Arc;

use bytes::BufMut;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use warpfleet_content::{Diagnostic, Manifest};
use warpfleet_sim::{FactionId, Field, MARK_COUNT, Outcome, RepairPriority, ShipId, ShipRecord, SquadronOrder};

use super::{
    Comm, Kind, PROTOCOL_VERSION, Reader, Update, WireError, is_on_the_map, printable, require, write_postcard,
};

pub const MAX_CLIENT_FRAME_BYTES: usize = 32 << 10;
pub const MAX_SERVER_FRAME_BYTES: usize = 8 << 20;
pub const MAX_NAME_BYTES: usize = 32;
/// More than any system has, and few enough to draw.
const MAX_PLANETS: usize = 32;
/// Game seconds per real second.
pub const SPEED_RANGE: RangeInclusive<f32> = 0.25..=16.0;

/// The secret that makes a player the host. It compares in constant time, and reads and prints as hexadecimal.
pub type HostKey = blake3::Hash;

/// A client's first message.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub host_key: Option<HostKey>,
}

impl Hello {
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Vec::new();
        Kind::Hello.write(&mut out);
        out.put_u16_le(PROTOCOL_VERSION);
        write_postcard(self, &mut out);
        out
    }

    pub fn decode(frame: &[u8]) -> Result<Self, WireError> {
        let mut reader = Reader::new(frame);
        reader.expect(Kind::Hello)?;
        let version = reader.u16()?;
        if version != PROTOCOL_VERSION {
            return Err(WireError::Version(version));
        }
        let hello: Self = reader.postcard()?;
        reader.finish()?;
        Ok(Self { name: printable(&hello.name, MAX_NAME_BYTES), ..hello })
    }
}

/// Which ship a player asks for. Once on a side, a player gets only that side's ships until the next battle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShipChoice {
    /// A ship of the side with the fewest players.
    Any,
    OfFaction(FactionId),
    /// A ship of the design with this id.
    Design(String),
    Ship(ShipId),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for files of the manifest last offered, by their rising places in it.
    Fetch(Vec<u32>),
    /// The content last offered is loaded.
    ContentApplied,
    TakeShip(ShipChoice),
    HandToComputer,
    Watch {
        faction: FactionId,
        ship: Option<ShipId>,
    },
    Repair(RepairPriority),
    Restart,
    Pause(bool),
    Speed(f32),
    Squadron(SquadronOrder),
    SendToDock(ShipId),
    Mark {
        index: u8,
        position_km: Option<DVec2>,
    },
}

/// What a client sends after its hello.
#[derive(Debug, Clone, PartialEq)]
pub enum ClientMessage {
    Request(Request),
    Comm(Comm),
}

impl ClientMessage {
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Vec::new();
        match self {
            Self::Request(request) => {
                Kind::Request.write(&mut out);
                write_postcard(request, &mut out);
            }
            Self::Comm(comm) => comm.write(&mut out),
        }
        out
    }

    pub fn decode(frame: &[u8]) -> Result<Self, WireError> {
        let mut reader = Reader::new(frame);
        let message = match reader.kind()? {
            Kind::Request => Self::Request(reader.postcard()?),
            kind => Self::Comm(Comm::read_body(kind, &mut reader)?),
        };
        match &message {
            Self::Request(Request::Speed(speed)) => require(SPEED_RANGE.contains(speed), "game speed")?,
            Self::Request(Request::Fetch(files)) => require(files.is_sorted_by(|a, b| a < b), "a file")?,
            Self::Request(Request::Mark { index, position_km }) => {
                require(usize::from(*index) < MARK_COUNT && position_km.is_none_or(is_on_the_map), "a mark")?;
            }
            _ => {}
        }
        reader.finish().map(|()| message)
    }
}

/// What is fixed when a battle starts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    /// Counts this server's battles, from 1.
    pub number: u32,
    /// Names by [`FactionId`]. A reloaded scenario may list others, which wait for a restart.
    pub factions: Vec<String>,
    pub field: Arc<Field>,
}

/// A player's place in the battle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub faction: FactionId,
    /// The living ship that the player commands or follows.
    pub ship: Option<ShipId>,
    pub in_command: bool,
}

impl Seat {
    pub fn commanded(&self) -> Option<ShipId> {
        self.ship.filter(|_| self.in_command)
    }
}

/// How the battle's time passes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// The battle waits for its first player.
    pub held: bool,
    pub paused: bool,
    /// Within [`SPEED_RANGE`].
    pub speed: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { held: true, paused: false, speed: 1.0 }
    }
}

impl Pace {
    pub fn is_running(&self) -> bool {
        !self.held && !self.paused
    }
}

/// Where a player stands. It is sent whole whenever any of it changes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub is_host: bool,
    pub seat: Option<Seat>,
    pub pace: Pace,
    pub restart_offered: bool,
}

/// A ship that a player can command.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterEntry {
    pub ship: ShipId,
    pub faction: FactionId,
    pub name: Arc<str>,
    /// The id of its design.
    pub design: String,
    /// The player who has it; none if it is free.
    pub pilot: Option<Arc<str>>,
}

/// How a battle ended, with every ship's tally.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Debrief {
    pub outcome: Outcome,
    pub records: Vec<ShipRecord>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// The scenario and all its files by hash. No other is offered until this one is applied.
    Content(Manifest),
    /// Why the server's content doesn't load; none once it is mended. Only the host is told.
    ReloadFailure(Option<Arc<[Diagnostic]>>),
    /// A battle begins, and all that was known of the last is void.
    Battle(Arc<Battle>),
    /// The ships to choose from, for a player who has no side yet.
    Roster(Arc<[RosterEntry]>),
    /// All that changed in one frame, so that a client never sees a seat without its ship.
    Frame {
        situation: Option<Situation>,
        update: Option<Box<Update>>,
    },
    Debrief(Arc<Debrief>),
    /// Why a request wasn't granted.
    Denied(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum ServerMessage {
    Notice(Notice),
    Comm { speaker: Arc<str>, faction: Option<FactionId>, comm: Comm },
}

impl ServerMessage {
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Vec::new();
        match self {
            Self::Notice(notice) => {
                Kind::Notice.write(&mut out);
                write_postcard(notice, &mut out);
            }
            Self::Comm { speaker, faction, comm } => {
                Kind::Speaker.write(&mut out);
                write_postcard(&(speaker, faction), &mut out);
                comm.write(&mut out);
            }
        }
        out
    }

    pub fn decode(frame: &[u8]) -> Result<Self, WireError> {
        let mut reader = Reader::new(frame);
        let message = match reader.kind()? {
            Kind::Notice => Self::Notice(reader.postcard().and_then(Notice::validated)?),
            Kind::Speaker => {
                let (speaker, faction): (String, _) = reader.postcard()?;
                let comm = Comm::read_body(reader.kind()?, &mut reader)?;
                Self::Comm { speaker: printable(&speaker, MAX_NAME_BYTES).into(), faction, comm }
            }
            kind => return Err(WireError::Unexpected(kind)),
        };
        reader.finish().map(|()| message)
    }
}

impl Notice {
    fn validated(self) -> Result<Self, WireError> {
        // Only a NaN, however deep inside, makes a value differ from itself.
        require(self.eq(&self), "a number")?;
        if let Self::Battle(battle) = &self {
            let Field { arena_radius_km, system } = &*battle.field;
            require(is_on_the_map(system.centre_km + *arena_radius_km), "the arena")?;
            require(system.planets.len() <= MAX_PLANETS, "the number of planets")?;
        }
        if let Self::Frame { situation, update } = &self {
            require(situation.is_none_or(|situation| SPEED_RANGE.contains(&situation.pace.speed)), "game speed")?;
            update.as_deref().map(Update::validate).transpose()?;
        }
        Ok(self)
    }
}
