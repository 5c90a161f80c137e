//! The modelling kit: lofted skins, the plating that follows them, and ready-made fittings.
//!
//! Models are about 100 units long, with the bow toward -Z, starboard +X and up +Y.

mod fittings;
mod mesh;
mod paint;
mod plating;
mod skin;
mod solids;
pub mod wavefront;

pub use fittings::Gun;
pub use mesh::{Mesh, at, facing};
pub use paint::{COMPACT, Paint, Palette, STATION, SYNOD, THARN};
pub use skin::{BOX, LENS, OVAL, Skin, WEDGE};
