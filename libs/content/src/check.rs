//! Validates content without playing it.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use crate::file_cache::FileCache;
use crate::library::{Library, scenario_path};
use crate::look_ups::LookUps;
use crate::{
    ContentPath, Diagnostic, Entry, FileKind, Loader, Model, ModelPath, ModelSettings, Scenario, ShipDesign, Source,
    read,
};

/// Every problem in every file, each once.
pub fn check(source: &dyn Source) -> Vec<Diagnostic> {
    Loader::default().survey(source).diagnostics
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
        kind => library.check(&entry, kind, &mut Survey::default()),
    }
    let label = entry.label();
    library.take_diagnostics().into_iter().filter(|diagnostic| diagnostic.file == label).collect()
}

/// All that a source holds, for browsing. Whatever has errors is only in `diagnostics` and `kinds`.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub diagnostics: Vec<Diagnostic>,
    pub kinds: BTreeMap<ContentPath, FileKind>,
    /// In the order of each file.
    pub designs: BTreeMap<ContentPath, Vec<Arc<ShipDesign>>>,
    pub scenarios: BTreeMap<ContentPath, Scenario>,
    pub models: BTreeMap<ModelPath, Arc<Model>>,
}

impl Loader {
    /// Reads and checks everything. Models that are unchanged since the last call cost nothing.
    pub fn survey(&mut self, source: &dyn Source) -> Survey {
        let source = &LookUps::new(source);
        let (mut library, mut survey) = (Library::new(source, &self.files), Survey::default());
        let listing = source.list();
        // Files that name others go first, since being named tells a file's kind better than its text does.
        let mut files: Vec<_> = listing.iter().map(|path| (FileKind::by_path(path), path)).collect();
        files.sort_by_key(|(kind, _)| kind.is_none());
        let mut labels = BTreeMap::new();
        for (kind, path) in files {
            let kind = kind.or_else(|| library.read_as(path)).unwrap_or_else(|| FileKind::of(source, path));
            survey.kinds.insert(path.clone(), kind);
            if kind != FileKind::ModelPart
                && let Ok(entry) = source.find(path)
            {
                labels.insert(path, entry.label());
                library.check(&entry, kind, &mut survey);
            }
        }
        let load = |path: ModelPath| (self.models.model(source, &self.files, &path), path);
        for (loaded, path) in ModelPath::among(&listing).into_par_iter().map(load).collect::<Vec<_>>() {
            match loaded {
                Ok(None) => {}
                Ok(Some(loaded)) => {
                    library.diagnostics.extend_from_slice(&loaded.hull.warnings);
                    survey.models.insert(path, loaded.model);
                }
                Err(errors) => library.diagnostics.extend(errors),
            }
        }
        survey.diagnostics = library.take_diagnostics();
        let broken: HashSet<_> =
            survey.diagnostics.iter().filter(|found| found.is_error()).map(|found| &found.file).collect();
        survey.designs.retain(|path, _| !broken.contains(&labels[path]));
        survey.scenarios.retain(|path, _| !broken.contains(&labels[path]));
        survey
    }
}

impl Library<'_> {
    fn check(&mut self, entry: &Entry, kind: FileKind, survey: &mut Survey) {
        match kind {
            FileKind::Scenario => {
                survey.scenarios.extend(self.scenario(entry).map(|(scenario, _)| (entry.path.clone(), scenario)))
            }
            FileKind::Designs => {
                let ships = self.designs(entry).map(|file| file.ships.iter().map(|ship| ship.value.clone()).collect());
                survey.designs.extend(ships.map(|ships| (entry.path.clone(), ships)));
            }
            FileKind::Names => drop(self.names(entry)),
            FileKind::Prompts => drop(self.prompts(entry)),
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
