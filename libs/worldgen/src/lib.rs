//! Star systems and fleets from seeds.

mod cost;
mod fleet;
mod random;
mod system;

pub use cost::design_cost;
pub use fleet::{FLEET_LIMIT, Fleet, FleetError, FleetShip, Muster, SQUADRON_LIMIT};
pub use random::{Random, Stream};
pub use system::{Planet, PlanetClass, SYSTEM_RADIUS_KM, Star, StarSystem};
