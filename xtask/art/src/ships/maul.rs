//! The Tharn Dominion's battlecruiser: an armoured hammerhead on a ribbed neck, pushed by a bank of furnaces.

use crate::kit::Paint::{Frame, Glow, Hull, Livery, Pale, Shade};
use crate::kit::{BOX, Gun, Mesh, Skin, THARN, WEDGE, at};
use glam::{Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&THARN, 5);
    hammerhead(&mut mesh);
    neck(&mut mesh);
    stern(&mut mesh);
    mesh
}

fn hammerhead(mesh: &mut Mesh) {
    let ram = Skin::loft(
        BOX,
        &[[-50.0, 4.5, 2.6, -0.8], [-42.0, 8.5, 6.8, 0.0], [-24.0, 9.5, 7.2, 0.0], [-16.0, 6.5, 4.8, 0.0]],
    );
    mesh.clad(&ram, 5.0);
    mesh.belt(&ram, -49.5..-42.0, -1.0..1.0, 2, 0.9, Livery);
    mesh.vent(&ram, -23.0..-17.0, -0.85..0.85, 3, Glow);
    mesh.turret(Gun::Triple, ram.seat(-36.0, 0.0), 0.0, 2.1);
    mesh.greebles(&ram, -32.0..-24.5, -0.9..0.9, 10);
    mesh.belt(&ram, -49.5..-42.0, 4.0..6.0, 2, 0.9, Livery);
    mesh.hangar(&ram, -40.0..-26.0, 4.25..5.75);
    mesh.mirrored(|mesh| {
        mesh.tube(vec3(2.0, -0.8, -50.0), Vec3::NEG_Z, 1.4);
        let arm = Skin::wing(BOX, &[[7.0, -44.0, 7.0, -21.0, 5.2, 0.0], [23.0, -42.0, 23.0, -26.0, 4.2, -0.5]]);
        mesh.clad(&arm, 5.0);
        mesh.armour(&arm, 0.1..0.95, -2.0..-1.0, 3, Shade);
        mesh.vent(&arm, 0.2..0.85, 1.15..1.85, 5, Glow);
        mesh.windows(&arm, 0.2..0.85, 2.35);
        mesh.windows(&arm, 0.2..0.85, -2.5);
        mesh.turret(Gun::Triple, at(15.5, 4.7, -31.5), 12.0, 1.9);
        mesh.greebles(&arm, 0.2..0.9, -1.0..-0.45, 7);
        mesh.armour(&arm, 0.1..0.95, 5.1..6.0, 3, Shade);
        mesh.greebles(&arm, 0.2..0.9, 4.1..4.9, 7);
        mesh.plate(&ram, -41.0..-25.0, 1.1..1.5, 0.6, Livery);
        mesh.windows(&ram, -23.0..-17.0, 2.4);
        mesh.placed(at(26.0, -0.5, 0.0), cheek);
    });
}

/// One striking face of the hammer.
fn cheek(mesh: &mut Mesh) {
    let cheek = Skin::loft(
        BOX,
        &[[-52.0, 2.2, 2.4, -0.6], [-45.0, 4.6, 6.0, 0.0], [-25.0, 4.6, 6.0, 0.0], [-18.0, 2.2, 2.6, 0.0]],
    );
    mesh.clad(&cheek, 5.5);
    mesh.armour(&cheek, -45.0..-25.0, -0.4..2.0, 4, Shade);
    mesh.belt(&cheek, -44.0..-26.0, 2.0..3.0, 4, 0.8, Shade);
    mesh.belt(&cheek, -45.0..-25.0, 3.0..5.0, 4, 0.75, Livery);
    mesh.plate(&cheek, -51.0..-45.5, -1.0..1.0, 0.6, Pale);
    mesh.vent(&cheek, -24.5..-18.5, -1.0..1.0, 3, Glow);
    mesh.tube(vec3(0.0, -0.6, -52.0), Vec3::NEG_Z, 1.6);
    for z in [-41.5, -35.0, -28.5] {
        mesh.spike(vec3(4.6, 0.0, z), vec3(8.4, 0.0, z - 2.5), 1.9, Pale);
    }
    mesh.mast(-1.5, 6.0, -28.0, 4.0);
}

