//! Turns a mix into a file's samples: halves the rate, sets the loudness and keeps peaks below full scale.

use super::signal::{RATE_HZ, Signal, samples_in};
use std::f32::consts::PI;

pub const FILE_RATE_HZ: u32 = RATE_HZ as u32 / 2;

/// Loudness is the RMS level of the loudest fifth of a second, in dB below full scale.
pub const BLAST_DB: f32 = -14.0;
pub const EFFECT_DB: f32 = -16.0;
pub const CUE_DB: f32 = -19.0;

const LOUDNESS_WINDOW: usize = FILE_RATE_HZ as usize / 5;
const CEILING: f32 = 0.89;
const SUBSONIC_HZ: f32 = 28.0;
/// Ears and small speakers make little of what lies below this, so it doesn't count toward loudness.
const BASS_HZ: f32 = 110.0;

/// Keeps every other sample, through a windowed-sinc low pass.
fn halve_rate(samples: &[f32]) -> Vec<f32> {
    const REACH: usize = 24;
    const PASSED_SHARE: f32 = 0.44;
    let tap = |index: usize| {
        let angle = PI * (index as f32 + 0.5 - REACH as f32);
        (angle * PASSED_SHARE).sin() / angle * (0.5 + 0.5 * (angle / REACH as f32).cos())
    };
    let taps: Vec<f32> = (0..REACH * 2).map(tap).collect();
    let padded = [&[0.0; REACH * 2], samples].concat();
    padded.windows(taps.len()).step_by(2).map(|window| window.iter().zip(&taps).map(|(a, b)| a * b).sum()).collect()
}

/// Bends peaks so that none passes the ceiling.
pub fn limit(sample: f32) -> f32 {
    (sample / CEILING).tanh() * CEILING
}

fn level(signal: Signal, loudness_db: f32) -> Vec<i16> {
    let signal = signal.high_pass(SUBSONIC_HZ);
    let samples = halve_rate(&signal.0);
    let heard = halve_rate(&signal.high_pass(BASS_HZ).0);
    let power = |window: &[f32]| window.iter().map(|sample| sample * sample).sum::<f32>() / window.len() as f32;
    let windows = heard.windows(LOUDNESS_WINDOW.min(heard.len())).step_by(LOUDNESS_WINDOW / 8);
    let gain = 10_f32.powf(loudness_db / 20.0) / windows.map(power).fold(0.0, f32::max).sqrt();
    samples.iter().map(|sample| (limit(sample * gain) * f32::from(i16::MAX)).round() as i16).collect()
}

impl Signal {
    /// A sound that starts and ends in silence.
    pub fn once(self, loudness_db: f32) -> Vec<i16> {
        level(self.held(0.001, 0.06), loudness_db)
    }

    /// The last period of a signal that repeats every `seconds`, by when its filters have settled.
    pub fn looped(self, seconds: f32, loudness_db: f32) -> Vec<i16> {
        let mut samples = level(self, loudness_db);
        samples.split_off(samples.len() - samples_in(seconds) / 2)
    }
}
