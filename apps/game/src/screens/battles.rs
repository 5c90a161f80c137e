//! The page of battles: which to fight, in what ship of which side, and how hard.

use std::sync::Arc;

use egui::{Align2, Key, Rect, RichText, Ui, vec2};
use warpfleet_content::{GameContent, ShipDesign, Skill};
use warpfleet_render::theme::{self, Icon, game};
use warpfleet_sim::{FactionId, ShipClass};

use super::backdrop::Exhibit;
use super::catalogue::{Entry, Stock};
use super::parts::{self, Row};
use super::reference::key_figures;
use crate::session::{Berth, Destination, Sortie};
use crate::widgets::{self, Emphasis};

const LEVELS: [&str; 3] = ["Cadet", "Veteran", "Ace"];
const LEVEL_NOTES: [&str; 3] =
    ["The enemy makes a beginner's mistakes.", "The enemy knows its ship.", "The enemy fights its best."];
const ORDERS_HEIGHT: f32 = 164.0;
const WAR_NOTE: &str =
    "This is a war across many star systems. The game plays only battles within one, so it cannot be started.";

pub const KEYS: &[(&[&str], &str)] = &[
    (&["↑", "↓"], "Battle"),
    (&["←", "→"], "Ship"),
    (&["D"], "Difficulty"),
    (&["Enter"], "Take command"),
    (&["W"], "Only watch"),
];

#[derive(Default)]
pub struct Battles {
    selected: usize,
    /// Among the ships of all sides.
    ship: usize,
    pub exhibit: Option<Exhibit>,
}

/// One design of one side's fleet.
struct Force<'a> {
    faction: usize,
    design: &'a Arc<ShipDesign>,
    /// None in a fleet that is bought.
    count: Option<u32>,
}

impl Battles {
    pub fn choice(&self) -> [usize; 2] {
        [self.selected, self.ship]
    }

    pub fn select(&mut self, index: usize) {
        (self.selected, self.ship) = (index, 0);
    }

    pub fn show(&mut self, ui: &mut Ui, body: Rect, stock: &Stock, skill: &mut Skill) -> Option<Sortie> {
        let (list, rest) = parts::cut_left(body, 0.23 * body.width());
        let (briefing, stage) = parts::cut_left(rest, 0.33 * body.width());
        let mut selected = self.selected;
        let opened =
            parts::list(ui, list, "battles", &stock.battles.iter().map(row).collect::<Vec<_>>(), &mut selected);
        if selected != self.selected {
            self.select(selected);
        }
        self.exhibit = None;
        let entry = stock.battles.get(selected)?;
        let Some(content) = entry.playable() else {
            parts::pane(ui, rest, "refusal", |ui| refusal(ui, entry));
            return None;
        };
        let forces = forces(content);
        let stepped = parts::step(ui, self.ship, forces.len(), [Key::ArrowLeft, Key::ArrowRight]);
        let has_moved = stepped != std::mem::replace(&mut self.ship, stepped);
        let (briefing, orders) = parts::cut_top(briefing, briefing.height() - ORDERS_HEIGHT - parts::GUTTER);
        parts::pane(ui, briefing, "briefing", |ui| self.briefing(ui, content, &forces, has_moved));
        let force = forces.get(self.ship)?;
        self.present(ui, stage, content, force.design);

        let clicked = parts::pane(ui, orders, "orders", |ui| order(ui, skill, entry.is_lesson()));
        let keyed = [(Key::Enter, false), (Key::W, true)].into_iter().find(|&(key, _)| parts::pressed(ui, key));
        let watches = clicked.or(keyed.map(|(_, watches)| watches)).or(opened.then_some(false))?;
        let design = (!watches).then(|| force.design.id.clone());
        Some(Sortie {
            destination: Destination::named(&entry.path),
            skill: (!entry.is_lesson()).then_some(*skill),
            berth: Some(Berth { faction: FactionId(force.faction as u8), design }),
        })
    }

