//! Why a connection ended, carried as QUIC's close code and reason so that every version can read it.

use quinn::{Connection, ConnectionError, VarInt};

use crate::wire::{WireError, printable};

const MAX_REASON_BYTES: usize = 400;

/// The kind of an [`Ending`]; its number is the close code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Quit = 0,
    ServerDown = 1,
    WrongVersion = 2,
    GameFull = 3,
    Banned = 4,
    /// The client didn't keep up with what the server sent.
    TooSlow = 5,
    /// The other end broke the protocol or one of its limits.
    Protocol = 6,
    /// The server's content can't be loaded here.
    BadContent = 7,
    /// No answer, or none any more.
    Lost = 8,
}

impl Cause {
    fn from_code(code: VarInt) -> Self {
        use Cause::*;
        let all = [Quit, ServerDown, WrongVersion, GameFull, Banned, TooSlow, Protocol, BadContent];
        all.into_iter().find(|&cause| cause as u64 == code.into_inner()).unwrap_or(Lost)
    }

    /// Whether the server turned the player away at the door.
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::WrongVersion | Self::GameFull | Self::Banned)
    }
}

/// The end of a connection, with a reason that a player can read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Ending {
    pub cause: Cause,
    pub reason: String,
}

impl Ending {
    pub fn new(cause: Cause, reason: impl AsRef<str>) -> Self {
        Self { cause, reason: printable(reason.as_ref(), MAX_REASON_BYTES) }
    }

    /// Ends `connection` and tells the other end why.
    pub fn close(&self, connection: &Connection) {
        connection.close(VarInt::from_u32(self.cause as u32), self.reason.as_bytes());
    }
}

impl From<ConnectionError> for Ending {
    fn from(error: ConnectionError) -> Self {
        match error {
            ConnectionError::ApplicationClosed(close) => {
                let cause = Cause::from_code(close.error_code);
                match String::from_utf8_lossy(&close.reason) {
                    reason if reason.is_empty() => Self::new(cause, "The other end closed the connection."),
                    reason => Self::new(cause, reason),
                }
            }
            ConnectionError::TimedOut => Self::new(Cause::Lost, "The connection timed out."),
            error => Self::new(Cause::Lost, format!("The connection was lost: {error}.")),
        }
    }
}

impl From<WireError> for Ending {
    fn from(error: WireError) -> Self {
        Self::new(Cause::Protocol, format!("The connection was dropped because {error}."))
    }
}

impl From<quinn::ReadExactError> for Ending {
    fn from(error: quinn::ReadExactError) -> Self {
        match error {
            quinn::ReadExactError::ReadError(quinn::ReadError::ConnectionLost(error)) => error.into(),
            _ => WireError::Truncated.into(),
        }
    }
}

impl From<quinn::WriteError> for Ending {
    fn from(error: quinn::WriteError) -> Self {
        match error {
            quinn::WriteError::ConnectionLost(error) => error.into(),
            error => Self::new(Cause::Protocol, format!("The connection was dropped: {error}.")),
        }
    }
}
