//! Starting a server, and whom it lets in.

use std::collections::BTreeSet;
use std::net::UdpSocket;
use std::sync::Arc;

use serde_json::Value;
use warpfleet_net::transport::{self, RecvStream, SendStream, write_frame};
use warpfleet_net::wire::{ClientMessage, Hello, Request};
use warpfleet_net::{Cause, Client, ConnectOptions, Connection, ContentStore, Ending, HostKey, ShipChoice};
use warpfleet_server::LocalServer;
use warpfleet_sim::FactionId;

use crate::harness::{Dedicated, Solo, Waiting, command, join};
use crate::workshop::{DESIGNS, DESIGNS_FILE, Saving, Workshop};

const DUEL: [&str; 2] = ["hunter 1", "prey 1"];

/// A connection that sends these frames and never reads.
async fn send_raw(to: &ConnectOptions, frames: &[Vec<u8>]) -> (transport::Connection, SendStream, RecvStream) {
    let (_endpoint, connection) = transport::connect(&to.server).await.unwrap();
    let (mut outgoing, incoming) = connection.open_bi().await.unwrap();
    for frame in frames {
        write_frame(&mut outgoing, frame).await.unwrap();
    }
    (connection, outgoing, incoming)
}

fn hello() -> Vec<u8> {
    Hello { name: "Raw".into(), host_key: None }.encode()
}

#[test]
fn the_config_gives_the_scenario_and_limit_and_a_full_server_says_so() {
    let workshop = Workshop::new(DUEL);
    workshop.save("server-config", "scenario \"test.scen\"\nplayer-limit 1\n", Saving::Overwrite);
    let server = Dedicated::run(&mut workshop.server());
    assert_eq!(server.listening["scenario"], "Test");
    let first = server.join("Al");
    let refusal = server.join("Bo").ending();
    assert_eq!((refusal.cause, refusal.reason.as_str()), (Cause::GameFull, "The game is full (1 of 1 players)."));
    drop(first);
    server.events.next("left");
    assert_eq!(server.join("Bo").state().connection, Connection::Connected);

    let roomier = Dedicated::run(workshop.server().args(["--player-limit", "2"]));
    assert!([roomier.join("Al"), roomier.join("Bo")].iter().all(|it| it.state().connection == Connection::Connected));
}

#[test]
fn with_no_settings_the_shipped_duel_is_served() {
    let workshop = Workshop::new(DUEL);
    let server = Dedicated::run(&mut workshop.server());
    let player = server.join("Al");
    player.take_ship(ShipChoice::Any);
    let ship = player.until(|player| player.state().commanded());
    let model = player.state().content.unwrap().model(&player.identify(ship).unwrap().class.design);
    assert!(model.draw_list.indices.len() > 3000, "the model came over the wire");
}

#[test]
fn a_banned_address_is_told_so() {
    let workshop = Workshop::new(DUEL);
    workshop.save("server-config", "banned \"banned\"\n", Saving::Overwrite);
    workshop.save("banned", "127.0.0.1\n", Saving::Overwrite);
    let server = Dedicated::start(&workshop, &[]);
    assert_eq!(server.join("Al").ending().cause, Cause::Banned);
    assert!(server.events.next("refused")["reason"].as_str().unwrap().contains("banned"));
}

#[test]
fn a_wrong_key_makes_no_host() {
    let solo = Solo::start(DUEL);
    let options = ConnectOptions { host_key: Some(HostKey::from_bytes([0; 32])), ..solo.server.connect_options("Al") };
    let state = join(options).state();
    assert!(state.connection == Connection::Connected && !state.is_host);
}

#[tokio::test]
async fn a_wrong_version_is_explained() {
    let workshop = Workshop::new(DUEL);
    let server = Dedicated::start(&workshop, &[]);
    let (connection, ..) = &send_raw(&server.options(""), &[vec![1, 0, 99, 0]]).await;
    let ending = Ending::from(connection.closed().await);
    assert_eq!(ending.cause, Cause::WrongVersion);
    assert!(ending.reason.ends_with("speaks protocol 99. The server needs updating."), "{ending}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_garbled_or_oversized_frame_ends_only_its_own_connection() {
    let workshop = Workshop::new(["prey 1", "prey 1"]);
    let server = Dedicated::start(&workshop, &[]);
    let player = server.join("Al");
    command(&player, "prey");
    let no_such_file = ClientMessage::Request(Request::Fetch(vec![0, 9999])).encode();
    for bad_frame in [vec![0xff; 9], vec![0; 40_000]] {
        let (connection, ..) = &send_raw(&server.options(""), &[hello(), no_such_file.clone(), bad_frame]).await;
        assert_eq!(Ending::from(connection.closed().await).cause, Cause::Protocol);
    }
    player.until_tick(player.view().unwrap().tick + 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_reading_is_dropped_while_the_game_goes_on() {
    let Solo { host, server, .. } = &Solo::start(["prey 4000", "prey 1"]);
    let requests = [Request::ContentApplied, Request::Watch { faction: FactionId(0), ship: None }];
    let frames: Vec<_> = [hello()].into_iter().chain(requests.map(|it| ClientMessage::Request(it).encode())).collect();
    let (stalled, ..) = &send_raw(&server.connect_options(""), &frames).await;
    host.watch(FactionId(1), None);
    // Each restart sends the stalled client a world state of thousands of ships.
    for number in (2..100).take_while(|_| stalled.close_reason().is_none()) {
        host.restart();
        host.until_state(|state| state.battle.as_ref().unwrap().number == number && state.seat.is_some());
    }
    assert_eq!(Ending::from(stalled.close_reason().unwrap()).cause, Cause::TooSlow);
    host.until_tick(2);
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let workshop = Workshop::new(DUEL);
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = workshop.server().args(["--bind", "127.0.0.1", "--port", &port, "--json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(report["diagnostics"][0]["message"].as_str().unwrap().starts_with("can't listen on UDP 127.0.0.1"));
    assert_eq!(workshop.server().args(["--player-limit", "0"]).output().unwrap().status.code(), Some(2));

    workshop.save(DESIGNS_FILE, &DESIGNS.replacen("recycle", "recycel", 1), Saving::Overwrite);
    let mut command = workshop.server();
    command.args(["--scenario", "test.scen"]);
    let diagnostics = LocalServer::start(command, |_| {}).err().unwrap();
    assert!(diagnostics.iter().any(|it| it.line == Some(2) && it.message.contains("recycel")), "{diagnostics:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_on_one_runtime_joins_at_once_and_shares_its_content() {
    let workshop = Workshop::new(["prey 32", "prey 32"]);
    let server = Dedicated::start(&workshop, &["--player-limit", "64"]);
    let store = ContentStore::default();
    let crowd: Vec<_> = (0..64).map(|_| Client::spawn(server.options("Bot"), store.clone()).0).collect();
    crowd.iter().for_each(|client| client.take_ship(ShipChoice::Any));
    let states: Vec<_> = crowd.iter().map(|client| client.until_state(|state| state.commanded().is_some())).collect();
    assert_eq!(states.iter().map(|state| state.commanded()).collect::<BTreeSet<_>>().len(), 64);
    let content = states[0].content.as_ref().unwrap();
    assert!(states.iter().all(|state| Arc::ptr_eq(state.content.as_ref().unwrap(), content)));
}
