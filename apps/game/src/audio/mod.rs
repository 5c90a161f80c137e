//! Plays sounds. With no audio device, or a sound that cannot be read, it stays silent.

mod music;
mod placing;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io::Cursor;

use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Tween};
pub use music::Mood;
use music::Music;
pub use placing::Placing;
use placing::{Admission, admit};
use warpfleet_content::{ContentPath, GameContent, SearchPath, Source};

/// Headroom, so that a broadside does not clip.
const MASTER_GAIN: f32 = 0.6;
/// Music stays under the effects.
const MUSIC_GAIN: f32 = 0.7;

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

impl Cue {
    /// In order of choice: the shipped sounds are WAV, so a player's own Ogg must come first.
    fn paths(self) -> impl Iterator<Item = ContentPath> {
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
        ["ogg", "wav"]
            .into_iter()
            .filter_map(move |ending| ContentPath::within("sounds", &format!("{name}.{ending}")).ok())
    }
}

struct Mixer<B: Backend> {
    /// Dropping it would close the device.
    _manager: AudioManager<B>,
    effects: TrackHandle,
    music: Music,
}

pub struct Audio<B: Backend = DefaultBackend> {
    mixer: Option<Mixer<B>>,
    search: SearchPath,
    /// Of the effects and the music.
    volumes_percent: Option<(u8, u8)>,
    /// None for a file that is missing or unreadable, so that it is tried only once.
    decoded: BTreeMap<ContentPath, Option<StaticSoundData>>,
    /// With the gain of each.
    voices: Vec<(f32, StaticSoundHandle)>,
    engine: Option<StaticSoundHandle>,
    spool: Option<StaticSoundHandle>,
    /// Takes a weapon's alternative sounds in turn.
    turn: usize,
}

impl Audio {
    pub fn new(search: SearchPath) -> Self {
        // ALSA would otherwise print a screenful about a missing sound card.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        Self::with_manager(AudioManager::new(AudioManagerSettings::default()).ok(), search)
    }
}

impl<B: Backend> Audio<B> {
    fn with_manager(manager: Option<AudioManager<B>>, search: SearchPath) -> Self {
        let mixer = manager.and_then(|mut manager| {
            manager.main_track().set_volume(decibels(MASTER_GAIN), Tween::default());
            let mut track = || manager.add_sub_track(TrackBuilder::new()).ok();
            Some(Mixer { effects: track()?, music: Music::new(track()?), _manager: manager })
        });
        let (decoded, voices) = Default::default();
        Self { mixer, search, volumes_percent: None, decoded, voices, engine: None, spool: None, turn: 0 }
    }

    /// May be called every frame.
    pub fn set_volumes(&mut self, effects_percent: u8, music_percent: u8) {
        let volumes = (effects_percent, music_percent);
        let changed = self.volumes_percent.replace(volumes) != Some(volumes);
        if let Some(mixer) = self.mixer.as_mut().filter(|_| changed) {
            // Squared, so that the middle of a slider sounds about half as loud.
            let gain = |percent| (f32::from(percent) / 100.0).powi(2);
            mixer.effects.set_volume(decibels(gain(effects_percent)), Tween::default());
            mixer.music.track.set_volume(decibels(MUSIC_GAIN * gain(music_percent)), Tween::default());
        }
    }

    /// May be called every frame.
    pub fn set_music(&mut self, mood: Mood) {
        if let Some(mixer) = &mut self.mixer {
            mixer.music.set_mood(mood, &self.search);
        }
    }

    /// Call when content has changed.
    pub fn forget_sounds(&mut self) {
        self.decoded.clear();
        self.set_engine(None);
        if let Some(mixer) = &mut self.mixer {
            mixer.music.forget();
        }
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

    /// Plays a file as it is now, for someone who is choosing among sounds.
    pub fn audition(&mut self, search: &SearchPath, path: &ContentPath) {
        self.decoded.remove(path);
        self.voices.drain(..).for_each(|(_, mut voice)| voice.stop(Tween::default()));
        let sound = self.sound(path, |_| Some(search.read(path).ok()?.bytes));
        self.start(sound, Placing::HERE);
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
            self.engine = self.mixer.as_mut().zip(sound).and_then(|(mixer, sound)| mixer.effects.play(sound).ok());
        }
        if let Some(engine) = &mut self.engine {
            engine.set_volume(volume, Tween::default());
            engine.set_playback_rate(f64::from(0.85 + 0.35 * throttle), Tween::default());
        }
    }

    /// The warp drive winding up, which plays to its end or until [`Audio::stop_spool`].
    pub fn start_spool(&mut self) {
        self.stop_spool();
        let sound = self.cue_sound(Cue::WarpSpool);
        self.spool = self.mixer.as_mut().zip(sound).and_then(|(mixer, sound)| mixer.effects.play(sound).ok());
    }

    /// May be called every frame.
    pub fn stop_spool(&mut self) {
        if let Some(mut spool) = self.spool.take() {
            spool.stop(Tween::default());
        }
    }

    fn cue_sound(&mut self, cue: Cue) -> Option<StaticSoundData> {
        cue.paths().find_map(|path| self.sound(&path, |search| Some(search.read(&path).ok()?.bytes)))
    }

    fn sound<Bytes: AsRef<[u8]> + Send + Sync + 'static>(
        &mut self,
        path: &ContentPath,
        read: impl FnOnce(&SearchPath) -> Option<Bytes>,
    ) -> Option<StaticSoundData> {
        self.mixer.as_ref()?;
        let decode = || StaticSoundData::from_cursor(Cursor::new(read(&self.search)?)).ok();
        self.decoded.entry(path.clone()).or_insert_with(decode).clone()
    }

    fn start(&mut self, sound: Option<StaticSoundData>, placing: Placing) {
        let Some((mixer, sound)) = self.mixer.as_mut().zip(sound) else { return };
        self.voices.retain(|(_, voice)| voice.state() != PlaybackState::Stopped);
        match admit(placing.gain, self.voices.iter().map(|&(gain, _)| gain)) {
            Admission::Play => {}
            Admission::Replace(index) => self.voices.remove(index).1.stop(Tween::default()),
            Admission::Skip => return,
        }
        if let Ok(voice) = mixer.effects.play(sound.volume(decibels(placing.gain)).panning(placing.pan)) {
            self.voices.push((placing.gain, voice));
        }
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
