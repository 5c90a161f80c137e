//! Ready-made parts: engines, turrets, torpedo tubes, bridges and masts.

use super::Paint::{Core, Frame, Glow, Hull, Livery, Pale, Shade, Window};
use super::{BOX, Mesh, Skin, at, facing};
use glam::{Affine3A, Vec3, vec3};

#[derive(Clone, Copy)]
pub enum Gun {
    /// Two slim barrels in a low housing.
    Twin,
    /// Three stubby barrels in an armoured box.
    Triple,
    /// A glowing crystal in a gilded cup.
    Crystal,
}

fn scaled(placement: Affine3A, scale: f32) -> Affine3A {
    placement * Affine3A::from_scale(Vec3::splat(scale))
}

impl Mesh {
    /// An engine bell that opens astern from `throat`.
    pub fn engine(&mut self, throat: Vec3, radius: f32) {
        // The fire sits near the lip, so that it shows to a camera well above the ship.
        let outline = [
            (0.95, -0.4, Shade),
            (0.95, 0.3, Shade),
            (0.72, 0.42, Frame),
            (0.78, 0.62, Glow),
            (0.98, 1.1, Shade),
            (0.94, 1.38, Frame),
            (0.84, 1.38, Hull),
            (0.74, 1.2, Frame),
            (0.45, 1.25, Glow),
            (0.0, 1.42, Core),
        ];
        self.placed(scaled(facing(throat, Vec3::Z), radius), |mesh| {
            mesh.lathe(12, &outline);
            mesh.around(6, 0.0, |mesh| mesh.strut(vec3(0.0, 0.2, 0.88), vec3(0.0, 1.15, 0.93), 0.12, Hull));
            mesh.nozzles.push((Vec3::Y * 1.38, 0.8));
        });
    }

    /// A torpedo tube that opens along `direction`.
    pub fn tube(&mut self, breech: Vec3, direction: Vec3, radius: f32) {
        let outline = [(1.15, -1.5, Shade), (1.0, 1.0, Shade), (0.7, 1.0, Livery), (0.0, 0.6, Glow)];
        self.placed(scaled(facing(breech, direction), radius), |mesh| {
            mesh.lathe(6, &outline);
            mesh.muzzles.push(Vec3::Y);
        });
    }

    /// A turret on `seat`, trained `bearing_deg` clockwise from the seat's -Z.
    pub fn turret(&mut self, gun: Gun, seat: Affine3A, bearing_deg: f32, size: f32) {
        let trained = seat * Affine3A::from_rotation_y(-bearing_deg.to_radians());
        self.placed(scaled(trained, size), |mesh| match gun {
            Gun::Twin => {
                mesh.lathe(8, &[(1.35, -0.3, Frame), (1.2, 0.45, Frame), (0.0, 0.45, Shade)]);
                mesh.block(vec3(0.0, 0.45, 0.1), vec3(1.9, 0.8, 2.3), 0.68, Shade);
                mesh.block(vec3(0.0, 1.2, 0.15), vec3(0.9, 0.2, 1.4), 0.8, Pale);
                mesh.barrels(&[-0.38, 0.38], 3.4, 0.2);
            }
            Gun::Triple => {
                mesh.lathe(6, &[(1.5, -0.3, Frame), (1.35, 0.4, Frame), (0.0, 0.4, Frame)]);
                mesh.block(vec3(0.0, 0.4, 0.2), vec3(2.4, 0.95, 2.4), 0.78, Pale);
                mesh.block(vec3(0.0, 1.3, 0.5), vec3(1.5, 0.25, 1.1), 0.8, Livery);
                mesh.barrels(&[-0.6, 0.0, 0.6], 3.0, 0.24);
            }
            Gun::Crystal => {
                mesh.lathe(9, &[(1.4, -0.4, Livery), (1.0, 0.75, Livery), (0.0, 0.5, Frame)]);
                mesh.lathe(4, &[(0.4, 0.5, Glow), (0.6, 1.0, Core), (0.0, 2.1, Glow)]);
                mesh.around(3, 60.0, |mesh| mesh.spike(vec3(0.0, 0.2, -1.1), vec3(0.0, 2.0, -0.7), 0.35, Livery));
                mesh.muzzles.push(Vec3::Y * 1.5);
            }
        });
    }

    fn barrels(&mut self, offsets: &[f32], length: f32, radius: f32) {
        let height = 0.8;
        for &x in offsets {
            let outline = [(radius * 1.4, 0.5, Frame), (radius, length, Frame), (0.0, length + 0.25, Glow)];
            self.placed(facing(vec3(x, height, 0.0), Vec3::NEG_Z), |mesh| mesh.lathe(4, &outline));
        }
        self.muzzles.push(vec3(0.0, height, -length));
    }

    /// A command deck with a band of glass, centred on `middle`.
    pub fn bridge(&mut self, middle: Vec3, half_size: Vec3) {
        let Vec3 { x: w, y: h, z: l } = half_size;
        let stations =
            [[-l, w * 0.5, h * 0.6, 0.0], [-l * 0.4, w, h, 0.0], [l * 0.6, w, h, 0.0], [l, w * 0.7, h * 0.7, 0.0]];
        let deck = Skin::loft(BOX, &stations);
        self.placed(Affine3A::from_translation(middle), |mesh| {
            mesh.hull(&deck, Pale);
            mesh.plate(&deck, -l * 0.3..l * 0.55, -0.6..0.6, 0.3, Shade);
            mesh.decal(&deck, l * 0.72..l * 0.9, -0.8..0.8, 0.1, Window);
            mesh.decal(&deck, -l * 0.85..-l * 0.6, -0.8..0.8, 0.1, Window);
            mesh.mirrored(|mesh| {
                mesh.decal(&deck, -l..l, 2.0..3.0, 0.06, Frame);
                mesh.decal(&deck, -l * 0.9..l * 0.5, 2.25..2.7, 0.14, Window);
            });
        });
    }

    /// An aerial with a light at its tip.
    pub fn mast(&mut self, x: f32, y: f32, z: f32, height: f32) {
        let outline = [(0.35, 0.0, Shade), (0.1, height, Shade), (0.3, height + 0.2, Glow), (0.0, height + 0.6, Glow)];
        self.placed(at(x, y, z), |mesh| mesh.lathe(4, &outline));
    }
}
