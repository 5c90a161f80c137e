//! Every field of a beam or torpedo.

use egui::{ComboBox, DragValue, Ui};
use warpfleet_content::{ContentPath, Weapon, WeaponKind, limits};
use warpfleet_render::theme::Icon;

use super::curves::{self, Kind};
use super::drafting::{Drafting, Slot, carried};
use super::{cards, inspector};
use crate::action::Action;
use crate::{fields, widgets};

pub fn show(ui: &mut Ui, drafting: &mut Drafting<'_>, slot: Slot, weapon: &Weapon) {
    widgets::section(ui, if weapon.is_torpedo() { "Torpedo" } else { "Beam" }, |ui| {
        if let Some(name) = fields::text(ui, "Name", "What players see. Its banks follow a new name", &weapon.name) {
            drafting.rename(slot, &name);
        }
        numbers(ui, drafting, weapon);
        ui.horizontal(|ui| inspector::copy_and_delete(ui, drafting, slot));
    });
    widgets::section(ui, "Sounds", |ui| {
        let tooltip = "Heard as it fires. Several are taken in turn";
        if let Some(paths) = sounds(ui, drafting, "Firing", tooltip, &weapon.fire_sounds) {
            drafting.revise_weapon("firing sound", weapon, |weapon| weapon.fire_sounds = paths);
        }
        let tooltip = "Heard as it strikes. Several are taken in turn";
        if let Some(paths) = sounds(ui, drafting, "Impact", tooltip, &weapon.hit_sounds) {
            drafting.revise_weapon("impact sound", weapon, |weapon| weapon.hit_sounds = paths);
        }
    });
    widgets::section(ui, "Chance to hit", |ui| points(ui, drafting, weapon, Kind::Hit));
    widgets::section(ui, "Share of the damage", |ui| points(ui, drafting, weapon, Kind::Damage));
    widgets::section(ui, "Carried by", |ui| {
        let ships = drafting.set.ships.iter().enumerate();
        let carriers: Vec<_> = ships.filter(|(_, ship)| carried(ship, weapon) > 0).collect();
        if carriers.is_empty() {
            ui.weak("No ship yet. Add a bank to one.");
        }
        for (index, ship) in carriers {
            if ui.link(format!("{}, which has {}", ship.id, carried(ship, weapon))).clicked() {
                drafting.choose(Slot::Ship(index));
            }
        }
    });
}

fn numbers(ui: &mut Ui, drafting: &mut Drafting<'_>, weapon: &Weapon) {
    let (mut revised, mut step) = (weapon.clone(), "");
    let Weapon { damage, recycle_s, drain, kind, .. } = &mut revised;
    let mut rows = vec![
        ("Damage", "points", limits::DAMAGE, damage, "Of one hit, before the damage curve scales it"),
        ("Recycle", "s", limits::RECYCLE_S, recycle_s, "From one shot to the next, at full power"),
        ("Drain", "power", limits::DRAIN, drain, "What each one takes from the supply while it recycles"),
    ];
    if let WeaponKind::Torpedo { speed_km_s, turn_rate_deg_s, life_span_s } = kind {
        rows.extend([
            ("Speed", "km/s", limits::TORPEDO_SPEED_KM_S, speed_km_s, "A slow torpedo can be outrun"),
            ("Turn rate", "°/s", limits::TORPEDO_TURN_DEG_S, turn_rate_deg_s, "How sharply it follows its target"),
            (
                "Life span",
                "s",
                limits::TORPEDO_LIFE_S,
                life_span_s,
                "It burns out after this: with speed, it limits the reach",
            ),
        ]);
    }
    for (label, unit, range, place, tooltip) in rows {
        if let Some(value) = fields::number(ui, label, tooltip, *place, range, unit) {
            (*place, step) = (value, label);
        }
    }
    drafting.revise_weapon(&step.to_lowercase(), weapon, |weapon| *weapon = revised);
}

