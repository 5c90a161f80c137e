//! The changes that can be made to a model, each named for the undo list.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec3Swizzles};
use warpfleet_asp::{Chain, Settings};
use warpfleet_content::{Axes, EngineMount, ModelSettings, Mounts};

use super::handle::mirrored;
use super::{Handle, ModelState};
use crate::workspace::history::StepName;

/// Positions are kept to this many steps a ship length, so that the file stays readable.
const GRID: f32 = 10_000.0;
const NEW_ENGINE_RADIUS: f32 = 0.03;

#[derive(Clone, Debug)]
pub enum ModelEdit {
    Select(BTreeSet<Handle>),
    /// Moves a handle to a place, and the rest of the selection with it.
    Move(Handle, Vec3),
    Nudge(Vec2),
    Pin,
    Unpin,
    /// Unpins the selected nodes and takes away the selected mounts.
    Remove,
    Tension(f32),
    Clearance(f32),
    Mirror(bool),
    ResetRing,
    Axes(Axes),
    AddWeaponMount,
    AddEngineMount,
    EngineRadius(f32),
    ResetMounts,
}

impl ModelEdit {
    /// `None` for what changes no file.
    pub(super) fn step_name(&self) -> Option<StepName> {
        Some(StepName::once(match self {
            Self::Select(_) => return None,
            Self::Nudge(_) => return Some(StepName::repeating("nudge")),
            Self::Move(Handle::Node(_), _) => "move node",
            Self::Move(..) => "move mount",
            Self::Pin => "pin",
            Self::Unpin => "unpin",
            Self::Remove => "remove",
            Self::Tension(_) => "tension",
            Self::Clearance(_) => "clearance",
            Self::Mirror(_) => "mirror",
            Self::ResetRing => "reset ring",
            Self::Axes(_) => "axes",
            Self::AddWeaponMount | Self::AddEngineMount => "add mount",
            Self::EngineRadius(_) => "exhaust radius",
            Self::ResetMounts => "reset mounts",
        }))
    }
}

impl ModelState {
    pub(in crate::workspace) fn edit(&mut self, edit: ModelEdit) {
        if let Some(step) = edit.step_name() {
            if !self.is_editable() {
                return;
            }
            self.gesture.get_or_insert_with(|| (step, self.settings.clone()));
        }
        match edit {
            ModelEdit::Select(selection) => self.selection = selection,
            ModelEdit::Move(lead, to) => self.drag(lead, to),
            ModelEdit::Nudge(offset) => self.shift_selection(offset, None),
            ModelEdit::Pin => {
                let nodes: Vec<_> = self.selected_nodes().map(Handle::Node).collect();
                self.put(nodes.into_iter().filter_map(|node| Some((node, self.position(node)?))).collect());
            }
            ModelEdit::Unpin => self.unpin_selection(),
            ModelEdit::Remove => {
                self.unpin_selection();
                self.remove_selected_mounts();
            }
            ModelEdit::Tension(tension) => self.settings.tension = tension,
            ModelEdit::Clearance(clearance) => self.settings.clearance = clearance,
            ModelEdit::Mirror(mirror) => self.set_mirror(mirror),
            ModelEdit::ResetRing => self.reset_ring(),
            ModelEdit::Axes(axes) => self.settings.turn(axes),
            ModelEdit::AddWeaponMount => self.add_mount(|mounts| Handle::Weapon(mounts.weapons.len())),
            ModelEdit::AddEngineMount => self.add_mount(|mounts| Handle::Engine(mounts.engines.len())),
            ModelEdit::EngineRadius(radius) => self.set_engine_radius(radius),
            ModelEdit::ResetMounts => (self.settings.weapon_mounts, self.settings.engine_mounts) = (None, None),
        }
        if let Some(shown) = self.shown.as_mut().filter(|shown| shown.axes == self.settings.axes) {
            let shields = self.settings.shields(&shown.hull);
            if shields != *shown.chain.settings() {
                shown.chain.set(shields);
            }
            self.update_mounts();
        }
    }

    fn drag(&mut self, lead: Handle, to: Vec3) {
        if !self.selection.contains(&lead) {
            self.selection = [lead].into();
        }
        if let Some(from) = self.position(lead) {
            self.shift_selection((to - from).xz(), Some((lead, to)));
        }
    }

    fn shift_selection(&mut self, offset: Vec2, lead: Option<(Handle, Vec3)>) {
        let others = self.selection.iter().filter(|&&handle| lead.is_none_or(|(lead, _)| lead != handle));
        let mut moves: Vec<_> = others
            .filter_map(|&handle| Some((handle, self.moved_to(handle, self.position(handle)?.xz() + offset)?)))
            .chain(lead)
            .collect();
        // Of two selected twins the later one wins, and that should be the one on the side being dragged.
        let leads_to_port = lead.is_some_and(|(_, to)| to.x < 0.0);
        moves.sort_by_key(|(_, to)| (to.x < 0.0) == leads_to_port);
        self.put(moves);
    }

