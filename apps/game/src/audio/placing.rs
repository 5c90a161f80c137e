//! How loud a sound is and from which side it comes, and which sounds give way when there are too many.

use glam::DVec2;
use warpfleet_sim::{heading_of, turn_between};

/// A sound this far off has half its amplitude.
const HALF_GAIN_KM: f32 = 350.0;
/// Nearer than this, a sound drifts to the middle.
const SURROUNDING_KM: f32 = 60.0;
const WIDEST_PAN: f32 = 0.8;
const QUIETEST_GAIN: f32 = 0.04;
const VOICE_LIMIT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// Amplitude, from 0 to 1.
    pub gain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Placing {
    /// A sound of the bridge itself.
    pub const HERE: Self = Self { gain: 1.0, pan: 0.0 };

    /// For a source at `offset_km` from a listener who faces `heading_deg`.
    pub fn at(offset_km: DVec2, heading_deg: f32) -> Self {
        let range_km = offset_km.length() as f32;
        let side = turn_between(heading_deg, heading_of(offset_km)).to_radians().sin();
        Self {
            gain: HALF_GAIN_KM / (HALF_GAIN_KM + range_km),
            pan: WIDEST_PAN * side * (range_km / SURROUNDING_KM).min(1.0),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Admission {
    Play,
    /// In place of the voice with this index.
    Replace(usize),
    Skip,
}

/// Whether a new sound gets a voice, given the gains of those playing.
pub fn admit(gain: f32, playing: impl ExactSizeIterator<Item = f32>) -> Admission {
    if gain < QUIETEST_GAIN {
        return Admission::Skip;
    }
    if playing.len() < VOICE_LIMIT {
        return Admission::Play;
    }
    let faintest = playing.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
    faintest.filter(|faintest| faintest.1 <= gain).map_or(Admission::Skip, |faintest| Admission::Replace(faintest.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_fade_with_range_and_come_from_their_side() {
        let (near, far) = (Placing::at(DVec2::X * 100.0, 0.0), Placing::at(DVec2::X * 1000.0, 180.0));
        assert!(near.gain > 2.0 * far.gain);
        assert!(near.pan > 0.5 && far.pan < -0.5);
        assert_eq!(Placing::at(DVec2::ZERO, 40.0), Placing::HERE);
    }

    #[test]
    fn the_nearest_win_when_there_are_too_many() {
        let mut playing = [0.6; VOICE_LIMIT];
        playing[3] = 0.3;
        assert_eq!(admit(0.5, playing.into_iter()), Admission::Replace(3));
        assert_eq!(admit(0.2, playing.into_iter()), Admission::Skip);
        assert_eq!(admit(0.2, playing.into_iter().skip(1)), Admission::Play);
    }
}
