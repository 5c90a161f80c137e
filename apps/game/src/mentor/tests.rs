//! Real battles, flown by scripted hands, with the mentor looking on.

use std::sync::Arc;

use warpfleet_ai::Computer;
use warpfleet_content::{GameContent, Loader, Shipped, Signal};
use warpfleet_sim::{Event, FactionId, Helm, Order, ShipId, TICKS_PER_SECOND, World, seconds};

use super::{Mentor, Moment};
use crate::actions::Action;
use crate::battle::gunnery;

const PLAYER: ShipId = ShipId { slot: 0, generation: 0 };

struct Flight {
    world: World,
    computer: Computer,
    mentor: Mentor,
    helm: Helm,
}

impl Flight {
    fn new(scenario: &str, seed: u64) -> Self {
        let loaded = Loader::default().load(&Shipped, &format!("scenarios/{scenario}.scen").parse().unwrap()).unwrap();
        let world = World::new(loaded.content, seed).unwrap();
        Self { world, computer: Computer::new(), mentor: Mentor::default(), helm: Helm::default() }
    }

    fn content(&self) -> Arc<GameContent> {
        self.world.content().clone()
    }

    /// Steers for the first enemy if `steers`, and holds down the keys in `pressed`.
    fn tick(&mut self, steers: bool, pressed: &[Action]) {
        let view = self.world.view(FactionId(0));
        let target = view.contacts.values().next();
        self.helm.target = target.map(|target| target.id);
        if let Some((own, target)) = view.own.get(PLAYER).zip(target) {
            let bearing_deg = warpfleet_sim::turn_between(0.0, own.motion.bearing_deg(target.motion.position_km));
            self.helm.turn = if steers { (bearing_deg / 5.0).clamp(-1.0, 1.0) } else { 0.0 };
            let triggers = pressed.iter().filter_map(|&action| gunnery::triggers(action, &own.class.weapons));
            self.helm.fire = triggers.sum();
        }
        let mut orders = vec![Order::helm(PLAYER, self.helm)];
        self.computer.command_all(&self.world, |ship| ship == PLAYER, &mut orders);
        self.world.step(&orders);
        let (content, view) = (self.world.content(), self.world.view(FactionId(0)));
        let own = view.own.get(PLAYER);
        let (in_command, helm, events) = (own.is_some(), self.helm, &view.events);
        self.mentor.observe(&Moment { content, view, own, in_command, helm, events, pressed });
    }

    fn is_on(&self) -> bool {
        self.world.outcome().is_none() && self.world.tick() < 900 * TICKS_PER_SECOND
    }
}

#[test]
fn a_pupil_who_obeys_is_shooting_within_twenty_seconds_sees_every_prompt_and_wins() {
    for seed in 0..4 {
        let mut flight = Flight::new("tutorial", seed);
        let content = flight.content();
        let prompts = &content.scenario.prompts;
        let (mut shown, mut read_ticks, mut first_shot_s) = (Vec::new(), 0, None);
        let (mut steers, mut held) = (false, Vec::new());
        while flight.is_on() {
            let current = flight.mentor.tutor.current(prompts).map(|(prompt, _)| prompt);
            read_ticks += 1;
            if let Some(prompt) = current.filter(|prompt| shown.last() != Some(&&prompt.title)) {
                shown.push(&prompt.title);
                read_ticks = 0;
            }
            let mut pressed = held.clone();
            // A newcomer takes three seconds over each prompt.
            match current.and_then(|prompt| prompt.until).filter(|_| read_ticks == 3 * TICKS_PER_SECOND) {
                Some(Signal::Throttle) => flight.helm.thrust = 1.0,
                Some(Signal::Turn) => steers = true,
                Some(Signal::BeamFired) => held.push(Action::FireBeams),
                Some(Signal::TorpedoFired) => held.push(Action::FireTorpedoes),
                Some(Signal::Target) => pressed.push(Action::NearestTarget),
                Some(Signal::ShieldPower) => pressed.push(Action::ShieldsLess),
                _ => {}
            }
            flight.tick(steers, &pressed);
            let events = &flight.world.view(FactionId(0)).events;
            if events.iter().any(|event| matches!(event, Event::BeamFired { ship: PLAYER, .. })) {
                first_shot_s.get_or_insert(seconds(flight.world.tick()));
            }
        }
        assert!(first_shot_s.is_some_and(|at_s| at_s < 20.0), "{first_shot_s:?}");
        assert_eq!(shown.len(), prompts.len(), "{shown:?}");
        assert_eq!(flight.world.outcome().unwrap().winner, Some(FactionId(0)));
        let story = flight.mentor.chronicle.explain(true);
        assert!(story[0].contains("got through to the hull"), "{story:?}");
    }
}

#[test]
fn a_prompt_waits_for_the_player_and_those_after_it_wait_their_turn() {
    let mut flight = Flight::new("tutorial", 1);
    let content = flight.content();
    let run = |flight: &mut Flight, ticks| {
        (0..ticks).for_each(|_| flight.tick(false, &[]));
        flight.mentor.tutor.current(&content.scenario.prompts).map(|(prompt, obeyed)| (prompt.until, obeyed))
    };
    assert_eq!(run(&mut flight, 20 * TICKS_PER_SECOND), Some((Some(Signal::Throttle), false)));
    flight.helm.thrust = 0.25;
    assert_eq!(run(&mut flight, 1), Some((Some(Signal::Throttle), true)));
    assert_eq!(run(&mut flight, TICKS_PER_SECOND), Some((Some(Signal::Turn), false)));
}

#[test]
fn a_captain_who_does_nothing_is_told_why_they_lost() {
    let mut flight = Flight::new("duel", 1);
    while flight.is_on() {
        flight.tick(true, &[]);
    }
    let chronicle = &flight.mentor.chronicle;
    let story = chronicle.explain(false);
    assert!(story[0].starts_with("Your") && story[0].contains("points through"), "{story:?}");
    assert!(story.iter().any(|sentence| sentence.contains("unfired")), "{story:?}");
    let through: f32 = chronicle.taken.iter().map(|blows| blows.through).sum();
    assert!((through - flight.world.records()[0].tally.hull_damage_taken).abs() < 0.1);
    assert_eq!(chronicle.samples.last().unwrap().strength, [0.0, 1.0]);
}
