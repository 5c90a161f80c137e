//! The Meridian Compact's heavy cruiser: an arrowhead and a drive block, with the caged reactor that names it between.

use crate::kit::Paint::{Core, Frame, Glow, Hull, Livery, Pale, Shade};
use crate::kit::{BOX, COMPACT, Gun, Mesh, Skin, WEDGE, at, facing};
use glam::{Affine3A, Vec3, vec3};

pub fn build() -> Mesh {
    let mut mesh = Mesh::new(&COMPACT, 11);
    arrowhead(&mut mesh);
    reactor(&mut mesh);
    drive(&mut mesh);
    mesh.mirrored(vane);
    mesh
}

fn arrowhead(mesh: &mut Mesh) {
    let head = Skin::loft(
        WEDGE,
        &[[-54.0, 1.6, 0.9, -0.6], [-42.0, 7.0, 2.8, -0.2], [-14.0, 15.5, 5.0, 0.0], [-5.0, 8.5, 4.4, 0.0]],
    );
    let ridge = Skin::loft(
        BOX,
        &[[-33.0, 1.2, 0.6, 3.2], [-25.0, 3.2, 1.8, 4.4], [-9.0, 3.8, 2.2, 5.0], [-4.0, 2.6, 1.4, 4.4]],
    );
    let barb = Skin::wing(
        WEDGE,
        &[
            [9.0, -33.0, 7.0, -29.0, 1.0, -0.4],
            [18.5, -16.0, 11.0, -12.0, 1.7, -0.4],
            [21.5, 0.0, 20.3, 0.5, 0.6, -0.9],
        ],
    );
    mesh.clad(&head, 5.0);
    mesh.clad(&ridge, 5.0);
    mesh.plate(&head, -52.0..-42.0, -1.0..1.0, 0.45, Livery);
    mesh.vent(&head, -30.0..-16.0, 4.2..5.8, 5, Glow);
    mesh.plate(&head, -50.0..-43.0, 4.0..6.0, 0.45, Livery);
    mesh.greebles(&head, -41.0..-32.0, 4.3..5.7, 6);
    mesh.bridge(vec3(0.0, 8.0, -13.0), vec3(3.0, 1.2, 4.6));
    mesh.mast(0.0, 9.0, -10.5, 4.0);
    mesh.turret(Gun::Twin, head.seat(-37.0, 0.0), 0.0, 1.6);
    mesh.turret(Gun::Twin, ridge.seat(-22.0, 0.0), 0.0, 1.4);
    mesh.mirrored(|mesh| {
        mesh.stripe(&head, -50.0..-14.0, 1.72..1.86, Livery);
        mesh.stripe(&head, -50.0..-14.0, 1.9..1.93, Livery);
        mesh.stripe(&head, -50.0..-14.0, 3.15..3.3, Livery);
        mesh.belt(&head, -32.0..-15.0, 3.5..3.9, 3, 0.5, Pale);
        mesh.greebles(&head, -32.0..-15.0, 1.02..1.24, 12);
        mesh.vent(&head, -13.0..-6.0, 1.25..1.75, 4, Glow);
        mesh.windows(&head, -47.0..-31.0, 2.5);
        mesh.windows(&head, -12.0..-6.0, 2.5);
        mesh.windows(&ridge, -24.0..-6.0, 2.3);
        mesh.turret(Gun::Twin, head.seat(-19.0, 1.48), 25.0, 1.6);
        mesh.tube(vec3(3.4, -1.9, -44.0), Vec3::NEG_Z, 1.0);
        mesh.clad(&barb, 6.0);
        mesh.plate(&barb, 1.45..1.7, -2.0..2.0, 0.42, Livery);
        mesh.windows(&barb, 0.2..1.4, -2.5);
        mesh.light_strip(&barb, 1.1..1.95);
    });
}

