//! What names a document.

use serde::{Deserialize, Serialize};
use warpfleet_content::{ContentPath, ModelPath, ShipDesign, Source};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DocumentId {
    File(ContentPath),
    /// A model is several files, of which only the `.ron` is edited.
    Model(ModelPath),
}

impl DocumentId {
    pub fn of(file: ContentPath) -> Self {
        ModelPath::of(&file).map_or(Self::File(file), Self::Model)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::File(path) => path.file_name(),
            Self::Model(model) => model.name(),
        }
    }

    /// Whether this is the design's file or its model.
    pub fn is_about(&self, file: &ContentPath, design: &ShipDesign) -> bool {
        match self {
            Self::File(path) => path == file,
            Self::Model(model) => design.model == *model,
        }
    }

    /// Materials, textures and sounds are the artist's, and are not edited here.
    pub fn is_openable(&self) -> bool {
        !matches!(self, Self::File(path) if path.under("models").or(path.under("sounds")).is_some())
    }

    pub fn exists_in(&self, source: &dyn Source) -> bool {
        match self {
            Self::File(path) => source.contains(path),
            Self::Model(model) => source.contains(&model.obj()) || source.contains(&model.mgx()),
        }
    }

    /// The file that holds its text.
    pub fn file(&self) -> ContentPath {
        match self {
            Self::File(path) => path.clone(),
            Self::Model(model) => model.ron(),
        }
    }
}
