//! A model's settings: which way it points, its shield ring, its mounts, and what its mesh holds.

use egui::{Button, DragValue, Slider, Ui};
use glam::Vec3;
use warpfleet_asp::Settings;
use warpfleet_content::{Axes, Axis, Hull, ModelSettings};
use warpfleet_render::theme;

use crate::action::{Action, Actions};
use crate::command::Command;
use crate::widgets;
use crate::workspace::{DocumentId, Handle, ModelEdit, ModelState, Workspace};

const MAX_MATERIALS_LISTED: usize = 24;

pub fn inspector(ui: &mut Ui, workspace: &Workspace, id: &DocumentId, model: &ModelState, actions: &mut Actions) {
    let Some((hull, chain)) = model.hull().zip(model.chain()) else { return };
    let mut edits = Vec::new();
    let mut buttons = |ui: &mut Ui, buttons: &[(Command, &str)]| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for &(command, label) in buttons {
                let button = widgets::labelled_button(command, label);
                widgets::command_button(ui, command, button, workspace.allows(command), actions);
            }
        });
    };
    ui.add_enabled_ui(model.is_editable(), |ui| {
        widgets::section(ui, "Orientation", |ui| edits.extend(orientation(ui, model.settings().axes)));
        widgets::section(ui, "Shield ring", |ui| {
            ring(ui, chain.settings(), &mut edits);
            buttons(ui, &[(Command::Pin, "Pin"), (Command::Unpin, "Unpin"), (Command::ResetRing, "Reset")]);
            if let Some(warning) = model.pin_warning() {
                ui.colored_label(theme::WARNING, warning);
            }
        });
        widgets::section(ui, "Mounts", |ui| {
            let row =
                [(Command::AddWeaponMount, "Weapon"), (Command::AddEngineMount, "Engine"), (Command::ResetMounts, "")];
            buttons(ui, &row);
        });
        selection(ui, model, &mut edits);
    });
    widgets::section(ui, "Mesh", |ui| mesh(ui, hull, model.settings()));
    actions.extend(edits.into_iter().map(|edit| Action::EditModel(id.clone(), edit)));
}

fn orientation(ui: &mut Ui, axes: Axes) -> Option<ModelEdit> {
    let forward = axis_buttons(ui, "Forward", "The OBJ's axis that the bow points along", axes.forward);
    let up = axis_buttons(ui, "Up", "The OBJ's axis that the deck faces", axes.up);
    // Choosing the other row's axis swaps the two, so that every button gives a valid pair.
    let other = |chosen: Axis, kept: Axis, freed: Axis| if chosen.is_parallel_to(kept) { freed } else { kept };
    let by_forward = forward.map(|forward| Axes { forward, up: other(forward, axes.up, axes.forward) });
    by_forward.or(up.map(|up| Axes { up, forward: other(up, axes.forward, axes.up) })).map(ModelEdit::Axes)
}

fn axis_buttons(ui: &mut Ui, label: &str, tooltip: &str, current: Axis) -> Option<Axis> {
    let mut chosen = None;
    widgets::wide_field(ui, label, tooltip, |ui, _| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let width = ((ui.available_width() - 10.0) / 6.0).floor();
        for axis in Axis::ALL {
            let name = axis.to_string().to_uppercase();
            let button = Button::new(("", name.replace('-', "−"), "")).gap(0.0).selected(axis == current);
            let response = ui.add_sized([width, 22.0], button);
            widgets::name(&response, &format!("{label} {name}"));
            if response.on_hover_text(format!("{tooltip}. Turning the hull clears its pins and mounts")).clicked() {
                chosen = Some(axis);
            }
        }
    });
    chosen
}

