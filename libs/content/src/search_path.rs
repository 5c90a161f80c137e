//! The folders that content is looked up in, in order, and saving into the first.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::disk::{any_case, files_under, save_atomically};
use crate::library::scenario_path;
use crate::{ContentPath, Diagnostic, Entry, Missing, Origin, Shipped, Source};

/// The folders of a content folder that hold content; other files lie at its top.
pub(crate) const SUBFOLDERS: [&str; 3] = ["scenarios", "models", "sounds"];

/// `--content DIR`, then the user's own folder, then the shipped content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchPath {
    places: Vec<Place>,
    content: Option<PathBuf>,
    home: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Root(PathBuf),
    /// A loose scenario's folder, which stands for `scenarios/`. Its `models/` and `sounds/` count too.
    Beside(PathBuf),
}

impl Place {
    fn folder(&self) -> &Path {
        let (Self::Root(folder) | Self::Beside(folder)) = self;
        folder
    }

    fn relative<'p>(&self, path: &'p ContentPath) -> Option<&'p str> {
        match self {
            Self::Root(_) => Some(path.as_str()),
            Self::Beside(_) => path.under("scenarios").or_else(|| (!path.folder().is_empty()).then(|| path.as_str())),
        }
    }

    fn list(&self) -> Vec<String> {
        let mut names = files_under(self.folder(), 0);
        if matches!(self, Self::Beside(_)) {
            names.iter_mut().for_each(|name| name.insert_str(0, "scenarios/"));
        }
        for subfolder in SUBFOLDERS.iter().skip(usize::from(matches!(self, Self::Beside(_)))) {
            let files = files_under(&any_case(self.folder(), subfolder), 8);
            names.extend(files.into_iter().map(|name| format!("{subfolder}/{name}")));
        }
        names
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl SearchPath {
    /// The user's own folder is `WARPFLEET_HOME`, or else `~/.warpfleet`.
    pub fn new(content: Option<PathBuf>) -> Self {
        let moved = env::var_os("WARPFLEET_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        Self::with_home(content, moved.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".warpfleet")))
    }

    pub fn with_home(content: Option<PathBuf>, home: PathBuf) -> Self {
        let (content, home) = (content.as_deref().map(absolute), absolute(&home));
        let mut places: Vec<Place> = content.iter().chain([&home]).cloned().map(Place::Root).collect();
        places.dedup();
        Self { places, content, home }
    }

    /// For programs that only read: a mistyped `--content` would otherwise go unnoticed.
    pub fn validate(&self) -> Result<(), Diagnostic> {
        match &self.content {
            Some(folder) if !folder.is_dir() => {
                let fault = if folder.exists() { "is a file, not a folder" } else { "does not exist" };
                Err(Diagnostic::error(folder.display().to_string(), format!("the content folder {fault}")))
            }
            _ => Ok(()),
        }
    }

    /// Where files are saved.
    pub fn folder_in_use(&self) -> &Path {
        self.content.as_ref().unwrap_or(&self.home)
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The folders on disk, in search order. They need not exist.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.places.iter().map(Place::folder)
    }

    /// Finds a scenario by its path on disk, its content path, or its name with or without `.scen`.
    /// The search path returned finds the neighbours of a scenario on disk first.
    pub fn with_scenario(&self, scenario: impl AsRef<Path>) -> Result<(Self, ContentPath), Diagnostic> {
        self.validate()?;
        let scenario = scenario.as_ref();
        let label = scenario.display().to_string();
        let real = absolute(scenario);
        let is_bare_name = scenario.extension().is_none() && scenario.components().count() == 1;
        let (Some(folder), Some(name), true) = (real.parent(), real.file_name(), real.is_file() && !is_bare_name)
        else {
            if scenario.is_absolute() || scenario.starts_with("..") {
                return Err(Diagnostic::error(label, "there is no such scenario file"));
            }
            return Ok((
                self.clone(),
                scenario_path(self, &label).map_err(|message| Diagnostic::error(&label, message))?,
            ));
        };
        let path = ContentPath::within("scenarios", &name.to_string_lossy())
            .map_err(|error| Diagnostic::error(&label, error.to_string()))?;
        let mut search = self.clone();
        if !self.find(&path).is_ok_and(|entry| entry.origin == Origin::Disk(real.clone())) {
            let in_content_folder = folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("scenarios"));
            let root = folder.parent().filter(|_| in_content_folder);
            search.places.insert(0, root.map_or_else(|| Place::Beside(folder.into()), |root| Place::Root(root.into())));
        }
        Ok((search, path))
    }

    /// The content file that a [`Diagnostic::file`], or any path on disk, stands for.
    pub fn content_path(&self, file: impl AsRef<Path>) -> Option<ContentPath> {
        let file = file.as_ref();
        if file.is_relative() {
            return ContentPath::new(file.to_str()?).ok();
        }
        let within = self.places.iter().filter_map(|place| Some((place, file.strip_prefix(place.folder()).ok()?)));
        let (place, relative) = within.min_by_key(|(_, relative)| relative.components().count())?;
        let path = ContentPath::new(relative.to_str()?).ok()?;
        match place {
            Place::Beside(_) if path.folder().is_empty() => ContentPath::within("scenarios", path.as_str()).ok(),
            _ => Some(path),
        }
    }

    /// Where [`Self::save`] puts a file.
    pub fn save_location(&self, path: &ContentPath) -> PathBuf {
        any_case(self.folder_in_use(), path.as_str())
    }

    /// Whether the file would still be found without the folder in use.
    pub(crate) fn has_other_copy(&self, path: &ContentPath) -> bool {
        let places = self.places.iter().filter(|place| place.folder() != self.folder_in_use()).cloned().collect();
        Self { places, ..self.clone() }.contains(path)
    }

    /// Saves into the folder in use, whole or not at all, and returns the file's real path.
    pub fn save(&self, path: &ContentPath, bytes: &[u8]) -> Result<PathBuf, Diagnostic> {
        let real = self.save_location(path);
        save_atomically(&real, bytes).map(|()| real)
    }

    /// Removes a file from the folder in use, with any model folder that this empties.
    pub fn remove(&self, path: &ContentPath) -> Result<(), Diagnostic> {
        let real = self.save_location(path);
        fs::remove_file(&real).map_err(|error| {
            Diagnostic::error(real.display().to_string(), format!("cannot remove the file: {error}"))
        })?;
        let own_folders = real.ancestors().skip(1).take(path.folder().matches('/').count());
        own_folders.take_while(|folder| fs::remove_dir(folder).is_ok()).for_each(drop);
        Ok(())
    }
}

impl Source for SearchPath {
    fn find(&self, path: &ContentPath) -> Result<Entry, Missing> {
        for (rank, place) in self.places.iter().enumerate() {
            let Some(relative) = place.relative(path) else { continue };
            let real = any_case(place.folder(), relative);
            if real.is_file() {
                return Ok(Entry { path: path.clone(), origin: Origin::Disk(real), rank, bytes: None });
            }
        }
        Shipped.find(path).map_err(|mut missing| {
            missing.looked_in.splice(..0, self.folders().map(|folder| folder.display().to_string()));
            missing
        })
    }

    fn list(&self) -> Vec<ContentPath> {
        let on_disk = self.places.iter().flat_map(Place::list).filter_map(|name| ContentPath::new(&name).ok());
        let mut paths = BTreeSet::new();
        // One at a time, so that the first spelling of a path is the one kept.
        paths.extend(on_disk.chain(Shipped.list()));
        paths.into_iter().collect()
    }
}
