//! Merges equal vertices. It sorts their hashes, which unlike one table of millions runs on every core and in cache.

use std::hash::BuildHasher;

use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::Vertex;

/// Keeps the first of each set of equal vertices.
pub fn weld_in_order(vertices: &mut Vec<Vertex>, indices: &mut [u32]) {
    let mut remap = first_equals(vertices);
    let mut kept = 0;
    for index in 0..vertices.len() {
        let first = remap[index] as usize;
        if first == index {
            (vertices[kept], remap[index]) = (vertices[index], kept as u32);
            kept += 1;
        } else {
            remap[index] = remap[first];
        }
    }
    vertices.truncate(kept);
    indices.par_iter_mut().for_each(|index| *index = remap[*index as usize]);
}

/// For each vertex, the index of the first that equals it.
fn first_equals(vertices: &[Vertex]) -> Vec<u32> {
    let key = |(index, vertex)| FxBuildHasher.hash_one(bits(vertex)) << 32 | index as u64;
    let mut keys: Vec<_> = vertices.par_iter().enumerate().map(key).collect();
    keys.par_sort_unstable();

    let mut firsts: Vec<_> = (0..vertices.len() as u32).collect();
    let bits_of = |key: &u64| bits(&vertices[*key as u32 as usize]);
    for same_hash in keys.chunk_by_mut(|a, b| a >> 32 == b >> 32).filter(|keys| keys.len() > 1) {
        same_hash.sort_by_key(bits_of);
        for equal in same_hash.chunk_by(|a, b| bits_of(a) == bits_of(b)) {
            for &key in equal {
                firsts[key as u32 as usize] = equal[0] as u32;
            }
        }
    }
    firsts
}

fn bits(&Vertex { position: p, normal: n, uv, color }: &Vertex) -> ([u32; 8], [u8; 4]) {
    ([p.x, p.y, p.z, n.x, n.y, n.z, uv.x, uv.y].map(f32::to_bits), color)
}