    fn put(&mut self, moves: Vec<(Handle, Vec3)>) {
        for (handle, to) in moves {
            let limit = Vec3::splat(ModelSettings::MAX_COORDINATE);
            let to = (to.clamp(-limit, limit) * GRID).round() / GRID;
            if let Handle::Node(node) = handle {
                self.change_pins(|shields| shields.pin(node, to.xz()));
                continue;
            }
            let twin = self.twin_mount(handle).map(|twin| (twin, mirrored(to)));
            self.change_mounts(|mounts| {
                for (mount, to) in twin.into_iter().chain([(handle, to)]) {
                    match mount {
                        Handle::Weapon(index) => mounts.weapons[index] = to,
                        Handle::Engine(index) => mounts.engines[index].position = to,
                        Handle::Node(_) => {}
                    }
                }
            });
        }
    }

    fn unpin_selection(&mut self) {
        let nodes: Vec<usize> = self.selected_nodes().collect();
        self.change_pins(|shields| nodes.into_iter().for_each(|node| shields.unpin(node)));
    }

    fn change_pins(&mut self, change: impl FnOnce(&mut Settings)) {
        let Some(mut shields) = self.hull().map(|hull| self.settings.shields(hull)) else { return };
        change(&mut shields);
        self.settings.pins = shields.pins;
    }

    /// A choice that is the hull's default is not written, so that toggling twice leaves the file as it was.
    fn set_mirror(&mut self, mirror: bool) {
        let default = self.hull().map(|hull| hull.silhouette.is_symmetrical());
        self.settings.mirror = Some(mirror).filter(|_| default != Some(mirror));
    }

    fn reset_ring(&mut self) {
        let ModelSettings { tension, clearance, mirror, pins, .. } = ModelSettings::default();
        self.settings = ModelSettings { tension, clearance, mirror, pins, ..self.settings.clone() };
        if let Some(shown) = &mut self.shown {
            shown.chain = Chain::new(shown.hull.silhouette.clone(), self.settings.shields(&shown.hull));
        }
    }

    /// Only the kind of mount that changed stops following the hull's defaults.
    fn change_mounts(&mut self, change: impl FnOnce(&mut Mounts)) {
        let Some(shown) = &mut self.shown else { return };
        let before = shown.mounts.clone();
        change(&mut shown.mounts);
        if shown.mounts.weapons != before.weapons {
            self.settings.weapon_mounts = Some(shown.mounts.weapons.clone());
        }
        if shown.mounts.engines != before.engines {
            self.settings.engine_mounts = Some(shown.mounts.engines.clone());
        }
    }

    /// With mirror on, adds a pair, so that dragging one pulls them apart.
    fn add_mount(&mut self, next: fn(&Mounts) -> Handle) {
        let Some(shown) = &self.shown else { return };
        let (handle, count) = (next(&shown.mounts), if shown.chain.settings().mirror { 2 } else { 1 });
        let on_top = Vec3::Y * shown.hull.top_at(Vec2::ZERO).unwrap_or_default();
        let engine = EngineMount { position: Vec3::Z * shown.hull.silhouette.bounds().1.y, radius: NEW_ENGINE_RADIUS };
        let total = |first: usize| (first + count).min(ModelSettings::MAX_MOUNTS);
        self.change_mounts(|mounts| match handle {
            Handle::Weapon(first) => mounts.weapons.resize(total(first), on_top),
            Handle::Engine(first) => mounts.engines.resize(total(first), engine),
            Handle::Node(_) => {}
        });
        self.selection = [handle].into();
    }

    fn selected_mounts_and_twins(&self) -> BTreeSet<Handle> {
        let mounts = self.selection.iter().copied().filter(|handle| handle.node().is_none());
        mounts.flat_map(|mount| self.twin_mount(mount).into_iter().chain([mount])).collect()
    }

    fn set_engine_radius(&mut self, radius: f32) {
        let chosen = self.selected_mounts_and_twins();
        self.change_mounts(|mounts| {
            let engines = mounts.engines.iter_mut().enumerate();
            engines.filter(|(index, _)| chosen.contains(&Handle::Engine(*index))).for_each(|(_, e)| e.radius = radius);
        });
    }

    fn remove_selected_mounts(&mut self) {
        let chosen = self.selected_mounts_and_twins();
        self.change_mounts(|mounts| {
            for mount in chosen.iter().rev() {
                match *mount {
                    Handle::Weapon(index) => _ = mounts.weapons.remove(index),
                    Handle::Engine(index) => _ = mounts.engines.remove(index),
                    Handle::Node(_) => {}
                }
            }
        });
        self.selection.retain(|handle| handle.node().is_some());
    }
}
