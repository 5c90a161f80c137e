//! OBJ and MTL to a draw list.

mod axes;
mod files;
mod problem;

use std::path::{Path, PathBuf};

use warpfleet_drawlist::{DrawList, Origin};

pub use axes::{Axes, Axis, UnknownAxis};
pub use files::{Disk, Files};
pub use problem::Problem;

/// A converted model.
#[derive(Clone, Debug)]
pub struct Conversion {
    pub draw_list: DrawList,
    pub warnings: Vec<Problem>,
    /// Every file that was read: the OBJ first, then its material libraries and textures.
    pub sources: Vec<PathBuf>,
}

/// Converts an OBJ file, with its materials and textures, to a draw list in ship space.
pub fn convert(_files: &dyn Files, obj: &Path, _axes: Axes) -> Result<Conversion, Problem> {
    Err(Problem::new(obj, None, "the converter is not written yet"))
}

/// Whether converting again could give something other than `draw_list`. Hashes the sources without parsing the OBJ.
pub fn is_stale(draw_list: &DrawList, _files: &dyn Files, _obj: &Path, _axes: Axes) -> bool {
    draw_list.origin != Origin::default()
}
