//! OBJ and MTL to a draw list.
//!
//! One streaming pass tidies the OBJ's statements and remembers their lines. The faces are then sorted by
//! material into pieces; tobj parses each piece on a thread of its own, and the results are joined.

mod axes;
mod files;
pub mod limits;
mod locate;
mod mesh;
mod mtl;
mod obj;
mod problem;
mod text;

use std::path::{Path, PathBuf};

use glam::DMat3;
use rayon::prelude::*;
use warpfleet_drawlist::{Draw, DrawList};

pub use axes::{Axes, Axis, UnknownAxis};
pub use files::{Disk, Files};
pub use problem::Problem;

use files::Metered;
use mesh::Patch;
use mtl::Libraries;
use obj::{Obj, Plan};

/// Raised whenever the same sources would convert differently, which makes older draw lists stale.
const REVISION: u8 = 1;

/// A converted model.
#[derive(Clone, Debug)]
pub struct Conversion {
    pub draw_list: DrawList,
    pub warnings: Vec<Problem>,
    /// Every file that was read: the OBJ first, then its material libraries and textures.
    pub sources: Vec<PathBuf>,
}

/// Converts an OBJ file, with its materials and textures, to a draw list in ship space.
pub fn convert(files: &dyn Files, path: &Path, axes: Axes) -> Result<Conversion, Problem> {
    let ship_from_source = axes.ship_from_source().ok_or_else(|| {
        let Axes { forward, up } = axes;
        Problem::new(path, None, format!("forward ({forward}) and up ({up}) are parallel: choose two different axes"))
    })?;
    let unreadable = |cause| Problem::new(path, None, format!("cannot read the file: {cause}"));
    let mut source = Metered::open(files, path, limits::OBJ_BYTES).map_err(unreadable)?;
    let obj = Obj::scan(path, &mut source)?;
    let obj_hash = source.hash().map_err(unreadable)?;

    let plan = obj.plan()?;
    let libraries = Libraries::load(files, path, &obj.libraries);
    let mut patches = patches(&obj, &plan, &libraries, ship_from_source)?;
    let mut warnings: Vec<_> =
        obj.warnings().chain(patches.iter_mut().find_map(|patch| patch.warning.take())).collect();
    let library_statements = obj.libraries.iter().map(|(statement, _)| statement.clone()).collect();
    drop(obj);

    let used = patches.chunk_by(|a, b| a.material == b.material).map(|same| &plan.materials[same[0].material]);
    let mut palette = libraries.into_palette(used.map(|(name, line)| (name.as_str(), *line)));
    let has_uvs = patches.iter().any(|patch| patch.has_uvs);
    let has_textures = !palette.textures.is_empty();
    if has_textures && !has_uvs {
        warnings.push(Problem::new(path, None, "the model has textures but no texture coordinates: export its UVs"));
    }
    let ((mut draw_list, ranges), ()) =
        rayon::join(|| mesh::assemble(patches, has_uvs || has_textures), || palette.keep_usable_textures());

    draw_list.draws =
        palette.materials.into_iter().zip(ranges).map(|(material, indices)| Draw { material, indices }).collect();
    draw_list.textures = palette.textures;
    draw_list.origin.libraries = library_statements;
    draw_list.origin.fingerprint = fingerprint(obj_hash, palette.hash, axes);
    draw_list.validate().map_err(|cause| Problem::new(path, None, cause))?;

    warnings.extend(palette.warnings);
    Ok(Conversion { draw_list, warnings, sources: [path.to_owned()].into_iter().chain(palette.sources).collect() })
}

/// Whether converting again could give something other than `draw_list`. Hashes the sources without parsing the OBJ.
pub fn is_stale(draw_list: &DrawList, files: &dyn Files, path: &Path, axes: Axes) -> bool {
    let Ok(obj_hash) = Metered::open(files, path, limits::OBJ_BYTES).and_then(Metered::hash) else { return true };
    let statements = draw_list.origin.libraries.iter().take(limits::LIBRARIES);
    let statements: Vec<_> = statements.map(|statement| (statement.clone(), None)).collect();
    let used = draw_list.draws.iter().map(|draw| (draw.material.name.as_str(), None));
    let palette = Libraries::load(files, path, &statements).into_palette(used);
    draw_list.origin.fingerprint != fingerprint(obj_hash, palette.hash, axes)
}

/// The pieces that have any area, as triangles; there is at least one.
fn patches(obj: &Obj, plan: &Plan, libraries: &Libraries, ship_from_source: DMat3) -> Result<Vec<Patch>, Problem> {
    let outcomes = plan.pieces.par_iter().with_max_len(1).map(|piece| {
        let uv_transform = libraries.uv_transform(&plan.materials[piece.material].0);
        Patch::new(obj, obj.parse(piece)?, piece.material, ship_from_source, uv_transform)
    });
    // Collected in full first, so that the error reported doesn't depend on which thread is quickest.
    let mut patches = outcomes.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>, _>>()?;
    patches.retain(|patch| !patch.indices.is_empty());
    if patches.is_empty() { Err(obj.no_faces()) } else { Ok(patches) }
}

fn fingerprint(obj: blake3::Hash, materials: blake3::Hash, axes: Axes) -> [u8; 32] {
    let settings = [REVISION, axes.forward as u8, axes.up as u8];
    *blake3::hash(&[&settings[..], obj.as_bytes(), materials.as_bytes()].concat()).as_bytes()
}
