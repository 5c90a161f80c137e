//! Follows the references between text files, reading each once and gathering what is wrong with them.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use warpfleet_lang::{Report, did_you_mean};

use crate::file_cache::FileCache;
use crate::read::{self, ConfigDraft, DesignFile, FileReference};
use crate::{ContentPath, Diagnostic, Entry, File, FileKind, Missing, ModelPath, Prompt, Rules, Source};

/// Comparing with every name is slow, so only this many missing files or designs get a suggestion.
const MAX_SUGGESTIONS: usize = 50;
const MAX_SOUND_BYTES: usize = 64 << 20;

/// Lives for one load or check.
pub(crate) struct Library<'a> {
    pub source: &'a dyn Source,
    cache: &'a FileCache,
    pub diagnostics: Vec<Diagnostic>,
    /// Every text file that was read.
    pub texts: BTreeMap<ContentPath, File>,
    designs: BTreeMap<ContentPath, Option<Rc<DesignFile>>>,
    names: BTreeMap<ContentPath, Vec<String>>,
    listing: OnceCell<Vec<ContentPath>>,
    suggestions: usize,
}

impl<'a> Library<'a> {
    pub fn new(source: &'a dyn Source, cache: &'a FileCache) -> Self {
        let (texts, designs, names) = Default::default();
        Self { source, cache, diagnostics: Vec::new(), texts, designs, names, listing: OnceCell::new(), suggestions: 0 }
    }

