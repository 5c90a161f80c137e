//! A war's stars, territories and fleets.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_content::{GameContent, Mode, Role, SectorSize, Seed};
use warpfleet_worldgen::{MIN_DISTANCE_KM, Sector, Theatre};

use crate::content::battle;
use crate::fingerprint;

fn war(size: Option<SectorSize>, star_seed: u64, controls: &[f32]) -> GameContent {
    let mut content = battle(&vec!["fleet-strength 200"; controls.len()]);
    let scenario = &mut content.scenario;
    (scenario.mode, scenario.sector_size, scenario.star_seed) = (Mode::War, size, Seed::Fixed(star_seed));
    scenario.factions.iter_mut().zip(controls).for_each(|(faction, &control)| faction.control_percent = control);
    content
}

fn is_one_piece(sector: &Sector, mut unreached: BTreeSet<usize>) -> bool {
    let mut frontier = Vec::from_iter(unreached.pop_first());
    while let Some(system) = frontier.pop() {
        frontier.extend(sector.systems[system].links.iter().filter(|link| unreached.remove(link)));
    }
    unreached.is_empty()
}

fn stars(sector: &Sector) -> String {
    format!("{:?}", (0..sector.systems.len()).map(|index| sector.system(index)).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn stars_keep_apart_and_territories_are_whole_and_their_share(
        seed: u64,
        count in 2..300_u32,
        weights in prop::collection::vec(0..20_u8, 2..=16),
        neutral in prop_oneof![Just(0_u8), 0..100_u8],
    ) {
        let total = weights.iter().copied().map(f32::from).sum::<f32>() + f32::from(neutral);
        let controls: Vec<f32> = weights.iter().map(|&weight| 100.0 * f32::from(weight) / total.max(1.0)).collect();
        let Theatre { sector, .. } = Theatre::new(&war(Some(SectorSize::Systems(count)), seed, &controls), 0).unwrap();
        let systems = &sector.systems;
        prop_assert_eq!(systems.len(), count as usize);
        prop_assert_eq!(systems.iter().map(|site| &site.name).collect::<BTreeSet<_>>().len(), systems.len());
        for (index, site) in systems.iter().enumerate() {
            prop_assert!(systems[..index].iter().all(|other| other.position_km.distance(site.position_km) >= MIN_DISTANCE_KM));
            prop_assert!(site.links.iter().all(|&other| systems[other].links.contains(&index)));
            prop_assert!((1..=12).contains(&sector.system(index).planets.len()));
        }
        prop_assert!(is_one_piece(&sector, (0..systems.len()).collect()));
        for (faction, control) in controls.iter().enumerate() {
            let held: BTreeSet<_> = sector.territory(faction).collect();
            prop_assert!((held.len() as f32 - control * count as f32 / 100.0).abs() <= 1.001, "{} at {control}%", held.len());
            prop_assert_eq!(sector.homes[faction].is_some_and(|home| held.contains(&home)), !held.is_empty());
            prop_assert!(is_one_piece(&sector, held));
        }
    }
}

#[test]
fn named_sizes_grow_in_order() {
    let count = |size| Sector::new(&war(Some(size), 0, &[50.0, 20.0]).scenario, 9).systems.len();
    assert!([SectorSize::Small, SectorSize::Medium, SectorSize::Large].map(count).is_sorted_by(|a, b| a < b));
}

#[test]
fn a_territory_takes_its_factions_names_from_home_outward_and_then_numerals() {
    let mut content = war(Some(SectorSize::Systems(10)), 3, &[50.0, 20.0]);
    content.scenario.factions[0].star_names = vec!["Ūrsk".into(), "織女".into()];
    let sector = Sector::new(&content.scenario, 3);
    assert_eq!(sector.systems[sector.homes[0].unwrap()].name, "Ūrsk");
    let names: BTreeSet<_> = sector.territory(0).map(|system| sector.systems[system].name.as_str()).collect();
    assert_eq!(names, ["Ūrsk", "織女", "Ūrsk II", "織女 II", "Ūrsk III"].into());
}

#[test]
fn changing_one_faction_moves_no_star_and_changes_no_other_fleet() {
    let mut content = war(None, 11, &[40.0, 30.0]);
    let before = Theatre::new(&content, 1).unwrap();
    (content.scenario.factions[0].fleet_strength, content.scenario.factions[0].fleet_seed) = (90.0, Seed::Fixed(2));
    let after = Theatre::new(&content, 1).unwrap();
    assert_ne!(after.muster.fleets[0], before.muster.fleets[0]);
    assert_eq!(after.sector, before.sector);
    assert_eq!((&after.muster.fleets[1], &after.placements[1]), (&before.muster.fleets[1], &before.placements[1]));

    content.scenario.factions[0].control_percent = 10.0;
    assert_eq!(stars(&Theatre::new(&content, 1).unwrap().sector), stars(&before.sector));
}

#[test]
fn a_war_fleet_has_a_starbase_at_home_and_stands_in_its_own_territory() {
    for seed in 0..20 {
        let Theatre { sector, muster, placements, .. } = Theatre::new(&war(None, seed, &[40.0, 30.0]), seed).unwrap();
        for (faction, (fleet, placement)) in muster.fleets.iter().zip(&placements).enumerate() {
            let first = placement.bases[0];
            assert_eq!(
                (fleet.ships[first.ship].design.role, Some(first.post.system)),
                (Role::Starbase, sector.homes[faction])
            );
            let bases = placement.bases.iter().map(|base| (base.ship, base.post));
            let ships =
                placement.task_forces.iter().flat_map(|force| force.ships.iter().map(|&ship| (ship, force.post)));
            let mut placed: Vec<_> = bases.chain(ships).collect();
            placed.sort_by_key(|(ship, _)| *ship);
            assert!(placed.iter().map(|(ship, _)| *ship).eq(0..fleet.ships.len()));
            assert!(placed.iter().all(|(_, post)| sector.systems[post.system].owner == Some(faction)));
            assert!(fleet.cost <= 200.0);
        }
    }
}

/// These must never change: a seed is a promise of the same stars and planets in every release.
#[test]
fn a_seed_has_its_golden_stars_and_planets() {
    let golden = [(1, None), (2, Some(SectorSize::Large)), (u64::MAX, Some(SectorSize::Systems(1000)))]
        .map(|(seed, size)| Sector::new(&war(size, seed, &[50.0, 20.0]).scenario, seed))
        .map(|sector| {
            let numbers = (0..sector.systems.len()).map(|index| sector.system(index)).flat_map(|system| {
                let star =
                    [system.centre_km.x, system.centre_km.y, system.star.radius_km, system.star.temperature_k.into()];
                let planets = system.planets.into_iter().flat_map(|it| {
                    [
                        it.distance_km,
                        it.azimuth_deg,
                        it.period_s,
                        it.radius_km,
                        f64::from(it.class as u8),
                        it.texture_seed as f64,
                    ]
                });
                planets.chain(star)
            });
            fingerprint(numbers.flat_map(f64::to_le_bytes))
        });
    assert_eq!(golden, [478_622_180, 789_818_702, 2_521_785_395]);
}

#[test]
fn a_seed_has_its_golden_territories_names_and_posts() {
    let mut content = war(Some(SectorSize::Medium), 4, &[45.0, 35.0]);
    // Priced by hand, so that a change of the cost formula is no change of the generator.
    content.designs.values_mut().for_each(|design| {
        let design = std::sync::Arc::make_mut(design);
        design.cost = Some(if design.is_base() { 25.0 } else { 4.0 + design.id.len() as f32 });
    });
    let Theatre { sector, muster, placements, .. } = Theatre::new(&content, 6).unwrap();
    let sites: Vec<_> = sector.systems.iter().map(|site| (&site.name, site.owner, &site.links)).collect();
    let ships: Vec<_> =
        muster.fleets.iter().flat_map(|fleet| &fleet.ships).map(|ship| (&ship.name, &ship.design.id)).collect();
    assert_eq!(fingerprint(format!("{sites:?}{ships:?}{placements:?}").into_bytes()), 4_247_417_418);
}
