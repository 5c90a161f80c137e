//! A mono signal and the effects that shape it. Closures take the time in seconds.

use std::f32::consts::PI;

/// Twice the rate of the effects' files, which leaves room for what distortion and FM add.
pub const RATE_HZ: f32 = 48_000.0;

pub struct Signal(pub Vec<f32>);

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE_HZ).round() as usize
}

/// Goes from `from` toward `to`, about two thirds of the way in each `seconds`.
pub fn glide(from: f32, to: f32, seconds: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| to + (from - to) * (-t / seconds).exp()
}

/// Adds `(gain, start in seconds, signal)` layers, each first brought to a peak of 1.
pub fn mix(layers: impl IntoIterator<Item = (f32, f32, Signal)>) -> Signal {
    let mut sum = Vec::new();
    for (gain, start_seconds, layer) in layers {
        let start = samples_in(start_seconds);
        sum.resize(sum.len().max(start + layer.0.len()), 0.0);
        let gain = gain / layer.peak();
        sum[start..].iter_mut().zip(layer.0).for_each(|(total, sample)| *total += gain * sample);
    }
    Signal(sum)
}

impl Signal {
    pub fn from_fn(seconds: f32, mut sample_at: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples_in(seconds)).map(|index| sample_at(index as f32 / RATE_HZ)).collect())
    }

    fn map(self, mut process: impl FnMut(f32, f32) -> f32) -> Self {
        Self(self.0.into_iter().enumerate().map(|(index, sample)| process(index as f32 / RATE_HZ, sample)).collect())
    }

    fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
    }

    pub fn gain(self, gain_at: impl Fn(f32) -> f32) -> Self {
        self.map(|t, sample| sample * gain_at(t))
    }

    /// Rises, holds, and falls to silence at its end.
    pub fn held(self, attack_seconds: f32, release_seconds: f32) -> Self {
        let seconds = self.0.len() as f32 / RATE_HZ;
        let ease = |share: f32| (share.min(1.0) * PI / 2.0).sin().powi(2);
        self.gain(|t| ease(t / attack_seconds) * ease((seconds - t) / release_seconds))
    }

    /// Starts at once and dies away over its length.
    pub fn struck(self) -> Self {
        let seconds = self.0.len() as f32 / RATE_HZ;
        self.gain(glide(1.0, 0.0, seconds / 4.0)).held(0.002, seconds / 3.0)
    }

    /// A trapezoidal state-variable filter, which stays stable while it sweeps.
    /// `output` picks from its low, band and high passes.
    fn filter(self, hz_at: impl Fn(f32) -> f32, q: f32, output: usize) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        self.map(|t, sample| {
            let slope = (PI * hz_at(t) / RATE_HZ).tan();
            let band = (band_state + slope * (sample - low_state)) / (1.0 + slope * (slope + 1.0 / q));
            let low = low_state + slope * band;
            (band_state, low_state) = (2.0 * band - band_state, 2.0 * low - low_state);
            [low, band, sample - low - band / q][output]
        })
    }

    pub fn low_pass(self, hz_at: impl Fn(f32) -> f32, q: f32) -> Self {
        self.filter(hz_at, q, 0)
    }

    pub fn band_pass(self, hz_at: impl Fn(f32) -> f32, q: f32) -> Self {
        self.filter(hz_at, q, 1)
    }

    pub fn high_pass(self, hz: f32) -> Self {
        self.filter(|_| hz, 0.7, 2)
    }

    /// Saturates: 1 warms, 5 snarls.
    pub fn driven(self, drive: f32) -> Self {
        let gain = drive / self.peak();
        self.map(|_, sample| (sample * gain).tanh())
    }

    /// Adds the tail of a small room, which falls by 60 dB in `seconds`.
    pub fn reverb(self, seconds: f32, wet: f32) -> Self {
        self.reverb_in([1499, 1889, 2381, 2999], seconds, wet)
    }

    /// The room is four damped delay lines of these lengths, which feed one another.
    pub fn reverb_in(mut self, room: [usize; 4], seconds: f32, wet: f32) -> Self {
        self.0.resize(self.0.len() + samples_in(seconds * 0.6), 0.0);
        let mut diffusers = [223, 443, 617].map(|length| vec![0.0; length]);
        let mut lines = room.map(|length| vec![0.0; length]);
        let decay = lines.each_ref().map(|line| 0.001_f32.powf(line.len() as f32 / RATE_HZ / seconds));
        let mut damped = [0.0; 4];
        for (index, sample) in self.0.iter_mut().enumerate() {
            let diffused = diffusers.iter_mut().fold(*sample, |input, line| {
                let slot = index % line.len();
                let output = line[slot] - 0.6 * input;
                line[slot] = input + 0.6 * output;
                output
            });
            for (line, damped) in lines.iter().zip(&mut damped) {
                *damped += 0.55 * (line[index % line.len()] - *damped);
            }
            let shared = damped.iter().sum::<f32>() / 2.0;
            for ((line, damped), decay) in lines.iter_mut().zip(damped).zip(decay) {
                let slot = index % line.len();
                line[slot] = diffused + (damped - shared) * decay;
            }
            *sample += wet * shared;
        }
        self
    }
}
