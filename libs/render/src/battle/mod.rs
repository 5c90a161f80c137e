//! From the simulation's ships and events to hulls, effects and displays, for whoever is watching a battle.

mod afterglow;
mod effects;
mod ships;

pub use afterglow::{Afterglow, FIGURE_S, Glow, Volley};
pub use effects::effects;
use egui::Color32;
pub use ships::{display, hulls, weapon_states};
use warpfleet_content::GameContent;
use warpfleet_sim::{FactionId, Motion, Readiness, ShipClass, ShipId, Status};

/// What a watcher knows of a battle in one frame. Each answer is none for what sensors do not show.
pub trait Sight {
    fn content(&self) -> &GameContent;
    /// Game time, running smoothly.
    fn seconds(&self) -> f64;
    fn ships(&self) -> impl Iterator<Item = (ShipId, FactionId)>;
    /// Whether a ship is where it was last seen, rather than where it is.
    fn is_lost(&self, ship: ShipId) -> bool;
    fn class(&self, ship: ShipId) -> Option<&ShipClass>;
    fn motion(&self, ship: ShipId) -> Option<&Motion>;
    fn status(&self, ship: ShipId) -> Option<&Status>;
    fn readiness(&self, ship: ShipId) -> Option<&Readiness>;
    fn color(&self, faction: FactionId) -> Color32;
}

/// `3:07`.
pub fn clock(seconds: f64) -> String {
    let seconds = seconds.max(0.0) as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The renderer's name for a ship.
fn scene_id(ship: ShipId) -> u64 {
    u64::from(ship.generation) << 16 | u64::from(ship.slot)
}
