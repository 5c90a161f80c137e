//! What the menu remembers from one start of the game to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use warpfleet_content::{Diagnostic, Skill, save_atomically};

const VERSION: u32 = 1;
const FILE_NAME: &str = "progress.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Whether any battle was ever begun from the menu.
    pub has_fought: bool,
    /// The difficulty chosen last.
    pub skill: Skill,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    rest: T,
}

impl Default for Progress {
    fn default() -> Self {
        Self { has_fought: false, skill: Skill::Cadet }
    }
}

impl Progress {
    pub fn path(home: &Path) -> PathBuf {
        home.join(FILE_NAME)
    }

    pub fn load(path: &Path) -> Result<Self, Diagnostic> {
        let fault = |cause: String| Diagnostic::error(path.display().to_string(), cause);
        let unreadable = |error: &dyn std::error::Error| fault(format!("{error}; delete the file to start afresh"));
        let bytes = match std::fs::read(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Self::default()),
            read => read.map_err(|error| unreadable(&error))?,
        };
        let file: Versioned<serde_json::Value> = serde_json::from_slice(&bytes).map_err(|error| unreadable(&error))?;
        if file.version > VERSION {
            return Err(fault(format!("a newer game wrote this file, in version {}", file.version)));
        }
        serde_json::from_value(file.rest).map_err(|error| unreadable(&error))
    }

    pub fn save(self, path: &Path) -> Result<(), Diagnostic> {
        let bytes = serde_json::to_vec(&Versioned { version: VERSION, rest: self });
        save_atomically(path, &bytes.map_err(|error| Diagnostic::error(FILE_NAME, error.to_string()))?)
    }
}
