//! A replica follows the world's view, and learns nothing beyond it.

use std::collections::BTreeSet;

use warpfleet_net::wire::{Handle, MAX_DATAGRAM_BYTES, Record, State};
use warpfleet_net::{FRAME, Pace, Report};
use warpfleet_sim::{Event, FactionId, Helm, Order};

use crate::fixture::{DESIGNS, OURS, Rig, load};

fn positions(datagram: &[u8]) -> Vec<Handle> {
    let position = |record: Record| if let Record::Position(position) = record { Some(position.ship) } else { None };
    State::decode(datagram).unwrap().records.into_iter().filter_map(position).collect()
}

#[test]
fn the_replica_matches_the_view_through_a_whole_fight() {
    let mut rig = Rig::new(["keen 1", "keen 1"], "");
    let (ours, enemy) = (rig.focus, rig.enemy());
    let attack = Helm { fire: 7, thrust: 1.0, turn: 0.2, target: Some(enemy), ..Helm::default() };
    let mut torpedoes_seen = 0;
    while rig.world.outcome().is_none() {
        rig.play(&[Order::helm(ours, attack)]);
        let (real, copy) = (rig.world.view(OURS), rig.replica.view());
        assert_eq!((copy.tick, &copy.events, copy.contacts.ids()), (real.tick, &real.events, real.contacts.ids()));
        let (real_ship, copied_ship) = (real.own.get(ours).unwrap(), copy.own.get(ours).unwrap());
        assert_eq!(copied_ship.motion.position_km, real_ship.motion.position_km);
        assert_eq!(copied_ship.helm.target, real_ship.helm.target.filter(|&id| real.contacts.contains(id)));
        assert_eq!(copied_ship.status.torpedoes, real_ship.status.torpedoes);
        assert_eq!(copied_ship.ready_weapons(), real_ship.ready_weapons());
        for (real, copy) in real.contacts.values().zip(copy.contacts.values()) {
            let (real, copy) = (real.status.unwrap(), copy.status.unwrap());
            assert_eq!(copy.structure_su, real.structure_su);
            assert!(real.shields.iter().zip(copy.shields).all(|(real, copy)| (copy - real).abs() < 0.004));
        }
        for torpedo in &copy.torpedoes {
            let real = real.torpedoes.iter().find(|real| real.id == torpedo.id).unwrap();
            assert!(real.position_km.distance(torpedo.position_km) < 10.0);
            torpedoes_seen += 1;
        }
    }
    assert!(torpedoes_seen > 0);
    assert_eq!(rig.replica.identify(enemy).unwrap().class.design.id, "keen", "the dead are remembered");
}

#[test]
fn an_unseen_ship_is_in_no_message_and_a_blip_has_no_name() {
    let mut rig = Rig::new(["blind 1", "keen 1"], "fleet-gap-km 2200");
    let enemy = rig.enemy();
    let approach = [Order::helm(enemy, Helm { thrust: 1.0, ..Helm::default() })];
    let mut unseen_ticks = 0;
    loop {
        let report = rig.step(&approach);
        if rig.world.view(OURS).contacts.contains(enemy) {
            break rig.deliver(report);
        }
        let update = report.update.iter();
        assert!(update.clone().flat_map(|update| &update.ships).all(|news| news.faction == OURS));
        for datagram in report.datagrams.iter().chain(update.map(|update| &update.state)) {
            assert!(!positions(datagram).contains(&enemy.into()));
        }
        rig.deliver(report);
        assert!(rig.replica.view().contacts.is_empty());
        unseen_ticks += 1;
    }
    assert!(unseen_ticks > 100);
    let blip = rig.replica.view().contacts.get(enemy).cloned().unwrap();
    assert!(blip.identity.is_none() && blip.status.is_none());
}

