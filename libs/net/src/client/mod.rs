//! The headless client. Its methods never wait on the network, so a UI thread can call them every frame.

mod download;
mod session;
mod state;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub use download::ContentStore;
use glam::DVec2;
use state::Known;
pub use state::{ClientEvent, ClientState, Connection, Traffic};
use tokio::sync::{Notify, mpsc};
use warpfleet_sim::{FactionId, FactionView, Helm, RepairPriority, ShipId, SquadronOrder};

use crate::wire::{Audience, ClientMessage, Comm, HelmMessage, HostKey, Request, RosterEntry, SPEED_RANGE, ShipChoice};
use crate::{KnownShip, Poses};

const MAX_QUEUED_REQUESTS: usize = 256;

#[derive(Clone, Debug)]
pub struct ConnectOptions {
    /// `HOST:PORT`.
    pub server: String,
    /// What other players see.
    pub name: String,
    pub host_key: Option<HostKey>,
}

/// A player's connection to a server. Dropping it quits.
pub struct Client {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

struct Shared {
    known: Mutex<Known>,
    changed: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
    requests: mpsc::Sender<ClientMessage>,
    helm_given: Notify,
    quit: Notify,
    connection: OnceLock<quinn::Connection>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes what is known, then wakes whoever shows it.
    fn change<T>(&self, change: impl FnOnce(&mut Known) -> T) -> T {
        let mut known = self.lock();
        let result = change(&mut known);
        known.view = None;
        known.changes += 1;
        drop(known);
        self.changed.notify_all();
        (self.wake)();
        result
    }
}

impl Client {
    /// Starts connecting, on a thread of its own. `wake` is called from there whenever there is news.
    pub fn connect(options: ConnectOptions, wake: impl Fn() + Send + Sync + 'static) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (mut client, session) = Self::new(options, ContentStore::default(), Box::new(wake));
        client.thread = Some(std::thread::Builder::new().name("client".into()).spawn(move || {
            runtime.block_on(session);
            // A name look-up may still be blocking, and nobody wants its answer.
            runtime.shutdown_background();
        })?);
        Ok(client)
    }

    /// Starts connecting on the caller's runtime. Clients that share a store fetch and load content once.
    pub fn spawn(options: ConnectOptions, store: ContentStore) -> (Self, tokio::task::JoinHandle<()>) {
        let (client, session) = Self::new(options, store, Box::new(|| {}));
        (client, tokio::spawn(session))
    }

    fn new(
        options: ConnectOptions,
        store: ContentStore,
        wake: Box<dyn Fn() + Send + Sync>,
    ) -> (Self, impl Future<Output = ()>) {
        let (requests, queued) = mpsc::channel(MAX_QUEUED_REQUESTS);
        let shared = Arc::new(Shared {
            known: Mutex::default(),
            changed: Condvar::new(),
            wake,
            requests,
            helm_given: Notify::new(),
            quit: Notify::new(),
            connection: OnceLock::new(),
        });
        (Self { shared: shared.clone(), thread: None }, session::run(shared, options, store, queued))
    }

    pub fn state(&self) -> ClientState {
        self.shared.lock().state.clone()
    }

    /// The ships to choose from: every side's until the player has one, then that side's.
    pub fn roster(&self) -> Vec<RosterEntry> {
        self.shared.lock().roster()
    }

    /// The newest view of the player's faction, once they have one.
    pub fn view(&self) -> Option<Arc<FactionView>> {
        let mut known = self.shared.lock();
        if known.view.is_none() {
            known.view = known.replica.as_ref().map(|replica| Arc::new(replica.view()));
        }
        known.view.clone()
    }

    /// Where to draw ships and torpedoes at `now`. They move smoothly however often this is asked.
    pub fn poses(&self, now: Instant) -> Poses {
        self.shared.lock().replica.as_ref().map(|replica| replica.poses(now)).unwrap_or_default()
    }

    /// The name and class of an identified ship, also after it has left the view.
    pub fn identify(&self, ship: ShipId) -> Option<KnownShip> {
        self.shared.lock().replica.as_ref()?.identify(ship).cloned()
    }

    /// What has happened since the last call, oldest first.
    pub fn drain_events(&self) -> Vec<ClientEvent> {
        self.shared.lock().events.drain(..).collect()
    }