fn reactor(mesh: &mut Mesh) {
    mesh.placed(facing(vec3(0.0, 0.4, -5.0), Vec3::Z), |mesh| {
        let outline = [
            (4.4, -1.0, Shade),
            (4.4, 2.0, Shade),
            (2.4, 3.0, Frame),
            (3.5, 6.5, Glow),
            (3.6, 9.5, Core),
            (2.4, 14.0, Glow),
            (4.4, 15.0, Frame),
            (4.4, 18.0, Shade),
        ];
        mesh.lathe(12, &outline);
        for y in [5.2, 10.4] {
            mesh.lathe(12, &[(3.0, y, Shade), (4.7, y, Shade), (4.7, y + 0.9, Hull), (3.0, y + 0.9, Shade)]);
        }
        mesh.around(6, 30.0, |mesh| {
            let stave = [vec3(0.0, 0.0, -3.9), vec3(0.0, 4.5, -5.0), vec3(0.0, 12.0, -5.0), vec3(0.0, 17.0, -3.9)];
            for ends in stave.windows(2) {
                mesh.strut(ends[0], ends[1], 0.6, Pale);
            }
        });
    });
    // A cradle closes the gaps beside the cage, which would clutter the silhouette.
    mesh.hull(&Skin::loft(BOX, &[[-7.0, 6.8, 0.6, -1.4], [15.0, 6.8, 0.6, -1.4]]), Frame);
    let boom = Skin::loft(BOX, &[[-9.0, 1.4, 1.4, 0.0], [17.0, 1.4, 1.4, 0.0]]);
    mesh.mirrored(|mesh| {
        mesh.placed(at(7.2, -0.6, 0.0), |mesh| {
            mesh.hull(&boom, Shade);
            mesh.belt(&boom, -5.0..13.0, -2.0..2.0, 4, 0.35, Hull);
            mesh.windows(&boom, -4.0..11.0, 2.5);
        });
    });
}

fn drive(mesh: &mut Mesh) {
    let block = Skin::loft(
        BOX,
        &[[11.0, 5.5, 3.4, 0.0], [19.0, 10.5, 4.8, 0.0], [36.0, 11.5, 4.8, 0.0], [41.0, 10.5, 4.0, 0.0]],
    );
    mesh.clad(&block, 5.0);
    mesh.hangar(&block, 21.0..35.0, 4.35..5.65);
    mesh.engine(vec3(0.0, 0.0, 41.0), 4.0);
    mesh.turret(Gun::Twin, block.seat(20.5, 0.0), 180.0, 1.5);
    mesh.mirrored(|mesh| {
        mesh.engine(vec3(7.3, 0.0, 41.0), 3.0);
        mesh.greebles(&block, 23.0..36.0, 0.3..0.95, 12);
        mesh.vent(&block, 25.0..35.0, 1.15..1.85, 5, Glow);
        mesh.plate(&block, 20.0..22.5, 1.0..2.0, 0.45, Livery);
        mesh.plate(&block, 36.5..40.5, 0.2..0.9, 0.45, Livery);
        mesh.windows(&block, 12.0..39.0, 2.2);
        mesh.plate(&block, 20.0..22.5, 3.0..4.0, 0.45, Livery);
        mesh.vent(&block, 25.0..35.0, 3.15..3.85, 5, Shade);
    });
    let fin = Skin::wing(WEDGE, &[[4.0, 26.0, 4.0, 38.0, 0.9, 0.0], [11.0, 37.0, 11.0, 41.5, 0.4, 0.0]]);
    mesh.placed(Affine3A::from_rotation_z(90f32.to_radians()), |mesh| {
        mesh.hull(&fin, Pale);
        mesh.decal(&fin, 0.55..0.8, -2.0..8.0, 0.1, Livery);
    });
}

/// A swept radiator with a blade along its tip.
fn vane(mesh: &mut Mesh) {
    let root = Skin::wing(WEDGE, &[[9.5, 17.0, 9.5, 36.0, 1.9, -0.8], [24.0, 31.0, 24.0, 41.0, 1.0, -2.2]]);
    mesh.clad(&root, 5.5);
    mesh.vent(&root, 0.2..0.85, -0.9..1.3, 6, Shade);
    mesh.turret(Gun::Twin, root.seat(0.3, -1.2), 90.0, 1.2);
    mesh.stripe(&root, 0.1..0.95, -1.8..-1.5, Livery);
    mesh.stripe(&root, 0.1..0.95, -3.5..-3.2, Livery);
    mesh.vent(&root, 0.2..0.85, 4.1..5.9, 6, Shade);
    mesh.light_strip(&root, 0.2..0.9);
    let blade = Skin::loft(
        WEDGE,
        &[[17.0, 0.4, 0.4, 0.0], [31.0, 2.2, 2.0, 0.0], [43.0, 2.0, 1.8, 0.0], [49.0, 0.5, 0.5, 0.0]],
    );
    mesh.placed(at(25.0, -2.2, 0.0), |mesh| {
        mesh.clad(&blade, 7.0);
        mesh.plate(&blade, 39.0..42.0, -2.0..2.0, 0.42, Livery);
        mesh.light_strip(&blade, 22.0..47.0);
    });
}
