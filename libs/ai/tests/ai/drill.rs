//! A battle in which a test holds some ships, and the computer flies the rest.

use std::sync::Arc;

use warpfleet_ai::Computer;
use warpfleet_content::GameContent;
use warpfleet_sim::{Command, Event, FactionId, FactionView, Order, OwnShip, ShipId, Signal, Squadron, World, ticks};

pub struct Drill {
    pub world: World,
    /// What the first faction's ships have said so far.
    pub signals: Vec<(ShipId, Signal)>,
    held: Vec<u16>,
    computer: Computer,
    orders: Vec<Order>,
}

pub fn ship(slot: u16) -> ShipId {
    ShipId::first(slot)
}

impl Drill {
    pub fn new(content: GameContent, held_slots: impl IntoIterator<Item = u16>) -> Self {
        let world = World::new(Arc::new(content), 1).unwrap();
        let held = held_slots.into_iter().collect();
        Self { world, signals: Vec::new(), held, computer: Computer::new(), orders: Vec::new() }
    }

    pub fn give(&mut self, slot: u16, command: Command) {
        self.orders.push(Order { ship: ship(slot), command });
        self.step();
    }

    fn step(&mut self) {
        let mut orders = Vec::new();
        self.computer.command_all(&self.world, |id| self.held.contains(&id.slot), &mut orders);
        orders.append(&mut self.orders);
        self.world.step(&orders);
        for event in &self.world.view(FactionId(0)).events {
            if let Event::Signal { ship, signal } = *event {
                self.signals.push((ship, signal));
            }
        }
    }

    pub fn run(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn within(&mut self, seconds: f32, holds: impl Fn(&Self) -> bool) {
        let last_tick = self.world.tick() + ticks(seconds);
        while !holds(self) {
            assert!(self.world.tick() < last_tick, "not within {seconds} s: {:?}", self.signals);
            self.step();
        }
    }

    /// Of the first faction.
    pub fn view(&self) -> &FactionView {
        self.world.view(FactionId(0))
    }

    /// The first faction's first.
    pub fn squadron(&self) -> &Squadron {
        &self.view().squadrons[0]
    }

    pub fn own(&self, slot: u16) -> &OwnShip {
        self.world.views().iter().find_map(|view| view.own.get(ship(slot))).unwrap()
    }

    pub fn range_km(&self, a: u16, b: u16) -> f32 {
        self.own(a).motion.range_km(self.own(b).motion.position_km)
    }

    pub fn has_heard(&self, signal: Signal) -> bool {
        self.signals.iter().any(|(_, heard)| *heard == signal)
    }
}
