//! The `convert` command: an OBJ to a draw list.

use std::path::PathBuf;

use warpfleet_cli::Report;

use super::ModelArgs;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    model: ModelArgs,
    /// The folder to write into [default: beside the source]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    anyhow::bail!("{args:?}")
}
