//! A design file: its ships and weapons in a list, and the chosen one to shape, analyse and try.

mod analysis;
mod banks;
mod cards;
mod curves;
mod drafting;
mod inspector;
mod layout;
mod list;
mod ship_fields;
mod weapon_fields;

use std::sync::Arc;

pub use drafting::shown_ship;
use drafting::{Chosen, Drafting, Page};
use egui::{Align, Button, Layout, RichText, Ui};
pub use inspector::inspector;
use warpfleet_content::ShipDesign;
use warpfleet_content::author::DesignLocation;
use warpfleet_render::scene::Stage;
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::ShipClass;

use super::{Thumbnails, lab};
use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Document, Workspace};

const HEADER_HEIGHT: f32 = 38.0;

pub fn view(
    ui: &mut Ui,
    workspace: &Workspace,
    document: &Document,
    stage: &Stage,
    thumbnails: &mut Thumbnails,
    actions: &mut Actions,
) {
    let shown = Drafting::with(ui, workspace, document, actions, |ui, drafting| {
        let area = ui.available_rect_before_wrap();
        let (list, rest) = area.split_left_right_at_x(area.left() + (0.17 * area.width()).clamp(148.0, 210.0));
        let (header, page) = rest.split_top_bottom_at_y(rest.top() + HEADER_HEIGHT);
        list::show(&mut cards::part(ui, "list", list), drafting, thumbnails);
        ui.painter().rect_filled(page, 0.0, theme::VOID);
        let mut header = cards::part(ui, "header", header.shrink2(egui::vec2(theme::GAP, 7.0)));
        let ui = &mut cards::part(ui, "page", page);
        match drafting.chosen() {
            Some(Chosen::Ship(ship)) => {
                header.horizontal(|ui| ship_header(ui, drafting, ship));
                let class = ShipClass::new(ship.clone(), &workspace.catalog().rules);
                match drafting.focus.page {
                    Page::Layout => layout::show(ui, drafting, &class, stage),
                    Page::Analysis => analysis::show(ui, drafting, &class),
                    Page::TestRange => lab::test_range(ui, workspace, ship),
                    Page::BalanceLab => lab::view(ui, workspace, ship),
                }
            }
            Some(Chosen::Weapon(weapon)) => {
                header.horizontal(|ui| {
                    ui.label(RichText::new(&weapon.name).font(theme::strong_font(14.0)).color(theme::TEXT_STRONG));
                    hint(ui, drafting, "Drag a point. Double-click to add one, right-click to remove it.");
                });
                curves::show(ui, drafting, weapon);
            }
            None => widgets::placeholder(ui, Icon::Rocket, "Add a ship or a weapon with a + on the left."),
        }
        inspector::notice(ui, drafting);
    });
    if !shown {
        widgets::placeholder(ui, Icon::Rocket, "Designs appear here once the text has no errors.");
    }
}

fn ship_header(ui: &mut Ui, drafting: &mut Drafting<'_>, ship: &Arc<ShipDesign>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for (page, name) in Page::ALL {
        if ui.add(Button::selectable(drafting.focus.page == page, name)).clicked() {
            drafting.focus.page = page;
        }
    }
    ui.spacing_mut().item_spacing.x = theme::GAP;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let fly = ui.add_enabled(!ship.is_base(), widgets::primary_button(Some(Icon::Play), "Fly"));
        widgets::name(&fly, "Fly");
        let fly = fly.on_disabled_hover_text("A base cannot be flown");
        if fly.on_hover_text("Save everything, then fly it against the computer").clicked() {
            let file = drafting.document.id.file();
            drafting.actions.push(Action::PlayDesign(DesignLocation { design: ship.clone(), file }));
        }
        hint(ui, drafting, &ship.class_name);
    });
}

fn hint(ui: &mut Ui, drafting: &Drafting<'_>, text: &str) {
    let text = match drafting.document.is_broken() {
        true => RichText::new("Text has errors: last good state").color(theme::ERROR),
        false => RichText::new(text).weak(),
    };
    ui.add(egui::Label::new(text).truncate());
}
