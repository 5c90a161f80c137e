//! Listens to what the mixer would send to a sound card.

use std::f32::consts::TAU;
use std::num::NonZero;
use std::time::{Duration, Instant};

use glam::DVec2;
use kira::backend::Renderer;
use warpfleet_content::Shipped;

use super::Cue::*;
use super::*;

const RATE_HZ: u32 = 22_050;
const BLOCK_FRAMES: usize = RATE_HZ as usize / 10;

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _buffer_frames: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE_HZ))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Half a second of one pitch.
fn ogg_tone(pitch_hz: f32) -> Vec<u8> {
    let (rate, channels) = (NonZero::new(RATE_HZ).unwrap(), NonZero::new(1).unwrap());
    let mut encoder = vorbis_rs::VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), 1).build().unwrap();
    let samples: Vec<_> =
        (0..RATE_HZ / 2).map(|at| 0.5 * (TAU * pitch_hz * at as f32 / RATE_HZ as f32).sin()).collect();
    encoder.encode_audio_block([samples]).unwrap();
    encoder.finish().unwrap()
}

fn studio(sounds: &[(&str, Vec<u8>)]) -> (Audio<Tape>, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let search = SearchPath::with_home(None, home.path().into());
    for (name, bytes) in sounds {
        search.save(&ContentPath::within("sounds", name).unwrap(), bytes).unwrap();
    }
    (Audio::with_manager(AudioManager::new(AudioManagerSettings::default()).ok(), search), home)
}

/// The next tenth of a second: the amplitude of each pitch, on the left and on the right.
fn hear<const N: usize>(audio: &mut Audio<Tape>, pitches_hz: [f32; N]) -> [[f32; 2]; N] {
    let renderer = audio.mixer.as_mut().unwrap()._manager.backend_mut().0.as_mut().unwrap();
    let mut samples = vec![0.0; 2 * BLOCK_FRAMES];
    renderer.on_start_processing();
    renderer.process(&mut samples, 2);
    pitches_hz.map(|pitch_hz| {
        [0, 1].map(|side| {
            let turned = |at: usize| {
                glam::Vec2::from_angle(TAU * pitch_hz * at as f32 / RATE_HZ as f32) * samples[2 * at + side]
            };
            2.0 * (0..BLOCK_FRAMES).map(turned).sum::<glam::Vec2>().length() / BLOCK_FRAMES as f32
        })
    })
}

/// Listens until `blocks` of a tenth of a second have passed the test, since music is decoded on another thread.
fn await_sound(audio: &mut Audio<Tape>, mut blocks: usize, test: impl Fn(f32, f32) -> bool) {
    let start = Instant::now();
    while blocks > 0 {
        assert!(start.elapsed() < Duration::from_secs(60), "the sound never came");
        let [low, high] = hear(audio, [400.0, 1000.0]);
        match test(low[0], high[0]) {
            true => blocks -= 1,
            // A sound card's pace, so that a fade cannot run out while the decoder waits for a core.
            false => std::thread::sleep(Duration::from_millis(100)),
        }
    }
}

#[test]
fn an_ogg_effect_comes_from_its_side_and_fades_with_range() {
    let heard = |offset_km| {
        let (mut audio, _home) = studio(&[("explosion.ogg", ogg_tone(400.0))]);
        audio.play(Explosion, Placing::at(offset_km, 0.0));
        hear(&mut audio, [400.0])[0]
    };
    let ([left, right], [far_left, far_right]) = (heard(DVec2::X * 100.0), heard(DVec2::X * -1000.0));
    assert!(right > 2.0 * left && far_left > 2.0 * far_right, "{left} {right} {far_left} {far_right}");
    assert!(right > 2.0 * far_left && far_left > 0.02);
}

#[test]
fn music_loops_fades_into_the_next_piece_and_has_its_own_volume() {
    let (mut audio, _home) = studio(&[("music-menu.ogg", ogg_tone(400.0)), ("music-battle.ogg", ogg_tone(1000.0))]);
    audio.set_volumes(0, 100);
    audio.set_music(Mood::Menu);
    await_sound(&mut audio, 40, |menu, _| menu > 0.1);
    audio.set_music(Mood::Combat);
    await_sound(&mut audio, 40, |menu, battle| menu < 0.01 && battle > 0.1);
    audio.set_volumes(100, 0);
    hear(&mut audio, []);
    assert!(hear(&mut audio, [1000.0])[0][0] < 0.001);
}

#[test]
fn the_old_piece_dies_away_rather_than_stop_short() {
    let (mut audio, _home) =
        studio(&[("music-menu.ogg", ogg_tone(400.0)), ("music-calm.ogg", b"OggS but no more".into())]);
    audio.set_music(Mood::Menu);
    await_sound(&mut audio, 40, |menu, _| menu > 0.1);
    audio.set_music(Mood::Calm);
    await_sound(&mut audio, 1, |menu, _| menu > 0.02);
    for _ in 0..30 {
        hear(&mut audio, []);
    }
    assert!(hear(&mut audio, [400.0])[0][0] < 0.001);
}

#[test]
fn a_cancelled_spool_falls_silent() {
    let (mut audio, _home) = studio(&[("warp-spool.ogg", ogg_tone(400.0))]);
    audio.start_spool();
    assert!(hear(&mut audio, [400.0])[0][0] > 0.1);
    audio.stop_spool();
    hear(&mut audio, []);
    assert!(hear(&mut audio, [400.0])[0][0] < 0.001);
}

#[test]
fn every_cue_and_mood_has_a_shipped_sound_that_decodes() {
    let cues = [ShieldHit, HullHit, Explosion, ShieldsUp, ShieldsDown, Engine, Alert, Select, Denied, Victory, Defeat];
    for cue in cues.into_iter().chain([WarpSpool, WarpEnter, WarpLeave, Dock, Repair, Comm, Order]) {
        let file = cue.paths().find_map(|path| Shipped.read(&path).ok()).unwrap();
        assert!(StaticSoundData::from_cursor(Cursor::new(file.bytes)).unwrap().num_frames() > 0, "{cue:?}");
    }
    for mood in [Mood::Menu, Mood::Calm, Mood::Combat] {
        let bytes = Cursor::new(mood.read(&Shipped).unwrap().bytes);
        assert!(kira::sound::streaming::StreamingSoundData::from_cursor(bytes).unwrap().duration().as_secs() > 10);
    }
}
