//! Lets connections in: the handshake, the ban list, and the hello with its version.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::{Instant, timeout_at};
use warpfleet_net::transport::{Connection, Endpoint, Incoming, RecvStream, SendStream, read_frame};
use warpfleet_net::wire::{Hello, MAX_CLIENT_FRAME_BYTES, PROTOCOL_VERSION, WireError};
use warpfleet_net::{Cause, Ending};

use crate::game::Input;
use crate::link;
use crate::log::Log;

/// The most connections that haven't said hello yet, and how long they have to.
const MAX_WAITING: usize = 1024;
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Door {
    pub banned: Vec<IpAddr>,
    pub inputs: mpsc::Sender<Input>,
    pub log: Log,
}

impl Door {
    pub async fn admit_all(self, endpoint: Endpoint) {
        let door = Arc::new(self);
        let places = Arc::new(Semaphore::new(MAX_WAITING));
        while let Some(incoming) = endpoint.accept().await {
            if !incoming.remote_address_validated() {
                // A sender proves that the address is its own before it costs any memory.
                let _ = incoming.retry();
            } else if let Ok(place) = places.clone().try_acquire_owned() {
                tokio::spawn(door.clone().admit(incoming, place));
            } else {
                incoming.refuse();
            }
        }
    }

    async fn admit(self: Arc<Self>, incoming: Incoming, place: OwnedSemaphorePermit) {
        let deadline = Instant::now() + HELLO_TIMEOUT;
        let Ok(Ok(connection)) = timeout_at(deadline, incoming).await else { return };
        let silent = || Err(Ending::new(Cause::Protocol, "The game didn't say hello in time."));
        let greeted = timeout_at(deadline, self.greet(&connection)).await.unwrap_or_else(|_| silent());
        drop(place);
        match greeted {
            Ok((hello, outgoing, incoming)) => link::run(connection, hello, outgoing, incoming, &self.inputs).await,
            Err(ending) => {
                self.log.refused(connection.remote_address(), &ending);
                ending.close(&connection);
            }
        }
    }

    async fn greet(&self, connection: &Connection) -> Result<(Hello, SendStream, RecvStream), Ending> {
        let (outgoing, mut incoming) = connection.accept_bi().await?;
        if self.banned.contains(&connection.remote_address().ip().to_canonical()) {
            return Err(Ending::new(Cause::Banned, "Your address is banned from this server."));
        }
        match Hello::decode(&read_frame(&mut incoming, MAX_CLIENT_FRAME_BYTES).await?) {
            Ok(hello) => Ok((hello, outgoing, incoming)),
            Err(WireError::Version(theirs)) => {
                let older = if theirs < PROTOCOL_VERSION { "Your game" } else { "The server" };
                let reason = format!(
                    "This server runs Warp Fleet {} (protocol {PROTOCOL_VERSION}) and your game speaks protocol \
                     {theirs}. {older} needs updating.",
                    env!("CARGO_PKG_VERSION")
                );
                Err(Ending::new(Cause::WrongVersion, reason))
            }
            Err(error) => Err(error.into()),
        }
    }
}
