//! Copies an artist's OBJ, with its materials and textures, into `models/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use warpfleet_drawlist::DrawList;
use warpfleet_objconv::{Disk, convert, is_stale};

use super::changes::{Change, commit};
use super::{safe_name, unique_name};
use crate::file_cache::FileCache;
use crate::model::{ConverterFiles, diagnose};
use crate::{
    Axes, ContentPath, Diagnostic, Hull, ModelPath, ModelSettings, Origin, Overlay, SearchPath, Severity, Source,
};

/// A model that has been read and converted. Nothing changes until [`Import::write`].
#[derive(Debug)]
pub struct Import {
    pub model: ModelPath,
    pub warnings: Vec<Diagnostic>,
    pub(super) originals: Vec<PathBuf>,
    changes: Vec<Change>,
}

impl Import {
    /// An OBJ that was imported before updates its model, and one that lies in `models/` already is left as it is.
    pub fn prepare(search: &SearchPath, obj: &Path) -> Result<Self, Diagnostic> {
        let obj = std::path::absolute(obj)
            .map_err(|error| Diagnostic::error(obj.display().to_string(), error.to_string()))?;
        let is_in_place =
            |model: &ModelPath| search.find(&model.obj()).is_ok_and(|entry| entry.origin == Origin::Disk(obj.clone()));
        if let Some(model) = search.content_path(&obj).and_then(|path| ModelPath::of(&path)).filter(is_in_place) {
            return Ok(Self { model, warnings: Vec::new(), originals: Vec::new(), changes: Vec::new() });
        }
        let listing = search.list();
        for model in ModelPath::among(&listing) {
            if let Some(settings) =
                ModelSettings::load(search, &model).ok().filter(|known| known.source.as_ref() == Some(&obj))
                && search.save_location(&model.ron()).is_file()
            {
                return Self::again(search, &model, &obj, settings.axes);
            }
        }
        let is_taken = |name: &str| listing.iter().any(|path| path.under(&format!("models/{name}")).is_some());
        let name = unique_name(&safe_name(&obj.file_stem().unwrap_or_default().to_string_lossy()), is_taken);
        let model = ModelPath::new(&name).map_err(|error| Diagnostic::error(name, error.to_string()))?;
        let mut settings = ModelSettings { source: Some(obj.clone()), ..ModelSettings::default() };
        let (mut import, draw_list) = Self::copy(search, model, &obj, settings.axes)?;
        let hull = Hull::new(draw_list, Vec::new());
        settings.keep_nodes(&hull, &settings.nodes_for(&hull));
        import.changes.insert(0, (import.model.ron(), Some(settings.to_text().into())));
        Ok(import)
    }

    /// Takes a new export of `original` for a model. Its `.ron`, with the settings and pins, is left alone.
    pub fn again(search: &SearchPath, model: &ModelPath, original: &Path, axes: Axes) -> Result<Self, Diagnostic> {
        let (mut import, _) = Self::copy(search, model.clone(), original, axes)?;
        // Settings further down the search path would no longer count once the OBJ shadows theirs.
        if !search.save_location(&model.ron()).is_file()
            && let Ok(ron) = search.read(&model.ron())
        {
            import.changes.insert(0, (model.ron(), Some(ron.bytes)));
        }
        Ok(import)
    }

    pub fn write(self, search: &SearchPath) -> Result<ModelPath, Diagnostic> {
        let model = self.model.clone();
        self.commit(search).map(|_| model)
    }

    pub(super) fn commit(self, search: &SearchPath) -> Result<bool, Diagnostic> {
        commit(search, self.changes)
    }

    fn copy(search: &SearchPath, model: ModelPath, obj: &Path, axes: Axes) -> Result<(Self, DrawList), Diagnostic> {
        let on_disk = |severity, problem| diagnose(severity, problem, |path| path.display().to_string());
        let original = convert(&Disk, obj, axes).map_err(|problem| on_disk(Severity::Error, problem))?;
        let mut copies = BTreeMap::new();
        for (index, file) in original.sources.iter().enumerate() {
            let refuse = |fault: String| Diagnostic::error(file.display().to_string(), fault);
            let path = if index == 0 { model.obj() } else { place_of(file, obj, &model).map_err(refuse)? };
            let bytes =
                Bytes::from(fs::read(file).map_err(|error| refuse(format!("the file cannot be read: {error}")))?);
            if *copies.entry(path.clone()).or_insert(bytes.clone()) != bytes {
                return Err(refuse(format!(
                    "two of the model's files would both become `{path}`; rename one and export again"
                )));
            }
        }
        let staged =
            copies.iter().fold(Overlay::new(search), |staged, (path, bytes)| staged.with(path.clone(), bytes.clone()));
        let draw_list = converted_in_place(&staged, &model, original.draw_list, axes)
            .map_err(|fault| Diagnostic::error(obj.display().to_string(), fault))?;
        let mut changes: Vec<Change> = copies.into_iter().map(|(path, bytes)| (path, Some(bytes))).collect();
        changes.insert(0, (model.mgx(), Some(draw_list.to_bytes().into())));
        let warnings = original.warnings.into_iter().map(|problem| on_disk(Severity::Warning, problem)).collect();
        Ok((Self { model, warnings, originals: original.sources, changes }, draw_list))
    }
}

/// A file under the OBJ's folder keeps its place there. Any other goes beside the OBJ, where the converter looks too.
fn place_of(file: &Path, obj: &Path, model: &ModelPath) -> Result<ContentPath, String> {
    let within = |relative: &Path| ContentPath::within(model.folder(), &relative.to_string_lossy());
    let kept = obj.parent().and_then(|folder| within(file.strip_prefix(folder).ok()?).ok());
    kept.map_or_else(|| within(Path::new(file.file_name().unwrap_or_default())).map_err(|error| error.to_string()), Ok)
}

/// The draw list as the copies give it, which must look like the original's.
fn converted_in_place(
    staged: &dyn Source,
    model: &ModelPath,
    original: DrawList,
    axes: Axes,
) -> Result<DrawList, String> {
    let cache = FileCache::default();
    let files = ConverterFiles::new(staged, &cache, 0);
    let obj = model.obj();
    if !is_stale(&original, &files, Path::new(obj.as_str()), axes) {
        return Ok(original);
    }
    let copy = convert(&files, Path::new(obj.as_str()), axes).map_err(|problem| problem.message)?.draw_list;
    let has_texture = |bytes: &[u8]| copy.textures.iter().any(|texture| texture.bytes == bytes);
    if copy.draws.len() < original.draws.len() || !original.textures.iter().all(|texture| has_texture(&texture.bytes)) {
        return Err("its materials or textures would not be found once copied; put them in the OBJ's folder".into());
    }
    Ok(copy)
}
