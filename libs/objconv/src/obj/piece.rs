//! Writes a piece as a small OBJ file of its own, with only the vertices that it uses, and has tobj parse it.

use rustc_hash::FxHashMap;

use super::vertices::Kind;
use super::{Obj, Piece};
use crate::{Problem, text};

/// Stands in where a corner lacks what others have, since tobj's arrays would fall out of step.
const BLANK: u32 = u32::MAX;
const OPTIONS: tobj::LoadOptions =
    tobj::LoadOptions { single_index: true, triangulate: false, ignore_points: true, ignore_lines: true };

pub struct ParsedFace {
    pub corners: usize,
    pub smoothing_group: u32,
}

pub struct Parsed {
    /// A missing normal or colour is NaN here, unless the whole array is empty.
    pub mesh: tobj::Mesh,
    pub faces: Vec<ParsedFace>,
    /// For each of `mesh.indices`, the position's index in the whole file.
    pub file_positions: Vec<u32>,
    /// About the first face that refers to a kind of which the file has none.
    pub warning: Option<Problem>,
}

/// Gives the file's vertices of one kind new numbers, from 1, as a piece first uses them.
struct Numbering {
    numbers: FxHashMap<u32, Numeral>,
    used: Vec<u32>,
}

/// A number's digits, and in the last byte how many there are. Made once, written for every use.
#[derive(Clone, Copy)]
struct Numeral([u8; 12]);

impl Numeral {
    fn new(mut number: usize) -> Self {
        let (mut bytes, length) = ([0; 12], number.ilog10() as usize + 1);
        for digit in bytes[..length].iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        bytes[11] = length as u8;
        Self(bytes)
    }

    /// A copy of fixed length is a single move.
    #[inline]
    fn write(self, text: &mut Vec<u8>) {
        let end = text.len() + usize::from(self.0[11]);
        text.extend_from_slice(&self.0);
        text.truncate(end);
    }
}

impl Numbering {
    fn with_capacity(vertices: usize) -> Self {
        let numbers = FxHashMap::with_capacity_and_hasher(vertices, Default::default());
        Self { numbers, used: Vec::with_capacity(vertices) }
    }

    #[inline]
    fn numeral(&mut self, index: u32) -> Numeral {
        self.numbers.get(&index).copied().unwrap_or_else(|| self.first_use(index))
    }

    #[inline(never)]
    fn first_use(&mut self, index: u32) -> Numeral {
        self.used.push(index);
        let numeral = Numeral::new(self.used.len());
        self.numbers.insert(index, numeral);
        numeral
    }
}

