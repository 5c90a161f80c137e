//! Renames and deletes files and models, minding whatever names them.

use warpfleet_lang::{Edit, apply, quote};

use super::changes::{Change, commit};
use super::{Reference, is_reserved, references};
use crate::{ContentPath, Diagnostic, FileKind, ModelPath, SearchPath, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renamed {
    /// What the given path has become.
    pub path: ContentPath,
    /// The texts whose references were changed.
    pub rewritten: Vec<ContentPath>,
}

/// A file, or a model with all its files.
struct Item {
    model: Option<ModelPath>,
    /// Whether the model has a folder of its name to itself, which then goes with it.
    owns_folder: bool,
    /// Those in the folder in use.
    files: Vec<ContentPath>,
}

impl Item {
    fn of(search: &SearchPath, path: &ContentPath) -> Result<Self, Diagnostic> {
        let (listing, model) = (search.list(), ModelPath::of(path));
        let owns_folder = model.as_ref().is_some_and(|model| {
            let in_folder = |other: &&ModelPath| other.obj().under(model.folder()).is_some();
            ModelPath::new(model.name()).as_ref() == Ok(model)
                && ModelPath::among(&listing).iter().filter(in_folder).count() == 1
        });
        let belongs = |file: &ContentPath| match &model {
            Some(model) if owns_folder => file.under(model.folder()).is_some(),
            Some(model) => ModelPath::of(file).as_ref() == Some(model),
            None => file == path,
        };
        let files: Vec<_> =
            listing.iter().filter(|file| belongs(file) && search.save_location(file).is_file()).cloned().collect();
        if files.is_empty() {
            let message = format!("only files in {} can be renamed or deleted", search.folder_in_use().display());
            return Err(Diagnostic::error(search.find(path)?.label(), message));
        }
        Ok(Self { model, owns_folder, files })
    }

    fn destination(&self, file: &ContentPath, name: &str) -> ContentPath {
        let folder = if self.owns_folder { format!("models/{name}") } else { file.folder().to_owned() };
        ContentPath::trusted(match &self.model {
            Some(model) if ModelPath::of(file).as_ref() == Some(model) => {
                format!("{folder}/{name}.{}", file.extension())
            }
            Some(model) => format!("{folder}/{}", file.under(model.folder()).unwrap_or(file.file_name())),
            None if matches!(file.extension(), "scen" | "wav" | "ogg")
                && !name.to_lowercase().ends_with(&format!(".{}", file.extension())) =>
            {
                format!("{folder}/{name}.{}", file.extension())
            }
            None => format!("{folder}/{name}"),
        })
    }
}

/// Gives a file, or the model that it is part of, a new name in its folder, and rewrites every reference.
/// A referring text from further down the search path is saved as a copy.
pub fn rename(search: &SearchPath, path: &ContentPath, name: &str) -> Result<Renamed, Diagnostic> {
    let refuse = |message: String| Err(Diagnostic::error(path.as_str(), message));
    let (item, name) = (Item::of(search, path)?, name.trim());
    if path.folder().is_empty() || (item.model.is_none() && path.under("models").is_some()) {
        return refuse("this file is looked for by its name, so it cannot be renamed".into());
    }
    let is_plain = |c: char| !c.is_control() && !r#"/\:*?"<>|"#.contains(c);
    let stem = name.split('.').next().unwrap_or_default();
    if stem.is_empty() || name.len() > 80 || name.ends_with('.') || !name.chars().all(is_plain) || is_reserved(stem) {
        return refuse(format!(
            r#"{name:?} is not a file name on every system: use up to 80 letters, and none of / \ : * ? " < > |"#
        ));
    }
    let new_path = item.destination(path, name);
    if FileKind::by_path(&new_path) != FileKind::by_path(path) {
        return refuse(format!("`{new_path}` would be taken for another kind of file"));
    }
    let new_model = ModelPath::of(&new_path);
    let in_the_way = |other: &ContentPath| match &new_model {
        Some(model) if item.owns_folder => other.under(model.folder()).is_some(),
        Some(model) => ModelPath::of(other).as_ref() == Some(model),
        None => *other == new_path,
    };
    if let Some(other) = search.list().iter().find(|other| in_the_way(other)) {
        return refuse(format!("the name is taken by `{other}`; names match in any letter case"));
    }
    if item.model.is_some() && item.files.iter().all(|file| !matches!(file.extension(), "obj" | "mgx")) {
        return refuse(format!(
            "only this model's settings are in {}, so it cannot be renamed",
            search.folder_in_use().display()
        ));
    }

    let mut changes: Vec<Change> = Vec::new();
    for file in &item.files {
        changes.push((item.destination(file, name), Some(search.read(file)?.bytes)));
    }
    let top = new_path.as_str().split('/').next().unwrap_or_default();
    let written = new_model.map_or_else(|| new_path.under(top).unwrap_or(name).to_owned(), |model| model.to_string());
    let rewritten = rewrite(search, &references(search, path), &written, &mut changes)?;
    changes.extend(item.files.into_iter().map(|file| (file, None)));
    commit(search, changes).map(|_| Renamed { path: new_path, rewritten })
}

fn rewrite(
    source: &dyn Source,
    found: &[Reference],
    name: &str,
    changes: &mut Vec<Change>,
) -> Result<Vec<ContentPath>, Diagnostic> {
    let replacement =
        quote(name).ok_or_else(|| Diagnostic::error(name, "no file can name a path that mixes quotes and braces"))?;
    let rewrite_file = |in_file: &[Reference]| {
        let path = in_file[0].file.clone();
        let (text, encoding) = source.read(&path)?.text()?;
        let edits =
            in_file.iter().map(|reference| Edit { span: reference.span.clone(), replacement: replacement.clone() });
        changes.push((path.clone(), Some(encoding.encode(&apply(&text, edits.collect())).into())));
        Ok(path)
    };
    found.chunk_by(|a, b| a.file == b.file).map(rewrite_file).collect()
}

/// The references that deleting would break: none if a copy further down the search path takes over.
pub fn broken_by_delete(search: &SearchPath, path: &ContentPath) -> Vec<Reference> {
    let needed = ModelPath::of(path).map_or_else(|| vec![path.clone()], |model| vec![model.obj(), model.mgx()]);
    if needed.iter().any(|file| search.has_other_copy(file)) { Vec::new() } else { references(search, path) }
}

/// Deletes a file, or the model that it is part of, and returns the references that this broke.
pub fn delete(search: &SearchPath, path: &ContentPath) -> Result<Vec<Reference>, Diagnostic> {
    let (item, broken) = (Item::of(search, path)?, broken_by_delete(search, path));
    commit(search, item.files.into_iter().map(|file| (file, None)).collect()).map(|_| broken)
}
