//! The converter through its public API, on files in a temporary folder.
#![allow(clippy::unwrap_used)]

mod limits;
mod looks;

use std::fs;

use glam::Vec3;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_objconv::{Axes, Axis, Conversion, Disk, Problem, convert, is_stale};

const SQUARE: &str = "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n";

fn convert_with(obj: impl AsRef<[u8]>, others: &[(&str, &[u8])], axes: Axes) -> Result<Conversion, Problem> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in others.iter().chain([&("ship.obj", obj.as_ref())]) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    convert(&Disk, &folder.path().join("ship.obj"), axes)
}

fn converted(obj: impl AsRef<[u8]>) -> Result<Conversion, Problem> {
    convert_with(obj, &[], Axes::default())
}

#[test]
fn however_a_file_is_typed_it_gives_the_same_mesh() {
    let clean = format!("{SQUARE}f 1 2 3 4\n");
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " # note\r\n  "),
        clean.replace(' ', "\t").to_uppercase(),
        clean.replace("1 2 3", "1 \\\n2 3"),
        format!("# C:\\ships\\\n{clean}"),
        format!("{}f -4// -3// -2// -1//", SQUARE.replace('2', "2,0")),
        format!("f 1 2 3 4\n{SQUARE}l 1 2 3\nf 1 1 2\nv 9 9 9"),
        format!("{}f 1 2 3 4", SQUARE.replace(" 0", " 900000000").replace(" 2", " 900000002")),
        format!("{SQUARE}vn -1.#IND nan 0\nf 1//1 2 3//1 4"),
    ];
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let want = converted(&clean).unwrap().draw_list;
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let got = converted(&bytes).unwrap().draw_list;
        let text = String::from_utf8_lossy(&bytes);
        assert_eq!(
            (&got.positions, &got.normals, &got.indices),
            (&want.positions, &want.normals, &want.indices),
            "{text}"
        );
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (rest, line, cause) in [
        ("f 1 2 9", Some(5), "vertex 9 is out of range"),
        ("\nf 1 2 -9", Some(6), "out of range"),
        ("f 0 1 2", Some(5), "counted from 1"),
        ("v 1 1.2.3 1\nf 1 2 5", Some(5), "\"1.2.3\" is not a number"),
        ("v 1 nan 1\nf 1 2 5", Some(5), "not a number"),
        ("f 1 1 2", None, "no faces"),
    ] {
        let problem = converted(format!("{SQUARE}{rest}")).unwrap_err();
        assert!(problem.line == line && problem.message.contains(cause), "{rest}: {problem}");
    }
}

#[test]
fn every_pair_of_axes_keeps_the_winding_or_is_refused() {
    for (forward, up) in Axis::ALL.into_iter().flat_map(|forward| Axis::ALL.map(|up| (forward, up))) {
        let result = convert_with(format!("{SQUARE}vn 0 1 0\nf 1//1 2//1 3//1"), &[], Axes { forward, up });
        assert_eq!(result.is_err(), forward.is_parallel_to(up));
        if let Ok(Conversion { draw_list, .. }) = result {
            let [a, b, c] = draw_list.triangles().next().unwrap();
            assert!((b - a).cross(c - a).dot(draw_list.normals[0]) > 0.0);
            assert_eq!(draw_list.normals[0] == Vec3::Y, up == Axis::PosY);
        }
    }
}

#[test]
fn materials_are_found_and_only_real_images_are_kept() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(2, 2).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let mtl = b"newmtl Material #1\nKd 0.5\nTr 0.75\nmap_Kd -s 2 2 1 D:\\art\\HULL plate.png\nnewmtl Material #2\nmap_Kd bad.png";
    let obj =
        format!("{SQUARE}vt 0 0\nusemtl Material #1\nf 1/1 2/1 3/1\nusemtl Material #2\nf 1 3 4\nmtllib My Paint.MTL");
    let files = [("my paint.mtl", &mtl[..]), ("hull plate.png", png.get_ref()), ("bad.png", b"text")];
    let Conversion { draw_list, warnings, .. } = convert_with(obj, &files, Axes::default()).unwrap();
    let [first, second] = [0, 1].map(|draw| &draw_list.draws[draw].material);
    assert_eq!((first.color, first.opacity, first.diffuse_map, second.diffuse_map), ([0.5; 3], 0.25, Some(0), None));
    assert_eq!(draw_list.textures.len(), 1);
    assert!(matches!(&warnings[..], [only] if only.line == Some(6) && only.message.contains("bad.png")));
}

