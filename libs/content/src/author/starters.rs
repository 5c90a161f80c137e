//! New files that load and play as they are, for a designer to change.

use super::designs::{write_battle, write_design};
use super::{find_design, safe_name};
use crate::{ContentPath, Diagnostic, ModelPath, SearchPath, Source};

/// The shipped ship whose model and side a new file starts with.
const FIRST_SHIP: &str = "lantern";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Designs,
    Scenario,
    NameList,
}

impl Starter {
    /// The file that a title becomes.
    pub fn path(self, title: &str) -> ContentPath {
        let name = safe_name(title);
        ContentPath::trusted(match self {
            Self::Designs => format!("scenarios/designs-{}", name.trim_start_matches("designs-")),
            Self::Scenario => format!("scenarios/{name}.scen"),
            // A name list is known by not being called `design...`.
            Self::NameList if name.starts_with("stars-") || name.starts_with("vessels-") => format!("scenarios/{name}"),
            Self::NameList => format!("scenarios/names-{}", name.trim_start_matches("names-")),
        })
    }

    pub fn create(self, search: &SearchPath, title: &str) -> Result<ContentPath, Diagnostic> {
        let (path, title) = (self.path(title), title.trim());
        let refuse = |message: String| Diagnostic::error(path.as_str(), message);
        if title.is_empty() {
            return Err(Diagnostic::error("", "it needs a name"));
        }
        if search.contains(&path) {
            return Err(refuse("there is a file of that name already".into()));
        }
        match self {
            Self::Designs => {
                let model = ModelPath::new(FIRST_SHIP).map_err(|error| refuse(error.to_string()))?;
                write_design(search, &model, path.file_name().trim_start_matches("designs-"), Some(&path)).map(drop)?;
            }
            Self::Scenario => write_battle(search, &path, title, &find_design(search, FIRST_SHIP)?)?,
            Self::NameList => search.save(&path, b"").map(drop)?,
        }
        Ok(path)
    }
}
