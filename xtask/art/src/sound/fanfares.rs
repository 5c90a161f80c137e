//! The short pieces that end a battle.

use super::master::EFFECT_DB;
use super::signal::{Signal, glide, mix};
use super::sources::{blast, clang, ensemble, noise, note_hz, thump, wobble};

/// A start and a length in seconds, and MIDI note numbers.
type Chord = (f32, f32, &'static [u8]);

/// Brass whose filter opens to `brightness` times each note's pitch.
fn brass(score: &[Chord], brightness: f32) -> Signal {
    let voice = |seconds: f32, note: u8| {
        let hz = note_hz(note);
        let swell = glide(1.0, brightness, 0.06);
        ensemble(seconds, |t| hz * wobble(5.2, 0.002)(t))
            .low_pass(|t| (200.0 + hz * swell(t)) * glide(1.0, 0.5, 1.5)(t), 1.1)
            .held(0.03, seconds * 0.55)
    };
    mix(score.iter().flat_map(|&(start, seconds, notes)| notes.iter().map(move |&n| (1.0, start, voice(seconds, n)))))
}

fn drum() -> Signal {
    mix([(1.0, 0.0, thump(0.9, 120.0, 73.4)), (0.4, 0.0, blast(0.5, 40, 1500.0, 200.0))])
}

/// B flat, C, D major.
pub fn victory() -> Vec<i16> {
    let score: [Chord; 5] = [
        (0.0, 0.45, &[46, 58, 62, 65]),
        (0.36, 0.2, &[62, 70]),
        (0.54, 0.45, &[48, 60, 64, 67]),
        (0.9, 0.2, &[67, 76]),
        (1.08, 2.1, &[38, 50, 57, 66, 69, 74, 78]),
    ];
    mix([
        (1.0, 0.0, brass(&score, 5.5)),
        (0.3, 0.0, drum()),
        (0.3, 0.54, drum()),
        (0.45, 1.08, drum()),
        (0.12, 1.08, noise(2.2, 41).high_pass(4500.0).struck()),
    ])
    .reverb(1.6, 0.25)
    .once(EFFECT_DB)
}

/// G minor, E flat, D minor, under a tolling bell.
pub fn defeat() -> Vec<i16> {
    let score: [Chord; 3] =
        [(0.0, 1.0, &[43, 55, 58, 62]), (0.75, 1.0, &[39, 51, 55, 58]), (1.5, 2.1, &[38, 45, 50, 53, 57])];
    mix([(1.0, 0.0, brass(&score, 3.2)), (0.4, 0.0, drum()), (0.4, 1.5, drum()), (0.3, 1.5, clang(2.2, 146.8))])
        .reverb(1.6, 0.28)
        .once(EFFECT_DB)
}
