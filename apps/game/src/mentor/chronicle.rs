//! What happened to the player's ship and to each side's strength, as far as sensors showed it.

use std::collections::BTreeMap;
use std::sync::Arc;

use warpfleet_sim::{Event, FACING_COUNT, FactionId, OwnShip, ShipClass, ShipId, Status, System, TICKS_PER_SECOND};

use super::Moment;

/// Past this, every other sample is dropped and they come half as often.
const MOST_SAMPLES: usize = 256;
/// The rest of a ship's strength is its structure.
const SHIELDS_SHARE_OF_STRENGTH: f32 = 0.3;

/// A ship as it was last seen.
#[derive(Clone)]
pub struct Portrait {
    pub faction: FactionId,
    pub name: Arc<str>,
    pub class: Arc<ShipClass>,
    pub status: Status,
    pub is_gone: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Blows {
    pub absorbed: f32,
    pub through: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Shots {
    pub fired: u32,
    pub hit: u32,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub tick: u32,
    /// As a share of the whole: one's own fleet, then all the enemies identified so far.
    pub strength: [f32; 2],
}

#[derive(Default)]
pub struct Chronicle {
    pub samples: Vec<Sample>,
    thinnings: u32,
    ships: BTreeMap<ShipId, Portrait>,
    /// The ship that the rest is about.
    subject: Option<ShipId>,
    rival: Option<ShipId>,
    pub(super) taken: [Blows; FACING_COUNT],
    /// On whichever ship was the target.
    pub(super) dealt: [Blows; FACING_COUNT],
    /// Beams within half their range, and beyond it.
    pub(super) beams: [Shots; 2],
    pub(super) torpedoes_fired: u32,
    pub(super) first_loss: Option<(System, u32)>,
    /// With the target in reach of some weapon. The next three are parts of it.
    pub(super) engaged_s: f32,
    pub(super) short_of_power_s: f32,
    pub(super) out_of_arc_s: f32,
    pub(super) holding_fire_s: f32,
    pub(super) was_commanded: bool,
}

impl Portrait {
    fn strength(&self) -> f32 {
        let shields = self.status.shields.iter().sum::<f32>() / FACING_COUNT as f32;
        let structure = self.class.health(&self.status, System::Structure);
        if self.is_gone { 0.0 } else { egui::lerp(structure..=shields, SHIELDS_SHARE_OF_STRENGTH) }
    }
}

impl Chronicle {
    pub fn subject(&self) -> Option<&Portrait> {
        self.ships.get(&self.subject?)
    }

    /// Its last target.
    pub fn rival(&self) -> Option<&Portrait> {
        self.ships.get(&self.rival?)
    }

    pub(super) fn record(&mut self, moment: &Moment<'_>, elapsed_s: f32) {
        // The story stays with the player's ship while they watch another.
        if let Some(own) = moment.own.filter(|_| moment.in_command || self.subject.is_none()) {
            self.subject = Some(own.id);
            self.was_commanded |= moment.in_command;
        }
        for event in moment.events {
            self.hear(event, moment);
        }
        if moment.own.is_some_and(|own| Some(own.id) == self.subject) && moment.view.outcome.is_none() {
            self.rival = moment.helm.target.or(self.rival);
            self.time(moment, elapsed_s);
        }
        let due_tick = self.samples.last().map_or(0, |last| last.tick + (TICKS_PER_SECOND << self.thinnings));
        let is_over = self.samples.last().zip(moment.view.outcome).is_some_and(|(last, end)| last.tick >= end.tick);
        if !is_over && (moment.view.tick >= due_tick || moment.view.outcome.is_some()) {
            self.sample(moment);
        }
    }

    fn hear(&mut self, event: &Event, moment: &Moment<'_>) {
        let is_subject = |ship| Some(ship) == self.subject;
        match *event {
            Event::Struck { ship, facing, absorbed, through, .. } if is_subject(ship) || Some(ship) == self.rival => {
                let facings = if is_subject(ship) { &mut self.taken } else { &mut self.dealt };
                let blows = &mut facings[usize::from(facing) % FACING_COUNT];
                blows.absorbed += absorbed;
                blows.through += through;
            }
            Event::BeamFired { ship, weapon, target, hit, .. } if is_subject(ship) => {
                let is_far = |own: &OwnShip| {
                    let range_km = own.motion.range_km(moment.view.motion(target)?.position_km);
                    Some(range_km > own.class.weapons.get(usize::from(weapon))?.range_km / 2.0)
                };
                if let Some(is_far) = moment.view.own.get(ship).and_then(is_far) {
                    self.beams[usize::from(is_far)].fired += 1;
                    self.beams[usize::from(is_far)].hit += u32::from(hit);
                }
            }
            Event::TorpedoLaunched { ship, .. } if is_subject(ship) => self.torpedoes_fired += 1,
            // Nothing in a battle hangs on the warp drive, and structure is the ship itself.
            Event::SystemDamaged { system: System::Warp | System::Structure, .. } => {}
            Event::SystemDamaged { ship, system, .. } if is_subject(ship) => {
                self.first_loss.get_or_insert((system, moment.view.tick));
            }
            Event::Destroyed { ship, .. } | Event::Retreated { ship, .. } => {
                self.ships.entry(ship).and_modify(|portrait| portrait.is_gone = true);
            }
            _ => {}
        }
    }

    fn time(&mut self, moment: &Moment<'_>, elapsed_s: f32) {
        let Some((bearing, astray)) = moment.weapons_in_reach() else { return };
        let spent_s = |is_so: bool| if is_so { elapsed_s } else { 0.0 };
        self.engaged_s += elapsed_s;
        self.short_of_power_s += spent_s(moment.is_short_of_power());
        self.holding_fire_s += spent_s(bearing != 0);
        // Nearly every ship has some weapon on its far side, so only most of them pointing away counts.
        let weapon_count = moment.own.map_or(0, |own| own.class.weapons.len());
        self.out_of_arc_s += spent_s(2 * astray.count_ones() as usize > weapon_count);
    }

    fn sample(&mut self, moment: &Moment<'_>) {
        let view = moment.view;
        let own = view.own.values().map(|it| (it.id, view.faction, &it.name, &it.class, Some(it.status)));
        let others = view.contacts.values().filter_map(|it| {
            it.identity.as_ref().map(|known| (it.id, it.faction, &known.name, &known.class, it.status))
        });
        for (id, faction, name, class, status) in own.chain(others) {
            let status = status.or_else(|| Some(self.ships.get(&id)?.status)).unwrap_or(class.intact);
            self.ships
                .insert(id, Portrait { faction, name: name.clone(), class: class.clone(), status, is_gone: false });
        }
        let strength = [true, false].map(|is_own| {
            let side = || self.ships.values().filter(|ship| (ship.faction == view.faction) == is_own);
            let whole: f32 = side().map(|ship| ship.class.cost).sum();
            if whole > 0.0 { side().map(|ship| ship.class.cost * ship.strength()).sum::<f32>() / whole } else { 1.0 }
        });
        if self.samples.len() == MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.thinnings += 1;
        }
        self.samples.push(Sample { tick: view.tick, strength });
    }
}
