//! How a ship and one enemy lie to each other at this moment.

use warpfleet_sim::{Contact, OwnShip, heading_of, turn_between};

use crate::matchup::{Matchup, Matchups};

pub(crate) struct Engagement<'a> {
    pub ship: &'a OwnShip,
    pub enemy: &'a Contact,
    pub matchup: Matchup,
    pub range_km: f32,
    pub bearing_deg: f32,
    pub closing_km_s: f32,
    /// How fast the line between the two swings clockwise.
    pub swing_deg_s: f32,
    /// Where the ship lies as seen from the enemy's bow.
    pub aspect_deg: f32,
}

impl<'a> Engagement<'a> {
    pub fn new(ship: &'a OwnShip, enemy: &'a Contact, matchups: &mut Matchups) -> Self {
        let offset_km = enemy.motion.position_km - ship.motion.position_km;
        let range_km = offset_km.length().max(1.0);
        let line_deg = heading_of(offset_km);
        let velocity_km_s = enemy.motion.velocity_km_s() - ship.motion.velocity_km_s();
        // A blip is taken for an equal.
        let enemy_class = enemy.identity.as_ref().map_or(&ship.class, |identity| &identity.class);
        Self {
            ship,
            enemy,
            matchup: matchups.get(&ship.class, enemy_class),
            range_km: range_km as f32,
            bearing_deg: turn_between(ship.motion.heading_deg, line_deg),
            closing_km_s: (-velocity_km_s.dot(offset_km) / range_km) as f32,
            swing_deg_s: (offset_km.perp_dot(velocity_km_s) / (range_km * range_km)).to_degrees() as f32,
            aspect_deg: turn_between(enemy.motion.heading_deg, line_deg + 180.0),
        }
    }

    /// Whether the enemy shows on the sensors and is this close.
    pub fn is_within(&self, range_km: f32) -> bool {
        self.enemy.lost_tick.is_none() && self.range_km <= range_km
    }

    /// Of the ship's longest weapon.
    pub fn is_in_reach(&self) -> bool {
        self.is_within(self.matchup.own_reach_km)
    }
}
