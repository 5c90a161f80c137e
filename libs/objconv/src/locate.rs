//! Finds the file that an OBJ or MTL statement means, although it was written on another machine.

use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::Files;

/// Where modellers and artists put textures and libraries, beside the model.
const USUAL_FOLDERS: [&str; 6] = ["textures", "texture", "tex", "maps", "images", "materials"];
/// How many of a foreign path's last parts may match folders here.
const MAX_PARTS: usize = 16;

pub struct Locator<'a> {
    files: &'a dyn Files,
    /// Each folder's names, by their lower case.
    listings: FxHashMap<PathBuf, FxHashMap<String, Vec<String>>>,
}

impl<'a> Locator<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, listings: FxHashMap::default() }
    }

    /// Tries the path as written from each folder, then ever fewer of its last parts, then the usual subfolders.
    pub fn find(&mut self, written: &str, folders: &[&Path]) -> Option<PathBuf> {
        let written = written.replace('\\', "/");
        let parts: Vec<_> = written.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let name = *parts.last()?;
        // Two slashes start a network path, or one of Blender's relative ones.
        if Path::new(&written).is_absolute() && !written.starts_with("//") && self.exists(Path::new(&written)) {
            return Some(written.into());
        }
        let tails = (parts.len().saturating_sub(MAX_PARTS)..parts.len()).map(|start| parts[start..].to_vec());
        let mut candidates = tails.chain(USUAL_FOLDERS.map(|folder| vec![folder, name]));
        candidates.find_map(|parts| folders.iter().find_map(|folder| self.walk(folder, &parts)))
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.open(path).err().is_none_or(|error| error.kind() == io::ErrorKind::PermissionDenied)
    }

    fn walk(&mut self, folder: &Path, parts: &[&str]) -> Option<PathBuf> {
        let mut path = folder.to_owned();
        for &part in parts {
            if part != ".." {
                path = path.join(self.entry(&path, part)?);
            } else if path.file_name().is_some() {
                path.pop();
            } else {
                path.push(part);
            }
        }
        Some(path)
    }

    /// The exact name if it is there, else one that differs in letter case or has underscores for spaces.
    fn entry(&mut self, folder: &Path, wanted: &str) -> Option<String> {
        let listing = self.listings.entry(folder.to_owned()).or_insert_with(|| {
            let mut listing = FxHashMap::<_, Vec<_>>::default();
            for name in self.files.list(folder) {
                listing.entry(loosely(&name)).or_default().push(name);
            }
            listing
        });
        let alike = listing.get(&loosely(wanted))?;
        alike.iter().min_by_key(|name| (*name != wanted, !name.eq_ignore_ascii_case(wanted), *name)).cloned()
    }
}

/// What two spellings of one name have in common. Exporters turn spaces into underscores in some places only.
pub fn loosely(name: &str) -> String {
    name.to_lowercase().replace(char::is_whitespace, "_")
}
