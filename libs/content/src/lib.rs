//! Typed designs, scenarios, configs and models: finding, validating, watching and saving them.

mod config;
mod design;
mod path;
mod read;
mod rules;
mod scenario;

pub use config::{ClientConfig, MetaConfig, ServerConfig, Video};
pub use design::{Bank, Curve, MAX_WEAPONS, Role, ShipDesign, Weapon, WeaponKind};
pub use path::{ContentPath, ModelPath, PathError};
pub use rules::Rules;
pub use scenario::{Faction, FleetEntry, Mode, Scenario, Seed};
pub use warpfleet_lang::{Diagnostic, Severity};
