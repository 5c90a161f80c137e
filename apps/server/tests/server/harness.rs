//! Running servers, joining them, and waiting for things to happen.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use serde_json::Value;
use warpfleet_net::{Client, ClientEvent, ClientState, ConnectOptions, Connection, Ending, ShipChoice};
use warpfleet_server::LocalServer;
use warpfleet_sim::{OwnShip, ShipId};

use crate::workshop::Workshop;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const MAX_EVENTS: usize = 1000;

pub struct Events(Receiver<Value>);

impl Events {
    /// Skips to the next event of this name.
    pub fn next(&self, name: &str) -> Value {
        let mut events = std::iter::from_fn(|| self.0.recv_timeout(PATIENCE).ok());
        events.find(|event| event["event"] == name).unwrap_or_else(|| panic!("no `{name}` event"))
    }
}

/// A server as a host would run it, but on loopback.
pub struct Dedicated {
    pub child: Child,
    pub events: Events,
    pub listening: Value,
}

impl Dedicated {
    pub fn start(workshop: &Workshop, args: &[&str]) -> Self {
        Self::run(workshop.server().args(["--scenario", "test.scen"]).args(args))
    }

    pub fn run(command: &mut Command) -> Self {
        command.args(["--bind", "127.0.0.1", "--port", "0", "--json"]).stdin(Stdio::null()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, events) = sync_channel(MAX_EVENTS);
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let mut server = Self { child, events: Events(events), listening: Value::Null };
        server.listening = server.events.next("listening");
        server
    }

    pub fn options(&self, name: &str) -> ConnectOptions {
        ConnectOptions { server: format!("127.0.0.1:{}", self.listening["port"]), name: name.into(), host_key: None }
    }

    pub fn join(&self, name: &str) -> Client {
        join(self.options(name))
    }
}

impl Drop for Dedicated {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A single-player server with its host joined.
pub struct Solo {
    pub host: Client,
    pub server: LocalServer,
    pub events: Events,
    pub workshop: Workshop,
}

impl Solo {
    pub fn start(fleets: [&str; 2]) -> Self {
        let workshop = Workshop::new(fleets);
        let mut command = workshop.server();
        command.args(["--scenario", "test.scen"]);
        let (sender, events) = sync_channel(MAX_EVENTS);
        let server = LocalServer::start(command, move |event| _ = sender.try_send(event)).unwrap();
        Self { host: join(server.connect_options("Host")), server, events: Events(events), workshop }
    }

    /// A player without the host's key.
    pub fn guest(&self) -> Client {
        join(ConnectOptions { host_key: None, ..self.server.connect_options("Guest") })
    }
}

pub fn join(options: ConnectOptions) -> Client {
    let client = Client::connect(options, || {}).unwrap();
    client.until_state(|state| matches!(state.connection, Connection::Connected | Connection::Ended(_)));
    client
}

pub trait Waiting {
    fn until<T>(&self, probe: impl FnMut(&Client) -> Option<T>) -> T;

    #[track_caller]
    fn until_state(&self, holds: impl Fn(&ClientState) -> bool) -> ClientState {
        self.until(|client| Some(client.state()).filter(&holds))
    }

    #[track_caller]
    fn until_ship(&self, ship: ShipId, holds: impl Fn(&OwnShip) -> bool) -> OwnShip {
        self.until(|client| client.view()?.own.get(ship).cloned().filter(&holds))
    }

    #[track_caller]
    fn until_tick(&self, tick: u32) {
        self.until(|client| client.view().filter(|view| view.tick >= tick));
    }

    /// Drains events up to the first that `pick` takes, and perhaps beyond.
    #[track_caller]
    fn until_event<T>(&self, mut pick: impl FnMut(ClientEvent) -> Option<T>) -> T {
        self.until(|client| client.drain_events().into_iter().find_map(&mut pick))
    }

    #[track_caller]
    fn denial(&self) -> String {
        self.until_event(|event| if let ClientEvent::Denied(reason) = event { Some(reason) } else { None })
    }

    #[track_caller]
    fn ending(&self) -> Ending {
        self.until(|client| if let Connection::Ended(ending) = client.state().connection { Some(ending) } else { None })
    }
}

impl Waiting for Client {
    #[track_caller]
    fn until<T>(&self, probe: impl FnMut(&Client) -> Option<T>) -> T {
        let Some(found) = self.wait_for(PATIENCE, probe) else { panic!("gave up: {:?}", self.state().connection) };
        found
    }
}

#[track_caller]
pub fn command(client: &Client, design: &str) -> ShipId {
    client.take_ship(ShipChoice::Design(design.into()));
    client.until(|client| client.state().commanded())
}
