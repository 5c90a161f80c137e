//! The life of a client's connection: hello, then messages both ways until either end closes it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use warpfleet_content::Manifest;

use super::{ClientEvent, ConnectOptions, Connection, ContentStore, Known, Shared};
use crate::transport::{self, RecvStream, SendStream, read_frame, write_frame};
use crate::wire::{
    ClientMessage, Hello, MAX_NAME_BYTES, MAX_SERVER_FRAME_BYTES, Notice, Request, ServerMessage, WireError, printable,
};
use crate::{Cause, Ending, FRAME};

/// How long quitting waits for its last packet to be sent.
const GOODBYE: Duration = Duration::from_millis(100);
const MAX_DENIAL_BYTES: usize = 400;

pub(super) async fn run(
    shared: Arc<Shared>,
    options: ConnectOptions,
    store: ContentStore,
    requests: mpsc::Receiver<ClientMessage>,
) {
    let mut opened = None;
    let talk = async {
        let (_, connection) = opened.insert(transport::connect(&options.server).await?);
        let connection = shared.connection.get_or_init(|| connection.clone());
        let (mut outgoing, incoming) = connection.open_bi().await?;
        let hello = Hello { name: printable(&options.name, MAX_NAME_BYTES), host_key: options.host_key };
        write_frame(&mut outgoing, &hello.encode()).await?;
        tokio::select! {
            ended = read_control(&shared, connection, incoming, &store) => ended,
            ended = read_datagrams(&shared, connection) => ended,
            ended = write_requests(outgoing, requests) => ended,
            ended = send_helms(&shared, connection) => ended,
        }
    };
    let ending = tokio::select! {
        Err(ending) = talk => ending,
        () = shared.quit.notified() => Ending::new(Cause::Quit, "You left the game."),
    };
    shared.change(|known| known.state.connection = Connection::Ended(ending.clone()));
    if let Some((endpoint, connection)) = opened {
        ending.close(&connection);
        let _ = tokio::time::timeout(GOODBYE, endpoint.wait_idle()).await;
    }
}

async fn read_control(
    shared: &Shared,
    connection: &quinn::Connection,
    mut stream: RecvStream,
    store: &ContentStore,
) -> Result<Infallible, Ending> {
    let mut applied: Option<Manifest> = None;
    loop {
        let frame = read_frame(&mut stream, MAX_SERVER_FRAME_BYTES).await?;
        shared.lock().payload_bytes += frame.len() as u64;
        match ServerMessage::decode(&frame)? {
            // Later messages may name the new designs, so they wait; datagrams keep the ships moving meanwhile.
            ServerMessage::Notice(Notice::Content(manifest)) => {
                let content = store.obtain(&manifest, shared, connection).await?;
                let changed = applied.iter().flat_map(|old| manifest.changed_since(old));
                let changed = changed.map(|path| path.to_string()).collect();
                shared.change(|known| known.set_content(content, changed));
                applied = Some(manifest);
                let _ = shared.requests.send(ClientMessage::Request(Request::ContentApplied)).await;
            }
            message => shared.change(|known| apply(known, message))?,
        }
    }
}

fn apply(known: &mut Known, message: ServerMessage) -> Result<(), WireError> {
    let now = Instant::now();
    match message {
        ServerMessage::Comm { speaker, faction, comm } => {
            known.check_factions(faction)?;
            let ship = comm.ship.and_then(|handle| known.replica.as_ref()?.ship_of(handle));
            let (audience, text) = (comm.audience, comm.text().to_owned());
            known.push_event(ClientEvent::Comm { speaker, faction, ship, audience, text });
        }
        ServerMessage::Notice(notice) => match notice {
            Notice::Content(_) => {}
            Notice::ReloadFailure(diagnostics) => known.state.reload_failure = diagnostics,
            Notice::Battle(battle) => known.begin_battle(battle),
            Notice::Roster(roster) => known.set_roster(roster)?,
            Notice::Frame { situation, update } => {
                situation.map(|situation| known.set_situation(situation, now)).transpose()?;
                update.map(|update| known.apply_update(*update, now)).transpose()?;
            }
            Notice::Debrief(debrief) => known.set_debrief(debrief)?,
            Notice::Denied(reason) => known.push_event(ClientEvent::Denied(printable(&reason, MAX_DENIAL_BYTES))),
        },
    }
    Ok(())
}

async fn read_datagrams(shared: &Shared, connection: &quinn::Connection) -> Result<Infallible, Ending> {
    loop {
        let datagram = connection.read_datagram().await?;
        shared.change(|known| known.apply_datagram(&datagram, Instant::now()))?;
    }
}

async fn write_requests(
    mut stream: SendStream,
    mut requests: mpsc::Receiver<ClientMessage>,
) -> Result<Infallible, Ending> {
    while let Some(message) = requests.recv().await {
        write_frame(&mut stream, &message.encode()).await?;
    }
    Err(Ending::new(Cause::Quit, "You left the game."))
}

/// Sends a new helm at once, then at most one datagram a frame until all are acknowledged.
async fn send_helms(shared: &Shared, connection: &quinn::Connection) -> Result<Infallible, Ending> {
    loop {
        let datagram = shared.lock().helm.datagram();
        match datagram {
            Some(datagram) => {
                // A datagram that can't be sent is as good as lost, and will be repeated.
                let _ = connection.send_datagram(datagram.into());
                tokio::time::sleep(FRAME).await;
            }
            None => shared.helm_given.notified().await,
        }
    }
}
