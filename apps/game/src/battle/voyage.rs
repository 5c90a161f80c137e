//! Getting somewhere: the course that the autopilot flies, the warp drive, and docking.

use glam::DVec2;
use warpfleet_sim::{Helm, NavRef, OwnShip, WarpState, autopilot};

use super::picture::Picture;
use crate::widgets::distance;

const WARP_STEP: f32 = 0.5;

/// What a voyage has to tell the player.
#[derive(Debug, PartialEq)]
pub enum News {
    Arrived(NavRef),
    WarpLost(String),
}

pub struct Voyage {
    course: Option<NavRef>,
    /// Where the course's mark was just put. Until the server has it there, the old one must not count as reached.
    awaited_km: Option<DVec2>,
    /// While docking: the shield power to go back to.
    shields_before_docking: Option<u8>,
    /// The factor that the drive engages at.
    warp_factor: f32,
    warp_state: WarpState,
}

impl Default for Voyage {
    fn default() -> Self {
        Self {
            course: None,
            awaited_km: None,
            shields_before_docking: None,
            warp_factor: 1.5,
            warp_state: WarpState::Off,
        }
    }
}

impl Voyage {
    pub fn is_docking(&self) -> bool {
        self.shields_before_docking.is_some()
    }

    /// The factor chosen, as far as the drive allows.
    pub fn warp_factor(&self, own: &OwnShip, picture: &Picture<'_>) -> f32 {
        self.warp_factor.min(own.class.warp_limit(&own.status, &picture.content.rules))
    }

    /// Any change of course ends docking, and raises the shields again.
    pub fn set_course(&mut self, course: Option<NavRef>, helm: &mut Helm) {
        (self.course, self.awaited_km, helm.nav) = (course, None, None);
        if let Some(percent) = self.shields_before_docking.take() {
            helm.shield_percent = percent;
        }
    }

    pub fn await_mark(&mut self, position_km: DVec2) {
        self.awaited_km = Some(position_km);
    }

    /// Marks and bases come first, being the likeliest; after the last point the autopilot is off.
    pub fn next_course(&self, picture: &Picture<'_>) -> Option<NavRef> {
        let points: Vec<_> = picture.view.nav_points().collect();
        let passed = points.iter().rposition(|&nav| Some(nav) == self.course).unwrap_or(points.len());
        points[..passed].last().copied()
    }

    pub fn dock(&mut self, own: &OwnShip, picture: &Picture<'_>, helm: &mut Helm) -> Result<(), &'static str> {
        if own.class.is_base() {
            return Err("A base cannot dock");
        }
        let base = picture.nearest_base().ok_or("Your side has no base to dock at")?;
        self.set_course(Some(NavRef::Base(base.id)), helm);
        (self.shields_before_docking, helm.thrust) = (Some(helm.shield_percent), 0.0);
        Ok(())
    }

    pub fn toggle_warp(&self, own: &OwnShip, picture: &Picture<'_>, helm: &mut Helm) -> Result<(), &'static str> {
        helm.warp = if helm.warp > 0.0 { 0.0 } else { self.usable_warp(own, picture)? };
        Ok(())
    }

    pub fn step_warp(
        &mut self,
        steps: f32,
        own: &OwnShip,
        picture: &Picture<'_>,
        helm: &mut Helm,
    ) -> Result<(), &'static str> {
        let notch = (self.usable_warp(own, picture)? / WARP_STEP).ceil() + steps;
        self.warp_factor = notch.max(1.0) * WARP_STEP;
        if helm.warp > 0.0 {
            helm.warp = self.warp_factor(own, picture);
        }
        Ok(())
    }

    fn usable_warp(&self, own: &OwnShip, picture: &Picture<'_>) -> Result<f32, &'static str> {
        match self.warp_factor(own, picture) {
            factor if factor > 0.0 => Ok(factor),
            _ if own.status.warp_su < own.class.intact.warp_su => Err("The warp drive is destroyed"),
            _ => Err("This ship has no warp drive"),
        }
    }

    /// Call once a frame while in command.
    pub fn follow(&mut self, own: &OwnShip, picture: &Picture<'_>, helm: &mut Helm) -> Option<News> {
        let before = std::mem::replace(&mut self.warp_state, own.readiness.warp);
        if helm.warp > 0.0 {
            let dropped = self.warp_state == WarpState::Dropped && before != WarpState::Dropped;
            let broken = self.usable_warp(own, picture).err().map(str::to_owned);
            if let Some(reason) = broken.or_else(|| dropped.then(|| why_dropped(own, picture))) {
                helm.warp = 0.0;
                return Some(News::WarpLost(reason));
            }
        }
        let (course, rules) = (self.course?, &picture.content.rules);
        let point = picture.view.nav_point(course);
        self.awaited_km.take_if(|km| point.is_some_and(|point| point.position_km.distance(*km) < 1.0));
        let Some(point) = point.filter(|_| self.awaited_km.is_none()) else {
            if self.awaited_km.is_none() {
                self.set_course(None, helm);
            }
            return None;
        };
        helm.nav = Some(course);
        if let Some(percent) = self.shields_before_docking {
            let in_reach = own.motion.range_km(point.position_km) <= point.radius_km as f32 + rules.dock_range_km;
            helm.shield_percent = if in_reach { 0 } else { percent };
            helm.warp = if in_reach { 0.0 } else { helm.warp };
            return None;
        }
        let flown = autopilot(helm, &own.motion, &own.handling(rules), point, rules);
        if flown.turn != 0.0 || flown.thrust != 0.0 {
            return None;
        }
        self.set_course(None, helm);
        (helm.thrust, helm.warp) = (0.0, 0.0);
        Some(News::Arrived(course))
    }
}

/// The ship has stopped on the edge of a zone, so the nearest edge is the cause.
fn why_dropped(own: &OwnShip, picture: &Picture<'_>) -> String {
    let (rules, system) = (&picture.content.rules, &picture.view.field.system);
    let off_edge_km = |centre_km, radius_km: f32| (own.motion.range_km(centre_km) - radius_km).abs();
    let enemy = format!("an enemy is within {}", distance(rules.warp_enemy_zone_km));
    let contacts = picture.view.contacts.values();
    let enemies = contacts.map(|it| (off_edge_km(it.motion.position_km, rules.warp_enemy_zone_km), enemy.as_str()));
    let bodies = system.bodies_km(picture.poses.seconds).enumerate().map(|(index, (centre_km, radius_km))| {
        let cause = if index == 0 { "too near the sun" } else { "too near a planet" };
        (off_edge_km(centre_km, radius_km as f32 * rules.warp_body_zone_radii), cause)
    });
    let edge = (off_edge_km(system.centre_km, warpfleet_worldgen::SYSTEM_RADIUS_KM as f32), "the system ends here");
    let (_, cause) = enemies.chain(bodies).fold(edge, |best, next| if next.0 < best.0 { next } else { best });
    format!("Out of warp: {cause}")
}
