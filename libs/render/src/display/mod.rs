//! Tactical displays, painted with egui alone so that the editor shows just what the game will.

mod dots;
mod placement;
mod ship;
mod silhouette;
mod weapons;

pub use placement::{Placement, arc_bearings};
pub use ship::ShipDisplay;
pub use silhouette::paint_silhouette;
pub use weapons::{WeaponState, weapon_color};
