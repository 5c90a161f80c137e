//! Looks over the player's shoulder: gives a scenario's prompts, and remembers why the battle went as it did.

mod chronicle;
mod explain;
mod signals;
#[cfg(test)]
mod tests;
mod tutor;

pub use chronicle::{Chronicle, Portrait};
pub use tutor::Tutor;
use warpfleet_content::{GameContent, Skill};
use warpfleet_sim::{Event, FactionView, Helm, OwnShip};

use crate::actions::Action;

/// One frame of a battle.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub content: &'a GameContent,
    pub view: &'a FactionView,
    /// The ship that the player commands or follows.
    pub own: Option<&'a OwnShip>,
    pub in_command: bool,
    pub helm: Helm,
    pub events: &'a [Event],
    pub pressed: &'a [Action],
}

impl Moment<'_> {
    /// A bit for each charged weapon that reaches the target: those whose arc covers it, and those that point away.
    fn weapons_in_reach(&self) -> Option<(u16, u16)> {
        let target = self.view.contacts.get(self.helm.target?).filter(|target| target.lost_tick.is_none())?;
        let (own, target_km) = (self.own?, target.motion.position_km);
        let (range_km, bearing_deg) = (own.motion.range_km(target_km), own.motion.bearing_deg(target_km));
        let (mut bearing, mut astray) = (0, 0);
        for (index, hardpoint) in own.class.weapons.iter().enumerate().filter(|(_, it)| range_km <= it.range_km) {
            *(if hardpoint.covers(bearing_deg) { &mut bearing } else { &mut astray }) |= 1 << index;
        }
        (bearing | astray != 0).then(|| (bearing & own.ready_weapons(), astray & own.ready_weapons()))
    }

    fn is_short_of_power(&self) -> bool {
        // A smaller shortage is hardly felt.
        const SHORT_BELOW_SHARE: f32 = 0.9;
        self.own.is_some_and(|own| own.power(&self.content.rules).share() < SHORT_BELOW_SHARE)
    }
}

#[derive(Default)]
pub struct Mentor {
    pub tutor: Tutor,
    pub chronicle: Chronicle,
    /// The difficulty that the player chose, if any.
    pub skill: Option<Skill>,
    /// Whether the server is the player's own.
    pub is_solo: bool,
    tick: u32,
}

impl Mentor {
    pub fn new(skill: Option<Skill>, is_solo: bool) -> Self {
        Self { skill, is_solo, ..Self::default() }
    }

    pub fn begin_battle(&mut self) {
        *self = Self::new(self.skill, self.is_solo);
    }

    /// Call once a frame. Time is the battle's, so a prompt waits out a pause.
    pub fn observe(&mut self, moment: &Moment<'_>) {
        let ticks = moment.view.tick.saturating_sub(std::mem::replace(&mut self.tick, moment.view.tick));
        let elapsed_s = (warpfleet_sim::seconds(ticks) as f32).min(1.0);
        self.chronicle.record(moment, elapsed_s);
        self.tutor.advance(moment, elapsed_s);
    }
}
