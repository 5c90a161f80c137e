//! Runs Warp Fleet games.