#[test]
fn a_draw_list_goes_stale_with_its_sources_or_axes() {
    let folder = tempfile::tempdir().unwrap();
    let (obj, axes) = (folder.path().join("ship.obj"), Axes::default());
    fs::write(&obj, format!("mtllib paint.mtl\nusemtl a\n{SQUARE}f 1 2 3")).unwrap();
    let list = convert(&Disk, &obj, axes).unwrap().draw_list;
    assert!(!is_stale(&list, &Disk, &obj, axes));
    assert!(is_stale(&list, &Disk, &obj, Axes { forward: Axis::PosX, ..axes }));
    fs::write(folder.path().join("paint.mtl"), "newmtl a").unwrap();
    assert!(is_stale(&list, &Disk, &obj, axes));
}

#[test]
fn a_file_of_many_blocks_gives_the_same_bytes_on_any_number_of_threads() {
    let mut obj = "s 1\r\nv 0 0 0\r\nv 0 0 1\r\n".to_owned();
    for x in 1..=20_000 {
        obj += &format!("v {x} 0 0\r\nv {x} 0 1\r\nf -4 -3 \\\r\n-1 -2\r\n");
    }
    let [one, four] = [1, 4].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| converted(&obj).unwrap().draw_list)
    });
    assert_eq!((one.triangle_count(), one.positions.len()), (40_000, 40_002));
    assert!(one.to_bytes() == four.to_bytes());
    assert_eq!(converted(obj + "f 1 2 99999").unwrap_err().line, Some(80_004));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_concave_face_keeps_its_area(radii in prop::collection::vec(0.1_f64..1.0, 4..40), tilt in 0.0_f64..6.3) {
        let step = std::f64::consts::TAU / radii.len() as f64;
        let (mut obj, mut face, mut area) = (String::new(), "f".to_owned(), 0.0);
        for (at, radius) in radii.iter().enumerate() {
            let (y, x) = (step * at as f64).sin_cos();
            obj += &format!("v {} {} {}\n", x * radius, y * radius * tilt.cos(), y * radius * tilt.sin());
            face += &format!(" {}", at + 1);
            area += radius * radii[(at + 1) % radii.len()] * step.sin() / 2.0;
        }
        prop_assert!((converted(obj + &face).unwrap().draw_list.source_area() / area - 1.0).abs() < 1e-4);
    }

    #[test]
    fn random_statements_give_a_valid_model_or_a_problem(lines in prop::collection::vec(
        (
            prop::sample::select(&["v", "vt", "vn", "f", "s", "usemtl", "mtllib", "#MRGB", "newmtl", "Kd", "Tr", "map_Kd"][..]),
            prop::collection::vec(
                prop::sample::select(&["1", "2", "3", "-1", "1/1/1", "nan", "1e99", "1.2.3", "\\", "#", "é", "\"", "-s", ".."][..]),
                0..7,
            ),
        ),
        0..6,
    )) {
        let text: String = lines.iter().map(|(keyword, words)| format!("{keyword} {}\n", words.join(" "))).collect();
        let mtl = format!("newmtl default\n{text}");
        match convert_with(format!("{SQUARE}f 1 2 3\n{text}"), &[("ship.mtl", mtl.as_bytes())], Axes::default()) {
            Ok(conversion) => prop_assert!(conversion.draw_list.validate().is_ok()),
            Err(problem) => prop_assert!(problem.line.is_some(), "{}", problem),
        }
    }
}
