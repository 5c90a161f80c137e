//! One ship's helm: do its duty and fight what it meets, within the arena and the power there is.

use glam::DVec2;
use warpfleet_content::Rules;
use warpfleet_sim::{Contact, FactionView, Helm, NavRef, OwnShip};

use crate::doctrine::Doctrine;
use crate::duty::Duty;
use crate::engagement::Engagement;
use crate::matchup::Matchups;
use crate::navigation::Course;
use crate::{gunnery, manoeuvre};

/// A turn is spread over this long, which is more than the time between two helms, so that it does not overshoot.
const TURN_LAG_S: f32 = 0.7;
/// Manoeuvring for position starts this far outside the reach of any weapon.
const APPROACH_KM: f32 = 150.0;
const ARENA_MARGIN_KM: f64 = 30.0;
/// Shield power kept above what stops leaks, since demand jumps when weapons fire.
const SHIELD_MARGIN: f32 = 1.12;
/// The autopilot takes over this close to a base.
const DOCK_APPROACH_KM: f32 = 300.0;

/// What all of a faction's captains and leaders go by.
#[derive(Clone, Copy)]
pub(crate) struct Briefing<'a> {
    pub view: &'a FactionView,
    pub rules: &'a Rules,
    pub doctrine: &'a Doctrine,
}

/// `own_choice` is the enemy that the captain would fight if left alone.
pub(crate) fn helm(
    briefing: Briefing,
    ship: &OwnShip,
    duty: Duty,
    own_choice: Option<&Contact>,
    matchups: &mut Matchups,
) -> Helm {
    let Briefing { view, rules, doctrine } = briefing;
    let quarry = match duty {
        Duty::Attack(enemy) => Some(enemy),
        _ => own_choice,
    };
    let fight = quarry.map(|enemy| Engagement::new(ship, enemy, matchups));
    // On the way to the enemy that it was given, a ship fires on any other that comes in reach.
    let passing = own_choice
        .filter(|enemy| fight.as_ref().is_some_and(|it| it.enemy.id != enemy.id && !it.is_in_reach()))
        .map(|enemy| Engagement::new(ship, enemy, matchups))
        .filter(Engagement::is_in_reach);
    let shot = passing.as_ref().or(fight.as_ref());
    let mut helm = Helm {
        target: shot.map(|it| it.enemy.id),
        fire: shot.filter(|it| it.is_in_reach()).map_or(0, |it| gunnery::triggers(briefing, it)),
        ..Helm::default()
    };
    if doctrine.is_drilled {
        helm.shield_percent = shield_percent(ship, rules);
    }

    let is_threatened = fight.as_ref().is_some_and(|it| it.is_within(it.matchup.enemy_reach_km + APPROACH_KM));
    let close_fight = fight.as_ref().filter(|it| is_threatened || it.is_within(it.matchup.own_reach_km + APPROACH_KM));
    let mut course = match (duty, close_fight) {
        (Duty::Retreat, _) => Course::escape(view, ship, rules),
        (Duty::Escort { guide, place }, _) => Course::on_station(ship, rules, guide, place),
        (Duty::Refit(base), _) if ship.motion.range_km(base.motion.position_km) > DOCK_APPROACH_KM => {
            Course::to_point(ship, rules, base.motion.position_km)
        }
        // With an enemy at hand it fights under the base's guns instead, since docking takes the shields down.
        (Duty::Refit(base), _) if !is_threatened => return dock(helm, ship, base, rules),
        (_, Some(fight)) => manoeuvre::course(briefing, fight),
        (_, None) => match quarry {
            Some(enemy) if enemy.lost_tick.is_none() => Course::to_point(ship, rules, enemy.motion.position_km),
            Some(enemy) => Course::toward(ship.motion.bearing_deg(enemy.motion.position_km)),
            None => Course::search(view, ship),
        },
    };
    let is_at_edge = ship.motion.position_km.length() > view.field.arena_radius_km - ARENA_MARGIN_KM;
    if is_at_edge && !matches!(duty, Duty::Retreat) && !ship.class.is_base() {
        course = Course::toward(ship.motion.bearing_deg(DVec2::ZERO));
    }
    let turn_rate_deg_s = ship.class.handling(rules, &ship.status, 0.0, 1.0).turn_rate_deg_s;
    let turn = (course.turn_deg / TURN_LAG_S + course.drift_deg_s) / turn_rate_deg_s;
    Helm { turn, thrust: course.thrust, warp: course.warp, ..helm }.clamped()
}

fn dock(helm: Helm, ship: &OwnShip, base: &OwnShip, rules: &Rules) -> Helm {
    let is_alongside = ship.motion.range_km(base.motion.position_km) <= base.class.dock_reach_km(rules);
    let shield_percent = if is_alongside { 0 } else { helm.shield_percent };
    Helm { nav: Some(NavRef::Base(base.id)), shield_percent, ..helm }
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
