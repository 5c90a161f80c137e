//! Reads a scenario file.

use warpfleet_lang::{NodeKind, Report, Span};

use super::{FileReference, Spanned, Values, top_level};
use crate::{Faction, FleetEntry, Mode, Scenario, SectorSize, Seed, Skill};

pub(crate) const SCENARIO_KEYWORDS: &[&str] =
    &["description", "battle", "war", "time-limit", "star-seed", "sector-size", "start-range", "prompts", "faction"];
pub(crate) const FACTION_KEYWORDS: &[&str] = &[
    "control",
    "skill",
    "starbase-defeat",
    "fleet-seed",
    "fleet-strength",
    "ship-designs",
    "ship-names",
    "star-names",
    "ships",
];
const MAX_FACTIONS: usize = *Scenario::FACTIONS.end();
const MAX_FLEET: u32 = *Faction::SHIPS.end();

/// A scenario whose factions still wait for the files that they name.
pub(crate) struct ScenarioDraft {
    pub scenario: Scenario,
    pub prompts: Option<FileReference>,
    pub factions: Vec<FactionDraft>,
}

pub(crate) struct FactionDraft {
    pub faction: Faction,
    /// Of its name.
    pub span: Span,
    pub ship_designs: Vec<FileReference>,
    pub ship_names: Option<FileReference>,
    pub star_names: Option<FileReference>,
    pub ships: Vec<Spanned<FleetEntry>>,
}

impl ScenarioDraft {
    pub fn references(&self) -> impl Iterator<Item = &FileReference> {
        let named = self.factions.iter().flat_map(|f| f.ship_designs.iter().chain(&f.ship_names).chain(&f.star_names));
        named.chain(&self.prompts)
    }
}

pub(crate) fn scenario(report: &Report<'_>) -> Option<ScenarioDraft> {
    top_level(report, &["scenario"], |top| top.required("scenario", |values| body(values).map(Some)))
}

fn body(values: &mut Values<'_>) -> Option<ScenarioDraft> {
    let name = values.text();
    let (report, name_span) = (values.report, values.span.clone());
    let fields = values.fields(SCENARIO_KEYWORDS)?;
    let battle = fields.optional("battle", |_| Some(()));
    let war = fields.optional("war", |v| Some(v.span.clone()));
    if let (Some(_), Some(span)) = (battle, &war) {
        report.error(span, "a scenario is either a `battle` or a `war`, not both");
    }
    let (mut controlled_percent, mut count) = (0.0, 0);
    let mut names = Vec::new();
    let factions = fields.each(&["faction"], |values| {
        count += 1;
        if count > MAX_FACTIONS {
            return values.fail(format!("a scenario has {MAX_FACTIONS} factions at most"));
        }
        let draft = faction(values, &mut controlled_percent)?;
        let name = draft.faction.name.to_lowercase();
        if names.contains(&name) {
            report.error(&draft.span, format!("there is already a faction named \"{}\"", draft.faction.name));
        }
        names.push(name);
        Some(draft)
    });
    if count + fields.misspellings_of("faction") < *Scenario::FACTIONS.start() {
        report.error(&name_span, "a scenario needs two factions at least");
    }
    let scenario = Scenario {
        name: name.unwrap_or_default(),
        description: fields.optional("description", Values::long_text).unwrap_or_default(),
        mode: if war.is_some() { Mode::War } else { Mode::Battle },
        time_limit_s: fields.optional("time-limit", time_limit),
        star_seed: fields.optional("star-seed", seed).unwrap_or_default(),
        sector_size: fields.optional("sector-size", sector_size),
        start_range_km: fields.optional("start-range", |v| v.number(Scenario::START_RANGE_KM)),
        prompts: Vec::new(),
        factions: Vec::new(),
    };
    Some(ScenarioDraft { scenario, prompts: fields.optional("prompts", |v| v.file("scenarios")), factions })
}

