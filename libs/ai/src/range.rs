//! The test range: a ship that lies still and fires all that bears at an unarmed dummy.

use std::sync::Arc;

use warpfleet_content::{Role, Rules, ShipDesign, Skill};
use warpfleet_sim::{
    Event, FactionId, Helm, Motion, Order, World, WorldError, direction, seconds, ticks, wrap_heading,
};

use crate::Duel;

/// The figures are taken over this many shoots, with the seeds from 1 on.
const SHOOTS: u64 = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    pub ship: Arc<ShipDesign>,
    pub rules: Rules,
    /// As a design's `shields`.
    pub dummy_shields: f32,
    /// Clockwise from the ship's bow.
    pub bearing_deg: f32,
    pub range_km: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RangeFigures {
    pub damage_per_minute: f32,
    /// None if nothing fires.
    pub hit_share: Option<f32>,
    /// The median. None if the shield outlasts most shoots.
    pub shield_broken_s: Option<f32>,
}

impl Range {
    /// How long a shoot lasts, unless the dummy is destroyed.
    pub const SHOOT_S: f32 = 180.0;

    /// A shoot with its triggers held: step it without orders. The ship is the first faction.
    pub fn start(&self, seed: u64) -> Result<World, WorldError> {
        let sides = [self.ship.clone(), Arc::new(self.dummy())].map(|design| (design, Skill::default()));
        let mut world = Duel::new(sides, self.rules.clone()).start(seed)?;
        let [ship, dummy] = [0, 1].map(|slot| world.records()[slot].id);
        let position_km = direction(self.bearing_deg) * f64::from(self.range_km);
        let heading_deg = wrap_heading(self.bearing_deg + 180.0);
        world.place(ship, Motion::default());
        world.place(dummy, Motion { position_km, heading_deg, ..Motion::default() });
        world.step(&[Order::helm(ship, Helm { fire: u16::MAX, target: Some(dummy), ..Helm::default() })]);
        Ok(world)
    }

    pub fn is_over(world: &World) -> bool {
        world.tick() >= ticks(Self::SHOOT_S) || world.outcome().is_some()
    }

    pub fn figures(&self) -> Result<RangeFigures, WorldError> {
        let (mut points, mut shots, mut hits, mut total_s, mut breaks_s) = (0.0, 0, 0, 0.0, Vec::new());
        for seed in 1..=SHOOTS {
            let (mut world, mut broken_s) = (self.start(seed)?, None);
            loop {
                let is_breach = |event: &Event| matches!(*event, Event::Struck { through, .. } if through > 0.0);
                if broken_s.is_none() && world.view(FactionId(1)).events.iter().any(is_breach) {
                    broken_s = Some(seconds(world.tick()) as f32);
                }
                if Self::is_over(&world) {
                    break;
                }
                world.step(&[]);
            }
            let tally = world.records()[0].tally;
            (points, shots, hits) = (points + tally.damage_dealt, shots + tally.shots, hits + tally.hits);
            total_s += seconds(world.tick()) as f32;
            breaks_s.extend(broken_s);
        }
        breaks_s.sort_by(f32::total_cmp);
        Ok(RangeFigures {
            damage_per_minute: 60.0 * points / total_s,
            hit_share: (shots > 0).then(|| hits as f32 / shots as f32),
            shield_broken_s: breaks_s.get(SHOOTS as usize / 2).copied(),
        })
    }

    /// The ship's own hull, with nothing in it to damage but structure, so that its shields never lose power.
    fn dummy(&self) -> ShipDesign {
        ShipDesign {
            id: format!("{} dummy", self.ship.id),
            class_name: "Dummy".into(),
            role: Role::Ship,
            shields: self.dummy_shields,
            power_rating: f32::MAX,
            power_su: 0,
            thrust_su: 0,
            sensors_su: 0,
            warp_su: 0,
            structure_su: u8::MAX,
            banks: Vec::new(),
            ..ShipDesign::clone(&self.ship)
        }
    }
}
