//! The main menu: which page it shows, and the battles that it starts.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use egui::{Rect, Ui};
use warpfleet_content::{Diagnostic, SearchPath, Skill};

use super::backdrop::Exhibit;
use super::battles::{self, Battles};
use super::catalogue::{Catalogue, Stock};
use super::home::{self, Item};
use super::progress::Progress;
use super::reference::{self, Reference};
use super::{parts, quick};
use crate::app::Leave;
use crate::session::{Destination, Sortie};

const TUTORIAL: &str = "tutorial";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Home,
    Battles,
    Reference,
}

/// It lives as long as the window, so that coming back from a battle finds it as it was left.
pub struct Menu {
    pub catalogue: Catalogue,
    /// Why progress is not being remembered.
    pub problem: Option<Diagnostic>,
    search: SearchPath,
    progress: Progress,
    /// None if a file is there that could not be read, and so must not be overwritten.
    progress_path: Option<PathBuf>,
    page: Page,
    item: Item,
    battles: Battles,
    reference: Reference,
    /// What was asked for before the ships had loaded.
    errand: Option<Errand>,
}

enum Errand {
    QuickBattle,
    BattleAfter(Destination),
}

impl Menu {
    pub fn new(search: SearchPath) -> Self {
        let path = Progress::path(search.home());
        let loaded = Progress::load(&path);
        let progress = loaded.clone().unwrap_or_default();
        Self {
            catalogue: Catalogue::default(),
            progress_path: loaded.is_ok().then_some(path),
            problem: loaded.err(),
            search,
            progress,
            page: Page::Home,
            item: if progress.has_fought { Item::QuickBattle } else { Item::Tutorial },
            battles: Battles::default(),
            reference: Reference::default(),
            errand: None,
        }
    }

    /// The ships to draw behind the page.
    pub fn exhibits(&self, screen: Rect) -> Vec<Exhibit> {
        match self.page {
            Page::Home => self.catalogue.stock.as_ref().map_or_else(Vec::new, |stock| home::exhibits(stock, screen)),
            Page::Battles => self.battles.exhibit.iter().cloned().collect(),
            Page::Reference => self.reference.exhibit.iter().cloned().collect(),
        }
    }

    /// Changes whenever the player moves about the menu.
    pub fn choice(&self) -> impl PartialEq + use<> {
        (self.page, self.item, self.progress.skill, self.battles.choice(), self.reference.choice())
    }

    /// Offers the next battle of the list after a named one, and starts a quick battle after any other.
    pub fn follow(&mut self, fought: Destination) {
        self.errand = Some(Errand::BattleAfter(fought));
    }

    pub fn set_skill(&mut self, skill: Skill) {
        self.remember(Progress { skill, ..self.progress });
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Leave> {
        self.catalogue.refresh(&self.search);
        let stock = self.catalogue.stock.clone();
        let errand = stock.as_ref().and_then(|stock| self.run_errand(stock));
        let leave = errand.or_else(|| self.show_page(ui, &stock.unwrap_or_default()));
        if matches!(leave, Some(Leave::Join(_))) {
            self.remember(Progress { has_fought: true, ..self.progress });
            (self.item, self.errand) = (Item::QuickBattle, None);
        }
        leave
    }

    fn show_page(&mut self, ui: &mut Ui, stock: &Stock) -> Option<Leave> {
        let sheet = match self.page {
            Page::Home => return home::show(ui, &mut self.item, self.progress.skill).and_then(|item| self.open(item)),
            Page::Battles => parts::sheet(ui, "Battles", battles::KEYS),
            Page::Reference => parts::sheet(ui, "Reference", reference::KEYS),
        };
        let mut sortie = None;
        if self.page == Page::Battles {
            let mut skill = self.progress.skill;
            sortie = self.battles.show(ui, sheet.body, stock, &mut skill);
            self.set_skill(skill);
        } else {
            self.reference.show(ui, &sheet, stock);
        }
        if sheet.wants_back {
            self.page = Page::Home;
        }
        sortie.map(Leave::Join)
    }

    fn open(&mut self, item: Item) -> Option<Leave> {
        match item {
            Item::Tutorial => return Some(Leave::Join(Sortie::to(Destination::Scenario(TUTORIAL.into())))),
            Item::QuickBattle => self.errand = Some(Errand::QuickBattle),
            Item::Battles => self.page = Page::Battles,
            Item::Reference => self.page = Page::Reference,
            Item::Settings => return Some(Leave::ToSettings),
            Item::Quit => return Some(Leave::Quit),
        }
        None
    }

    fn run_errand(&mut self, stock: &Stock) -> Option<Leave> {
        if let Errand::BattleAfter(fought) = self.errand.take()?
            && let Some(index) = stock.battles.iter().position(|entry| Destination::named(&entry.path) == fought)
        {
            let mut round = (1..=stock.battles.len()).map(|step| (index + step) % stock.battles.len());
            let is_battle =
                |&index: &usize| stock.battles[index].playable().is_some() && !stock.battles[index].is_lesson();
            self.battles.select(round.find(is_battle).unwrap_or(index));
            self.page = Page::Battles;
            return None;
        }
        Some(match quick::battle(stock, RandomState::new().hash_one(())) {
            Some(files) => {
                Leave::Join(Sortie { skill: Some(self.progress.skill), ..Sortie::to(Destination::MadeUp(files)) })
            }
            None => Leave::Fail {
                title: "The battle cannot start",
                diagnostics: vec![Diagnostic::error("", "No design file that loads holds an armed ship.")],
            },
        })
    }

    fn remember(&mut self, progress: Progress) {
        if progress != std::mem::replace(&mut self.progress, progress)
            && let Some(path) = &self.progress_path
        {
            self.problem = progress.save(path).err();
        }
    }
}
