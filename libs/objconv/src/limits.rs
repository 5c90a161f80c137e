//! The most that the converter reads. A draw list has limits of its own.

pub const OBJ_BYTES: u64 = 2 << 30;
/// With its continuation lines.
pub const LINE_BYTES: usize = 4 << 20;
pub const FACE_CORNERS: usize = 20_000;
/// Of a position, so that areas stay finite.
pub const COORDINATE: f64 = 1e30;
pub const LIBRARIES: usize = 256;
pub const LIBRARY_BYTES: u64 = 16 << 20;
pub const TEXTURE_BYTES: u64 = 128 << 20;
