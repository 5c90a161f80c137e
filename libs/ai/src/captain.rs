//! One ship's helm: fight the target, close on it or search for one, within the arena and the power there is.

use glam::DVec2;
use warpfleet_content::Rules;
use warpfleet_sim::{Contact, FactionView, Helm, OwnShip, WarpState, direction, heading_of, seconds, turn_between};

use crate::matchup::{Matchup, Matchups};
use crate::{gunnery, manoeuvre};

/// A turn is spread over this long, which is more than the time between two helms, so that it does not overshoot.
const TURN_LAG_S: f32 = 0.7;
/// Manoeuvring for position starts this far outside the reach of any weapon.
const APPROACH_KM: f32 = 150.0;
const ARENA_MARGIN_KM: f64 = 30.0;
/// Warp is worth its spooling for a target this many times as far off as a ship drops out.
const WARP_BEYOND_ZONES: f32 = 1.8;
const WARP_ALIGNMENT_DEG: f32 = 10.0;
const CRUISING_WARP: f32 = 1.5;
/// Shield power kept above what stops leaks, since demand jumps when weapons fire.
const SHIELD_MARGIN: f32 = 1.12;
/// A search circles the arena at these shares of its radius in turn.
const SEARCH_RINGS: [f64; 3] = [0.1, 0.5, 0.8];
const SEARCH_RING_S: f64 = 240.0;

/// A ship and its target at this moment.
pub(crate) struct Engagement<'a> {
    pub ship: &'a OwnShip,
    pub enemy: &'a Contact,
    pub matchup: Matchup,
    pub range_km: f32,
    pub bearing_deg: f32,
    pub closing_km_s: f32,
    /// How fast the line between the two swings clockwise.
    pub swing_deg_s: f32,
    /// Where the ship lies as seen from the enemy's bow.
    pub aspect_deg: f32,
}

impl<'a> Engagement<'a> {
    fn new(ship: &'a OwnShip, enemy: &'a Contact, matchups: &mut Matchups) -> Self {
        let offset_km = enemy.motion.position_km - ship.motion.position_km;
        let range_km = offset_km.length().max(1.0);
        let line_deg = heading_of(offset_km);
        let velocity_km_s = enemy.motion.velocity_km_s() - ship.motion.velocity_km_s();
        // A blip is taken for an equal.
        let enemy_class = enemy.identity.as_ref().map_or(&ship.class, |identity| &identity.class);
        Self {
            ship,
            enemy,
            matchup: matchups.get(&ship.class, enemy_class),
            range_km: range_km as f32,
            bearing_deg: turn_between(ship.motion.heading_deg, line_deg),
            closing_km_s: (-velocity_km_s.dot(offset_km) / range_km) as f32,
            swing_deg_s: (offset_km.perp_dot(velocity_km_s) / (range_km * range_km)).to_degrees() as f32,
            aspect_deg: turn_between(enemy.motion.heading_deg, line_deg + 180.0),
        }
    }
}

/// Where to steer.
pub(crate) struct Course {
    /// Clockwise from the present heading.
    pub turn_deg: f32,
    /// The rate of turn that will hold the course once it is reached.
    pub drift_deg_s: f32,
    pub thrust: f32,
}

impl Course {
    /// Flat out for a bearing, once the bow has come round far enough for that to help.
    fn toward(bearing_deg: f32) -> Self {
        Self { turn_deg: bearing_deg, drift_deg_s: 0.0, thrust: ((100.0 - bearing_deg.abs()) / 40.0).clamp(-1.0, 1.0) }
    }
}

pub(crate) fn helm(
    view: &FactionView,
    rules: &Rules,
    ship: &OwnShip,
    target: Option<&Contact>,
    matchups: &mut Matchups,
) -> Helm {
    let mut helm = Helm { target: target.map(|it| it.id), ..Helm::default() };
    let mut course = match target.map(|enemy| Engagement::new(ship, enemy, matchups)) {
        None => Course::toward(ship.motion.bearing_deg(search_point_km(view, ship))),
        Some(fight) if fight.enemy.lost_tick.is_some() => Course::toward(fight.bearing_deg),
        Some(fight) if fight.range_km > fight.matchup.reach_km + APPROACH_KM => {
            let is_far = fight.range_km > WARP_BEYOND_ZONES * rules.warp_enemy_zone_km;
            let keeps_warp = ship.readiness.warp == WarpState::Engaged && fight.range_km > rules.warp_enemy_zone_km;
            let may_warp = fight.bearing_deg.abs() < WARP_ALIGNMENT_DEG && ship.readiness.warp != WarpState::Dropped;
            if (is_far || keeps_warp) && may_warp {
                helm.warp = CRUISING_WARP.min(ship.class.warp_limit(&ship.status, rules));
            }
            Course::toward(fight.bearing_deg)
        }
        Some(fight) => {
            helm.fire = gunnery::triggers(&fight);
            manoeuvre::course(&fight, view.own.len() > 1)
        }
    };
    if ship.motion.position_km.length() > view.field.arena_radius_km - ARENA_MARGIN_KM {
        course = Course::toward(ship.motion.bearing_deg(DVec2::ZERO));
        helm.warp = 0.0;
    }
    let turn_rate_deg_s = ship.class.handling(rules, &ship.status, 0.0, 1.0).turn_rate_deg_s;
    helm.turn = (course.turn_deg / TURN_LAG_S + course.drift_deg_s) / turn_rate_deg_s;
    helm.thrust = course.thrust;
    helm.shield_percent = shield_percent(ship, rules);
    helm.clamped()
}

fn search_point_km(view: &FactionView, ship: &OwnShip) -> DVec2 {
    let ring = SEARCH_RINGS[(seconds(view.tick) / SEARCH_RING_S) as usize % SEARCH_RINGS.len()];
    direction(heading_of(ship.motion.position_km) + 40.0) * ring * view.field.arena_radius_km
}

/// All the power that is spare, and in a shortage just enough that nothing leaks through.
fn shield_percent(ship: &OwnShip, rules: &Rules) -> u8 {
    let power = ship.power(rules);
    let others = power.demand() - power.shields;
    let spare = (power.supply - others) / rules.shield_drain_per_percent;
    let tight = 100.0 * rules.shield_tight_power_share * SHIELD_MARGIN;
    // What is delivered is percent × supply / (others + drain × percent); solved for the percent.
    let in_shortage = tight * others / (power.supply - rules.shield_drain_per_percent * tight).max(f32::EPSILON);
    let wanted = if ship.class.shield_points > 0.0 { spare.max(tight).max(in_shortage) } else { 0.0 };
    wanted.min(100.0) as u8
}
