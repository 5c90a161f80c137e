//! A star and its planets, from a seed.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{Random, Stream};

pub const SYSTEM_RADIUS_KM: f64 = 30_000.0;
const PLANET_LIMIT: usize = 12;
const INNERMOST_ORBIT_KM: f64 = 7_000.0;
const OUTERMOST_ORBIT_KM: f64 = 27_000.0;
/// From the middle of a battle to the nearest planet's surface: near enough to see, and clear of the fighting.
const BATTLE_ALTITUDE_KM: f64 = 2_200.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StarSystem {
    /// Where the star is, as (x, z).
    pub centre_km: DVec2,
    pub star: Star,
    /// Innermost first.
    pub planets: Vec<Planet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Star {
    pub radius_km: f64,
    pub temperature_k: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PlanetClass {
    /// Airless and cratered.
    D,
    /// A gas giant.
    J,
    /// Terrestrial and dry.
    L,
    /// Terrestrial, with seas.
    M,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planet {
    pub class: PlanetClass,
    pub distance_km: f64,
    /// Its heading from the star when the game starts.
    pub azimuth_deg: f64,
    pub period_s: f64,
    pub radius_km: f64,
    pub texture_seed: u64,
}

impl Planet {
    /// From the star to the planet, `seconds` into the game.
    pub fn offset_km(&self, seconds: f64) -> DVec2 {
        let turns = self.azimuth_deg / 360.0 + seconds / self.period_s;
        let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
        DVec2::new(sin, -cos) * self.distance_km
    }

    /// The `index`th of `count`. Each has a band of orbits to itself, so that none can touch.
    fn generate(random: &mut Random, index: usize, count: usize) -> Self {
        use PlanetClass::{D, J, L, M};
        let outwardness = (index as f64 + random.between(0.4, 0.6)) / count as f64;
        let distance_km = INNERMOST_ORBIT_KM + outwardness * (OUTERMOST_ORBIT_KM - INNERMOST_ORBIT_KM);
        let likely = match outwardness {
            ..0.2 => [D, D, L, L],
            ..0.6 => [M, M, L, D],
            _ => [J, J, J, D],
        };
        let class = likely[random.below(likely.len())];
        let radius_km = match class {
            D => random.between(90.0, 180.0),
            L | M => random.between(220.0, 340.0),
            J => random.between(420.0, 620.0),
        };
        // Kepler's third law, slow enough that a planet is still beside a battle when it ends.
        let orbits = distance_km / INNERMOST_ORBIT_KM;
        let period_s = 120.0 * 3600.0 * orbits * orbits.sqrt();
        let azimuth_deg = random.between(0.0, 360.0);
        Self { class, distance_km, azimuth_deg, period_s, radius_km, texture_seed: random.seed() }
    }
}

impl Star {
    /// The star of the system with this seed, without the work of making its planets.
    pub(crate) fn of_system(seed: u64) -> Self {
        Self::generate(&mut Random::new(seed, Stream::System))
    }

    fn generate(random: &mut Random) -> Self {
        let heat = random.between(0.0, 1.0);
        Self { radius_km: 700.0 + 600.0 * heat, temperature_k: (3_200.0 + 6_800.0 * heat * heat) as f32 }
    }
}

impl StarSystem {
    pub(crate) fn new(seed: u64, centre_km: DVec2) -> Self {
        let random = &mut Random::new(seed, Stream::System);
        let star = Star::generate(random);
        let count = 1 + random.below(PLANET_LIMIT);
        Self { centre_km, star, planets: (0..count).map(|index| Planet::generate(random, index, count)).collect() }
    }

    /// A system placed so that the origin, where battles are fought, lies beside one planet and clear of the rest.
    pub fn for_battle(star_seed: u64) -> Self {
        let mut system = Self::new(star_seed, DVec2::ZERO);
        let disputed = system.planets[system.planets.len() / 3];
        let planet_km = disputed.offset_km(0.0);
        let aside_km = planet_km.perp() * (disputed.radius_km + BATTLE_ALTITUDE_KM) / disputed.distance_km;
        system.centre_km = aside_km - planet_km;
        for planet in &mut system.planets {
            let altitude_km = (system.centre_km + planet.offset_km(0.0)).length() - planet.radius_km;
            if *planet != disputed && altitude_km < BATTLE_ALTITUDE_KM {
                planet.azimuth_deg = (planet.azimuth_deg + 180.0) % 360.0;
            }
        }
        system
    }

    /// The centre and radius of the star and of each planet, `seconds` into the game.
    pub fn bodies_km(&self, seconds: f64) -> impl Iterator<Item = (DVec2, f64)> {
        let planets = self.planets.iter().map(move |it| (self.centre_km + it.offset_km(seconds), it.radius_km));
        [(self.centre_km, self.star.radius_km)].into_iter().chain(planets)
    }
}
