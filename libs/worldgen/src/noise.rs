//! Smooth noise from integer hashes and plain arithmetic, so that it is the same on every platform.

use glam::Vec3;

const STRIDES: [u32; 3] = [0x8da6_b343, 0xd816_3841, 0xcb1a_b31f];
/// Keeps coordinates positive, where truncating is flooring.
const ORIGIN: f32 = 512.0;

#[derive(Clone, Copy)]
pub(crate) struct Noise(pub u32);

impl Noise {
    /// From -1 to 1, with features about one unit wide.
    #[inline]
    pub fn at(self, point: Vec3) -> f32 {
        let split = |coordinate: f32, stride: u32| {
            let cell = (coordinate + ORIGIN) as i32;
            let share = coordinate - (cell as f32 - ORIGIN);
            ((cell as u32).wrapping_mul(stride), share * share * (3.0 - 2.0 * share))
        };
        let ((x, u), (y, v), (z, w)) =
            (split(point.x, STRIDES[0]), split(point.y, STRIDES[1]), split(point.z, STRIDES[2]));
        let value = |key: u32| ((key ^ (key >> 15)).wrapping_mul(0x2c1b_3c6d) as i32) as f32;
        let edge = |key: u32| mix(value(key), value(key.wrapping_add(STRIDES[0])), u);
        let face = |key: u32| mix(edge(key), edge(key.wrapping_add(STRIDES[1])), v);
        let key = x.wrapping_add(y).wrapping_add(z).wrapping_add(self.0);
        mix(face(key), face(key.wrapping_add(STRIDES[2])), w) / 2_147_483_648.0
    }
}

#[inline]
pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
