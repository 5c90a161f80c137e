//! Files that are too large, or are no files at all.

use warpfleet_drawlist::limits::DRAWS;
use warpfleet_objconv::{Axes, Conversion, limits};

use crate::{SQUARE, convert_with, converted};

#[test]
fn past_a_limit_the_error_names_it() {
    let numbered = |count: usize, statement: fn(usize) -> String| (0..=count).map(statement).collect::<String>();
    for (rest, cause) in [
        (format!("# {}", "x".repeat(2 * limits::LINE_BYTES)), "limit of 4 MiB"),
        (format!("f{}", " 1".repeat(limits::FACE_CORNERS + 1)), "the limit is 20000"),
        (numbered(limits::LIBRARIES, |number| format!("mtllib {number}.mtl\n")), "256 material libraries"),
        (numbered(DRAWS as usize, |number| format!("usemtl {number}\nf 1 2 3\n")), "4096 materials"),
        ("f 1 2 99999999999999999999".to_owned(), "far out of range"),
        ("v 1e31 0 0\nf 1 2 5".to_owned(), "1e30"),
    ] {
        let problem = converted(format!("{SQUARE}{rest}")).unwrap_err();
        assert!(problem.line >= Some(5) && problem.message.contains(cause), "{cause}: {problem}");
    }
}

#[test]
fn an_oversized_library_or_texture_costs_only_itself() {
    let mut wide = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(8193, 1).write_to(&mut wide, image::ImageFormat::Png).unwrap();
    let huge = vec![b'\n'; limits::LIBRARY_BYTES as usize + 1];
    for (mtl, cause) in [(&huge[..], "limit of 16 MiB"), (b"newmtl hull\nmap_Kd wide.png", "wide.png")] {
        let obj = format!("mtllib paint.mtl\nusemtl hull\n{SQUARE}vt 0 0\nf 1/1 2/1 3/1");
        let files = [("paint.mtl", mtl), ("wide.png", wide.get_ref())];
        let Conversion { draw_list, warnings, .. } = convert_with(obj, &files, Axes::default()).unwrap();
        assert_eq!((draw_list.triangle_count(), draw_list.textures.len()), (1, 0));
        assert!(matches!(&warnings[..], [only] if only.message.contains(cause)), "{warnings:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting_for_its_writer() {
    use warpfleet_objconv::{Disk, convert};

    let folder = tempfile::tempdir().unwrap();
    let [obj, pipe] = ["ship.obj", "paint.mtl"].map(|name| folder.path().join(name));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::fs::write(&obj, format!("mtllib paint.mtl\n{SQUARE}f 1 2 3")).unwrap();
    let warnings = convert(&Disk, &obj, Axes::default()).unwrap().warnings;
    assert!(matches!(&warnings[..], [only] if only.file == pipe && only.message.contains("not a regular file")));
    assert!(convert(&Disk, &pipe, Axes::default()).unwrap_err().message.contains("not a regular file"));
}
