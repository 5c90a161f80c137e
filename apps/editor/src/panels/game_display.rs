//! The ship as the game's own display shows it, with sliders to try damage and the shields-up sequence.

use egui::{Slider, Ui};
use warpfleet_asp::FACING_COUNT;
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::theme::{self, Icon};

use crate::widgets;
use crate::workspace::Workspace;

const ONE_ROW_WIDTH: f32 = 230.0;
/// Both sliders' labels, with the gaps beside them.
const LABELS_WIDTH: f32 = 144.0;

#[derive(Clone, Copy)]
struct Trial {
    damage: f32,
    raised: f32,
}

impl Default for Trial {
    fn default() -> Self {
        Self { damage: 0.0, raised: 1.0 }
    }
}

pub fn game_display(ui: &mut Ui, workspace: &Workspace) {
    let Some(display) = active_display(ui, workspace) else {
        return widgets::placeholder(ui, Icon::Shield, "Open a model or a design to see it as players do.");
    };
    let trial = widgets::with_memory(ui, ui.scope_id().with("trial"), |ui, trial: &mut Trial| {
        let frame = egui::Frame::NONE.inner_margin(egui::Margin::symmetric(10, 6));
        egui::Panel::bottom("sliders").frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            let width = ui.available_width();
            let sliders = [
                ("Damage", "How much of each facing is spent. Dots dim, then vanish", &mut trial.damage),
                ("Shields up", "As shields rise, the dots light in order round the ship", &mut trial.raised),
            ];
            // Sharing a row leaves the ship more of a short panel.
            if width < ONE_ROW_WIDTH {
                for (label, tooltip, share) in sliders {
                    ui.horizontal(|ui| bare_slider(ui, label, tooltip, share, width - LABELS_WIDTH / 2.0));
                }
            } else {
                ui.horizontal(|ui| {
                    for (label, tooltip, share) in sliders {
                        bare_slider(ui, label, tooltip, share, (width - LABELS_WIDTH) / 2.0);
                    }
                });
            }
        });
        *trial
    });
    let rect = ui.available_rect_before_wrap();
    ui.painter().rect_filled(rect, 0.0, theme::VOID);
    let shields = Some([1.0 - trial.damage; FACING_COUNT]);
    ShipDisplay { shields, raised: trial.raised, ..display }.paint(ui.painter(), rect.shrink(2.0));
}

fn bare_slider(ui: &mut Ui, label: &str, tooltip: &str, share: &mut f32, width: f32) {
    let tooltip = format!("{:.0}%. {tooltip}", *share * 100.0);
    let label = ui.label(label).on_hover_text(&tooltip);
    ui.spacing_mut().slider_width = width.max(20.0);
    ui.add(Slider::new(share, 0.0..=1.0).show_value(false)).labelled_by(label.id).on_hover_text(tooltip);
}

fn active_display<'a>(ui: &Ui, workspace: &'a Workspace) -> Option<ShipDisplay<'a>> {
    let (document, catalog) = (workspace.active()?, workspace.catalog());
    let design = super::design::shown_ship(ui, document).or(catalog.design_for(&document.id).map(|(_, design)| design));
    let banks = design.map_or(&[][..], |design| &design.banks);
    let display = match document.model() {
        Some(model) => model.chain().map(|chain| ShipDisplay::of_ring(chain.silhouette(), chain.nodes()))?,
        None => ShipDisplay::new(catalog.model_of(design?)),
    };
    Some(ShipDisplay { banks, ..display })
}
