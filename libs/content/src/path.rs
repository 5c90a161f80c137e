//! Names of content files: relative, portable, and equal in any letter case.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MAX_PATH_BYTES: usize = 512;

/// A file's place within a content folder, such as `scenarios/duel.scen`. It can never lead outside that folder.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ContentPath {
    text: String,
    folded: String,
}

/// Text that cannot name a content file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} cannot name a content file: {reason}")]
pub struct PathError {
    text: String,
    reason: &'static str,
}

impl ContentPath {
    /// Accepts `/` or `\` between folders.
    pub fn new(text: &str) -> Result<Self, PathError> {
        let parts: Vec<&str> = text.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        let reason = if parts.is_empty() {
            "it is empty"
        } else if text.len() > MAX_PATH_BYTES {
            "it is longer than 512 bytes"
        } else if text.starts_with(['/', '\\']) || text.contains(':') {
            "it must be relative to the content folder, with no drive or leading slash"
        } else if parts.iter().any(|part| part.trim_matches(['.', ' ']).is_empty()) {
            "`..` would lead out of its folder"
        } else if text.contains(char::is_control) {
            "it holds a control character"
        } else {
            return Ok(Self::trusted(parts.join("/")));
        };
        Err(PathError { text: text.chars().take(100).collect(), reason })
    }

    /// `name` inside one of the top folders, such as `sounds`.
    pub fn within(folder: &str, name: &str) -> Result<Self, PathError> {
        Self::new(&format!("{folder}/{}", Self::new(name)?))
    }

    /// For text that is known to be valid: literals, and valid paths with another ending.
    pub(crate) fn trusted(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { folded: text.to_lowercase(), text }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Everything before the last `/`; empty for a file at the top.
    pub fn folder(&self) -> &str {
        self.text.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn file_name(&self) -> &str {
        self.text.rsplit_once('/').map_or(&self.text, |(_, name)| name)
    }

    /// The file name without its extension.
    pub fn stem(&self) -> &str {
        self.file_name().rsplit_once('.').map_or(self.file_name(), |(stem, _)| stem)
    }

    /// In lower case, without the dot; empty if there is none.
    pub fn extension(&self) -> &str {
        self.folded.rsplit_once('.').map(|(_, end)| end).filter(|end| !end.contains('/')).unwrap_or("")
    }

    /// What follows `folder/`, if the file lies in or under it.
    pub fn under(&self, folder: &str) -> Option<&str> {
        let (top, rest) = self.text.split_at(self.text.match_indices('/').nth(folder.matches('/').count())?.0);
        (top.to_lowercase() == folder.to_lowercase()).then(|| &rest[1..])
    }
}

impl fmt::Display for ContentPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for ContentPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, f)
    }
}

impl PartialEq for ContentPath {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for ContentPath {}

impl Ord for ContentPath {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.cmp(&other.folded)
    }
}

impl PartialOrd for ContentPath {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for ContentPath {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}

impl FromStr for ContentPath {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        Self::new(text)
    }
}

impl TryFrom<String> for ContentPath {
    type Error = PathError;

    fn try_from(text: String) -> Result<Self, PathError> {
        Self::new(&text)
    }
}

impl From<ContentPath> for String {
    fn from(path: ContentPath) -> Self {
        path.text
    }
}

/// A model: the `.obj`, `.mgx` and `.ron` that share a stem under `models/`. Shown as designs write it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ModelPath(ContentPath);

impl ModelPath {
    /// From a design's `model "lantern/lantern.mgx"`, or a bare `lantern`.
    pub fn new(reference: &str) -> Result<Self, PathError> {
        let path = ContentPath::within("models", reference)?;
        Ok(Self::of(&path).unwrap_or_else(|| match path.under("models") {
            Some(name) if !name.contains('/') => Self(ContentPath::trusted(format!("{path}/{name}"))),
            _ => Self(path),
        }))
    }

    /// The model that an `.obj`, `.mgx` or `.ron` file is part of.
    pub fn of(part: &ContentPath) -> Option<Self> {
        (part.under("models").is_some() && matches!(part.extension(), "obj" | "mgx" | "ron") && !part.stem().is_empty())
            .then(|| Self(ContentPath::trusted(format!("{}/{}", part.folder(), part.stem()))))
    }

    /// The models that have an `.obj` or an `.mgx` among `files`, in order.
    pub fn among(files: &[ContentPath]) -> Vec<Self> {
        let meshes = files.iter().filter(|file| file.extension() != "ron");
        meshes.filter_map(Self::of).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// For a design whose `model` is at fault.
    pub(crate) fn stand_in() -> Self {
        Self(ContentPath::trusted("models/unknown"))
    }

    pub fn name(&self) -> &str {
        self.0.file_name()
    }

    pub fn folder(&self) -> &str {
        self.0.folder()
    }

    pub fn obj(&self) -> ContentPath {
        ContentPath::trusted(format!("{}.obj", self.0))
    }

    pub fn mgx(&self) -> ContentPath {
        ContentPath::trusted(format!("{}.mgx", self.0))
    }

    pub fn ron(&self) -> ContentPath {
        ContentPath::trusted(format!("{}.ron", self.0))
    }
}

impl fmt::Display for ModelPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.mgx", self.0.under("models").unwrap_or(self.0.as_str()))
    }
}
