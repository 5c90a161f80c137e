//! The Tharn Dominion's frigate: two toothed prongs around a spinal gun, on little more than an engine.

use crate::kit::Paint::{Frame, Glow, Hull, Livery, Pale, Shade};
use crate::kit::{BOX, Gun, Mesh, Skin, THARN, WEDGE, at, facing};
use glam::{Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&THARN, 8);
    body(&mut mesh);
    spinal_gun(&mut mesh);
    mesh.mirrored(prong);
    mesh.mirrored(outrigger);
    mesh
}

fn body(mesh: &mut Mesh) {
    let stations = [
        [-14.0, 5.5, 4.0, 0.0],
        [-6.0, 11.0, 7.0, 0.0],
        [10.0, 11.0, 7.0, 0.0],
        [20.0, 6.8, 5.2, 0.0],
        [36.0, 7.6, 6.2, 0.0],
        [40.0, 6.6, 5.6, 0.0],
    ];
    let body = Skin::loft(BOX, &stations);
    mesh.clad(&body, 4.5);
    mesh.plate(&body, -13.5..-6.5, -1.0..1.0, 0.8, Livery);
    mesh.block(vec3(0.0, 7.0, 6.5), vec3(7.5, 2.4, 7.5), 0.75, Shade);
    mesh.bridge(vec3(0.0, 10.2, 6.0), vec3(4.6, 1.4, 3.8));
    mesh.mast(2.0, 11.2, 8.0, 6.0);
    mesh.mast(-2.0, 11.2, 8.0, 3.5);
    mesh.turret(Gun::Triple, at(0.0, 7.1, -2.5), 0.0, 1.9);
    mesh.vent(&body, 11.5..19.5, -0.8..0.8, 4, Glow);
    mesh.greebles(&body, 21.0..31.0, -0.9..0.9, 14);
    mesh.turret(Gun::Triple, body.seat(34.0, 0.0), 180.0, 1.3);
    mesh.vent(&body, -5.0..9.0, 4.3..5.7, 5, Glow);
    mesh.greebles(&body, 11.5..19.5, 4.2..5.8, 6);
    mesh.armour(&body, 21.0..36.0, 4.0..6.0, 3, Shade);
    mesh.engine(vec3(0.0, 0.0, 40.0), 5.8);
    mesh.mirrored(|mesh| {
        mesh.armour(&body, 20.0..36.0, 1.05..2.0, 3, Shade);
        mesh.windows(&body, 11.0..37.0, 2.25);
    });
}

fn spinal_gun(mesh: &mut Mesh) {
    mesh.placed(facing(vec3(0.0, 0.0, -14.0), Vec3::NEG_Z), |mesh| {
        mesh.lathe(8, &[(3.4, 0.0, Shade), (2.8, 3.0, Shade), (1.6, 3.0, Frame), (1.6, 14.0, Glow)]);
        mesh.repeated([4.0, 7.0, 10.0].map(|y| at(0.0, y, 0.0)), |mesh| {
            mesh.lathe(8, &[(1.6, 0.0, Frame), (2.5, 0.0, Frame), (2.5, 2.0, Hull), (1.6, 2.0, Frame)]);
        });
    });
    mesh.tube(vec3(0.0, 0.0, -30.0), Vec3::NEG_Z, 2.0);
}

fn prong(mesh: &mut Mesh) {
    let ribs = [
        [9.5, -54.0, 11.5, -54.0, 1.0, -1.5],
        [8.0, -38.0, 20.0, -36.0, 4.0, -0.6],
        [10.5, -16.0, 25.0, -12.0, 5.6, 0.0],
        [8.0, 4.0, 23.0, 0.0, 5.2, 0.0],
        [8.0, 13.0, 14.0, 12.0, 3.0, 0.0],
    ];
    let prong = Skin::wing(BOX, &ribs);
    mesh.clad(&prong, 5.0);
    mesh.belt(&prong, 0.1..1.0, -1.0..2.0, 2, 0.7, Livery);
    mesh.belt(&prong, 0.1..1.0, 3.0..6.0, 2, 0.7, Livery);
    mesh.greebles(&prong, 1.15..1.9, 4.3..5.7, 10);
    mesh.armour(&prong, 2.0..3.0, 4.0..6.0, 3, Shade);
    mesh.armour(&prong, 1.0..3.0, 0.7..2.0, 6, Shade);
    mesh.belt(&prong, 1.0..3.0, 2.0..3.0, 8, 0.7, Shade);
    mesh.greebles(&prong, 1.1..1.8, -0.9..0.4, 14);
    mesh.vent(&prong, 3.1..3.9, -0.3..1.7, 4, Glow);
    mesh.decal(&prong, 0.3..2.2, -2.3..-2.1, 0.15, Glow);
    mesh.windows(&prong, 3.1..3.9, 2.5);
    mesh.turret(Gun::Triple, at(16.0, 5.6, -9.0), 10.0, 1.9);
    for (x, z) in [(9.0, -41.0), (9.0, -34.0), (10.0, -27.0)] {
        let tooth = [[x + 1.0, z - 2.6, x + 1.0, z + 2.6, 1.8, -0.8], [x - 4.2, z + 2.0, x - 4.2, z + 2.6, 0.3, -0.8]];
        mesh.hull(&Skin::wing(WEDGE, &tooth), Pale);
    }
}

fn outrigger(mesh: &mut Mesh) {
    let pylon = Skin::wing(WEDGE, &[[6.0, 21.0, 6.0, 34.0, 1.8, -1.0], [13.0, 27.0, 13.0, 35.0, 1.2, -2.0]]);
    mesh.clad(&pylon, 6.0);
    let pod = Skin::loft(BOX, &[[20.0, 1.0, 1.0, 0.0], [26.0, 2.8, 2.8, 0.0], [37.0, 2.8, 2.8, 0.0]]);
    mesh.placed(at(14.5, -2.0, 0.0), |mesh| {
        mesh.clad(&pod, 6.0);
        mesh.plate(&pod, 26.5..30.0, -2.0..2.0, 0.55, Livery);
        mesh.engine(vec3(0.0, 0.0, 37.0), 2.6);
    });
}
