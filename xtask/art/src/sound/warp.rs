//! The warp drive: spooling, the jump, and dropping out.

use super::master::{BLAST_DB, CUE_DB, EFFECT_DB};
use super::signal::{glide, mix};
use super::sources::{blast, crackle, ensemble, fm, noise, thump, wobble};

/// Climbs three octaves, pulsing ever faster, in the time that an unthreatened drive takes.
pub fn spool() -> Vec<i16> {
    const SECONDS: f32 = 5.0;
    let pitch = |t: f32| 46.0 * (3.0 * t / SECONDS).exp2();
    let pulse = |t: f32| wobble(1.0, 0.35)(2.0 * t + 1.6 * t * t) * (0.4 + 0.6 * t / SECONDS);
    mix([
        (1.0, 0.0, ensemble(SECONDS, pitch).low_pass(|t| pitch(t) * 7.0, 3.0).gain(pulse).held(0.3, 0.4)),
        (0.25, 0.0, fm(SECONDS, |t| pitch(t) * 6.0, 1.5, |_| 1.0).held(4.0, 0.4)),
        (0.35, 0.0, noise(SECONDS, 50).band_pass(|t| pitch(t) * 14.0, 4.0).held(4.0, 0.3)),
        (0.5, 0.0, thump(0.5, 140.0, 46.0)),
    ])
    .reverb(0.6, 0.2)
    .once(CUE_DB)
}

pub fn enter() -> Vec<i16> {
    mix([
        (0.6, 0.0, noise(0.22, 51).band_pass(|t| 700.0 + 28_000.0 * t, 2.5).held(0.2, 0.02)),
        (1.0, 0.2, thump(1.2, 200.0, 36.0)),
        (0.9, 0.2, blast(2.0, 52, 9000.0, 220.0)),
        (0.5, 0.2, fm(1.5, glide(370.0, 2900.0, 0.5), 0.5, glide(3.0, 0.5, 0.4)).struck()),
        (0.4, 0.2, ensemble(1.8, glide(370.0, 92.0, 0.3)).low_pass(glide(5000.0, 400.0, 0.4), 2.0).struck()),
    ])
    .driven(1.4)
    .reverb(1.3, 0.25)
    .once(BLAST_DB)
}

pub fn leave() -> Vec<i16> {
    let pitch = glide(520.0, 46.0, 0.3);
    mix([
        (0.5, 0.0, fm(0.45, glide(3000.0, 260.0, 0.13), 0.5, |_| 2.0).held(0.1, 0.15)),
        (0.6, 0.0, noise(0.5, 53).band_pass(glide(7000.0, 500.0, 0.16), 2.5).held(0.15, 0.2)),
        (0.6, 0.0, ensemble(1.6, pitch).low_pass(|t| pitch(t) * 8.0, 3.0).held(0.1, 1.2)),
        (1.0, 0.33, thump(0.8, 150.0, 42.0)),
        (0.7, 0.33, blast(1.1, 54, 3500.0, 180.0)),
        (0.2, 0.4, crackle(1.0, 55, 60.0, 3000.0)),
    ])
    .reverb(1.0, 0.22)
    .once(EFFECT_DB)
}
