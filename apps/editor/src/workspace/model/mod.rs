//! The live state of a model's document: its settings, hull, moving chain and selection.

mod edit;
mod handle;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use edit::ModelEdit;
pub use handle::Handle;
use warpfleet_asp::{Chain, cutting_links, pins_to_blame};
use warpfleet_content::{Axes, Diagnostic, Hull, ModelSettings, Mounts};

use super::history::StepName;

#[derive(Default)]
pub struct ModelState {
    /// From the last text that could be read, plus the gesture under way.
    settings: ModelSettings,
    text_errors: Vec<Diagnostic>,
    /// The gesture under way, and the settings before it.
    gesture: Option<(StepName, ModelSettings)>,
    /// The last hull that converted.
    shown: Option<Shown>,
    hull_error: Option<Diagnostic>,
    /// The axes of the last conversion, good or bad; `None` when the files may have changed since.
    converted_with: Option<Axes>,
    selection: BTreeSet<Handle>,
}

struct Shown {
    hull: Arc<Hull>,
    axes: Axes,
    chain: Chain,
    mounts: Mounts,
}

impl ModelState {
    pub fn settings(&self) -> &ModelSettings {
        &self.settings
    }

    pub fn hull(&self) -> Option<&Hull> {
        self.shown.as_ref().map(|shown| &*shown.hull)
    }

    pub fn chain(&self) -> Option<&Chain> {
        self.shown.as_ref().map(|shown| &shown.chain)
    }

    pub fn mounts(&self) -> Option<&Mounts> {
        self.shown.as_ref().map(|shown| &shown.mounts)
    }

    pub fn selection(&self) -> &BTreeSet<Handle> {
        &self.selection
    }

    /// Why the views show an older state, or none.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.text_errors.iter().chain(&self.hull_error)
    }

    /// An edit writes the text anew, which would lose whatever is being typed there.
    pub fn is_editable(&self) -> bool {
        self.text_errors.is_empty() && self.shown.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.chain().is_some_and(|chain| !chain.is_settled())
    }

    pub fn cutting_links(&self) -> Vec<usize> {
        self.chain().map(|chain| cutting_links(chain.silhouette(), chain.nodes())).unwrap_or_default()
    }

    /// Names the pins that force a link through the hull or across another.
    pub fn pin_warning(&self) -> Option<String> {
        let chain = self.chain()?;
        let pins = pins_to_blame(chain.silhouette(), chain.settings(), chain.settled_nodes());
        let names = pins.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        match pins.len() {
            0 => None,
            1 => Some(format!("The pin on node {names} forces a link through the hull or across another")),
            _ => Some(format!("The pins on nodes {names} force links through the hull or across others")),
        }
    }

    pub(in crate::workspace) fn read(&mut self, parsed: Result<ModelSettings, Vec<Diagnostic>>) {
        match parsed {
            Ok(settings) => (self.settings, self.text_errors) = (settings, Vec::new()),
            Err(errors) => return self.text_errors = errors,
        }
        let Some(shown) = self.shown.as_mut().filter(|shown| shown.axes == self.settings.axes) else { return };
        let shields = self.settings.shields(&shown.hull);
        shown.chain.set(shields.clone());
        // Nodes typed into the text are where no chain would settle.
        if let Some(nodes) = self.settings.saved_nodes(&shown.hull).filter(|nodes| nodes != shown.chain.settled_nodes())
        {
            shown.chain = Chain::resting(shown.hull.silhouette.clone(), shields, nodes);
        }
        self.update_mounts();
    }

    /// The axes to convert with, if the hull may be out of date.
    pub(in crate::workspace) fn wanted_hull(&self) -> Option<Axes> {
        Some(self.settings.axes).filter(|&axes| self.converted_with != Some(axes))
    }

    pub(in crate::workspace) fn doubt_hull(&mut self) {
        self.converted_with = None;
    }

    pub(in crate::workspace) fn start_converting(&mut self) {
        self.converted_with = Some(self.settings.axes);
    }

    /// A ring that is not yet saved for this hull starts wide, and the artist watches it shrink on.
    pub(in crate::workspace) fn take_hull(
        &mut self,
        axes: Axes,
        result: Result<Arc<Hull>, Diagnostic>,
        shrink_on: bool,
    ) {
        if axes != self.settings.axes {
            return self.doubt_hull();
        }
        self.hull_error = result.as_ref().err().cloned();
        let Ok(hull) = result else { return };
        if self.shown.as_ref().is_some_and(|shown| shown.axes == axes && Arc::ptr_eq(&shown.hull, &hull)) {
            return;
        }
        let (silhouette, shields) = (hull.silhouette.clone(), self.settings.shields(&hull));
        let chain = match self.settings.saved_nodes(&hull).filter(|_| !shrink_on) {
            Some(nodes) => Chain::resting(silhouette, shields, nodes),
            None => Chain::new(silhouette, shields),
        };
        self.shown = Some(Shown { hull, axes, chain, mounts: Mounts::default() });
        self.update_mounts();
    }

    pub(in crate::workspace) fn step(&mut self) {
        self.shown.iter_mut().for_each(|shown| shown.chain.step());
    }

    pub(in crate::workspace) fn is_mid_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// New axes need their hull before there are nodes to write.
    pub(in crate::workspace) fn awaits_hull(&self) -> bool {
        self.hull_error.is_none() && self.shown.as_ref().is_some_and(|shown| shown.axes != self.settings.axes)
    }

    pub(in crate::workspace) fn is_other_gesture(&self, edit: &ModelEdit) -> bool {
        self.gesture.as_ref().zip(edit.step_name()).is_some_and(|((current, _), next)| *current != next)
    }

    /// The step and the new text, if the gesture changed anything.
    pub(in crate::workspace) fn finish_gesture(&mut self) -> Option<(StepName, String)> {
        let (step, before) = self.gesture.take()?;
        let shown = self.shown.as_ref().filter(|shown| shown.axes == self.settings.axes);
        if self.settings == before
            && shown.is_none_or(|shown| before.nodes_for(&shown.hull) == *shown.chain.settled_nodes())
        {
            return None;
        }
        if let Some(shown) = shown {
            self.settings.keep_nodes(&shown.hull, shown.chain.settled_nodes());
        }
        Some((step, self.settings.to_text()))
    }

    fn update_mounts(&mut self) {
        self.shown.iter_mut().for_each(|shown| shown.mounts = self.settings.mounts_for(&shown.hull));
        let mut selection = std::mem::take(&mut self.selection);
        selection.retain(|&handle| self.position(handle).is_some());
        self.selection = selection;
    }
}
