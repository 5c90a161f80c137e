//! The player's own ship: its shields, its engine, its crew and its console.

use super::master::CUE_DB;
use super::signal::{Signal, glide, mix};
use super::sources::{blast, clang, crackle, ensemble, fm, noise, saw, sine, thump, wobble};

pub fn shields_up() -> Vec<i16> {
    let pitch = glide(55.0, 228.0, 0.33);
    let chime = |hz: f32| fm(0.7, |_| hz, 2.0, glide(1.5, 0.2, 0.1)).struck();
    mix([
        (1.0, 0.0, ensemble(1.35, pitch).low_pass(|t| pitch(t) * (2.0 + 9.0 * t), 4.0).held(0.3, 0.45)),
        (0.3, 0.0, noise(1.2, 30).band_pass(|t| 500.0 + 4000.0 * t * t, 5.0).held(0.8, 0.3)),
        (0.45, 0.92, chime(880.0)),
        (0.35, 1.0, chime(1320.0)),
    ])
    .reverb(0.8, 0.25)
    .once(CUE_DB)
}

pub fn shields_down() -> Vec<i16> {
    let pitch = glide(240.0, 36.0, 0.4);
    let stutter = |t: f32| wobble(1.0, 0.5)(9.0 * (1.0 - (-2.0 * t).exp()));
    mix([
        (1.0, 0.0, ensemble(1.4, pitch).low_pass(|t| pitch(t) * 10.0, 4.0).gain(stutter).held(0.01, 0.9)),
        (0.35, 0.0, fm(1.0, |t| pitch(t) * 5.0, 1.41, |_| 1.5).struck()),
        (0.35, 0.0, crackle(0.8, 31, 120.0, 3800.0)),
        (0.5, 0.0, thump(0.3, 180.0, 70.0)),
    ])
    .reverb(0.7, 0.22)
    .once(CUE_DB)
}

/// Every pitch and wobble makes whole cycles in one period, and the noise repeats, so the loop has no seam.
pub fn engine() -> Vec<i16> {
    const PERIOD_SECONDS: f32 = 4.0;
    let seconds = PERIOD_SECONDS * 2.0;
    let wash = |seed| Signal(noise(PERIOD_SECONDS, seed).0.repeat(2));
    mix([
        (1.0, 0.0, wash(32).low_pass(|_| 150.0, 1.2)),
        (0.35, 0.0, wash(33).band_pass(|t| 520.0 * wobble(0.25, 0.15)(t), 1.5)),
        (0.4, 0.0, saw(seconds, |_| 55.0).low_pass(|t| 330.0 * wobble(0.5, 0.2)(t), 1.5)),
        (0.18, 0.0, saw(seconds, |_| 82.75).low_pass(|_| 420.0, 1.0).gain(wobble(3.0, 0.3))),
        (0.02, 0.0, sine(seconds, |_| 660.0).gain(wobble(0.75, 0.5))),
    ])
    .looped(PERIOD_SECONDS, CUE_DB)
}

pub fn alert() -> Vec<i16> {
    let horn = |hz: f32| {
        let pitch = glide(hz * 0.9, hz, 0.02);
        let reed = mix([(1.0, 0.0, fm(0.24, pitch, 2.0, |_| 1.8)), (0.6, 0.0, saw(0.24, |t| pitch(t) / 2.0))]);
        reed.low_pass(|_| 2800.0, 1.5).held(0.012, 0.06)
    };
    mix([(0.0, 740.0), (0.25, 523.0), (0.62, 740.0), (0.87, 523.0)].map(|(start, hz)| (1.0, start, horn(hz))))
        .reverb(0.7, 0.2)
        .once(CUE_DB)
}

pub fn select() -> Vec<i16> {
    let blip = |seconds, hz: f32| fm(seconds, |_| hz, 2.0, glide(1.2, 0.1, 0.02)).struck();
    mix([(0.8, 0.0, blip(0.08, 1175.0)), (1.0, 0.045, blip(0.16, 1760.0))]).reverb(0.25, 0.12).once(CUE_DB - 4.0)
}

pub fn denied() -> Vec<i16> {
    let buzz = |seconds, hz: f32| ensemble(seconds, move |_| hz).low_pass(|_| 1300.0, 2.0).held(0.006, 0.04);
    mix([(1.0, 0.0, buzz(0.1, 196.0)), (1.0, 0.125, buzz(0.17, 139.0))]).reverb(0.25, 0.1).once(CUE_DB)
}

/// The hulls touch, two clamps close, and the lock fills with air.
pub fn dock() -> Vec<i16> {
    mix([
        (1.0, 0.0, thump(0.6, 130.0, 48.0)),
        (0.5, 0.0, clang(0.9, 98.0)),
        (0.2, 0.12, saw(0.4, glide(120.0, 190.0, 0.1)).band_pass(|_| 900.0, 2.0).held(0.05, 0.1)),
        (0.6, 0.5, clang(0.35, 262.0)),
        (0.7, 0.66, clang(0.5, 196.0)),
        (0.6, 0.66, blast(0.25, 34, 3000.0, 400.0)),
        (0.3, 0.8, noise(0.9, 35).band_pass(glide(6000.0, 2500.0, 0.4), 1.2).held(0.04, 0.8)),
    ])
    .reverb(0.8, 0.22)
    .once(CUE_DB)
}

/// A welder, a ratchet, and the chime of a system coming back.
pub fn repair() -> Vec<i16> {
    let ratchet = [0.2, 0.26, 0.32].map(|start| (0.4, start, clang(0.06, 900.0)));
    let chime = |hz: f32| fm(0.45, |_| hz, 3.0, glide(1.0, 0.1, 0.06)).struck();
    let rest = [(0.7, 0.0, crackle(0.45, 36, 500.0, 4500.0)), (0.7, 0.42, chime(784.0)), (0.8, 0.52, chime(1175.0))];
    mix(ratchet.into_iter().chain(rest)).reverb(0.5, 0.15).once(CUE_DB)
}

/// A channel opening: static, then three rising pips.
pub fn comm() -> Vec<i16> {
    let pip = |seconds, hz: f32| fm(seconds, |_| hz, 1.0, |_| 0.6).held(0.006, seconds / 2.0);
    mix([
        (0.4, 0.0, noise(0.09, 37).band_pass(|_| 2200.0, 2.0).held(0.005, 0.04)),
        (0.8, 0.06, pip(0.06, 988.0)),
        (0.8, 0.13, pip(0.06, 1319.0)),
        (1.0, 0.2, pip(0.16, 1480.0)),
    ])
    .reverb(0.3, 0.12)
    .once(CUE_DB)
}

/// A boatswain's call, cut short.
pub fn order() -> Vec<i16> {
    let pitch = |t: f32| glide(1175.0, 1568.0, 0.015)((t - 0.11).max(0.0)) * wobble(18.0, 0.008)(t);
    mix([
        (1.0, 0.0, fm(0.36, pitch, 1.0, |_| 0.3).held(0.015, 0.14)),
        (0.25, 0.0, noise(0.36, 38).band_pass(pitch, 9.0).held(0.01, 0.14)),
        (0.4, 0.0, thump(0.1, 420.0, 200.0)),
    ])
    .reverb(0.35, 0.14)
    .once(CUE_DB)
}