impl Obj<'_> {
    pub fn parse(&self, piece: &Piece) -> Result<Parsed, Problem> {
        let mut parsed = Parsed {
            mesh: tobj::Mesh::default(),
            faces: Vec::with_capacity(piece.faces),
            file_positions: Vec::with_capacity(piece.faces * 3),
            warning: None,
        };
        let mut numberings =
            Kind::ALL.map(|kind| Numbering::with_capacity((piece.faces * 3 / 4).min(self.count(kind) as usize)));
        let faces = self.write_faces(piece, &mut numberings, &mut parsed)?;
        let used = numberings.map(|numbering| numbering.used);
        let mut text = self.write_vertices(&used, faces.len());
        text.extend(faces);

        let mut unread = &text[..];
        match tobj::load_obj_buf(&mut unread, &OPTIONS, |_| Ok(Default::default())) {
            Ok((models, _)) => parsed.mesh = models.into_iter().next().map(|model| model.mesh).unwrap_or_default(),
            Err(cause) => return Err(self.refusal(cause, &used, &text[..text.len() - unread.len()])),
        }
        // tobj passes over a colour that it can't read, which would shift all the later ones.
        if self.has_color_statements && parsed.mesh.vertex_color.len() != parsed.mesh.positions.len() {
            return Err(self.refusal(tobj::LoadError::ColorParseError, &used, &text));
        }
        Ok(parsed)
    }

    fn write_faces(
        &self,
        piece: &Piece,
        numberings: &mut [Numbering; 3],
        parsed: &mut Parsed,
    ) -> Result<Vec<u8>, Problem> {
        const USUAL_LINE_BYTES: usize = 48;
        let counts = Kind::ALL.map(|kind| self.count(kind));
        let mut text = Vec::with_capacity(piece.faces * USUAL_LINE_BYTES);
        for run in &piece.runs {
            let block = &self.blocks[run.block];
            let before = self.vertices_before.each_ref().map(|before| before[run.block]);
            for face in run.faces.clone() {
                let line = || self.lines_before[run.block] + block.faces[face].line;
                let corners = block.corners_of(face);
                parsed.faces.push(ParsedFace { corners: corners.len(), smoothing_group: run.smoothing_group });
                text.push(b'f');
                for corner in corners {
                    for kind in Kind::ALL {
                        let (slot, count) = (kind as usize, counts[kind as usize]);
                        let index = match corner[slot].resolve(before[slot]) {
                            Some(number) if number >= 1 && number as u32 <= count => number as u32 - 1,
                            None => BLANK,
                            Some(_) if count == 0 && kind != Kind::Position => {
                                parsed.warning.get_or_insert_with(|| self.problem(line(), none_to_refer_to(kind)));
                                BLANK
                            }
                            Some(number) => return Err(self.problem(line(), out_of_range(kind, number, count))),
                        };
                        if kind == Kind::Position {
                            parsed.file_positions.push(index);
                            text.push(b' ');
                        } else if count > 0 || (kind == Kind::Uv && counts[Kind::Normal as usize] > 0) {
                            text.push(b'/');
                        }
                        if count > 0 {
                            numberings[slot].numeral(index).write(&mut text);
                        }
                    }
                }
                text.push(b'\n');
            }
        }
        Ok(text)
    }

    fn write_vertices(&self, used: &[Vec<u32>; 3], spare_bytes: usize) -> Vec<u8> {
        const USUAL_LINE_BYTES: usize = 36;
        let mut text = Vec::with_capacity(used.iter().map(Vec::len).sum::<usize>() * USUAL_LINE_BYTES + spare_bytes);
        for kind in Kind::ALL {
            let mut block = 0;
            for &index in &used[kind as usize] {
                text.extend_from_slice(kind.keyword().as_bytes());
                if index == BLANK {
                    text.extend_from_slice(b"nan nan nan");
                } else {
                    let vertex = self.vertex_near(kind, index, &mut block);
                    text.extend_from_slice(vertex.numbers);
                    if kind == Kind::Position && self.has_color_statements && !vertex.has_color {
                        text.extend_from_slice(b" nan nan nan");
                    }
                }
                text.push(b'\n');
            }
        }
        text
    }

    /// Finds the line of the file that tobj refused, among those that it had read.
    fn refusal(&self, cause: tobj::LoadError, used: &[Vec<u32>; 3], read: &[u8]) -> Problem {
        let written = Kind::ALL.into_iter().flat_map(|kind| used[kind as usize].iter().map(move |&i| (kind, i)));
        (written.take(memchr::memchr_iter(b'\n', read).count()))
            .filter(|&(_, index)| index != BLANK)
            .find_map(|(kind, index)| {
                let vertex = self.vertex(kind, index);
                let numbers = String::from_utf8_lossy(vertex.numbers);
                let fault = numbers.split_whitespace().find_map(|word| text::number(word).err())?;
                Some(self.problem(vertex.line, fault))
            })
            .unwrap_or_else(|| Problem::new(self.path, None, cause))
    }
}

fn none_to_refer_to(kind: Kind) -> String {
    format!("the face refers to a {}, but the file has none", kind.noun())
}

fn out_of_range(kind: Kind, number: i32, count: u32) -> String {
    let noun = kind.noun();
    if number < 1 {
        format!("a negative index is out of range: it counts back past the first {noun}")
    } else {
        format!("{noun} {number} is out of range: the file has {count}")
    }
}
