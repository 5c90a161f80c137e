//! The commands that work without a window.

mod check;
mod convert;
mod duel;
mod sector;
mod shields;

use std::path::PathBuf;

use warpfleet_cli::Report;
use warpfleet_content::{Axes, Axis, Diagnostic, ModelSettings, SearchPath};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Convert an OBJ to an .mgx draw list
    Convert(convert::Args),
    /// Place a model's 40 shield nodes
    Shields(shields::Args),
    /// Validate all content and configs
    Check,
    /// Generate a scenario's stars, planets and fleets
    Sector(sector::Args),
    /// Have the computer fight two designs many times
    Duel(duel::Args),
}

impl Command {
    pub fn run(self, search: &SearchPath) -> anyhow::Result<Report> {
        match self {
            Self::Convert(args) => convert::run(&args),
            Self::Shields(args) => shields::run(&args),
            Self::Duel(args) => Ok(duel::run(&args, search)),
            Self::Sector(args) => Ok(sector::run(&args, search)),
            Self::Check => Ok(check::run(search)),
        }
    }
}

/// A model on disk, and which way it points.
#[derive(clap::Args, Debug)]
struct ModelArgs {
    #[arg(value_name = "MODEL.obj")]
    obj: PathBuf,
    /// The OBJ's axis that the bow points along [default: from the model's .ron, else -z]
    #[arg(long, value_name = "AXIS", allow_hyphen_values = true)]
    forward: Option<Axis>,
    /// The OBJ's axis that the deck faces [default: from the model's .ron, else +y]
    #[arg(long, value_name = "AXIS", allow_hyphen_values = true)]
    up: Option<Axis>,
}

impl ModelArgs {
    fn ron(&self) -> PathBuf {
        self.obj.with_extension("ron")
    }

    /// The `.ron` beside the OBJ, or the defaults, with the axes that were given.
    fn settings(&self) -> Result<ModelSettings, Vec<Diagnostic>> {
        let label = self.ron().display().to_string();
        let mut settings = match std::fs::read(self.ron()) {
            Ok(bytes) => ModelSettings::parse(&label, &bytes)?,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => ModelSettings::default(),
            Err(error) => return Err(vec![Diagnostic::error(label, format!("the file cannot be read: {error}"))]),
        };
        let saved = settings.axes;
        settings.turn(Axes { forward: self.forward.unwrap_or(saved.forward), up: self.up.unwrap_or(saved.up) });
        Ok(settings)
    }
}
