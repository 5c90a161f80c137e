//! Computer players: one faction's view in, a player's orders out.
