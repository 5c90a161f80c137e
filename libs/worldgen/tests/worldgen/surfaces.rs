//! Planet textures.

use warpfleet_worldgen::PlanetClass::{self, D, J, L, M};
use warpfleet_worldgen::Surface;

use crate::fingerprint;

const CLASSES: [PlanetClass; 4] = [D, J, L, M];

/// The mean difference of a channel, over pairs of texels.
fn contrast(pairs: impl Iterator<Item = ([u8; 4], [u8; 4])>) -> f32 {
    let differences: Vec<u8> =
        pairs.flat_map(|(a, b)| (0..4).map(move |channel| a[channel].abs_diff(b[channel]))).collect();
    differences.iter().copied().map(f32::from).sum::<f32>() / differences.len() as f32
}

fn at(surface: &Surface, x: usize, y: usize) -> [u8; 4] {
    surface.texels[y * surface.width() + x % surface.width()]
}

#[test]
fn a_map_has_no_seam_and_no_pinch_at_its_poles() {
    for (class, seed) in CLASSES.into_iter().flat_map(|class| (0..4).map(move |seed| (class, seed))) {
        let map = &Surface::new(class, seed, 128);
        let across = |x: usize| contrast((0..map.height).map(|y| (at(map, x, y), at(map, x + 1, y))));
        let roughest_inside = (0..map.width() - 1).map(across).fold(0.0, f32::max);
        assert!(across(map.width() - 1) <= 1.1 * roughest_inside, "{class:?} {seed}");
        // A pole's row is one small ring, so its neighbours are all but the same point.
        let along = |y: usize| contrast((0..map.width()).map(|x| (at(map, x, y), at(map, x + 1, y))));
        let roughest_row = (0..map.height).map(along).fold(0.0, f32::max);
        assert!(along(0).max(along(map.height - 1)) < 0.25 * roughest_row, "{class:?} {seed}");
    }
}

#[test]
fn a_coarse_map_is_the_same_planet_and_another_seed_is_not() {
    for class in CLASSES {
        let fine = &Surface::new(class, 1, 192);
        let unlike = |seed| {
            let coarse = &Surface::new(class, seed, 64);
            contrast(
                (0..64 * 128).map(|index| (coarse.texels[index], at(fine, index % 128 * 3 + 1, index / 128 * 3 + 1))),
            )
        };
        assert!(unlike(1) < 0.6 * unlike(2), "{class:?}: {} and {}", unlike(1), unlike(2));
    }
}

#[test]
fn only_terrestrial_planets_have_clouds_and_class_m_has_both_land_and_water() {
    let share = |class, holds: fn(&[u8; 4]) -> bool| {
        let map = Surface::new(class, 7, 64);
        map.texels.iter().filter(|texel| holds(texel)).count() as f32 / map.texels.len() as f32
    };
    assert_eq!(CLASSES.map(|class| share(class, |texel| texel[3] > 0) > 0.0), [false, false, true, true]);
    assert!((0.2..0.9).contains(&share(M, |&[red, green, blue, _]| blue > green && blue / 2 > red / 2 + 8)));
}

#[test]
fn a_seed_has_its_golden_maps() {
    assert_eq!(
        CLASSES.map(|class| fingerprint(Surface::new(class, 42, 64).texels.concat())),
        [3_100_249_733, 585_462_212, 2_430_069_988, 1_365_370_255]
    );
}
