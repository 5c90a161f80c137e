//! One player's connection: the task that serves it, and the handle through which the game sends without waiting.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use warpfleet_content::Bundle;
use warpfleet_net::transport::{Connection, RecvStream, SendStream, read_frame, write_frame};
use warpfleet_net::wire::{
    ClientMessage, Hello, MAX_CLIENT_FRAME_BYTES, MAX_SERVER_FRAME_BYTES, NumberedHelm, ServerMessage,
};
use warpfleet_net::{Cause, Ending, HelmReceiver};

use crate::game::Input;
use crate::rate::RateLimit;

/// A client that falls further behind than either of these is dropped.
const MAX_QUEUED_FRAMES: usize = 2048;
const MAX_QUEUED_BYTES: usize = MAX_SERVER_FRAME_BYTES;
/// Faster requests wait in the sender's own stream.
const REQUEST_INTERVAL: Duration = Duration::from_millis(10);
const REQUEST_BURST: u32 = 100;

/// Names a connection among those that are open.
pub type LinkId = usize;

/// A frame, holding its share of the bytes that may be queued.
type Queued = (Vec<u8>, OwnedSemaphorePermit);

pub struct Link {
    connection: Connection,
    outbox: mpsc::Sender<Queued>,
    outbox_bytes: Arc<Semaphore>,
    helms: Arc<Mutex<HelmReceiver>>,
}

fn lock(helms: &Mutex<HelmReceiver>) -> MutexGuard<'_, HelmReceiver> {
    helms.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Link {
    pub fn id(&self) -> LinkId {
        self.connection.stable_id()
    }

    pub fn address(&self) -> SocketAddr {
        self.connection.remote_address()
    }

    pub fn helms(&self) -> MutexGuard<'_, HelmReceiver> {
        lock(&self.helms)
    }

    pub fn send(&self, message: &ServerMessage) {
        let frame = message.encode();
        let room = self.outbox_bytes.clone().try_acquire_many_owned(frame.len() as u32);
        if !room.is_ok_and(|room| self.outbox.try_send((frame, room)).is_ok()) {
            self.close(&Ending::new(Cause::TooSlow, "The connection was too slow to keep up with the battle."));
        }
    }

    /// State that can't be sent is as good as lost, and the next frame replaces it.
    pub fn send_datagram(&self, datagram: Vec<u8>) {
        let _ = self.connection.send_datagram(datagram.into());
    }

    /// Sends files of a bundle, by their places in its manifest, end to end on a stream of their own.
    pub fn send_files(&self, bundle: Arc<Bundle>, places: Vec<u32>) {
        let connection = self.connection.clone();
        tokio::spawn(async move {
            let mut stream = connection.open_uni().await?;
            for place in places {
                let file = bundle.manifest().files.get(place as usize);
                let Some(bytes) = file.and_then(|file| bundle.blob(&file.hash)) else { break };
                stream.write_chunk(bytes).await?;
            }
            Ok::<_, Ending>(())
        });
    }

    pub fn close(&self, ending: &Ending) {
        ending.close(&self.connection);
    }
}

/// Announces the player to the game, carries their messages until the connection ends, then announces that.
pub async fn run(
    connection: Connection,
    hello: Hello,
    outgoing: SendStream,
    incoming: RecvStream,
    inputs: &mpsc::Sender<Input>,
) {
    let (outbox, queued) = mpsc::channel(MAX_QUEUED_FRAMES);
    let helms = Arc::default();
    let outbox_bytes = Arc::new(Semaphore::new(MAX_QUEUED_BYTES));
    let link = Link { connection: connection.clone(), outbox, outbox_bytes, helms: Arc::clone(&helms) };
    let id = link.id();
    // Sending to the game fails only once it has stopped.
    let _ = inputs.send(Input::Joined(link, hello)).await;
    let Err(ending) = tokio::select! {
        ended = read_requests(id, incoming, inputs) => ended,
        ended = read_helms(&connection, &helms) => ended,
        ended = write_frames(&connection, outgoing, queued) => ended,
    };
    ending.close(&connection);
    let _ = inputs.send(Input::Left(id, ending)).await;
}

async fn read_requests(id: LinkId, mut stream: RecvStream, inputs: &mpsc::Sender<Input>) -> Result<Infallible, Ending> {
    let mut rate = RateLimit::new(REQUEST_INTERVAL, REQUEST_BURST);
    loop {
        let message = ClientMessage::decode(&read_frame(&mut stream, MAX_CLIENT_FRAME_BYTES).await?)?;
        while let Err(wait) = rate.spend() {
            tokio::time::sleep(wait).await;
        }
        let _ = inputs.send(Input::Message(id, message)).await;
    }
}

async fn read_helms(connection: &Connection, helms: &Mutex<HelmReceiver>) -> Result<Infallible, Ending> {
    loop {
        let received = NumberedHelm::decode_all(&connection.read_datagram().await?)?;
        lock(helms).receive(&received);
    }
}

async fn write_frames(
    connection: &Connection,
    mut stream: SendStream,
    mut queued: mpsc::Receiver<Queued>,
) -> Result<Infallible, Ending> {
    while let Some((frame, _room)) = queued.recv().await {
        write_frame(&mut stream, &frame).await?;
    }
    Err(connection.closed().await.into())
}