    pub fn traffic(&self) -> Traffic {
        let wire_bytes = self.shared.connection.get().map_or(0, |connection| {
            let received = connection.stats().udp_rx;
            let udp_and_ip_header_bytes = if connection.remote_address().is_ipv4() { 28 } else { 48 };
            received.bytes + received.datagrams * udp_and_ip_header_bytes
        });
        Traffic { payload_bytes: self.shared.lock().payload_bytes, wire_bytes }
    }

    /// Blocks until `probe` finds something, asking again at every news; `None` after `timeout`. Not for a UI thread.
    pub fn wait_for<T>(&self, timeout: Duration, mut probe: impl FnMut(&Self) -> Option<T>) -> Option<T> {
        let deadline = Instant::now() + timeout;
        loop {
            let changes = self.shared.lock().changes;
            if let Some(found) = probe(self) {
                return Some(found);
            }
            let left = deadline.checked_duration_since(Instant::now())?;
            drop(self.shared.changed.wait_timeout_while(self.shared.lock(), left, |known| known.changes == changes));
        }
    }

    /// Sets the controls of the commanded ship, if there is one. `fire` is a held trigger.
    pub fn set_helm(&self, helm: Helm) {
        self.give_helms(&mut self.shared.lock(), &[helm.into()]);
    }

    /// Taps the trigger of these weapons, at the helm's target.
    pub fn fire(&self, weapon_bits: u16) {
        let known = &mut self.shared.lock();
        let reported = || known.replica.as_ref()?.reported_helm(known.state.commanded()?);
        if let Some(helm) = known.helm.standing_helm().or_else(reported) {
            self.give_helms(known, &[HelmMessage { fire_bits: helm.fire_bits | weapon_bits, ..helm }, helm]);
        }
    }

    fn give_helms(&self, known: &mut Known, helms: &[HelmMessage]) {
        let Some(ship) = known.state.commanded() else { return };
        for &helm in helms {
            if known.helm.give(ship.into(), helm) {
                self.shared.helm_given.notify_one();
            }
        }
    }

    /// Asks for command of a ship. The answer is a new seat, or [`ClientEvent::Denied`].
    pub fn take_ship(&self, choice: ShipChoice) {
        self.request(Request::TakeShip(choice));
    }

    /// Lets the computer fly the player's ship, and follows it.
    pub fn hand_to_computer(&self) {
        self.request(Request::HandToComputer);
    }

    /// Watches through a faction's sensors. What is near `ship`, and its target, are reported most often.
    pub fn watch(&self, faction: FactionId, ship: Option<ShipId>) {
        self.request(Request::Watch { faction, ship });
    }

    pub fn set_repair_priority(&self, priority: RepairPriority) {
        self.request(Request::Repair(priority));
    }

    /// Orders the squadron of the commanded ship. The answer is a [`warpfleet_sim::Signal`], or a denial.
    pub fn order_squadron(&self, order: SquadronOrder) {
        self.request(Request::Squadron(order));
    }

    /// Sends one ship of the commanded ship's squadron to refit at a base.
    pub fn send_to_dock(&self, ship: ShipId) {
        self.request(Request::SendToDock(ship));
    }

    /// Sets or clears one of the faction's marks; `index` is below [`warpfleet_sim::MARK_COUNT`].
    pub fn set_mark(&self, index: u8, position_km: Option<DVec2>) {
        self.request(Request::Mark { index, position_km });
    }

    /// Says a line, which comes back to the speaker too. Blank text is ignored and long text is cut.
    pub fn say(&self, audience: Audience, text: &str) {
        if let Some(comm) = Comm::new(audience, None, text) {
            self.send(ClientMessage::Comm(comm));
        }
    }

    /// Starts the battle afresh with the current content; players keep their seats. Host only.
    pub fn restart(&self) {
        self.request(Request::Restart);
    }

    /// Host only.
    pub fn set_paused(&self, paused: bool) {
        self.request(Request::Pause(paused));
    }

    /// Sets the game's speed, brought within [`SPEED_RANGE`]. Host only.
    pub fn set_speed(&self, speed: f32) {
        self.request(Request::Speed(speed.max(*SPEED_RANGE.start()).min(*SPEED_RANGE.end())));
    }

    fn request(&self, request: Request) {
        self.send(ClientMessage::Request(request));
    }

    fn send(&self, message: ClientMessage) {
        if let Err(mpsc::error::TrySendError::Full(_)) = self.shared.requests.try_send(message) {
            self.shared.lock().push_event(ClientEvent::Denied("The server hasn't caught up with you yet.".into()));
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.shared.quit.notify_one();
        // The goodbye must leave before the process does, or the server keeps the seat until it times out.
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
