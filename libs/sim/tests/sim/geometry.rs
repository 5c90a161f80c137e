//! Properties of the pure functions.

use glam::DVec2;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use warpfleet_sim::{
    Motion, Nearby, ShipId, ShipMap, Spot, direction, facing_at, heading_of, turn_between, wrap_heading,
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[test]
fn facing_zero_is_centred_on_the_bow() {
    let bearings = [-22.4, 22.4, 22.6, 90.0, 180.0, -180.0, -22.6, 360.0];
    assert_eq!(bearings.map(facing_at), [0, 0, 1, 2, 4, 4, 7, 0]);
    assert!(direction(90.0).abs_diff_eq(DVec2::X, 1e-6) && direction(0.0).abs_diff_eq(DVec2::NEG_Y, 1e-6));
}

/// On a coarse lattice, so that ties are common.
fn lattice_point() -> impl Strategy<Value = DVec2> {
    (-20..20, -20..20).prop_map(|(x, z)| DVec2::new(f64::from(x), f64::from(z)) * 50.0)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn headings_and_directions_agree(heading in -2000.0_f32..2000.0, other in -2000.0_f32..2000.0) {
        prop_assert!((0.0..360.0).contains(&wrap_heading(heading)));
        prop_assert!(turn_between(heading_of(direction(heading)), heading).abs() < 0.01);
        let turn = turn_between(heading, other);
        prop_assert!(turn.abs() <= 180.0);
        prop_assert!(direction(heading + turn).abs_diff_eq(direction(other), 1e-3));
    }

    #[test]
    fn one_long_coast_ends_where_many_short_ones_do(turn_deg_s in -60.0_f32..60.0, speed_km_s in -20.0_f32..40.0) {
        let mut long = Motion { turn_deg_s, speed_km_s, ..Motion::default() };
        let mut short = long;
        long.coast(5.0);
        (0..100).for_each(|_| short.coast(0.05));
        prop_assert!(long.range_km(short.position_km) < 0.05);
    }

    #[test]
    fn nearby_answers_as_a_full_search_does(
        ships in prop::collection::vec((lattice_point(), 0.0_f32..200.0), 0..300),
        point in lattice_point(),
    ) {
        let spot = |(slot, &(position_km, reach_km))| Spot { id: ShipId::first(slot), position_km, reach_km };
        let spots: Vec<_> = (0..).zip(&ships).map(spot).collect();
        let mut nearby = Nearby::default();
        nearby.rebuild(spots.iter().copied());
        let range = |spot: &Spot| spot.position_km.distance(point);
        let mut by_range = spots.clone();
        by_range.sort_by(|a, b| range(a).total_cmp(&range(b)));
        prop_assert!(nearby.nearest::<3>(point).eq(by_range.iter().take(3).map(|it| it.id)));
        let is_covered = spots.iter().any(|it| range(it) <= f64::from(it.reach_km / 2.0));
        for mut last in [None, spots.first().copied(), by_range.first().copied()] {
            prop_assert_eq!(nearby.covers(point, 0.5, &mut last), is_covered);
        }
        let mut visited = 0;
        nearby.any_within(point, 300.0, |_| { visited += 1; false });
        prop_assert_eq!(visited, spots.iter().filter(|it| range(it) <= 300.0).count());
    }

    #[test]
    fn a_ship_map_finds_only_the_generation_it_holds(steps in prop::collection::vec((0_u16..8, 0_u16..2, any::<bool>()), 0..60)) {
        let mut map = ShipMap::default();
        let mut model = [None; 8];
        for (value, (slot, generation, inserts)) in steps.into_iter().enumerate() {
            let (id, held) = (ShipId { slot, generation }, &mut model[usize::from(slot)]);
            if inserts {
                map.insert(id, value);
                *held = Some((id, value));
            } else {
                prop_assert_eq!(map.remove(id), held.take_if(|(it, _)| *it == id).map(|(_, value)| value));
            }
            prop_assert_eq!(map.len(), model.iter().flatten().count());
            prop_assert!(model.iter().flatten().all(|(id, value)| map.get(*id) == Some(value)));
        }
    }
}
