//! The `check` command: validates all content and configs.

use warpfleet_cli::Report;
use warpfleet_content::SearchPath;

use crate::widgets::counted;

pub fn run(search: &SearchPath) -> Report {
    let diagnostics = search.validate().map_or_else(|error| vec![error], |()| warpfleet_content::check(search));
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let summary = format!("{}, {}", counted(errors, "error"), counted(diagnostics.len() - errors, "warning"));
    Report { summary, diagnostics, ..Report::default() }
}
