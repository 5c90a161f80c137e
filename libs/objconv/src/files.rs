//! Where the converter reads from: the disk, or anything that looks like it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// A tree of files. The converter sees to letter case and backslashes itself.
pub trait Files: Sync {
    /// Opens a regular file by its exact path.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send + '_>>;

    /// The names of the files and folders directly in a folder, or none if it can't be listed.
    /// The empty path is the folder that relative paths start from.
    fn list(&self, folder: &Path) -> Vec<String>;
}

/// The machine's own files.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send + '_>> {
        // Asked before opening, because opening a pipe waits for its writer.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        // The kernel's pseudo-files pass for regular ones of no length, and reading some never returns.
        if metadata.len() == 0 {
            return Ok(Box::new(io::empty()));
        }
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }
}
