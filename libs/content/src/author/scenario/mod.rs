//! Edits a scenario's text one value at a time, leaving every other byte as it was.

mod faction;
mod outline;
mod war;

pub use faction::FactionEdit;
pub use outline::{FactionOutline, ScenarioOutline};
pub use war::battle_of_war;
use warpfleet_lang::{Edit, Form, Node, Report, Tree, apply, quote};

use crate::read::{FACTION_KEYWORDS, SCENARIO_KEYWORDS};
use crate::{ContentPath, Diagnostic, Mode, SectorSize, Seed};

const FACTION: &str = "faction";

/// `None` takes a keyword out, so that its default holds. Factions go by their place in the text.
#[derive(Clone, Debug, PartialEq)]
pub enum ScenarioEdit {
    Name(String),
    Description(String),
    Mode(Mode),
    TimeLimit(Option<u32>),
    StarSeed(Seed),
    SectorSize(Option<SectorSize>),
    StartRange(Option<f32>),
    Prompts(Option<ContentPath>),
    /// After the last.
    AddFaction {
        name: String,
        ship_designs: ContentPath,
    },
    /// The copy follows it under a free name, with as much of its `control` as is left.
    DuplicateFaction(usize),
    RemoveFaction(usize),
    SwapFactions(usize, usize),
    Faction(usize, FactionEdit),
}

/// The text after the edits. They are refused, with the reader's own reason, if it would not accept the result.
pub fn edit_scenario(text: &str, edits: &[ScenarioEdit]) -> Result<String, Diagnostic> {
    let before = ScenarioOutline::read(text)?;
    let edited = edits.iter().try_fold(text.to_owned(), |text, edit| edit.applied_to(&text, &before))?;
    // A value that is set to what it was keeps its spelling.
    Ok(if ScenarioOutline::read(&edited)? == before { text.to_owned() } else { edited })
}

impl ScenarioEdit {
    fn applied_to(&self, text: &str, outline: &ScenarioOutline) -> Result<String, Diagnostic> {
        let tree = Tree::parse(&Report::new("", text));
        let top = Form::top(&tree, &["scenario"]);
        let (name, form) = named_block(&top, "scenario", 0, SCENARIO_KEYWORDS)?;
        let set = |keyword, values: Option<String>| match values {
            Some(values) => vec![form.set_ahead_of(FACTION, keyword, &values)],
            None => form.remove(keyword).into_iter().collect(),
        };
        let factions = form.all(FACTION);
        let faction = |index: usize| factions.get(index).copied().ok_or_else(|| gone(FACTION));
        let edits: Vec<Edit> = match self {
            Self::Name(new) => vec![form.replace(name.span.clone(), &quoted(new)?)],
            Self::Description(new) if new.trim().is_empty() => set("description", None),
            Self::Description(new) => {
                let old = form.all("description").last().and_then(|entry| entry.get(1)).map(|node| node.source(text));
                let is_braced = old.is_none_or(|old| old.contains(['\n', '\r']));
                set("description", Some(form.paragraph(new.trim(), is_braced).ok_or_else(unwritable)?))
            }
            Self::Mode(mode) => {
                let keyword = if *mode == Mode::War { "war" } else { "battle" };
                let is_stated = !(form.all("war").is_empty() && form.all("battle").is_empty());
                vec![if is_stated {
                    form.choose(&["battle", "war"], keyword)
                } else {
                    form.add_ahead_of(FACTION, keyword)
                }]
            }
            Self::TimeLimit(seconds) => set("time-limit", seconds.map(clock_time)),
            Self::StarSeed(seed) => set("star-seed", Some(seed_source(*seed))),
            Self::SectorSize(size) => set("sector-size", size.map(size_source)),
            Self::StartRange(km) => set("start-range", km.map(|km| km.to_string())),
            Self::Prompts(file) => set("prompts", file.as_ref().map(file_source).transpose()?),
            Self::AddFaction { name, ship_designs } => {
                let source = format!("faction {} [\n\tship-designs {}\n]", quoted(name)?, file_source(ship_designs)?);
                vec![form.add_after(factions.last().ok_or_else(|| gone(FACTION))?, &source)]
            }
            Self::DuplicateFaction(index) => {
                let original = &outline.factions.get(*index).ok_or_else(|| gone(FACTION))?.terms;
                let name = quoted(&outline.free_faction_name(&original.name))?;
                let copied = apply(text, vec![form.copy_entry(faction(*index)?, &name)]);
                let left = outline.control_left_for(outline.factions.len());
                if original.control_percent <= left {
                    return Ok(copied);
                }
                return Self::Faction(index + 1, FactionEdit::Control(left)).applied_to(&copied, outline);
            }
            Self::RemoveFaction(index) => vec![form.remove_entry(faction(*index)?)],
            Self::SwapFactions(a, b) => form.swap_entries(faction(*a)?, faction(*b)?).into(),
            Self::Faction(index, edit) => {
                let (name, form) = named_block(&form, FACTION, *index, FACTION_KEYWORDS)?;
                edit.edits(name, &form)?
            }
        };
        Ok(apply(text, edits))
    }
}

/// The name and the block of the `index`th `keyword "Name" [...]`.
fn named_block<'a>(
    outer: &Form<'a>,
    keyword: &str,
    index: usize,
    keywords: &'a [&'a str],
) -> Result<(&'a Node, Form<'a>), Diagnostic> {
    match outer.all(keyword).get(index) {
        Some([_, name, block]) => Ok((name, outer.within(block, keywords))),
        _ => Err(gone(keyword)),
    }
}

fn gone(what: &str) -> Diagnostic {
    Diagnostic::error("", format!("that {what} is no longer in the text"))
}

fn unwritable() -> Diagnostic {
    Diagnostic::error("", "text with quotes or several lines needs a `}` for each `{`")
}

fn quoted(text: &str) -> Result<String, Diagnostic> {
    quote(text.trim()).ok_or_else(unwritable)
}

fn file_source(file: &ContentPath) -> Result<String, Diagnostic> {
    quoted(file.under("scenarios").unwrap_or(file.as_str()))
}

fn seed_source(seed: Seed) -> String {
    match seed {
        Seed::Random => "random".into(),
        Seed::Fixed(seed) => seed.to_string(),
    }
}

fn size_source(size: SectorSize) -> String {
    match size {
        SectorSize::Systems(count) => count.to_string(),
        _ => SectorSize::NAMED.iter().filter(|named| named.1 == size).map(|named| named.0).collect(),
    }
}

fn clock_time(seconds: u32) -> String {
    let hours_and_minutes = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { hours_and_minutes } else { format!("{hours_and_minutes}:{:02}", seconds % 60) }
}
