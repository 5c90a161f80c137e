//! The file's ships and weapons, to choose among and add to.

use egui::{Align, Align2, Layout, Rect, Response, RichText, ScrollArea, Sense, Ui, vec2};
use warpfleet_content::author::NewDesign;
use warpfleet_render::display::weapon_color;
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::{ShipClass, damage_a_minute};

use super::cards;
use super::drafting::{Drafting, Slot};
use crate::panels::Thumbnails;
use crate::widgets;

const ROW_HEIGHT: f32 = 40.0;

pub fn show(ui: &mut Ui, drafting: &mut Drafting<'_>, thumbnails: &mut Thumbnails) {
    let (set, catalog) = (drafting.set, drafting.workspace.catalog());
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        heading(ui, drafting, "Ships", [(NewDesign::Ship, "New ship"), (NewDesign::Base, "New base")]);
        for (index, ship) in set.ships.iter().enumerate() {
            let Some(response) = row(ui, drafting, Slot::Ship(index), &format!("Ship {}", ship.id)) else { continue };
            let cost = ShipClass::new(ship.clone(), &catalog.rules).cost;
            let picture = caption(
                ui,
                response.rect,
                &ship.id,
                &format!("{}, cost {}", if ship.is_base() { "Base" } else { "Ship" }, cards::short(cost)),
            );
            thumbnails.paint(ui, catalog.model_of(ship), picture);
        }
        heading(ui, drafting, "Weapons", [(NewDesign::Beam, "New beam"), (NewDesign::Torpedo, "New torpedo")]);
        for (index, weapon) in set.weapons.iter().enumerate() {
            let Some(response) = row(ui, drafting, Slot::Weapon(index), &format!("Weapon {}", weapon.name)) else {
                continue;
            };
            let detail = format!("{:.0}/min, {:.0} km", damage_a_minute(weapon, 0.0), weapon.range_km());
            let picture = caption(ui, response.rect, &weapon.name, &detail);
            let icon = if weapon.is_torpedo() { Icon::Bomb } else { Icon::Zap };
            ui.painter().text(
                picture.center(),
                Align2::CENTER_CENTER,
                icon.unicode(),
                theme::icon_font(17.0),
                weapon_color(weapon),
            );
        }
    });
}

fn heading(ui: &mut Ui, drafting: &mut Drafting<'_>, title: &str, additions: [(NewDesign, &str); 2]) {
    widgets::padded(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(title.to_uppercase()).font(theme::strong_font(10.5)).color(theme::TEXT_WEAK));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().button_padding = vec2(4.0, 2.0);
                let add = ui.add_enabled(drafting.is_editable(), egui::Button::new(theme::icon(Icon::Plus)));
                widgets::name(&add, &format!("Add to {}", title.to_lowercase()));
                egui::Popup::menu(&add).show(|ui| {
                    for (new, label) in additions {
                        if ui.button(label).clicked() {
                            drafting.add(new);
                        }
                    }
                });
                add.on_hover_text(format!("{} or {}", additions[0].1, additions[1].1.to_lowercase()));
            });
        });
    });
}

/// None if it is scrolled out of sight.
fn row(ui: &mut Ui, drafting: &mut Drafting<'_>, slot: Slot, name: &str) -> Option<Response> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    widgets::name(&response, name);
    if response.clicked() || response.secondary_clicked() {
        drafting.choose(slot);
    }
    let is_chosen = drafting.slot() == Some(slot);
    if is_chosen || response.hovered() || response.has_focus() {
        let fill = if is_chosen { theme::ACCENT_DEEP } else { theme::RAISED };
        ui.painter().rect_filled(rect.shrink2(vec2(4.0, 1.0)), theme::RADIUS, fill);
    }
    response.context_menu(|ui| super::inspector::copy_and_delete(ui, drafting, slot));
    ui.is_rect_visible(rect).then_some(response)
}

/// Gives the room left for a picture.
fn caption(ui: &Ui, row: Rect, name: &str, detail: &str) -> Rect {
    let picture = Rect::from_center_size(row.left_center() + vec2(25.0, 0.0), vec2(38.0, 38.0));
    let lines = [(name, 13.0, theme::TEXT_STRONG, 4.0), (detail, 11.0, theme::TEXT.gamma_multiply(0.75), 21.0)];
    for (text, size, color, below_top) in lines {
        let mut job = egui::text::LayoutJob::simple_singleline(text.into(), theme::font(size), color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(row.right() - picture.right() - 10.0);
        ui.painter().galley(
            egui::pos2(picture.right() + 3.0, row.top() + below_top),
            ui.painter().layout_job(job),
            color,
        );
    }
    picture
}
