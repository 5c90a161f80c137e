//! The server's datagram: a tick message, then any number of records. Each datagram stands alone.
//!
//! ```text
//! Tick, 14 bytes                                  Subject, 5 bytes, before each ship status
//!  0  u16  type                                    0  u16  type
//!  2  u32  frame                                   2  u16  ship
//!  6  u32  the world's tick                        4  u8   shields: 0 down, 1 rising, 2 up
//! 10  u32  the newest helm tick number received
//! ```

use bytes::BufMut;
use warpfleet_sim::ShieldState;

use super::{Handle, Kind, Position, Reader, ReadinessMessage, ShipStatus, TorpedoMessage, WireError, write_postcard};

/// With QUIC's own bytes, this fits the smallest packet that a path must carry.
pub const MAX_DATAGRAM_BYTES: usize = 1100;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tick {
    /// Counts the server's reports, twenty a second. Unlike `tick`, it goes on through pauses and restarts.
    pub frame: u32,
    pub tick: u32,
    pub helm_acknowledged: u32,
}

impl Tick {
    pub fn write(&self, out: &mut Vec<u8>) {
        Kind::Tick.write(out);
        out.put_u32_le(self.frame);
        out.put_u32_le(self.tick);
        out.put_u32_le(self.helm_acknowledged);
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Record {
    Position(Position),
    Status { ship: Handle, shield_state: ShieldState, status: ShipStatus },
    Readiness(ReadinessMessage),
    Torpedo(TorpedoMessage),
}

impl Record {
    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Position(position) => position.write(out),
            Self::Status { ship, shield_state, status } => {
                Kind::Subject.write(out);
                Handle::write(Some(*ship), out);
                write_postcard(shield_state, out);
                status.write(out);
            }
            Self::Readiness(readiness) => readiness.write(out),
            Self::Torpedo(torpedo) => torpedo.write(out),
        }
    }

    fn read(reader: &mut Reader) -> Result<Self, WireError> {
        Ok(match reader.kind()? {
            Kind::Position => Self::Position(Position::read_body(reader)?),
            Kind::Subject => Self::Status {
                ship: Handle::read_required(reader)?,
                shield_state: reader.postcard()?,
                status: ShipStatus::read(reader)?,
            },
            Kind::Readiness => Self::Readiness(ReadinessMessage::read_body(reader)?),
            Kind::Torpedo => Self::Torpedo(TorpedoMessage::read_body(reader)?),
            kind => return Err(WireError::Unexpected(kind)),
        })
    }
}

/// A decoded datagram.
#[derive(Debug, Clone, PartialEq)]
pub struct State {
    pub tick: Tick,
    pub records: Vec<Record>,
}

impl State {
    pub fn decode(datagram: &[u8]) -> Result<Self, WireError> {
        let mut reader = Reader::new(datagram);
        reader.expect(Kind::Tick)?;
        let tick = Tick { frame: reader.u32()?, tick: reader.u32()?, helm_acknowledged: reader.u32()? };
        let mut records = Vec::new();
        while !reader.is_empty() {
            records.push(Record::read(&mut reader)?);
        }
        Ok(Self { tick, records })
    }
}
