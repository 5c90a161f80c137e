//! The shipped sounds, synthesised from noise and oscillators.

mod fanfares;
mod impacts;
mod master;
pub mod music;
mod ship;
mod signal;
mod sources;
mod warp;
mod weapons;

pub use master::FILE_RATE_HZ;

/// Makes the samples of one file.
type Synthesise = fn() -> Vec<i16>;

pub const ALL: [(&str, Synthesise); 27] = [
    ("beam-compact", weapons::beam_compact),
    ("beam-tharn", weapons::beam_tharn),
    ("beam-synod", weapons::beam_synod),
    ("torpedo-compact", weapons::torpedo_compact),
    ("torpedo-tharn", weapons::torpedo_tharn),
    ("torpedo-synod", weapons::torpedo_synod),
    ("beam-hit", impacts::beam_hit),
    ("torpedo-hit-1", impacts::torpedo_hit_sharp),
    ("torpedo-hit-2", impacts::torpedo_hit_deep),
    ("shield-hit", impacts::shield_hit),
    ("hull-hit", impacts::hull_hit),
    ("explosion", impacts::explosion),
    ("shields-up", ship::shields_up),
    ("shields-down", ship::shields_down),
    ("engine", ship::engine),
    ("warp-spool", warp::spool),
    ("warp-enter", warp::enter),
    ("warp-leave", warp::leave),
    ("dock", ship::dock),
    ("repair", ship::repair),
    ("comm", ship::comm),
    ("order", ship::order),
    ("alert", ship::alert),
    ("select", ship::select),
    ("denied", ship::denied),
    ("victory", fanfares::victory),
    ("defeat", fanfares::defeat),
];
