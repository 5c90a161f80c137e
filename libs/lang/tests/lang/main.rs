//! The content language through its public API.
#![allow(clippy::unwrap_used)]

mod forms;
mod properties;
mod reading;

use warpfleet_lang::{Diagnostic, Report, Tree};

fn parse(text: &str) -> (Tree<'_>, Vec<Diagnostic>) {
    let report = Report::new("test", text);
    (Tree::parse(&report), report.finish())
}
