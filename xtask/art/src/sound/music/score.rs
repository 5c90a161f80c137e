//! How a piece is written down, and the notes that it comes to.
//!
//! A line is a row of words such as `D4:1.5`, `>0` or `1+2+3:4`, with `|` between bars. A word names a pitch, a tone
//! of the bar's chord (0 is the bass, and `'` lifts it an octave), several joined by `+`, or `r` for a rest. After `:`
//! comes its length in beats, which holds until the next is given. `>` is an accent.

use super::chords::Chord;
use super::voices::Voice;
use anyhow::{Context, Result, ensure};
use std::ops::Range;

const UNACCENTED_GAIN: f32 = 0.7;

pub struct Piece {
    pub beats_per_minute: f32,
    pub beats_per_bar: f32,
    /// The sections in order, each with a chord a bar.
    pub form: &'static [&'static [Chord]],
    pub lines: &'static [Line],
    /// How long the hall rings.
    pub reverb_seconds: f32,
    /// The RMS level of the whole, in dB below full scale.
    pub loudness_db: f32,
}

/// One player's notes, repeated until they fill `bars`.
pub struct Line {
    pub voice: Voice,
    pub gain: f32,
    pub bars: Range<usize>,
    pub notes: &'static str,
}

pub const fn line(voice: Voice, gain: f32, bars: Range<usize>, notes: &'static str) -> Line {
    Line { voice, gain, bars, notes }
}

pub struct Note {
    pub start_seconds: f32,
    pub seconds: f32,
    /// A MIDI note number.
    pub pitch: u8,
    pub gain: f32,
}

impl Piece {
    pub fn beat_seconds(&self) -> f32 {
        60.0 / self.beats_per_minute
    }

    pub fn seconds(&self) -> f32 {
        self.form.concat().len() as f32 * self.beats_per_bar * self.beat_seconds()
    }

    pub fn notes(&self, line: &Line) -> Result<Vec<Note>> {
        let harmony = self.form.concat();
        let mut notes = Vec::new();
        let mut beats = 1.0;
        for (bar, words) in line.bars.clone().zip(line.notes.split('|').cycle()) {
            let chord = harmony.get(bar).context("a line runs past the last bar")?;
            let mut beat = 0.0;
            for word in words.split_whitespace() {
                let (gain, word) = word.strip_prefix('>').map_or((UNACCENTED_GAIN, word), |word| (1.0, word));
                let (names, length) =
                    word.split_once(':').map_or((word, None), |(names, length)| (names, Some(length)));
                beats = length.map_or(Ok(beats), str::parse)?;
                for name in names.split('+').filter(|&name| name != "r") {
                    notes.push(Note {
                        start_seconds: (bar as f32 * self.beats_per_bar + beat) * self.beat_seconds(),
                        seconds: beats * self.beat_seconds(),
                        pitch: pitch(name, chord).with_context(|| format!("`{name}` is not a pitch"))?,
                        gain: gain * line.gain,
                    });
                }
                beat += beats;
            }
            ensure!(beat == self.beats_per_bar, "the bar `{words}` has {beat} beats");
        }
        Ok(notes)
    }
}

fn pitch(name: &str, chord: &Chord) -> Option<u8> {
    if let Some(lower) = name.strip_suffix('\'') {
        return Some(pitch(lower, chord)? + 12);
    }
    if let Ok(tone) = name.parse::<usize>() {
        return pitch(chord.get(tone)?, chord);
    }
    let (letter, rest) = name.split_at_checked(1)?;
    let (accidental, octave) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
    let natural = 12 * (octave.parse::<u8>().ok()? + 1) + "C.D.EF.G.A.B".find(letter)? as u8;
    match accidental {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}
