//! The rules of the game, without I/O, clock or threads.
