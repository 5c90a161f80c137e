//! What every piece of music must be.

use crate::sounds::{peak, rms};
use crate::{generate, shipped, shipped_names};
use std::path::Path;
use vorbis_rs::VorbisDecoder;

const RATE_HZ: usize = 48_000;

fn assert_is_a_clean_stereo_loop(content: &Path, name: &str) {
    let bytes = std::fs::read(content.join(format!("sounds/{name}.ogg"))).unwrap();
    assert!(bytes.len() < 750_000, "{name} takes {} bytes", bytes.len());
    let mut decoder = VorbisDecoder::<&[u8]>::new(bytes.as_slice()).unwrap();
    assert_eq!((decoder.channels().get(), decoder.sampling_frequency().get() as usize), (2, RATE_HZ));
    let mut channels = [Vec::new(), Vec::new()];
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        channels.iter_mut().zip(block.samples()).for_each(|(channel, samples)| channel.extend_from_slice(samples));
    }
    assert!(channels[0] != channels[1], "{name} is mono");

    for samples in channels {
        assert!((60..=100).contains(&(samples.len() / RATE_HZ)), "{name} has {} samples", samples.len());
        assert!(peak(&samples) < 0.95, "{name} peaks at {}", peak(&samples));
        assert!(samples.chunks(RATE_HZ / 2).all(|half_second| rms(half_second) > 0.01), "{name} falls silent");

        let (end, start) = (&samples[samples.len() - RATE_HZ / 10..], &samples[..RATE_HZ / 10]);
        let steps = |samples: &[f32]| samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>();
        let seam_step = (start[0] - end[end.len() - 1]).abs();
        assert!(seam_step <= peak(&steps(end)).max(peak(&steps(start))), "{name} jumps by {seam_step} as it repeats");
    }
}

#[test]
fn the_shipped_music_is_unclipped_and_repeats_without_a_seam() {
    for name in shipped_names("sounds", "ogg") {
        assert_is_a_clean_stereo_loop(&shipped(), &name);
    }
}

#[test]
fn generated_music_is_unclipped_and_repeats_without_a_seam() {
    assert_is_a_clean_stereo_loop(generate(&["music-battle"]).path(), "music-battle");
}
