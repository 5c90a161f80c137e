//! The Meridian Compact's light cruiser: a needle with forward-swept wings and two large engines.

use crate::kit::Paint::{Core, Glow, Livery, Pale, Shade};
use crate::kit::{BOX, COMPACT, Gun, Mesh, Skin, WEDGE, at};
use glam::{Affine3A, Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&COMPACT, 23);
    needle(&mut mesh);
    mesh.mirrored(|mesh| {
        wing(mesh);
        mesh.placed(at(8.2, 0.8, 0.0), engine_pod);
    });
    mesh
}

fn needle(mesh: &mut Mesh) {
    let stations = [
        [-54.0, 0.9, 0.7, -0.8],
        [-28.0, 8.5, 3.6, 0.0],
        [-19.0, 5.6, 3.8, 0.0],
        [8.0, 8.5, 4.6, 0.0],
        [34.0, 5.5, 3.8, 0.0],
        [46.0, 1.2, 1.0, 0.0],
    ];
    let hull = Skin::loft(WEDGE, &stations);
    let spine =
        Skin::loft(BOX, &[[-14.0, 1.2, 0.6, 3.8], [-5.0, 2.9, 1.8, 4.6], [12.0, 3.2, 2.0, 4.8], [32.0, 1.6, 0.9, 3.8]]);
    mesh.clad(&hull, 4.5);
    mesh.clad(&spine, 5.0);
    mesh.plate(&hull, -52.0..-37.0, -1.0..1.0, 0.45, Livery);
    mesh.vent(&hull, -34.0..-22.0, 4.2..5.8, 4, Glow);
    mesh.greebles(&hull, -17.0..-1.0, 4.2..5.8, 10);
    mesh.hangar(&hull, 2.0..18.0, 4.15..5.85);
    mesh.plate(&hull, 22.0..26.0, 3.0..7.0, 0.45, Livery);
    mesh.bridge(vec3(0.0, 7.4, 2.0), vec3(2.8, 1.1, 4.6));
    mesh.mast(0.0, 8.3, 4.5, 3.5);
    mesh.vent(&spine, 13.0..28.0, -1.0..1.0, 7, Core);
    mesh.turret(Gun::Twin, hull.seat(-29.5, 0.0), 0.0, 1.4);
    mesh.turret(Gun::Twin, hull.seat(-19.0, 0.0), 0.0, 1.2);
    mesh.turret(Gun::Twin, hull.seat(36.0, 0.0), 180.0, 1.1);
    mesh.tube(vec3(0.0, -2.6, -41.0), Vec3::NEG_Z, 1.1);
    mesh.mirrored(|mesh| {
        mesh.stripe(&hull, -48.0..-28.0, 1.6..1.85, Livery);
        mesh.stripe(&hull, -48.0..6.0, 3.2..3.4, Livery);
        mesh.vent(&hull, -27.0..-20.0, 1.25..1.8, 4, Glow);
        mesh.greebles(&hull, -16.0..6.0, 1.2..1.65, 14);
        mesh.windows(&hull, -42.0..5.0, 2.5);
        mesh.windows(&spine, -5.0..20.0, 2.3);
    });
}

fn wing(mesh: &mut Mesh) {
    let wing = Skin::wing(
        WEDGE,
        &[[9.0, 10.0, 9.0, 34.0, 2.0, -0.4], [19.0, 9.0, 19.0, 25.0, 1.5, -0.8], [30.0, -3.0, 30.0, 6.0, 0.9, -2.2]],
    );
    mesh.clad(&wing, 4.5);
    mesh.plate(&wing, 1.5..1.72, -2.0..2.0, 0.42, Livery);
    mesh.plate(&wing, 1.78..1.85, -2.0..2.0, 0.42, Livery);
    mesh.vent(&wing, 1.05..1.45, -0.9..1.2, 4, Shade);
    mesh.plate(&wing, 1.5..1.72, 3.0..7.0, 0.42, Livery);
    mesh.vent(&wing, 0.55..1.3, 4.1..5.9, 5, Shade);
    mesh.light_strip(&wing, 0.45..1.9);
    mesh.windows(&wing, 0.4..1.8, -2.5);
    mesh.turret(Gun::Twin, at(16.5, 0.8, 18.5), 15.0, 1.2);
    let lance = Skin::loft(
        WEDGE,
        &[[-20.0, 0.3, 0.3, 0.0], [-4.0, 1.8, 1.7, 0.0], [6.0, 1.7, 1.6, 0.0], [11.0, 0.5, 0.5, 0.0]],
    );
    mesh.placed(at(30.5, -2.2, 0.0), |mesh| {
        mesh.clad(&lance, 7.0);
        mesh.light_strip(&lance, -15.0..8.0);
    });
}

fn engine_pod(mesh: &mut Mesh) {
    let pod =
        Skin::loft(BOX, &[[8.0, 1.8, 1.6, 0.0], [16.0, 3.8, 3.6, 0.0], [34.0, 4.0, 3.8, 0.0], [38.0, 3.6, 3.4, 0.0]]);
    mesh.clad(&pod, 4.5);
    mesh.vent(&pod, 9.0..15.0, -0.9..0.9, 3, Glow);
    mesh.plate(&pod, 17.0..20.0, -2.0..2.0, 0.45, Livery);
    mesh.greebles(&pod, 21.0..33.0, -0.9..0.5, 9);
    mesh.engine(vec3(0.0, 0.0, 38.0), 3.5);
    let fin = Skin::wing(WEDGE, &[[3.0, 24.0, 3.0, 36.0, 0.8, 0.0], [10.5, 35.0, 10.5, 40.0, 0.35, 0.0]]);
    mesh.placed(Affine3A::from_rotation_z(50f32.to_radians()), |mesh| {
        mesh.hull(&fin, Pale);
        mesh.decal(&fin, 0.6..0.85, -2.0..8.0, 0.1, Livery);
    });
}
