//! The wedge that stands in for a missing model.

use glam::{Vec3, vec3};
use warpfleet_drawlist::{Draw, DrawList, Material};

pub(super) fn wedge() -> DrawList {
    let (bow, port, starboard) = (vec3(0.0, 0.0, -0.5), vec3(-0.3, 0.0, 0.5), vec3(0.3, 0.0, 0.5));
    let (top, keel) = (vec3(0.0, 0.1, 0.5), vec3(0.0, -0.1, 0.5));
    let faces = [
        [bow, top, starboard],
        [bow, port, top],
        [bow, starboard, keel],
        [bow, keel, port],
        [top, keel, starboard],
        [top, port, keel],
    ];
    let normal = |[a, b, c]: [Vec3; 3]| [(b - a).cross(c - a).normalize(); 3];
    let count = faces.as_flattened().len() as u32;
    // A colour that no finished ship would have, and aglow so that it shows in any light.
    let material = Material {
        name: "placeholder".into(),
        color: [0.8, 0.2, 0.7],
        emissive: [0.2, 0.03, 0.17],
        ..Material::default()
    };
    DrawList {
        positions: faces.as_flattened().to_vec(),
        normals: faces.into_iter().flat_map(normal).collect(),
        indices: (0..count).collect(),
        draws: vec![Draw { material, indices: 0..count }],
        ..DrawList::default()
    }
}
