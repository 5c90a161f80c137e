//! Weapons firing. The Compact's are clean and bright, the Dominion's snarl and clank, the Synod's sing.

use super::master::EFFECT_DB;
use super::signal::{glide, mix};
use super::sources::{blast, clang, crackle, ensemble, fm, noise, saw, sine, thump, wobble};

pub fn beam_compact() -> Vec<i16> {
    let pitch = glide(1150.0, 620.0, 0.12);
    mix([
        (0.7, 0.0, sine(0.14, glide(5200.0, 700.0, 0.025)).struck()),
        (0.7, 0.0, fm(0.7, pitch, 1.503, glide(3.0, 0.9, 0.15)).gain(wobble(34.0, 0.2)).held(0.01, 0.55)),
        (0.7, 0.0, ensemble(0.75, |t| pitch(t) / 4.0).low_pass(glide(6000.0, 900.0, 0.25), 2.5).held(0.01, 0.5)),
        (0.3, 0.0, noise(0.6, 1).band_pass(glide(8000.0, 3500.0, 0.2), 3.0).held(0.005, 0.55)),
        (0.6, 0.0, thump(0.25, 260.0, 80.0)),
    ])
    .reverb(0.8, 0.2)
    .once(EFFECT_DB)
}

pub fn beam_tharn() -> Vec<i16> {
    let snarl = ensemble(0.7, glide(190.0, 72.0, 0.1)).gain(wobble(27.0, 0.6)).driven(6.0);
    mix([
        (1.0, 0.0, snarl.low_pass(glide(5000.0, 700.0, 0.22), 3.5).held(0.004, 0.45)),
        (0.5, 0.0, fm(0.35, glide(1300.0, 210.0, 0.05), 0.71, |_| 6.0).struck()),
        (0.5, 0.02, crackle(0.9, 2, 160.0, 2600.0)),
        (0.7, 0.0, blast(0.35, 3, 6000.0, 500.0)),
        (0.7, 0.0, thump(0.35, 190.0, 52.0)),
    ])
    .driven(1.6)
    .reverb(0.7, 0.18)
    .once(EFFECT_DB)
}

pub fn beam_synod() -> Vec<i16> {
    let pitch = |t| glide(330.0, 740.0, 0.09)(t) * wobble(11.0, 0.022)(t);
    mix([
        (0.8, 0.0, fm(0.8, pitch, 2.01, glide(0.6, 2.2, 0.3)).held(0.025, 0.65)),
        (0.5, 0.03, fm(0.75, |t| pitch(t) * 1.414, 0.5, |_| 1.2).held(0.05, 0.6)),
        (0.6, 0.0, ensemble(0.8, |t| pitch(t) / 4.0).band_pass(glide(400.0, 2400.0, 0.3), 5.0).held(0.02, 0.5)),
        (0.5, 0.0, fm(0.5, |_| 1760.0, 1.41, glide(2.0, 0.0, 0.1)).struck()),
        (0.2, 0.0, noise(0.8, 4).band_pass(|t| pitch(t) * 7.0, 7.0).held(0.1, 0.6)),
        (0.4, 0.0, thump(0.3, 170.0, 92.0)),
    ])
    .reverb(1.1, 0.3)
    .once(EFFECT_DB)
}

pub fn torpedo_compact() -> Vec<i16> {
    mix([
        (1.0, 0.0, thump(0.45, 320.0, 58.0)),
        (0.5, 0.0, noise(0.09, 5).high_pass(1800.0).struck()),
        (0.7, 0.01, fm(0.9, glide(1500.0, 190.0, 0.13), 0.5, glide(3.5, 0.5, 0.2)).struck()),
        (0.6, 0.03, noise(1.0, 6).band_pass(glide(4200.0, 600.0, 0.3), 2.5).held(0.07, 0.9)),
    ])
    .reverb(0.9, 0.22)
    .once(EFFECT_DB)
}

pub fn torpedo_tharn() -> Vec<i16> {
    let rocket = noise(1.15, 7).low_pass(glide(2600.0, 350.0, 0.35), 1.5).gain(wobble(31.0, 0.55)).driven(3.0);
    mix([
        (0.7, 0.0, clang(0.4, 233.0)),
        (1.0, 0.05, thump(0.55, 170.0, 42.0)),
        (0.9, 0.05, blast(0.6, 8, 5000.0, 260.0)),
        (0.5, 0.1, rocket.held(0.08, 1.0)),
        (0.3, 0.1, saw(0.9, glide(110.0, 55.0, 0.3)).driven(4.0).low_pass(|_| 900.0, 1.0).held(0.05, 0.8)),
    ])
    .driven(1.5)
    .reverb(0.8, 0.18)
    .once(EFFECT_DB)
}

pub fn torpedo_synod() -> Vec<i16> {
    let pitch = |t| glide(880.0, 196.0, 0.25)(t) * wobble(14.0, 0.07)(t);
    mix([
        (0.5, 0.0, fm(0.16, |t| 260.0 + 5200.0 * t, 1.41, |_| 1.5).held(0.1, 0.04)),
        (0.9, 0.11, thump(0.5, 250.0, 66.0)),
        (0.6, 0.11, fm(0.95, pitch, 2.01, glide(2.6, 0.6, 0.3)).held(0.008, 0.92)),
        (0.35, 0.11, fm(0.8, |_| 1245.0, 1.41, glide(2.0, 0.0, 0.2)).struck()),
        (0.35, 0.11, noise(0.9, 9).band_pass(|t| pitch(t) * 4.0, 6.0).held(0.03, 0.8)),
    ])
    .reverb(1.1, 0.3)
    .once(EFFECT_DB)
}
