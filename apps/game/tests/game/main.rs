//! Tests through the real game program.
#![allow(clippy::unwrap_used)]

mod bots;
mod command_line;
