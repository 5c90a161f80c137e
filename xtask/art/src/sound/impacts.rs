//! Things being hit, and blowing up.

use super::master::{BLAST_DB, EFFECT_DB};
use super::signal::{glide, mix};
use super::sources::{blast, clang, crackle, fm, noise, thump, wobble};

pub fn beam_hit() -> Vec<i16> {
    mix([
        (0.9, 0.0, blast(0.45, 10, 8000.0, 900.0)),
        (0.7, 0.0, crackle(0.7, 11, 320.0, 4200.0)),
        (0.5, 0.0, fm(0.25, glide(1700.0, 260.0, 0.035), 1.37, |_| 4.0).struck()),
        (0.6, 0.0, thump(0.25, 220.0, 85.0)),
    ])
    .reverb(0.5, 0.15)
    .once(EFFECT_DB)
}

pub fn torpedo_hit_sharp() -> Vec<i16> {
    mix([
        (0.7, 0.0, noise(0.1, 12).high_pass(900.0).struck()),
        (1.0, 0.0, blast(1.4, 13, 7000.0, 260.0)),
        (0.9, 0.0, thump(0.7, 190.0, 46.0)),
        (0.3, 0.08, crackle(1.2, 14, 70.0, 2200.0)),
    ])
    .driven(1.5)
    .reverb(0.9, 0.2)
    .once(BLAST_DB)
}

pub fn torpedo_hit_deep() -> Vec<i16> {
    mix([
        (0.8, 0.0, blast(0.5, 15, 5000.0, 400.0)),
        (1.0, 0.11, blast(1.6, 16, 2800.0, 170.0)),
        (0.7, 0.0, thump(0.4, 150.0, 55.0)),
        (0.9, 0.11, thump(0.9, 120.0, 38.0)),
        (0.3, 0.02, clang(1.0, 131.0)),
        (0.25, 0.2, crackle(1.3, 17, 50.0, 1300.0)),
    ])
    .driven(1.5)
    .reverb(0.9, 0.2)
    .once(BLAST_DB)
}

pub fn shield_hit() -> Vec<i16> {
    let ripple = wobble(23.0, 0.6);
    mix([
        (0.9, 0.0, fm(0.75, glide(420.0, 196.0, 0.05), 2.76, glide(4.0, 0.4, 0.14)).gain(ripple).struck()),
        (0.6, 0.0, noise(0.7, 18).band_pass(glide(5500.0, 1100.0, 0.14), 6.0).gain(ripple).struck()),
        (0.3, 0.0, crackle(0.4, 19, 400.0, 6000.0)),
        (0.6, 0.0, thump(0.35, 200.0, 98.0)),
    ])
    .reverb(0.8, 0.28)
    .once(EFFECT_DB)
}

pub fn hull_hit() -> Vec<i16> {
    mix([
        (0.9, 0.0, clang(0.9, 157.0).driven(2.5)),
        (0.4, 0.045, clang(0.5, 419.0)),
        (0.9, 0.0, blast(0.55, 20, 4500.0, 300.0)),
        (0.9, 0.0, thump(0.4, 150.0, 50.0)),
        (0.4, 0.04, crackle(0.8, 21, 90.0, 1900.0)),
    ])
    .reverb(0.6, 0.2)
    .once(EFFECT_DB)
}

/// Two bursts inside the hull, then the reactor.
pub fn explosion() -> Vec<i16> {
    mix([
        (0.6, 0.0, blast(0.7, 22, 7000.0, 400.0)),
        (0.5, 0.0, thump(0.4, 180.0, 60.0)),
        (0.5, 0.14, blast(0.6, 23, 4000.0, 300.0)),
        (1.0, 0.32, blast(3.4, 24, 5500.0, 120.0)),
        (0.9, 0.32, thump(1.8, 110.0, 33.0)),
        (0.25, 0.32, noise(2.2, 25).band_pass(glide(3500.0, 200.0, 0.5), 4.0).struck()),
        (0.15, 0.5, fm(2.2, glide(170.0, 70.0, 0.9), 1.37, |_| 3.0).held(0.3, 1.8)),
        (0.35, 0.95, blast(1.5, 26, 2000.0, 160.0)),
        (0.25, 0.45, crackle(3.0, 27, 60.0, 1600.0)),
    ])
    .driven(1.6)
    .reverb(1.3, 0.22)
    .once(BLAST_DB)
}
