//! A scenario's document: its map or its line-up, a system's planets, and the fleets.

mod fleets;
mod form;
mod line_up;
mod orrery;
mod seeds;
mod sides;
mod star_map;
mod system;

use egui::{Align, Button, Layout, Rect, RichText, Ui, UiBuilder};
pub use form::inspector;
use warpfleet_content::author::{ScenarioEdit, edit_scenario};
use warpfleet_content::{Mode, Seed};
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::command::Command;
use crate::widgets;
use crate::workspace::{Document, Outlook, Workspace};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    /// A war's star map, or a battle's line-up.
    #[default]
    Start,
    System,
    Fleets,
}

#[derive(Clone, Default)]
struct State {
    page: Page,
    /// The star that was clicked last.
    system: Option<usize>,
}

/// Where a page's parts go.
struct Parts {
    canvas: Rect,
    strip: Rect,
    side: Rect,
}

impl Parts {
    fn of(area: Rect) -> Self {
        let (main, side) = area.split_left_right_at_x(area.right() - (0.25 * area.width()).clamp(170.0, 280.0));
        let (canvas, strip) = main.split_top_bottom_at_y(main.bottom() - (0.16 * area.height()).clamp(66.0, 112.0));
        Self { canvas, strip, side }
    }
}

pub fn view(ui: &mut Ui, workspace: &Workspace, document: &Document, actions: &mut Actions) {
    let Some(outlook) = document.outlook() else {
        return widgets::placeholder(ui, Icon::Swords, "The scenario appears here once it has no errors.");
    };
    let id = egui::Id::unique((&document.id, "scenario view"));
    widgets::with_memory(ui, id, |ui, state: &mut State| {
        state.system.take_if(|system| *system >= outlook.theatre.sector.systems.len());
        toolbar(ui, document, outlook, &mut state.page, actions);
        let area = ui.available_rect_before_wrap();
        let page = &mut part(ui, id, "page", area);
        match state.page {
            Page::Start => start(page, workspace, document, outlook, state, actions),
            Page::System => {
                let home = outlook.theatre.sector.homes.iter().flatten().next().copied();
                system::show(page, outlook, state.system.or(home).unwrap_or(0));
            }
            Page::Fleets => {
                if let Some(system) = fleets::show(page, workspace.catalog(), outlook, actions) {
                    *state = State { page: Page::System, system: Some(system) };
                }
            }
        }
    });
}

fn start(
    ui: &mut Ui,
    workspace: &Workspace,
    document: &Document,
    outlook: &Outlook,
    state: &mut State,
    actions: &mut Actions,
) {
    let (id, parts) = (ui.scope_id(), Parts::of(ui.max_rect()));
    let canvas = &mut part(ui, id, "canvas", parts.canvas);
    let clicked = match outlook.scenario().mode {
        Mode::War => star_map::show(canvas, outlook, state.system),
        Mode::Battle => line_up::show(canvas, workspace.catalog(), outlook).then_some(0),
    };
    if clicked.is_some() {
        *state = State { page: Page::System, system: clicked };
        ui.ctx().request_repaint();
    }
    let strip = &mut part(ui, id, "seeds", parts.strip);
    if document.is_broken() {
        strip.disable();
    }
    let chosen = seeds::show(strip, outlook).map(|seed| ScenarioEdit::StarSeed(Seed::Fixed(seed)));
    let text = chosen.and_then(|edit| edit_scenario(document.text(), &[edit]).ok());
    actions.extend(text.map(|text| Action::Revise(document.id.clone(), "star seed".into(), text)));
    if let Some(faction) = sides::show(&mut part(ui, id, "sides", parts.side), outlook) {
        form::show_faction(ui, &document.id, faction);
    }
}

fn part(ui: &mut Ui, id: egui::Id, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().scope_id(id.with(name)).max_rect(rect));
    part.shrink_clip_rect(rect);
    part
}

fn toolbar(ui: &mut Ui, document: &Document, outlook: &Outlook, page: &mut Page, actions: &mut Actions) {
    let is_war = outlook.scenario().mode == Mode::War;
    let first = if is_war { (Page::Start, Icon::Map, "Star map") } else { (Page::Start, Icon::Swords, "Line-up") };
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    widgets::padded(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (this, icon, label) in
                [first, (Page::System, Icon::Orbit, "System"), (Page::Fleets, Icon::Rocket, "Fleets")]
            {
                let tab = ui.add(Button::selectable(*page == this, (theme::icon(icon), label)));
                widgets::name(&tab, &format!("{label} page"));
                if tab.clicked() {
                    *page = this;
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_war {
                    let export = widgets::labelled_button(Command::ExportMap, "Export PNG");
                    widgets::command_button(ui, Command::ExportMap, export, true, actions);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(theme::GAP);
                    let summary = if document.is_broken() {
                        RichText::new("Showing the last good state: the text has an error").color(theme::ERROR)
                    } else {
                        RichText::new(summary(outlook)).weak()
                    };
                    ui.add(egui::Label::new(summary).truncate());
                });
            });
        });
    });
    ui.spacing_mut().item_spacing.y = spacing;
}

fn summary(outlook: &Outlook) -> String {
    let scenario = outlook.scenario();
    let size = match scenario.mode {
        Mode::War => widgets::counted(outlook.theatre.sector.systems.len(), "system"),
        Mode::Battle => widgets::counted(outlook.line_up.len(), "ship"),
    };
    let time = scenario.time_limit_s.map_or("no time limit".into(), form::in_words);
    let sample = if scenario.star_seed == Seed::Random { " · random stars: one example" } else { "" };
    format!("{} · {size} · {time}{sample}", scenario.name)
}

/// A button in a corner of a canvas.
fn corner_button(ui: &mut Ui, icon: Icon, name: &str) -> bool {
    let rect = Rect::from_min_size(ui.max_rect().right_bottom() - egui::Vec2::splat(34.0), egui::Vec2::splat(26.0));
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
    let button = ui.put(rect, Button::new(theme::icon(icon)));
    widgets::name(&button, name);
    button.on_hover_text(name).clicked()
}

/// A line of help at the foot of a canvas.
fn hint(ui: &Ui, text: &str) {
    let at = ui.max_rect().left_bottom() + egui::vec2(10.0, -8.0);
    let galley = ui.painter().layout_no_wrap(text.into(), theme::font(11.0), theme::TEXT_WEAK);
    let rect = egui::Align2::LEFT_BOTTOM.anchor_size(at, galley.size());
    ui.painter().rect_filled(rect.expand2(egui::vec2(5.0, 2.0)), theme::RADIUS, theme::VOID.gamma_multiply(0.8));
    ui.painter().galley(rect.min, galley, theme::TEXT_WEAK);
}
