//! The effects whose shape comes from the ships themselves: beams and shield flares.

use glam::Vec3;

use super::anchor::{Anchor, NODES_PER_FACING};
use super::keyframes::{self, Dice, Site};
use super::library::{
    BEAM_LIGHT, BEAM_ON_HULL, BEAM_ON_SHIELD, BEAM_RADIUS, BEAM_REACH, BEAM_S, SHIELD_FAILING, SHIELD_LIGHT,
    SHIELD_RIPPLE, SHIELD_S, SHIELD_SOUND,
};
use crate::scene::BeamEnd;
use crate::scene::particles::{Particle, Pose, Sprite, Swarm};

const BEAM_RADIUS_KM: f32 = 1.25;
/// The shield is a shell over its ring, this many ship lengths high.
const SHIELD_HEIGHT: f32 = 0.26;
const CELL_COLUMNS: i32 = 7;
const CELL_ROWS: i32 = 4;
const NODES_PER_CELL: f32 = 0.55;
const LATITUDE_PER_ROW_RAD: f32 = 0.165;

/// `muzzle` is where the beam starts, and its colour.
pub fn beam(muzzle: Site, target: &Anchor<'_>, end: BeamEnd, age_s: f32, swarm: &mut Swarm) {
    let (start, life, mut dice) = (muzzle.from_eye, age_s / BEAM_S, Dice::new(muzzle.seed, 0));
    let node = target.node_toward(start) + dice.within(&(-0.8..0.8));
    let (aim, sparks) = match end {
        BeamEnd::Shield => (target.place(target.ring(node)), BEAM_ON_SHIELD),
        BeamEnd::Hull => (target.place(target.plating(node)), BEAM_ON_HULL),
        BeamEnd::Miss => {
            let aside = (target.from_eye - start).cross(Vec3::Y).normalize_or_zero() * (dice.roll() - 0.5).signum();
            let past = target.from_eye + (aside * 0.7 + Vec3::Y * dice.within(&(-0.1..0.3))) * target.ship.length_km;
            (start.lerp(past, 1.8), &[][..])
        }
    };
    let shimmer = 0.9 + 0.2 * Dice::new(muzzle.seed, (age_s * 30.0) as u32).roll();
    let (light, width) = (muzzle.tint * BEAM_LIGHT.at(life) * shimmer, BEAM_RADIUS.at(life));
    let (tip, radius_km) = (start.lerp(aim, BEAM_REACH.at(life)), BEAM_RADIUS_KM * width);

    // A miss thins away to nothing; a hit holds its width to the end.
    let sprite = if end == BeamEnd::Miss { Sprite::Plume } else { Sprite::Beam };
    swarm.push(Particle::line(sprite, tip, start, radius_km, light).at_least(6.0 * width));
    swarm.push(Particle::facing(Sprite::Flare, start, radius_km * 3.5, light).at_least(8.0 * width));
    if end != BeamEnd::Miss {
        swarm.push(Particle::facing(Sprite::Flare, tip, radius_km * 6.0 * shimmer, light).at_least(14.0 * width));
        let direction = (start - aim).normalize_or_zero() * 0.25;
        let site = Site { from_eye: aim, direction, scale_km: target.ship.length_km, ..muzzle };
        keyframes::emit(sparks, site, age_s, swarm);
    }
}

/// A patch of cells over one facing, with a ripple running out from its middle.
pub fn shield_flare(anchor: &Anchor<'_>, facing: usize, strength: f32, age_s: f32, swarm: &mut Swarm) {
    let (life, length_km) = (age_s / SHIELD_S, anchor.ship.length_km);
    let light = SHIELD_FAILING.lerp(SHIELD_SOUND, (strength * 4.0 - 0.4).clamp(0.0, 1.0)) * SHIELD_LIGHT.at(life);
    let (middle, ripple) = ((facing % 8 * NODES_PER_FACING) as f32, SHIELD_RIPPLE.at(life));
    swarm.push(Particle::facing(Sprite::Glow, anchor.place(anchor.ring(middle)), length_km * 0.4, light * 0.22));

    for half_column in -2 * CELL_COLUMNS..=2 * CELL_COLUMNS {
        let node = middle + half_column as f32 * NODES_PER_CELL / 2.0;
        let (on_ring, along) = (anchor.ring(node), anchor.ring(node + 1.0) - anchor.ring(node - 1.0));
        let outward = Vec3::new(along.z, 0.0, -along.x).normalize_or(Vec3::X);
        let radius_km = along.length() * NODES_PER_CELL * 0.34 * length_km;
        // Alternate rows are offset by half a cell, as in a honeycomb.
        for row in (-CELL_ROWS..=CELL_ROWS).filter(|row| (row + half_column) % 2 == 0) {
            let spread =
                (half_column as f32 / (2 * CELL_COLUMNS + 1) as f32).hypot(row as f32 / (CELL_ROWS + 1) as f32);
            if spread < 1.0 {
                let (rise, run) = (row as f32 * LATITUDE_PER_ROW_RAD).sin_cos();
                let crest = (1.0 - 4.0 * (spread - ripple).abs()).max(0.0);
                let glow = light * (1.0 - spread * spread) * (0.5 + 0.9 * crest);
                let point = anchor.place(on_ring * run + Vec3::Y * rise * SHIELD_HEIGHT);
                let pose = Pose::Across(anchor.world_from_ship * (outward * run + Vec3::Y * rise));
                swarm.push(Particle { pose, ..Particle::facing(Sprite::Cell, point, radius_km, glow) });
            }
        }
    }
}
