//! One player: their seat, their orders, and what they have been told so far.

use std::sync::Arc;
use std::time::{Duration, Instant};

use warpfleet_content::Bundle;
use warpfleet_net::wire::{Handle, Notice, ServerMessage, Situation};
use warpfleet_net::{Reporter, RosterEntry, Seat, ShipChoice, Sight};
use warpfleet_sim::{Command, FactionId, Helm, Order};

use super::fight::Fight;
use super::seats::{Denial, NOT_IN_COMMAND};
use crate::link::Link;
use crate::rate::RateLimit;

const COMM_INTERVAL: Duration = Duration::from_secs(1);
const COMM_BURST: u32 = 8;
/// Commands pile up only while the game is paused.
const MAX_WAITING_COMMANDS: usize = 64;
/// A roster is sent whole, so a busy one is sent no more often than this.
const ROSTER_INTERVAL: Duration = Duration::from_millis(500);

pub struct Player {
    pub name: Arc<str>,
    pub is_host: bool,
    pub link: Link,
    pub seat: Option<Seat>,
    /// The side that they fought for, while they watch another because it has no ships left.
    pub fallen_side: Option<FactionId>,
    /// What got the player their last command, and is asked for again in the next battle.
    pub choice: Option<ShipChoice>,
    /// Orders that wait for the next tick.
    pub first_helm: Option<Helm>,
    pub commands: Vec<Command>,
    pub comm_rate: RateLimit,
    pub reporter: Reporter,
    content: ContentProgress,
    told: Told,
}

#[derive(Default)]
struct ContentProgress {
    offered: Option<Arc<Bundle>>,
    is_loading: bool,
    /// Each offer may be fetched from once.
    may_fetch: bool,
    has_any: bool,
}

/// What the player has been told of the current battle.
#[derive(Default)]
struct Told {
    battle: u32,
    situation: Option<Situation>,
    roster: Option<(Arc<[RosterEntry]>, Instant)>,
    debrief: bool,
}

impl Player {
    pub fn new(name: Arc<str>, is_host: bool, link: Link) -> Self {
        Self {
            name,
            is_host,
            link,
            seat: None,
            fallen_side: None,
            choice: None,
            first_helm: None,
            commands: Vec::new(),
            comm_rate: RateLimit::new(COMM_INTERVAL, COMM_BURST),
            reporter: Reporter::default(),
            content: ContentProgress::default(),
            told: Told::default(),
        }
    }

    pub fn notify(&self, notice: Notice) {
        self.link.send(&ServerMessage::Notice(notice));
    }

    /// Whether they have loaded content, and so read what they are sent.
    pub fn is_in(&self) -> bool {
        self.content.has_any
    }

    pub fn fetch(&mut self, places: Vec<u32>) {
        if let (true, Some(bundle)) = (std::mem::take(&mut self.content.may_fetch), &self.content.offered) {
            self.link.send_files(bundle.clone(), places);
        }
    }

    pub fn content_applied(&mut self) {
        (self.content.is_loading, self.content.may_fetch, self.content.has_any) = (false, false, true);
    }

    /// Offers `bundle` unless they have it or are busy with another; true if it has been offered.
    fn offer(&mut self, bundle: &Arc<Bundle>) -> bool {
        let is_offered = self.content.offered.as_ref().is_some_and(|offered| Arc::ptr_eq(offered, bundle));
        if is_offered || self.content.is_loading {
            return is_offered;
        }
        self.notify(Notice::Content(bundle.manifest().clone()));
        self.content =
            ContentProgress { offered: Some(bundle.clone()), is_loading: true, may_fetch: true, ..self.content };
        true
    }

    /// Keeps a command for the commanded ship until the next tick.
    pub fn command(&mut self, command: Command) -> Result<(), Denial> {
        self.seat.and_then(|seat| seat.commanded()).ok_or(NOT_IN_COMMAND)?;
        if matches!(command, Command::Repair(_)) {
            self.commands.retain(|earlier| !matches!(earlier, Command::Repair(_)));
        }
        if self.commands.len() >= MAX_WAITING_COMMANDS {
            return Err("Too many orders are waiting already.");
        }
        self.commands.push(command);
        Ok(())
    }

    /// Adds the player's orders for this tick.
    pub fn orders(&mut self, orders: &mut Vec<Order>) {
        let ship = self.seat.and_then(|seat| seat.commanded());
        let helms = self.link.helms().take_for(ship.map(Handle::from));
        let helms = helms.into_iter().map(|helm| helm.to_helm(|handle| self.reporter.ship_of(handle)));
        let commands = self.first_helm.take().into_iter().chain(helms).map(Command::Helm);
        let commands = commands.chain(self.commands.drain(..));
        orders.extend(commands.filter_map(|command| Some(Order { ship: ship?, command })));
    }

    /// Sends whatever the player doesn't know yet. `roster` is called only for one who has no side.
    pub fn report(&mut self, fight: &Fight, bundle: &Arc<Bundle>, roster: impl FnOnce() -> Arc<[RosterEntry]>) {
        // All else may name designs, so it waits until the content that has them is on its way.
        if !self.offer(bundle) || !self.is_in() {
            return;
        }
        if self.told.battle != fight.battle.number {
            self.told = Told { battle: fight.battle.number, ..Told::default() };
            self.reporter.forget();
            self.notify(Notice::Battle(fight.battle.clone()));
        }
        if self.seat.is_none() && self.told.roster.as_ref().is_none_or(|(_, at)| at.elapsed() >= ROSTER_INTERVAL) {
            let roster = roster();
            if self.told.roster.replace((roster.clone(), Instant::now())).is_none_or(|(told, _)| told != roster) {
                self.notify(Notice::Roster(roster));
            }
        }
        self.report_frame(fight);
        if let Some((debrief, _)) = &fight.ended
            && !std::mem::replace(&mut self.told.debrief, true)
        {
            self.notify(Notice::Debrief(debrief.clone()));
        }
    }

    fn report_frame(&mut self, fight: &Fight) {
        let Fight { pace, restart_offered, .. } = *fight;
        let situation = Situation { is_host: self.is_host, seat: self.seat, pace, restart_offered };
        let told = self.told.situation.replace(situation);
        if told.and_then(|told| Some(told.seat?.faction)) != self.seat.map(|seat| seat.faction) {
            self.reporter.forget();
        }
        let mut update = None;
        if let Some(seat) = self.seat {
            let helm_acknowledged = self.link.helms().acknowledged();
            let report = self.reporter.report(&Sight {
                view: fight.world.view(seat.faction),
                events: &fight.events[seat.faction.index()],
                focus: seat.ship,
                pilots: &fight.pilots,
                content: fight.world.content(),
                helm_acknowledged,
            });
            update = report.update;
            report.datagrams.into_iter().for_each(|datagram| self.link.send_datagram(datagram));
        }
        let situation = (told != Some(situation)).then_some(situation);
        if situation.is_some() || update.is_some() {
            self.notify(Notice::Frame { situation, update });
        }
    }
}
