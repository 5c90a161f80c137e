//! What sounds are layered from: oscillators, noise, and a few compound gestures.

use super::signal::{RATE_HZ, Signal, glide, mix};
use crate::dice::Dice;
use std::f32::consts::TAU;
use std::sync::LazyLock;

/// The pitch of a MIDI note number.
pub fn note_hz(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

/// Plays `wave`, which is given the time and the cycles completed so far.
fn oscillator(seconds: f32, hz_at: impl Fn(f32) -> f32, wave: impl Fn(f32, f64) -> f32) -> Signal {
    let mut cycles = 0.0;
    Signal::from_fn(seconds, |t| {
        cycles += f64::from(hz_at(t)) / f64::from(RATE_HZ);
        wave(t, cycles)
    })
}

fn sin_cycles(cycles: f64) -> f32 {
    (cycles.fract() as f32 * TAU).sin()
}

/// Swings by `depth` either side of 1, for vibrato and tremolo.
pub fn wobble(hz: f32, depth: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| 1.0 + depth * (t * hz * TAU).sin()
}

pub fn sine(seconds: f32, hz_at: impl Fn(f32) -> f32) -> Signal {
    oscillator(seconds, hz_at, |_, cycles| sin_cycles(cycles))
}

/// A sawtooth of its first 24 harmonics, which doesn't alias at the pitches used here.
pub fn saw(seconds: f32, hz_at: impl Fn(f32) -> f32) -> Signal {
    const STEPS: u32 = 1 << 16;
    static CYCLE: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let wave = |cycles: f64| (1..=24).map(|n| sin_cycles(cycles * f64::from(n)) / n as f32).sum();
        (0..STEPS).map(|step| wave(f64::from(step) / f64::from(STEPS))).collect()
    });
    let cycle = CYCLE.as_slice();
    oscillator(seconds, hz_at, |_, cycles| cycle[(cycles.fract() * f64::from(STEPS)) as usize])
}

/// Three detuned sawtooths.
pub fn ensemble(seconds: f32, hz_at: impl Fn(f32) -> f32 + Copy) -> Signal {
    mix([(0.6, 0.994), (1.0, 1.0), (0.6, 1.007)].map(|(gain, tune)| (gain, 0.0, saw(seconds, |t| hz_at(t) * tune))))
}

/// A sine whose phase is modulated by another at `ratio` times its pitch.
pub fn fm(seconds: f32, hz_at: impl Fn(f32) -> f32, ratio: f64, index_at: impl Fn(f32) -> f32) -> Signal {
    oscillator(seconds, hz_at, |t, cycles| {
        (cycles.fract() as f32 * TAU + index_at(t) * sin_cycles(cycles * ratio)).sin()
    })
}

pub fn noise(seconds: f32, seed: u64) -> Signal {
    let mut dice = Dice::new(seed);
    Signal::from_fn(seconds, |_| dice.between(-1.0..1.0))
}

/// Sparks or debris: tiny bursts of noise at random moments, pitched around `hz`.
pub fn crackle(seconds: f32, seed: u64, per_second: f32, hz: f32) -> Signal {
    let mut dice = Dice::new(seed);
    let mut level = 0.0;
    let bursts = Signal::from_fn(seconds, |_| {
        level = if dice.chance(per_second / RATE_HZ) { dice.between(0.2..1.0) } else { level * 0.995 };
        level * dice.between(-1.0..1.0)
    });
    bursts.band_pass(|_| hz, 1.2).struck()
}

/// The falling low note that gives a blow its weight.
pub fn thump(seconds: f32, from_hz: f32, to_hz: f32) -> Signal {
    sine(seconds, glide(from_hz, to_hz, seconds / 9.0)).struck().driven(1.8)
}

/// A burst of noise that darkens into a rumble.
pub fn blast(seconds: f32, seed: u64, from_hz: f32, to_hz: f32) -> Signal {
    let cutoff_hz = glide(from_hz, to_hz, seconds / 10.0);
    // Darker noise is quieter, which would cut the rumble short.
    noise(seconds, seed).low_pass(cutoff_hz, 0.9).gain(|t| cutoff_hz(t).powf(-0.45)).struck().driven(2.5)
}

/// Struck metal: partials at no musical interval, the higher dying sooner.
pub fn clang(seconds: f32, hz: f32) -> Signal {
    let partial = |ratio: f32| (ratio.powf(-0.5), 0.0, sine(seconds / ratio.sqrt(), |_| hz * ratio).struck());
    mix([1.0, 1.47, 2.09, 2.56, 3.39, 4.17, 5.93, 7.71].map(partial))
}
