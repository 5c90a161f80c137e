//! The test range's page: the shoot, where the dummy is, and what the ship does to it.

use std::sync::Arc;

use egui::{Align, DragValue, Layout, RichText, Ui, vec2};
use warpfleet_ai::{Range, RangeFigures};
use warpfleet_content::ShipDesign;
use warpfleet_render::battle::clock;
use warpfleet_render::theme;

use super::viewer::Viewer;
use super::{bar, column, kept, page, plan};
use crate::workspace::Workspace;

const SIDE_WIDTH: std::ops::RangeInclusive<f32> = 230.0..=380.0;
/// The height that the fields and figures take under the plan.
const FIELDS_HEIGHT: f32 = 160.0;

/// It stays where the designer put it, whichever ship fires.
pub struct Dummy {
    pub bearing_deg: f32,
    pub range_km: f32,
    shields: f32,
}

impl Default for Dummy {
    fn default() -> Self {
        Self { bearing_deg: 0.0, range_km: 150.0, shields: 2.0 }
    }
}

#[derive(Default)]
struct TestRange {
    dummy: Dummy,
    shoot: Option<(Range, RangeFigures)>,
    viewer: Option<Viewer>,
}

/// The test range. It fills what is left of `ui`.
pub fn test_range(ui: &mut Ui, workspace: &Workspace, subject: &Arc<ShipDesign>) {
    let (state, rect, catalog) = (kept::<TestRange>(ui), page(ui), workspace.catalog());
    let state = &mut *state.lock();
    let side_width = (rect.width() * 0.28).clamp(*SIDE_WIDTH.start(), *SIDE_WIDTH.end());
    let (main, side) = rect.split_left_right_at_x((rect.right() - side_width).max(rect.left()));
    let mut side = column(ui, side);
    let plan_height = (side.available_height() - FIELDS_HEIGHT).min(side.available_width()).max(80.0);
    let plan_rect = side.allocate_space(vec2(side.available_width(), plan_height)).1;
    plan::show(&side, plan_rect, subject, catalog.model_of(subject), &mut state.dummy);
    side.spacing_mut().item_spacing.y = 2.0;
    dummy_fields(&mut side, &mut state.dummy);

    let Dummy { bearing_deg, range_km, shields: dummy_shields } = state.dummy;
    let range = Range { ship: subject.clone(), rules: catalog.rules.clone(), dummy_shields, bearing_deg, range_km };
    if state.shoot.as_ref().is_none_or(|(shown, _)| *shown != range)
        && let (Ok(world), Ok(figures)) = (range.start(1), range.figures())
    {
        match &mut state.viewer {
            Some(viewer) => viewer.restart(world),
            None => state.viewer = Some(Viewer::of_range(world)),
        }
        state.shoot = Some((range, figures));
    }
    let Some(((_, figures), viewer)) = state.shoot.as_ref().zip(state.viewer.as_mut()) else { return };
    side.separator();
    show_figures(&mut side, figures);
    let (mut row, body) = bar(ui, main);
    viewer.controls(&mut row);
    viewer.show(ui, body, catalog);
}

fn dummy_fields(ui: &mut Ui, dummy: &mut Dummy) {
    let fields = [
        ("Bearing", "Where the dummy lies, clockwise from the bow", &mut dummy.bearing_deg, 0.0..=360.0, "°", 0),
        ("Range", "From centre to centre", &mut dummy.range_km, plan::LEAST_RANGE_KM..=20_000.0, " km", 0),
        ("Its shields", "The strength of each of the dummy's facings", &mut dummy.shields, 0.0..=100.0, "", 1),
    ];
    for (label, tooltip, value, limits, unit, decimals) in fields {
        row(ui, label, tooltip, |ui, label| {
            let field = DragValue::new(value).range(limits).suffix(unit).fixed_decimals(decimals);
            ui.add_sized([72.0, 20.0], field.speed(if decimals == 0 { 1.0 } else { 0.02 })).labelled_by(label);
        });
    }
}

fn show_figures(ui: &mut Ui, figures: &RangeFigures) {
    let over = format!("over several shoots of {}", clock(f64::from(Range::SHOOT_S)));
    let broken = figures.shield_broken_s.map_or("holds".into(), |after_s| format!("{after_s:.0} s"));
    let hits = figures.hit_share.map_or("nothing bears".into(), |share| format!("{:.0}%", 100.0 * share));
    let rows = [
        ("Damage a minute", "Points, the first salvo included", format!("{:.0} points", figures.damage_per_minute)),
        ("Shield breaks after", "The median time until a hit gets through", broken),
        ("Shots that hit", "Beams and torpedoes together", hits),
    ];
    for (label, tooltip, value) in rows {
        row(ui, label, &format!("{tooltip}, {over}"), |ui, _| {
            ui.label(RichText::new(value).font(theme::strong_font(13.0)).color(theme::TEXT_STRONG));
        });
    }
}

/// A label, and its value at the far right.
fn row(ui: &mut Ui, label: &str, tooltip: &str, value: impl FnOnce(&mut Ui, egui::Id)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.y = 2.0;
        let label = ui.label(label).on_hover_text(tooltip);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| value(ui, label.id));
    });
}
