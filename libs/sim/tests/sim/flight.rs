//! Size, motion, power, warp and navigation.

use glam::DVec2;
use warpfleet_sim::{Command, Event, Helm, NavRef, Order, ShipId, Status, WarpState};

use crate::content::{battle, design};
use crate::trial::*;

#[test]
fn a_ship_accelerates_along_its_heading_to_five_km_s_per_thrust_su() {
    let mut trial = Trial::new(duel());
    let start = trial.ship(A).motion;
    assert_eq!(trial.ship(A).class.length_km, 40.0);
    trial.helm(A, |helm| helm.thrust = 1.0);
    trial.run(1.95);
    assert_near(trial.ship(A).motion.speed_km_s, 8.0, 0.01);
    trial.run(8.0);
    let end = trial.ship(A).motion;
    assert_eq!(end.speed_km_s, 20.0);
    assert_near(start.range_km(end.position_km), 150.0, 1.0);
    assert_near(start.bearing_deg(end.position_km), 0.0, 0.01);
    trial.helm(A, |helm| helm.thrust = -1.0);
    trial.run(10.0);
    assert_eq!(trial.ship(A).motion.speed_km_s, -10.0);
}

#[test]
fn the_helm_turns_by_a_share_of_the_turn_rate() {
    let mut trial = Trial::new(duel());
    let start_deg = trial.ship(B).motion.heading_deg;
    trial.helm(B, |helm| helm.turn = 0.5);
    trial.run(3.95);
    assert_near(trial.ship(B).motion.heading_deg - start_deg, 20.0, 0.01);
}

#[test]
fn damage_leaves_a_quarter_of_the_speed_half_the_turn_and_a_fifth_of_the_power() {
    let trial = Trial::new(duel());
    let mut ship = trial.ship(A).clone();
    let rules = &trial.world.content().rules;
    ship.status = Status { thrust_su: 0, power_su: 5, ..ship.status };
    assert_eq!((ship.handling(rules).top_speed_km_s, ship.handling(rules).turn_rate_deg_s), (5.0, 5.0));
    assert_eq!(ship.power(rules).supply, 50.0);
    ship.status.power_su = 0;
    assert_near(ship.power(rules).supply, 20.0, 0.001);
}

#[test]
fn demand_adds_up_recycling_weapons_speed_and_shields() {
    let mut trial = Trial::new(duel());
    trial.helm(A, |helm| (helm.thrust, helm.shield_percent) = (0.5, 60));
    trial.run(5.0);
    trial.fire(A, B, BOW_BEAMS | TUBE);
    assert_near(trial.ship(A).power(&trial.world.content().rules).demand(), 20.0 + 10.0 + 12.0, 0.001);
}

#[test]
fn a_shortage_slows_recycling_and_the_ship() {
    let mut trial = Trial::with(|content| design(content, "dummy").power_rating = 15.0);
    trial.fire(A, B, BOW_BEAMS);
    assert_near(trial.until(|it| it.ship(A).readiness.charge[0] == 1.0), 20.0, 0.1);
    trial.helm(A, |helm| helm.thrust = 1.0);
    trial.run(10.0);
    // 10 km/s makes a demand of 30, of which half is met.
    assert_near(trial.ship(A).motion.speed_km_s, 10.0, 0.01);
}

#[test]
fn a_base_stays_where_it_is() {
    let mut trial = Trial::new(battle(&["ships [fort 1]", "ships [dummy 1]"]));
    let start_km = trial.ship(A).motion.position_km;
    trial.helm(A, |helm| (helm.thrust, helm.warp) = (1.0, 1.0));
    trial.run(20.0);
    assert_eq!(trial.ship(A).motion.position_km, start_km);
}

fn is_at_warp(trial: &Trial) -> bool {
    trial.ship(A).readiness.warp == WarpState::Engaged
}

