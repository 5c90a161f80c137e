//! Remembers files between loads, so that unchanged ones are neither read nor hashed again.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use blake3::Hash;
use bytes::Bytes;

use crate::{ContentPath, Diagnostic, Entry, File, Origin, Source};

/// A file changed this recently could change again under the same time stamp, on the coarsest file systems.
const STAMP_GRAIN: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct FileCache {
    files: Mutex<HashMap<ContentPath, Known>>,
}

struct Known {
    version: Version,
    hash: Hash,
    bytes: Option<Bytes>,
}

enum Version {
    /// Held, so that its address cannot be given to other bytes.
    Memory(Bytes),
    Disk(Origin, u64, SystemTime),
}

impl Version {
    fn of(entry: &Entry) -> Option<Self> {
        let (None, Origin::Disk(real)) = (&entry.bytes, &entry.origin) else {
            return entry.bytes.clone().map(Self::Memory);
        };
        let metadata = real.metadata().ok()?;
        let changed = last_change(&metadata)?;
        (changed.elapsed().ok()? > STAMP_GRAIN).then(|| Self::Disk(entry.origin.clone(), metadata.len(), changed))
    }

    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Memory(a), Self::Memory(b)) => a.as_ptr_range() == b.as_ptr_range(),
            (Self::Disk(origin, size, time), Self::Disk(o, s, t)) => (origin, size, time) == (o, s, t),
            _ => false,
        }
    }
}

/// Unlike the time of modification, this moves when a copy that keeps its old time replaces the file.
#[cfg(unix)]
fn last_change(metadata: &std::fs::Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    SystemTime::UNIX_EPOCH
        .checked_add(Duration::new(metadata.ctime().try_into().ok()?, metadata.ctime_nsec().try_into().ok()?))
}

#[cfg(not(unix))]
fn last_change(metadata: &std::fs::Metadata) -> Option<SystemTime> {
    metadata.modified().ok()
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl FileCache {
    pub fn read(&self, entry: &Entry) -> Result<File, Diagnostic> {
        let version = Version::of(entry);
        if let Some((hash, Some(bytes))) = self.recall(entry, version.as_ref()) {
            return Ok(File { path: entry.path.clone(), origin: entry.origin.clone(), bytes, hash });
        }
        let file = entry.read()?;
        if let Some(version) = version {
            // Meshes and their sources are large, and live on as the hull made from them.
            let keep = entry.path.under("models").is_none() || entry.path.extension() == "ron";
            let known = Known { version, hash: file.hash, bytes: keep.then(|| file.bytes.clone()) };
            lock(&self.files).insert(entry.path.clone(), known);
        }
        Ok(file)
    }

    pub fn hash(&self, entry: &Entry) -> Option<Hash> {
        let known = self.recall(entry, Version::of(entry).as_ref());
        known.map(|(hash, _)| hash).or_else(|| Some(self.read(entry).ok()?.hash))
    }

    fn recall(&self, entry: &Entry, version: Option<&Version>) -> Option<(Hash, Option<Bytes>)> {
        let files = lock(&self.files);
        let known = files.get(&entry.path)?;
        known.version.is(version?).then(|| (known.hash, known.bytes.clone()))
    }

    pub fn len(&self) -> usize {
        lock(&self.files).len()
    }

    pub fn forget_missing(&self, source: &dyn Source) {
        lock(&self.files).retain(|path, _| source.contains(path));
    }
}
