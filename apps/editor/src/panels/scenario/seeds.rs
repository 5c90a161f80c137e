//! A strip of other star seeds, each as a small picture to click.

use std::sync::{Arc, Mutex, PoisonError};

use egui::{Align2, Button, Rect, Sense, StrokeKind, Ui, vec2};
use warpfleet_content::{Faction, Mode, Scenario, Seed};
use warpfleet_render::map::{Highlight, MapCamera, StarMap};
use warpfleet_render::theme::{self, Icon};
use warpfleet_worldgen::{Sector, StarSystem};

use super::orrery;
use crate::widgets;
use crate::workspace::{Outlook, Task};

const GAP: f32 = 6.0;
const ARROW_WIDTH: f32 = 18.0;

/// All that the pictures depend on.
#[derive(Clone, Default, PartialEq)]
struct Subject {
    scenario: Scenario,
    seeds: std::ops::Range<u64>,
}

/// They are made off the UI thread, one set at a time, and the old ones stay until then.
#[derive(Default)]
struct Pictures {
    asked: Subject,
    task: Option<Task<Vec<(u64, StarMap)>>>,
    maps: Vec<(u64, StarMap)>,
}

#[derive(Clone, Default)]
struct State {
    /// How many seeds come before the first that is shown.
    passed: u64,
    pictures: Arc<Mutex<Pictures>>,
}

/// Gives the seed that was clicked.
pub fn show(ui: &mut Ui, outlook: &Outlook) -> Option<u64> {
    let area = ui.max_rect().shrink(GAP);
    let row = area.shrink2(vec2(ARROW_WIDTH + GAP, 0.0));
    let count = ((row.width() / (1.3 * row.height())) as u64).max(1);
    let size = vec2((row.width() + GAP) / count as f32 - GAP, row.height());
    widgets::with_memory(ui, ui.scope_id().with("strip"), |ui, state: &mut State| {
        let arrow_at = |x: f32| Rect::from_min_size(egui::pos2(x, area.top()), vec2(ARROW_WIDTH, area.height()));
        if arrow(ui, arrow_at(area.left()), Icon::ChevronLeft, "Earlier seeds", state.passed > 0) {
            state.passed = state.passed.saturating_sub(count);
        }
        if arrow(ui, arrow_at(area.right() - ARROW_WIDTH), Icon::ChevronRight, "More seeds", true) {
            state.passed += count;
        }
        let (scenario, seeds) = (outlook.scenario(), state.passed + 1..state.passed + 1 + count);
        let mut pictures = state.pictures.lock().unwrap_or_else(PoisonError::into_inner);
        if scenario.mode == Mode::War {
            pictures.follow(ui.ctx(), Subject { scenario: territories_of(scenario), seeds: seeds.clone() });
        }
        let mut clicked = None;
        for (place, seed) in seeds.enumerate() {
            let rect = Rect::from_min_size(row.min + vec2(place as f32 * (size.x + GAP), 0.0), size);
            let painter = ui.painter_at(rect);
            painter.rect_filled(rect, theme::RADIUS, theme::VOID);
            if scenario.mode == Mode::Battle {
                orrery::sketch(&painter, rect.shrink(4.0), &StarSystem::for_battle(seed));
            } else if let Some((_, map)) = pictures.maps.iter().find(|(pictured, _)| *pictured == seed) {
                map.paint(&painter, rect.shrink(2.0), MapCamera::default(), Highlight::default());
            }
            if frame(ui, rect, seed, scenario.star_seed == Seed::Fixed(seed)) {
                clicked = Some(seed);
            }
        }
        clicked
    })
}

impl Pictures {
    fn follow(&mut self, ctx: &egui::Context, subject: Subject) {
        if let Some(maps) = Task::finish(&mut self.task) {
            self.maps = maps;
        }
        if self.task.is_none() && self.asked != subject {
            self.asked = subject.clone();
            let picture = move |seed| (seed, StarMap::thumbnail(&Sector::new(&subject.scenario, seed)));
            self.task = Some(Task::spawn(ctx, move || subject.seeds.map(picture).collect()));
        }
    }
}

fn territories_of(scenario: &Scenario) -> Scenario {
    let share = |faction: &Faction| Faction { control_percent: faction.control_percent, ..Faction::default() };
    let factions = scenario.factions.iter().map(share).collect();
    Scenario { mode: scenario.mode, sector_size: scenario.sector_size, factions, ..Scenario::default() }
}

fn arrow(ui: &mut Ui, rect: Rect, icon: Icon, name: &str, enabled: bool) -> bool {
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
    let button =
        ui.add_enabled_ui(enabled, |ui| ui.put(rect, Button::new(theme::icon(icon)).frame_when_inactive(false)));
    widgets::name(&button.inner, name);
    button.inner.on_hover_text(name).clicked()
}

/// Whether it was clicked.
fn frame(ui: &Ui, rect: Rect, seed: u64, is_current: bool) -> bool {
    let response = ui.interact(rect, ui.scope_id().with(seed), Sense::click());
    widgets::name(&response, &format!("Seed {seed}"));
    let edge = match (is_current, response.hovered() || response.has_focus()) {
        (true, _) => (2.0, theme::ACCENT),
        (false, true) => (1.0, theme::TEXT),
        (false, false) => (1.0, theme::LINE),
    };
    ui.painter().rect_stroke(rect, theme::RADIUS, edge, StrokeKind::Inside);
    let color = if is_current { theme::ACCENT } else { theme::TEXT };
    ui.painter().text(rect.left_bottom() + vec2(5.0, -3.0), Align2::LEFT_BOTTOM, seed, theme::strong_font(10.5), color);
    response.on_hover_text(format!("Use star seed {seed}")).clicked()
}
