//! Runs Warp Fleet games.
//!
//! One loop owns the `game`. Each connection has a task of its own (`door`, then `link`), and content is loaded
//! on a thread of its own (`reload`), so that nothing they wait for can delay a tick.

mod args;
mod door;
mod game;
mod link;
mod local;
mod log;
mod rate;
mod reload;
mod serve;
mod simulate;

use std::ffi::OsString;
use std::process::ExitCode;

pub use local::LocalServer;
use warpfleet_cli::Report;
use warpfleet_content::SearchPath;

/// Runs the command line `args`, of which the first is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args: args::Args = match warpfleet_cli::parse(args) {
        Ok(args) => args,
        Err(status) => return status,
    };
    if let Some(args::Command::Simulate(simulation)) = &args.command {
        let report = simulate::simulate(simulation, &SearchPath::new(args.content));
        return args.output.finish(Ok(report.unwrap_or_else(Report::failed)));
    }
    match serve::serve(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(diagnostics) => args.output.finish(Ok(Report::failed(diagnostics))),
    }
}
