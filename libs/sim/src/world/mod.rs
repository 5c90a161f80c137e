//! The world, and the order of things within a tick.

mod damage;
mod deploy;
mod flight;
mod messages;
mod reload;
mod sensors;
mod squadrons;
mod state;
mod upkeep;
mod victory;
mod views;
mod weapons;

use std::sync::Arc;

use warpfleet_content::{GameContent, Mode};
use warpfleet_worldgen::{FleetError, Muster};

pub use self::reload::Reloaded;
pub use self::state::State;
use crate::{Command, Event, FactionId, FactionView, Helm, Nearby, Order, Outcome, ShipClass, ShipId, ShipRecord};

/// How often the lists of ships are put back in order.
const SORT_TICKS: u32 = 40;

const FACTION_LIMIT: usize = 64;
/// No place in a game lies this far out.
const MARK_LIMIT_KM: f64 = 1e9;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorldError {
    #[error("\"{scenario}\" is a war, and only battles can be played so far: change `war` to `battle`")]
    War { scenario: String },
    #[error("a battle takes at most {FACTION_LIMIT} factions, and this one has {count}")]
    TooManyFactions { count: usize },
    #[error("the battle needs the design `{design}`, which is not loaded")]
    MissingDesign { design: String },
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

/// One battle. All of it but its [`State`] is derived from that state and the content.
#[derive(Clone)]
pub struct World {
    state: State,
    content: Arc<GameContent>,
    /// One for each of the state's designs.
    classes: Vec<Arc<ShipClass>>,
    views: Vec<FactionView>,
    bases: Vec<ShipId>,
    /// Each faction's ships, where they were at the last sweep of the sensors.
    fleets: Vec<Nearby>,
    /// No ship has moved farther than this since.
    drift_km: f64,
    // Filled and emptied within a tick, and kept only for their memory.
    events: Vec<Event>,
    shooters: Vec<(ShipId, u16)>,
    hits: Vec<damage::Hit>,
    leaving: Vec<ShipId>,
}

impl World {
    pub fn new(content: Arc<GameContent>, seed: u64) -> Result<Self, WorldError> {
        let state = deploy::deploy(&content, &muster(&content, seed)?, seed);
        let mut world = Self::resume(content, state)?;
        world.sweep_sensors();
        Ok(world)
    }

    /// Carries on from a copy of [`World::state`], with the content that it was taken under.
    pub fn resume(content: Arc<GameContent>, state: State) -> Result<Self, WorldError> {
        let class = |id: &Arc<str>| match content.designs.get(&**id) {
            Some(design) => Ok(Arc::new(ShipClass::new(design.clone(), &content.rules))),
            None => Err(WorldError::MissingDesign { design: id.to_string() }),
        };
        let mut world = Self {
            classes: state.designs.iter().map(class).collect::<Result<_, _>>()?,
            fleets: vec![Nearby::default(); state.factions.len()],
            drift_km: 0.0,
            views: Vec::new(),
            bases: Vec::new(),
            events: Vec::new(),
            shooters: Vec::new(),
            hits: Vec::new(),
            leaving: Vec::new(),
            state,
            content,
        };
        world.rebuild_views();
        world.locate_fleets();
        Ok(world)
    }

    /// Advances one tick. After the outcome ships still fly, but nothing more is destroyed or decided.
    pub fn step(&mut self, orders: &[Order]) {
        self.state.tick += 1;
        for order in orders {
            self.obey(order);
        }
        if self.state.tick.is_multiple_of(sensors::SWEEP_TICKS) {
            self.sweep_sensors();
            self.review_squadrons();
        }
        if self.state.tick.is_multiple_of(SORT_TICKS) {
            self.sort_ships();
        }
        self.deliver_messages();
        self.run_ships();
        // Every shot is fired before any lands, so that no ship gains from its place in the list.
        self.fly_torpedoes();
        self.fire_weapons();
        self.land_hits();
        self.close_ranks();
        self.publish_events();
        self.remove_leavers_and_judge();
        self.refresh_views();
    }

    /// Puts a ship somewhere else at once, as no order can: for setting up a trial.
    pub fn place(&mut self, ship: ShipId, motion: crate::Motion) {
        if let Some(ship) = self.state.ships.get_mut(ship) {
            ship.motion = motion;
        }
        self.sweep_sensors();
        self.refresh_views();
    }

    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    pub fn content(&self) -> &Arc<GameContent> {
        &self.content
    }

    /// # Panics
    /// If the battle has no such faction.
    pub fn view(&self, faction: FactionId) -> &FactionView {
        &self.views[faction.index()]
    }

    /// One for each faction, in the scenario's order when the battle began.
    pub fn views(&self) -> &[FactionView] {
        &self.views
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// Every ship that has taken part, by slot.
    pub fn records(&self) -> &[ShipRecord] {
        &self.state.records
    }

    /// Living ships and bases, all factions together.
    pub fn ship_count(&self) -> usize {
        self.state.ships.len()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// 64 hexadecimal digits that change with any part of the state.
    pub fn state_hash(&self) -> String {
        let hasher = postcard::to_io(&self.state, blake3::Hasher::new()).expect("the state is plain data");
        hasher.finalize().to_string()
    }

    fn obey(&mut self, order: &Order) {
        let Some(ship) = self.state.ships.get_mut(order.ship) else { return };
        let view = &self.views[ship.faction.index()];
        match order.command {
            Command::Helm(helm) => {
                let target = helm.target.filter(|&id| view.contacts.contains(id) || view.own.contains(id));
                ship.helm = Helm { target, ..helm.clamped() };
                ship.triggers |= helm.fire;
            }
            Command::Repair(priority) => ship.readiness.repair_priority = priority,
            Command::Lead => self.take_lead(order.ship),
            Command::Squadron(given) => self.order_squadron(order.ship, given),
            Command::SendToDock(member) => self.send_to_dock(order.ship, member),
            Command::Mark { index, position_km } => {
                let marks_km = &mut self.state.factions[ship.faction.index()].marks_km;
                let sound = position_km.is_none_or(|km| km.x.abs() < MARK_LIMIT_KM && km.y.abs() < MARK_LIMIT_KM);
                if let Some(mark_km) = marks_km.get_mut(usize::from(index)).filter(|_| sound) {
                    *mark_km = position_km;
                    self.views[ship.faction.index()].marks_km = *marks_km;
                }
            }
        }
    }
}

fn muster(content: &GameContent, seed: u64) -> Result<Muster, WorldError> {
    let scenario = &content.scenario;
    if scenario.mode == Mode::War {
        return Err(WorldError::War { scenario: scenario.name.clone() });
    }
    if scenario.factions.len() > FACTION_LIMIT {
        return Err(WorldError::TooManyFactions { count: scenario.factions.len() });
    }
    Ok(Muster::new(content, seed)?)
}
