//! The starbase: a tiered citadel inside a habitat ring, with four forked docking arms.

use crate::kit::Paint::{Core, Frame, Glow, Hull, Livery, Pale, Shade, Window};
use crate::kit::{BOX, Gun, Mesh, STATION, Skin, at};
use glam::{Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&STATION, 17);
    citadel(&mut mesh);
    mesh.around(4, 0.0, ring_quarter);
    mesh.around(4, 45.0, docking_arm);
    mesh
}

fn citadel(mesh: &mut Mesh) {
    let outline = [
        (0.0, -24.0, Shade),
        (2.2, -17.0, Shade),
        (3.6, -16.0, Hull),
        (3.6, -12.5, Glow),
        (6.5, -11.0, Frame),
        (8.0, -6.0, Hull),
        (14.0, -2.0, Shade),
        (14.0, 1.5, Frame),
        (13.0, 2.8, Pale),
        (9.2, 4.2, Hull),
        (8.4, 4.2, Glow),
        (7.6, 8.0, Shade),
        (6.4, 8.8, Livery),
        (4.0, 9.4, Pale),
        (3.2, 13.0, Shade),
        (5.4, 14.2, Hull),
        (5.4, 15.0, Window),
        (4.4, 16.0, Pale),
        (1.4, 16.8, Hull),
        (0.0, 17.6, Core),
    ];
    mesh.lathe(16, &outline);
    mesh.mast(2.4, 16.0, 0.0, 7.0);
    mesh.mast(-2.4, 16.0, 0.0, 4.5);
    mesh.around(8, 22.5, |mesh| {
        mesh.block(vec3(0.0, 2.0, -10.0), vec3(2.2, 3.4, 7.0), 0.6, Pale);
        mesh.block(vec3(0.0, 4.0, -7.4), vec3(1.2, 5.0, 2.4), 0.6, Hull);
    });
    mesh.around(16, 0.0, |mesh| {
        mesh.block(vec3(0.0, 6.0, -7.75), vec3(1.3, 0.5, 0.6), 1.0, Window);
        mesh.block(vec3(0.0, 9.0, -3.7), vec3(0.45, 4.6, 1.2), 0.6, Hull);
    });
    mesh.around(4, 0.0, |mesh| {
        mesh.placed(at(0.0, -4.0, -19.0), |mesh| {
            let tank = [(0.0, -3.0, Hull), (2.8, -1.5, Hull), (2.8, 4.0, Pale), (2.8, 5.0, Livery), (2.0, 6.4, Pale)];
            mesh.lathe(10, &tank);
            mesh.lathe(10, &[(2.0, 6.4, Shade), (0.0, 6.9, Shade)]);
        });
    });
    mesh.around(24, 0.0, |mesh| mesh.block(vec3(0.0, -0.4, -13.8), vec3(1.6, 0.6, 0.6), 1.0, Window));
}

/// The ring between two docking arms, with its spoke and its battery.
fn ring_quarter(mesh: &mut Mesh) {
    let ring = Skin::arc(BOX, 29.0..38.0, 2.8, -45.0..45.0, 8);
    mesh.clad(&ring, 6.0);
    mesh.decal(&ring, -40.0..40.0, -2.6..-2.4, 0.15, Glow);
    mesh.stripe(&ring, -40.0..40.0, 4.85..5.15, Glow);
    mesh.mirrored(|mesh| {
        mesh.windows(&ring, 9.0..38.0, 2.5);
        mesh.plate(&ring, 10.0..13.0, -2.0..2.0, 0.45, Livery);
        mesh.greebles(&ring, 16.0..34.0, -0.6..0.6, 5);
    });
    let battery = Skin::loft(
        BOX,
        &[[-42.0, 2.6, 2.2, 0.0], [-38.5, 4.4, 4.0, 0.0], [-29.0, 4.4, 4.0, 0.0], [-26.0, 2.4, 2.2, 0.0]],
    );
    mesh.hull(&battery, Shade);
    mesh.belt(&battery, -38.5..-29.0, -2.0..2.0, 2, 0.4, Pale);
    mesh.turret(Gun::Twin, at(0.0, 4.4, -33.5), 0.0, 1.7);
    mesh.tube(vec3(0.0, 0.0, -42.0), Vec3::NEG_Z, 1.2);
    mesh.mirrored(|mesh| mesh.strut(vec3(1.1, 0.0, -13.0), vec3(1.1, 0.0, -27.0), 0.7, Shade));
}

fn docking_arm(mesh: &mut Mesh) {
    let arm = Skin::loft(
        BOX,
        &[[-50.0, 2.2, 1.6, 0.0], [-36.0, 3.0, 3.6, 0.0], [-30.0, 3.0, 3.6, 0.0], [-12.0, 2.0, 1.8, 0.0]],
    );
    mesh.clad(&arm, 6.0);
    mesh.vent(&arm, -28.0..-17.0, -1.0..1.0, 4, Glow);
    mesh.greebles(&arm, -48.0..-38.0, -0.8..0.8, 6);
    mesh.placed(at(0.0, 0.0, -57.0), shuttle);
    mesh.plate(&arm, -36.0..-30.0, -1.0..1.0, 0.6, Livery);
    mesh.plate(&arm, -36.0..-30.0, 4.0..6.0, 0.6, Livery);
    mesh.mirrored(|mesh| {
        mesh.windows(&arm, -27.0..-16.0, 2.5);
        let ribs = [
            [0.0, -50.5, 0.0, -46.0, 1.3, 0.0],
            [4.5, -52.0, 7.5, -49.5, 1.3, 0.0],
            [5.2, -63.0, 6.8, -63.0, 0.8, 0.0],
        ];
        let pier = Skin::wing(BOX, &ribs);
        mesh.hull(&pier, Hull);
        mesh.plate(&pier, 1.7..1.95, -2.0..2.0, 0.25, Livery);
        mesh.decal(&pier, 0.2..1.65, -1.8..-1.2, 0.12, Glow);
    });
}

/// A small craft in its berth, which gives the base its scale.
fn shuttle(mesh: &mut Mesh) {
    let hull = Skin::loft(BOX, &[[-4.0, 0.4, 0.3, 0.0], [0.0, 1.7, 0.9, 0.0], [4.0, 1.4, 0.9, 0.0]]);
    mesh.hull(&hull, Pale);
    mesh.decal(&hull, -2.0..-1.2, -1.0..1.0, 0.1, Glow);
    mesh.decal(&hull, 1.5..2.5, -2.0..2.0, 0.1, Livery);
    mesh.strut(vec3(0.0, 0.0, 4.0), vec3(0.0, 0.0, 7.0), 0.5, Shade);
}