    fn briefing(&mut self, ui: &mut Ui, content: &GameContent, forces: &[Force<'_>], has_moved: bool) {
        parts::title(ui, &content.scenario.name);
        ui.label(content.scenario.description.split_whitespace().collect::<Vec<_>>().join(" "));
        let own_side = forces.get(self.ship).map(|force| force.faction);
        for (side, faction) in content.scenario.factions.iter().enumerate() {
            ui.add_space(4.0);
            let color = if Some(side) == own_side { game::OWN } else { game::ENEMY };
            ui.horizontal(|ui| {
                ui.label(widgets::capitals(&faction.name, 11.0, color));
                if faction.ships.is_empty() {
                    ui.weak(format!("strength {}, bought from", faction.fleet_strength));
                }
            });
            for (index, force) in forces.iter().enumerate().filter(|(_, force)| force.faction == side) {
                let name = &force.design.class_name;
                let text = force.count.map_or_else(|| name.clone(), |count| format!("{count} × {name}"));
                let (rect, response) = parts::option(ui, vec2(ui.available_width(), 26.0), &text, index == self.ship);
                let text = widgets::fitted(&text, theme::font(13.0), theme::TEXT_STRONG, rect.width() - 60.0);
                widgets::place(ui.painter(), rect.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, text);
                if index == self.ship {
                    let you = widgets::capitals("You", 10.0, game::SHIELD);
                    widgets::place(ui.painter(), rect.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, you);
                }
                if has_moved && index == self.ship {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    self.ship = index;
                }
            }
        }
    }

    fn present(&mut self, ui: &mut Ui, stage: Rect, content: &GameContent, design: &Arc<ShipDesign>) {
        let (stage, card) = parts::cut_top(stage, 0.6 * stage.height());
        let (display, figures) = parts::cut_left(card, card.height().min(0.4 * card.width()));
        let model = content.model(design);
        parts::card(ui, display);
        parts::display(ui, display.shrink(6.0), design, &model);
        parts::pane(ui, figures, "figures", |ui| {
            ui.label(RichText::new(&design.class_name).font(theme::strong_font(15.0)).color(theme::TEXT_STRONG));
            parts::figures(ui, &key_figures(&ShipClass::new(design.clone(), &content.rules), &content.rules));
        });
        self.exhibit = Some(Exhibit { model, tint: game::OWN, place: parts::turntable(stage), turns: true });
    }
}

/// The difficulty, and the buttons; gives whether the one clicked is to watch.
fn order(ui: &mut Ui, skill: &mut Skill, is_lesson: bool) -> Option<bool> {
    parts::heading(ui, "Difficulty");
    if is_lesson {
        ui.label("A lesson sets its own.");
    } else {
        let stepped = (*skill as usize + usize::from(parts::pressed(ui, Key::D))) % LEVELS.len();
        *skill = Skill::ALL[parts::tabs(ui, ui.available_width(), &LEVELS, stepped).unwrap_or(stepped)];
        ui.weak(LEVEL_NOTES[*skill as usize]);
    }
    ui.add_space((ui.available_height() - 42.0).max(0.0));
    widgets::button_row(
        ui,
        vec![(Icon::Swords, "Fight", Emphasis::Primary, false), (Icon::Eye, "Watch", Emphasis::Plain, true)],
    )
}

fn row(entry: &Entry) -> Row<'_> {
    let Ok(content) = &entry.content else {
        return Row { title: entry.path.file_name(), detail: "Has errors".into(), color: theme::ERROR };
    };
    let factions = &content.scenario.factions;
    let counts: Vec<u32> = factions.iter().map(|it| it.ships.iter().map(|entry| entry.count).sum()).collect();
    let (detail, color) = match entry.playable() {
        None => ("A war: cannot be played".into(), theme::WARNING),
        Some(_) if entry.is_lesson() => ("A lesson, with prompts".into(), theme::TEXT_WEAK),
        Some(_) if counts.contains(&0) => (format!("{} fleets", counts.len()), theme::TEXT_WEAK),
        Some(_) => (counts.iter().map(u32::to_string).collect::<Vec<_>>().join(" against "), theme::TEXT_WEAK),
    };
    Row { title: &content.scenario.name, detail, color }
}

fn refusal(ui: &mut Ui, entry: &Entry) {
    parts::title(ui, "This scenario cannot be played");
    match &entry.content {
        Ok(_) => _ = ui.label(WAR_NOTE),
        Err(diagnostics) => widgets::diagnostics(ui, diagnostics, 5),
    }
}

fn forces(content: &GameContent) -> Vec<Force<'_>> {
    let sides = content.scenario.factions.iter().enumerate().flat_map(|(faction, side)| {
        let listed = side.ships.iter().map(|entry| (&entry.design, Some(entry.count)));
        let for_sale = side.designs.iter().filter(|_| side.ships.is_empty()).map(|id| (id, None));
        listed
            .chain(for_sale)
            .filter_map(move |(id, count)| Some(Force { faction, design: content.design(id)?, count }))
    });
    sides.collect()
}
