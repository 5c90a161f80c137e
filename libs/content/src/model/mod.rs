//! Models as the game shows them: a hull, its shield ring and its mounts.

mod cache;
mod converter_files;
mod engines;
mod hull;
mod mounts;
mod placeholder;
mod settings;
mod surface;

use std::sync::{Arc, LazyLock};

use blake3::Hash;
pub(crate) use cache::{LoadedModel, ModelCache};
pub(crate) use converter_files::{ConverterFiles, diagnose};
pub use hull::Hull;
pub use mounts::{EngineMount, Mounts};
pub use settings::ModelSettings;
use warpfleet_asp::{Nodes, Silhouette};
use warpfleet_drawlist::DrawList;

/// Everything is in ship space.
#[derive(Clone, Debug)]
pub struct Model {
    pub draw_list: Arc<DrawList>,
    pub silhouette: Arc<Silhouette>,
    pub nodes: Nodes,
    pub mounts: Mounts,
    /// Changes when the draw list does, and not with nodes or mounts.
    pub mesh_hash: Hash,
}

impl Model {
    pub fn new(hull: &Hull, settings: &ModelSettings) -> Self {
        Self {
            draw_list: hull.draw_list.clone(),
            silhouette: hull.silhouette.clone(),
            nodes: settings.nodes_for(hull),
            mounts: settings.mounts_for(hull),
            mesh_hash: hull.mesh_hash,
        }
    }

    /// What stands in for a missing model.
    pub fn placeholder() -> Arc<Self> {
        static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
            Arc::new(Model::new(&Hull::new(placeholder::wedge(), Vec::new()), &ModelSettings::default()))
        });
        MODEL.clone()
    }
}
