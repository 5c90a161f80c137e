//! The .mgx format through its public API.
#![allow(clippy::unwrap_used)]

use glam::{Vec2, Vec3};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_drawlist::{Draw, DrawList, Error, Material, Texture};

const VERSION_1: &[u8] = include_bytes!("v1.mgx");

fn frozen() -> DrawList {
    DrawList::from_bytes(VERSION_1).unwrap()
}

#[test]
fn version_1_still_loads() {
    let list = frozen();
    assert_eq!((list.triangle_count(), list.positions.len(), list.uvs.len()), (2, 4, 4));
    assert!((list.source_area() - 4.0).abs() < 1e-6);
    assert_eq!(list.draws[0].material.color, [1.0, 0.0, 0.0]);
    assert!(list.textures[0].decode().unwrap().width() > 0);
    assert_eq!(list.to_bytes(), VERSION_1);
}

#[test]
fn newer_truncated_and_damaged_files_are_refused() {
    let mut newer = VERSION_1.to_vec();
    newer[8] = 2;
    assert!(matches!(DrawList::from_bytes(&newer), Err(Error::Newer(2))));
    for at in 0..VERSION_1.len() {
        assert!(matches!(DrawList::from_bytes(&VERSION_1[..at]), Err(Error::Truncated(_))), "cut at {at}");
        let mut damaged = VERSION_1.to_vec();
        damaged[at] ^= 0x10;
        assert!(DrawList::from_bytes(&damaged).is_err(), "flipped at {at}");
    }
}

#[test]
fn a_right_checksum_does_not_excuse_bad_contents() {
    let faults: [fn(&mut DrawList); 8] = [
        |list| list.indices[0] = 4,
        |list| list.positions[0].x = f32::NAN,
        |list| list.normals[0] = Vec3::ZERO,
        |list| list.uvs = vec![Vec2::ZERO],
        |list| list.draws[0].indices.end = 9,
        |list| list.draws[0].material.opacity = f32::INFINITY,
        |list| list.draws[0].material.normal_map = Some(7),
        |list| list.textures[0] = Texture { name: "a.png".into(), bytes: b"text".to_vec() },
    ];
    for (number, fault) in faults.into_iter().enumerate() {
        let mut list = frozen();
        fault(&mut list);
        assert!(DrawList::from_bytes(&list.to_bytes()).is_err(), "fault {number}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_is_read_back(points in prop::collection::vec(prop::array::uniform3(-1.0_f32..1.0), 3..200)) {
        let end = points.len() as u32 / 3 * 3;
        let list = DrawList {
            normals: vec![Vec3::Y; points.len()],
            colors: vec![[1, 2, 3, 4]; points.len()],
            positions: points.into_iter().map(Vec3::from).collect(),
            indices: (0..end).collect(),
            draws: vec![Draw { material: Material::default(), indices: 0..end }],
            ..DrawList::default()
        };
        prop_assert_eq!(DrawList::from_bytes(&list.to_bytes()).unwrap(), list);
    }

    #[test]
    fn changed_bytes_under_a_mended_checksum_are_refused_or_safe(at in 0..VERSION_1.len() - 4, byte: u8) {
        let mut bytes = VERSION_1[..VERSION_1.len() - 4].to_vec();
        bytes[at] = byte;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        if let Ok(list) = DrawList::from_bytes(&bytes) {
            prop_assert!(list.triangles().flatten().all(Vec3::is_finite));
        }
    }
}
