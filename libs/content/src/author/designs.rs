//! Finds designs by id, and writes a first design for a model and a first battle for a design.

use std::sync::Arc;

use warpfleet_lang::{Edit, Report, TokenKind, apply, did_you_mean, quote, tokens};

use super::{safe_name, unique_name};
use crate::{ContentPath, Diagnostic, FileKind, ModelPath, SearchPath, ShipDesign, Source, read};

/// Shipped opponents for a trial, by file and id, in order of preference.
const RIVALS: [(&str, &str); 3] = [
    ("scenarios/designs-tharn", "maul"),
    ("scenarios/designs-compact", "lantern"),
    ("scenarios/designs-synod", "vesper"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct DesignLocation {
    /// If its file has errors, the values at fault are stand-ins.
    pub design: Arc<ShipDesign>,
    pub file: ContentPath,
}

/// Reads as much of a text file as can be understood, ignoring its faults.
pub(super) fn skim<T>(source: &dyn Source, path: &ContentPath, read: impl FnOnce(&Report<'_>) -> T) -> Option<T> {
    let (text, _) = source.read(path).and_then(|file| file.text()).ok()?;
    Some(read(&Report::new(path.as_str(), &text)))
}

fn designs_in(source: &dyn Source, file: &ContentPath) -> Vec<DesignLocation> {
    let ships = skim(source, file, read::design_file).unwrap_or_default().ships;
    ships.into_iter().map(|ship| DesignLocation { design: ship.value, file: file.clone() }).collect()
}

/// Every design of every file, in search order.
pub fn designs(source: &dyn Source) -> Vec<DesignLocation> {
    let mut files = source.list();
    files.retain(|path| FileKind::of(source, path) == FileKind::Designs);
    files.sort_by_cached_key(|path| source.find(path).map(|entry| entry.rank).ok());
    files.iter().flat_map(|file| designs_in(source, file)).collect()
}

/// The first design of that id in search order.
pub fn find_design(source: &dyn Source, id: &str) -> Result<DesignLocation, Diagnostic> {
    let (all, wanted) = (designs(source), id.to_lowercase());
    all.iter().find(|found| found.design.id == wanted).cloned().ok_or_else(|| {
        let advice = did_you_mean(id, all.iter().map(|found| found.design.id.as_str()));
        Diagnostic::error("scenarios", format!("no design file defines `{id}`{advice}"))
    })
}

/// Writes `scenarios/designs-NAME` with one ship that uses the model, and weapons of its own.
pub fn make_design(search: &SearchPath, model: &ModelPath) -> Result<DesignLocation, Diagnostic> {
    write_design(search, model, model.name(), None)
}

/// The ship's id is `name` if that is free, and the file is named after the id unless `path` is given.
pub(super) fn write_design(
    search: &SearchPath,
    model: &ModelPath,
    name: &str,
    path: Option<&ContentPath>,
) -> Result<DesignLocation, Diagnostic> {
    let known = designs(search);
    let file = |id: &str| ContentPath::trusted(format!("scenarios/designs-{id}"));
    let is_taken = |id: &str| search.contains(&file(id)) || known.iter().any(|found| found.design.id == id);
    let id = unique_name(&safe_name(name), is_taken);
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let title = id.split(['-', '_']).map(capitalised).collect::<Vec<String>>().join(" ");
    let values = [("$CLASS", &*format!("{title} Class Cruiser")), ("$MODEL", &model.to_string())];
    write_template(search, path.unwrap_or(&file(&id)), include_str!("design.template"), &[("$ID", &id)], &values)?;
    find_design(search, &id)
}

/// Finds or writes `scenarios/ID-trial.scen`, in which the design is the first faction's first ship.
pub fn trial_scenario(search: &SearchPath, subject: &DesignLocation) -> Result<ContentPath, Diagnostic> {
    let DesignLocation { design, file } = subject;
    let path = |name: &str| ContentPath::trusted(format!("scenarios/{name}.scen"));
    let stars_it = |name: &str| {
        let first =
            skim(search, &path(name), read::scenario).flatten().and_then(|draft| draft.factions.into_iter().next());
        first.is_some_and(|faction| {
            faction.ships.first().is_some_and(|entry| entry.value.design == design.id)
                && faction.ship_designs.iter().any(|named| named.value == *file)
        })
    };
    let name = unique_name(&format!("{}-trial", safe_name(&design.id)), |name| {
        search.contains(&path(name)) && !stars_it(name)
    });
    if !search.contains(&path(&name)) {
        write_battle(search, &path(&name), &format!("Trial of {}", design.id), subject)?;
    }
    Ok(path(&name))
}

/// A duel between the design and a shipped one.
pub(super) fn write_battle(
    search: &SearchPath,
    path: &ContentPath,
    title: &str,
    subject: &DesignLocation,
) -> Result<(), Diagnostic> {
    let DesignLocation { design, file } = subject;
    let rival = rival_for(search, subject);
    let [file, rival_file] = [file, &rival.file].map(|file| file.under("scenarios").unwrap_or(file.as_str()));
    let names = [("$ID", design.id.as_str()), ("$RIVAL_ID", &rival.design.id)];
    let texts = [("$NAME", title), ("$FILE", file), ("$RIVAL_FILE", rival_file)];
    write_template(search, path, include_str!("trial.template"), &names, &texts)
}

/// A shipped design whose file shares no id with the subject's, or failing that the subject itself.
fn rival_for(source: &dyn Source, subject: &DesignLocation) -> DesignLocation {
    let own = designs_in(source, &subject.file);
    let rival = RIVALS.into_iter().find_map(|(file, id)| {
        let theirs = designs_in(source, &ContentPath::trusted(file));
        let clashes = theirs.iter().any(|rival| own.iter().any(|found| found.design.id == rival.design.id));
        theirs.into_iter().find(|rival| !clashes && rival.design.id == id)
    });
    rival.unwrap_or_else(|| subject.clone())
}

/// Fills in each `$PLACEHOLDER`: `texts` in quotes, and `names` too unless they are plain words.
fn write_template(
    search: &SearchPath,
    path: &ContentPath,
    template: &str,
    names: &[(&str, &str)],
    texts: &[(&str, &str)],
) -> Result<(), Diagnostic> {
    let mut edits = Vec::new();
    for token in tokens(template) {
        let Some(filling @ &(_, value)) =
            names.iter().chain(texts).find(|(key, _)| *key == &template[token.span.clone()])
        else {
            continue;
        };
        let is_word = tokens(value).map(|token| token.kind).eq([TokenKind::Word]);
        let replacement = if is_word && names.contains(filling) { Some(value.to_owned()) } else { quote(value) };
        let unwritable =
            || Diagnostic::error(path.as_str(), format!("`{value}` mixes quotes and braces, so no file can name it"));
        edits.push(Edit { span: token.span, replacement: replacement.ok_or_else(unwritable)? });
    }
    search.save(path, apply(template, edits).as_bytes()).map(drop)
}
