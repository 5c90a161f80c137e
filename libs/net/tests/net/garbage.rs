//! Damaged messages are refused or harmless, and never a panic.

use proptest::prelude::*;
use proptest::sample::Index;
use warpfleet_net::wire::*;
use warpfleet_sim::{Helm, Motion, Order};

use crate::fixture::{Rig, seeded};

fn damage(mut bytes: Vec<u8>, edits: &[(Index, u8)]) -> Vec<u8> {
    for (place, byte) in edits {
        *place.get_mut(&mut bytes) = *byte;
    }
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn whatever_decodes_encodes_to_the_same_message(kind in 0u8..16, tail in prop::collection::vec(0u8..6, 0..24)) {
        let bytes = [&[kind, 0][..], &tail].concat();
        if let Ok(message) = ClientMessage::decode(&bytes) {
            prop_assert_eq!(ClientMessage::decode(&message.encode()), Ok(message));
        }
        if let Ok(message) = ServerMessage::decode(&bytes) {
            prop_assert_eq!(ServerMessage::decode(&message.encode()), Ok(message));
        }
        if let Ok(hello) = Hello::decode(&bytes) {
            prop_assert_eq!(Hello::decode(&hello.encode()), Ok(hello));
        }
    }

    #[test]
    fn a_damaged_helm_is_refused_or_within_range(edits in prop::collection::vec(any::<(Index, u8)>(), 1..6)) {
        let helm = NumberedHelm { tick: 1, ship: Handle::new(1).unwrap(), helm: Helm::default().into() };
        for numbered in NumberedHelm::decode_all(&damage(NumberedHelm::encode_all([&helm]), &edits)).unwrap_or_default() {
            let helm = numbered.helm.to_helm(|_| None);
            prop_assert!(helm.turn.abs() <= 1.0 && helm.thrust.abs() <= 1.0 && helm.shield_percent <= 100);
        }
    }
}

#[test]
fn a_replica_fed_damaged_reports_keeps_finite_poses() {
    let mut rig = Rig::new(["keen 2", "keen 2"], "");
    let attack = [Order::helm(rig.focus, Helm { fire: 7, target: Some(rig.enemy()), ..Helm::default() })];
    let first = rig.step(&attack);
    let frame = ServerMessage::Notice(Notice::Frame { situation: None, update: first.update.clone() }).encode();
    rig.deliver(first);
    let rig = std::cell::RefCell::new(rig);

    proptest!(ProptestConfig { cases: 3000, ..seeded() }, |(edits in prop::collection::vec(any::<(Index, u8)>(), 1..4))| {
        let rig = &mut *rig.borrow_mut();
        if let Ok(ServerMessage::Notice(Notice::Frame { update: Some(update), .. })) =
            ServerMessage::decode(&damage(frame.clone(), &edits))
        {
            let _ = rig.replica.apply_update(&update, rig.now);
        }
        if let Ok(state) = State::decode(&damage(rig.step(&[]).datagrams.remove(0), &edits)) {
            rig.replica.apply_datagram(&state, rig.now);
        }
        let is_finite = |motion: &Motion| motion.position_km.is_finite() && motion.heading_deg.is_finite();
        prop_assert!(rig.replica.poses(rig.now).ships.values().all(is_finite));
        prop_assert!(rig.replica.view().own.values().all(|ship| is_finite(&ship.motion)));
    });
}

#[test]
fn numbers_out_of_range_are_refused() {
    for speed in [f32::NAN, 0.0, 1e9] {
        let frame = ClientMessage::Request(Request::Speed(speed)).encode();
        assert_eq!(ClientMessage::decode(&frame), Err(WireError::OutOfRange("game speed")));
    }
    let same_file_twice = ClientMessage::Request(Request::Fetch(vec![3, 3])).encode();
    assert_eq!(ClientMessage::decode(&same_file_twice), Err(WireError::OutOfRange("a file")));

    let mut datagram = Vec::new();
    Tick::default().write(&mut datagram);
    Position { x_km: f64::NAN, ..Position::new(Handle::new(1).unwrap(), &Motion::default()) }.write(&mut datagram);
    assert_eq!(State::decode(&datagram), Err(WireError::OutOfRange("x")));
}
