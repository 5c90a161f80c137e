//! Writes the battle in which a war's factions meet in one system.

use super::{ScenarioEdit, edit_scenario};
use crate::author::unique_name;
use crate::{ContentPath, Diagnostic, Mode, SearchPath, Source};

/// Finds or writes `scenarios/NAME-battle.scen`. One that differs from this war is left alone, and a new name is taken.
pub fn battle_of_war(search: &SearchPath, war: &ContentPath, text: &str) -> Result<ContentPath, Diagnostic> {
    let battle = edit_scenario(text, &[ScenarioEdit::Mode(Mode::Battle)])?;
    let path = |name: &str| ContentPath::trusted(format!("scenarios/{name}.scen"));
    let is_taken =
        |name: &str| search.read(&path(name)).map_or(search.contains(&path(name)), |file| file.bytes != battle);
    let path = path(&unique_name(&format!("{}-battle", war.stem()), is_taken));
    search.save(&path, battle.as_bytes())?;
    Ok(path)
}
