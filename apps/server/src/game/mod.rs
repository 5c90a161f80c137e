//! The game that a server runs: its players, its content, and one battle after another. Nothing here waits.

mod fight;
mod player;
mod requests;
mod seats;

use std::sync::Arc;
use std::time::{Duration, Instant};

use fight::Fight;
use player::Player;
use warpfleet_content::{Bundle, Diagnostic, Loaded, Skill};
use warpfleet_net::wire::{ClientMessage, Hello, MAX_NAME_BYTES, Notice};
use warpfleet_net::{Cause, Debrief, Ending, HostKey};
use warpfleet_sim::WorldError;

use crate::link::{Link, LinkId};
use crate::log::Log;

/// The host's screen has room for only a few; the log has them all.
const MAX_DIAGNOSTICS_SENT: usize = 50;

#[derive(Clone, Copy)]
pub struct Settings {
    pub seed: u64,
    /// Without one, nobody is the host.
    pub host_key: Option<HostKey>,
    /// For the computer on every side but the host's, in place of the scenario's.
    pub skill: Option<Skill>,
    pub player_limit: usize,
    /// How long after a battle the next starts by itself, if it does.
    pub intermission: Option<Duration>,
}

/// What happens between frames.
pub enum Input {
    Joined(Link, Hello),
    Message(LinkId, ClientMessage),
    Left(LinkId, Ending),
    Loaded(Result<Loaded, Vec<Diagnostic>>),
}

pub struct Game {
    settings: Settings,
    log: Log,
    players: Vec<Player>,
    /// The files of the last good content.
    bundle: Arc<Bundle>,
    reload_failure: Option<Vec<Diagnostic>>,
    fight: Fight,
}

impl Game {
    pub fn new(settings: Settings, loaded: Loaded, log: Log) -> Result<Self, WorldError> {
        let fight = Fight::new(loaded.content, 1, settings.seed)?;
        Ok(Self { settings, log, players: Vec::new(), bundle: Arc::new(loaded.bundle), reload_failure: None, fight })
    }

    pub fn take(&mut self, input: Input) {
        let place_of = |id| self.players.iter().position(|player| player.link.id() == id);
        match input {
            Input::Joined(link, hello) => self.join(link, hello),
            Input::Message(id, message) => {
                if let Some(place) = place_of(id) {
                    self.answer(place, message);
                }
            }
            Input::Left(id, ending) => {
                if let Some(place) = place_of(id) {
                    self.leave(place, &ending);
                }
            }
            Input::Loaded(Ok(loaded)) => self.reload(loaded),
            Input::Loaded(Err(diagnostics)) => self.set_reload_failure(Some(diagnostics)),
        }
    }

    /// Steps the world as far as its pace asks, and reports to every player.
    pub fn frame(&mut self) {
        let is_attended = self.players.iter().any(|player| player.seat.is_some());
        if let (Some((_, ended_at)), Some(pause)) = (&self.fight.ended, self.settings.intermission)
            && ended_at.elapsed() >= pause
        {
            self.next_battle();
        } else if self.fight.pace.held && is_attended {
            self.fight.pace.held = false;
            self.log.battle_started(self.fight.battle.number, self.fight.seed);
        }
        let host_side = self.players.iter().find(|player| player.is_host).and_then(|host| host.home_side());
        for _ in 0..self.fight.ticks_due() {
            let mut orders = Vec::new();
            self.players.iter_mut().for_each(|player| player.orders(&mut orders));
            self.fight.step(orders, |faction| self.settings.skill.filter(|_| Some(faction) != host_side));
            self.note_outcome();
        }
        self.players.iter_mut().for_each(|player| player.leave_lost_ship(&mut self.fight));
        self.report();
    }

    pub fn shut_down(self) {
        let ending = Ending::new(Cause::ServerDown, "The server has shut down.");
        self.players.iter().for_each(|player| player.link.close(&ending));
    }

    fn report(&mut self) {
        let mut roster = None;
        for player in &mut self.players {
            player.report(&self.fight, &self.bundle, || roster.get_or_insert_with(|| self.fight.roster()).clone());
        }
        self.fight.events.iter_mut().for_each(Vec::clear);
    }

