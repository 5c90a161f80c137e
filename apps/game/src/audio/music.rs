//! Streams the piece of music that suits the moment, round and round, and fades from one to the next.

use std::io::Cursor;
use std::time::Duration;

use kira::sound::FromFileError;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::TrackHandle;
use kira::{Easing, Tween};
use warpfleet_content::{ContentPath, File, Hash, SearchPath, Source};

const CROSS_FADE: Duration = Duration::from_millis(2500);

/// What the music suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Menu,
    Calm,
    Combat,
}

impl Mood {
    pub(super) fn read(self, source: &dyn Source) -> Option<File> {
        let name = match self {
            Self::Menu => "music-menu.ogg",
            Self::Calm => "music-calm.ogg",
            Self::Combat => "music-battle.ogg",
        };
        source.read(&ContentPath::within("sounds", name).ok()?).ok()
    }
}

pub struct Music {
    pub track: TrackHandle,
    /// None when the file has to be looked at again.
    mood: Option<Mood>,
    playing: Option<(Hash, StreamingSoundHandle<FromFileError>)>,
}

impl Music {
    pub fn new(track: TrackHandle) -> Self {
        Self { track, mood: None, playing: None }
    }

    /// The piece goes on unless its own file has changed.
    pub fn forget(&mut self) {
        self.mood = None;
    }

    pub fn set_mood(&mut self, mood: Mood, search: &SearchPath) {
        if self.mood.replace(mood) == Some(mood) {
            return;
        }
        let file = mood.read(search);
        if file.as_ref().map(|file| file.hash) == self.playing.as_ref().map(|playing| playing.0) {
            return;
        }
        // Fades run in decibels: straight ones would both be nearly silent halfway.
        let fade = |easing| Tween { duration: CROSS_FADE, easing, ..Tween::default() };
        if let Some((_, mut old)) = self.playing.take() {
            old.stop(fade(Easing::InPowi(4)));
        }
        self.playing = file.and_then(|file| {
            let piece = StreamingSoundData::from_cursor(Cursor::new(file.bytes)).ok()?;
            let piece = (piece.num_frames() > 0).then_some(piece)?;
            Some((file.hash, self.track.play(piece.loop_region(..).fade_in_tween(fade(Easing::OutPowi(4)))).ok()?))
        });
    }
}
