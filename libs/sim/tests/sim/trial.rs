//! A world with a few words for scripting it.

use std::sync::Arc;

use warpfleet_content::GameContent;
use warpfleet_sim::{Contact, Event, FactionId, Helm, Order, OwnShip, ShipId, World, ticks};

use crate::content;

/// In a duel A starts at +z heading for -z, and B opposite.
pub const A: ShipId = ShipId { slot: 0, generation: 0 };
pub const B: ShipId = ShipId { slot: 1, generation: 0 };
pub const BOW_BEAMS: u16 = 0b0011;
pub const STERN_BEAM: u16 = 0b0100;
pub const TUBE: u16 = 0b1000;

pub fn duel() -> GameContent {
    content::battle(&["ships [dummy 1]", "ships [dummy 1]"])
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

pub struct Trial {
    pub world: World,
    /// All that the first faction has witnessed.
    pub events: Vec<Event>,
}

impl Trial {
    pub fn new(content: GameContent) -> Self {
        Self { world: World::new(Arc::new(content), 1).unwrap(), events: Vec::new() }
    }

    pub fn with(change: impl FnOnce(&mut GameContent)) -> Self {
        let mut content = duel();
        change(&mut content);
        Self::new(content)
    }

    pub fn step(&mut self, orders: &[Order]) {
        self.world.step(orders);
        self.events.extend(&self.world.views()[0].events);
    }

    /// Changes a ship's helm, which takes one tick.
    pub fn helm(&mut self, id: ShipId, change: impl FnOnce(&mut Helm)) {
        let mut helm = self.ship(id).helm;
        change(&mut helm);
        self.step(&[Order::helm(id, helm)]);
    }

    /// Pulls the triggers for one tick.
    pub fn fire(&mut self, id: ShipId, target: ShipId, fire: u16) {
        let helm = Helm { target: Some(target), fire: 0, ..self.ship(id).helm };
        self.step(&[Order::helm(id, Helm { fire, ..helm }), Order::helm(id, helm)]);
    }

    pub fn run(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.step(&[]));
    }

    /// Returns the seconds that it took.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> f64 {
        let start = self.world.tick();
        while !done(self) {
            assert!(self.world.tick() - start < ticks(1000.0), "it never happened");
            self.step(&[]);
        }
        warpfleet_sim::seconds(self.world.tick() - start)
    }

    pub fn reload(&mut self, change: impl FnOnce(&mut GameContent)) -> bool {
        let mut content = GameContent::clone(self.world.content());
        change(&mut content);
        self.world.reload(Arc::new(content)).needs_restart
    }

    pub fn ship(&self, id: ShipId) -> &OwnShip {
        self.world.views().iter().find_map(|view| view.own.get(id)).unwrap()
    }

    /// As the first faction sees it.
    pub fn contact(&self, id: ShipId) -> Option<&Contact> {
        self.world.view(FactionId(0)).contacts.get(id)
    }

    pub fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| test(event)).count()
    }

    /// Has `by` fire on the unshielded `victim` until `done`.
    pub fn batter(&mut self, by: ShipId, victim: ShipId, done: impl Fn(&Self) -> bool) {
        self.helm(victim, |helm| helm.shield_percent = 0);
        self.helm(by, |helm| (helm.target, helm.fire) = (Some(victim), 1));
        self.until(done);
        self.helm(by, |helm| helm.fire = 0);
    }
}
