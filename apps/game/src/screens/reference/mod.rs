//! The reference: every ship and weapon of the loaded content, and how combat works.

mod combat;
mod ships;
mod weapons;

use egui::{Key, Ui};
pub use ships::key_figures;

use super::backdrop::Exhibit;
use super::catalogue::Stock;
use super::parts::{self, Sheet};

const TABS: [&str; 3] = ["Ships", "Weapons", "Combat"];
const LIST_SHARE: f32 = 0.23;

pub const KEYS: &[(&[&str], &str)] = &[(&["←", "→"], "Page"), (&["↑", "↓"], "Entry")];

#[derive(Default)]
pub struct Reference {
    tab: usize,
    ship: usize,
    weapon: usize,
    pub exhibit: Option<Exhibit>,
}

impl Reference {
    pub fn choice(&self) -> [usize; 3] {
        [self.tab, self.ship, self.weapon]
    }

    pub fn show(&mut self, ui: &mut Ui, sheet: &Sheet, stock: &Stock) {
        let tab = parts::step(ui, self.tab, TABS.len(), [Key::ArrowLeft, Key::ArrowRight]);
        let header = sheet.header.shrink2(egui::vec2(0.0, 4.0));
        self.tab = parts::within(ui, header, |ui| parts::tabs(ui, 380.0, &TABS, tab)).unwrap_or(tab);
        let (list, page) = parts::cut_left(sheet.body, LIST_SHARE * sheet.body.width());
        self.exhibit = None;
        match self.tab {
            0 => self.exhibit = ships::show(ui, list, page, stock, &mut self.ship),
            1 => weapons::show(ui, list, page, stock, &mut self.weapon),
            _ => combat::show(ui, sheet.body, &stock.rules),
        }
    }
}

/// To one decimal place, which is left off if it is 0.
fn short(value: f32) -> String {
    ((value * 10.0).round() / 10.0).to_string()
}