fn points(ui: &mut Ui, drafting: &mut Drafting<'_>, weapon: &Weapon, kind: Kind) {
    let curve = kind.of(weapon);
    for (index, &point) in curve.points.iter().enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.y = 2.0;
            ui.spacing_mut().interact_size.x = 70.0;
            let (mut km, mut height) = point;
            let name = format!("{} point {}", kind.name(), index + 1);
            let range = DragValue::new(&mut km).range(curves::allowed_km(curve, index)).suffix(" km");
            let range = ui
                .add(range.update_while_editing(false))
                .on_hover_text("Between its neighbours. Past the last point it cannot fire");
            widgets::name(&range, &format!("{name} range"));
            let share = DragValue::new(&mut height).range(kind.heights()).speed(0.01).min_decimals(2).max_decimals(4);
            let tooltip = format!("At that range, from 0 to {}; 1 is 100%", kind.heights().end());
            let share = ui.add(share.update_while_editing(false)).on_hover_text(tooltip);
            widgets::name(&share, &format!("{name} value"));
            if (km, height) != point {
                drafting.move_point(weapon, kind, index, (km, height));
            }
            let next_km = curve.points.get(index + 1).map_or(1.5 * point.0, |next| next.0);
            let new_km = cards::snapped(point.0.midpoint(next_km), 1.0);
            let has_room = point.0 < new_km && new_km < next_km && curve.points.len() < limits::CURVE_POINTS;
            if cards::icon_button(ui, Icon::Plus, &format!("Add a point after {}", name.to_lowercase()), has_room) {
                drafting.add_point(
                    weapon,
                    kind,
                    (new_km, cards::snapped(curve.at(new_km.min(curve.range_km())), 0.01)),
                );
            }
            if cards::icon_button(
                ui,
                Icon::X,
                &format!("Remove {}", name.to_lowercase()),
                curves::can_remove(curve, index),
            ) {
                drafting.remove_point(weapon, kind, index);
            }
        });
    }
}

/// A row for each sound, and one to add another. Choosing a sound plays it.
fn sounds(
    ui: &mut Ui,
    drafting: &mut Drafting<'_>,
    label: &str,
    tooltip: &str,
    before: &[ContentPath],
) -> Option<Vec<ContentPath>> {
    let (mut paths, known) = (before.to_vec(), &drafting.workspace.catalog().sounds);
    for (index, current) in before.iter().map(Some).chain([None]).enumerate() {
        let name = format!("{} sound {}", label.to_lowercase(), index + 1);
        widgets::field(ui, if index == 0 { label } else { "" }, tooltip, |ui, _| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let shown = current.map_or(egui::RichText::new("Add…").weak(), |path| path.stem().into());
            let width = (ui.available_width() - 50.0).max(40.0);
            ui.allocate_ui(egui::vec2(width, 22.0), |ui| {
                let menu =
                    ComboBox::from_id_salt(&name).selected_text(shown).width(width).height(320.0).truncate().show_ui(
                        ui,
                        |ui| {
                            for path in known {
                                if ui
                                    .selectable_label(current == Some(path), path.under("sounds").unwrap_or_default())
                                    .clicked()
                                {
                                    paths.splice(index..index + usize::from(current.is_some()), [path.clone()]);
                                    drafting.actions.push(Action::Hear(path.clone()));
                                }
                            }
                        },
                    );
                widgets::name(&menu.response, &format!("Choose {name}"));
                menu.response.on_hover_text(tooltip);
            });
            let Some(path) = current else { return };
            if cards::icon_button(ui, Icon::Volume2, &format!("Hear {name}"), known.contains(path)) {
                drafting.actions.push(Action::Hear(path.clone()));
            }
            if cards::icon_button(ui, Icon::X, &format!("Remove {name}"), true) {
                paths.remove(index);
            }
        });
    }
    (paths != before).then_some(paths)
}
