//! Sectors, star systems, planet textures, costs and fleets.
#![allow(clippy::unwrap_used)]

#[path = "../../../sim/tests/content/mod.rs"]
mod content;
mod fleets;
mod sectors;
mod surfaces;
mod systems;

/// FNV-1a, which no release of a library can change.
fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes.into_iter().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
