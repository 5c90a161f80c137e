//! The things on a model that can be picked and dragged, and where they are.

use std::fmt;

use glam::{Vec2, Vec3};
use warpfleet_asp::NODE_COUNT;

use super::ModelState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Handle {
    Node(usize),
    Weapon(usize),
    Engine(usize),
}

impl Handle {
    pub fn node(self) -> Option<usize> {
        if let Self::Node(node) = self { Some(node) } else { None }
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Node(node) => write!(f, "Node {node}"),
            Self::Weapon(index) => write!(f, "Weapon mount {}", index + 1),
            Self::Engine(index) => write!(f, "Engine mount {}", index + 1),
        }
    }
}

impl ModelState {
    pub fn handles(&self) -> impl Iterator<Item = Handle> + use<> {
        let (weapons, engines) = self.mounts().map_or((0, 0), |mounts| (mounts.weapons.len(), mounts.engines.len()));
        let mounts = (0..weapons).map(Handle::Weapon).chain((0..engines).map(Handle::Engine));
        mounts.chain((0..NODE_COUNT).map(Handle::Node))
    }

    /// In ship space. Nodes lie at height 0.
    pub fn position(&self, handle: Handle) -> Option<Vec3> {
        match handle {
            Handle::Node(node) => {
                let chain = self.chain()?;
                let point = chain.settings().pin_of(node).or(chain.nodes().get(node).copied())?;
                Some(Vec3::new(point.x, 0.0, point.y))
            }
            Handle::Weapon(index) => self.mounts()?.weapons.get(index).copied(),
            Handle::Engine(index) => self.mounts()?.engines.get(index).map(|engine| engine.position),
        }
    }

    /// Where a handle would be if moved to `(x, z)`. A weapon mount rides on the hull, and cannot leave it.
    pub fn moved_to(&self, handle: Handle, point: Vec2) -> Option<Vec3> {
        let height = match handle {
            Handle::Weapon(_) => self.hull()?.top_at(point)?,
            Handle::Node(_) | Handle::Engine(_) => self.position(handle)?.y,
        };
        Some(Vec3::new(point.x, height, point.y))
    }

    pub fn is_pinned(&self, node: usize) -> bool {
        self.chain().is_some_and(|chain| chain.settings().is_pinned(node))
    }

    pub fn selected_nodes(&self) -> impl Iterator<Item = usize> {
        self.selection.iter().filter_map(|handle| handle.node())
    }

    /// The mount of the same kind opposite across the centreline, while mirror is on.
    pub(super) fn twin_mount(&self, mount: Handle) -> Option<Handle> {
        const NEAR: f32 = 0.01;
        let opposite = mirrored(self.position(mount).filter(|_| self.chain().is_some_and(|c| c.settings().mirror))?);
        let same_kind =
            |other: &Handle| *other != mount && std::mem::discriminant(other) == std::mem::discriminant(&mount);
        self.handles()
            .filter(same_kind)
            .find(|&other| self.position(other).is_some_and(|at| at.distance(opposite) < NEAR))
    }
}

pub(super) fn mirrored(point: Vec3) -> Vec3 {
    point.with_x(-point.x)
}
