//! Sorts a file's faces by material into pieces, each of which is converted on one thread.

use std::ops::Range;

use rustc_hash::FxHashMap;
use warpfleet_drawlist::limits;

use super::Obj;
use super::block::Change;
use crate::Problem;
use crate::mtl::UNNAMED;

/// Faces in a row with the same material and smoothing group.
pub struct Run {
    pub block: usize,
    pub faces: Range<usize>,
    pub smoothing_group: u32,
}

pub struct Piece {
    /// An index into [`Plan::materials`].
    pub material: usize,
    pub(super) runs: Vec<Run>,
    pub(super) faces: usize,
}

pub struct Plan {
    /// The names that have faces, in the order of their first, and the line of the `usemtl`.
    pub materials: Vec<(String, Option<u32>)>,
    /// In the order of their materials.
    pub pieces: Vec<Piece>,
}

#[derive(Default)]
struct Sorter<'a> {
    faces_per_piece: usize,
    materials: Vec<(String, Option<u32>)>,
    numbers: FxHashMap<&'a str, usize>,
    pieces: Vec<Vec<Piece>>,
}

impl Obj<'_> {
    pub fn plan(&self) -> Result<Plan, Problem> {
        // Vertices on a piece's edge are parsed twice, so pieces are large; but a small file needs several
        // too. The number of threads has no say, or the result would depend on it.
        let faces: usize = self.blocks.iter().map(|block| block.faces.len()).sum();
        let mut sorter = Sorter { faces_per_piece: (faces / 8).clamp(1024, 16_384), ..Sorter::default() };

        let (mut material, mut smoothing_group) = ((UNNAMED, None), 0);
        for (index, block) in self.blocks.iter().enumerate() {
            let mut start = 0;
            for (end, change) in &block.changes {
                sorter.add(material, Run { block: index, faces: start..*end, smoothing_group });
                start = *end;
                match change {
                    Change::Material { name, line } => material = (name, Some(self.lines_before[index] + line)),
                    Change::Smoothing(group) => smoothing_group = *group,
                }
            }
            sorter.add(material, Run { block: index, faces: start..block.faces.len(), smoothing_group });
            if let Some((_, line)) = sorter.materials.get(limits::DRAWS as usize) {
                return Err(Problem::new(self.path, *line, format!("the limit is {} materials", limits::DRAWS)));
            }
        }
        Ok(Plan { materials: sorter.materials, pieces: sorter.pieces.into_iter().flatten().collect() })
    }
}

impl<'a> Sorter<'a> {
    fn add(&mut self, (name, line): (&'a str, Option<u32>), mut run: Run) {
        while !run.faces.is_empty() {
            let material = *self.numbers.entry(name).or_insert_with(|| {
                self.materials.push((name.to_owned(), line));
                self.pieces.push(Vec::new());
                self.pieces.len() - 1
            });
            let pieces = &mut self.pieces[material];
            match pieces.last_mut() {
                Some(piece) if piece.faces < self.faces_per_piece => {
                    let taken = run.faces.len().min(self.faces_per_piece - piece.faces);
                    piece.runs.push(Run { faces: run.faces.start..run.faces.start + taken, ..run });
                    piece.faces += taken;
                    run.faces.start += taken;
                }
                _ => pieces.push(Piece { material, runs: Vec::new(), faces: 0 }),
            }
        }
    }
}
