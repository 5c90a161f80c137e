//! The main menu: a list of battles to fight.

use egui::{Align2, Direction, Key, RichText, ScrollArea, Sense, Shape, Ui, UiBuilder, pos2, vec2};
use warpfleet_content::{Faction, GameContent, SearchPath};
use warpfleet_render::theme::{self, Icon, game};

use super::backdrop::Backdrop;
use super::catalogue::{Catalogue, Entry};
use crate::app::{Leave, Services};
use crate::audio::{Cue, Placing};
use crate::session::Destination;
use crate::widgets::{self, Emphasis};

const MARGIN: f32 = 64.0;
const COLUMN_WIDTH: f32 = 380.0;
const ROW_HEIGHT: f32 = 56.0;
const BRIEFING_WIDTH: f32 = 460.0;

pub struct Menu {
    catalogue: Catalogue,
    backdrop: Backdrop,
    selected: usize,
}

impl Menu {
    pub fn new(search: &SearchPath) -> Self {
        let mut catalogue = Catalogue::new();
        catalogue.refresh(search, false);
        Self { catalogue, backdrop: Backdrop::new(), selected: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, files_changed: bool) -> Option<Leave> {
        self.catalogue.refresh(&services.search, files_changed);
        let before = self.selected;
        let presses = |key| ui.input(|input| input.num_presses(key));
        let moved = (self.selected + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp));
        self.selected = moved.min(self.catalogue.entries.len().saturating_sub(1));
        let entered = presses(Key::Enter) > 0 && ui.memory(|memory| memory.focused().is_none());

        let screen = ui.max_rect();
        let entry = self.catalogue.entries.get(self.selected);
        self.backdrop.show(ui, screen, &mut services.space, entry.and_then(|entry| entry.content.as_deref().ok()));
        let shade = screen.with_max_x(screen.left() + COLUMN_WIDTH + 4.0 * MARGIN);
        ui.painter().add(Shape::gradient_rect(shade, Direction::LeftToRight, [game::GLASS, game::CLEAR]));
        if let Some(entry) = entry {
            briefing(ui, entry);
        }
        crate::hud::problems(ui, "Your settings are not in use", &services.settings.problems);

        let column = screen.shrink(MARGIN).with_max_x(screen.left() + MARGIN + COLUMN_WIDTH);
        let leave = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| self.column(ui, before)).inner;
        if self.selected != before {
            services.audio.play(Cue::Select, Placing::HERE);
        }
        leave.or_else(|| self.fight().filter(|_| entered))
    }

    fn column(&mut self, ui: &mut Ui, selected_before: usize) -> Option<Leave> {
        ui.spacing_mut().item_spacing.y = theme::GAP;
        ui.label(widgets::capitals("Warp Fleet", 50.0, theme::TEXT_STRONG));
        ui.label(widgets::capitals("Tactical starship combat", 13.0, theme::ACCENT));
        ui.add_space(36.0);
        ui.label(widgets::capitals("Battles", 10.5, theme::TEXT_WEAK));
        let mut chosen = false;
        ScrollArea::vertical().max_height(ui.available_height() - 72.0).show(ui, |ui| {
            for (index, entry) in self.catalogue.entries.iter().enumerate() {
                let response = row(ui, entry, index == self.selected);
                if index == self.selected && index != selected_before {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    self.selected = index;
                }
                chosen |= response.double_clicked();
            }
            if self.catalogue.entries.is_empty() {
                ui.weak(if self.catalogue.is_loading() { "Looking for battles…" } else { "No battles were found." });
            }
        });
        ui.add_space(2.0 * theme::GAP);
        let fight = self.fight().map(|leave| (Icon::Swords, "Fight", Emphasis::Primary, leave));
        let choices = fight.into_iter().chain([(Icon::Power, "Quit", Emphasis::Plain, Leave::Quit)]);
        widgets::button_row(ui, choices.collect()).or_else(|| self.fight().filter(|_| chosen))
    }

    fn fight(&self) -> Option<Leave> {
        let entry = self.catalogue.entries.get(self.selected)?;
        // Without its ending, the name cannot be taken for a file in the working folder.
        let name = std::path::Path::new(entry.path.under("scenarios")?).with_extension("");
        Some(Leave::Join(Destination::Scenario(name)))
    }
}

fn row(ui: &mut Ui, entry: &Entry, selected: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    let (name, sides, color) = match &entry.content {
        Ok(content) => {
            let sides: Vec<&str> = content.scenario.factions.iter().map(|faction| faction.name.as_str()).collect();
            (content.scenario.name.as_str(), sides.join("  ·  "), theme::TEXT_WEAK)
        }
        Err(_) => (entry.path.file_name(), "Has errors".to_owned(), theme::ERROR),
    };
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::ListBoxOption, true, selected, name));
    let painter = ui.painter();
    widgets::glass(painter, rect);
    if selected {
        painter.rect(rect, theme::RADIUS, theme::ACCENT_DEEP, (1.0, theme::ACCENT), egui::StrokeKind::Inside);
    } else if response.hovered() {
        painter.rect_filled(rect, theme::RADIUS, theme::RAISED);
    }
    let (left, width) = (rect.left() + 16.0, rect.width() - 32.0);
    let title = widgets::fitted(name, theme::strong_font(16.0), theme::TEXT_STRONG, width);
    widgets::place(painter, pos2(left, rect.top() + 19.0), Align2::LEFT_CENTER, title);
    let sides = widgets::fitted(&sides, theme::font(12.0), if selected { theme::TEXT } else { color }, width);
    widgets::place(painter, pos2(left, rect.top() + 39.0), Align2::LEFT_CENTER, sides);
    response
}

fn briefing(ui: &Ui, entry: &Entry) {
    let area = egui::Area::new(egui::Id::unique("briefing")).anchor(Align2::RIGHT_BOTTOM, [-MARGIN, -MARGIN / 2.0]);
    area.show(ui.ctx(), |ui| {
        widgets::glass_frame(18).show(ui, |ui| {
            ui.set_width(BRIEFING_WIDTH);
            let content = match &entry.content {
                Ok(content) => content,
                Err(diagnostics) => return widgets::diagnostics(ui, diagnostics, 2),
            };
            ui.label(widgets::capitals(&content.scenario.name, 14.0, theme::TEXT_STRONG));
            let text = content.scenario.description.split_whitespace().collect::<Vec<_>>().join(" ");
            let mut description = egui::text::LayoutJob::simple(text, theme::font(13.0), theme::TEXT, BRIEFING_WIDTH);
            description.wrap.max_rows = 5;
            ui.label(description);
            ui.separator();
            let colors = [game::OWN].into_iter().chain(game::ENEMIES);
            for (faction, color) in content.scenario.factions.iter().zip(colors) {
                ui.horizontal(|ui| {
                    ui.label(RichText::new(&faction.name).font(theme::strong_font(13.0)).color(color));
                    ui.add(egui::Label::new(RichText::new(fleet(content, faction)).weak()).truncate());
                });
            }
        });
    });
}

fn fleet(content: &GameContent, faction: &Faction) -> String {
    if faction.ships.is_empty() {
        return format!("a fleet of strength {}", faction.fleet_strength);
    }
    let listed = faction.ships.iter().filter_map(|entry| {
        let class_name = &content.designs.get(&entry.design)?.class_name;
        Some(if entry.count == 1 { class_name.clone() } else { format!("{} × {class_name}", entry.count) })
    });
    listed.collect::<Vec<_>>().join(", ")
}
