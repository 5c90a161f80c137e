//! An OBJ file after the pass that tidies its statements, and its division into pieces for tobj.

mod block;
mod piece;
mod plan;
mod vertices;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use rayon::prelude::*;

pub use piece::Parsed;
pub use plan::{Piece, Plan};

use crate::text::{self, Blocks};
use crate::{Problem, limits};
use block::{Block, Skipped};
use vertices::{Kind, VertexText};

pub struct Obj<'a> {
    pub path: &'a Path,
    /// What follows each distinct `mtllib`, and its line.
    pub libraries: Vec<(String, Option<u32>)>,
    blocks: Vec<Block>,
    lines_before: Vec<u32>,
    /// For each kind, how many precede each block, and then the total.
    vertices_before: [Vec<u32>; 3],
    /// For each position; empty unless ZBrush painted some.
    polypaint: Vec<Option<[u8; 3]>>,
    has_color_statements: bool,
    skipped: BTreeMap<Skipped, u32>,
}

impl<'a> Obj<'a> {
    /// Reads on one thread at a time while the others tidy what has been read.
    pub fn scan(path: &'a Path, source: impl Read + Send) -> Result<Self, Problem> {
        let mut scanned: Vec<_> = (Blocks::new(text::decoded(source)).enumerate().par_bridge())
            .map(|(order, text)| (order, text.map(|text| Block::scan(&text))))
            .collect();
        scanned.sort_by_key(|&(order, _)| order);

        let mut obj = Self {
            path,
            libraries: Vec::new(),
            blocks: Vec::new(),
            lines_before: vec![0],
            vertices_before: [vec![0], vec![0], vec![0]],
            polypaint: Vec::new(),
            has_color_statements: false,
            skipped: BTreeMap::new(),
        };
        for (_, block) in scanned {
            let next_line = obj.lines_before[obj.blocks.len()] + 1;
            obj.append(block.map_err(|cause| obj.problem(next_line, format!("cannot read on: {cause}")))?)?;
        }
        obj.apply_polypaint();
        Ok(obj)
    }

    fn append(&mut self, mut block: Block) -> Result<(), Problem> {
        let lines_before = self.lines_before[self.blocks.len()];
        if let Some((line, cause)) = block.fault {
            return Err(if block.has_nul { self.not_text() } else { self.problem(lines_before + line, cause) });
        }
        for (library, line) in block.libraries.drain(..) {
            if !library.is_empty() && self.libraries.iter().all(|(known, _)| *known != library) {
                if self.libraries.len() == limits::LIBRARIES {
                    let cause = format!("the limit is {} material libraries", limits::LIBRARIES);
                    return Err(self.problem(lines_before + line, cause));
                }
                self.libraries.push((library, Some(lines_before + line)));
            }
        }
        for &(what, line) in &block.skipped {
            self.skipped.entry(what).or_insert(lines_before + line);
        }
        for (before, list) in self.vertices_before.iter_mut().zip(&block.vertices) {
            before.push(before[self.blocks.len()] + list.count());
            self.has_color_statements |= list.has_colors;
        }
        self.lines_before.push(lines_before + block.lines);
        self.blocks.push(block);
        Ok(())
    }

    /// A run of colours paints as many of the positions just before it.
    fn apply_polypaint(&mut self) {
        let colors: Vec<_> = (self.blocks.iter().zip(&self.vertices_before[Kind::Position as usize]))
            .flat_map(|(block, before)| block.polypaint.iter().map(move |&(count, rgb)| (before + count, rgb)))
            .collect();
        for run in colors.chunk_by(|a, b| a.0 == b.0) {
            self.polypaint.resize(self.count(Kind::Position) as usize, None);
            let end = run[0].0 as usize;
            for (slot, &(_, rgb)) in self.polypaint[end.saturating_sub(run.len())..end].iter_mut().zip(run) {
                *slot = Some(rgb);
            }
        }
    }

    pub fn polypaint(&self, position: u32) -> Option<[u8; 3]> {
        self.polypaint.get(position as usize).copied().flatten()
    }

    fn count(&self, kind: Kind) -> u32 {
        self.vertices_before[kind as usize][self.blocks.len()]
    }

    /// `index` counts from 0.
    fn vertex(&self, kind: Kind, index: u32) -> VertexText<'_> {
        self.vertex_near(kind, index, &mut 0)
    }

    /// Looks in `last_block` first, since faces in a row mostly use vertices in a row.
    #[inline]
    fn vertex_near(&self, kind: Kind, index: u32, last_block: &mut usize) -> VertexText<'_> {
        let before = &self.vertices_before[kind as usize];
        if !(before[*last_block]..before[*last_block + 1]).contains(&index) {
            *last_block = before.partition_point(|&count| count <= index) - 1;
        }
        let block = *last_block;
        let vertex = self.blocks[block].vertices[kind as usize].get(index - before[block]);
        VertexText { line: self.lines_before[block] + vertex.line, ..vertex }
    }

    pub fn position_line(&self, position: u32) -> u32 {
        self.vertex(Kind::Position, position).line
    }

    pub fn problem(&self, line: u32, message: impl ToString) -> Problem {
        Problem::new(self.path, Some(line), message)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.skipped.iter().map(|(what, &line)| {
            let message = match what {
                Skipped::LinesAndPoints => "lines and points are left out: they have no surface",
                Skipped::ShortFaces => "faces with fewer than 3 corners are left out",
                Skipped::FreeForm => "curves and NURBS surfaces are left out: export them as a polygon mesh",
            };
            self.problem(line, message)
        })
    }

    /// The error for a file without a surface, with the likeliest reason.
    pub fn no_faces(&self) -> Problem {
        let reason = if self.blocks.iter().any(|block| !block.faces.is_empty()) {
            "none of the file's faces has any area"
        } else if self.blocks.iter().any(|block| block.has_nul) {
            return self.not_text();
        } else if self.skipped.contains_key(&Skipped::FreeForm) {
            "the file holds curves or NURBS surfaces; export them as a polygon mesh"
        } else if self.count(Kind::Position) > 0 {
            "the file holds only points or lines"
        } else {
            "the file is empty or is not a Wavefront OBJ"
        };
        Problem::new(self.path, None, format!("no faces: {reason}"))
    }

    fn not_text(&self) -> Problem {
        Problem::new(self.path, None, "no faces: the file is binary, or UTF-16 without a byte order mark")
    }
}
