//! Automatic shield placement: triangles to a silhouette to 40 shield nodes.
//!
//! Points are `(x, z)` in ship space: the bow lies toward -z, starboard toward +x, and the hull's longer side is 1.

mod chain;
mod geometry;
mod nodes;
mod place;
mod settings;
mod silhouette;
mod warning;

pub use chain::Chain;
pub use nodes::{BOW, FACING_COUNT, NODE_COUNT, Nodes, STERN, facing_of, twin};
pub use place::place;
pub use settings::Settings;
pub use silhouette::{Fill, Outline, Silhouette};
pub use warning::{cutting_links, pins_to_blame};