#[test]
fn hundreds_of_ships_fit_the_budget_with_own_ship_and_target_first() {
    let mut rig = Rig::new(["keen 400", "keen 400"], "");
    let target = *rig.world.view(FactionId(1)).own.ids().last().unwrap();
    let neighbour = rig.world.view(OURS).own.ids()[1];
    rig.play(&[Order::helm(rig.focus, Helm { target: Some(target), ..Helm::default() })]);
    let (mut reported, mut most_datagrams) = (Vec::new(), 0);
    for _ in 0..40 {
        let report = rig.step(&[]);
        assert!(report.datagrams.iter().all(|datagram| datagram.len() <= MAX_DATAGRAM_BYTES));
        assert_eq!(positions(&report.datagrams[0])[..2], [rig.focus.into(), target.into()]);
        most_datagrams = most_datagrams.max(report.datagrams.len());
        reported.extend(report.datagrams.iter().flat_map(|datagram| positions(datagram)));
    }
    assert_eq!(most_datagrams, 4);
    assert_eq!(reported.iter().collect::<BTreeSet<_>>().len(), 800, "no ship is starved");
    let times_reported = reported.iter().filter(|&&ship| ship == neighbour.into()).count();
    assert!(times_reported > 2 * reported.len() / 800, "a near ship was reported only {times_reported} times");
}

#[test]
fn a_storm_of_events_is_thinned_but_for_the_players_own() {
    let mut rig = Rig::new(["keen 60", "keen 1"], "");
    let attack = Helm { fire: 3, target: Some(rig.enemy()), ..Helm::default() };
    let orders: Vec<_> = rig.world.view(OURS).own.ids().iter().map(|&ship| Order::helm(ship, attack)).collect();
    let told = rig.step(&orders).update.unwrap().events;
    assert!(told.len() < rig.world.view(OURS).events.len() / 2);
    assert_eq!(
        told.iter().filter(|event| matches!(event, Event::BeamFired { ship, .. } if *ship == rig.focus)).count(),
        2
    );
    assert!(told.iter().any(|event| matches!(event, Event::Destroyed { .. })));
}

#[test]
fn poses_move_smoothly_through_loss_and_reordering_and_stop_in_a_pause() {
    let mut rig = Rig::new(["keen 1", "keen 1"], "");
    let ship = rig.focus;
    rig.play(&[]);
    let pose = |rig: &Rig, now| *rig.replica.poses(now).ships.get(ship).unwrap();
    let mut drawn = pose(&rig, rig.now);
    let mut late = Vec::new();
    for tick in 0..300 {
        let turn = if tick / 30 % 2 == 0 { 1.0 } else { -1.0 };
        let mut report = rig.step(&[Order::helm(ship, Helm { thrust: 1.0, turn, ..Helm::default() })]);
        match tick % 5 {
            0 => report.datagrams.clear(),
            1 => late = std::mem::take(&mut report.datagrams),
            _ => report.datagrams.append(&mut late),
        }
        rig.deliver(report);
        for part in 0..10 {
            let next = pose(&rig, rig.now + FRAME * part / 10);
            // At 20 km/s, a tenth of a frame is 0.1 km.
            let step_km = next.position_km.distance(drawn.position_km);
            assert!(step_km < 0.15 && (tick < 120 || step_km > 0.06), "a step of {step_km} km at tick {tick}");
            assert!(warpfleet_sim::turn_between(drawn.heading_deg, next.heading_deg).abs() < 0.3);
            drawn = next;
        }
        assert!(drawn.position_km.distance(rig.world.view(OURS).motion(ship).unwrap().position_km) < 1.0);
    }
    rig.replica.set_pace(Pace { held: false, paused: true, speed: 1.0 }, rig.now + FRAME);
    assert_eq!(pose(&rig, rig.now + FRAME * 100), pose(&rig, rig.now + FRAME * 200));
}

#[test]
fn a_late_datagram_does_not_bring_a_torpedo_back() {
    let mut rig = Rig::new(["keen 1", "keen 1"], "");
    rig.play(&[Order::helm(rig.focus, Helm { fire: 4, target: Some(rig.enemy()), ..Helm::default() })]);
    let mut late = Vec::new();
    while !rig.world.view(OURS).torpedoes.is_empty() {
        let mut report = rig.step(&[]);
        late.append(&mut report.datagrams);
        rig.deliver(report);
    }
    rig.deliver(Report { update: None, datagrams: late.split_off(late.len() - 10) });
    assert_eq!(rig.replica.view().torpedoes, []);
}

#[test]
fn a_removed_design_still_reaches_a_newcomer() {
    let mut rig = Rig::new(["keen 1", "blind 1"], "");
    let without_blind = load(DESIGNS.split("ship blind").next().unwrap(), ["keen 1", "keen 1"], "").content;
    rig.world.reload(without_blind.clone());
    rig.replica.set_content(without_blind);
    rig.play(&[]);
    assert_eq!(rig.replica.view().class(rig.enemy()).unwrap().design.class_name, "Blind");
}
