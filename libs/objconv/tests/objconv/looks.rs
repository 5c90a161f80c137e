//! Vertex colours, materials and textures, as modellers write them.

use glam::Vec2;
use image::{ImageFormat, Rgb, RgbImage};
use warpfleet_objconv::{Axes, Conversion};

use crate::{SQUARE, convert_with, converted};

fn picture(rgb: [u8; 3], format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(8, 8, Rgb(rgb)).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A triangle whose one material, defined in a folder of its own, has these statements.
fn painted(statements: &str, textures: &[(&str, &[u8])]) -> Conversion {
    let obj = format!("mtllib mats\\paint.mtl\n{SQUARE}vt 0.25 0.5\nusemtl hull\nf 1/1 2/1 3/1");
    let mtl = format!("newmtl hull\n{statements}");
    convert_with(obj, &[&[("mats/paint.mtl", mtl.as_bytes())], textures].concat(), Axes::default()).unwrap()
}

#[test]
fn every_form_of_vertex_colour_is_read() {
    let each_with = |color: &str| SQUARE.replace('\n', &format!(" {color}\n"));
    for vertices in [
        each_with("1 0.2 0"),
        each_with("1,0 0,2 0,0"),
        each_with("1 0.2 0 0.5"),
        each_with("255 51 0"),
        format!("{SQUARE}#MRGB {0}\n#MRGB {0}\n", "00ff3300".repeat(2)),
    ] {
        let list = converted(format!("{vertices}f 1 2 3 4")).unwrap().draw_list;
        assert_eq!(list.colors, [[255, 51, 0, 255]; 4], "{vertices}");
    }
    let weighted = converted(each_with("1") + "f 1 2 3 4").unwrap().draw_list;
    assert!(weighted.colors.is_empty());
}

#[test]
fn unpainted_vertices_are_white_and_shift_no_colours() {
    let list = converted("v 0 0 0\nv 0 0 2\nv 2 0 2 0 0 1\nf 1 2 3").unwrap().draw_list;
    assert_eq!(list.colors.len(), 3);
    for (position, color) in list.positions.iter().zip(list.colors) {
        assert_eq!(color, if position.x > 0.0 { [0, 0, 255, 255] } else { [255; 4] });
    }
}

#[test]
fn maps_without_colours_as_blender_writes_them_show_in_full() {
    let plate = picture([200, 100, 0], ImageFormat::Jpeg);
    let [windows, dents] = [[255, 255, 0], [128, 128, 255]].map(|rgb| picture(rgb, ImageFormat::Png));
    let Conversion { draw_list, warnings, .. } = painted(
        "map_Kd ../my art/plate.jpg\nmap_Ke fenêtres.png\nmap_Bump -bm 1.000000 hull n.png",
        &[("my art/plate.jpg", &plate), ("fenêtres.png", &windows), ("hull n.png", &dents)],
    );
    let material = &draw_list.draws[0].material;
    assert_eq!((warnings, material.tint(), material.emissive), (vec![], [1.0; 3], [1.0; 3]));
    let maps = [material.diffuse_map, material.emissive_map, material.normal_map];
    assert_eq!(maps.map(|map| &draw_list.textures[map.unwrap()].bytes), [&plate, &windows, &dents]);
}

#[test]
fn height_maps_and_missing_or_cut_off_images_are_left_out_with_a_warning() {
    let grey = picture([128; 3], ImageFormat::Png);
    let files = [("grey.png", &grey[..]), ("cut.png", &grey[..grey.len() / 2])];
    for (statement, cause) in
        [("bump grey.png", "normal map"), ("map_Kd gone.png", "not found"), ("map_Ke cut.png", "cut.png")]
    {
        let Conversion { draw_list, warnings, .. } = painted(statement, &files);
        assert!(draw_list.textures.is_empty(), "{statement}");
        assert!(
            matches!(&warnings[..], [only] if only.line == Some(2) && only.message.contains(cause)),
            "{warnings:?}"
        );
    }
}

#[test]
fn scale_and_offset_reach_the_texture_coordinates() {
    let png = picture([9; 3], ImageFormat::Png);
    for (map, uv) in [
        ("a - b.png", Vec2::new(0.25, 0.5)),
        ("-clamp on -mm 0 1 -s 2 4 1 -o 0.25 -1.75 a - b.png", Vec2::splat(0.75)),
        ("a - b.png -s 2 0.5", Vec2::new(0.5, 0.75)),
    ] {
        let list = painted(&format!("map_Kd {map}"), &[("a - b.png", &png)]).draw_list;
        assert_eq!((list.textures.len(), list.uvs), (1, vec![uv; 3]), "{map}");
    }
}

#[test]
fn a_texture_is_found_however_its_path_was_written() {
    let png = picture([9; 3], ImageFormat::Png);
    for (written, stored) in [
        ("plate.png", "mats/plate.png"),
        ("plate.png", "Textures/plate.png"),
        ("\"hull plate.png\"", "hull plate.png"),
        ("hull_plate.png", "hull plate.png"),
        ("Art\\PLATE.PNG", "art/plate.png"),
        ("//art/plate.png", "art/plate.png"),
        ("C:\\Users\\Ann\\art\\plate.png", "art/plate.png"),
        ("/home/ann/ships/plate.png", "plate.png"),
    ] {
        let Conversion { draw_list, warnings, .. } = painted(&format!("map_Kd {written}"), &[(stored, &png)]);
        assert_eq!(warnings, [], "{written}");
        assert_eq!(draw_list.textures[0].name, stored);
    }
}
