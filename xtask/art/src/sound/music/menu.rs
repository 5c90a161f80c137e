//! The menu's music: a horn states the game's theme, a flute answers, and the whole band takes the theme up.

use super::chords::{A, BB, C, Chord, DM, F, G, GM};
use super::score::{Piece, line};
use super::voices::Voice::{Bass, Bell, Cymbal, Drum, Flute, Harp, Horn, Pad, Snare, Strings, Swell};

const OPENING: &[Chord] = &[DM, BB, DM, C];
const THEME_CHORDS: &[Chord] = &[DM, BB, F, C, DM, G, BB, A];
const ANSWER_CHORDS: &[Chord] = &[F, C, GM, DM, BB, F, GM, A];

const THEME: &str = "D4:1.5 A4:0.5 >A4:2 | Bb4:1 A4:0.5 G4 F4:2 | F4:1.5 C5:0.5 >C5:2 | D5:1 C5:0.5 A4 G4:2 |
    A4:1.5 D5:0.5 >D5:1 E5 | >D5:1.5 B4:0.5 G4:2 | F4:1 G4 Bb4 >D5 | >C#5:2 A4:1.5 r:0.5";
const ANSWER: &str = "A5:3 G5:0.5 F5 | G5:2 E5 | D5:1 G5 Bb5:1.5 A5:0.5 | A5:2 F5 |
    F5:1 Bb5 D6:1.5 C6:0.5 | C6:2 A5 | Bb5:1 A5 G5 F5 | E5:3 r:1";
/// Moves while the theme holds, and holds while it moves.
const DESCANT: &str = "F5:2 E5:1 F5 | D5:2 F5:1 G5 | A5:2 G5:1 F5 | G5:2 E5 |
    F5:2 A5 | B5:2 A5:1 G5 | Bb5:2 F5 | E5:2 C#5:1 E5";

pub const PIECE: Piece = Piece {
    beats_per_minute: 80.0,
    beats_per_bar: 4.0,
    form: &[OPENING, THEME_CHORDS, ANSWER_CHORDS, THEME_CHORDS],
    lines: &[
        line(Pad, 0.17, 0..20, "1+2+3+4:4"),
        line(Pad, 0.22, 20..28, "0'+1+2+3+4:4"),
        line(Bass, 0.2, 0..12, "0:4"),
        line(Bass, 0.24, 12..28, ">0:2.5 0:0.5 0':1"),
        line(Bell, 0.16, 0..4, "D5:1.5 A5:2.5 | r:2 F5 | D5:1.5 A5:0.5 D6:2 | r:2 G5"),
        line(Harp, 0.24, 0..12, ">1:0.5 2 3 4 >2' 4 3 2"),
        line(Harp, 0.2, 12..28, ">1:0.25 2 3 4 >2' 4 3 2 >1 3 4 2' >3' 2' 4 3"),
        line(Horn, 0.42, 4..12, THEME),
        line(Flute, 0.2, 12..20, ANSWER),
        line(Strings, 0.2, 16..20, "1:2 2"),
        line(Horn, 0.5, 20..28, THEME),
        line(Strings, 0.27, 20..28, DESCANT),
        line(Drum, 0.3, 4..20, "0:4 | r:4 | r:4 | r:3 0:0.5 0"),
        line(Drum, 0.36, 20..28, ">0:1.5 0:0.5 0:2"),
        line(Snare, 0.12, 20..28, "r:1 >G3:0.5 G3:0.25 G3 r:1 >G3:0.25 G3 G3 G3"),
        line(Swell, 0.12, 19..20, "A4:4"),
        line(Cymbal, 0.14, 20..28, "A4:4 | r | r | r"),
    ],
    reverb_seconds: 3.2,
    loudness_db: -20.0,
};
