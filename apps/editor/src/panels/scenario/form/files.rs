//! Picks the files that a scenario names from those in the content, and opens them.

use egui::Ui;
use warpfleet_content::author::{FactionEdit as Edit, ScenarioEdit, ScenarioOutline, Starter};
use warpfleet_content::{ContentPath, Source};
use warpfleet_render::theme::Icon;

use super::factions::Chosen;
use super::{Changes, controls};
use crate::widgets;
use crate::workspace::{Catalog, DocumentId, Group, Workspace};

enum Pick {
    Nothing,
    File(ContentPath),
    NewList,
}

fn shown(file: &ContentPath) -> String {
    file.under("scenarios").unwrap_or(file.as_str()).to_owned()
}

fn files_of(catalog: &Catalog, group: Group) -> impl Iterator<Item = (ContentPath, String)> {
    let files = catalog.entries.iter().filter(move |entry| entry.group == group).map(|entry| entry.id.file());
    files.map(|file| (file.clone(), shown(&file)))
}

fn open_button(ui: &mut Ui, name: &str, file: Option<&ContentPath>, changes: &mut Changes) {
    if controls::icon_button(ui, Icon::Pencil, &format!("Edit {name}"), file.is_some()) {
        changes.open = file.cloned().map(DocumentId::File);
    }
}

fn optional_file(
    ui: &mut Ui,
    catalog: &Catalog,
    [label, name, tooltip]: [&str; 3],
    group: Group,
    file: Option<&ContentPath>,
    changes: &mut Changes,
) -> Option<Pick> {
    let mut picked = None;
    widgets::field(ui, label, tooltip, |ui, _| {
        controls::from_the_right(ui, |ui| {
            open_button(ui, &format!("the {}", name.to_lowercase()), file, changes);
            let options = || {
                let new = (group == Group::NameLists).then(|| (Pick::NewList, "New list…".into()));
                let files = files_of(catalog, group).map(|(file, name)| (Pick::File(file), name));
                [(Pick::Nothing, "None".into())].into_iter().chain(new).chain(files).collect()
            };
            picked = controls::menu(ui, &format!("{name} file"), tooltip, &file.map_or("None".into(), shown), options);
        });
    });
    picked
}

pub fn prompts(ui: &mut Ui, workspace: &Workspace, outline: &ScenarioOutline, changes: &mut Changes) {
    let words = ["Lesson", "Lesson", "Prompts that coach the player through the battle"];
    let picked = optional_file(ui, workspace.catalog(), words, Group::Prompts, outline.prompts.as_ref(), changes);
    let file = picked.map(|pick| if let Pick::File(file) = pick { Some(file) } else { None });
    changes.add("lesson", file.map(ScenarioEdit::Prompts));
}

pub fn name_lists(ui: &mut Ui, workspace: &Workspace, faction: &mut Chosen<'_>) {
    let outline = faction.outline;
    let ships = ["For ships", "Ship names", "Its ships take these names in order. Without a list they are numbered"];
    let stars = ["For stars", "Star names", "The systems that it starts a war with take these names"];
    for (words, file, prefix, edit) in [
        (ships, &outline.ship_names, "vessels", Edit::ShipNames as fn(_) -> _),
        (stars, &outline.star_names, "stars", Edit::StarNames),
    ] {
        let picked = optional_file(ui, workspace.catalog(), words, Group::NameLists, file.as_ref(), faction.changes);
        let file = picked.map(|pick| match pick {
            Pick::Nothing => None,
            Pick::File(file) => Some(file),
            Pick::NewList => {
                let title = free_title(workspace, prefix, &outline.terms.name);
                Some(Starter::NameList.path(faction.changes.new_list.insert(title)))
            }
        });
        faction.add("name list", file.map(edit));
    }
}

fn free_title(workspace: &Workspace, prefix: &str, faction: &str) -> String {
    // Short enough for a number after it to survive as part of the file's name.
    let title = format!("{prefix}-{}", faction.chars().take(24).collect::<String>());
    let numbered = (2_u32..).map(|number| format!("{title}-{number}"));
    let is_free = |title: &String| !workspace.search().contains(&Starter::NameList.path(title));
    std::iter::once(title.clone()).chain(numbered).find(is_free).unwrap_or_default()
}

pub fn designs(ui: &mut Ui, catalog: &Catalog, faction: &mut Chosen<'_>) {
    let files = &faction.outline.ship_designs;
    let tooltip = "The faction can field any ship or base in these files";
    let others = |current: Option<&ContentPath>| {
        files_of(catalog, Group::Designs).filter(|(file, _)| Some(file) == current || !files.contains(file)).collect()
    };
    for (index, file) in files.iter().enumerate() {
        controls::from_the_right(ui, |ui| {
            if controls::icon_button(ui, Icon::X, &format!("Remove {}", shown(file)), files.len() > 1) {
                faction.add("design files", Edit::RemoveDesigns(index));
                refit(catalog, file, None, faction);
            }
            open_button(ui, &shown(file), Some(file), faction.changes);
            let name = format!("Design file {}", index + 1);
            if let Some(new) = controls::menu(ui, &name, tooltip, &shown(file), || others(Some(file))) {
                refit(catalog, file, Some(&new), faction);
                faction.add("design files", Edit::ReplaceDesigns(index, new));
            }
        });
    }
    controls::from_the_right(ui, |ui| {
        let added = controls::menu(ui, "Add a design file", tooltip, "Add a file…", || others(None));
        faction.add("design files", added.map(Edit::AddDesigns));
    });
}

/// Listed ships from a file that goes become their counterparts in the file that takes its place, or else go too.
fn refit(catalog: &Catalog, old: &ContentPath, new: Option<&ContentPath>, faction: &mut Chosen<'_>) {
    let designs_in =
        |file: Option<&ContentPath>| file.and_then(|file| catalog.designs.get(file)).map_or(&[][..], |it| it);
    let (old, new) = (designs_in(Some(old)), designs_in(new));
    for (row, entry) in faction.outline.terms.ships.iter().enumerate().rev() {
        let Some(place) = old.iter().position(|design| design.id == entry.design) else { continue };
        let alike: Vec<_> = new.iter().filter(|design| design.is_base() == old[place].is_base()).collect();
        let heir = new.iter().find(|design| design.id == entry.design).or(alike.get(place).or(alike.last()).copied());
        faction
            .add("design files", heir.map_or(Edit::RemoveShips(row), |heir| Edit::ShipsDesign(row, heir.id.clone())));
    }
}
