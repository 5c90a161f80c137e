//! What the editor does to a content folder. Nothing here overwrites other content or stops half-way.

mod changes;
mod design_file;
mod designs;
mod import;
mod references;
mod reimport;
mod rename;
mod scenario;
mod starters;

pub use design_file::{
    DesignName, NewDesign, Refusal, add_design, delete_design, duplicate_design, rename_design, revise_ship,
    revise_weapon,
};
pub use designs::{DesignLocation, designs, find_design, make_design, trial_scenario};
pub use import::Import;
pub use references::{Reference, references};
pub use reimport::{Reimport, reimport};
pub use rename::{Renamed, broken_by_delete, delete, rename};
pub use scenario::{FactionEdit, FactionOutline, ScenarioEdit, ScenarioOutline, battle_of_war, edit_scenario};
pub use starters::Starter;

/// Names that Windows keeps for devices, whatever their extension.
fn is_reserved(stem: &str) -> bool {
    let stem = stem.to_lowercase();
    let numbered = |device| stem.strip_prefix(device).is_some_and(|digit| digit.parse::<u8>().is_ok());
    ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || numbered("com") || numbered("lpt")
}

/// A name that serves as a file name on every system and as a design's id.
fn safe_name(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(48).collect();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    match words.join("-") {
        name if name.is_empty() => "model".into(),
        name if is_reserved(&name) || !name.starts_with(char::is_alphabetic) => format!("model-{name}"),
        name if ["beam", "torp", "ship"].contains(&name.as_str()) => format!("my-{name}"),
        name => name,
    }
}

/// `name`, or else the first of `name-2`, `name-3` and so on that is not taken.
fn unique_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2_u32..).map(|number| format!("{name}-{number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
