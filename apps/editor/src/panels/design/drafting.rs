//! What is chosen in a design file, and the one way by which its views and inspector change the text.

use std::sync::Arc;

use egui::Ui;
use warpfleet_content::author::{self, DesignName, NewDesign, Refusal};
use warpfleet_content::{ContentPath, DesignSet, Preview, ShipDesign, Weapon};

use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Document, Workspace};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Layout,
    Analysis,
    TestRange,
    BalanceLab,
}

impl Page {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Layout, "Layout"),
        (Self::Analysis, "Analysis"),
        (Self::TestRange, "Test range"),
        (Self::BalanceLab, "Balance lab"),
    ];
}

/// By its place in the file, so that it outlasts a renaming in the text, or the undoing of one.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Slot {
    Ship(usize),
    Weapon(usize),
}

#[derive(Clone, Copy)]
pub enum Chosen<'a> {
    Ship(&'a Arc<ShipDesign>),
    Weapon(&'a Arc<Weapon>),
}

#[derive(Clone)]
pub struct Focus {
    slot: Slot,
    pub page: Page,
    pub bank: usize,
    pub mirror: bool,
    pub snap: bool,
    /// Of the plot of damage by bearing, as a share of the ship's reach.
    pub range_share: f32,
    /// Why the last edit was refused, or what it left to do.
    pub notice: Option<String>,
}

impl Default for Focus {
    fn default() -> Self {
        Self {
            slot: Slot::Ship(0),
            page: Page::Layout,
            bank: 0,
            mirror: true,
            snap: true,
            range_share: 0.4,
            notice: None,
        }
    }
}

impl Focus {
    fn id(document: &Document) -> egui::Id {
        egui::Id::unique((&document.id, "design focus"))
    }

    /// The nearest that the file has.
    fn slot_in(&self, set: &DesignSet) -> Option<Slot> {
        let ship = |index: usize| Some(Slot::Ship(index.min(set.ships.len().checked_sub(1)?)));
        let weapon = |index: usize| Some(Slot::Weapon(index.min(set.weapons.len().checked_sub(1)?)));
        match self.slot {
            Slot::Ship(index) => ship(index).or(weapon(0)),
            Slot::Weapon(index) => weapon(index).or(ship(0)),
        }
    }
}

/// The chosen ship of a design file, or else the first that carries the chosen weapon.
pub fn shown_ship<'a>(ui: &Ui, document: &'a Document) -> Option<&'a Arc<ShipDesign>> {
    let Preview::Designs(set) = document.preview()? else { return None };
    match ui.data(|data| data.get_temp::<Focus>(Focus::id(document))).unwrap_or_default().slot_in(set)? {
        Slot::Ship(index) => set.ships.get(index),
        Slot::Weapon(index) => set.ships.iter().find(|ship| carried(ship, &set.weapons[index]) > 0),
    }
}

pub fn carried(ship: &ShipDesign, weapon: &Weapon) -> usize {
    ship.weapons().filter(|(_, bank)| bank.weapon.name == weapon.name).count()
}

pub struct Drafting<'a> {
    pub workspace: &'a Workspace,
    pub document: &'a Document,
    pub set: &'a DesignSet,
    pub focus: &'a mut Focus,
    pub actions: &'a mut Actions,
}

impl<'a> Drafting<'a> {
    /// False if the text has never been free of errors.
    pub fn with(
        ui: &mut Ui,
        workspace: &Workspace,
        document: &Document,
        actions: &mut Actions,
        contents: impl FnOnce(&mut Ui, &mut Drafting<'_>),
    ) -> bool {
        let Some(Preview::Designs(set)) = document.preview() else { return false };
        widgets::with_memory(ui, Focus::id(document), |ui, focus| {
            contents(ui, &mut Drafting { workspace, document, set, focus, actions })
        });
        true
    }

    pub fn slot(&self) -> Option<Slot> {
        self.focus.slot_in(self.set)
    }

    pub fn chosen(&self) -> Option<Chosen<'a>> {
        Some(match self.slot()? {
            Slot::Ship(index) => Chosen::Ship(&self.set.ships[index]),
            Slot::Weapon(index) => Chosen::Weapon(&self.set.weapons[index]),
        })
    }

