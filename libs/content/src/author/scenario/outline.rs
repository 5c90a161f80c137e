//! What a scenario's own text says, whatever the state of the files that it names.

use warpfleet_lang::Report;

use crate::read::{self, FactionDraft};
use crate::{ContentPath, Diagnostic, Faction, Scenario};

#[derive(Clone, Debug, PartialEq)]
pub struct ScenarioOutline {
    /// Without its prompts and factions.
    pub terms: Scenario,
    pub prompts: Option<ContentPath>,
    pub factions: Vec<FactionOutline>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FactionOutline {
    /// Without its designs and names.
    pub terms: Faction,
    /// Where its block starts.
    pub line: usize,
    pub ship_designs: Vec<ContentPath>,
    pub ship_names: Option<ContentPath>,
    pub star_names: Option<ContentPath>,
}

impl ScenarioOutline {
    /// On failure, the text's first error.
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let report = Report::new("", text);
        let outline = read::scenario(&report).map(|draft| Self {
            terms: draft.scenario,
            prompts: draft.prompts.map(|file| file.value),
            factions: draft.factions.into_iter().map(|faction| FactionOutline::of(faction, &report)).collect(),
        });
        match report.finish().into_iter().find(Diagnostic::is_error) {
            Some(error) => Err(error),
            None => outline.ok_or_else(|| Diagnostic::error("", "this file holds no scenario")),
        }
    }

    /// The most `control` that a faction can have beside the others.
    pub fn control_left_for(&self, faction: usize) -> f32 {
        let others = self.factions.iter().enumerate().filter(|(index, _)| *index != faction);
        let left = 100.0 - others.map(|(_, other)| f64::from(other.terms.control_percent)).sum::<f64>();
        ((left * 1e4).round().max(0.0) / 1e4) as f32
    }

    /// `name`, or else the first of `name 2`, `name 3` and so on that no faction has.
    pub fn free_faction_name(&self, name: &str) -> String {
        let is_free =
            |name: &String| self.factions.iter().all(|it| it.terms.name.to_lowercase() != name.to_lowercase());
        let numbered = (2_u32..).map(|number| format!("{name} {number}"));
        std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
    }
}

impl FactionOutline {
    fn of(draft: FactionDraft, report: &Report<'_>) -> Self {
        Self {
            terms: Faction { ships: draft.ships.into_iter().map(|entry| entry.value).collect(), ..draft.faction },
            line: report.line_of(draft.span.start),
            ship_designs: draft.ship_designs.into_iter().map(|file| file.value).collect(),
            ship_names: draft.ship_names.map(|file| file.value),
            star_names: draft.star_names.map(|file| file.value),
        }
    }
}
