//! Loads everything that one scenario needs, redoing only what changed since the last load.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bytes::Bytes;
use rayon::prelude::*;

use crate::file_cache::FileCache;
use crate::library::Library;
use crate::look_ups::LookUps;
use crate::model::{LoadedModel, ModelCache};
use crate::{
    Axes, Bundle, ContentPath, Diagnostic, Hull, Model, ModelPath, Rules, Scenario, Severity, ShipDesign, Source,
};

/// Everything that one scenario needs, and all of it valid.
#[derive(Clone, Debug)]
pub struct GameContent {
    pub scenario: Scenario,
    pub rules: Rules,
    /// By id, in lower case.
    pub designs: BTreeMap<String, Arc<ShipDesign>>,
    /// Without those that are missing.
    pub models: BTreeMap<ModelPath, Arc<Model>>,
    /// The WAV and Ogg files that the designs name, without those that are missing.
    pub sounds: BTreeMap<ContentPath, Bytes>,
}

impl GameContent {
    /// By id, in any letter case.
    pub fn design(&self, id: &str) -> Option<&Arc<ShipDesign>> {
        self.designs.get(id).or_else(|| self.designs.get(&id.to_lowercase()))
    }

    /// The design's model, or the placeholder.
    pub fn model(&self, design: &ShipDesign) -> Arc<Model> {
        self.models.get(&design.model).cloned().unwrap_or_else(Model::placeholder)
    }
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub content: Arc<GameContent>,
    /// The files from which a client loads the same content.
    pub bundle: Bundle,
    pub warnings: Vec<Diagnostic>,
}

/// Keep one between loads: what is unchanged is shared with the last result. It never writes.
#[derive(Default)]
pub struct Loader {
    pub(crate) files: FileCache,
    pub(crate) models: ModelCache,
}

impl Loader {
    /// On failure, every error and warning.
    pub fn load(&mut self, source: &dyn Source, scenario: &ContentPath) -> Result<Loaded, Vec<Diagnostic>> {
        let source = &LookUps::new(source);
        let cached = (self.files.len(), self.models.len());
        let loaded = self.gather(source, scenario);
        if cached != (self.files.len(), self.models.len()) {
            self.files.forget_missing(source);
            self.models.forget_missing(source);
        }
        loaded
    }

    /// A model as the game would show it, or None if it is missing.
    pub fn model(&mut self, source: &dyn Source, model: &ModelPath) -> Result<Option<Arc<Model>>, Vec<Diagnostic>> {
        Ok(self.models.model(source, &self.files, model)?.map(|loaded| loaded.model))
    }

    /// A model's hull under the given axes. Its OBJ is converted even if the `.mgx` is fresh, to get the warnings.
    pub fn hull(&mut self, source: &dyn Source, model: &ModelPath, axes: Axes) -> Result<Arc<Hull>, Diagnostic> {
        self.models.hull(source, &self.files, model, axes, true)
    }

    fn gather(&self, source: &dyn Source, path: &ContentPath) -> Result<Loaded, Vec<Diagnostic>> {
        let mut library = Library::new(source, &self.files);
        let resolved = library.note(source.find(path)).and_then(|entry| library.scenario(&entry));
        let rules = library.rules();
        let Some((scenario, designs)) = resolved else { return Err(library.take_diagnostics()) };
        let designs: BTreeMap<_, _> = designs.into_iter().map(|(id, (design, _))| (id, design)).collect();

        let weapons = designs.values().flat_map(|design| &design.banks).map(|bank| &bank.weapon);
        let sounds: BTreeSet<_> =
            weapons.flat_map(|weapon| weapon.fire_sounds.iter().chain(&weapon.hit_sounds)).collect();
        let sounds: Vec<_> = sounds.into_iter().filter_map(|sound| library.sound(sound)).collect();
        let models = self.load_models(&mut library, &scenario, &designs);

        let diagnostics = library.take_diagnostics();
        if diagnostics.iter().any(Diagnostic::is_error) {
            return Err(diagnostics);
        }
        let files = library.texts.values().chain(&sounds).chain(models.iter().flat_map(|(_, model)| &model.files));
        let bundle = Bundle::of(path, files);
        bundle.manifest().validate().map_err(|error| vec![error])?;
        let content = GameContent {
            scenario,
            rules,
            designs,
            models: models.into_iter().map(|(path, loaded)| (path, loaded.model)).collect(),
            sounds: sounds.into_iter().map(|file| (file.path, file.bytes)).collect(),
        };
        Ok(Loaded { content: Arc::new(content), bundle, warnings: diagnostics })
    }

    /// The models of designs that no fleet lists are loaded too, since a ship outlives a change of its fleet.
    /// Their faults are only warnings.
    fn load_models(
        &self,
        library: &mut Library<'_>,
        scenario: &Scenario,
        designs: &BTreeMap<String, Arc<ShipDesign>>,
    ) -> Vec<(ModelPath, LoadedModel)> {
        let fielded = scenario.factions.iter().flat_map(|faction| {
            let for_sale = faction.designs.iter().filter(|_| faction.ships.is_empty());
            for_sale.chain(faction.ships.iter().map(|entry| &entry.design))
        });
        let fielded: BTreeSet<_> = fielded.filter_map(|id| Some(&designs.get(id)?.model)).collect();
        let named: BTreeSet<_> = designs.values().map(|design| &design.model).collect();
        let source = library.source;
        let results: Vec<_> =
            named.into_par_iter().map(|path| (path, self.models.model(source, &self.files, path))).collect();
        let mut models = Vec::new();
        for (path, result) in results {
            match result {
                Ok(None) => {}
                Ok(Some(loaded)) => {
                    library.diagnostics.extend_from_slice(&loaded.hull.warnings);
                    models.push((path.clone(), loaded));
                }
                Err(errors) => {
                    let severity = if fielded.contains(path) { Severity::Error } else { Severity::Warning };
                    library.diagnostics.extend(errors.into_iter().map(|error| Diagnostic { severity, ..error }));
                }
            }
        }
        models
    }
}
