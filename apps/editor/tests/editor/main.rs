//! The editor, through its widgets, its command line and its real window.
#![allow(clippy::unwrap_used)]

mod desk;
mod shell;
mod workshop;
