//! Loads models in two remembered steps, so that new settings touch no mesh and no change touches nothing.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use blake3::Hash;
use bytes::Bytes;
use warpfleet_drawlist::DrawList;

use super::converter_files::Inputs;
use super::{ConverterFiles, Hull, Model, ModelSettings, diagnose};
use crate::file_cache::{FileCache, lock};
use crate::{Axes, Diagnostic, Entry, File, ModelPath, Origin, Severity, Source};

#[derive(Default)]
pub(crate) struct ModelCache {
    hulls: Mutex<HashMap<ModelPath, Arc<KnownHull>>>,
    models: Mutex<HashMap<ModelPath, LoadedModel>>,
}

struct KnownHull {
    recipe: Recipe,
    inputs: Inputs,
    /// Failures too, so that a large broken OBJ is not parsed on every reload.
    hull: Result<Arc<Hull>, Diagnostic>,
    has_warnings: bool,
}

#[derive(PartialEq)]
enum Recipe {
    Stored(Option<Hash>),
    Converted { axes: Axes, rank: usize },
}

#[derive(Clone)]
pub(crate) struct LoadedModel {
    pub model: Arc<Model>,
    pub hull: Arc<Hull>,
    /// The finished `.mgx` and `.ron`.
    pub files: [File; 2],
    settings_hash: Option<Hash>,
    axes: Axes,
}

impl ModelCache {
    /// None if it has neither an OBJ nor an `.mgx`.
    pub fn model(
        &self,
        source: &dyn Source,
        cache: &FileCache,
        path: &ModelPath,
    ) -> Result<Option<LoadedModel>, Vec<Diagnostic>> {
        if !source.contains(&path.obj()) && !source.contains(&path.mgx()) {
            return Ok(None);
        }
        let ron = ModelSettings::entry(source, path)
            .map(|entry| cache.read(&entry))
            .transpose()
            .map_err(|error| vec![error])?;
        let settings_hash = ron.as_ref().map(|file| file.hash);
        let hull = |axes| self.hull(source, cache, path, axes, false).map_err(|error| vec![error]);
        let known = lock(&self.models).get(path).filter(|known| known.settings_hash == settings_hash).cloned();
        if let Some(known) = known
            && Arc::ptr_eq(&known.hull, &hull(known.axes)?)
        {
            return Ok(Some(known));
        }
        let settings = ron.map_or_else(|| Ok(ModelSettings::default()), |file| ModelSettings::from_file(Ok(file)))?;
        let hull = hull(settings.axes)?;
        let model = Arc::new(Model::new(&hull, &settings));
        let finished = Bytes::from(ModelSettings::finished(&model).to_text());
        let files = [
            File { path: path.mgx(), origin: Origin::Memory, hash: hull.mesh_hash, bytes: hull.mgx.clone() },
            File { path: path.ron(), origin: Origin::Memory, hash: blake3::hash(&finished), bytes: finished },
        ];
        let loaded = LoadedModel { model, hull, files, settings_hash, axes: settings.axes };
        lock(&self.models).insert(path.clone(), loaded.clone());
        Ok(Some(loaded))
    }

    pub fn hull(
        &self,
        source: &dyn Source,
        cache: &FileCache,
        path: &ModelPath,
        axes: Axes,
        needs_warnings: bool,
    ) -> Result<Arc<Hull>, Diagnostic> {
        let mgx = source.find(&path.mgx()).ok();
        // An `.mgx` shadows an OBJ further down the search path.
        let obj = source
            .find(&path.obj())
            .map(|obj| Some(obj).filter(|obj| mgx.as_ref().is_none_or(|mgx| obj.rank <= mgx.rank)));
        let obj = obj.or_else(|missing| if mgx.is_some() { Ok(None) } else { Err(missing) })?;
        let recipe = match &obj {
            Some(obj) => Recipe::Converted { axes, rank: obj.rank },
            None => Recipe::Stored(mgx.as_ref().and_then(|mgx| cache.hash(mgx))),
        };
        let files = ConverterFiles::new(source, cache, obj.as_ref().map_or(0, |obj| obj.rank));
        let known = lock(&self.hulls).get(path).cloned();
        if let Some(known) = known
            && known.recipe == recipe
            && (known.has_warnings || !needs_warnings)
            && files.still_has(&known.inputs)
        {
            return known.hull.clone();
        }
        let stored = mgx.filter(|_| obj.is_none() || !needs_warnings).map(|mgx| read_mgx(cache, &mgx));
        let obj_path = path.obj();
        let obj_path = Path::new(obj_path.as_str());
        let is_fresh = |(list, _): &(DrawList, File)| !warpfleet_objconv::is_stale(list, &files, obj_path, axes);
        let (hull, has_warnings) = match stored {
            Some(stored) if obj.is_none() || stored.as_ref().is_ok_and(is_fresh) => {
                (stored.map(|(list, file)| Hull::stored(list, Vec::new(), file.bytes, file.hash)), obj.is_none())
            }
            _ => (convert(&files, obj_path, axes), true),
        };
        let hull = hull.map(Arc::new);
        let known = KnownHull { recipe, inputs: files.inputs(), hull: hull.clone(), has_warnings };
        lock(&self.hulls).insert(path.clone(), Arc::new(known));
        hull
    }

    pub fn len(&self) -> usize {
        lock(&self.hulls).len()
    }

    pub fn forget_missing(&self, source: &dyn Source) {
        let exists = |path: &ModelPath| source.contains(&path.obj()) || source.contains(&path.mgx());
        lock(&self.hulls).retain(|path, _| exists(path));
        lock(&self.models).retain(|path, _| exists(path));
    }
}

fn read_mgx(cache: &FileCache, entry: &Entry) -> Result<(DrawList, File), Diagnostic> {
    let file = cache.read(entry)?;
    let list =
        DrawList::from_bytes(&file.bytes).map_err(|error| Diagnostic::error(entry.label(), error.to_string()))?;
    Ok((list, file))
}

fn convert(files: &ConverterFiles<'_>, obj: &Path, axes: Axes) -> Result<Hull, Diagnostic> {
    let diagnose = |severity, problem| diagnose(severity, problem, |path| files.label(path));
    let conversion =
        warpfleet_objconv::convert(files, obj, axes).map_err(|problem| diagnose(Severity::Error, problem))?;
    let warnings = conversion.warnings.into_iter().map(|problem| diagnose(Severity::Warning, problem)).collect();
    Ok(Hull::new(conversion.draw_list, warnings))
}
