//! Checks and carries out what players ask for.

use warpfleet_net::wire::{ClientMessage, Comm, Notice, Request, ServerMessage};
use warpfleet_net::{Audience, Seat};
use warpfleet_sim::Command;

use super::Game;
use super::seats::{Denial, NOT_IN_COMMAND};

impl Game {
    /// `sender` is a place in the list of players.
    pub(super) fn answer(&mut self, sender: usize, message: ClientMessage) {
        let result = match message {
            ClientMessage::Request(request) => self.grant(sender, request),
            ClientMessage::Comm(comm) => self.relay(sender, &comm),
        };
        if let Err(denial) = result {
            self.players[sender].notify(Notice::Denied(denial.to_owned()));
        }
    }

    fn grant(&mut self, sender: usize, request: Request) -> Result<(), Denial> {
        let player = &mut self.players[sender];
        let commanded = player.seat.filter(|seat| seat.in_command).ok_or(NOT_IN_COMMAND);
        match request {
            Request::Fetch(places) => player.fetch(places),
            Request::ContentApplied => {
                player.content_applied();
                // Content that changed again meanwhile shouldn't wait for the next frame.
                player.report(&self.fight, &self.bundle, || self.fight.roster());
            }
            Request::TakeShip(choice) => {
                let name = player.name.clone();
                let ship = player.take_ship(choice, &mut self.fight)?;
                self.log.took_ship(&name, &ship.name, &ship.class.design.id);
            }
            Request::HandToComputer => {
                let Seat { faction, ship, .. } = commanded?;
                player.watch(faction, ship, &mut self.fight)?;
            }
            Request::Watch { faction, ship } => player.watch(faction, ship, &mut self.fight)?,
            Request::Repair(priority) => player.command(Command::Repair(priority))?,
            Request::Mark { index, position_km } => player.command(Command::Mark { index, position_km })?,
            Request::Squadron(order) => player.command(Command::Squadron(order))?,
            Request::SendToDock(ship) => {
                let view = self.fight.world.view(commanded?.faction);
                let squadron = commanded?.ship.and_then(|own| view.squadron_of(own));
                squadron.and_then(|squadron| squadron.member(ship)).ok_or("That ship isn't in your squadron.")?;
                player.command(Command::SendToDock(ship))?;
            }
            Request::Restart | Request::Pause(_) | Request::Speed(_) if !player.is_host => {
                return Err("Only the host can restart, pause or change the speed of the game.");
            }
            Request::Restart => self.next_battle(),
            Request::Pause(paused) => self.fight.pace.paused = paused,
            Request::Speed(speed) => self.fight.pace.speed = speed,
        }
        Ok(())
    }

    fn relay(&mut self, sender: usize, comm: &Comm) -> Result<(), Denial> {
        self.players[sender].comm_rate.spend().map_err(|_| "You are talking too fast.")?;
        let speaker = &self.players[sender];
        let faction = speaker.seat.map(|seat| seat.faction);
        for listener in self.players.iter().filter(|player| player.is_in()) {
            let is_ally = listener.seat.map(|seat| seat.faction) == faction;
            if is_ally || comm.audience == Audience::All {
                let mut comm = comm.clone();
                comm.ship = speaker.seat.filter(|_| is_ally).and_then(|seat| Some(seat.commanded()?.into()));
                listener.link.send(&ServerMessage::Comm { speaker: speaker.name.clone(), faction, comm });
            }
        }
        Ok(())
    }
}
