//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use warpfleet_cli::Output;
use warpfleet_content::Skill;
use warpfleet_render::window::ScreenshotArgs;

use crate::bots::BotsArgs;

/// Plays Warp Fleet. With no scenario or server named, it opens the menu.
#[derive(clap::Parser)]
#[command(name = "warpfleet-game", version, propagate_version = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    /// Look for content here first
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Go straight into this battle, on a server of your own
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
    /// Join the battle on this server
    #[arg(long, value_name = "HOST:PORT", conflicts_with = "scenario")]
    pub connect: Option<String>,
    /// Command a ship of this design
    #[arg(long, value_name = "DESIGN")]
    pub ship: Option<String>,
    /// How well the enemy fights: cadet, veteran or ace
    #[arg(long, value_name = "LEVEL", requires = "scenario")]
    pub skill: Option<Skill>,
    /// What other players call you [default: the name in your settings, or Captain]
    #[arg(long)]
    pub name: Option<String>,
    /// End when standard input closes
    #[arg(long, hide = true)]
    pub end_with_parent: bool,
    #[command(flatten)]
    pub screenshot: ScreenshotArgs,
    #[command(flatten)]
    pub output: Output,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Join a server with headless players
    Bots(BotsArgs),
    /// Be the server of a single-player game
    #[command(hide = true, disable_help_flag = true)]
    Serve {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
}
