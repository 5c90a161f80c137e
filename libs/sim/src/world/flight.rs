//! Each ship's tick: its power is shared out, then it steers, warps and moves.

use std::cell::OnceCell;

use glam::DVec2;
use warpfleet_content::Rules;
use warpfleet_worldgen::SYSTEM_RADIUS_KM;

use super::World;
use super::messages::{Message, MessageQueue};
use super::state::Ship;
use crate::{Event, FactionId, FactionView, Field, Nearby, ShipClass, TICK_SECONDS, WarpState, autopilot, seconds};

/// What a ship needs of the world during its tick.
pub(super) struct Surroundings<'a> {
    pub now: u32,
    pub rules: &'a Rules,
    pub field: &'a Field,
    /// Each faction's own ships in these are still where they were when the tick began.
    views: &'a [FactionView],
    fleets: &'a [Nearby],
    drift_km: f64,
    /// The star and planets, placed when the first ship at warp asks.
    bodies_km: OnceCell<Vec<(DVec2, f64)>>,
    pub messages: &'a mut MessageQueue,
    pub events: &'a mut Vec<Event>,
}

impl World {
    pub(super) fn run_ships(&mut self) {
        let rules = &self.content.rules;
        let around = &mut Surroundings {
            now: self.state.tick,
            rules,
            field: &self.state.field,
            views: &self.views,
            fleets: &self.fleets,
            drift_km: self.drift_km,
            bodies_km: OnceCell::new(),
            messages: &mut self.state.messages,
            events: &mut self.events,
        };
        let mut top_speed_km_s: f32 = 0.0;
        for ship in self.state.ships.values_mut() {
            let class = &*self.classes[ship.class];
            let view = &self.views[ship.faction.index()];
            let share = class.power(rules, &ship.status, &ship.readiness, &ship.helm, &ship.motion).share();
            let mut helm = ship.helm;
            if let Some(nav) = helm.nav {
                let sublight = class.handling(rules, &ship.status, 0.0, share);
                match view.nav_point(nav) {
                    Some(point) => helm = autopilot(&helm, &ship.motion, &sublight, point, rules),
                    None => ship.helm.nav = None,
                }
            }
            let warp = ship.run_warp_drive(helm.warp, class, around);
            let handling = class.handling(rules, &ship.status, warp, share);
            let from_km = ship.motion.position_km;
            ship.motion.advance(&helm, &handling, TICK_SECONDS);
            top_speed_km_s = top_speed_km_s.max(ship.motion.speed_km_s.abs());
            if let Some(flown) = (warp > 0.0).then(|| ship.first_zone_entered(from_km, around)).flatten() {
                ship.motion.position_km = from_km.lerp(ship.motion.position_km, flown);
                ship.motion.leave_warp(&handling);
                ship.readiness.warp = WarpState::Dropped;
                around.events.push(Event::WarpLeft { ship: ship.id });
            }
            ship.watch_arena(around);
            ship.recycle_weapons(class, share);
            ship.run_shields(class, share, around);
            ship.start_repair(class, around);
            ship.run_docking(class, self.bases.iter().filter_map(|&id| view.own.get(id)), around);
            let triggers = std::mem::take(&mut ship.triggers) | helm.fire;
            self.shooters.extend((triggers != 0).then_some((ship.id, triggers)));
        }
        self.drift_km += f64::from(top_speed_km_s * TICK_SECONDS);
    }
}

impl Surroundings<'_> {
    /// Whether `test` holds for the position of some enemy within `radius_km`.
    fn any_enemy(&self, of: FactionId, point_km: DVec2, radius_km: f64, mut test: impl FnMut(DVec2) -> bool) -> bool {
        // The trees are a few ticks old, so they only narrow the search. The extra km covers rounding.
        let search_km = radius_km + self.drift_km + 1.0;
        self.views.iter().zip(self.fleets).filter(|(view, _)| view.faction != of).any(|(view, fleet)| {
            fleet.any_within(point_km, search_km, |spot| {
                let enemy_km = view.own.get(spot.id).map(|enemy| enemy.motion.position_km);
                enemy_km.is_some_and(|km| km.distance(point_km) <= radius_km && test(km))
            })
        })
    }
}

impl Ship {
    /// Returns the warp factor to fly at in this tick.
    fn run_warp_drive(&mut self, wanted: f32, class: &ShipClass, around: &mut Surroundings) -> f32 {
        let rules = around.rules;
        let wanted = wanted.min(class.warp_limit(&self.status, rules));
        match self.readiness.warp {
            WarpState::Engaged if wanted > 0.0 => return wanted,
            WarpState::Engaged => {
                self.readiness.warp = WarpState::Off;
                around.events.push(Event::WarpLeft { ship: self.id });
            }
            WarpState::Off if wanted > 0.0 => {
                let threat_km = f64::from(rules.warp_threat_km);
                let threatened = around.any_enemy(self.faction, self.motion.position_km, threat_km, |_| true);
                let spool_s = if threatened { rules.warp_spool_threatened_s } else { rules.warp_spool_s };
                let ready_tick = around.messages.send(around.now, spool_s, self.id, Message::WarpSpooled);
                self.readiness.warp = WarpState::Spooling { ready_tick };
            }
            WarpState::Spooling { .. } if wanted == 0.0 => self.readiness.warp = WarpState::Off,
            WarpState::Dropped if self.helm.warp == 0.0 => self.readiness.warp = WarpState::Off,
            _ => {}
        }
        0.0
    }

    /// The share of this tick's path that was flown before something forced the ship out of warp, if anything did.
    fn first_zone_entered(&self, from_km: DVec2, around: &Surroundings) -> Option<f64> {
        let path_km = self.motion.position_km - from_km;
        let system = &around.field.system;
        let outward_km = self.motion.position_km - system.centre_km;
        let mut first = (outward_km.length() > SYSTEM_RADIUS_KM && outward_km.dot(path_km) > 0.0).then_some(0.0);
        let mut try_zone = |centre_km: DVec2, radius_km: f64| {
            if self.warp_origin_km.distance(centre_km) > radius_km
                && let Some(share) = entry_share(from_km - centre_km, path_km, radius_km)
            {
                first = Some(first.map_or(share, |earlier: f64| earlier.min(share)));
            }
        };
        for &(centre_km, radius_km) in around.bodies_km.get_or_init(|| system.bodies_km(seconds(around.now)).collect())
        {
            try_zone(centre_km, radius_km * f64::from(around.rules.warp_body_zone_radii));
        }
        let zone_km = f64::from(around.rules.warp_enemy_zone_km);
        around.any_enemy(self.faction, from_km, zone_km + path_km.length(), |enemy_km| {
            try_zone(enemy_km, zone_km);
            false
        });
        first
    }

    fn watch_arena(&mut self, around: &mut Surroundings) {
        let radius_km = around.field.arena_radius_km;
        if self.motion.position_km.length_squared() <= radius_km * radius_km {
            self.readiness.retreat_tick = None;
        } else if self.readiness.retreat_tick.is_none() {
            let due = around.messages.send(around.now, around.rules.retreat_s, self.id, Message::RetreatDue);
            self.readiness.retreat_tick = Some(due);
        }
    }
}

/// How far along `path` a point that starts at `start` and moves inward is first within `radius` of the origin.
fn entry_share(start: DVec2, path: DVec2, radius: f64) -> Option<f64> {
    let inward = -start.dot(path);
    let discriminant = inward * inward - path.length_squared() * (start.length_squared() - radius * radius);
    if inward <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let share = (inward - discriminant.sqrt()) / path.length_squared();
    (share <= 1.0).then_some(share.max(0.0))
}