fn neck(mesh: &mut Mesh) {
    let neck = Skin::loft(BOX, &[[-17.0, 5.4, 3.8, 0.0], [12.0, 5.4, 3.8, 0.0]]);
    mesh.hull(&neck, Frame);
    mesh.greebles(&neck, -16.0..10.0, -0.9..0.9, 18);
    mesh.decal(&neck, -16.0..10.0, 4.85..5.15, 0.15, Glow);
    for z in [-14.0, -7.0, 0.0] {
        mesh.plate(&neck, z..z + 4.2, -4.0..4.0, 1.6, Hull);
        mesh.block(vec3(0.0, 5.3, z + 2.1), vec3(4.4, 0.7, 2.0), 0.8, Livery);
    }
    mesh.mirrored(|mesh| {
        mesh.decal(&neck, -16.0..10.0, 1.35..1.65, 0.15, Glow);
        mesh.windows(&neck, -16.0..8.0, 2.5);
        let web = [
            [4.0, -24.0, 13.0, -24.0, 0.6, -1.0],
            [4.0, -8.0, 7.5, -8.0, 0.6, -1.0],
            [4.0, 12.0, 7.5, 12.0, 0.6, -1.0],
        ];
        mesh.hull(&Skin::wing(BOX, &web), Frame);
        mesh.strut(vec3(13.0, -1.0, -24.0), vec3(7.5, -1.0, -8.0), 1.3, Shade);
        mesh.strut(vec3(7.5, -1.0, -9.0), vec3(7.5, -1.0, 14.0), 1.1, Shade);
    });
}

fn stern(mesh: &mut Mesh) {
    let body =
        Skin::loft(BOX, &[[5.0, 6.0, 4.2, 0.0], [14.0, 10.5, 6.2, 0.0], [35.0, 10.5, 6.2, 0.0], [41.0, 9.2, 5.2, 0.0]]);
    let tower = Skin::loft(
        WEDGE,
        &[[18.0, 3.0, 1.5, 6.0], [22.0, 5.0, 4.6, 6.4], [30.0, 5.0, 4.6, 6.4], [36.0, 3.0, 1.5, 6.0]],
    );
    mesh.clad(&body, 5.0);
    mesh.clad(&tower, 5.0);
    mesh.vent(&body, 16.0..33.0, 4.3..5.7, 6, Glow);
    mesh.bridge(vec3(0.0, 11.6, 25.0), vec3(5.2, 1.3, 3.2));
    mesh.turret(Gun::Triple, at(0.0, 6.2, 14.5), 0.0, 1.4);
    mesh.turret(Gun::Triple, at(0.0, 5.9, 38.0), 180.0, 1.1);
    let pod =
        Skin::loft(BOX, &[[15.0, 1.8, 1.8, 0.0], [22.0, 3.8, 3.8, 0.0], [35.0, 3.8, 3.8, 0.0], [38.0, 3.2, 3.2, 0.0]]);
    mesh.mirrored(|mesh| {
        mesh.mast(2.2, 12.6, 26.5, 4.5);
        mesh.engine(vec3(4.5, 0.0, 41.0), 4.3);
        mesh.armour(&body, 14.0..35.0, 1.05..2.0, 4, Shade);
        mesh.windows(&body, 7.0..20.0, 2.3);
        mesh.belt(&body, 14.0..35.0, 3.3..4.0, 4, 0.75, Livery);
        mesh.windows(&tower, 21.0..32.0, 2.5);
        mesh.placed(at(13.6, -1.6, 0.0), |mesh| {
            mesh.clad(&pod, 7.0);
            mesh.vent(&pod, 23.0..34.0, -0.9..0.9, 5, Glow);
            mesh.belt(&pod, 22.0..35.0, 2.0..3.0, 3, 0.6, Shade);
            mesh.engine(vec3(0.0, 0.0, 38.0), 3.0);
        });
    });
}
