//! Plays Warp Fleet games.
