//! The fixed layouts, byte for byte.

use glam::DVec2;
use warpfleet_net::wire::*;
use warpfleet_sim::{Helm, Motion, NavRef, ShieldState, ShipId, Status};

fn bytes(write: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut out = Vec::new();
    write(&mut out);
    out
}

fn decode_record(record: &[u8]) -> Record {
    State::decode(&[&bytes(|out| Tick::default().write(out)), record].concat()).unwrap().records[0]
}

#[test]
fn helm_is_thirteen_bytes_under_its_tick_number() {
    let (target, nav) = (Some(ShipId::first(0x0101)), Some(NavRef::Planet(3)));
    let helm = Helm { turn: -0.5, warp: 2.5, thrust: -1.0, shield_percent: 80, fire: 0x8001, target, nav };
    let message = HelmMessage::from(helm);
    let expected = [2, 0, 0xd3, 0x00, 0x0a, 0x80, 80, 0x01, 0x80, 0x02, 0x01, 0x03, 0x01];
    assert_eq!(bytes(|out| message.write(out)), expected);

    let numbered = NumberedHelm { tick: 0x0403_0201, ship: ShipId::first(4).into(), helm: message };
    let datagram = NumberedHelm::encode_all([&numbered]);
    assert_eq!(datagram, [&[7, 0, 1, 2, 3, 4, 5, 0][..], &expected].concat());
    assert_eq!(NumberedHelm::decode_all(&datagram).unwrap(), [numbered]);
    assert_eq!(message.to_helm(|handle| Some(ShipId::first(handle.slot() as u16))), helm);
}

#[test]
fn every_kind_of_navigation_point_and_full_thrust_survive_the_wire() {
    for nav in [NavRef::Star, NavRef::Planet(11), NavRef::Mark(7), NavRef::Base(ShipId::first(29_999))] {
        let helm = Helm { nav: Some(nav), thrust: 1.0, turn: 1.0, ..Helm::default() };
        assert_eq!(HelmMessage::from(helm).to_helm(|handle| Some(ShipId::first(handle.slot() as u16))), helm);
    }
}

#[test]
fn position_is_twenty_nine_bytes() {
    let position_km = DVec2::new(1.0, -2.0);
    let motion = Motion { position_km, heading_deg: 180.0, turn_deg_s: -10.0, speed_km_s: 1.5, warp: 1.0 };
    let position = Position::new(ShipId::first(8).into(), &motion);
    let expected = [
        &[3, 0, 9, 0][..],
        &[0, 0, 0, 0, 0, 0, 0xf0, 0x3f],
        &[0, 0, 0, 0, 0, 0, 0x00, 0xc0],
        &[0x91, 0x0c, 0xf6],
        &[0, 0, 0xc0, 0x3f],
        &[0x00, 0x04],
    ]
    .concat();
    assert_eq!(expected.len(), 29);
    assert_eq!(bytes(|out| position.write(out)), expected);
    assert_eq!(decode_record(&expected), Record::Position(position));
}

#[test]
fn ship_status_is_twenty_one_bytes_with_shields_rounded_up() {
    let status = Status {
        thrust_su: 4,
        sensors_su: 3,
        power_su: 10,
        warp_su: 9,
        structure_su: 12,
        torpedoes: 20,
        repair_kits: 2,
        shields: [1.0, 0.5, 0.0001, 0.0, 1.0, 1.0, 1.0, 1.0],
        weapons_destroyed: 0x0102,
        shield_state: ShieldState::Up,
    };
    let status = ShipStatus::new(&status, 10.5);
    let expected = [4, 0, 0x00, 0x2a, 4, 3, 10, 9, 12, 20, 2, 255, 128, 1, 0, 255, 255, 255, 255, 0x02, 0x01];
    assert_eq!(bytes(|out| status.write(out)), expected);
    let record = Record::Status { ship: ShipId::first(0).into(), shield_state: ShieldState::Up, status };
    assert_eq!(decode_record(&[&[9, 0, 1, 0, 2][..], &expected].concat()), record);
}

#[test]
fn comm_is_six_bytes_and_its_text() {
    let comm = ClientMessage::Comm(Comm::new(Audience::Team, Handle::new(7), "Hé").unwrap());
    assert_eq!(comm.encode(), [6, 0, 7, 0, 3, 0, b'H', 0xc3, 0xa9]);
    assert_eq!(ClientMessage::decode(&comm.encode()).unwrap(), comm);
    assert_eq!(ClientMessage::Comm(Comm::new(Audience::All, None, "a").unwrap()).encode(), [5, 0, 0, 0, 1, 0, b'a']);
}

#[test]
fn comm_text_is_one_printable_line_within_the_limit() {
    let text = |text: &str| Comm::new(Audience::All, None, text).map(|comm| comm.text().to_owned());
    assert_eq!(text(" a\n\u{1b}[2Jb\u{202e} ").unwrap(), "a  [2Jb");
    assert_eq!(text(&"€".repeat(200)).unwrap(), "€".repeat(MAX_COMM_BYTES / 3));
    assert_eq!(text(" \r\n"), None);
}

#[test]
fn hello_gives_its_version_whatever_follows() {
    assert_eq!(Hello { name: "Al".into(), host_key: None }.encode(), [1, 0, 1, 0, 2, b'A', b'l', 0]);
    assert_eq!(Hello::decode(&[1, 0, 9, 0, 0xff, 0xff]), Err(WireError::Version(9)));
}
