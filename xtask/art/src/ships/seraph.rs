//! The Veil Synod's heavy warship: a spindle with six scythe wings and a halo.

use super::synod::{blade, body, engine_pod, sanctum};
use crate::kit::Paint::{Core, Glow, Livery};
use crate::kit::{Gun, Mesh, SYNOD, at};
use glam::{Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&SYNOD, 4);
    let stations = [
        [-54.0, 0.4, 0.4, -1.0],
        [-38.0, 5.2, 3.8, 0.0],
        [-20.0, 6.4, 5.0, 0.4],
        [0.0, 8.2, 6.0, 0.6],
        [20.0, 6.2, 4.8, 0.4],
        [36.0, 3.8, 3.8, 0.0],
    ];
    let spindle = body(&mut mesh, &stations, &[-45.0, -36.0, -27.0, -18.0, -8.0, 2.0, 12.0, 22.0, 33.0]);
    mesh.decal(&spindle, -54.0..-46.0, -6.0..6.0, 0.12, Livery);
    mesh.engine(vec3(0.0, 0.0, 36.0), 3.9);
    sanctum(&mut mesh, vec3(0.0, 5.2, -24.0), 2.6);
    mesh.placed(at(0.0, 9.0, 2.0), halo);
    mesh.turret(Gun::Crystal, spindle.seat(-38.0, 0.0), 0.0, 1.5);
    mesh.turret(Gun::Crystal, spindle.seat(25.0, 0.0), 0.0, 1.4);
    mesh.mirrored(|mesh| {
        wings(mesh);
        engine_pod(mesh, vec3(8.0, -2.0, 31.0), 2.5);
        mesh.tube(vec3(3.0, -2.0, -43.0), Vec3::NEG_Z, 1.1);
    });
    mesh
}

fn wings(mesh: &mut Mesh) {
    let fore = [
        [2.0, -43.0, 3.0, -27.0, 1.8, -0.5],
        [14.0, -39.0, 11.0, -29.0, 1.5, -0.8],
        [23.0, -30.0, 19.5, -26.0, 1.0, -1.6],
        [28.2, -16.0, 27.8, -15.9, 0.15, -2.8],
    ];
    let great = [
        [4.0, -20.0, 4.0, 7.0, 3.0, 0.0],
        [21.0, -15.0, 15.0, 3.0, 2.7, 0.8],
        [35.0, -3.0, 26.0, 6.0, 2.1, 1.2],
        [42.0, 14.0, 36.0, 16.5, 1.3, 0.6],
        [41.2, 36.0, 40.8, 35.9, 0.15, -1.0],
    ];
    let aft = [
        [4.0, 6.0, 3.0, 25.0, 2.0, -1.5],
        [17.0, 13.0, 12.0, 24.0, 1.7, -2.2],
        [25.0, 28.0, 19.5, 31.0, 1.2, -3.2],
        [23.2, 50.0, 22.8, 49.9, 0.15, -4.5],
    ];
    let fore = blade(mesh, &fore, 3);
    let great = blade(mesh, &great, 3);
    blade(mesh, &aft, 3);
    mesh.windows(&great, 0.5..2.6, -2.15);
    mesh.turret(Gun::Crystal, fore.seat(1.0, 0.4), 0.0, 1.3);
    mesh.turret(Gun::Crystal, great.seat(1.6, 0.4), 0.0, 1.7);
}

fn halo(mesh: &mut Mesh) {
    mesh.lathe(24, &[(8.3, 0.0, Livery), (9.7, 0.2, Livery), (8.5, 0.6, Livery), (8.3, 0.0, Glow)]);
    mesh.around(12, 0.0, |mesh| mesh.spike(vec3(0.0, 0.3, -9.0), vec3(0.0, 1.4, -12.5), 0.5, Livery));
    mesh.lathe(6, &[(1.0, -3.0, Glow), (1.8, 0.5, Core), (0.0, 4.5, Glow)]);
    mesh.around(4, 45.0, |mesh| mesh.strut(vec3(0.0, -4.5, -4.5), vec3(0.0, 0.3, -8.8), 0.55, Livery));
}
