//! One battle: its world, the computer that flies every ship without a player, and its pace.

use std::sync::Arc;
use std::time::Instant;

use warpfleet_ai::{Computer, skill_of};
use warpfleet_content::{GameContent, Skill};
use warpfleet_net::{Battle, Debrief, Pace, RosterEntry};
use warpfleet_sim::{Command, Event, FactionId, Order, OwnShip, ShipId, ShipMap, World, WorldError};

pub struct Fight {
    pub battle: Arc<Battle>,
    pub seed: u64,
    pub world: World,
    pub pace: Pace,
    pub restart_offered: bool,
    /// The name of the player in command of each ship that has one.
    pub pilots: ShipMap<Arc<str>>,
    /// What each faction has witnessed since the last report.
    pub events: Vec<Vec<Event>>,
    /// How and when it ended.
    pub ended: Option<(Arc<Debrief>, Instant)>,
    computer: Computer,
    /// The fraction of a tick left over from the frames so far.
    owed_ticks: f32,
}

impl Fight {
    pub fn new(content: Arc<GameContent>, number: u32, seed: u64) -> Result<Self, WorldError> {
        let factions: Vec<_> = content.scenario.factions.iter().map(|faction| faction.name.clone()).collect();
        let world = World::new(content, seed)?;
        Ok(Self {
            events: vec![Vec::new(); factions.len()],
            computer: Computer::new(),
            battle: Arc::new(Battle { number, factions, field: world.view(FactionId(0)).field.clone() }),
            seed,
            world,
            pace: Pace::default(),
            restart_offered: false,
            pilots: ShipMap::default(),
            ended: None,
            owed_ticks: 0.0,
        })
    }

    /// How many ticks to step in this frame.
    pub fn ticks_due(&mut self) -> u32 {
        if self.pace.is_running() {
            self.owed_ticks += self.pace.speed;
        }
        let due = self.owed_ticks.floor();
        self.owed_ticks -= due;
        due as u32
    }

    /// Steps once, with the players' orders and the computer's for all other ships.
    pub fn step(&mut self, players_orders: Vec<Order>, skill_override: impl Fn(FactionId) -> Option<Skill>) {
        let mut orders = Vec::new();
        let content = self.world.content();
        for view in self.world.views() {
            let skill = skill_override(view.faction).unwrap_or_else(|| skill_of(content, view.faction));
            self.computer.command(view, &content.rules, skill, |ship| self.pilots.contains(ship), &mut orders);
        }
        // Players have the last word, over a computer leader that they are just relieving.
        orders.extend(self.promotions().into_iter().chain(players_orders));
        self.world.step(&orders);
        for (events, view) in self.events.iter_mut().zip(self.world.views()) {
            events.extend_from_slice(&view.events);
        }
    }

    /// Puts a player at the head of every squadron that has one in it.
    fn promotions(&self) -> Vec<Order> {
        let squadrons = self.world.views().iter().flat_map(|view| &view.squadrons);
        let firsts = squadrons.filter_map(|squadron| {
            let place = squadron.members.iter().position(|member| self.pilots.contains(member.ship))?;
            (place > 0).then(|| squadron.members[place].ship)
        });
        firsts.map(|ship| Order { ship, command: Command::Lead }).collect()
    }

    pub fn own_ship(&self, faction: FactionId, ship: ShipId) -> Option<&OwnShip> {
        self.world.view(faction).own.get(ship)
    }

    /// Every living ship that isn't a base, by faction.
    pub fn ships(&self) -> impl Iterator<Item = (FactionId, &OwnShip)> {
        let all = self.world.views().iter().flat_map(|view| view.own.values().map(|ship| (view.faction, ship)));
        all.filter(|(_, ship)| !ship.class.is_base())
    }

    pub fn roster(&self) -> Arc<[RosterEntry]> {
        let entry = |(faction, ship): (_, &OwnShip)| RosterEntry {
            ship: ship.id,
            faction,
            name: ship.name.clone(),
            design: ship.class.design.id.clone(),
            pilot: self.pilots.get(ship.id).cloned(),
        };
        self.ships().map(entry).collect()
    }
}
