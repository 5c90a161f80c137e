//! The rules, one by one, through the public API.
#![allow(clippy::unwrap_used)]

mod battle;
mod combat;
#[path = "../content/mod.rs"]
mod content;
mod determinism;
mod flight;
mod geometry;
mod reload;
mod sensors;
mod trial;
mod upkeep;
