//! The pass in front of tobj, for one block of an OBJ file. Lines count from the block's start.

use super::vertices::{Kind, VertexList};
use crate::limits;
use crate::mtl::material_name;
use crate::text::{self, Statements};

/// Larger than any index in a file within the size limit.
const INDEX_LIMIT: i32 = 1 << 29;
const RELATIVE_BIAS: i32 = 1 << 30;

/// An index in a face, before it is known how many vertices precede the block.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Reference(i32);

impl Reference {
    const ABSENT: Self = Self(0);

    /// The index counted from 1 at the start of the file, which may well be out of range.
    #[inline]
    pub fn resolve(self, before_block: u32) -> Option<i32> {
        match self.0 {
            0 => None,
            absolute @ 1.. => Some(absolute),
            relative => Some(relative + RELATIVE_BIAS + before_block as i32),
        }
    }
}

pub struct Face {
    corners_end: u32,
    pub line: u32,
}

pub enum Change {
    Material {
        name: String,
        line: u32,
    },
    /// Group 0 is flat.
    Smoothing(u32),
}

/// Statements that have no place in a draw list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skipped {
    LinesAndPoints,
    ShortFaces,
    FreeForm,
}

#[derive(Default)]
pub struct Block {
    pub lines: u32,
    pub vertices: [VertexList; 3],
    pub faces: Vec<Face>,
    corners: Vec<[Reference; 3]>,
    /// Each with the number of faces before it.
    pub changes: Vec<(usize, Change)>,
    pub libraries: Vec<(String, u32)>,
    /// ZBrush's colours, each with the number of positions before it.
    pub polypaint: Vec<(u32, [u8; 3])>,
    /// The first line of each kind.
    pub skipped: Vec<(Skipped, u32)>,
    pub has_nul: bool,
    /// The statement at which reading stopped.
    pub fault: Option<(u32, String)>,
}

impl Block {
    pub fn scan(text: &[u8]) -> Self {
        let mut block = Self { has_nul: memchr::memchr(0, text).is_some(), ..Self::default() };
        let mut statements = Statements::new(text);
        for (line, statement) in statements.by_ref() {
            if !block.take_if_plain(&statement, line)
                && let Err(cause) = block.take(&statement, line)
            {
                block.fault = Some((line, cause));
                break;
            }
        }
        block.lines = statements.lines_read;
        // Every block is kept until the whole file is parsed, and the next one can use the room.
        block.vertices.iter_mut().for_each(VertexList::shrink_to_fit);
        block.faces.shrink_to_fit();
        block.corners.shrink_to_fit();
        block
    }

    pub fn corners_of(&self, face: usize) -> &[[Reference; 3]] {
        let start = face.checked_sub(1).map_or(0, |before| self.faces[before].corners_end);
        &self.corners[start as usize..self.faces[face].corners_end as usize]
    }

    /// The quick way for the usual statements. Anything odd is left for [`Block::take`].
    #[inline]
    fn take_if_plain(&mut self, statement: &[u8], line: u32) -> bool {
        let (kind, numbers) = match statement.trim_ascii_start() {
            [] | [b'#', b' ', ..] => return true,
            [b'f', b' ' | b'\t', corners @ ..] => return self.push_face(corners, line).is_ok(),
            [b'v', b' ' | b'\t', numbers @ ..] => (Kind::Position, numbers),
            [b'v', b't', b' ' | b'\t', numbers @ ..] => (Kind::Uv, numbers),
            [b'v', b'n', b' ' | b'\t', numbers @ ..] => (Kind::Normal, numbers),
            _ => return false,
        };
        self.vertices[kind as usize].push_if_plain(kind, numbers, line)
    }

