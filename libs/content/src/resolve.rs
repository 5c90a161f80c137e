//! Completes a scenario with the designs and name lists that its factions name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use warpfleet_lang::{Report, did_you_mean};

use crate::library::Library;
use crate::read::{self, FactionDraft, FileReference};
use crate::{ContentPath, Entry, Faction, FileKind, Mode, Role, Scenario, ShipDesign};

/// The design file whose bases any faction may field.
pub fn shipped_bases() -> ContentPath {
    ContentPath::trusted("scenarios/designs-bases")
}

/// Each design by its id, with the file that defines it.
pub(crate) type Designs = BTreeMap<String, (Arc<ShipDesign>, ContentPath)>;

impl Library<'_> {
    pub fn scenario(&mut self, entry: &Entry) -> Option<(Scenario, Designs)> {
        self.parse(entry, |library, report| {
            let draft = read::scenario(report)?;
            let mut designs = Designs::new();
            // The shipped bases come last, so that they give way to any faction's design of the same id.
            let own: Vec<_> = draft.factions.iter().map(|f| library.own_designs(report, f, &mut designs)).collect();
            let factions = draft.factions.into_iter().zip(own);
            let mode = draft.scenario.mode;
            let factions =
                factions.map(|(faction, own)| library.faction(report, faction, own, mode, &mut designs)).collect();
            let prompts = draft.prompts.and_then(|reference| library.follow(report, &reference));
            let prompts = prompts.map(|entry| library.prompts(&entry)).unwrap_or_default();
            Some((Scenario { prompts, factions, ..draft.scenario }, designs))
        })?
    }

    /// None if one of the files is unreadable, so that nothing can be said of the ids in it.
    fn own_designs(&mut self, report: &Report<'_>, draft: &FactionDraft, designs: &mut Designs) -> Option<Vec<String>> {
        let (mut ids, mut seen) = (Vec::new(), BTreeSet::new());
        let mut complete = !draft.ship_designs.is_empty();
        for reference in draft.ship_designs.iter().filter(|reference| seen.insert(&reference.value)) {
            let Some(file) = self.follow(report, reference).and_then(|entry| self.designs(&entry)) else {
                complete = false;
                continue;
            };
            for ship in file.ships.iter().map(|ship| &ship.value) {
                let (_, first) =
                    designs.entry(ship.id.clone()).or_insert_with(|| (ship.clone(), reference.value.clone()));
                if *first != reference.value {
                    let message = format!("the design `{}` is defined both here and in `{first}`", ship.id);
                    report
                        .error(&reference.span, format!("{message}; ids must differ among the files of one scenario"));
                }
                ids.push(ship.id.clone());
            }
        }
        complete.then_some(ids)
    }

    fn faction(
        &mut self,
        report: &Report<'_>,
        draft: FactionDraft,
        own: Option<Vec<String>>,
        mode: Mode,
        designs: &mut Designs,
    ) -> Faction {
        let mut names = |reference: &Option<FileReference>| {
            let Some(reference) = reference else { return Vec::new() };
            if self.read_as(&reference.value) == Some(FileKind::Designs) {
                report.error(&reference.span, "this is a design file, not a list of names");
            }
            self.follow(report, reference).map(|entry| self.names(&entry)).unwrap_or_default()
        };
        let (ship_names, star_names) = (names(&draft.ship_names), names(&draft.star_names));
        let Some(mut ids) = own else { return draft.faction };
        let mut known: BTreeSet<String> = ids.iter().cloned().collect();
        let has_starbase = ids.iter().any(|id| designs[id].0.role == Role::Starbase);
        if draft.ships.is_empty() && ids.iter().all(|id| designs[id].0.is_base()) {
            report.error(&draft.span, "this faction has nothing to buy a fleet from: its `ship-designs` hold no ship");
        }
        if (mode == Mode::War && !has_starbase) || draft.ships.iter().any(|entry| !known.contains(&entry.value.design))
        {
            let bases = self.shipped_bases(designs);
            ids.extend(bases.into_iter().filter(|id| known.insert(id.clone())));
        }
        for entry in draft.ships.iter().filter(|entry| !known.contains(&entry.value.design)) {
            let id = &entry.value.design;
            let advice =
                if self.may_suggest() { did_you_mean(id, ids.iter().map(String::as_str)) } else { String::new() };
            report.error(
                &entry.span,
                format!("unknown design `{id}`: it is not in this faction's `ship-designs`{advice}"),
            );
        }
        let ships = draft.ships.into_iter().map(|entry| entry.value).collect();
        Faction { designs: ids, ships, ship_names, star_names, ..draft.faction }
    }

    fn shipped_bases(&mut self, designs: &mut Designs) -> Vec<String> {
        let path = shipped_bases();
        let Some(file) = self.source.find(&path).ok().and_then(|entry| self.designs(&entry)) else { return Vec::new() };
        let bases = file.ships.iter().map(|ship| &ship.value).filter(|ship| ship.is_base());
        let mut add = |base: &Arc<ShipDesign>| {
            designs.entry(base.id.clone()).or_insert_with(|| (base.clone(), path.clone())).1 == path
        };
        bases.filter(|base| add(base)).map(|base| base.id.clone()).collect()
    }
}
