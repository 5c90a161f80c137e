//! The comm message: a line of chat.
//!
//! ```text
//! Comm, 7 bytes or more
//!  0  u16  type: one for all, one for the team
//!  2  u16  the speaker's ship, or zero
//!  4  u16  length of the text in bytes, 1 to 400
//!  6  ...  UTF-8 text
//! ```

use bytes::BufMut;

use super::{Handle, Kind, Reader, WireError, require};

pub const MAX_COMM_BYTES: usize = 400;

/// Who hears a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    All,
    Team,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comm {
    pub audience: Audience,
    pub ship: Option<Handle>,
    text: String,
}

impl Comm {
    /// Keeps what fits and can be printed; `None` if that is nothing.
    pub fn new(audience: Audience, ship: Option<Handle>, text: &str) -> Option<Self> {
        let text = printable(text, MAX_COMM_BYTES);
        (!text.is_empty()).then_some(Self { audience, ship, text })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        match self.audience {
            Audience::All => Kind::CommAll.write(out),
            Audience::Team => Kind::CommTeam.write(out),
        }
        Handle::write(self.ship, out);
        out.put_u16_le(self.text.len() as u16);
        out.extend_from_slice(self.text.as_bytes());
    }

    pub(super) fn read_body(kind: Kind, reader: &mut Reader) -> Result<Self, WireError> {
        let audience = match kind {
            Kind::CommAll => Audience::All,
            Kind::CommTeam => Audience::Team,
            kind => return Err(WireError::Unexpected(kind)),
        };
        let ship = Handle::read(reader)?;
        let length = usize::from(reader.u16()?);
        require(length <= MAX_COMM_BYTES, "the length of a comm")?;
        let text = str::from_utf8(reader.bytes(length)?).map_err(|_| WireError::Garbled)?;
        Self::new(audience, ship, text).ok_or(WireError::OutOfRange("the length of a comm"))
    }
}

/// Makes a stranger's text safe for one line of a log or a screen: no control or direction codes, and bounded.
pub fn printable(text: &str, max_bytes: usize) -> String {
    let is_code = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || is_code(c));
    text[..text.floor_char_boundary(max_bytes)].replace(is_code, " ").trim_end().to_owned()
}
