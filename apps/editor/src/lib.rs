//! Makes Warp Fleet's content: the editor's window, and the commands that do its work without one.

mod action;
mod command;
mod commands;
mod dialogs;
mod fields;
mod panels;
mod shell;
mod widgets;
pub mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

pub use shell::{Editor, Launch};
use warpfleet_cli::{Output, Report};
use warpfleet_content::SearchPath;
use warpfleet_render::window::{self, ScreenshotArgs};

const TITLE: &str = "Warp Fleet Editor";

/// Makes the ships, designs and scenarios of Warp Fleet. Without a command it opens the editor's window.
#[derive(clap::Parser)]
#[command(name = "warpfleet-editor", version, propagate_version = true)]
struct Args {
    #[command(subcommand)]
    command: Option<commands::Command>,
    /// The content folder to work in [default: ~/.warpfleet]
    #[arg(conflicts_with = "content")]
    dir: Option<PathBuf>,
    /// A folder whose content comes before your own and the shipped content
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// A model or file to open, by its name, or an OBJ to import
    #[arg(long, value_name = "NAME")]
    open: Option<PathBuf>,
    #[command(flatten)]
    screenshot: ScreenshotArgs,
    #[command(flatten)]
    output: Output,
}

/// Runs the program. The first argument is its name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut args: Vec<OsString> = args.into_iter().collect();
    // Play starts this executable as the game, which starts it as the server, so that the editor works alone.
    match args.get(1).and_then(|role| role.to_str()) {
        Some("game") => return warpfleet_game::run(args.split_off(1)),
        Some("serve") => return warpfleet_game::run(args),
        _ => {}
    }
    let args: Args = match warpfleet_cli::parse(args) {
        Ok(args) => args,
        Err(status) => return status,
    };
    let search = SearchPath::new(args.dir.or(args.content));
    let output = args.output;
    match args.command {
        Some(command) => output.finish(command.run(&search)),
        None => output.finish(open_window(Launch { search, open: args.open, output }, &args.screenshot)),
    }
}

fn open_window(launch: Launch, screenshot: &ScreenshotArgs) -> anyhow::Result<Report> {
    let folder = launch.search.folder_in_use();
    // A folder that does not exist yet is made by the first save.
    anyhow::ensure!(!folder.is_file(), "{} is a file, not a content folder; --open imports an OBJ", folder.display());
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([900.0, 560.0]);
    let options = eframe::NativeOptions {
        viewport: viewport.with_app_id("warpfleet-editor").with_drag_and_drop(true),
        persistence_path: Some(launch.search.home().join(workspace::PRIVATE_FOLDER).join("window.ron")),
        ..Default::default()
    };
    window::run(TITLE, options, screenshot, |context| Editor::new(context, launch))?;
    Ok(Report::default())
}
