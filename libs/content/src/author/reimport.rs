//! Keeps an imported model in step with the artist's original.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use warpfleet_drawlist::DrawList;
use warpfleet_objconv::{Disk, Files, is_stale};

use super::Import;
use crate::file_cache::{FileCache, lock};
use crate::model::ConverterFiles;
use crate::{Axes, Diagnostic, ModelPath, ModelSettings, SearchPath, Source};

#[derive(Clone, Debug)]
pub struct Reimport {
    /// Whether a new export was taken. One that cannot be read replaces nothing.
    pub changed: Result<bool, Diagnostic>,
    /// Where the original's files lie, to be watched.
    pub folders: Vec<PathBuf>,
}

/// Takes the original again if it has changed, unless the copy was edited since. Parses nothing if neither changed.
pub fn reimport(search: &SearchPath, model: &ModelPath) -> Reimport {
    let settings = ModelSettings::load(search, model).unwrap_or_default();
    let Some(source) = settings.source.filter(|_| search.save_location(&model.obj()).is_file()) else {
        return Reimport { changed: Ok(false), folders: Vec::new() };
    };
    // A relative path starts from the `.ron` that holds it.
    let original = search.save_location(&model.ron()).with_file_name("").join(source);
    let opened = Opened(Mutex::new(BTreeSet::from([original.clone()])));
    let changed = if original.is_file() { update(search, model, &original, settings.axes, &opened) } else { Ok(false) };
    let folders: BTreeSet<_> = lock(&opened.0).iter().filter_map(|file| file.parent().map(Path::to_owned)).collect();
    Reimport { changed, folders: folders.into_iter().collect() }
}

fn update(
    search: &SearchPath,
    model: &ModelPath,
    original: &Path,
    axes: Axes,
    opened: &Opened,
) -> Result<bool, Diagnostic> {
    let imported = DrawList::load(&search.save_location(&model.mgx())).unwrap_or_default();
    if !is_stale(&imported, opened, original, axes) {
        return Ok(false);
    }
    let cache = FileCache::default();
    let copy_differs =
        is_stale(&imported, &ConverterFiles::new(search, &cache, usize::MAX), Path::new(model.obj().as_str()), axes);
    let copies = search.list().into_iter().filter(|file| file.under(model.folder()).is_some());
    let copies =
        copies.filter(|file| !matches!(file.extension(), "ron" | "mgx")).map(|file| search.save_location(&file));
    if copy_differs && last_modified(copies) > last_modified(lock(&opened.0).iter().cloned()) {
        return Ok(false);
    }
    let import = Import::again(search, model, original, axes)?;
    lock(&opened.0).extend(import.originals.iter().cloned());
    import.commit(search)
}

fn last_modified(files: impl Iterator<Item = PathBuf>) -> Option<SystemTime> {
    files.filter_map(|file| file.metadata().ok()?.modified().ok()).max()
}

/// The disk, noting the files read from it.
struct Opened(Mutex<BTreeSet<PathBuf>>);

impl Files for Opened {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send + '_>> {
        Disk.open(path).inspect(|_| _ = lock(&self.0).insert(path.to_owned()))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        Disk.list(folder)
    }
}
