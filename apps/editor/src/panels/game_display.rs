//! The ship as the game's own display shows it, with sliders to try damage and the shields-up sequence.

use egui::{Slider, Ui};
use warpfleet_asp::FACING_COUNT;
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::theme::{self, Icon};

use crate::widgets;
use crate::workspace::Workspace;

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
    let Some(display) = active_display(workspace) else {
        return widgets::placeholder(ui, Icon::Shield, "Open a model or a design to see it as players do.");
    };
    let trial = widgets::with_memory(ui, ui.scope_id().with("trial"), |ui, trial: &mut Trial| {
        let frame = egui::Frame::NONE.inner_margin(egui::Margin::symmetric(10, 6));
        egui::Panel::bottom("sliders").frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let damage = widgets::as_percent(Slider::new(&mut trial.damage, 0.0..=1.0));
            widgets::slider(ui, "Damage", "How much of each facing is spent. Dots dim, then vanish", damage);
            let raised = widgets::as_percent(Slider::new(&mut trial.raised, 0.0..=1.0));
            widgets::slider(ui, "Shields up", "As shields rise, the dots light in order round the ship", raised);
        });
        *trial
    });
    let rect = ui.available_rect_before_wrap();
    ui.painter().rect_filled(rect, 0.0, theme::VOID);
    let shields = Some([1.0 - trial.damage; FACING_COUNT]);
    ShipDisplay { shields, raised: trial.raised, ..display }.paint(ui.painter(), rect.shrink(theme::GAP));
}

fn active_display(workspace: &Workspace) -> Option<ShipDisplay<'_>> {
    let (document, catalog) = (workspace.active()?, workspace.catalog());
    let design = catalog.design_for(&document.id).map(|(_, design)| design);
    let banks = design.map_or(&[][..], |design| &design.banks);
    let display = match document.model() {
        Some(model) => model.chain().map(|chain| ShipDisplay::of_ring(chain.silhouette(), chain.nodes()))?,
        None => ShipDisplay::new(catalog.model_of(design?)),
    };
    Some(ShipDisplay { banks, ..display })
}
