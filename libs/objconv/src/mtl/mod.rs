//! A model's materials: finds its libraries and looks its material names up in them.

mod library;
mod map;
mod textures;

use std::io::Read;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use warpfleet_drawlist::Material;

pub use map::UvTransform;

use crate::locate::{Locator, loosely};
use crate::{Files, Problem, files, limits, text};
use library::Definition;

/// The material of faces that name none.
pub const UNNAMED: &str = "default";
/// What exporters write for no material.
const NO_MATERIAL: [&str; 4] = [UNNAMED, "(null)", "none", "null"];

/// The name in a `usemtl` or `newmtl` statement.
pub fn material_name(rest: &str) -> String {
    let words: Vec<_> = text::unquoted(text::without_comment(rest)).split_whitespace().collect();
    if words.is_empty() { UNNAMED.to_owned() } else { words.join(" ") }
}

pub struct Libraries<'a> {
    files: &'a dyn Files,
    locator: Locator<'a>,
    obj: &'a Path,
    definitions: Vec<Definition>,
    by_name: FxHashMap<String, usize>,
    by_loose_name: FxHashMap<String, usize>,
    any_missing: bool,
    /// Of the files read, in order.
    hasher: blake3::Hasher,
    sources: Vec<PathBuf>,
    warnings: Vec<Problem>,
}

impl<'a> Libraries<'a> {
    /// `statements` is what follows each `mtllib`, and its line.
    pub fn load(files: &'a dyn Files, obj: &'a Path, statements: &[(String, Option<u32>)]) -> Self {
        let mut libraries = Self {
            files,
            locator: Locator::new(files),
            obj,
            definitions: Vec::new(),
            by_name: FxHashMap::default(),
            by_loose_name: FxHashMap::default(),
            any_missing: false,
            hasher: blake3::Hasher::new(),
            sources: Vec::new(),
            warnings: Vec::new(),
        };
        for (statement, line) in statements {
            libraries.load_statement(statement, *line);
        }
        // Renaming a model and its library leaves the old name inside the model.
        if (statements.is_empty() || libraries.any_missing)
            && let Some(name) = obj.with_extension("mtl").file_name()
            && let Some(path) = libraries.find(&name.to_string_lossy())
        {
            libraries.load_file(path);
        }
        libraries
    }

    fn folder(&self) -> &'a Path {
        self.obj.parent().unwrap_or(Path::new(""))
    }

    fn find(&mut self, written: &str) -> Option<PathBuf> {
        self.locator.find(written, &[self.folder()])
    }

    fn load_statement(&mut self, statement: &str, line: Option<u32>) {
        let names = library_names(statement);
        if names.len() > 1
            && !statement.contains(['/', '\\'])
            && let Some(path) = self.find(statement)
        {
            return self.load_file(path);
        }
        for name in names.iter().take(limits::LIBRARIES) {
            if let Some(path) = self.find(name).or_else(|| self.find(&format!("{name}.mtl"))) {
                self.load_file(path);
            } else {
                self.any_missing = true;
                let message = format!("material library {} was not found", text::quoted(name));
                self.warnings.push(Problem::new(self.obj, line, message));
            }
        }
    }

    fn load_file(&mut self, path: PathBuf) {
        if self.sources.contains(&path) {
            return;
        }
        match self.read_definitions(&path) {
            Ok(definitions) => {
                // The first definition of a name holds.
                for definition in definitions {
                    let name = &definition.material.name;
                    self.by_name.entry(name.clone()).or_insert(self.definitions.len());
                    self.by_loose_name.entry(loosely(name)).or_insert(self.definitions.len());
                    self.definitions.push(definition);
                }
                self.sources.push(path);
            }
            Err(cause) => {
                self.any_missing = true;
                self.warnings.push(Problem::new(&path, None, format!("cannot read the material library: {cause}")));
            }
        }
    }

    fn read_definitions(&mut self, path: &Path) -> std::io::Result<Vec<Definition>> {
        let bytes = files::read(self.files, path, limits::LIBRARY_BYTES)?;
        self.hasher.update(blake3::hash(&bytes).as_bytes());
        let mut text = Vec::new();
        text::decoded(&bytes[..]).read_to_end(&mut text)?;
        library::parse(path, &text).map_err(std::io::Error::other)
    }

    fn definition(&self, name: &str) -> Option<&Definition> {
        let index = self.by_name.get(name).or_else(|| self.by_loose_name.get(&loosely(name)))?;
        Some(&self.definitions[*index])
    }

    /// A draw has one set of texture coordinates, so the options of its first map hold for all.
    pub fn uv_transform(&self, name: &str) -> UvTransform {
        (self.definition(name))
            .and_then(|found| found.diffuse_map.as_ref().or(found.emissive_map.as_ref()).or(found.normal_map.as_ref()))
            .map(|map| map.transform)
            .unwrap_or_default()
    }

    /// An unknown name gets the default look.
    fn definition_or_default(&mut self, name: &str, line: Option<u32>) -> Definition {
        let mut definition = self.definition(name).cloned().unwrap_or_else(|| {
            if !self.any_missing && !NO_MATERIAL.contains(&name.to_lowercase().as_str()) {
                let message = format!("material {} is in no material library, so it is grey", text::quoted(name));
                self.warnings.push(Problem::new(self.obj, line, message));
            }
            Definition::default()
        });
        self.warnings.append(&mut definition.warnings);
        definition.material = Material { name: name.to_owned(), ..definition.material };
        definition
    }
}

/// A space may part two names or be in one. A name ends at its closing quote or with `.mtl`.
fn library_names(statement: &str) -> Vec<&str> {
    let (mut names, mut rest) = (Vec::new(), statement);
    let lower = statement.to_ascii_lowercase();
    while !rest.is_empty() {
        let quoted = |quote| rest.strip_prefix(quote)?.split_once(quote);
        let (name, after) = quoted('"').or_else(|| quoted('\'')).unwrap_or_else(|| {
            let end = lower[lower.len() - rest.len()..].find(".mtl ").map_or(rest.len(), |at| at + ".mtl".len());
            rest.split_at(end)
        });
        names.push(name);
        rest = after.trim_start();
    }
    names
}
