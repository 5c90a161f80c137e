//! Plays a piece into a stereo loop.

use super::score::Piece;
use crate::sound::master::limit;
use crate::sound::signal::{Signal, samples_in};
use crate::sound::sources::note_hz;
use anyhow::Result;
use std::collections::HashMap;
use std::f32::consts::FRAC_PI_4;

/// Delay lines for each ear. They differ, which is what makes the hall wide.
const HALL: [[usize; 4]; 2] = [[2903, 3697, 4561, 5783], [3089, 3527, 4799, 5501]];
const HALL_WET: f32 = 0.3;
const HALL_LOWEST_HZ: f32 = 160.0;
const ECHO_BEATS: f32 = 0.75;

/// Adds `samples` to a loop. What runs past its end sounds over its start, so the loop has no seam.
fn add_round(track: &mut [f32], start: usize, samples: &[f32], gain: f32) {
    let start = start % track.len();
    let (first, rest) = samples.split_at(samples.len().min(track.len() - start));
    track[start..].iter_mut().zip(first).for_each(|(total, sample)| *total += gain * sample);
    if !rest.is_empty() {
        add_round(track, 0, rest, gain);
    }
}

/// The left and right channels.
pub fn perform(piece: &Piece) -> Result<[Vec<f32>; 2]> {
    let length = samples_in(piece.seconds());
    let mut channels = [vec![0.0; length], vec![0.0; length]];
    let mut to_hall = vec![0.0; length];
    let mut played = HashMap::new();
    for line in piece.lines {
        let seat = line.voice.seat();
        for note in piece.notes(line)? {
            let Signal(samples) = played
                .entry((line.voice, note.pitch, samples_in(note.seconds)))
                .or_insert_with(|| line.voice.play(note_hz(note.pitch), note.seconds));
            let start = samples_in(note.start_seconds);
            // Steps of five round the octave scatter the tones of a chord from side to side.
            let side = f32::from(note.pitch % 12 * 5 % 12) / 5.5 - 1.0;
            let (right, left) = ((seat.pan + seat.spread * side + 1.0) * FRAC_PI_4).sin_cos();
            for (channel, (near, far)) in channels.iter_mut().zip([(left, right), (right, left)]) {
                add_round(channel, start, samples, note.gain * near);
                if seat.echo > 0.0 {
                    let echo_start = start + samples_in(ECHO_BEATS * piece.beat_seconds());
                    add_round(channel, echo_start, samples, note.gain * seat.echo * far);
                }
            }
            add_round(&mut to_hall, start, samples, note.gain * seat.hall);
        }
    }

    // The filter rings on past the end, and that too must come round.
    to_hall.resize(length + samples_in(0.1), 0.0);
    let Signal(to_hall) = Signal(to_hall).high_pass(HALL_LOWEST_HZ);
    for (channel, room) in channels.iter_mut().zip(HALL) {
        let Signal(rung) = Signal(to_hall.clone()).reverb_in(room, piece.reverb_seconds, HALL_WET);
        add_round(channel, 0, &rung, 1.0);
        // Leaves only the tail, as the channel has the notes themselves.
        add_round(channel, 0, &to_hall, -1.0);
    }

    let energy: f64 = channels.iter().flatten().map(|&sample| f64::from(sample * sample)).sum();
    let rms = (energy / (2 * length) as f64).sqrt() as f32;
    let gain = 10_f32.powf(piece.loudness_db / 20.0) / rms;
    channels.iter_mut().flatten().for_each(|sample| *sample = limit(*sample * gain));
    Ok(channels)
}
