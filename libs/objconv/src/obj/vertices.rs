//! `v`, `vt` and `vn` statements, rewritten into the form that tobj reads.

use std::fmt::Write;

use crate::text;

/// The three lists that a face's corner refers to, in the order that it names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Position,
    Uv,
    Normal,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Position, Self::Uv, Self::Normal];

    pub fn keyword(self) -> &'static str {
        ["v ", "vt ", "vn "][self as usize]
    }

    pub fn noun(self) -> &'static str {
        ["vertex", "texture coordinate", "normal"][self as usize]
    }
}

struct Entry {
    text_end: u32,
    /// The line, doubled, and 1 more if there is a colour: a large file has millions of these.
    line_and_color: u32,
}

/// One block's statements of one kind, without their keyword.
#[derive(Default)]
pub struct VertexList {
    text: Vec<u8>,
    entries: Vec<Entry>,
    pub has_colors: bool,
}

pub struct VertexText<'a> {
    pub numbers: &'a [u8],
    pub line: u32,
    pub has_color: bool,
}

impl VertexList {
    pub fn count(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn get(&self, index: u32) -> VertexText<'_> {
        let start = index.checked_sub(1).map_or(0, |before| self.entries[before as usize].text_end);
        let Entry { text_end, line_and_color } = self.entries[index as usize];
        let (line, has_color) = (line_and_color / 2, line_and_color % 2 == 1);
        VertexText { numbers: &self.text[start as usize..text_end as usize], line, has_color }
    }

    pub fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.entries.shrink_to_fit();
    }

    /// Takes a statement that needs no rewriting, as nearly all don't, and says whether it did.
    #[inline]
    pub fn push_if_plain(&mut self, kind: Kind, numbers: &[u8], line: u32) -> bool {
        match (kind, plain_words(numbers)) {
            (_, 3) | (Kind::Uv, 2) => self.push(numbers, line, false),
            (Kind::Position, 6) => self.push(numbers, line, true),
            _ => return false,
        }
        true
    }

    pub fn push_rewritten(&mut self, kind: Kind, rest: &str, line: u32) -> Result<(), String> {
        let mut numbers = text::values(rest).map(text::number).collect::<Result<Vec<_>, _>>()?;
        let wanted = match (kind, numbers.len()) {
            (Kind::Position, found @ 0..3) => return Err(format!("a vertex needs 3 coordinates, not {found}")),
            // After the colour may come alpha; a lone fourth number is a weight, which only curves use.
            (Kind::Position, 6..) => 6,
            (Kind::Position | Kind::Normal, _) => 3,
            (Kind::Uv, _) => 2,
        };
        numbers.resize(wanted, if kind == Kind::Normal { f64::NAN } else { 0.0 });
        let mut rewritten = String::new();
        for number in numbers {
            let _ = write!(rewritten, "{number:?} ");
        }
        self.push(rewritten.as_bytes(), line, wanted == 6);
        Ok(())
    }

    #[inline]
    fn push(&mut self, numbers: &[u8], line: u32, has_color: bool) {
        self.text.extend_from_slice(numbers);
        self.entries.push(Entry { text_end: self.text.len() as u32, line_and_color: line * 2 + u32::from(has_color) });
        self.has_colors |= has_color;
    }
}

/// How many words there are, or 0 if any holds a character that no number does.
#[inline]
fn plain_words(text: &[u8]) -> u32 {
    const GAP: u8 = 0;
    const NUMERAL: u8 = 1;
    const OTHER: u8 = 2;
    const CLASSES: [u8; 256] = {
        let mut classes = [OTHER; 256];
        let mut byte = 0;
        while byte < 256 {
            match byte as u8 {
                b' ' | b'\t' => classes[byte] = GAP,
                b'0'..=b'9' | b'.' | b'-' | b'+' | b'e' | b'E' => classes[byte] = NUMERAL,
                _ => {}
            }
            byte += 1;
        }
        classes
    };
    let (mut words, mut previous, mut seen) = (0, GAP, GAP);
    for &byte in text {
        let class = CLASSES[usize::from(byte)];
        words += u32::from(class & !previous);
        seen |= class;
        previous = class;
    }
    if seen & OTHER == 0 { words } else { 0 }
}
