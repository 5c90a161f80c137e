//! Validates content without playing it.

use std::path::Path;

use rayon::prelude::*;

use crate::file_cache::FileCache;
use crate::library::{Library, scenario_path};
use crate::{ContentPath, Diagnostic, Entry, FileKind, Loader, ModelPath, ModelSettings, Source, read};

/// Every problem in every file, each once.
pub fn check(source: &dyn Source) -> Vec<Diagnostic> {
    Loader::default().check(source)
}

/// The problems in one text file, quickly enough for each keystroke: no model is loaded.
pub fn check_file(source: &dyn Source, path: &ContentPath) -> Vec<Diagnostic> {
    let entry = match source.find(path) {
        Ok(entry) => entry,
        Err(missing) => return vec![missing.into()],
    };
    let cache = FileCache::default();
    let mut library = Library::new(source, &cache);
    match FileKind::of(source, path) {
        FileKind::ModelPart if path.extension() == "ron" => {
            return ModelSettings::from_file(entry.read()).err().unwrap_or_default();
        }
        kind => library.check(&entry, kind),
    }
    let label = entry.label();
    library.take_diagnostics().into_iter().filter(|diagnostic| diagnostic.file == label).collect()
}

impl Loader {
    /// Like [`check`], but models that are unchanged since the last call cost nothing.
    pub fn check(&mut self, source: &dyn Source) -> Vec<Diagnostic> {
        let mut library = Library::new(source, &self.files);
        let listing = source.list();
        // Files that name others go first, since being named tells a file's kind better than its text does.
        let mut files: Vec<_> = listing.iter().map(|path| (FileKind::by_path(path), path)).collect();
        files.sort_by_key(|(kind, _)| kind.is_none());
        for (kind, path) in files {
            if kind != Some(FileKind::ModelPart)
                && (kind.is_some() || !library.texts.contains_key(path))
                && let Ok(entry) = source.find(path)
            {
                library.check(&entry, FileKind::of(source, path));
            }
        }
        let models = ModelPath::among(&listing).into_par_iter().flat_map_iter(|model| {
            match self.models.model(source, &self.files, &model) {
                Ok(loaded) => loaded.map(|loaded| loaded.hull.warnings.clone()).unwrap_or_default(),
                Err(errors) => errors,
            }
        });
        library.diagnostics.par_extend(models);
        library.take_diagnostics()
    }
}

impl Library<'_> {
    fn check(&mut self, entry: &Entry, kind: FileKind) {
        match kind {
            FileKind::Scenario => drop(self.scenario(entry)),
            FileKind::Designs => drop(self.designs(entry)),
            FileKind::Names => drop(self.names(entry)),
            FileKind::Rules => _ = self.rules(),
            FileKind::Sound => drop(self.sound(&entry.path)),
            FileKind::Bans => drop(self.parse(entry, |_, report| read::ban_list(report))),
            FileKind::ClientConfig => drop(self.parse(entry, |_, report| read::client_config(report))),
            FileKind::MetaConfig => {
                drop(self.parse(entry, |library, report| library.bans(report, &read::meta_config(report))))
            }
            FileKind::ServerConfig => drop(self.parse(entry, |library, report| {
                let draft = read::server_config(report);
                if let Some(named) = draft.scenario.as_ref().filter(|named| !Path::new(&named.value).is_file())
                    && let Err(fault) = scenario_path(library.source, &named.value)
                {
                    report.error(&named.span, fault);
                }
                library.bans(report, &draft)
            })),
            FileKind::ModelPart | FileKind::Other => {}
        }
    }
}
