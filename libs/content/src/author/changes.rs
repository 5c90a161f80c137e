//! Makes several changes to the folder in use, undoing them all if one fails.

use std::{fs, io};

use bytes::Bytes;

use crate::{ContentPath, Diagnostic, SearchPath};

/// A file's new bytes, or None to remove it.
pub(super) type Change = (ContentPath, Option<Bytes>);

/// In order. List new files first and removals last, so that even a power cut loses nothing.
/// Returns whether any file was not already as wanted.
pub(super) fn commit(search: &SearchPath, changes: Vec<Change>) -> Result<bool, Diagnostic> {
    let mut undo: Vec<Change> = Vec::new();
    let outcome = changes.into_iter().try_for_each(|(path, new)| {
        let old = present_bytes(search, &path)?;
        if old != new {
            make(search, &path, new.as_deref())?;
            undo.push((path, old));
        }
        Ok(())
    });
    outcome.map(|()| !undo.is_empty()).map_err(|mut error: Diagnostic| {
        for (path, old) in undo.into_iter().rev() {
            if let Err(stuck) = make(search, &path, old.as_deref()) {
                error.message += &format!("; undoing an earlier step failed too: {stuck}");
            }
        }
        error
    })
}

fn present_bytes(search: &SearchPath, path: &ContentPath) -> Result<Option<Bytes>, Diagnostic> {
    let real = search.save_location(path);
    let refuse =
        |error: io::Error| Diagnostic::error(real.display().to_string(), format!("cannot replace the file: {error}"));
    real.is_file().then(|| fs::read(&real).map(Bytes::from).map_err(refuse)).transpose()
}

fn make(search: &SearchPath, path: &ContentPath, bytes: Option<&[u8]>) -> Result<(), Diagnostic> {
    match bytes {
        Some(bytes) => search.save(path, bytes).map(drop),
        None => search.remove(path),
    }
}
