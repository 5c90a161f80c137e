//! The files that a client needs for one scenario, known by their hashes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use blake3::Hash;
use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::{ContentPath, Diagnostic, Entry, File, Missing, Source};

/// What a [`Bundle`] holds. One from the network must pass [`Manifest::validate`] before anything is fetched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    pub scenario: ContentPath,
    /// In the order of their paths.
    pub files: Vec<ManifestEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ManifestEntry {
    pub path: ContentPath,
    pub hash: Hash,
    pub size: u64,
}

impl Manifest {
    pub const MAX_FILES: usize = 8192;
    pub const MAX_TOTAL_BYTES: u64 = 1 << 30;

    pub fn validate(&self) -> Result<(), Diagnostic> {
        let total_bytes = self.files.iter().fold(0_u64, |total, file| total.saturating_add(file.size));
        let fault = if self.files.len() > Self::MAX_FILES {
            format!("a scenario may use {} files at most", Self::MAX_FILES)
        } else if total_bytes > Self::MAX_TOTAL_BYTES {
            format!("a scenario's files may hold {} MiB at most", Self::MAX_TOTAL_BYTES >> 20)
        } else if !self.files.is_sorted_by(|a, b| a.path < b.path) {
            "the list of files is out of order, or names one twice".into()
        } else if self.entry(&self.scenario).is_none() {
            "the list of files lacks the scenario".into()
        } else if let Some(file) =
            self.files.iter().find(|file| file.path.under("models").is_some() && file.path.extension() == "obj")
        {
            format!("`{}` is not a finished model", file.path)
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(self.scenario.as_str(), fault))
    }

    /// The files that were added, changed or dropped, in order.
    pub fn changed_since(&self, old: &Self) -> Vec<ContentPath> {
        let differing = |a: &Self, b: &Self| -> BTreeSet<ContentPath> {
            a.files.iter().filter(|file| b.entry(&file.path) != Some(file)).map(|file| file.path.clone()).collect()
        };
        differing(self, old).union(&differing(old, self)).cloned().collect()
    }

    fn entry(&self, path: &ContentPath) -> Option<&ManifestEntry> {
        self.files.binary_search_by(|file| file.path.cmp(path)).ok().map(|index| &self.files[index])
    }
}

/// Texts, sounds and finished models. Loading its manifest's scenario from it gives the content it was made from.
#[derive(Clone, Debug)]
pub struct Bundle {
    manifest: Arc<Manifest>,
    blobs: Arc<BTreeMap<[u8; 32], Bytes>>,
}

impl Bundle {
    pub(crate) fn of<'f>(scenario: &ContentPath, files: impl Iterator<Item = &'f File>) -> Self {
        let files: BTreeMap<_, _> = files.map(|file| (&file.path, file)).collect();
        let entry =
            |file: &&File| ManifestEntry { path: file.path.clone(), hash: file.hash, size: file.bytes.len() as u64 };
        Self {
            manifest: Arc::new(Manifest { scenario: scenario.clone(), files: files.values().map(entry).collect() }),
            blobs: Arc::new(files.values().map(|file| (file.hash.into(), file.bytes.clone())).collect()),
        }
    }

    /// Puts a received bundle together, checking the manifest and every file against it.
    pub fn assemble(manifest: Manifest, blob: impl Fn(&Hash) -> Option<Bytes>) -> Result<Self, Diagnostic> {
        manifest.validate()?;
        let blobs = manifest.files.iter().map(|file| match blob(&file.hash) {
            Some(bytes) if bytes.len() as u64 == file.size && blake3::hash(&bytes) == file.hash => {
                Ok((file.hash.into(), bytes))
            }
            Some(_) => Err(Diagnostic::error(file.path.as_str(), "the file received is not the one announced")),
            None => Err(Diagnostic::error(file.path.as_str(), "the file was not received")),
        });
        Ok(Self { blobs: Arc::new(blobs.collect::<Result<_, _>>()?), manifest: Arc::new(manifest) })
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    pub fn blob(&self, hash: &Hash) -> Option<Bytes> {
        self.blobs.get(hash.as_bytes()).cloned()
    }
}

impl Source for Bundle {
    fn find(&self, path: &ContentPath) -> Result<Entry, Missing> {
        let found =
            self.manifest.entry(path).and_then(|file| Some(Entry::in_memory(&file.path, &self.blob(&file.hash)?)));
        found.ok_or_else(|| Missing { path: path.clone(), looked_in: vec!["the server's content".into()] })
    }

    fn list(&self) -> Vec<ContentPath> {
        self.manifest.files.iter().map(|file| file.path.clone()).collect()
    }
}
