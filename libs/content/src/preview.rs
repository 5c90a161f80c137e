//! What one file describes, read quickly enough for each keystroke: no model or sound is loaded.

use std::sync::Arc;

use crate::file_cache::FileCache;
use crate::library::Library;
use crate::{ContentPath, FileKind, GameContent, ShipDesign, Source, Weapon};

/// A design file's weapons and ships, in its order.
#[derive(Clone, Debug, PartialEq)]
pub struct DesignSet {
    pub weapons: Vec<Arc<Weapon>>,
    pub ships: Vec<Arc<ShipDesign>>,
}

#[derive(Clone, Debug)]
pub enum Preview {
    Designs(Arc<DesignSet>),
    /// Where a design file has errors, the values at fault are stand-ins.
    Scenario(Arc<GameContent>),
}

impl Preview {
    /// None if the file has errors of its own, or is of another kind.
    pub fn read(source: &dyn Source, path: &ContentPath) -> Option<Self> {
        let (entry, cache) = (source.find(path).ok()?, FileCache::default());
        let mut library = Library::new(source, &cache);
        let preview = match FileKind::of(source, path) {
            FileKind::Designs => {
                let file = library.designs(&entry)?;
                let ships = file.ships.iter().map(|ship| ship.value.clone()).collect();
                Self::Designs(Arc::new(DesignSet { weapons: file.weapons.clone(), ships }))
            }
            FileKind::Scenario => {
                let (scenario, designs) = library.scenario(&entry)?;
                let designs = designs.into_iter().map(|(id, (design, _))| (id, design)).collect();
                let (rules, (models, sounds)) = (library.rules(), Default::default());
                Self::Scenario(Arc::new(GameContent { scenario, rules, designs, models, sounds }))
            }
            _ => return None,
        };
        let label = entry.label();
        (!library.diagnostics.iter().any(|found| found.is_error() && found.file == label)).then_some(preview)
    }
}

impl PartialEq for Preview {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Designs(a), Self::Designs(b)) => a == b,
            (Self::Scenario(a), Self::Scenario(b)) => {
                (&a.scenario, &a.rules, &a.designs) == (&b.scenario, &b.rules, &b.designs)
            }
            _ => false,
        }
    }
}
