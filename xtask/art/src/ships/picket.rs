//! The outpost: a listening dish on a small drum, with three gun arms and three pairs of solar vanes.

use crate::kit::Paint::{Frame, Glow, Hull, Livery, Pale, Shade, Window};
use crate::kit::{BOX, Gun, Mesh, STATION, Skin, at, facing};
use glam::{Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&STATION, 29);
    drum(&mut mesh);
    mesh.placed(facing(vec3(0.0, 15.0, 0.0), vec3(0.0, 1.0, -0.5)), dish);
    mesh.around(3, 0.0, gun_arm);
    mesh.around(3, 60.0, solar_vanes);
    mesh
}

fn drum(mesh: &mut Mesh) {
    let outline = [
        (0.0, -24.0, Shade),
        (1.5, -15.0, Shade),
        (4.5, -13.0, Hull),
        (4.5, -10.0, Glow),
        (8.0, -8.0, Frame),
        (11.0, -3.0, Hull),
        (11.0, 4.5, Frame),
        (9.0, 6.0, Shade),
        (8.0, 6.0, Glow),
        (7.0, 9.0, Pale),
        (6.8, 10.0, Window),
        (5.5, 11.0, Livery),
        (2.0, 11.5, Hull),
        (1.6, 15.5, Shade),
    ];
    mesh.lathe(12, &outline);
    mesh.around(3, 60.0, |mesh| {
        let quarters = Skin::arc(BOX, 10.0..18.0, 4.2, -46.0..46.0, 6);
        mesh.clad(&quarters, 5.0);
        mesh.windows(&quarters, -42.0..42.0, 2.3);
        mesh.windows(&quarters, -42.0..42.0, 2.7);
        mesh.greebles(&quarters, -22.0..22.0, -0.8..0.6, 8);
        mesh.hangar(&quarters, -24.0..24.0, 4.1..5.4);
        mesh.mirrored(|mesh| mesh.plate(&quarters, 31.0..38.0, -2.0..2.0, 0.45, Livery));
    });
}

fn dish(mesh: &mut Mesh) {
    let outline = [
        (1.5, -0.5, Shade),
        (6.0, 1.0, Shade),
        (9.5, 3.6, Hull),
        (8.9, 3.7, Livery),
        (5.5, 1.6, Pale),
        (1.6, 0.7, Hull),
    ];
    mesh.lathe(18, &outline);
    mesh.lathe(6, &[(1.8, 0.6, Frame), (0.0, 1.6, Frame)]);
    mesh.around(3, 0.0, |mesh| mesh.strut(vec3(0.0, 2.6, -7.4), vec3(0.0, 7.5, 0.0), 0.25, Shade));
    mesh.mast(0.0, 6.8, 0.0, 1.6);
}

fn gun_arm(mesh: &mut Mesh) {
    let arm = Skin::loft(BOX, &[[-35.0, 2.4, 1.9, 0.0], [-10.0, 3.4, 3.0, 0.0]]);
    let pod = Skin::loft(
        BOX,
        &[[-50.0, 3.4, 2.2, 0.0], [-45.0, 7.0, 4.0, 0.0], [-37.0, 7.0, 4.0, 0.0], [-32.0, 3.4, 2.6, 0.0]],
    );
    mesh.clad(&arm, 5.5);
    mesh.clad(&pod, 5.0);
    mesh.vent(&arm, -30.0..-19.0, -0.9..0.9, 5, Glow);
    mesh.greebles(&arm, -31.0..-19.0, 4.1..5.9, 6);
    mesh.vent(&pod, -44.5..-37.5, 4.2..5.8, 3, Glow);
    mesh.turret(Gun::Twin, at(0.0, 4.2, -40.5), 0.0, 2.4);
    mesh.tube(vec3(0.0, 0.0, -50.0), Vec3::NEG_Z, 1.5);
    mesh.mirrored(|mesh| {
        mesh.plate(&pod, -45.0..-37.0, 1.1..1.9, 0.5, Livery);
        mesh.plate(&pod, -45.0..-37.0, 3.1..3.9, 0.5, Livery);
        mesh.windows(&pod, -44.0..-34.0, 2.5);
        mesh.windows(&arm, -31.0..-19.0, 2.5);
    });
}

fn solar_vanes(mesh: &mut Mesh) {
    mesh.strut(vec3(0.0, 0.0, -17.0), vec3(0.0, 0.0, -39.0), 1.0, Hull);
    mesh.block(vec3(0.0, -0.9, -39.0), vec3(2.2, 1.8, 2.2), 0.8, Livery);
    mesh.mast(0.0, 0.8, -39.0, 3.0);
    mesh.mirrored(|mesh| {
        let vane = Skin::wing(BOX, &[[1.0, -21.0, 6.5, -21.0, 0.3, 0.0], [1.0, -37.0, 9.5, -37.0, 0.3, 0.0]]);
        mesh.hull(&vane, Hull);
        for cells in [-1.5..0.0, 0.0..1.5, 3.5..5.0, 5.0..6.5] {
            mesh.belt(&vane, 0.02..0.98, cells, 4, 0.15, Frame);
        }
    });
}
