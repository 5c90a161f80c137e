//! The server's command line.

use std::net::IpAddr;
use std::path::PathBuf;

use warpfleet_cli::Output;
use warpfleet_content::Skill;

use crate::simulate::SimulateArgs;

/// Hosts Warp Fleet battles. Options override `server-config`.
#[derive(clap::Parser, Debug)]
#[command(name = "warpfleet-server", version, propagate_version = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The scenario to play: a file, or the name of one in the content
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<String>,
    /// A folder of content, searched before ~/.warpfleet and the built-in content
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// The IP address to listen on
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0")]
    pub bind: IpAddr,
    /// The UDP port to listen on; 0 picks a free one [default: 4300]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// The most players at once, watchers included [default: 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub player_limit: Option<u16>,
    /// A meta-server to be listed on. This version only warns that it can't be
    #[arg(long, value_name = "URL")]
    pub meta_server: Option<String>,
    /// The first battle's seed; each later battle takes the next number [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The computer's skill on every side but the host's: cadet, veteran or ace [default: as in the scenario]
    #[arg(long, value_name = "LEVEL")]
    pub skill: Option<Skill>,
    /// The pause between the end of a battle and the start of the next
    #[arg(long, value_name = "SECONDS", default_value_t = 15)]
    pub intermission: u16,
    /// Serve the parent process: on a free loopback port, with a host key, and only for as long as it lives
    #[arg(long, hide = true, conflicts_with_all = ["bind", "port", "meta_server", "intermission"])]
    pub single_player: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Have the computer play every side of a battle, as fast as it can
    Simulate(SimulateArgs),
}
