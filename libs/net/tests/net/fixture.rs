//! Small battles, and a reporter wired straight to a replica.

use std::sync::Arc;
use std::time::Instant;

use proptest::test_runner::{Config, RngSeed};
use warpfleet_content::{ContentPath, Loaded, Loader, Overlay, Shipped};
use warpfleet_net::wire::{Notice, ServerMessage, State};
use warpfleet_net::{Battle, FRAME, Pace, Replica, Report, Reporter, Sight};
use warpfleet_sim::{FactionId, Order, ShipId, ShipMap, World};

pub const DESIGNS: &str = r#"
beam "Ray" [ recycle 4  drain 1  hit-curve [0 1.0  2000 1.0]  damage 7  damage-curve [0 1.0  2000 1.0] ]
torp "Slug" [
    recycle 9  drain 1  speed 200  turn-rate 60  life-span 9
    hit-curve [0 1.0  1800 1.0]  damage 5  damage-curve [0 1.0  1800 1.0]
]
ship keen [
    vclass "Keen"  model "none/none.mgx"  size 1.0  turn-rate 12.5  shields 2.0
    power 10 100  thrust 4 1.0  sensors 4 5.0  warp 4  structure 20
    weapons [ Ray 2 0,360 0.5,0.8  Slug 1 0,360 0.5,0.5 ]
    torps 9  repair 2
]
ship blind [
    vclass "Blind"  model "none/none.mgx"  size 1.0  turn-rate 10  shields 2.0
    power 10 100  thrust 4 1.0  sensors 1 0.1  warp 4  structure 20
    weapons [ Ray 1 0,360 0.5,0.8 ]
    torps 0  repair 2
]
"#;

pub const OURS: FactionId = FactionId(0);

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// `fleets` are written as in a scenario, such as `keen 2`.
pub fn load(designs: &str, fleets: [&str; 2], rules: &str) -> Loaded {
    let [ours, theirs] = fleets;
    let scenario = format!(
        r#"scenario "Test" [ battle
            faction "Ours" [ ship-designs "test-designs" ships [{ours}] ]
            faction "Theirs" [ ship-designs "test-designs" ships [{theirs}] ] ]"#
    );
    let path = |text: &str| text.parse::<ContentPath>().unwrap();
    let source = Overlay::new(&Shipped)
        .with(path("rules"), rules.to_owned())
        .with(path("scenarios/test-designs"), designs.to_owned())
        .with(path("scenarios/test.scen"), scenario);
    Loader::default().load(&source, &path("scenarios/test.scen")).unwrap()
}

/// A world, and one client of its first faction who looks at `focus`.
pub struct Rig {
    pub world: World,
    pub replica: Replica,
    pub now: Instant,
    pub focus: ShipId,
    reporter: Reporter,
}

impl Rig {
    pub fn new(fleets: [&str; 2], rules: &str) -> Self {
        let world = World::new(load(DESIGNS, fleets, rules).content, 1).unwrap();
        let view = world.view(OURS);
        let battle = Battle { number: 1, factions: vec!["Ours".into(), "Theirs".into()], field: view.field.clone() };
        let now = Instant::now();
        let mut replica = Replica::new(OURS, Arc::new(battle), world.content().clone(), now);
        replica.set_pace(Pace { held: false, ..Pace::default() }, now);
        Self { focus: view.own.ids()[0], world, replica, now, reporter: Reporter::default() }
    }

    pub fn enemy(&self) -> ShipId {
        self.world.view(FactionId(1)).own.ids()[0]
    }

    pub fn step(&mut self, orders: &[Order]) -> Report {
        self.world.step(orders);
        self.now += FRAME;
        let view = self.world.view(OURS);
        self.reporter.report(&Sight {
            view,
            events: &view.events,
            focus: Some(self.focus),
            pilots: &ShipMap::default(),
            content: self.world.content(),
            helm_acknowledged: 0,
        })
    }

    /// Passes a report through the codecs to the replica.
    pub fn deliver(&mut self, report: Report) {
        let frame = ServerMessage::Notice(Notice::Frame { situation: None, update: report.update }).encode();
        if let ServerMessage::Notice(Notice::Frame { update: Some(update), .. }) =
            ServerMessage::decode(&frame).unwrap()
        {
            self.replica.apply_update(&update, self.now).unwrap();
        }
        for datagram in report.datagrams {
            self.replica.apply_datagram(&State::decode(&datagram).unwrap(), self.now);
        }
    }

    pub fn play(&mut self, orders: &[Order]) {
        let report = self.step(orders);
        self.deliver(report);
    }
}
