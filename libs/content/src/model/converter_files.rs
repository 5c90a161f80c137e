//! Shows a content source to the OBJ converter, and notes what the converter looked at.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};
use std::path::{Component, Path};
use std::sync::{Mutex, OnceLock};

use blake3::Hash;
use warpfleet_objconv::{Files, Problem};

use crate::file_cache::{FileCache, lock};
use crate::{ContentPath, Diagnostic, Entry, Origin, Severity, Source};

pub(crate) struct ConverterFiles<'a> {
    source: &'a dyn Source,
    cache: &'a FileCache,
    /// That of the OBJ: what lies further down the search path belongs to the model that it shadows.
    last_rank: usize,
    listing: OnceLock<Vec<ContentPath>>,
    seen: Mutex<Inputs>,
}

/// Every look-up that went into a hull, the failed ones too.
#[derive(Clone, Default)]
pub(super) struct Inputs {
    files: BTreeMap<ContentPath, Option<(Origin, Hash)>>,
    folders: BTreeMap<String, Vec<String>>,
}

/// `path` with each `..` resolved, unless that leads out of the content.
fn normalised(path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_str()?),
            Component::ParentDir => _ = parts.pop()?,
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(parts.join("/"))
}

/// Without the files that are made from a model, so that saving those does not make it look changed.
fn names_in(listing: &[ContentPath], folder: &str) -> Vec<String> {
    let sources = listing.iter().filter(|path| !matches!(path.extension(), "ron" | "mgx"));
    let below = sources.filter_map(|path| if folder.is_empty() { Some(path.as_str()) } else { path.under(folder) });
    let names: BTreeSet<&str> = below.filter_map(|rest| rest.split('/').next()).collect();
    names.into_iter().map(str::to_owned).collect()
}

/// A converter's problem, with its file named by `label`.
pub(crate) fn diagnose(severity: Severity, problem: Problem, label: impl FnOnce(&Path) -> String) -> Diagnostic {
    Diagnostic { severity, ..Diagnostic::error(label(&problem.file), problem.message).on_line(problem.line) }
}

impl<'a> ConverterFiles<'a> {
    pub fn new(source: &'a dyn Source, cache: &'a FileCache, last_rank: usize) -> Self {
        Self { source, cache, last_rank, listing: OnceLock::new(), seen: Mutex::default() }
    }

    fn find(&self, path: &ContentPath) -> Option<Entry> {
        self.source.find(path).ok().filter(|entry| entry.rank <= self.last_rank)
    }

    fn find_relative(&self, path: &Path) -> Option<(ContentPath, Option<Entry>)> {
        let path = ContentPath::new(&normalised(path)?).ok()?;
        let entry = self.find(&path);
        Some((path, entry))
    }

    /// What diagnostics call a file that the converter names.
    pub fn label(&self, path: &Path) -> String {
        self.find_relative(path)
            .and_then(|(_, entry)| entry)
            .map_or_else(|| path.display().to_string(), |entry| entry.label())
    }

    pub(super) fn inputs(&self) -> Inputs {
        lock(&self.seen).clone()
    }

    /// Whether every look-up would give the same answer now.
    pub(super) fn still_has(&self, inputs: &Inputs) -> bool {
        let version = |path| self.find(path).and_then(|entry| Some((entry.origin.clone(), self.cache.hash(&entry)?)));
        inputs.files.iter().all(|(path, seen)| version(path) == *seen)
            && inputs
                .folders
                .iter()
                .all(|(folder, seen)| names_in(self.listing.get_or_init(|| self.source.list()), folder) == *seen)
    }
}

impl Files for ConverterFiles<'_> {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send + '_>> {
        let (path, entry) = self.find_relative(path).ok_or(io::ErrorKind::NotFound)?;
        let file = entry.map(|entry| self.cache.read(&entry));
        let version = file.iter().flatten().next().map(|file| (file.origin.clone(), file.hash));
        lock(&self.seen).files.entry(path).or_insert(version);
        let file = file.ok_or(io::ErrorKind::NotFound)?.map_err(|error| io::Error::other(error.message))?;
        Ok(Box::new(Cursor::new(file.bytes)))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let Some(folder) = normalised(folder) else { return Vec::new() };
        let names = names_in(self.listing.get_or_init(|| self.source.list()), &folder);
        lock(&self.seen).folders.insert(folder, names.clone());
        names
    }
}
