//! Where panels and open documents sit in the window.

use egui_tiles::{Container, Linear, LinearDir, Tile, TileId, Tiles, Tree};
use serde::{Deserialize, Serialize};

use crate::workspace::DocumentId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pane {
    Browser,
    Inspector,
    GameDisplay,
    Source,
    Problems,
    Document(DocumentId),
    /// Holds the documents' place while none is open.
    Start,
}

#[derive(Serialize, Deserialize)]
pub struct Dock {
    pub tree: Tree<Pane>,
}

impl Default for Dock {
    fn default() -> Self {
        let mut tiles = Tiles::default();
        let mut tabs = |panes: &[Pane]| {
            let panes = panes.iter().map(|pane| tiles.insert_pane(pane.clone())).collect();
            tiles.insert_tab_tile(panes)
        };
        let [browser, documents, inspector, display, problems, source] =
            [Pane::Browser, Pane::Start, Pane::Inspector, Pane::GameDisplay, Pane::Problems, Pane::Source]
                .map(|pane| tabs(&[pane]));
        let mut split = |direction: LinearDir, parts: &[(TileId, f32)]| {
            let mut linear = Linear::new(direction, parts.iter().map(|(tile, _)| *tile).collect());
            parts.iter().for_each(|(tile, share)| linear.shares.set_share(*tile, *share));
            tiles.insert_container(linear)
        };
        let bottom = split(LinearDir::Horizontal, &[(problems, 0.85), (source, 1.15)]);
        let centre = split(LinearDir::Vertical, &[(documents, 1.44), (bottom, 0.56)]);
        let right = split(LinearDir::Vertical, &[(inspector, 1.22), (display, 0.78)]);
        let root = split(LinearDir::Horizontal, &[(browser, 0.48), (centre, 1.86), (right, 0.66)]);
        Self { tree: Tree::new(egui::Id::unique("dock"), root, tiles) }
    }
}

impl Dock {
    /// The documents that have a tab.
    pub fn documents(&self) -> impl Iterator<Item = &DocumentId> {
        self.tree.tiles.tiles().filter_map(|tile| match tile {
            Tile::Pane(Pane::Document(id)) => Some(id),
            _ => None,
        })
    }

    /// A document whose tab is in front.
    pub fn shown_document(&self) -> Option<&DocumentId> {
        self.tree.active_tiles().into_iter().find_map(|tile| match self.tree.tiles.get_pane(&tile) {
            Some(Pane::Document(id)) => Some(id),
            _ => None,
        })
    }

    /// Hides or shows a panel that has its tab bar to itself. Its neighbours take the room.
    pub fn set_hidden(&mut self, pane: &Pane, is_hidden: bool) {
        let tiles = &mut self.tree.tiles;
        if let Some(tabs) = tiles.find_pane(pane).and_then(|pane| tiles.parent_of(pane)) {
            let is_alone = tiles.get_container(tabs).is_some_and(|tabs| tabs.num_children() == 1);
            tiles.set_visible(tabs, !(is_hidden && is_alone));
        }
    }

    pub fn bring_forward(&mut self, wanted: &Pane) {
        self.tree.make_active(|_, tile| matches!(tile, Tile::Pane(pane) if pane == wanted));
    }

    /// Brings a document's tab forward, first adding it next to `beside` if it has none.
    pub fn show(&mut self, id: &DocumentId, beside: Option<&DocumentId>) {
        let pane = Pane::Document(id.clone());
        if self.tile_of(&pane).is_none() && !self.replace(&Pane::Start, pane.clone()) {
            let neighbour =
                beside.into_iter().chain(self.documents()).find_map(|id| self.tile_of(&Pane::Document(id.clone())));
            let tabs = neighbour.and_then(|tile| self.tree.tiles.parent_of(tile));
            let tile = self.tree.tiles.insert_pane(pane.clone());
            if let Some(Tile::Container(tabs)) = tabs.and_then(|tabs| self.tree.tiles.get_mut(tabs)) {
                tabs.add_child(tile);
            }
        }
        self.bring_forward(&pane);
    }

    pub fn remove(&mut self, id: &DocumentId) {
        let pane = Pane::Document(id.clone());
        if self.documents().all(|other| other == id) {
            self.replace(&pane, Pane::Start);
        } else if let Some(tile) = self.tile_of(&pane) {
            let parent = self.tree.tiles.parent_of(tile);
            self.tree.remove_recursively(tile);
            if let Some(Tile::Container(Container::Tabs(tabs))) = parent.and_then(|id| self.tree.tiles.get_mut(id)) {
                tabs.active = tabs.active.filter(|active| *active != tile).or(tabs.children.last().copied());
            }
        }
    }

    /// Whether `old` was there to be replaced.
    pub fn replace(&mut self, old: &Pane, new: Pane) -> bool {
        self.tile_of(old).map(|tile| self.tree.tiles.insert(tile, Tile::Pane(new))).is_some()
    }

    fn tile_of(&self, pane: &Pane) -> Option<TileId> {
        self.tree.tiles.find_pane(pane)
    }
}