    /// Each diagnostic once, in the order found.
    pub fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        let mut seen = HashSet::new();
        self.diagnostics.drain(..).filter(|diagnostic| seen.insert(diagnostic.clone())).collect()
    }

    pub fn note<T>(&mut self, result: Result<T, impl Into<Diagnostic>>) -> Option<T> {
        result.map_err(|error| self.diagnostics.push(error.into())).ok()
    }

    /// None if the file cannot be read as text.
    pub fn parse<T>(&mut self, entry: &Entry, read: impl FnOnce(&mut Self, &Report<'_>) -> T) -> Option<T> {
        let file = self.note(self.cache.read(entry))?;
        let (text, label) = (file.text(), file.label());
        self.texts.insert(file.path.clone(), file);
        let (text, _) = self.note(text)?;
        let report = Report::new(&label, &text);
        let value = read(self, &report);
        self.diagnostics.extend(report.finish());
        Some(value)
    }

    /// The file that a text names; its absence is an error there.
    pub fn follow(&mut self, report: &Report<'_>, reference: &FileReference) -> Option<Entry> {
        let found = self.source.find(&reference.value);
        found.map_err(|missing| report.error(&reference.span, self.explain(&missing))).ok()
    }

    /// What a file has already been read as, for being named so.
    pub fn read_as(&self, path: &ContentPath) -> Option<FileKind> {
        let names = self.names.contains_key(path).then_some(FileKind::Names);
        self.designs.contains_key(path).then_some(FileKind::Designs).or(names)
    }

    pub fn may_suggest(&mut self) -> bool {
        self.suggestions += 1;
        self.suggestions <= MAX_SUGGESTIONS
    }

    fn explain(&mut self, missing: &Missing) -> String {
        if !self.may_suggest() {
            return missing.to_string();
        }
        let listing = self.listing.get_or_init(|| self.source.list());
        let top = missing.path.as_str().split('/').next().unwrap_or_default();
        let advice = match missing.path.under(top) {
            Some(name) if top == "models" => {
                let models: Vec<String> = ModelPath::among(listing).iter().map(ToString::to_string).collect();
                did_you_mean(name, models.iter().map(String::as_str))
            }
            Some(name) => did_you_mean(name, listing.iter().filter_map(|path| path.under(top))),
            None => did_you_mean(top, listing.iter().filter(|path| path.folder().is_empty()).map(ContentPath::as_str)),
        };
        format!("{missing}{advice}")
    }

    pub fn designs(&mut self, entry: &Entry) -> Option<Rc<DesignFile>> {
        if !self.designs.contains_key(&entry.path) {
            let file = self.parse(entry, |library, report| {
                let file = read::design_file(report);
                library.warn_of_missing_art(report, &file);
                Rc::new(file)
            });
            self.designs.insert(entry.path.clone(), file);
        }
        self.designs[&entry.path].clone()
    }

    fn warn_of_missing_art(&mut self, report: &Report<'_>, file: &DesignFile) {
        let models = file.models.iter().map(|model| {
            (
                model.value.mgx(),
                Some(model.value.obj()),
                &model.span,
                "the ship is drawn as a placeholder, as the model",
            )
        });
        let sounds = file
            .sounds
            .iter()
            .map(|sound| (sound.value.clone(), None, &sound.span, "the weapon is silent, as the sound"));
        let mut looked_up = BTreeMap::new();
        for (path, alternative, span, effect) in models.chain(sounds) {
            let fault = looked_up.entry(path).or_insert_with_key(|path| {
                let missing = self.source.find(path).err()?;
                alternative.is_none_or(|path| !self.source.contains(&path)).then(|| self.explain(&missing))
            });
            if let Some(fault) = fault {
                report.warning(span, format!("{effect} {fault}"));
            }
        }
    }

    pub fn names(&mut self, entry: &Entry) -> Vec<String> {
        if !self.names.contains_key(&entry.path) {
            let names = self.parse(entry, |_, report| read::name_list(report));
            self.names.insert(entry.path.clone(), names.unwrap_or_default());
        }
        self.names[&entry.path].clone()
    }

    pub fn prompts(&mut self, entry: &Entry) -> Vec<Prompt> {
        self.parse(entry, |_, report| read::prompts(report)).unwrap_or_default()
    }

    pub fn bans<T>(&mut self, report: &Report<'_>, draft: &ConfigDraft<T>) -> Vec<String> {
        let entry = draft.banned.as_ref().and_then(|reference| self.follow(report, reference));
        entry.and_then(|entry| self.parse(&entry, |_, report| read::ban_list(report))).unwrap_or_default()
    }

    pub fn rules(&mut self) -> Rules {
        let entry = self.source.find(&ContentPath::trusted("rules")).ok();
        let read = |_: &mut Self, report: &Report<'_>| Rules::read(report, Some(&Rules::default()));
        entry.and_then(|entry| self.parse(&entry, read)).unwrap_or_default()
    }

    /// None, with a warning, for a sound that is there but unusable.
    pub fn sound(&mut self, path: &ContentPath) -> Option<File> {
        let entry = self.source.find(path).ok()?;
        let fault = match self.cache.read(&entry) {
            Ok(file) if file.bytes.len() > MAX_SOUND_BYTES => "a sound may hold 64 MiB at most".into(),
            Ok(file) if file.bytes.starts_with(b"RIFF") || file.bytes.starts_with(b"OggS") => return Some(file),
            Ok(_) => "this is neither a WAV nor an Ogg file".into(),
            Err(error) => error.message,
        };
        self.diagnostics.push(Diagnostic::warning(entry.label(), format!("{fault}, so it stays silent")));
        None
    }
}

/// The scenario that `duel`, `duel.scen` or `scenarios/duel.scen` stands for, or why there is none.
pub(crate) fn scenario_path(source: &dyn Source, name: &str) -> Result<ContentPath, String> {
    let given = ContentPath::new(name).map_err(|error| error.to_string())?;
    let name = given.under("scenarios").unwrap_or(given.as_str());
    let ending = if given.extension() == "scen" { "" } else { ".scen" };
    let found = source.find(&ContentPath::trusted(format!("scenarios/{name}{ending}")));
    let found =
        found.or_else(|missing| source.find(&ContentPath::trusted(format!("scenarios/{name}"))).map_err(|_| missing));
    found.map(|entry| entry.path).map_err(|missing| {
        let listing = source.list();
        let scenarios = listing.iter().filter(|path| path.extension() == "scen").map(ContentPath::stem);
        format!("{missing}{}", did_you_mean(missing.path.stem(), scenarios))
    })
}
