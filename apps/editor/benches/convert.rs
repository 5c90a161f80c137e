//! Times `convert` as a whole process beside the peers that are installed, and loading what it wrote.
#![allow(clippy::unwrap_used)]

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use warpfleet_drawlist::DrawList;

/// A rippled sheet of `side` by `side` cells, two triangles each, with v, vt and vn.
fn sheet(side: u32) -> String {
    let mut lists = [const { String::new() }; 4];
    for (row, column) in (0..=side).flat_map(|row| (0..=side).map(move |column| (row, column))) {
        let (u, v) = (column as f32 / side as f32, row as f32 / side as f32);
        let (height, slope) = (u * 31.0 + v * 17.0).sin_cos();
        let normal = glam::vec3(-0.31 * slope, 1.0, -0.17 * slope).normalize();
        writeln!(lists[0], "v {u:.6} {:.6} {v:.6}", height / 100.0).unwrap();
        writeln!(lists[1], "vt {u:.6} {v:.6}").unwrap();
        writeln!(lists[2], "vn {:.6} {:.6} {:.6}", normal.x, normal.y, normal.z).unwrap();
        if row < side && column < side {
            let first = row * (side + 1) + column + 1;
            let [a, b, c, d] = [0, side + 1, side + 2, 1].map(|step| format!("{0}/{0}/{0}", first + step));
            writeln!(lists[3], "f {a} {b} {c}\nf {a} {c} {d}").unwrap();
        }
    }
    lists.concat()
}

/// The best of five runs in milliseconds, or `None` if the work fails.
fn best_ms(mut work: impl FnMut() -> bool) -> Option<f64> {
    (0..5).try_fold(f64::INFINITY, |best, _| {
        let start = Instant::now();
        work().then(|| best.min(start.elapsed().as_secs_f64() * 1e3))
    })
}

/// Milliseconds and peak MiB. The memory is NaN without GNU time.
fn measure(folder: &Path, program: &str, args: &[&str]) -> Option<(f64, f64)> {
    let ms =
        best_ms(|| Command::new(program).args(args).current_dir(folder).output().is_ok_and(|o| o.status.success()))?;
    let timed = Command::new("time").args(["-f", "%M", program]).args(args).current_dir(folder).output().ok();
    let kib = timed.and_then(|timed| String::from_utf8_lossy(&timed.stderr).lines().last()?.parse::<f64>().ok());
    Some((ms, kib.unwrap_or(f64::NAN) / 1024.0))
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for side in [71, 708] {
        std::fs::write(folder.join("a.obj"), sheet(side)).unwrap();
        let (ms, mib) = measure(folder, env!("CARGO_BIN_EXE_warpfleet-editor"), &["convert", "a.obj"]).unwrap();
        println!("{} triangles\n  convert: {ms:.1} ms, {mib:.0} MiB", 2 * side * side);
        for (peer, args, target) in [
            ("assimp", &["export", "a.obj", "b.glb"][..], "2x on both at a million"),
            ("gltfpack", &["-i", "a.obj", "-o", "b.glb"], "near 1x the time"),
        ] {
            match measure(folder, peer, args) {
                Some((peer_ms, peer_mib)) => println!(
                    "  {peer}: {peer_ms:.1} ms, {peer_mib:.0} MiB: {:.2}x our time, {:.2}x our memory (target: {target})",
                    peer_ms / ms,
                    peer_mib / mib
                ),
                None => println!("  {peer}: not installed, or it failed"),
            }
        }
        let parse_ms = best_ms(|| tobj::load_obj(folder.join("a.obj"), &tobj::GPU_LOAD_OPTIONS).is_ok()).unwrap();
        let load_ms = best_ms(|| DrawList::load(&folder.join("a.mgx")).is_ok()).unwrap();
        println!("  load .mgx: {load_ms:.2} ms, tobj {parse_ms:.1} ms: {:.1}x (target: 20x)", parse_ms / load_ms);
    }
}
