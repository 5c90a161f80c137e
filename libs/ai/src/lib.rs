//! Computer players: one faction's view in, a player's orders out.

mod captain;
mod computer;
mod gunnery;
mod manoeuvre;
mod matchup;
mod targeting;

pub use computer::Computer;
