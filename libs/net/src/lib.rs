//! Messages, the QUIC transport, and the headless client that game, bots and tests share.
//!
//! On the server a [`Reporter`] turns a faction's view into [`wire`] messages; on the client a [`Replica`] turns
//! them back. Neither does I/O. [`Client`] puts a replica behind a [`transport`] connection.

mod client;
mod helm_queue;
mod replica;
mod reporter;
pub mod transport;
pub mod wire;

pub use client::{Client, ClientEvent, ClientState, ConnectOptions, Connection, ContentStore, Traffic};
pub use helm_queue::{HelmReceiver, HelmSender};
pub use replica::{KnownShip, Poses, Replica};
pub use reporter::{Report, Reporter, Sight};
pub use transport::{Cause, Ending};
pub use wire::{Audience, Battle, Debrief, HostKey, Pace, RosterEntry, SPEED_RANGE, Seat, ShipChoice};

/// The real time between two reports of the server, and between two helm datagrams of a client.
pub const FRAME: std::time::Duration = std::time::Duration::from_millis(50);