    pub fn choose(&mut self, slot: Slot) {
        (self.focus.slot, self.focus.bank, self.focus.notice) = (slot, 0, None);
    }

    pub fn is_editable(&self) -> bool {
        !self.document.is_broken()
    }

    pub fn revise_ship(&mut self, step: &str, ship: &ShipDesign, change: impl FnOnce(&mut ShipDesign)) {
        let mut revised = ship.clone();
        change(&mut revised);
        if revised != *ship {
            self.write(&format!("{step} of {}", ship.id), author::revise_ship(self.document.text(), &revised));
        }
    }

    pub fn revise_weapon(&mut self, step: &str, weapon: &Weapon, change: impl FnOnce(&mut Weapon)) {
        let mut revised = weapon.clone();
        change(&mut revised);
        if revised != *weapon {
            self.write(&format!("{step} of {}", weapon.name), author::revise_weapon(self.document.text(), &revised));
        }
    }

    pub fn add(&mut self, new: NewDesign) {
        let slot = match new {
            NewDesign::Ship | NewDesign::Base => Slot::Ship(self.set.ships.len()),
            NewDesign::Beam | NewDesign::Torpedo => Slot::Weapon(self.set.weapons.len()),
        };
        let step = format!("new {new:?}").to_lowercase();
        if self.write(&step, author::add_design(self.document.text(), new, |id| self.is_known_ship(id))) {
            self.choose(slot);
        }
    }

    pub fn duplicate(&mut self, slot: Slot) {
        let name = self.name_of(slot);
        let text = author::duplicate_design(self.document.text(), &name, |id| self.is_known_ship(id));
        if self.write(&format!("copy of {}", name.as_str()), text) {
            self.choose(match slot {
                Slot::Ship(index) => Slot::Ship(index + 1),
                Slot::Weapon(index) => Slot::Weapon(index + 1),
            });
        }
    }

    pub fn rename(&mut self, slot: Slot, new: &str) {
        let old = self.name_of(slot);
        let step = format!("renaming of {}", old.as_str());
        let is_renamed = self.write(&step, author::rename_design(self.document.text(), &old, new));
        if let Some(users) = self.users(&old).filter(|_| is_renamed && new.trim().to_lowercase() != old.as_str()) {
            self.focus.notice = Some(format!("`{}` is still named in {users}: see Problems", old.as_str()));
        }
    }

    pub fn delete(&mut self, slot: Slot) {
        let name = self.name_of(slot);
        if let Some(users) = self.users(&name) {
            self.focus.notice = Some(format!("`{}` flies in {users}: take it out there first", name.as_str()));
        } else {
            self.write(&format!("deletion of {}", name.as_str()), author::delete_design(self.document.text(), &name));
        }
    }

    /// The scenarios that list a ship in a fleet.
    pub fn scenarios_with(&self, id: &str) -> Vec<&'a ContentPath> {
        let scenarios = self.workspace.catalog().scenarios.iter();
        let using = scenarios.filter(|(_, it)| it.factions.iter().flat_map(|it| &it.ships).any(|it| it.design == id));
        using.map(|(path, _)| path).collect()
    }

    fn users(&self, name: &DesignName) -> Option<String> {
        let DesignName::Ship(id) = name else { return None };
        let files: Vec<_> = self.scenarios_with(id).into_iter().map(ContentPath::file_name).collect();
        (!files.is_empty()).then(|| files.join(", "))
    }

    /// Ids are best unique across files, since one scenario may bring any two together.
    fn is_known_ship(&self, id: &str) -> bool {
        self.workspace.catalog().all_designs().any(|(_, design)| design.id == id)
    }

    fn name_of(&self, slot: Slot) -> DesignName {
        match slot {
            Slot::Ship(index) => DesignName::Ship(self.set.ships[index].id.clone()),
            Slot::Weapon(index) => DesignName::Weapon(self.set.weapons[index].name.clone()),
        }
    }

    fn write(&mut self, step: &str, text: Result<String, Refusal>) -> bool {
        self.focus.notice = text.as_ref().err().map(Refusal::to_string);
        text.map(|text| self.actions.push(Action::Revise(self.document.id.clone(), step.into(), text))).is_ok()
    }
}
