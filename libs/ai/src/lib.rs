//! Computer players: one faction's view in, a player's orders out.

mod captain;
mod computer;
mod doctrine;
mod duel;
mod duty;
mod engagement;
mod gunnery;
mod leader;
mod manoeuvre;
mod matchup;
mod navigation;
mod range;
mod series;
mod targeting;

pub use computer::{Computer, skill_of};
pub use duel::{Duel, DuelResults};
pub use range::{Range, RangeFigures};
pub use series::{Bout, Pairing, Score, Series};