    fn join(&mut self, link: Link, hello: Hello) {
        let limit = self.settings.player_limit;
        if self.players.len() >= limit {
            let ending = Ending::new(Cause::GameFull, format!("The game is full ({limit} of {limit} players)."));
            self.log.refused(link.address(), &ending);
            return link.close(&ending);
        }
        let is_host = self.settings.host_key.is_some() && hello.host_key == self.settings.host_key;
        let mut player = Player::new(self.unique_name(&hello.name), is_host, link);
        self.log.joined(&player.name, player.link.address(), self.players.len() + 1);
        player.report(&self.fight, &self.bundle, || self.fight.roster());
        if self.reload_failure.is_some() {
            self.tell_reload_failure(&player);
        }
        self.players.push(player);
    }

    /// Numbers a name that is in use, so that nobody can speak as another.
    fn unique_name(&self, wanted: &str) -> Arc<str> {
        let wanted = if wanted.is_empty() { "Captain" } else { wanted };
        let stem = &wanted[..wanted.floor_char_boundary(MAX_NAME_BYTES - " 65535".len())];
        let mut names = std::iter::once(wanted.to_owned()).chain((2..).map(|number| format!("{stem} {number}")));
        names.find(|name| self.players.iter().all(|player| *player.name != **name)).unwrap_or_default().into()
    }

    fn leave(&mut self, place: usize, ending: &Ending) {
        let mut player = self.players.remove(place);
        player.sit(None, &mut self.fight);
        let reason = if ending.cause == Cause::Quit { "They quit." } else { &ending.reason };
        self.log.left(&player.name, reason, self.players.len());
        if !self.fight.pace.held && self.players.iter().all(|player| player.seat.is_none()) {
            self.fight.world.abandon();
            self.note_outcome();
            self.next_battle();
        }
    }

    fn note_outcome(&mut self) {
        let Fight { world, battle, ended, .. } = &mut self.fight;
        if let (Some(outcome), None) = (world.outcome(), &ended) {
            *ended = Some((Arc::new(Debrief { outcome, records: world.records().to_vec() }), Instant::now()));
            let winner = outcome.winner.map(|winner| battle.factions[winner.index()].as_str());
            self.log.battle_ended(battle.number, outcome, winner);
        }
    }

    /// Sets up a battle from the current content. It is held until the first frame in which someone is seated.
    fn next_battle(&mut self) {
        let seed = self.fight.seed.wrapping_add((!self.fight.pace.held).into());
        match Fight::new(self.fight.world.content().clone(), self.fight.battle.number + 1, seed) {
            Ok(mut fight) => {
                fight.pace.speed = self.fight.pace.speed;
                self.players.iter_mut().for_each(|player| player.sit_again(&mut fight));
                self.fight = fight;
            }
            Err(error) => {
                let scenario = self.bundle.manifest().scenario.to_string();
                self.set_reload_failure(Some(vec![Diagnostic::error(scenario, error.to_string())]));
            }
        }
    }

    fn reload(&mut self, loaded: Loaded) {
        let (old, new) = (self.bundle.manifest(), loaded.bundle.manifest());
        let is_changed = old != new;
        let files: Vec<_> = new.changed_since(old).iter().map(ToString::to_string).collect();
        if !is_changed && self.reload_failure.is_none() {
            return;
        }
        self.set_reload_failure(None);
        if is_changed {
            self.bundle = Arc::new(loaded.bundle);
            self.fight.restart_offered = self.fight.world.reload(loaded.content).needs_restart;
            // Nobody has seen a held battle begin, so there is nothing to lose by setting it up again.
            if self.fight.restart_offered && self.fight.pace.held {
                self.next_battle();
            }
            self.report();
        }
        self.log.reloaded(&files, self.fight.restart_offered, &loaded.warnings);
    }

    fn set_reload_failure(&mut self, failure: Option<Vec<Diagnostic>>) {
        if failure != self.reload_failure {
            failure.iter().for_each(|diagnostics| self.log.reload_failed(diagnostics));
            self.reload_failure = failure;
            self.players.iter().for_each(|player| self.tell_reload_failure(player));
        }
    }

    /// Diagnostics quote the host's files and paths, so nobody else gets them.
    fn tell_reload_failure(&self, player: &Player) {
        if player.is_host {
            let errors = |all: &Vec<Diagnostic>| {
                all.iter().filter(|diagnostic| diagnostic.is_error()).take(MAX_DIAGNOSTICS_SENT).cloned().collect()
            };
            player.notify(Notice::ReloadFailure(self.reload_failure.as_ref().map(errors)));
        }
    }
}