fn faction(values: &mut Values<'_>, controlled_percent: &mut f32) -> Option<FactionDraft> {
    let name = values.text();
    let span = values.span.clone();
    let fields = values.fields(FACTION_KEYWORDS)?;
    let control = |v: &mut Values<'_>| {
        let percent = v.number(0.0..=100.0)?;
        *controlled_percent += percent;
        // The margin lets shares such as 33.4, 33.3 and 33.3 add up.
        if *controlled_percent > 100.001 {
            return v
                .fail(format!("the factions' `control` adds up to {controlled_percent}, which is over 100 percent"));
        }
        Some(percent)
    };
    let faction = Faction {
        name: name.unwrap_or_default(),
        skill: fields.optional("skill", |v| v.choice(&Skill::ALL.map(|it| (it.keyword(), it)))).unwrap_or_default(),
        control_percent: fields.optional("control", control).unwrap_or(0.0),
        starbase_defeat: fields.optional("starbase-defeat", Values::flag).unwrap_or(true),
        fleet_seed: fields.optional("fleet-seed", seed).unwrap_or_default(),
        fleet_strength: fields.optional("fleet-strength", |v| v.number(Faction::FLEET_STRENGTH)).unwrap_or(30.0),
        designs: Vec::new(),
        ships: Vec::new(),
        ship_names: Vec::new(),
        star_names: Vec::new(),
    };
    Some(FactionDraft {
        faction,
        span,
        ship_designs: fields.required("ship-designs", |v| v.one_or_more(|v| v.file("scenarios"))),
        ship_names: fields.optional("ship-names", |v| v.file("scenarios")),
        star_names: fields.optional("star-names", |v| v.file("scenarios")),
        ships: fields.optional("ships", fleet).unwrap_or_default(),
    })
}

fn fleet(values: &mut Values<'_>) -> Option<Vec<Spanned<FleetEntry>>> {
    let mut rows = 0;
    let fleet = values.rows(|row| {
        rows += 1;
        let id = row.spanned(Values::name)?;
        let count = if row.peek().is_some() { row.number(Faction::SHIPS)? } else { 1 };
        Some(Spanned { value: FleetEntry { design: id.value.to_lowercase(), count }, span: id.span })
    })?;
    if rows == 0 || fleet.iter().map(|entry| u64::from(entry.value.count)).sum::<u64>() > u64::from(MAX_FLEET) {
        return values.fail(format!("`ships` lists from 1 to {MAX_FLEET} ships, as in `[lantern 2 kestrel 1]`"));
    }
    Some(fleet)
}

fn seed(values: &mut Values<'_>) -> Option<Seed> {
    match values.peek() {
        Some(NodeKind::Word) => values.choice(&[("random", Seed::Random)]),
        _ => values.number(0..=u64::MAX).map(Seed::Fixed),
    }
}

fn sector_size(values: &mut Values<'_>) -> Option<SectorSize> {
    match values.peek() {
        Some(NodeKind::Word) => values.choice(&SectorSize::NAMED),
        _ => values.number(SectorSize::SYSTEMS).map(SectorSize::Systems),
    }
}

fn time_limit(values: &mut Values<'_>) -> Option<u32> {
    let wanted = "hours and minutes, such as `5:00`, or with seconds, such as `0:05:30`";
    let parts: Result<Vec<u16>, _> = values.digits(wanted)?.split(':').map(str::parse).collect();
    let (hours, minutes, seconds) = match parts.as_deref() {
        Ok(&[hours, minutes @ 0..60]) => (hours, minutes, 0),
        Ok(&[hours, minutes @ 0..60, seconds @ 0..60]) => (hours, minutes, seconds),
        _ => return values.fail(format!("`time-limit` needs {wanted}")),
    };
    match u32::from(hours) * 3600 + u32::from(minutes) * 60 + u32::from(seconds) {
        limit_s if Scenario::TIME_LIMIT_S.contains(&limit_s) => Some(limit_s),
        _ => values.fail("`time-limit` runs from `0:00:01` to `1000:00`; leave it out for no limit"),
    }
}
