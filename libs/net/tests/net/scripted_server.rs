//! The client against a server on loopback that each test scripts.

use std::time::Duration;

use warpfleet_content::{Bundle, Manifest};
use warpfleet_net::transport::{self, RecvStream, SendStream, read_frame, write_frame};
use warpfleet_net::wire::{ClientMessage, MAX_CLIENT_FRAME_BYTES, Notice, Request, ServerMessage};
use warpfleet_net::{Cause, Client, ConnectOptions, Connection, Ending};

use crate::fixture::{DESIGNS, load};

struct Script {
    client: Client,
    connection: transport::Connection,
    outgoing: SendStream,
    incoming: RecvStream,
}

impl Script {
    async fn start() -> Self {
        let endpoint = transport::listen(([127, 0, 0, 1], 0).into()).unwrap();
        let server = endpoint.local_addr().unwrap().to_string();
        let client = Client::connect(ConnectOptions { server, name: "Al".into(), host_key: None }, || {}).unwrap();
        let connection = endpoint.accept().await.unwrap().await.unwrap();
        let (outgoing, mut incoming) = connection.accept_bi().await.unwrap();
        read_frame(&mut incoming, MAX_CLIENT_FRAME_BYTES).await.unwrap();
        Self { client, connection, outgoing, incoming }
    }

    async fn offer(&mut self, manifest: Manifest) {
        write_frame(&mut self.outgoing, &ServerMessage::Notice(Notice::Content(manifest)).encode()).await.unwrap();
    }

    async fn request(&mut self) -> ClientMessage {
        ClientMessage::decode(&read_frame(&mut self.incoming, MAX_CLIENT_FRAME_BYTES).await.unwrap()).unwrap()
    }

    /// Offers a bundle, sends what is asked for after `tamper` has seen it, and gives those files' paths.
    async fn serve(&mut self, bundle: &Bundle, tamper: fn(&mut Vec<u8>)) -> Vec<String> {
        self.offer(bundle.manifest().clone()).await;
        let ClientMessage::Request(Request::Fetch(places)) = self.request().await else { panic!("no fetch") };
        let files = places.iter().map(|&place| &bundle.manifest().files[place as usize]);
        let mut bytes: Vec<u8> = files.clone().flat_map(|file| bundle.blob(&file.hash).unwrap()).collect();
        tamper(&mut bytes);
        self.connection.open_uni().await.unwrap().write_all(&bytes).await.unwrap();
        files.map(|file| file.path.to_string()).collect()
    }

    async fn ending(self) -> Ending {
        self.connection.closed().await;
        let ending = ending_of(&self.client);
        assert!(self.client.state().content.is_none());
        ending
    }
}

fn ending_of(client: &Client) -> Ending {
    let ended = |client: &Client| match client.state().connection {
        Connection::Ended(ending) => Some(ending),
        _ => None,
    };
    client.wait_for(Duration::from_secs(60), ended).unwrap()
}

fn bundle(designs: &str) -> Bundle {
    load(designs, ["keen 1", "keen 1"], "").bundle
}

#[tokio::test]
async fn only_changed_files_are_fetched_again() {
    let mut script = Script::start().await;
    assert!(script.serve(&bundle(DESIGNS), |_| {}).await.len() >= 2);
    assert_eq!(script.request().await, ClientMessage::Request(Request::ContentApplied));
    let fetched = script.serve(&bundle(&DESIGNS.replace("Keen", "Keener")), |_| {}).await;
    assert_eq!(fetched, ["scenarios/test-designs"]);
    assert_eq!(script.request().await, ClientMessage::Request(Request::ContentApplied));
    assert_eq!(script.client.state().content.unwrap().designs["keen"].class_name, "Keener");
}

#[tokio::test]
async fn a_file_that_does_not_match_its_hash_is_refused() {
    let mut script = Script::start().await;
    script.serve(&bundle(DESIGNS), |bytes| *bytes.last_mut().unwrap() ^= 1).await;
    assert_eq!(script.ending().await.cause, Cause::BadContent);
}

#[tokio::test]
async fn oversized_content_is_refused_before_it_is_fetched() {
    let mut script = Script::start().await;
    let mut manifest = bundle(DESIGNS).manifest().clone();
    manifest.files[0].size = 1 << 40;
    script.offer(manifest).await;
    assert_eq!(script.ending().await.cause, Cause::BadContent);
}

#[tokio::test]
async fn an_oversized_frame_is_refused_before_it_is_read() {
    let mut script = Script::start().await;
    script.outgoing.write_all(&u32::MAX.to_le_bytes()).await.unwrap();
    assert!(script.ending().await.reason.contains("over the limit"));
}

#[test]
fn an_address_without_a_port_is_explained() {
    let options = ConnectOptions { server: "127.0.0.1".into(), name: String::new(), host_key: None };
    let ending = ending_of(&Client::connect(options, || {}).unwrap());
    assert!(ending.reason.starts_with("Can't connect to 127.0.0.1"), "{ending}");
}
