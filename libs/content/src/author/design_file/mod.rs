//! Typed edits of a design file: text in, text out. Each changes only what it must, and never leaves a fault.

mod patch;
mod starters;
mod values;

use patch::{Step, Target};
pub use starters::NewDesign;
use values::{Entries, List, Value};
use warpfleet_lang::{Form, Node, NodeKind, Report, Tree, apply, entries};

use super::unique_name;
use crate::read::{self, DESIGN_KINDS, DesignFile, SHIP_KEYWORDS, TORPEDO_KEYWORDS};
use crate::{ShipDesign, Weapon};

/// A weapon by its name, or a ship or base by its id; in any letter case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DesignName {
    Weapon(String),
    Ship(String),
}

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Invalid(String),
    #[error("this file has no `{0}`")]
    Missing(String),
    #[error("`{0}` mixes quotes and braces, so no file can hold it")]
    Unwritable(String),
    #[error("`{weapon}` is carried by {}: remove those banks first", ships.join(", "))]
    Carried { weapon: String, ships: Vec<String> },
}

impl DesignName {
    pub fn as_str(&self) -> &str {
        let (Self::Weapon(name) | Self::Ship(name)) = self;
        name
    }

    fn is_called(&self, name: &str) -> bool {
        self.as_str().to_lowercase() == name.to_lowercase()
    }

    /// Its keyword, name and block.
    fn find<'a>(&self, tree: &'a Tree<'a>, text: &str) -> Result<&'a [Node; 3], Refusal> {
        let is_it = |[kind, name, _]: &&[Node; 3]| {
            is_ship(kind, text) == matches!(self, Self::Ship(_)) && self.is_called(&name_in(name, text))
        };
        definitions(tree, text).find(is_it).ok_or_else(|| self.missing())
    }

    fn missing(&self) -> Refusal {
        Refusal::Missing(self.as_str().into())
    }
}

/// Gives the weapon of `weapon`'s name its values. A damage curve that the text leaves out goes on following the hit curve.
pub fn revise_weapon(text: &str, weapon: &Weapon) -> Result<String, Refusal> {
    let name = DesignName::Weapon(weapon.name.clone());
    let file = read_valid(text)?;
    let before = file.weapons.iter().find(|it| name.is_called(&it.name)).ok_or_else(|| name.missing())?;
    revise(text, &name, TORPEDO_KEYWORDS, values::of_weapon(before)?, values::of_weapon(weapon)?)
}

/// Gives the ship of `ship`'s id its values.
pub fn revise_ship(text: &str, ship: &ShipDesign) -> Result<String, Refusal> {
    let name = DesignName::Ship(ship.id.clone());
    let file = read_valid(text)?;
    let before = file.ships.iter().find(|it| name.is_called(&it.value.id)).ok_or_else(|| name.missing())?;
    revise(text, &name, SHIP_KEYWORDS, values::of_ship(&before.value)?, values::of_ship(ship)?)
}

fn revise(
    text: &str,
    name: &DesignName,
    keywords: &[&str],
    before: Entries,
    after: Entries,
) -> Result<String, Refusal> {
    let mut revised = text.to_owned();
    for ((keyword, before), (_, wanted)) in before.iter().zip(&after) {
        let mut steps = patch::steps(before, wanted).into_iter().peekable();
        while let Some(step) = steps.peek() {
            let tree = Tree::parse(&Report::new("", &revised));
            let form = Form::top(&tree, DESIGN_KINDS).within(&name.find(&tree, &revised)?[2], keywords);
            let target = Target { text: &revised, form, keyword, wanted };
            if !target.is_written() && !matches!(step, Step::Remove) {
                revised = apply(&revised, vec![target.write_whole()]);
                // Banks go into the empty block one by one, each on its line.
                if matches!(wanted, Value::List(List::Banks, _)) {
                    continue;
                }
                break;
            }
            revised = apply(&revised, target.edits(step));
            steps.next();
        }
    }
    checked(revised)
}

/// Adds it at the end of the file, under a name that neither the file nor `is_taken` knows.
pub fn add_design(text: &str, new: NewDesign, is_taken: impl Fn(&str) -> bool) -> Result<String, Refusal> {
    let name = free_name(text, new.name(), is_taken)?;
    let line_end = Form::top(&Tree::parse(&Report::new("", text)), DESIGN_KINDS).line_end();
    let missing = (1..=2).filter(|&count| !text.is_empty() && !text.ends_with(&line_end.repeat(count))).count();
    checked([text, &line_end.repeat(missing), &new.source(&name).replace('\n', line_end), line_end].concat())
}

