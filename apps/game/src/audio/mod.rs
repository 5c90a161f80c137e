//! Plays sounds. With no audio device, or a sound that cannot be read, it stays silent.

mod placing;

use std::collections::BTreeMap;
use std::io::Cursor;

use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
pub use placing::Placing;
use placing::{Admission, admit};
use warpfleet_content::{ContentPath, GameContent, SearchPath, Source};

/// Headroom, so that a broadside does not clip.
const MASTER_GAIN: f32 = 0.6;

/// The sounds that the game plays by name, whatever the designs say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    ShieldHit,
    HullHit,
    Explosion,
    ShieldsUp,
    ShieldsDown,
    Engine,
    Alert,
    Select,
    Denied,
    Victory,
    Defeat,
    WarpSpool,
    WarpEnter,
    WarpLeave,
    Dock,
    Repair,
    Comm,
    Order,
}

/// What the music suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Menu,
    Calm,
    Combat,
}

impl Cue {
    fn path(self) -> Option<ContentPath> {
        let name = match self {
            Self::ShieldHit => "shield-hit",
            Self::HullHit => "hull-hit",
            Self::Explosion => "explosion",
            Self::ShieldsUp => "shields-up",
            Self::ShieldsDown => "shields-down",
            Self::Engine => "engine",
            Self::Alert => "alert",
            Self::Select => "select",
            Self::Denied => "denied",
            Self::Victory => "victory",
            Self::Defeat => "defeat",
            Self::WarpSpool => "warp-spool",
            Self::WarpEnter => "warp-enter",
            Self::WarpLeave => "warp-leave",
            Self::Dock => "dock",
            Self::Repair => "repair",
            Self::Comm => "comm",
            Self::Order => "order",
        };
        ContentPath::within("sounds", &format!("{name}.wav")).ok()
    }
}

pub struct Audio {
    manager: Option<AudioManager>,
    search: SearchPath,
    /// None for a file that is missing or unreadable, so that it is tried only once.
    decoded: BTreeMap<ContentPath, Option<StaticSoundData>>,
    /// With the gain of each.
    voices: Vec<(f32, StaticSoundHandle)>,
    engine: Option<StaticSoundHandle>,
    /// Takes a weapon's alternative sounds in turn.
    turn: usize,
    mood: Option<Mood>,
}

impl Audio {
    pub fn new(search: SearchPath) -> Self {
        // ALSA would otherwise print a screenful about a missing sound card.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let manager = AudioManager::new(AudioManagerSettings::default()).ok();
        Self { manager, search, decoded: BTreeMap::new(), voices: Vec::new(), engine: None, turn: 0, mood: None }
    }

    pub fn set_volume(&mut self, percent: u8) {
        if let Some(manager) = &mut self.manager {
            manager.main_track().set_volume(decibels(MASTER_GAIN * f32::from(percent) / 100.0), Tween::default());
        }
    }

    /// May be called every frame.
    pub fn set_music(&mut self, mood: Mood) {
        self.mood = Some(mood);
    }

    /// Call when content has changed.
    pub fn forget_sounds(&mut self) {
        self.decoded.clear();
        self.set_engine(None);
    }

    pub fn play(&mut self, cue: Cue, placing: Placing) {
        let sound = self.cue_sound(cue);
        self.start(sound, placing);
    }

    /// Plays one of a weapon's `alternatives`.
    pub fn play_weapon(&mut self, content: &GameContent, alternatives: &[ContentPath], placing: Placing) {
        self.turn = self.turn.wrapping_add(1);
        let Some(path) = alternatives.get(self.turn % alternatives.len().max(1)) else { return };
        let sound = self.sound(path, |_| content.sounds.get(path).cloned());
        self.start(sound, placing);
    }

    /// The drive's hum at a throttle from 0 to 1, or none.
    pub fn set_engine(&mut self, throttle: Option<f32>) {
        let Some(throttle) = throttle else {
            if let Some(mut engine) = self.engine.take() {
                engine.stop(Tween::default());
            }
            return;
        };
        let volume = decibels(0.15 + 0.3 * throttle);
        if self.engine.is_none() {
            let sound = self.cue_sound(Cue::Engine).map(|sound| sound.loop_region(..).volume(volume));
            self.engine = self.manager.as_mut().zip(sound).and_then(|(manager, sound)| manager.play(sound).ok());
        }
        if let Some(engine) = &mut self.engine {
            engine.set_volume(volume, Tween::default());
            engine.set_playback_rate(f64::from(0.85 + 0.35 * throttle), Tween::default());
        }
    }

    fn cue_sound(&mut self, cue: Cue) -> Option<StaticSoundData> {
        let path = cue.path()?;
        self.sound(&path, |search| Some(search.read(&path).ok()?.bytes))
    }

    fn sound<Bytes: AsRef<[u8]> + Send + Sync + 'static>(
        &mut self,
        path: &ContentPath,
        read: impl FnOnce(&SearchPath) -> Option<Bytes>,
    ) -> Option<StaticSoundData> {
        self.manager.as_ref()?;
        let decode = || StaticSoundData::from_cursor(Cursor::new(read(&self.search)?)).ok();
        self.decoded.entry(path.clone()).or_insert_with(decode).clone()
    }

    fn start(&mut self, sound: Option<StaticSoundData>, placing: Placing) {
        let Some((manager, sound)) = self.manager.as_mut().zip(sound) else { return };
        self.voices.retain(|(_, voice)| voice.state() != PlaybackState::Stopped);
        match admit(placing.gain, self.voices.iter().map(|&(gain, _)| gain)) {
            Admission::Play => {}
            Admission::Replace(index) => self.voices.remove(index).1.stop(Tween::default()),
            Admission::Skip => return,
        }
        if let Ok(voice) = manager.play(sound.volume(decibels(placing.gain)).panning(placing.pan)) {
            self.voices.push((placing.gain, voice));
        }
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

#[cfg(test)]
mod tests {
    use warpfleet_content::Shipped;

    use super::Cue::*;
    use super::*;

    #[test]
    fn every_cue_has_a_shipped_sound_that_decodes() {
        for cue in
            [ShieldHit, HullHit, Explosion, ShieldsUp, ShieldsDown, Engine, Alert, Select, Denied, Victory, Defeat]
        {
            let file = Shipped.read(&cue.path().unwrap()).unwrap();
            assert!(StaticSoundData::from_cursor(Cursor::new(file.bytes)).unwrap().num_frames() > 0, "{cue:?}");
        }
    }
}
