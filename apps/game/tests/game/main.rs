//! Tests through the real game program.
#![allow(clippy::unwrap_used)]

mod bots;
#[cfg(target_os = "linux")]
mod bridge;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
