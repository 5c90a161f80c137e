//! The game's effects, as keyframed data. Each is scaled by the length of the ship that it concerns.

use glam::{Vec3, Vec4, vec4};

use super::keyframes::{Emitter, Lie, Track};
use crate::scene::particles::Sprite;

const DARK: Vec4 = Vec4::ZERO;
const WHITE: Vec4 = vec4(1.0, 1.0, 1.0, 0.0);
const FADE: Track<Vec4> = Track(&[(0.0, WHITE), (0.3, vec4(0.6, 0.6, 0.6, 0.0)), (1.0, DARK)]);
/// Fast at first, then slowing.
const BLAST: Track<f32> = Track(&[(0.0, 0.0), (0.1, 0.34), (0.25, 0.62), (0.55, 0.88), (1.0, 1.0)]);
const FIRE: Track<Vec4> = Track(&[
    (0.0, DARK),
    (0.05, vec4(0.9, 0.62, 0.28, 0.25)),
    (0.25, vec4(0.8, 0.33, 0.07, 0.45)),
    (0.55, vec4(0.3, 0.08, 0.035, 0.5)),
    (0.75, vec4(0.07, 0.04, 0.04, 0.3)),
    (1.0, DARK),
]);

const FLASH: Emitter = Emitter {
    sprite: Sprite::Flare,
    lie: Lie::Facing { spin_rad_per_s: 0.5 },
    count: 1,
    delay_s: 0.0..0.0,
    life_s: 0.35..0.35,
    scatter: Vec3::ZERO,
    variety: 0.0,
    travel: Track(&[]),
    radius: Track(&[(0.0, 0.15), (0.2, 0.3), (1.0, 0.18)]),
    color: FADE,
    tinted: true,
    least_radius_points: 10.0,
};

const SPARKS: Emitter = Emitter {
    sprite: Sprite::Plume,
    lie: Lie::Streak { stretch: 5.0 },
    count: 16,
    delay_s: 0.0..0.1,
    life_s: 0.35..0.9,
    scatter: Vec3::splat(0.5),
    variety: 0.65,
    travel: BLAST,
    radius: Track(&[(0.0, 0.022), (1.0, 0.008)]),
    color: Track(&[(0.0, vec4(2.0, 1.6, 0.9, 0.0)), (0.55, vec4(1.6, 0.7, 0.2, 0.0)), (1.0, DARK)]),
    tinted: false,
    least_radius_points: 1.0,
};

const FLAMES: Emitter = Emitter {
    sprite: Sprite::Puff,
    lie: Lie::Facing { spin_rad_per_s: 0.7 },
    count: 6,
    delay_s: 0.0..0.15,
    life_s: 0.6..1.1,
    scatter: Vec3::splat(0.14),
    variety: 0.5,
    travel: BLAST,
    radius: Track(&[(0.0, 0.05), (0.25, 0.14), (1.0, 0.2)]),
    color: FIRE,
    tinted: false,
    least_radius_points: 0.0,
};

const SHOCK_RING: Emitter = Emitter {
    sprite: Sprite::Ring,
    lie: Lie::Level,
    life_s: 0.7..0.7,
    radius: Track(&[(0.0, 0.05), (0.25, 0.45), (0.6, 0.72), (1.0, 0.85)]),
    least_radius_points: 0.0,
    ..FLASH
};

pub const TORPEDO_LAUNCH: &[Emitter] =
    &[FLASH, Emitter { count: 6, scatter: Vec3::splat(0.2), life_s: 0.2..0.4, color: FADE, tinted: true, ..SPARKS }];

pub const TORPEDO_BURST: &[Emitter] = &[
    Emitter { count: 8, scatter: Vec3::splat(0.24), ..FLAMES },
    Emitter { radius: Track(&[(0.0, 0.3), (0.15, 0.85), (1.0, 0.4)]), life_s: 0.5..0.5, ..FLASH },
    SHOCK_RING,
    Emitter { count: 22, scatter: Vec3::splat(0.9), ..SPARKS },
];

pub const BEAM_ON_SHIELD: &[Emitter] =
    &[Emitter { count: 10, delay_s: 0.0..0.5, life_s: 0.2..0.4, color: FADE, tinted: true, ..SPARKS }];

pub const BEAM_ON_HULL: &[Emitter] = &[Emitter { count: 18, delay_s: 0.0..0.5, life_s: 0.25..0.6, ..SPARKS }];

pub const HULL_HIT: &[Emitter] = &[
    FLAMES,
    Emitter {
        color: Track(&[(0.0, vec4(1.0, 0.7, 0.35, 0.0)), (1.0, DARK)]),
        life_s: 0.3..0.3,
        tinted: false,
        ..FLASH
    },
    SPARKS,
    Emitter { count: 4, life_s: 1.0..1.8, scatter: Vec3::splat(0.5), radius: Track(&[(0.0, 0.018)]), ..DEBRIS },
];