    fn take(&mut self, statement: &[u8], line: u32) -> Result<(), String> {
        let (keyword, rest) = text::keyword_and_rest(statement);
        let mut vertex = |kind: Kind| self.vertices[kind as usize].push_rewritten(kind, &rest, line);
        match keyword.as_str() {
            "v" => vertex(Kind::Position)?,
            "vt" => vertex(Kind::Uv)?,
            "vn" => vertex(Kind::Normal)?,
            "f" | "fo" => {
                let corners = text::values(&rest).collect::<Vec<_>>().join(" ").replace('\u{2212}', "-");
                self.push_face(corners.as_bytes(), line)?;
            }
            "s" => self.changes.push((self.faces.len(), Change::Smoothing(smoothing_group(&rest)))),
            "usemtl" => self.changes.push((self.faces.len(), Change::Material { name: material_name(&rest), line })),
            "mtllib" => self.libraries.push((text::without_comment(&rest).to_owned(), line)),
            "#mrgb" => self.push_polypaint(&rest),
            "l" | "p" => self.skip(Skipped::LinesAndPoints, line),
            "curv" | "curv2" | "surf" => self.skip(Skipped::FreeForm, line),
            _ => {}
        }
        Ok(())
    }

    fn skip(&mut self, what: Skipped, line: u32) {
        if self.skipped.iter().all(|&(seen, _)| seen != what) {
            self.skipped.push((what, line));
        }
    }

    /// Eight hexadecimal digits for each vertex: mask, red, green and blue.
    fn push_polypaint(&mut self, digits: &str) {
        let positions = self.vertices[Kind::Position as usize].count();
        let colors = digits.as_bytes().as_chunks::<8>().0.iter().map_while(|digits| {
            let [_mask, rgb @ ..] = u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?.to_be_bytes();
            Some((positions, rgb))
        });
        self.polypaint.extend(colors);
    }

    #[inline]
    fn push_face(&mut self, text: &[u8], line: u32) -> Result<(), String> {
        let start = self.corners.len();
        let outcome = self.push_corners(text).and_then(|()| match self.corners.len() - start {
            count if count > limits::FACE_CORNERS => {
                Err(format!("the face has {count} corners, and the limit is {}", limits::FACE_CORNERS))
            }
            count => Ok(count),
        });
        match outcome {
            Ok(3..) => self.faces.push(Face { corners_end: self.corners.len() as u32, line }),
            Ok(_) => {
                self.corners.truncate(start);
                self.skip(Skipped::ShortFaces, line);
            }
            Err(_) => self.corners.truncate(start),
        }
        outcome.map(drop)
    }

    #[inline]
    fn push_corners(&mut self, text: &[u8]) -> Result<(), String> {
        let mut rest = text.trim_ascii_start();
        while !rest.is_empty() {
            let (corner, after) = self.corner(rest).map_err(|cause| {
                let word = rest.split(u8::is_ascii_whitespace).next().unwrap_or_default();
                format!("{} is not a face's corner: {cause}", text::quoted(&String::from_utf8_lossy(word)))
            })?;
            self.corners.push(corner);
            rest = after.trim_ascii_start();
        }
        Ok(())
    }

    #[inline]
    fn corner<'a>(&self, mut text: &'a [u8]) -> Result<([Reference; 3], &'a [u8]), &'static str> {
        let mut corner = [Reference::ABSENT; 3];
        for (reference, list) in corner.iter_mut().zip(&self.vertices) {
            let negative = text.first() == Some(&b'-');
            if let [b'-' | b'+', digits @ ..] = text {
                text = digits;
            }
            let mut index = 0_i64;
            while let [digit @ b'0'..=b'9', rest @ ..] = text {
                index = index * 10 + i64::from(digit - b'0');
                if index >= INDEX_LIMIT.into() {
                    return Err("the index is far out of range");
                }
                text = rest;
            }
            let index = index as i32;
            let relative = negative && index > 0;
            *reference = Reference(if relative { list.count() as i32 + 1 - index - RELATIVE_BIAS } else { index });
            let [b'/', rest @ ..] = text else { break };
            text = rest;
        }
        if text.first().is_some_and(|next| !next.is_ascii_whitespace()) {
            Err("write whole numbers as v, v/vt, v//vn or v/vt/vn")
        } else if corner[0] == Reference::ABSENT {
            Err("vertices are counted from 1")
        } else {
            Ok((corner, text))
        }
    }
}

fn smoothing_group(rest: &str) -> u32 {
    match text::values(rest).next().map(str::to_ascii_lowercase).as_deref() {
        None | Some("off" | "null") => 0,
        // `on`, or 3ds Max's mask of 32 groups written with a sign.
        Some(word) => word.parse::<i64>().map_or(1, |group| group as u32),
    }
}