fn ring(ui: &mut Ui, shields: &Settings, edits: &mut Vec<ModelEdit>) {
    let Settings { mut tension, mut clearance, mut mirror, .. } = *shields;
    let slider = widgets::as_percent(Slider::new(&mut tension, Settings::TENSION_RANGE).max_decimals(2));
    if widgets::slider(ui, "Tension", "At 0% the ring follows the hull's bays; at 100% it is convex", slider) {
        edits.push(ModelEdit::Tension(tension));
    }
    let slider = widgets::as_percent(Slider::new(&mut clearance, Settings::CLEARANCE_RANGE).max_decimals(3));
    if widgets::slider(ui, "Clearance", "The gap between hull and ring, as a share of the ship's length", slider) {
        edits.push(ModelEdit::Clearance(clearance));
    }
    let tooltip = "Keeps port the mirror image of starboard: a node's or mount's twin follows it (M)";
    widgets::field(ui, "Mirror", tooltip, |ui, label| {
        if ui.checkbox(&mut mirror, "").labelled_by(label.id).on_hover_text(tooltip).changed() {
            edits.push(ModelEdit::Mirror(mirror));
        }
        ui.weak(format!("{} pinned", (0..warpfleet_asp::NODE_COUNT).filter(|&node| shields.is_pinned(node)).count()));
    });
}

fn selection(ui: &mut Ui, model: &ModelState, edits: &mut Vec<ModelEdit>) {
    let Some((&first, mut at)) = model.selection().first().and_then(|first| Some((first, model.position(*first)?)))
    else {
        return;
    };
    let title =
        if model.selection().len() == 1 { first.to_string() } else { format!("{} selected", model.selection().len()) };
    widgets::section(ui, &title, |ui| {
        if position(ui, &mut at, first.node().is_none()) {
            edits.push(ModelEdit::Move(first, at));
        }
        if let (Handle::Engine(index), Some(mounts)) = (first, model.mounts()) {
            let mut radius = mounts.engines[index].radius;
            let slider = widgets::as_percent(Slider::new(&mut radius, 0.005..=0.2).max_decimals(3));
            if widgets::slider(ui, "Exhaust", "The plume's radius, as a share of the ship's length", slider) {
                edits.push(ModelEdit::EngineRadius(radius));
            }
        }
        if first.node().is_none() && ui.button((theme::icon(theme::Icon::Trash), "Remove mount")).clicked() {
            edits.push(ModelEdit::Remove);
        }
    });
}

fn position(ui: &mut Ui, at: &mut Vec3, has_height: bool) -> bool {
    let mut changed = false;
    widgets::wide_field(ui, "Position", "In ship lengths: x to starboard, y up, z toward the stern", |ui, _| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
        for (name, value) in [("x ", &mut at.x), ("y ", &mut at.y), ("z ", &mut at.z)] {
            if has_height || name != "y " {
                let field =
                    DragValue::new(value).prefix(name).speed(0.002).max_decimals(if has_height { 2 } else { 3 });
                changed |= ui.add(field.update_while_editing(false)).changed();
            }
        }
    });
    changed
}

fn mesh(ui: &mut Ui, hull: &Hull, settings: &ModelSettings) {
    let list = &hull.draw_list;
    widgets::fact(
        ui,
        "Size",
        "After faces were split into triangles",
        widgets::counted(list.triangle_count(), "triangle"),
    );
    if let Some(original) = &settings.source {
        let tooltip = format!("{} is watched: exporting over it updates this model", original.display());
        widgets::fact(ui, "Original", &tooltip, original.file_name().unwrap_or_default().to_string_lossy());
    }
    for draw in list.draws.iter().take(MAX_MATERIALS_LISTED) {
        ui.horizontal(|ui| {
            let [red, green, blue] = draw.material.color;
            let (swatch, _) = ui.allocate_exact_size(egui::Vec2::splat(14.0), egui::Sense::hover());
            ui.painter().rect_filled(swatch, 3, egui::Rgba::from_rgb(red, green, blue));
            let name = if draw.material.name.is_empty() { "(no material)" } else { &draw.material.name };
            ui.add(egui::Label::new(name).truncate())
                .on_hover_text(widgets::counted(draw.triangle_count(), "triangle"));
        });
    }
}
