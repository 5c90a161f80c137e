//! What the programs' command lines share: reports, exit statuses and child processes.

pub mod child;
mod output;
mod progress;

use std::ffi::OsString;
use std::process::ExitCode;

pub use output::{Output, Report};
pub use progress::Progress;
use warpfleet_content::Diagnostic;

const BAD_USAGE: u8 = 2;

/// Parses a command line, or prints help, the version or the mistake and gives the status to exit with.
pub fn parse<Args: clap::Parser>(args: impl IntoIterator<Item = OsString>) -> Result<Args, ExitCode> {
    let args: Vec<OsString> = args.into_iter().collect();
    Args::try_parse_from(&args).map_err(|error| {
        // A closed pipe is the only way for this to fail, and then nobody is listening.
        let _ = error.print();
        if !error.use_stderr() {
            return ExitCode::SUCCESS;
        }
        if args.iter().any(|arg| arg == "--json") {
            let text = error.to_string();
            let message = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
            Output { json: true }.finish(Ok(Report::failed(vec![Diagnostic::error("", message)])));
        }
        ExitCode::from(BAD_USAGE)
    })
}
