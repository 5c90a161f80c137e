//! What every sound must be.

use crate::{generate, shipped_names};

/// Samples from -1 to 1.
fn generated(name: &str) -> Vec<f32> {
    let content = generate(&[name]);
    let reader = hound::WavReader::open(content.path().join(format!("sounds/{name}.wav"))).unwrap();
    assert_eq!((reader.spec().channels, reader.spec().bits_per_sample), (1, 16));
    reader.into_samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32_768.0).collect()
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn sounds_are_audible_unclipped_and_start_and_end_without_a_click() {
    for name in shipped_names("sounds", "wav") {
        let samples = generated(&name);
        assert!((0.2..0.9).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
        let level_db = 20.0 * rms(&samples).log10();
        assert!((-28.0..-16.0).contains(&level_db), "{name} averages {level_db} dB");
        if name != "engine" {
            assert!(peak(&samples[..4]) < 0.002, "{name} starts with a click");
            assert!(peak(&samples[samples.len() - 4..]) < 0.002, "{name} ends with a click");
        }
    }
}

#[test]
fn the_engine_loops_without_a_seam() {
    let samples = generated("engine");
    // A jump in level or in slope shows as a spike in the second difference.
    let bends = |samples: &[f32]| samples.windows(3).map(|s| s[0] - 2.0 * s[1] + s[2]).collect::<Vec<_>>();
    let seam = [&samples[samples.len() - 2..], &samples[..2]].concat();
    assert!(peak(&bends(&seam)) < 3.0 * rms(&bends(&samples)));

    let (start, end) = (rms(&samples[..4_000]), rms(&samples[samples.len() - 4_000..]));
    assert!((0.7..1.4).contains(&(start / end)), "the level steps from {end} to {start}");
}
