//! The chords of the music, voiced so that each voice moves little from one to the next.

/// The bass, then four voices upward.
pub type Chord = [&'static str; 5];

pub const A: Chord = ["A1", "A3", "C#4", "E4", "A4"];
pub const A_SUS: Chord = ["A1", "A3", "D4", "E4", "A4"];
pub const AM7: Chord = ["A1", "G3", "C4", "E4", "A4"];
pub const BB: Chord = ["Bb1", "Bb3", "D4", "F4", "Bb4"];
pub const BB_MAJ7: Chord = ["Bb1", "F3", "D4", "F4", "A4"];
pub const C: Chord = ["C2", "G3", "C4", "E4", "G4"];
pub const C_SUS: Chord = ["C2", "G3", "C4", "F4", "G4"];
pub const DM: Chord = ["D2", "A3", "D4", "F4", "A4"];
pub const DM7: Chord = ["D2", "A3", "C4", "F4", "A4"];
pub const EB: Chord = ["Eb2", "G3", "Bb3", "Eb4", "G4"];
pub const F: Chord = ["F2", "A3", "C4", "F4", "A4"];
pub const F_ADD9: Chord = ["F2", "A3", "C4", "G4", "C5"];
pub const G: Chord = ["G2", "G3", "B3", "D4", "G4"];
pub const GM: Chord = ["G2", "G3", "Bb3", "D4", "G4"];
pub const GM9: Chord = ["G2", "Bb3", "D4", "F4", "A4"];
