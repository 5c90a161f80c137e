//! The messages and their codecs, without I/O. Every message opens with its [`Kind`]; numbers are little-endian.

mod comm;
mod control;
mod helm;
mod position;
mod reader;
mod readiness;
mod state;
mod status;
mod torpedo;
mod units;
mod update;

use bytes::BufMut;
pub use comm::{Audience, Comm, MAX_COMM_BYTES, printable};
pub use control::*;
pub use helm::{HelmMessage, MAX_UNACKNOWLEDGED, NumberedHelm};
pub use position::Position;
pub use reader::WireError;
use reader::{Reader, require, write_postcard};
pub use readiness::ReadinessMessage;
pub use state::{MAX_DATAGRAM_BYTES, Record, State, Tick};
pub use status::ShipStatus;
pub use torpedo::TorpedoMessage;
pub use units::{Fixed, Fraction, Handle};
use units::{MAX_COORDINATE_KM, MAX_SPEED_KM_S, is_on_the_map};
pub use update::{DesignRef, ShipNews, Update};

/// Goes up whenever any message changes, including the simulation's types that travel inside them.
pub const PROTOCOL_VERSION: u16 = 1;

macro_rules! kinds {
    ($($name:ident = $number:literal,)*) => {
        /// The type of a message.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Kind { $($name = $number,)* }

        impl TryFrom<u16> for Kind {
            type Error = WireError;

            fn try_from(number: u16) -> Result<Self, WireError> {
                match number {
                    $($number => Ok(Self::$name),)*
                    _ => Err(WireError::UnknownKind(number)),
                }
            }
        }
    };
}

kinds! {
    Hello = 1,
    Helm = 2,
    Position = 3,
    ShipStatus = 4,
    CommAll = 5,
    CommTeam = 6,
    HelmTick = 7,
    Tick = 8,
    Subject = 9,
    Readiness = 10,
    Torpedo = 11,
    Request = 12,
    Notice = 13,
    Speaker = 14,
}

impl Kind {
    fn write(self, out: &mut Vec<u8>) {
        out.put_u16_le(self as u16);
    }
}
