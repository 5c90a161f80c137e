//! Star systems, costs and fleets.
#![allow(clippy::unwrap_used)]

#[path = "../../../sim/tests/content/mod.rs"]
mod content;
mod fleets;
mod systems;
