//! The music between fights: a slow waltz in the relative major, with the theme's rising fifth heard from far off.

use super::chords::{AM7, BB_MAJ7, C, C_SUS, Chord, DM7, F_ADD9, GM9};
use super::score::{Piece, line};
use super::voices::Voice::{Bass, Bell, Flute, Harp, Horn, Pad, Strings};

const DRIFT: &[Chord] = &[F_ADD9, F_ADD9, BB_MAJ7, BB_MAJ7, DM7, AM7, BB_MAJ7, C_SUS];
const SONG_CHORDS: &[Chord] = &[F_ADD9, AM7, BB_MAJ7, F_ADD9, GM9, DM7, C_SUS, C];
const SHADOW: &[Chord] = &[DM7, BB_MAJ7, GM9, AM7, DM7, BB_MAJ7, GM9, C];

const GLINTS: &str = "F5:1 C6:2 | r:2 G5:1 | A5:3 | r:1 F5 D5 | D5:1 A5:2 | r:1 G5 E5 | F5:3 | r:1 G5:2";
const SONG: &str = "F5:1 C6:2 | C6:1 A5 G5 | A5:2 F5:1 | G5:3 | D5:1 A5:1.5 G5:0.5 | F5:2 D5:1 | F5:1 G5 F5 | E5:2 r:1";
const MEMORY: &str = "D4:1 A4:2 | Bb4:1 A4 F4 | G4:2 D4:1 | E4:3 | D4:1 A4 C5 | D5:2 A4:1 | Bb4:1 A4 F4 | G4:2 r:1";

pub const PIECE: Piece = Piece {
    beats_per_minute: 72.0,
    beats_per_bar: 3.0,
    form: &[DRIFT, SONG_CHORDS, SHADOW, SONG_CHORDS],
    lines: &[
        line(Pad, 0.15, 0..32, "1+2+3+4:3"),
        line(Bass, 0.17, 0..32, "0:3"),
        line(Bell, 0.2, 0..8, GLINTS),
        line(Harp, 0.2, 4..8, ">1:1 2 3"),
        line(Harp, 0.22, 8..16, ">0':0.5 1 2 3 4 2"),
        line(Flute, 0.15, 8..16, SONG),
        line(Harp, 0.2, 16..24, ">0':1 2:0.5 3 2':1"),
        line(Horn, 0.28, 16..24, MEMORY),
        line(Harp, 0.22, 24..32, ">0':0.5 2 4 2' 3' 4"),
        line(Flute, 0.16, 24..32, SONG),
        line(Strings, 0.2, 24..32, "A4:3 | C5:2 E5:1 | D5:3 | C5:2 A4:1 | Bb4:3 | A4:2 F4:1 | C5:3 | G4"),
        line(Bell, 0.09, 24..32, "r:3 | r:2 4':1"),
    ],
    reverb_seconds: 4.2,
    loudness_db: -23.0,
};
