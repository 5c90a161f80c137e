//! Turns the battle's events into effects, sounds and lines in the log.

use std::sync::Arc;

use glam::DVec2;
use warpfleet_content::{ContentPath, Weapon};
use warpfleet_net::Client;
use warpfleet_render::battle::{self, Afterglow};
use warpfleet_render::scene::Space;
use warpfleet_render::theme;
use warpfleet_sim::{Event, FACING_COUNT, ShipId, Signal, System};

use super::notices::Notices;
use super::picture::Picture;
use super::reports;
use crate::audio::{Audio, Cue, Placing};

pub struct Spectacle<'a> {
    pub picture: &'a Picture<'a>,
    pub client: &'a Client,
    pub space: &'a mut Space,
    pub audio: &'a mut Audio,
    pub afterglow: &'a mut Afterglow,
    pub notices: &'a mut Notices,
    pub listener_km: DVec2,
    pub listener_heading_deg: f32,
}

impl Spectacle<'_> {
    pub fn play(&mut self, events: &[Event]) {
        let identify = |ship| self.client.identify(ship).map(|known| (known.class, known.faction));
        for effect in battle::effects(events, self.picture, identify, self.afterglow) {
            self.space.play(effect);
        }
        for &event in events {
            // An event about a ship that sensors know too little of goes unheard.
            let _ = self.announce(event);
        }
    }

    fn announce(&mut self, event: Event) -> Option<()> {
        match event {
            Event::BeamFired { ship, weapon, target, hit } => {
                let weapon = self.weapon(ship, weapon)?;
                self.weapon_sound(&weapon.fire_sounds, self.position_km(ship)?);
                if hit {
                    self.weapon_sound(&weapon.hit_sounds, self.position_km(target)?);
                }
            }
            Event::TorpedoLaunched { ship, weapon, .. } => {
                self.weapon_sound(&self.weapon(ship, weapon)?.fire_sounds, self.position_km(ship)?);
            }
            Event::TorpedoEnded { ship, weapon, position_km, hit: true, .. } => {
                self.weapon_sound(&self.weapon(ship, weapon)?.hit_sounds, position_km);
            }
            Event::Struck { ship, facing, absorbed, through } => {
                self.strike(ship, usize::from(facing) % FACING_COUNT, absorbed, through)?;
            }
            Event::SystemDamaged { ship, system } if self.picture.is_own(ship) => {
                let color = if system == System::Structure { theme::ERROR } else { theme::WARNING };
                self.notices.log(format!("Damage to {}", system.name()), color);
            }
            Event::SystemRepaired { ship, system } if self.picture.is_own(ship) => {
                self.audio.play(Cue::Repair, Placing::HERE);
                // A base mends too much to tell of.
                if !self.picture.own?.readiness.docked {
                    self.notices.log(format!("Repairs made to {}", system.name()), theme::GOOD);
                }
            }
            Event::ShieldsUp { ship } if self.picture.is_own(ship) => self.audio.play(Cue::ShieldsUp, Placing::HERE),
            Event::ShieldsDown { ship } if self.picture.is_own(ship) => {
                self.audio.play(Cue::ShieldsDown, Placing::HERE);
            }
            Event::WarpEntered { ship } => self.audio.play(Cue::WarpEnter, self.placing(self.position_km(ship)?)),
            Event::WarpLeft { ship } => self.audio.play(Cue::WarpLeave, self.placing(self.position_km(ship)?)),
            Event::Docked { ship } if self.picture.is_own(ship) => self.audio.play(Cue::Dock, Placing::HERE),
            Event::Signal { ship, signal } => self.report(ship, signal)?,
            Event::Destroyed { ship, position_km, .. } => {
                self.audio.play(Cue::Explosion, self.placing(position_km));
                let known = self.client.identify(ship)?;
                self.notices.log(format!("{} destroyed", known.name), self.picture.color(known.faction));
            }
            Event::Retreated { ship } => {
                let known = self.client.identify(ship)?;
                self.notices.log(format!("{} has retreated", known.name), self.picture.color(known.faction));
            }
            _ => {}
        }
        Some(())
    }

    /// Only one's own squadron is heard.
    fn report(&mut self, ship: ShipId, signal: Signal) -> Option<()> {
        self.picture.squadron()?.member(ship)?;
        let name = |ship| self.picture.ship_name(ship).to_owned();
        self.notices.log(format!("{}: {}", name(ship), reports::signal(signal, name)), theme::ACCENT);
        self.audio.play(if matches!(signal, Signal::Ordered(_)) { Cue::Order } else { Cue::Comm }, Placing::HERE);
        Some(())
    }

    fn strike(&mut self, ship: ShipId, facing: usize, absorbed: f32, through: f32) -> Option<()> {
        let placing = self.placing(self.position_km(ship)?);
        if absorbed > 0.0 {
            self.audio.play(Cue::ShieldHit, placing);
        }
        if through > 0.0 {
            self.audio.play(Cue::HullHit, placing);
        }
        if absorbed > 0.0 && through > 0.0 && self.picture.is_own(ship) {
            self.notices.log(format!("The {} shield is breached", crate::hud::FACING_NAMES[facing]), theme::ERROR);
            self.audio.play(Cue::Alert, Placing::HERE);
        }
        Some(())
    }

    fn weapon(&self, ship: ShipId, weapon: u8) -> Option<Arc<Weapon>> {
        Some(self.client.identify(ship)?.class.weapons.get(usize::from(weapon))?.weapon.clone())
    }

    fn position_km(&self, ship: ShipId) -> Option<DVec2> {
        Some(self.picture.motion(ship)?.position_km)
    }

    fn placing(&self, position_km: DVec2) -> Placing {
        Placing::at(position_km - self.listener_km, self.listener_heading_deg)
    }

    fn weapon_sound(&mut self, alternatives: &[ContentPath], position_km: DVec2) {
        self.audio.play_weapon(self.picture.content, alternatives, self.placing(position_km));
    }
}
