//! Anything that holds content files, and the two simplest: the shipped files, and unsaved ones over another source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::LazyLock;

use blake3::Hash;
use bytes::Bytes;
use include_dir::{Dir, include_dir};

use crate::{ContentPath, Diagnostic, FileKind};

/// The largest file of any kind that is read.
const MAX_FILE_BYTES: u64 = 2 << 30;

pub trait Source: Sync {
    fn find(&self, path: &ContentPath) -> Result<Entry, Missing>;

    /// Every file, once and in order. Hidden files and folders are left out.
    fn list(&self) -> Vec<ContentPath>;

    fn read(&self, path: &ContentPath) -> Result<File, Diagnostic> {
        self.find(path)?.read()
    }

    fn contains(&self, path: &ContentPath) -> bool {
        self.find(path).is_ok()
    }
}

/// Where a file comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Disk(PathBuf),
    Shipped,
    /// Unsaved, or received.
    Memory,
}

/// A file that was found but not yet read.
#[derive(Clone, Debug)]
pub struct Entry {
    pub path: ContentPath,
    pub origin: Origin,
    /// Files of a lower rank shadow those of a higher.
    pub(crate) rank: usize,
    /// Absent for a file that has to be read from disk.
    pub(crate) bytes: Option<Bytes>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub path: ContentPath,
    pub origin: Origin,
    pub bytes: Bytes,
    pub hash: Hash,
}

/// A failed look-up.
#[derive(Clone, Debug, thiserror::Error)]
#[error("`{path}` was not found in {}", looked_in.join(" or "))]
pub struct Missing {
    pub path: ContentPath,
    pub looked_in: Vec<String>,
}

impl From<Missing> for Diagnostic {
    fn from(missing: Missing) -> Self {
        Self::error(missing.path.as_str(), missing.to_string())
    }
}

impl Origin {
    /// What diagnostics call the file: its real path if it is on disk, else its content path.
    pub fn label(&self, path: &ContentPath) -> String {
        match self {
            Self::Disk(real) => real.display().to_string(),
            Self::Shipped | Self::Memory => path.to_string(),
        }
    }
}

impl Entry {
    pub(crate) fn in_memory(path: &ContentPath, bytes: &Bytes) -> Self {
        Self { path: path.clone(), origin: Origin::Memory, rank: 0, bytes: Some(bytes.clone()) }
    }

    pub fn label(&self) -> String {
        self.origin.label(&self.path)
    }

    pub fn read(&self) -> Result<File, Diagnostic> {
        let bytes = match (&self.bytes, &self.origin) {
            (None, Origin::Disk(real)) => read_disk(real, self.size_limit())
                .map_err(|error| Diagnostic::error(self.label(), format!("the file cannot be read: {error}")))?,
            (bytes, _) => bytes.clone().unwrap_or_default(),
        };
        Ok(File { path: self.path.clone(), origin: self.origin.clone(), hash: blake3::hash(&bytes), bytes })
    }

    fn size_limit(&self) -> u64 {
        match FileKind::by_path(&self.path) {
            Some(FileKind::ModelPart | FileKind::Sound) => MAX_FILE_BYTES,
            _ => warpfleet_lang::MAX_TEXT_BYTES as u64,
        }
    }
}

fn read_disk(real: &std::path::Path, limit: u64) -> io::Result<Bytes> {
    match fs::metadata(real)?.len() {
        // The kernel's pseudo-files pass for empty ones, and reading some never returns.
        0 => Ok(Bytes::new()),
        size if size > limit => Err(io::Error::other(format!("it is larger than {} MiB", limit >> 20))),
        _ => fs::read(real).map(Bytes::from),
    }
}

impl File {
    pub fn label(&self) -> String {
        self.origin.label(&self.path)
    }

    /// The file as text, with the encoding to save it back in.
    pub fn text(&self) -> Result<(String, warpfleet_lang::Encoding), Diagnostic> {
        warpfleet_lang::decode(&self.label(), &self.bytes)
    }
}

/// The copy of `content/` that is embedded in the programs.
#[derive(Clone, Copy, Debug)]
pub struct Shipped;

static SHIPPED: LazyLock<BTreeMap<ContentPath, &[u8]>> = LazyLock::new(|| {
    static ROOT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../content");
    let mut files = BTreeMap::new();
    let mut folders = vec![&ROOT];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| Some((file.path().to_str()?.parse().ok()?, file.contents()))));
    }
    files
});

impl Source for Shipped {
    fn find(&self, path: &ContentPath) -> Result<Entry, Missing> {
        let missing = || Missing { path: path.clone(), looked_in: vec!["the shipped content".into()] };
        let (path, bytes) = SHIPPED.get_key_value(path).ok_or_else(missing)?;
        Ok(Entry {
            path: path.clone(),
            origin: Origin::Shipped,
            rank: usize::MAX,
            bytes: Some(Bytes::from_static(bytes)),
        })
    }

    fn list(&self) -> Vec<ContentPath> {
        SHIPPED.keys().cloned().collect()
    }
}

/// Another source as it would be once some files were saved.
pub struct Overlay<'a> {
    below: &'a dyn Source,
    files: BTreeMap<ContentPath, Bytes>,
}

impl<'a> Overlay<'a> {
    pub fn new(below: &'a dyn Source) -> Self {
        Self { below, files: BTreeMap::new() }
    }

    #[must_use]
    pub fn with(mut self, path: ContentPath, bytes: impl Into<Bytes>) -> Self {
        self.files.insert(path, bytes.into());
        self
    }
}

impl Source for Overlay<'_> {
    fn find(&self, path: &ContentPath) -> Result<Entry, Missing> {
        let below = self.below.find(path);
        let Some((path, bytes)) = self.files.get_key_value(path) else { return below };
        // It keeps the origin of the file that it covers, so that diagnostics name both alike.
        Ok(Entry { origin: below.map_or(Origin::Memory, |entry| entry.origin), ..Entry::in_memory(path, bytes) })
    }

    fn list(&self) -> Vec<ContentPath> {
        self.below.list().into_iter().chain(self.files.keys().cloned()).collect::<BTreeSet<_>>().into_iter().collect()
    }
}
