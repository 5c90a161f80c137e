//! What each faction sees.

use warpfleet_content::GameContent;
use warpfleet_sim::{Event, FactionId, ShipId};

use crate::content::{battle, design};
use crate::trial::*;

/// The class shows within 2,000 km.
fn apart(mut content: GameContent, gap_km: f32) -> Trial {
    design(&mut content, "dummy").sensors_rating = 0.5;
    content.rules.fleet_gap_km = gap_km;
    Trial::new(content)
}

#[test]
fn range_decides_between_nothing_a_blip_the_class_and_full_detail() {
    let seen = |gap_km| apart(duel(), gap_km).contact(B).map(|it| (it.identity.is_some(), it.status.is_some()));
    assert_eq!(seen(199.0), Some((true, true)));
    assert_eq!([seen(201.0), seen(1999.0)], [Some((true, false)); 2]);
    assert_eq!([seen(2001.0), seen(5999.0)], [Some((false, false)); 2]);
    assert_eq!(seen(6001.0), None);
}

#[test]
fn sensors_reach_five_hundred_km_at_least() {
    let trial = Trial::with(|content| design(content, "dummy").sensors_rating = 0.0);
    assert!(trial.contact(B).is_some_and(|contact| contact.identity.is_none()));
}

#[test]
fn a_ship_at_warp_shows_from_afar() {
    let mut trial = apart(duel(), 15_000.0);
    trial.helm(B, |helm| helm.warp = 1.0);
    assert_near(trial.until(|it| it.contact(B).is_some()), 5.3, 0.3);
}

#[test]
fn a_base_sees_the_system_and_shares_it() {
    let trial = apart(battle(&["ships [dummy 1 fort 1]", "ships [dummy 1]"]), 15_000.0);
    assert!(trial.contact(ShipId::first(2)).unwrap().identity.is_some());
    assert!(trial.world.view(FactionId(1)).contacts.is_empty());
}

#[test]
fn a_lost_contact_lingers_where_it_was_for_thirty_seconds() {
    let mut trial = apart(duel(), 5990.0);
    trial.helm(B, |helm| helm.thrust = -1.0);
    trial.until(|it| it.contact(B).unwrap().lost_tick.is_some());
    let last_seen = trial.contact(B).unwrap().motion;
    trial.run(10.0);
    assert_eq!(trial.contact(B).unwrap().motion, last_seen);
    assert_near(trial.until(|it| it.contact(B).is_none()), 20.0, 0.01);
}

#[test]
fn a_faction_learns_nothing_of_a_fight_that_it_cannot_see() {
    let mut content = battle(&["ships [raider 1]", "ships [dummy 1]", "ships [dummy 1]"]);
    design(&mut content, "raider").sensors_rating = 0.0;
    design(&mut content, "dummy").banks.iter_mut().for_each(|bank| bank.arc_deg = 360.0);
    content.rules.sensor_least_km = 100.0;
    let mut trial = Trial::new(content);
    trial.fire(B, ShipId::first(2), TUBE);
    assert!(trial.world.views()[0].torpedoes.is_empty());
    trial.batter(B, ShipId::first(2), |it| it.world.ship_count() == 2);
    assert_eq!(trial.events, []);

    trial.fire(B, A, STERN_BEAM);
    assert!(matches!(trial.events[..], [Event::Struck { ship: A, .. }]), "it feels the hit but sees no shooter");
    trial.helm(A, |helm| helm.target = Some(B));
    assert_eq!(trial.ship(A).helm.target, None);
}
