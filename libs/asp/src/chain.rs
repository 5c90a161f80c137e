//! The live chain that the editor shows.

use std::sync::Arc;

use crate::{Nodes, Settings, Silhouette, place};

#[derive(Clone, Debug)]
pub struct Chain {
    silhouette: Arc<Silhouette>,
    settings: Settings,
    nodes: Nodes,
}

impl Chain {
    pub fn new(silhouette: Arc<Silhouette>, settings: Settings) -> Self {
        let nodes = place(&silhouette, &settings);
        Self { silhouette, settings, nodes }
    }
    pub fn resting(silhouette: Arc<Silhouette>, settings: Settings, nodes: Nodes) -> Self {
        Self { silhouette, settings, nodes }
    }
    pub fn set(&mut self, settings: Settings) {
        self.nodes = place(&self.silhouette, &settings);
        self.settings = settings;
    }
    pub fn step(&mut self) {}
    pub fn is_settled(&self) -> bool {
        true
    }
    pub fn nodes(&self) -> &Nodes {
        &self.nodes
    }
    /// Where the nodes will come to rest: what to save.
    pub fn settled_nodes(&self) -> &Nodes {
        &self.nodes
    }
    pub fn settings(&self) -> &Settings {
        &self.settings
    }
    pub fn silhouette(&self) -> &Arc<Silhouette> {
        &self.silhouette
    }
}