/// Played over and over at each breach in a damaged hull.
pub const BREACH: &[Emitter] = &[
    Emitter {
        count: 1,
        delay_s: 0.0..0.0,
        life_s: 1.2..1.2,
        scatter: Vec3::splat(0.05),
        variety: 0.2,
        travel: Track(&[(0.0, 0.0), (1.0, 1.0)]),
        radius: Track(&[(0.0, 0.025), (0.3, 0.05), (1.0, 0.1)]),
        ..FLAMES
    },
    Emitter { count: 1, scatter: Vec3::splat(0.2), radius: Track(&[(0.0, 0.01), (1.0, 0.005)]), ..SPARKS },
];

const DEBRIS: Emitter = Emitter {
    sprite: Sprite::Shard,
    lie: Lie::Facing { spin_rad_per_s: 5.0 },
    count: 34,
    life_s: 3.0..6.0,
    scatter: Vec3::new(2.8, 1.3, 2.8),
    variety: 0.75,
    radius: Track(&[(0.0, 0.075)]),
    color: Track(&[
        (0.0, vec4(1.0, 0.7, 0.3, 1.0)),
        (0.2, vec4(0.7, 0.3, 0.12, 1.0)),
        (0.45, vec4(0.3, 0.29, 0.31, 1.0)),
        (0.85, vec4(0.22, 0.23, 0.26, 1.0)),
        (1.0, DARK),
    ]),
    ..FLAMES
};

pub const EXPLOSION: &[Emitter] = &[
    Emitter {
        life_s: 2.2..2.2,
        delay_s: 0.1..0.1,
        radius: Track(&[(0.0, 0.3), (0.15, 1.4), (0.45, 2.6), (1.0, 3.6)]),
        color: Track(&[(0.0, vec4(0.8, 0.9, 1.0, 0.0)), (0.4, vec4(0.25, 0.45, 0.8, 0.0)), (1.0, DARK)]),
        tinted: false,
        ..SHOCK_RING
    },
    DEBRIS,
    Emitter {
        count: 20,
        delay_s: 0.0..0.45,
        life_s: 1.5..3.0,
        scatter: Vec3::new(0.85, 0.55, 0.85),
        variety: 0.6,
        radius: Track(&[(0.0, 0.25), (0.2, 0.58), (1.0, 0.8)]),
        least_radius_points: 4.0,
        ..FLAMES
    },
    Emitter {
        life_s: 1.1..1.1,
        radius: Track(&[(0.0, 1.0), (0.1, 2.2), (1.0, 1.0)]),
        color: Track(&[(0.0, vec4(2.0, 1.8, 1.5, 0.0)), (0.3, vec4(1.0, 0.7, 0.35, 0.0)), (1.0, DARK)]),
        tinted: false,
        least_radius_points: 30.0,
        ..FLASH
    },
    Emitter {
        count: 60,
        delay_s: 0.0..0.3,
        life_s: 0.8..2.2,
        scatter: Vec3::new(3.0, 1.8, 3.0),
        lie: Lie::Streak { stretch: 7.0 },
        radius: Track(&[(0.0, 0.05), (1.0, 0.015)]),
        ..SPARKS
    },
];

/// A beam's length of life, and its reach, width and brightness over it.
pub const BEAM_S: f32 = 0.75;
pub const BEAM_REACH: Track<f32> = Track(&[(0.0, 0.15), (0.1, 1.0)]);
pub const BEAM_RADIUS: Track<f32> = Track(&[(0.0, 0.7), (0.12, 1.3), (0.3, 1.0), (0.75, 0.9), (1.0, 0.3)]);
pub const BEAM_LIGHT: Track<f32> = Track(&[(0.0, 1.0), (0.12, 1.4), (0.7, 1.0), (1.0, 0.0)]);

/// A shield flare's length of life, its brightness over it, and how far its ripple has run, from 0 to 1.
pub const SHIELD_S: f32 = 1.0;
pub const SHIELD_LIGHT: Track<f32> = Track(&[(0.0, 0.6), (0.08, 1.0), (0.5, 0.65), (1.0, 0.0)]);
pub const SHIELD_RIPPLE: Track<f32> = Track(&[(0.0, 0.0), (0.3, 0.55), (1.0, 1.1)]);
/// A shield flares in the first colour when full, and in the second when nearly spent.
pub const SHIELD_SOUND: Vec3 = Vec3::new(0.25, 0.68, 1.0);
pub const SHIELD_FAILING: Vec3 = Vec3::new(1.0, 0.3, 0.12);
