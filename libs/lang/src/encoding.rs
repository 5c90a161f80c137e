//! Turns a file's bytes into text and back, in the encoding it came in.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::{Diagnostic, lines};

/// The largest text file that is read.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = std::iter::once(0xFEFF).chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithBom => format!("\u{FEFF}{text}").into(),
            Self::Utf16Le => units.flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => units.flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Reads UTF-8, or UTF-16 with a byte order mark. Encoding the text again gives the same bytes.
pub fn decode(file: &str, bytes: &[u8]) -> Result<(String, Encoding), Diagnostic> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Diagnostic::error(file, "a text file may hold 16 MiB at most"));
    }
    let (text, found, malformed) = UTF_8.decode(bytes);
    let refuse = |offset: usize, cause: &str| {
        Err(Diagnostic::error(file, format!("{cause}; save it as UTF-8")).on_line(lines(&text[..offset]).count()))
    };
    if let Some(offset) = text.find('\0') {
        return refuse(
            offset,
            "the file holds zero bytes: it is binary, or its encoding is UTF-16 without a byte order mark",
        );
    }
    if malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let name = found.name();
        return refuse(
            offset,
            &format!("the text is not valid {name}: its encoding may be a legacy one, such as Windows-1252"),
        );
    }
    if let Some(offset) = text.find("\u{1B}[") {
        return refuse(offset, "the text holds a terminal's colour codes, which are not plain text");
    }
    let encoding = match encoding_rs::Encoding::for_bom(bytes) {
        None => Encoding::Utf8,
        Some(_) if found == UTF_16LE => Encoding::Utf16Le,
        Some(_) if found == UTF_16BE => Encoding::Utf16Be,
        Some(_) => Encoding::Utf8WithBom,
    };
    Ok((text.into_owned(), encoding))
}
