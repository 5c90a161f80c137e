//! The shapes that the Veil Synod's ships share: scaled blades, ribbed bodies and engine pods.

use crate::kit::Paint::{Frame, Glow, Hull, Livery, Pale, Shade, Window};
use crate::kit::{LENS, Mesh, OVAL, Skin};
use glam::{Affine3A, Vec3};

/// Adds a curved blade, gilded along its first edge and lit along its second, with `scales_per_rib` scales.
pub fn blade(mesh: &mut Mesh, ribs: &[[f32; 6]], scales_per_rib: usize) -> Skin {
    let skin = Skin::wing(LENS, ribs).curved(scales_per_rib);
    let end = skin.span().end;
    let scales = (ribs.len() - 1) * scales_per_rib;
    mesh.hull(&skin, Hull);
    mesh.decal(&skin, 0.0..end, -3.0..-2.3, 0.2, Livery);
    mesh.decal(&skin, 0.0..end, -2.0..1.0, 0.1, Frame);
    mesh.decal(&skin, 0.1..end - 0.3, 0.55..0.7, 0.26, Glow);
    mesh.decal(&skin, 0.1..end - 0.3, 4.4..4.6, 0.2, Glow);
    mesh.decal(&skin, 0.0..end, 3.0..4.2, 0.12, Shade);
    mesh.windows(&skin, 0.3..end * 0.6, 0.15);
    let step = end / scales as f32;
    for scale in 0..scales {
        let start = scale as f32 * step;
        let (reach, height, paint) = if scale % 2 == 0 { (-0.2, 0.55, Pale) } else { (-0.55, 0.32, Hull) };
        mesh.plate(&skin, start..start + step, -2.0..reach, height, paint);
        if scale % 2 == 0 {
            mesh.decal(&skin, start..start + step, 4.8..6.8, 0.14, Pale);
            mesh.decal(&skin, start..start + step * 0.14, 4.8..6.8, 0.28, Livery);
        }
        if scale % 2 == 0 && scale + 3 < scales {
            mesh.decal(&skin, start + step * 0.44..start + step * 0.56, -1.7..-0.5, height + 0.14, Livery);
        }
    }
    mesh.belt(&skin, 0.0..end, 1.0..3.0, scales, 0.3, Shade);
    skin
}

/// Adds a tapering body whose back is covered by a shell between each pair of `joints`.
pub fn body(mesh: &mut Mesh, stations: &[[f32; 4]], joints: &[f32]) -> Skin {
    let skin = Skin::loft(OVAL, stations).curved(3);
    let (first, last) = (joints[0], joints[joints.len() - 1]);
    mesh.hull(&skin, Hull);
    mesh.mirrored(|mesh| {
        for (index, ends) in joints.windows(2).enumerate() {
            mesh.plate(&skin, ends[0]..ends[1] - 0.9, 0.3..2.0, 0.55, if index % 2 == 0 { Pale } else { Hull });
            mesh.decal(&skin, ends[1] - 0.7..ends[1] - 0.2, 0.3..2.0, 0.35, Livery);
            mesh.plate(&skin, ends[0] + 1.2..ends[1] - 2.2, 1.0..1.65, 0.8, Shade);
            mesh.decal(&skin, ends[1] - 1.0..ends[1] - 0.2, 2.8..5.7, 0.35, Livery);
        }
        mesh.decal(&skin, first..last, 2.0..2.7, 0.1, Frame);
        mesh.windows(&skin, first..last, 2.35);
        mesh.decal(&skin, first..last, 3.2..5.0, 0.15, Shade);
    });
    mesh.decal(&skin, first..last, -0.09..0.09, 0.2, Glow);
    mesh.decal(&skin, first..last, 5.9..6.1, 0.2, Glow);
    skin
}

/// A teardrop that ends in an engine at `throat`.
pub fn engine_pod(mesh: &mut Mesh, throat: Vec3, radius: f32) {
    let stations = [[-7.0, 0.1], [-4.5, 0.85], [-2.0, 1.25], [0.0, 1.0]];
    let pod = Skin::loft(OVAL, &stations.map(|[z, r]| [z * radius, r * radius, r * radius, 0.0])).curved(2);
    mesh.placed(Affine3A::from_translation(throat), |mesh| {
        mesh.hull(&pod, Pale);
        mesh.decal(&pod, -0.5 * radius..0.0, -6.0..6.0, 0.15, Livery);
        mesh.plate(&pod, -4.5 * radius..-radius, -1.0..1.0, 0.35, Shade);
        mesh.engine(Vec3::ZERO, radius);
    });
}

/// A gilded canopy over the command deck, with its middle at `middle`.
pub fn sanctum(mesh: &mut Mesh, middle: Vec3, radius: f32) {
    let outline =
        [(1.2, -0.4, Livery), (1.0, 0.3, Livery), (0.92, 0.48, Window), (0.55, 0.85, Shade), (0.0, 1.0, Shade)];
    let stretched = Affine3A::from_translation(middle) * Affine3A::from_scale(Vec3::new(1.0, 1.0, 1.9) * radius);
    mesh.placed(stretched, |mesh| mesh.lathe(12, &outline));
}
