//! How the shield nodes are numbered: from the bow, round by starboard to the stern, and back by port.

use glam::Vec2;

/// How many nodes a ring has.
pub const NODE_COUNT: usize = 40;
/// How many shield facings share the nodes.
pub const FACING_COUNT: usize = 8;
/// The node on the centreline at the bow.
pub const BOW: usize = 0;
/// The node on the centreline at the stern.
pub const STERN: usize = NODE_COUNT / 2;

/// A ring: each node as `(x, z)` in ship space. Link `i` joins node `i` to the next.
pub type Nodes = [Vec2; NODE_COUNT];

/// The node opposite across the centreline. The bow and stern nodes are their own twins.
pub fn twin(node: usize) -> usize {
    (NODE_COUNT - node % NODE_COUNT) % NODE_COUNT
}

/// The facing that shows a node: facing `k` shows nodes `5k - 2` to `5k + 2`.
pub fn facing_of(node: usize) -> usize {
    const NODES_PER_FACING: usize = NODE_COUNT / FACING_COUNT;
    (node % NODE_COUNT + NODES_PER_FACING / 2) / NODES_PER_FACING % FACING_COUNT
}
