//! Times the silhouette, the settled ring and a frame of dragging, and prints each figure beside its target.

use std::f32::consts::TAU;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use glam::{Vec2, Vec3, vec2};
use warpfleet_asp::{Chain, Settings, Silhouette, place};

type Mesh = (Vec<Vec3>, Vec<u32>);

/// A closed, finely divided body with five lobes and bays between them.
fn lobed_hull(triangles: usize) -> Mesh {
    let side = (triangles as u32 / 2).isqrt() + 1;
    let vertex = |index: u32| {
        let (around, down) = ((index % (side + 1)) as f32 / side as f32, (index / (side + 1)) as f32 / side as f32);
        let radius = (0.34 + 0.16 * (5.0 * around * TAU).cos()) * (down * TAU / 2.0).sin();
        Vec3::new(radius * (around * TAU).sin(), 0.1 * (down * TAU / 2.0).cos(), -radius * (around * TAU).cos())
    };
    let corners = (0..side * side).map(|quad| quad + quad / side);
    let indices = corners.flat_map(|at| [at, at + 1, at + side + 1, at + 1, at + side + 2, at + side + 1]);
    ((0..(side + 1) * (side + 1)).map(vertex).collect(), indices.collect())
}

/// Unconnected triangles. `corner` gets a random point of the unit square and which corner of its triangle to make.
fn soup(triangles: usize, corner: impl Fn(Vec2, usize) -> Vec2) -> Mesh {
    let mut state = 1u64;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 40) as f32 / (1 << 24) as f32
    };
    let corners = (0..triangles * 3).map(|index| corner(vec2(random(), random()), index % 3));
    (corners.map(|at| Vec3::new(at.x, 0.0, at.y)).collect(), (0..triangles as u32 * 3).collect())
}

/// The median time of a piece of work, in milliseconds.
fn median_ms(runs: usize, mut work: impl FnMut(usize)) -> f64 {
    let timed = |run| {
        let start = Instant::now();
        work(run);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<_> = (0..runs).map(timed).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn report(what: &str, ms: f64, target_ms: f64) {
    println!("{what:<66} {ms:>8.2} ms  (target {target_ms} ms{})", if ms > target_ms { ", MISSED" } else { "" });
}

fn main() {
    const DART: [Vec2; 3] = [vec2(0.0, -0.48), vec2(0.4, 0.48), vec2(-0.4, 0.48)];
    for (triangles, runs, target_ms) in [(10_000, 21, 10.0), (1_000_000, 5, 200.0)] {
        let time = |shape: &str, (positions, indices): Mesh| {
            let ms = median_ms(runs, |_| {
                let silhouette = Silhouette::from_triangles(&positions, &indices);
                black_box(place(&silhouette, &Settings::for_hull(&silhouette)));
            });
            report(&format!("silhouette and ring, {triangles} triangles, {shape}"), ms, target_ms);
        };
        time("a fine mesh", lobed_hull(triangles));
        time("large, at random", soup(triangles, |random, _| random - 0.5));
        time("large, across a disc", soup(triangles, |random, _| Vec2::from_angle(random.x * TAU) / 2.0));
        let scattered = soup(triangles, |random, _| random - 0.5).0;
        let specks = scattered[..triangles].iter().flat_map(|&at| [at, at + Vec3::X * 0.002, at + Vec3::Z * 0.002]);
        time("separate specks", (specks.collect(), (0..triangles as u32 * 3).collect()));
        time("large, stacked", soup(triangles, |_, corner| DART[corner]));
        time("large, nearly stacked", soup(triangles, |random, corner| DART[corner] + (random - 0.5) * 0.04));
    }

    let (positions, indices) = lobed_hull(10_000);
    let silhouette = Arc::new(Silhouette::from_triangles(&positions, &indices));
    for clearance in [0.05, 0.01] {
        let settings = Settings { clearance, mirror: false, ..Settings::default() };
        let mut chain = Chain::new(silhouette.clone(), settings.clone());
        let mut time = |gesture: &str, change: &dyn Fn(&mut Settings, f32)| {
            let ms = median_ms(200, |frame| {
                let mut settings = settings.clone();
                change(&mut settings, frame as f32 / 200.0);
                chain.set(settings);
                chain.step();
            });
            report(&format!("a frame of {gesture}, clearance {clearance}"), ms, 2.0);
        };
        time("dragging a node", &|settings, progress| settings.pin(6, vec2(0.1, -0.1) * (1.0 + 4.0 * progress)));
        time("sliding tension with a pin", &|settings, progress| {
            settings.pin(6, vec2(0.3, -0.3));
            settings.tension = progress;
        });
    }
}