/// Copies it, with the comments inside it, to just after itself.
pub fn duplicate_design(text: &str, original: &DesignName, is_taken: impl Fn(&str) -> bool) -> Result<String, Refusal> {
    let name = free_name(text, original.as_str(), is_taken)?;
    let tree = Tree::parse(&Report::new("", text));
    let entry = original.find(&tree, text)?;
    checked(apply(text, vec![Form::top(&tree, DESIGN_KINDS).copy_entry(entry, &spelt_like(&entry[1], &name)?)]))
}

/// A weapon's banks follow it. Scenarios that name a ship are not in this text.
pub fn rename_design(text: &str, old: &DesignName, new: &str) -> Result<String, Refusal> {
    read_valid(text)?;
    let (tree, new) = (Tree::parse(&Report::new("", text)), new.trim());
    let top = Form::top(&tree, DESIGN_KINDS);
    let mut uses = vec![&old.find(&tree, text)?[1]];
    if let DesignName::Weapon(_) = old {
        let ships = definitions(&tree, text).filter(|[kind, ..]| is_ship(kind, text));
        let blocks = ships.flat_map(|[.., block]| top.within(block, SHIP_KEYWORDS).values("weapons"));
        let rows = blocks.flat_map(|block| block.children.iter().step_by(List::Banks.columns().len()));
        uses.extend(rows.filter(|name| old.is_called(&name_in(name, text))));
    }
    let rename = |node: &Node| Ok(top.replace(node.span.clone(), &spelt_like(node, new)?));
    let edits = uses.into_iter().map(rename).collect::<Result<_, _>>()?;
    checked(apply(text, edits))
}

/// With the comments just above it. A weapon that a ship carries is refused.
pub fn delete_design(text: &str, name: &DesignName) -> Result<String, Refusal> {
    let file = read_valid(text)?;
    if let DesignName::Weapon(weapon) = name {
        let carriers =
            file.ships.iter().filter(|ship| ship.value.banks.iter().any(|it| name.is_called(&it.weapon.name)));
        let ships: Vec<_> = carriers.map(|ship| ship.value.id.clone()).collect();
        if !ships.is_empty() {
            return Err(Refusal::Carried { weapon: weapon.clone(), ships });
        }
    }
    let tree = Tree::parse(&Report::new("", text));
    checked(apply(text, vec![Form::top(&tree, DESIGN_KINDS).remove_entry(name.find(&tree, text)?)]))
}

fn definitions<'a>(tree: &'a Tree<'a>, text: &str) -> impl Iterator<Item = &'a [Node; 3]> {
    entries(&tree.nodes, text, DESIGN_KINDS).filter_map(|entry| entry.try_into().ok())
}

fn is_ship(kind: &Node, text: &str) -> bool {
    kind.source(text).eq_ignore_ascii_case("ship")
}

fn name_in(node: &Node, text: &str) -> String {
    if node.kind == NodeKind::Text { node.unquoted(text).replace('\t', " ") } else { node.source(text).into() }
}

/// In quotes if `old` was.
fn spelt_like(old: &Node, name: &str) -> Result<String, Refusal> {
    if old.kind == NodeKind::Text { values::text(name) } else { values::name(name) }
}

fn free_name(text: &str, wanted: &str, is_taken: impl Fn(&str) -> bool) -> Result<String, Refusal> {
    let file = read_valid(text)?;
    let names = file.weapons.iter().map(|it| &it.name).chain(file.ships.iter().map(|it| &it.value.id));
    let known: std::collections::BTreeSet<_> = names.map(|name| name.to_lowercase()).collect();
    Ok(unique_name(wanted, |name| known.contains(&name.to_lowercase()) || is_taken(name)))
}

fn read_valid(text: &str) -> Result<DesignFile, Refusal> {
    let report = Report::new("", text);
    let file = read::design_file(&report);
    let fault = report.finish().into_iter().find(|found| found.is_error());
    fault.map_or(Ok(file), |fault| Err(Refusal::Invalid(fault.message)))
}

fn checked(text: String) -> Result<String, Refusal> {
    read_valid(&text).map(|_| text)
}
