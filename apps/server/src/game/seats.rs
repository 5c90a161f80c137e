//! Who commands and who watches: the rules for taking and leaving ships.

use warpfleet_net::{Seat, ShipChoice};
use warpfleet_sim::{Command, FactionId, Helm, OwnShip, ShipId, Squadron};

use super::fight::Fight;
use super::player::Player;

/// Why a request isn't granted, in words for the player.
pub type Denial = &'static str;

pub const NOT_IN_COMMAND: Denial = "You aren't in command of a ship.";
const OTHER_SIDE: Denial = "You can't change sides during a battle.";

impl Player {
    pub fn home_side(&self) -> Option<FactionId> {
        self.fallen_side.or(self.seat.map(|seat| seat.faction))
    }

    /// The side that they are bound to. Changing at will would show them what the enemy sees.
    fn side(&self, fight: &Fight) -> Option<FactionId> {
        self.home_side().filter(|_| !self.is_host && fight.ended.is_none())
    }

    pub fn take_ship<'a>(&mut self, choice: ShipChoice, fight: &'a mut Fight) -> Result<&'a OwnShip, Denial> {
        // Someone who asks for any ship means one of their own fleet, even if they are free to change.
        let own_side = self.seat.map(|seat| seat.faction).filter(|_| choice == ShipChoice::Any);
        let side = self.side(fight).or(own_side);
        if matches!(choice, ShipChoice::OfFaction(faction) if side.is_some_and(|side| side != faction)) {
            return Err(OTHER_SIDE);
        }
        let mut players_by_side = vec![0; fight.battle.factions.len()];
        for (faction, ship) in fight.ships() {
            players_by_side[faction.index()] += usize::from(fight.pilots.contains(ship.id));
        }
        let commanded = self.seat.and_then(|seat| seat.commanded());
        let candidates = fight.ships().filter(|&(faction, ship)| {
            let is_free = !fight.pilots.contains(ship.id) || commanded == Some(ship.id);
            is_free && side.is_none_or(|side| side == faction) && is_meant(&choice, faction, ship)
        });
        let best =
            candidates.min_by_key(|(faction, ship)| (commanded != Some(ship.id), players_by_side[faction.index()]));
        // One answer for a ship that is taken, gone or an enemy's, so that asking reveals nothing.
        let (faction, ship) = best.map(|(faction, ship)| (faction, ship.id)).ok_or("No such ship is free.")?;

        if commanded != Some(ship) {
            self.sit(Some(Seat { faction, ship: Some(ship), in_command: true }), fight);
            // The computer may have left it turning, or with its finger on the trigger.
            self.first_helm =
                fight.own_ship(faction, ship).map(|ship| Helm { turn: 0.0, fire: 0, nav: None, ..ship.helm });
            // Nor should its last order to the squadron outlast it.
            if fight.world.view(faction).squadron_of(ship).and_then(Squadron::leader) == Some(ship) {
                self.commands.push(Command::Lead);
            }
        }
        (self.choice, self.fallen_side) = (Some(choice), None);
        fight.own_ship(faction, ship).ok_or("No such ship is free.")
    }

    pub fn watch(&mut self, faction: FactionId, ship: Option<ShipId>, fight: &mut Fight) -> Result<(), Denial> {
        if faction.index() >= fight.battle.factions.len() {
            return Err("This battle has no such side.");
        }
        let (side, home) = (self.side(fight), self.home_side());
        // Once their fleet is gone, nothing that they see can help it.
        if side.is_some_and(|side| side != faction && !fight.world.view(side).own.is_empty()) {
            return Err(OTHER_SIDE);
        }
        self.fallen_side = home.filter(|&home| home != faction && fight.world.view(home).own.is_empty());
        // Choosing what to watch after one's ship has died doesn't give up the wish to fly the next battle.
        if self.seat.is_some_and(|seat| seat.in_command) {
            self.choice = None;
        }
        let ship = ship.filter(|&ship| fight.world.view(faction).motion(ship).is_some());
        self.sit(Some(Seat { faction, ship, in_command: false }), fight);
        Ok(())
    }

    /// Moves to another seat, or none. The computer takes over the ship that they leave.
    pub fn sit(&mut self, seat: Option<Seat>, fight: &mut Fight) {
        if let Some(left) = std::mem::replace(&mut self.seat, seat).and_then(|seat| seat.commanded()) {
            fight.pilots.remove(left);
        }
        if let Some(taken) = seat.and_then(|seat| seat.commanded()) {
            fight.pilots.insert(taken, self.name.clone());
        }
        self.first_helm = None;
        self.commands.clear();
    }

    /// Turns a player whose ship has gone into a watcher.
    pub fn leave_lost_ship(&mut self, fight: &mut Fight) {
        if let Some(Seat { faction, ship: Some(ship), .. }) = self.seat
            && fight.world.view(faction).motion(ship).is_none()
        {
            self.sit(Some(Seat { faction, ship: None, in_command: false }), fight);
        }
    }

    /// Finds the seat in a new battle that is most like their last.
    pub fn sit_again(&mut self, fight: &mut Fight) {
        let Some(Seat { faction, ship, .. }) = self.seat.take() else { return };
        let faction = self.fallen_side.take().unwrap_or(faction);
        if self.watch(faction, ship, fight).is_ok()
            && let Some(choice) = self.choice.clone()
            && self.take_ship(choice, fight).is_err()
        {
            // With no ship to spare, they go on watching.
            let _ = self.take_ship(ShipChoice::Any, fight);
        }
    }
}

fn is_meant(choice: &ShipChoice, faction: FactionId, ship: &OwnShip) -> bool {
    match choice {
        ShipChoice::Any => true,
        ShipChoice::OfFaction(wanted) => faction == *wanted,
        ShipChoice::Design(id) => ship.class.design.id.eq_ignore_ascii_case(id),
        ShipChoice::Ship(id) => ship.id == *id,
    }
}
