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

/// A file that is an error to read past a limit, and that hashes what is read.
pub(crate) struct Metered<'a> {
    source: Box<dyn Read + Send + 'a>,
    limit_bytes: u64,
    hasher: blake3::Hasher,
}

impl<'a> Metered<'a> {
    pub fn open(files: &'a dyn Files, path: &Path, limit_bytes: u64) -> io::Result<Self> {
        Ok(Self { source: files.open(path)?, limit_bytes, hasher: blake3::Hasher::new() })
    }

    /// Reads whatever is left.
    pub fn hash(mut self) -> io::Result<blake3::Hash> {
        io::copy(&mut io::BufReader::with_capacity(64 << 10, &mut self), &mut io::sink())?;
        Ok(self.hasher.finalize())
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.hasher.update(&buffer[..length]);
        within(self.hasher.count(), self.limit_bytes)?;
        Ok(length)
    }
}

pub(crate) fn read(files: &dyn Files, path: &Path, limit_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files.open(path)?.take(limit_bytes + 1).read_to_end(&mut bytes)?;
    within(bytes.len() as u64, limit_bytes)?;
    Ok(bytes)
}

fn within(bytes: u64, limit_bytes: u64) -> io::Result<()> {
    if bytes > limit_bytes {
        return Err(io::Error::other(format!("the file is larger than the limit of {} MiB", limit_bytes >> 20)));
    }
    Ok(())
}
