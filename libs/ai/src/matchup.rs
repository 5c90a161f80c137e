//! What a captain knows of how one class fares against another.

use std::sync::Arc;

use warpfleet_sim::ShipClass;

const RANGE_SAMPLES: u8 = 24;
/// How much a point taken weighs against a point dealt. Under 1, so that equals still choose to fight.
const CAUTION: f32 = 0.6;
/// Of ranges that are nearly as good, the longest leaves the most room to turn.
const GOOD_ENOUGH: f32 = 0.93;
/// Reloads leave stale classes behind.
const CACHE_LIMIT: usize = 512;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Matchup {
    pub best_range_km: f32,
    pub own_reach_km: f32,
    pub enemy_reach_km: f32,
    /// Points expected from all of each side's weapons, fired once at the best range.
    pub own_volley: f32,
    pub enemy_volley: f32,
}

/// By the addresses of the two classes, which the entry keeps alive. Their order decides nothing.
#[derive(Debug, Default)]
pub(crate) struct Matchups(Vec<([Arc<ShipClass>; 2], Matchup)>);

impl Matchups {
    pub fn get(&mut self, own: &Arc<ShipClass>, enemy: &Arc<ShipClass>) -> Matchup {
        if self.0.len() >= CACHE_LIMIT {
            self.0.clear();
        }
        let key = [own, enemy].map(Arc::as_ptr);
        let place = self.0.binary_search_by_key(&key, |(pair, _)| pair.each_ref().map(Arc::as_ptr));
        let place = place.unwrap_or_else(|place| {
            self.0.insert(place, ([own.clone(), enemy.clone()], Matchup::new(own, enemy)));
            place
        });
        self.0[place].1
    }
}

impl Matchup {
    fn new(own: &ShipClass, enemy: &ShipClass) -> Self {
        let rate = |class: &ShipClass, km: f32| -> f32 {
            class.weapons.iter().map(|it| it.expected_damage(km, 1.0) / it.weapon.recycle_s).sum()
        };
        // Hulls pass through each other, but it does not look like seamanship.
        let closest_km = (1.5 * (own.length_km + enemy.length_km)).min(0.5 * own.reach_km());
        let step_km = (0.9 * own.reach_km() - closest_km) / f32::from(RANGE_SAMPLES);
        let ranges_km = (0..=RANGE_SAMPLES).map(|sample| closest_km + f32::from(sample) * step_km);
        // As a share of each side's strength, so that the weaker does not just keep away.
        let share = |class, km| rate(class, km) / rate(class, closest_km).max(f32::EPSILON);
        let merit = |km| share(own, km) - CAUTION * share(enemy, km);
        let best = ranges_km.clone().map(merit).fold(0.0, f32::max);
        let best_range_km = ranges_km.filter(|&km| merit(km) >= GOOD_ENOUGH * best).fold(closest_km, f32::max);
        let volley = |class: &ShipClass| class.weapons.iter().map(|it| it.expected_damage(best_range_km, 1.0)).sum();
        Self {
            best_range_km,
            own_reach_km: own.reach_km(),
            enemy_reach_km: enemy.reach_km(),
            own_volley: volley(own),
            enemy_volley: volley(enemy),
        }
    }
}
