//! Bytes to statements, for OBJ and MTL alike: encodings, line ends, continuations, comments and numbers.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::limits;

const BLOCK_BYTES: usize = 256 << 10;

/// Transcodes UTF-16 and drops a byte order mark. Other bytes pass as they are.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Cuts a stream into blocks of whole statements, which can then be read on any thread.
pub struct Blocks<R> {
    source: R,
    carried: Vec<u8>,
    finished: bool,
}

impl<R: Read> Blocks<R> {
    pub fn new(source: R) -> Self {
        Self { source, carried: Vec::new(), finished: false }
    }

    fn read_block(&mut self) -> io::Result<Vec<u8>> {
        let mut block = std::mem::take(&mut self.carried);
        loop {
            block.reserve(BLOCK_BYTES);
            if self.source.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut block)? < BLOCK_BYTES {
                self.finished = true;
                return Ok(block);
            }
            if let Some(end) = last_statement_end(&block) {
                self.carried = block.split_off(end);
                return Ok(block);
            }
            if block.len() > limits::LINE_BYTES {
                let limit = limits::LINE_BYTES >> 20;
                return Err(io::Error::other(format!("a line is longer than the limit of {limit} MiB")));
            }
        }
    }
}

impl<R: Read> Iterator for Blocks<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.finished).then(|| self.read_block().inspect_err(|_| self.finished = true))
    }
}

fn last_statement_end(block: &[u8]) -> Option<usize> {
    memchr::memrchr2_iter(b'\n', b'\r', block)
        // A CR ends a line only where it is known that no LF follows.
        .filter(|&at| block[at] == b'\n' || block.get(at + 1).is_some_and(|&next| next != b'\n'))
        .find(|&at| {
            let before = block[..at].strip_suffix(b"\r").unwrap_or(&block[..at]);
            let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1);
            continued(&before[start..]).is_none()
        })
        .map(|at| at + 1)
}

/// The line without its final backslash, if that joins it to the next. One that ends a comment or a
/// Windows folder's name doesn't.
#[inline]
fn continued(line: &[u8]) -> Option<&[u8]> {
    let start = line.trim_ascii_end().strip_suffix(b"\\")?;
    let follows_value = start.last().is_none_or(|last| last.is_ascii_whitespace() || last.is_ascii_digit());
    (follows_value && !start.contains(&b'#')).then_some(start)
}

/// The statements of a text, each with the line that it starts on.
pub struct Statements<'a> {
    rest: &'a [u8],
    pub lines_read: u32,
}

impl<'a> Statements<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text, lines_read: 0 }
    }

    #[inline]
    fn line(&mut self) -> &'a [u8] {
        let (line, after) = self.rest.split_at(memchr::memchr2(b'\n', b'\r', self.rest).unwrap_or(self.rest.len()));
        self.rest = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
        self.lines_read += 1;
        line
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = (u32, Cow<'a, [u8]>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let mut line = self.line();
        let number = self.lines_read;
        if continued(line).is_none() {
            return Some((number, Cow::Borrowed(line)));
        }
        let mut joined = Vec::new();
        while let Some(start) = continued(line) {
            joined.extend_from_slice(start);
            joined.push(b' ');
            line = self.line();
        }
        joined.extend_from_slice(line);
        Some((number, Cow::Owned(joined)))
    }
}

/// A statement's keyword, in lower case, and the rest of it. What isn't UTF-8 is read as Windows-1252.
pub fn keyword_and_rest(statement: &[u8]) -> (String, String) {
    let text = str::from_utf8(statement)
        .map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(statement).0, Cow::Borrowed);
    // Files joined end to end keep their byte order marks, and old ones end in Ctrl-Z or NUL.
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{feff}' | '\u{200b}'), " ");
    let text = text.trim();
    let (keyword, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (keyword.to_ascii_lowercase(), rest.trim_start().to_owned())
}

/// The words before any comment. The `#` in Microsoft's spellings of NaN, such as `-1.#IND`, starts none.
pub fn values(rest: &str) -> impl Iterator<Item = &str> {
    let comment = rest.match_indices('#').find(|&(at, _)| !is_microsoft_nan(&rest[..at], &rest[at + 1..]));
    let words = rest[..comment.map_or(rest.len(), |(at, _)| at)].split_whitespace();
    words.map(|word| word.trim_end_matches([',', ';'])).filter(|word| !word.is_empty())
}

fn is_microsoft_nan(before_hash: &str, after_hash: &str) -> bool {
    (before_hash.ends_with("1.") || before_hash.ends_with("1,")) && after_hash.starts_with(['I', 'Q', 'S', 'J', 'R'])
}

/// One of a statement's [`values`] as a number, which may be NaN.
pub fn number(word: &str) -> Result<f64, String> {
    word.parse().or_else(|_| {
        if word.contains('#') || word.to_ascii_lowercase().contains("nan") {
            return Ok(f64::NAN);
        }
        let mended = word.replace(',', ".").replace('\u{2212}', "-");
        mended.parse().map_err(|_| format!("{} is not a number", quoted(word)))
    })
}

/// A name or path without its trailing comment. `Material #25` and `Paint #ff8800` are names.
pub fn without_comment(rest: &str) -> &str {
    let comment = rest.match_indices('#').find(|&(at, _)| {
        let (before, after) = (&rest[..at], &rest[at + 1..]);
        let word = after.split(char::is_whitespace).next().unwrap_or_default();
        let is_name = word.starts_with(|c: char| c.is_ascii_digit())
            || (word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit()));
        if before.is_empty() { word.is_empty() } else { before.ends_with(char::is_whitespace) && !is_name }
    });
    rest[..comment.map_or(rest.len(), |(at, _)| at)].trim_end()
}

pub fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inside: &&str| !inside.contains(quote));
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

/// A piece of a file for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
