//! Autosaves unsaved edits, and finds those that a killed editor left behind.
//!
//! Each running editor locks a file of its own, so a draft whose lock is free has no owner.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};
use warpfleet_content::{Diagnostic, save_atomically};

use super::DocumentId;

const VERSION: u32 = 1;
/// The most work that a kill can lose.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub document: DocumentId,
    /// The file's text when the edits began.
    pub began_from: Option<String>,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct Autosave {
    version: u32,
    folder: PathBuf,
    drafts: Vec<Draft>,
}

/// An autosave file, and the lock that claims it.
struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    fn take(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    fn discard(self) {
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

pub struct Recovery {
    store: PathBuf,
    content_folder: PathBuf,
    own: Option<Claim>,
    written: Vec<Draft>,
    due: Option<Instant>,
    /// The newest autosave of this content folder that has no owner. Older ones are offered at later starts.
    orphan: Option<(Claim, Vec<Draft>)>,
}

impl Recovery {
    pub fn new(store: PathBuf, content_folder: &Path) -> Self {
        let mut paths: Vec<PathBuf> =
            fs::read_dir(&store).into_iter().flatten().flatten().map(|file| file.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
        paths.sort();
        // A damaged or newer autosave is left where it is.
        let orphan = paths.into_iter().rev().find_map(|path| {
            let autosave: Autosave = ron::from_str(&fs::read_to_string(&path).ok()?).ok()?;
            (autosave.version <= VERSION && autosave.folder == content_folder).then_some(())?;
            Some((Claim::take(path).ok()?, autosave.drafts))
        });
        Self { store, content_folder: content_folder.into(), own: None, written: Vec::new(), due: None, orphan }
    }

    pub fn found(&self) -> &[Draft] {
        self.orphan.as_ref().map_or(&[], |(_, drafts)| drafts)
    }

    pub fn discard_found(&mut self) {
        self.orphan.take().into_iter().for_each(|(claim, _)| claim.discard());
    }

    pub fn note_change(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + INTERVAL);
    }

    /// How long until [`Self::write`] should be called.
    pub fn due_in(&self) -> Option<Duration> {
        self.due.map(|due| due.saturating_duration_since(Instant::now()))
    }

    pub fn write(&mut self, drafts: Vec<Draft>) -> Result<(), Diagnostic> {
        self.due = None;
        if drafts.is_empty() {
            self.own.take().into_iter().for_each(Claim::discard);
        } else if drafts != self.written {
            let autosave = Autosave { version: VERSION, folder: self.content_folder.clone(), drafts: drafts.clone() };
            let text =
                ron::ser::to_string_pretty(&autosave, Default::default()).map_err(|error| self.failure(&error))?;
            let claim = self.own.take().map_or_else(|| self.new_claim(), Ok).map_err(|error| self.failure(&error))?;
            save_atomically(&self.own.insert(claim).path, text.as_bytes())?;
        }
        self.written = drafts;
        Ok(())
    }

    fn new_claim(&self) -> std::io::Result<Claim> {
        fs::create_dir_all(&self.store)?;
        let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Claim::take(self.store.join(format!("{}-{}.ron", now.as_nanos(), std::process::id())))
    }

    fn failure(&self, error: &dyn std::error::Error) -> Diagnostic {
        Diagnostic::error(self.store.display().to_string(), error.to_string())
    }
}
