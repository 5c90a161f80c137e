//! The edits within one faction's block.

use warpfleet_lang::{Edit, Form, Node, NodeKind, TokenKind, tokens};

use super::{file_source, gone, quoted, seed_source};
use crate::{ContentPath, Diagnostic, FleetEntry, Seed, Skill};

/// Design files and rows of `ships` go by their place in the text.
#[derive(Clone, Debug, PartialEq)]
pub enum FactionEdit {
    Name(String),
    Control(f32),
    Skill(Skill),
    StarbaseDefeat(bool),
    FleetSeed(Seed),
    FleetStrength(f32),
    ShipNames(Option<ContentPath>),
    StarNames(Option<ContentPath>),
    AddDesigns(ContentPath),
    ReplaceDesigns(usize, ContentPath),
    RemoveDesigns(usize),
    /// A new row of `ships`. The first turns a bought fleet into a listed one.
    AddShips(FleetEntry),
    ShipsDesign(usize, String),
    ShipsCount(usize, u32),
    /// Without its last row, the fleet is bought.
    RemoveShips(usize),
    BuyFleet,
}

impl FactionEdit {
    pub(super) fn edits(&self, name: &Node, form: &Form<'_>) -> Result<Vec<Edit>, Diagnostic> {
        let value = |keyword| form.all(keyword).last().and_then(|entry| entry.get(1));
        let list = |keyword, file: &Option<ContentPath>| match file {
            Some(file) => file_source(file).map(|file| vec![form.set(keyword, &file)]),
            None => Ok(Vec::from_iter(form.remove(keyword))),
        };
        let designs = value("ship-designs").ok_or_else(|| gone("list of design files"))?;
        let files = if designs.kind == NodeKind::Block { &designs.children[..] } else { std::slice::from_ref(designs) };
        let file = |index: usize| files.get(index..=index).ok_or_else(|| gone("design file"));
        let rows = value("ships").map_or(&[][..], |block| &block.children);
        let rows: Vec<_> = rows.chunk_by(|_, next| next.kind == NodeKind::Number).collect();
        let row = |index: usize| rows.get(index).copied().ok_or_else(|| gone("row of ships"));
        let replace = |node: &Node, source: &str| form.replace(node.span.clone(), source);
        Ok(vec![match self {
            Self::Name(new) => replace(name, &quoted(new)?),
            Self::Control(percent) => form.set("control", &percent.to_string()),
            Self::Skill(skill) => form.set("skill", skill.keyword()),
            Self::StarbaseDefeat(falls) => form.set("starbase-defeat", &falls.to_string()),
            Self::FleetSeed(seed) => form.set("fleet-seed", &seed_source(*seed)),
            Self::FleetStrength(points) => form.set("fleet-strength", &points.to_string()),
            Self::ShipNames(file) => return list("ship-names", file),
            Self::StarNames(file) => return list("star-names", file),
            Self::AddDesigns(new) if designs.kind == NodeKind::Block => {
                form.within(designs, &[]).add(&file_source(new)?)
            }
            Self::AddDesigns(new) => {
                let insert = |at: usize, source: &str| form.replace(at..at, source);
                let closing = format!(" {}]", file_source(new)?);
                return Ok(vec![insert(designs.span.start, "["), insert(designs.span.end, &closing)]);
            }
            Self::ReplaceDesigns(index, new) => replace(&file(*index)?[0], &file_source(new)?),
            Self::RemoveDesigns(_) if files.len() == 1 => {
                return Err(Diagnostic::error("", "a faction needs one design file at least"));
            }
            Self::RemoveDesigns(index) => form.cut(file(*index)?),
            Self::AddShips(FleetEntry { design, count }) => {
                let row = format!("{} {count}", id_source(design)?);
                value("ships")
                    .map_or_else(|| form.set("ships", &format!("[{row}]")), |block| form.within(block, &[]).add(&row))
            }
            Self::ShipsDesign(index, design) => replace(&row(*index)?[0], &id_source(design)?),
            Self::ShipsCount(index, count) => match row(*index)? {
                [_, old] => replace(old, &count.to_string()),
                row => form.replace(row[0].span.end..row[0].span.end, &format!(" {count}")),
            },
            Self::RemoveShips(index) if *index > 0 || rows.len() > 1 => form.cut(row(*index)?),
            Self::RemoveShips(_) | Self::BuyFleet => return Ok(Vec::from_iter(form.remove("ships"))),
        }])
    }
}

fn id_source(id: &str) -> Result<String, Diagnostic> {
    if tokens(id).map(|token| token.kind).eq([TokenKind::Word]) { Ok(id.to_owned()) } else { quoted(id) }
}
