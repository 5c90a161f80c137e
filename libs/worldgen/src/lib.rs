//! Sectors, star systems, planet textures and fleets from seeds.

mod cost;
mod fleet;
mod names;
mod noise;
mod random;
mod sector;
mod surface;
mod system;
mod theatre;

pub use cost::design_cost;
pub use fleet::{FLEET_LIMIT, Fleet, FleetError, FleetShip, Muster, SQUADRON_LIMIT};
pub use random::{Random, Stream};
pub use sector::{MIN_DISTANCE_KM, Sector, Site};
pub use surface::Surface;
pub use system::{Planet, PlanetClass, SYSTEM_RADIUS_KM, Star, StarSystem};
pub use theatre::{Base, Placement, Post, Prospects, TaskForce, Theatre};