#[test]
fn warp_spools_for_five_seconds_and_drops_out_near_an_enemy() {
    let mut trial = Trial::with(|content| content.rules.fleet_gap_km = 3000.0);
    trial.helm(A, |helm| helm.warp = 9.0);
    assert_near(trial.until(is_at_warp), 5.0, 0.01);
    assert_eq!((trial.ship(A).motion.warp, trial.ship(A).motion.speed_km_s), (3.0, 2700.0));
    trial.until(|it| !is_at_warp(it));
    assert_near(trial.ship(A).motion.range_km(trial.ship(B).motion.position_km), 1000.0, 0.01);
    assert_eq!(trial.ship(A).motion.speed_km_s, 20.0);
    trial.run(10.0);
    assert_eq!(trial.ship(A).readiness.warp, WarpState::Dropped, "it waits for the helm to ask again");
    assert_eq!(trial.count(|event| matches!(event, Event::WarpEntered { .. } | Event::WarpLeft { .. })), 2);
}

#[test]
fn near_an_enemy_warp_takes_fifteen_seconds_ignores_that_zone_and_silences_weapons() {
    let mut trial = Trial::with(|content| content.rules.fleet_gap_km = 400.0);
    trial.helm(A, |helm| helm.warp = 1.0);
    assert_near(trial.until(is_at_warp), 15.0, 0.01);
    trial.fire(A, B, BOW_BEAMS);
    trial.run(8.0);
    assert!(is_at_warp(&trial));
    assert_eq!(trial.world.records()[0].tally.shots, 0);
}

#[test]
fn warp_su_limit_the_warp_factor() {
    let mut trial = Trial::with(|content| design(content, "dummy").warp_su = 1);
    trial.helm(A, |helm| helm.warp = 3.0);
    trial.until(is_at_warp);
    assert_eq!(trial.ship(A).motion.warp, 0.9);
}

#[test]
fn warp_ends_three_radii_from_the_first_star_or_planet_in_the_way() {
    let mut trial = Trial::with(|content| content.rules.warp_enemy_zone_km = 0.0);
    trial.helm(A, |helm| (helm.nav, helm.warp) = (Some(NavRef::Star), 3.0));
    trial.until(|it| it.ship(A).readiness.warp == WarpState::Dropped);
    let (view, here_km) = (&trial.world.views()[0], trial.ship(A).motion.position_km);
    let bodies = view.nav_points().map(|nav| view.nav_point(nav).unwrap());
    let radii = bodies.map(|body| here_km.distance(body.position_km) / body.radius_km);
    assert_near(radii.fold(f64::MAX, f64::min), 3.0, 0.001);
}

#[test]
fn the_autopilot_stops_on_a_mark_with_or_without_warp() {
    for (warp, mark_km) in [(0.0, DVec2::new(60.0, 640.0)), (0.0, DVec2::ZERO), (3.0, DVec2::new(2000.0, 1500.0))] {
        let mut trial = Trial::new(duel());
        trial.step(&[Order { ship: A, command: Command::Mark { index: 2, position_km: Some(mark_km) } }]);
        trial.helm(A, |helm| (helm.nav, helm.warp) = (Some(NavRef::Mark(2)), warp));
        trial.run(60.0);
        assert_near(trial.ship(A).motion.range_km(mark_km), 0.0, 8.0);
        assert_eq!(trial.ship(A).motion.speed_km_s, 0.0);
        assert_eq!(trial.world.views()[1].nav_point(NavRef::Mark(2)), None, "marks are the faction's own");
    }
}

#[test]
fn orders_out_of_range_are_clamped_or_dropped() {
    let mut trial = Trial::new(duel());
    let wild = Helm {
        turn: f32::NAN,
        thrust: 1e30,
        warp: -4.0,
        shield_percent: 255,
        fire: 0,
        target: Some(ShipId::first(999)),
        nav: Some(NavRef::Planet(200)),
    };
    let mark = |index, km| Order { ship: A, command: Command::Mark { index, position_km: Some(DVec2::splat(km)) } };
    let stale = ShipId { generation: 1, ..B };
    trial.step(&[Order::helm(A, wild), Order::helm(stale, wild), mark(200, 0.0), mark(0, f64::NAN)]);
    assert_eq!(trial.ship(A).helm, Helm { thrust: 1.0, ..Helm::default() });
    assert_eq!(trial.ship(B).helm, Helm::default());
    assert!(trial.world.views()[0].marks_km.iter().all(Option::is_none));
}
