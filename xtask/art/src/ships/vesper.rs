//! The Veil Synod's cruiser: a crescent moon, horns forward, pierced by a long thorn.

use super::synod::{blade, body, engine_pod, sanctum};
use crate::kit::Paint::Livery;
use crate::kit::{Gun, LENS, Mesh, SYNOD, Skin};
use glam::{Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&SYNOD, 3);
    let stations = [
        [-30.0, 0.5, 0.5, -0.5],
        [-15.0, 4.4, 3.4, 0.3],
        [2.0, 7.2, 5.2, 0.8],
        [19.0, 4.8, 3.8, 0.8],
        [35.0, 2.0, 1.8, 1.2],
        [52.0, 0.2, 0.2, 2.2],
    ];
    let thorn = body(&mut mesh, &stations, &[-22.0, -14.0, -6.0, 2.0, 10.0, 18.0, 26.0, 34.0]);
    mesh.decal(&thorn, -30.0..-23.0, -6.0..6.0, 0.12, Livery);
    mesh.decal(&thorn, 44.0..52.0, -6.0..6.0, 0.12, Livery);
    sanctum(&mut mesh, vec3(0.0, 5.9, 0.0), 2.6);
    mesh.turret(Gun::Crystal, thorn.seat(-13.0, 0.0), 0.0, 1.4);
    mesh.turret(Gun::Crystal, thorn.seat(22.0, 0.0), 0.0, 1.3);
    mesh.tube(vec3(0.0, -2.4, -21.0), Vec3::NEG_Z, 1.2);
    mesh.mirrored(|mesh| {
        let ribs = [
            [3.0, 19.0, 3.0, -7.0, 3.0, 0.0],
            [21.0, 13.0, 14.0, -7.5, 2.8, 0.0],
            [34.0, -2.0, 22.5, -13.5, 2.4, -0.6],
            [37.5, -20.0, 28.0, -23.5, 1.8, -1.4],
            [32.0, -37.0, 27.5, -36.0, 1.1, -2.4],
            [20.4, -50.0, 20.0, -49.7, 0.2, -3.4],
        ];
        let horn = blade(mesh, &ribs, 4);
        mesh.windows(&horn, 0.8..3.0, -2.15);
        mesh.turret(Gun::Crystal, horn.seat(1.5, 0.4), 0.0, 1.6);
        mesh.turret(Gun::Crystal, horn.seat(3.0, 0.4), 0.0, 1.3);
        engine_pod(mesh, vec3(9.5, 0.8, 21.0), 2.8);
        let fluke =
            [[1.0, 27.0, 1.0, 37.0, 0.9, 1.2], [7.0, 34.0, 5.0, 39.0, 0.6, 1.8], [10.3, 46.0, 10.0, 46.1, 0.15, 3.0]];
        blade(mesh, &fluke, 2);
        let spur = [
            [22.0, 7.0, 15.0, 12.0, 1.2, -0.5],
            [24.5, 16.0, 21.0, 18.0, 0.7, -0.8],
            [24.2, 28.0, 24.0, 28.0, 0.1, -1.2],
        ];
        mesh.hull(&Skin::wing(LENS, &spur).curved(3), Livery);
    });
    mesh
}
