//! Typed designs, scenarios, configs and models: finding, validating, watching and saving them.

mod bundle;
mod check;
mod config;
mod design;
mod disk;
mod file_cache;
mod kind;
mod library;
mod loader;
mod model;
mod path;
mod read;
mod resolve;
mod rules;
mod scenario;
mod search_path;
mod source;
mod watcher;

pub use blake3::Hash;
pub use bundle::{Bundle, Manifest, ManifestEntry};
pub use bytes::Bytes;
pub use check::{check, check_file};
pub use config::{ClientConfig, MetaConfig, ServerConfig, Video};
pub use design::{Bank, Curve, MAX_WEAPONS, Role, ShipDesign, Weapon, WeaponKind};
pub use disk::save_atomically;
pub use kind::FileKind;
pub use loader::{GameContent, Loaded, Loader};
pub use model::{EngineMount, Hull, Model, ModelSettings, Mounts};
pub use path::{ContentPath, ModelPath, PathError};
pub use rules::Rules;
pub use scenario::{Faction, FleetEntry, Mode, Scenario, Seed};
pub use search_path::SearchPath;
pub use source::{Entry, File, Missing, Origin, Overlay, Shipped, Source};
pub use warpfleet_lang::{Diagnostic, Severity};
pub use warpfleet_objconv::{Axes, Axis};
pub use watcher::Watcher;
