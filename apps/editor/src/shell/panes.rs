//! Draws the dock: each pane's tab, and the panel that belongs in it.

use egui::{Color32, Stroke, Ui, Visuals, WidgetText};
use egui_tiles::{SimplificationOptions, TabState, TileId, Tiles, UiResponse};
use warpfleet_render::scene::Stage;
use warpfleet_render::theme;

use super::dock::Pane;
use crate::action::{Action, Actions};
use crate::panels::{self, Thumbnails};
use crate::workspace::Workspace;

/// What panels may read, and the list to which they add what the user asked for.
pub struct Panes<'a> {
    pub workspace: &'a Workspace,
    pub stage: &'a Stage,
    pub thumbnails: &'a mut Thumbnails,
    pub actions: &'a mut Actions,
}

impl egui_tiles::Behavior<Pane> for Panes<'_> {
    fn pane_ui(&mut self, ui: &mut Ui, _: TileId, pane: &mut Pane) -> UiResponse {
        let Self { workspace, stage, thumbnails, actions } = self;
        ui.painter().rect_filled(ui.max_rect(), 0.0, theme::PANEL);
        match pane {
            Pane::Browser => panels::browser(ui, workspace, thumbnails, actions),
            Pane::Inspector => panels::inspector(ui, workspace, thumbnails, actions),
            Pane::GameDisplay => panels::game_display(ui, workspace),
            Pane::Source => panels::source(ui, workspace, actions),
            Pane::Problems => panels::problems(ui, workspace, actions),
            Pane::Start => panels::start(ui, workspace, actions),
            Pane::Document(id) => {
                if ui.ui_contains_pointer() && ui.input(|input| input.pointer.any_pressed()) {
                    actions.push(Action::Open(id.clone()));
                }
                if let Some(document) = workspace.document(id) {
                    panels::document(ui, workspace, document, stage, thumbnails, actions);
                }
            }
        }
        UiResponse::None
    }

    fn tab_title_for_pane(&mut self, pane: &Pane) -> WidgetText {
        match pane {
            Pane::Browser => "Content".into(),
            Pane::Inspector => "Inspector".into(),
            Pane::GameDisplay => "Game display".into(),
            Pane::Source => "Source".into(),
            Pane::Start => "Start".into(),
            Pane::Problems => match self.workspace.problems().count() {
                0 => "Problems".into(),
                count => format!("Problems ({count})").into(),
            },
            Pane::Document(id) if self.workspace.is_modified(id) => format!("{} ●", id.name()).into(),
            Pane::Document(id) => id.name().into(),
        }
    }

    fn is_tab_closable(&self, tiles: &Tiles<Pane>, tile: TileId) -> bool {
        matches!(tiles.get_pane(&tile), Some(Pane::Document(_)))
    }

    fn on_tab_close(&mut self, tiles: &mut Tiles<Pane>, tile: TileId) -> bool {
        if let Some(Pane::Document(id)) = tiles.get_pane(&tile) {
            self.actions.push(Action::Close(id.clone()));
        }
        false
    }

    fn on_tab_button(&mut self, tiles: &mut Tiles<Pane>, tile: TileId, response: egui::Response) -> egui::Response {
        let Some(Pane::Document(id)) = tiles.get_pane(&tile) else { return response };
        if response.clicked() {
            self.actions.push(Action::Open(id.clone()));
        }
        if self.workspace.active().is_some_and(|active| active.id == *id) {
            reveal_once(&response);
        }
        response
    }

    fn simplification_options(&self) -> SimplificationOptions {
        SimplificationOptions { all_panes_must_have_tabs: true, ..SimplificationOptions::default() }
    }

    fn cycle_tabs_with_keyboard(&self) -> bool {
        false
    }

    fn tab_hover_cursor_icon(&self) -> egui::CursorIcon {
        egui::CursorIcon::Default
    }

    fn tab_bar_height(&self, _: &egui::Style) -> f32 {
        28.0
    }

    fn tab_title_spacing(&self, _: &Visuals) -> f32 {
        12.0
    }

    fn gap_width(&self, _: &egui::Style) -> f32 {
        2.0
    }

    fn min_size(&self) -> f32 {
        80.0
    }

    fn tab_bar_color(&self, _: &Visuals) -> Color32 {
        theme::SUNKEN
    }

    fn tab_bg_color(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, state: &TabState) -> Color32 {
        if state.active { theme::PANEL } else { Color32::TRANSPARENT }
    }

    fn tab_text_color(&self, _: &Visuals, tiles: &Tiles<Pane>, tile: TileId, state: &TabState) -> Color32 {
        match tiles.get_pane(&tile) {
            Some(Pane::Document(id)) if self.workspace.active().is_some_and(|active| active.id == *id) => theme::ACCENT,
            _ if state.active => theme::TEXT,
            _ => theme::TEXT_WEAK,
        }
    }

    fn tab_outline_stroke(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, _: &TabState) -> Stroke {
        Stroke::NONE
    }

    fn tab_bar_hline_stroke(&self, _: &Visuals) -> Stroke {
        Stroke::NONE
    }

    fn resize_stroke(&self, _: &egui::Style, state: egui_tiles::ResizeState) -> Stroke {
        Stroke::new(2.0, if state == egui_tiles::ResizeState::Idle { theme::VOID } else { theme::ACCENT })
    }

    fn drag_preview_stroke(&self, _: &Visuals) -> Stroke {
        Stroke::new(1.0, theme::ACCENT)
    }

    fn drag_preview_color(&self, _: &Visuals) -> Color32 {
        theme::ACCENT.gamma_multiply(0.25)
    }
}

/// Scrolls a tab that has become the active one into view, and then leaves the bar to the user.
fn reveal_once(tab: &egui::Response) {
    // The bar's arrows appear a few frames after it overflows, and take room from the tabs.
    const FRAMES: u64 = 12;
    let (key, now) = (egui::Id::unique("revealed tab"), tab.ctx.cumulative_frame_nr());
    let since = tab.ctx.data_mut(|data| {
        let revealed = data.get_temp_mut_or(key, (tab.id, now));
        if revealed.0 != tab.id {
            *revealed = (tab.id, now);
        }
        revealed.1
    });
    if now < since + FRAMES {
        tab.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
        tab.ctx.request_repaint();
    }
}
