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

use std::ffi::OsString;
use std::process::ExitCode;

pub use local::LocalServer;
use warpfleet_cli::Report;

/// Runs the command line `args`, of which the first is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args: args::Args = match warpfleet_cli::parse(args) {
        Ok(args) => args,
        Err(status) => return status,
    };
    match serve::serve(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(diagnostics) => args.output.finish(Ok(Report::failed(diagnostics))),
    }
}
