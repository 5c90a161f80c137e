//! Generated systems and the random numbers behind them.

use std::collections::BTreeSet;

use warpfleet_worldgen::{Random, SYSTEM_RADIUS_KM, StarSystem, Stream};

#[test]
fn each_stream_has_its_golden_numbers() {
    let numbers = |stream| {
        let mut random = Random::new(1, stream);
        [(); 4].map(|()| random.below(1000))
    };
    assert_eq!([numbers(Stream::System), numbers(Stream::Combat)], [[584, 76, 800, 678], [825, 527, 484, 338]]);
}

#[test]
fn a_seed_has_its_golden_system() {
    let system = StarSystem::for_battle(7);
    let planets = system.planets.iter().map(|it| format!("{:?} {:.0} {:.0}", it.class, it.distance_km, it.radius_km));
    assert_eq!(
        planets.collect::<Vec<_>>().join(", "),
        "L 7782 274, L 9654 284, D 11579 116, M 13530 315, M 15259 322, L 16972 321, M 18998 333, J 20700 456, \
         J 22411 554, D 24404 93, J 26218 444"
    );
    assert_eq!(system.centre_km.to_array(), [9874.935708786592, -9584.686282753524]);
}

#[test]
fn systems_have_one_to_twelve_planets_of_every_class_clear_of_each_other_and_of_the_battle() {
    let (mut counts, mut classes) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..2000 {
        let system = StarSystem::for_battle(seed);
        counts.insert(system.planets.len());
        let mut inner_edge_km = system.star.radius_km;
        for planet in &system.planets {
            classes.insert(format!("{:?}", planet.class));
            assert!(planet.distance_km - planet.radius_km > inner_edge_km, "seed {seed}");
            inner_edge_km = planet.distance_km + planet.radius_km;
            assert!(planet.offset_km(planet.period_s).distance(planet.offset_km(0.0)) < 0.001);
        }
        assert!(inner_edge_km < SYSTEM_RADIUS_KM);
        let clearance_km = system.bodies_km(0.0).map(|(at, radius)| at.length() - radius).fold(f64::MAX, f64::min);
        assert!((2199.0..2201.0).contains(&clearance_km), "seed {seed}: {clearance_km}");
    }
    assert_eq!(counts, (1..=12).collect());
    assert_eq!(classes.len(), 4);
}
