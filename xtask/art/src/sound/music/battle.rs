//! The battle's music: drums and a bass in threes and twos, the theme made a war cry, a lull, and a long climb back.

use super::chords::{A, A_SUS, BB, C, Chord, DM, EB, F, GM};
use super::score::{Piece, line};
use super::voices::Voice::{Bass, Bell, Cymbal, Drum, Horn, Pad, Pulse, Snare, Spiccato, Strings, Swell, Tick};

const MUSTER: &[Chord] = &[DM, DM, EB, DM, DM, DM, EB, A];
const CHARGE: &[Chord] = &[DM, DM, BB, C, DM, EB, GM, A];
const LULL: &[Chord] = &[GM, GM, DM, DM, EB, EB, A_SUS, A];
const CLIMB: &[Chord] = &[BB, C, DM, F, GM, BB, A_SUS, A];

const CRY: &str = ">D4:1.5 A4:0.5 >A4:2 | r:0.5 A4 G4 A4 >D5:1 A4 | >Bb4:1.5 A4:0.5 F4:2 | >G4:1.5 E4:0.5 C4:1 E4 |
    >D4:1.5 A4:0.5 >A4:1 D5 | >Eb5:1.5 D5:0.5 Bb4:2 | >D5:1.5 Bb4:0.5 G4:1 Bb4 | >A4:3 r:1";
const DESCANT: &str = "A5:4 | F5:2 A5 | F5:2 D5 | E5:2 G5 | F5:2 A5 | G5:4 | Bb5:2 G5 | E5:2 C#5";
const LONG_LINE: &str = "D5:3 F5:1 | E5:3 G5:1 | F5:2 E5:1 D5 | C5:2 F5 | G5:3 A5:1 | Bb5:2 A5:1 F5 | E5:2 D5 | >E5:4";
const DRIVE: &str = ">0:0.5 0 0' >0 0 0' >0 0'";
const RUN: &str = ">4:0.25 2 3 >4 2 3 >2' 4 >4 2 3 >4 2 3 >1 2";
const DRUMS: &str = ">A1:1.5 >A1 D2:0.5 D2 | >A1:1.5 >A1:1 A1:0.5 F2 D2 | >A1:1.5 >A1 D2:0.5 D2 |
    >A1:1.5 >A1:0.5 A2:0.25 A2 >F2 F2 >D2 D2 >A1:0.5";
const BACKBEAT: &str = "r:1 >G3:0.75 G3:0.25 r:1 >G3 | r:1 >G3 r:0.5 G3:0.25 G3 >G3:0.5 G3";
const ROLL: &str = "G3:0.5 G3 G3 G3 G3:0.25 G3 G3 G3 >G3 >G3 >G3 >G3";
const TICKS: &str = ">A4:0.5 A4:0.25 A4 >A4:0.5 A4 >A4 A4:0.25 A4 >A4:0.5 A4";

pub const PIECE: Piece = Piece {
    beats_per_minute: 144.0,
    beats_per_bar: 4.0,
    form: &[MUSTER, CHARGE, CHARGE, LULL, CLIMB, CHARGE],
    lines: &[
        line(Pulse, 0.24, 0..24, DRIVE),
        line(Bass, 0.24, 24..32, "0:4"),
        line(Pulse, 0.24, 32..48, DRIVE),
        line(Pad, 0.12, 0..16, "1+2+3:4"),
        line(Pad, 0.18, 16..48, "1+2+3+4:4"),
        line(Spiccato, 0.3, 0..16, ">2:0.5 1 1 >3 1 1 >2 1"),
        line(Spiccato, 0.3, 16..24, RUN),
        line(Spiccato, 0.16, 28..32, RUN),
        line(Spiccato, 0.3, 32..48, RUN),
        line(Horn, 0.2, 4..8, ">0'+1+2:0.5 r:1 >0'+1+2:0.5 r:2"),
        line(Horn, 0.46, 8..24, CRY),
        line(Strings, 0.24, 16..24, DESCANT),
        line(
            Bell,
            0.24,
            24..32,
            "G5:1.5 D6:2.5 | r:2 Bb5 | D5:1.5 A5:2.5 | r:2 F5 | Eb5:1.5 Bb5:2.5 | r:2 G5 | A5:4 | E5",
        ),
        line(Strings, 0.46, 32..40, LONG_LINE),
        line(Horn, 0.17, 32..40, ">1+2:1.5 1+2 1+3:1"),
        line(Horn, 0.52, 40..48, CRY),
        line(Strings, 0.28, 40..48, DESCANT),
        line(Horn, 0.2, 40..48, ">0':1.5 0':2.5"),
        line(Drum, 0.42, 0..24, DRUMS),
        line(Drum, 0.34, 24..32, ">A1:0.5 A1:3.5"),
        line(Drum, 0.46, 32..48, DRUMS),
        line(Snare, 0.34, 8..24, BACKBEAT),
        line(Snare, 0.24, 31..32, ROLL),
        line(Snare, 0.34, 32..39, BACKBEAT),
        line(Snare, 0.34, 39..40, ROLL),
        line(Snare, 0.38, 40..48, BACKBEAT),
        line(Tick, 0.13, 4..24, TICKS),
        line(Tick, 0.13, 28..48, TICKS),
        line(Swell, 0.16, 0..48, "r:4 | r | r | r | r | r | r | A4"),
        line(Cymbal, 0.22, 8..48, "A4:4 | r | r | r | r | r | r | r"),
    ],
    reverb_seconds: 2.0,
    loudness_db: -19.0,
};
