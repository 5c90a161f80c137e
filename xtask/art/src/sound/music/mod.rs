//! The looping music. All three pieces keep to one key signature, so that any can fade into another.

mod battle;
mod calm;
mod chords;
mod menu;
mod mixing;
mod score;
mod voices;

pub use super::signal::RATE_HZ;
pub use mixing::perform;

pub const ALL: [(&str, &score::Piece); 3] =
    [("music-menu", &menu::PIECE), ("music-battle", &battle::PIECE), ("music-calm", &calm::PIECE)];
