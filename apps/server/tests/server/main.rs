//! Tests through the real server program and the real client, on loopback.
#![allow(clippy::unwrap_used)]

mod door;
mod harness;
mod play;
mod reload;
mod simulate;
mod squadrons;
mod workshop;
