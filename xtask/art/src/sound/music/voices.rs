//! The instruments, and where each sits in the hall.

use crate::sound::signal::{Signal, glide, mix};
use crate::sound::sources::{blast, clang, ensemble, fm, noise, saw, sine, thump, wobble};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Voice {
    Pad,
    Strings,
    Horn,
    Flute,
    Harp,
    Bell,
    Bass,
    /// Short, biting bow strokes.
    Spiccato,
    /// A short bass note with a snarl.
    Pulse,
    Drum,
    Snare,
    Tick,
    Cymbal,
    /// A cymbal rolled up to the end of its note.
    Swell,
}

pub struct Seat {
    /// From -1 (left) to 1.
    pub pan: f32,
    /// How far to either side of that its notes fall, by their pitch.
    pub spread: f32,
    /// The share that comes back from the other side, three quarters of a beat later.
    pub echo: f32,
    /// The share sent to the hall.
    pub hall: f32,
}

impl Voice {
    pub fn seat(self) -> Seat {
        let (pan, spread, echo, hall) = match self {
            Self::Pad => (0.0, 0.8, 0.0, 0.9),
            Self::Strings => (0.3, 0.1, 0.0, 0.8),
            Self::Horn => (-0.2, 0.0, 0.0, 0.7),
            Self::Flute => (0.15, 0.0, 0.15, 0.7),
            Self::Harp => (-0.4, 0.3, 0.35, 0.6),
            Self::Bell => (0.45, 0.2, 0.4, 0.9),
            Self::Spiccato => (0.4, 0.3, 0.3, 0.4),
            Self::Bass | Self::Pulse => (0.0, 0.0, 0.0, 0.05),
            Self::Drum => (0.0, 0.3, 0.0, 0.3),
            Self::Snare => (-0.15, 0.0, 0.0, 0.5),
            Self::Tick => (-0.5, 0.0, 0.0, 0.2),
            Self::Cymbal | Self::Swell => (0.25, 0.0, 0.0, 0.8),
        };
        Seat { pan, spread, echo, hall }
    }

    /// One note, with a peak of 1. It may ring on past `seconds`.
    pub fn play(self, hz: f32, seconds: f32) -> Signal {
        // Players start a note straight and warm it as they hold it.
        let sung = move |t: f32| hz * wobble(5.1, 0.005 * (t / 0.8).min(1.0))(t);
        let signal = match self {
            Self::Pad => {
                let cutoff_hz = |t: f32| 700.0 + 1100.0 * (t / seconds).min(1.0);
                ensemble(seconds + 0.7, |_| hz).low_pass(cutoff_hz, 0.8).held(seconds / 4.0, 0.9)
            }
            Self::Strings => ensemble(seconds + 0.2, sung).low_pass(|_| 3400.0, 0.7).held(0.11, 0.28),
            Self::Horn => {
                let length = seconds + 0.1;
                let cutoff_hz = |t| hz * glide(1.2, 5.0, 0.05)(t) * glide(1.0, 0.6, 0.7)(t);
                let pair = mix([(1.0, 0.0, saw(length, sung)), (0.35, 0.0, saw(length, |t| sung(t) * 1.004))]);
                pair.low_pass(cutoff_hz, 1.0).held(0.035, 0.16)
            }
            Self::Flute => {
                let length = seconds + 0.12;
                let breath = noise(length, 60).band_pass(|_| hz * 2.0, 6.0);
                mix([(1.0, 0.0, fm(length, sung, 1.0, |_| 0.55)), (0.1, 0.0, breath)]).held(0.07, 0.22)
            }
            Self::Harp => saw(1.3, |_| hz).low_pass(glide(hz * 9.0, hz * 1.5, 0.09), 0.8).struck(),
            Self::Bell => {
                let strike = fm(0.5, |_| hz, 3.5, glide(1.2, 0.0, 0.1)).struck();
                mix([(1.0, 0.0, fm(2.6, |_| hz, 2.0, glide(0.9, 0.1, 0.3)).struck()), (0.35, 0.0, strike)])
            }
            Self::Bass => saw(seconds + 0.1, |_| hz).low_pass(|_| 300.0, 0.8).held(0.05, 0.25),
            Self::Spiccato => ensemble(seconds + 0.12, |_| hz).low_pass(glide(6000.0, 1500.0, 0.06), 1.0).struck(),
            Self::Pulse => {
                saw(seconds, |_| hz).low_pass(glide(1800.0, 260.0, 0.05), 1.8).driven(1.8).held(0.004, seconds / 2.0)
            }
            Self::Drum => mix([(1.0, 0.0, thump(0.5, hz * 2.2, hz)), (0.45, 0.0, blast(0.2, 61, 3500.0, 300.0))]),
            Self::Snare => {
                let wires = noise(0.22, 62).band_pass(|_| 3200.0, 0.6).struck();
                mix([(1.0, 0.0, wires), (0.5, 0.0, sine(0.1, glide(hz * 1.5, hz, 0.01)).struck())])
            }
            Self::Tick => noise(0.06, 63).band_pass(|_| 8000.0, 1.5).struck(),
            Self::Cymbal => mix([(1.0, 0.0, shimmer(2.6).struck()), (0.2, 0.0, clang(1.6, hz))]),
            Self::Swell => shimmer(seconds + 0.3).gain(|t| (t / seconds).powi(3)).held(0.1, 0.4),
        };
        mix([(1.0, 0.0, signal)])
    }
}

fn shimmer(seconds: f32) -> Signal {
    noise(seconds, 64).high_pass(3500.0).low_pass(|_| 9000.0, 0.7)
}
