//! Reads little-endian fields from untrusted bytes, and says what was wrong with them.

use super::Kind;

/// Why received bytes are not a message.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WireError {
    #[error("a message is cut short")]
    Truncated,
    #[error("unknown message type {0}")]
    UnknownKind(u16),
    #[error("a {0:?} message doesn't belong here")]
    Unexpected(Kind),
    #[error("{0} is out of range")]
    OutOfRange(&'static str),
    #[error("a message of {bytes} bytes is over the limit of {limit}")]
    TooLong { bytes: usize, limit: usize },
    #[error("the other end speaks version {0} of the protocol")]
    Version(u16),
    #[error("a message is garbled")]
    Garbled,
}

/// What is left of a datagram or frame.
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], WireError> {
        let (taken, rest) = self.0.split_at_checked(count).ok_or(WireError::Truncated)?;
        self.0 = rest;
        Ok(taken)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], WireError> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(WireError::Truncated)?;
        self.0 = rest;
        Ok(*taken)
    }

    pub fn u8(&mut self) -> Result<u8, WireError> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn i8(&mut self) -> Result<i8, WireError> {
        self.array().map(i8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, WireError> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, WireError> {
        self.array().map(u32::from_le_bytes)
    }

    /// A float within `±limit`, so never NaN, and small enough that sums of it stay finite.
    pub fn f32(&mut self, field: &'static str, limit: f32) -> Result<f32, WireError> {
        let value = self.array().map(f32::from_le_bytes)?;
        require(value.abs() <= limit, field).map(|()| value)
    }

    /// As [`Self::f32`].
    pub fn f64(&mut self, field: &'static str, limit: f64) -> Result<f64, WireError> {
        let value = self.array().map(f64::from_le_bytes)?;
        require(value.abs() <= limit, field).map(|()| value)
    }

    pub fn kind(&mut self) -> Result<Kind, WireError> {
        Kind::try_from(self.u16()?)
    }

    pub fn expect(&mut self, expected: Kind) -> Result<(), WireError> {
        match self.kind()? {
            kind if kind == expected => Ok(()),
            kind => Err(WireError::Unexpected(kind)),
        }
    }

    /// Reads a value in postcard's encoding.
    pub fn postcard<T: serde::de::DeserializeOwned>(&mut self) -> Result<T, WireError> {
        let (value, rest) = postcard::take_from_bytes(self.0).map_err(|_| WireError::Garbled)?;
        self.0 = rest;
        Ok(value)
    }

    /// Refuses bytes left over after the last field.
    pub fn finish(self) -> Result<(), WireError> {
        if self.is_empty() { Ok(()) } else { Err(WireError::Garbled) }
    }
}

pub(super) fn write_postcard(value: &impl serde::Serialize, out: &mut Vec<u8>) {
    // It fails only for a sequence of unknown length, and no message has one.
    let _ = postcard::to_io(value, out);
}

pub(super) fn require(in_range: bool, field: &'static str) -> Result<(), WireError> {
    if in_range { Ok(()) } else { Err(WireError::OutOfRange(field)) }
}
