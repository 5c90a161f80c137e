//! Getting somewhere: to a point, a place in formation, an unseen enemy, or out of the arena.

use glam::DVec2;
use warpfleet_content::Rules;
use warpfleet_sim::{FactionView, OwnShip, WarpState, direction, heading_of, seconds, turn_between};

/// Warp is worth its spooling for a place this many times as far off as a ship drops out from an enemy.
const WARP_BEYOND_ZONES: f32 = 1.8;
const WARP_ALIGNMENT_DEG: f32 = 10.0;
const CRUISING_WARP: f32 = 1.5;
/// Between two helms a ship at cruising warp covers less than this.
const WARP_ARRIVAL_KM: f32 = 250.0;
/// A ship out of station means to be back in about this long.
const STATION_LAG_S: f64 = 6.0;
/// Slower than this, a ship on station just lies parallel to its guide.
const STEERAGE_KM_S: f64 = 2.0;
const CREEP_KM_S: f64 = 0.01;
const ESCAPE_MARGIN_KM: f64 = 300.0;
/// A search circles the arena at these shares of its radius in turn.
const SEARCH_RINGS: [f64; 3] = [0.1, 0.5, 0.8];
const SEARCH_RING_S: f64 = 240.0;

/// Where to steer.
#[derive(Default)]
pub(crate) struct Course {
    /// Clockwise from the present heading.
    pub turn_deg: f32,
    /// The rate of turn that will hold the course once it is reached.
    pub drift_deg_s: f32,
    pub thrust: f32,
    pub warp: f32,
}

impl Course {
    /// Flat out for a bearing, once the bow has come round far enough for that to help.
    pub fn toward(bearing_deg: f32) -> Self {
        Self { turn_deg: bearing_deg, thrust: ((120.0 - bearing_deg.abs()) / 60.0).clamp(0.0, 1.0), ..Self::default() }
    }

    /// At warp, if it is far.
    pub fn to_point(ship: &OwnShip, rules: &Rules, point_km: DVec2) -> Self {
        let range_km = ship.motion.range_km(point_km);
        let keeps_warp = ship.readiness.warp == WarpState::Engaged && range_km > WARP_ARRIVAL_KM;
        let course = Self::toward(ship.motion.bearing_deg(point_km));
        let is_far = range_km > WARP_BEYOND_ZONES * rules.warp_enemy_zone_km;
        let warps = (is_far || keeps_warp) && course.turn_deg.abs() < WARP_ALIGNMENT_DEG;
        Self { warp: if warps { cruising_warp(ship, rules) } else { 0.0 }, ..course }
    }

    /// Keeps a place in a wedge behind `guide`. Places count from 1, to starboard and port in turn.
    pub fn on_station(ship: &OwnShip, rules: &Rules, guide: &OwnShip, place: usize) -> Self {
        let spacing_km = f64::from((ship.class.length_km + guide.class.length_km) / 2.0 + rules.formation_gap_km / 2.0);
        let ahead = direction(guide.motion.heading_deg);
        let side = if place % 2 == 1 { ahead.perp() } else { -ahead.perp() };
        let station_km = guide.motion.position_km + (side - 0.6 * ahead) * spacing_km * place.div_ceil(2) as f64;
        let passage = Self::to_point(ship, rules, station_km);
        if passage.warp > 0.0 || guide.motion.warp > 0.0 {
            return passage;
        }
        let wanted_km_s = guide.motion.velocity_km_s() + (station_km - ship.motion.position_km) / STATION_LAG_S;
        let way = if wanted_km_s.length() < STEERAGE_KM_S { ahead * CREEP_KM_S } else { wanted_km_s };
        let course = Self::toward(turn_between(ship.motion.heading_deg, heading_of(way)));
        let speed_share = way.length() as f32 / ship.handling(rules).top_speed_km_s.max(f32::EPSILON);
        Self { thrust: course.thrust * speed_share.min(1.0), ..course }
    }

    /// Out by the nearest edge. The drive spools during the turn, and stops once the ship is well outside.
    pub fn escape(view: &FactionView, ship: &OwnShip, rules: &Rules) -> Self {
        let position_km = ship.motion.position_km;
        let course = Self::toward(ship.motion.bearing_deg(2.0 * position_km));
        let is_inside = position_km.length() < view.field.arena_radius_km + ESCAPE_MARGIN_KM;
        Self { warp: if is_inside { cruising_warp(ship, rules) } else { 0.0 }, ..course }
    }

    pub fn search(view: &FactionView, ship: &OwnShip) -> Self {
        let ring = SEARCH_RINGS[(seconds(view.tick) / SEARCH_RING_S) as usize % SEARCH_RINGS.len()];
        let point_km = direction(heading_of(ship.motion.position_km) + 40.0) * ring * view.field.arena_radius_km;
        Self::toward(ship.motion.bearing_deg(point_km))
    }
}

/// 0 after a forced drop, which lets the drive be started again.
fn cruising_warp(ship: &OwnShip, rules: &Rules) -> f32 {
    let is_dropped = ship.readiness.warp == WarpState::Dropped;
    if is_dropped { 0.0 } else { CRUISING_WARP.min(ship.class.warp_limit(&ship.status, rules)) }
}
