//! Files on disk: finding them in any letter case, listing them, and saving them safely.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::Diagnostic;

/// `relative` under `root`, spelt as the disk has it for as far as it exists.
pub(crate) fn any_case(root: &Path, relative: &str) -> PathBuf {
    let exact = relative.split('/').fold(root.to_owned(), |folder, part| folder.join(part));
    if exact.exists() {
        return exact;
    }
    let mut exists = root.is_dir();
    relative.split('/').fold(root.to_owned(), |folder, part| {
        let exact = folder.join(part);
        if !exists || exact.exists() {
            return exact;
        }
        let wanted = part.to_lowercase();
        let names = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let found = names.filter(|name| name.to_str().is_some_and(|name| name.to_lowercase() == wanted)).min();
        exists = found.is_some();
        found.map_or(exact, |name| folder.join(name))
    })
}

/// The files that are not hidden, down to `depth` folders below `folder`, with `/` between their parts.
pub(crate) fn files_under(folder: &Path, depth: usize) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Some(name) = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.')) else { continue };
        if entry.path().is_file() {
            files.push(name);
        } else if depth > 0 && !leads_back(&entry, folder) {
            files.extend(files_under(&entry.path(), depth - 1).into_iter().map(|file| format!("{name}/{file}")));
        }
    }
    files
}

/// Whether an entry is a link to its own folder or one above it.
fn leads_back(entry: &fs::DirEntry, folder: &Path) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_symlink())
        && folder
            .canonicalize()
            .ok()
            .zip(entry.path().canonicalize().ok())
            .is_none_or(|(here, to)| here.starts_with(to))
}

/// Writes beside the file, then renames, so that a failure leaves the old file as it was. Makes missing folders.
pub fn save_atomically(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let save = || {
        // Through a link, not over it.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    save().map_err(|error| Diagnostic::error(path.display().to_string(), format!("cannot save the file: {error}")))
}
