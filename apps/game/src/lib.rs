//! Plays Warp Fleet games: the command line, and the window that it opens.

mod actions;
mod app;
mod args;
mod audio;
mod battle;
mod bots;
mod gamepad;
mod hud;
mod keyboard;
mod mentor;
mod screens;
mod session;
mod settings;
mod widgets;

use std::ffi::OsString;
use std::process::ExitCode;

use app::{App, Verdict};
use args::{Args, Subcommand};
pub use audio::Audio;
use settings::Settings;
use warpfleet_cli::Report;
use warpfleet_content::{Diagnostic, SearchPath};

/// Runs the program. `args` start with its name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut args: Args = match warpfleet_cli::parse(args) {
        Ok(args) => args,
        Err(status) => return status,
    };
    let output = args.output;
    match args.command.take() {
        Some(Subcommand::Bots(bots)) => bots::run(bots, output),
        Some(Subcommand::Serve { args }) => {
            let json = output.json.then(|| "--json".into());
            warpfleet_server::run(["warpfleet-server".into()].into_iter().chain(json).chain(args))
        }
        None => match play(&args) {
            Ok(()) => ExitCode::SUCCESS,
            Err(diagnostics) => output.finish(Ok(Report::failed(diagnostics))),
        },
    }
}

fn play(args: &Args) -> Result<(), Vec<Diagnostic>> {
    let search = SearchPath::new(args.content.clone());
    search.validate().map_err(|problem| vec![problem])?;
    let settings = Settings::load(search.clone());
    let options = eframe::NativeOptions { viewport: settings.viewport(), persist_window: false, ..Default::default() };
    let verdict = Verdict::default();
    let create = |context: &eframe::CreationContext<'_>| App::new(context, args, search, settings, verdict.clone());
    let shown = warpfleet_render::window::run("Warp Fleet", options, &args.screenshot, create);
    shown.map_err(|error| vec![Diagnostic::error("", error.to_string())])?;
    verdict.take().map_or(Ok(()), Err)
}
