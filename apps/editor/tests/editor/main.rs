//! The editor, through its widgets, its command line and its real window.
#![allow(clippy::unwrap_used)]

mod check;
mod convert;
mod design;
mod desk;
mod duel;
#[cfg(target_os = "linux")]
mod lab;
mod main_job;
#[cfg(target_os = "linux")]
mod scenario;
mod screen;
mod sector;
mod shell;
mod shields;
#[cfg(target_os = "linux")]
mod studio;
mod workshop;
