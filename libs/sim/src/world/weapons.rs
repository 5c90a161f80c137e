//! Firing beams and torpedoes, and flying the torpedoes to their targets.

use warpfleet_content::WeaponKind;

use super::World;
use super::damage::Hit;
use super::state::Torpedo;
use crate::{
    Event, TICK_SECONDS, TorpedoId, TorpedoView, WarpState, direction, heading_of, ticks, turn_between, wrap_heading,
};

impl World {
    pub(super) fn fire_weapons(&mut self) {
        let state = &mut self.state;
        for (id, triggers) in self.shooters.drain(..) {
            let Some(ship) = state.ships.get(id) else { continue };
            if ship.readiness.warp == WarpState::Engaged || state.outcome.is_some() {
                continue;
            }
            let class = &self.classes[ship.class];
            let triggers = triggers & class.ready_weapons(&ship.status, &ship.readiness.charge);
            let tracks = &state.factions[ship.faction.index()].tracks;
            let target = ship.helm.target.filter(|&it| triggers != 0 && tracks.get(it).is_some_and(|it| it.is_live()));
            let Some(target) = target else { continue };
            let Some(target_km) = state.ships.get(target).map(|it| it.motion.position_km) else { continue };
            let Some(ship) = state.ships.get_mut(id) else { continue };

            let from_km = ship.motion.position_km;
            let (range_km, bearing_deg) = (ship.motion.range_km(target_km), ship.motion.bearing_deg(target_km));
            let aim = class.aim(&ship.status, &self.content.rules);
            for (index, hardpoint) in class.weapons.iter().enumerate() {
                if triggers & (1 << index) == 0 || !hardpoint.bears(bearing_deg, range_km) {
                    continue;
                }
                let weapon = index as u8;
                match hardpoint.weapon.kind {
                    WeaponKind::Beam => {
                        let hit = state.random.chance(hardpoint.hit_chance(range_km, aim));
                        self.events.push(Event::BeamFired { ship: id, weapon, target, hit });
                        if hit {
                            self.hits.push(Hit { by: id, target, from_km, points: hardpoint.damage(range_km) });
                        }
                    }
                    WeaponKind::Torpedo { .. } if ship.status.torpedoes == 0 => continue,
                    WeaponKind::Torpedo { speed_km_s, life_span_s, .. } => {
                        ship.status.torpedoes -= 1;
                        let torpedo = TorpedoId(state.torpedoes_launched);
                        state.torpedoes_launched = state.torpedoes_launched.wrapping_add(1);
                        let seen = TorpedoView {
                            id: torpedo,
                            faction: ship.faction,
                            ship: id,
                            weapon,
                            target,
                            position_km: from_km,
                            heading_deg: heading_of(target_km - from_km),
                            speed_km_s,
                        };
                        let last_tick = state.tick.saturating_add(ticks(life_span_s));
                        state.torpedoes.push(Torpedo { seen, class: ship.class, aim, flown_km: 0.0, last_tick });
                        self.events.push(Event::TorpedoLaunched { torpedo, ship: id, weapon, target });
                    }
                }
                ship.readiness.charge[index] = 0.0;
                state.records[id.index()].tally.shots += 1;
            }
        }
    }

    pub(super) fn fly_torpedoes(&mut self) {
        let state = &mut self.state;
        state.torpedoes.retain_mut(|torpedo| {
            let seen = &mut torpedo.seen;
            let hardpoint = &self.classes[torpedo.class].weapons[usize::from(seen.weapon)];
            let WeaponKind::Torpedo { turn_rate_deg_s, .. } = hardpoint.weapon.kind else { return false };
            let from_km = seen.position_km;
            let mut step_km = seen.speed_km_s * TICK_SECONDS;
            let mut arrived = false;
            if let Some(target) = state.ships.get(seen.target).filter(|_| state.outcome.is_none()) {
                let offset_km = target.motion.position_km - from_km;
                let most_turn_deg = turn_rate_deg_s * TICK_SECONDS;
                let turn_deg = turn_between(seen.heading_deg, heading_of(offset_km));
                seen.heading_deg = wrap_heading(seen.heading_deg + turn_deg.min(most_turn_deg).max(-most_turn_deg));
                let gap_km = offset_km.length() as f32 - self.classes[target.class].length_km / 2.0;
                arrived = gap_km <= step_km;
                step_km = step_km.min(gap_km.max(0.0));
            }
            seen.position_km += direction(seen.heading_deg) * f64::from(step_km);
            torpedo.flown_km += step_km;
            if !arrived && state.tick < torpedo.last_tick {
                return true;
            }
            let TorpedoView { id, ship, weapon, target, position_km, .. } = *seen;
            let hit = arrived && state.random.chance(hardpoint.hit_chance(torpedo.flown_km, torpedo.aim));
            self.events.push(Event::TorpedoEnded { torpedo: id, ship, weapon, target, position_km, hit });
            if hit {
                self.hits.push(Hit { by: ship, target, from_km, points: hardpoint.damage(torpedo.flown_km) });
            }
            false
        });
    }
}
