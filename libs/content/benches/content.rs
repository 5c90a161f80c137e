//! How fast content is checked and reloaded.
#![allow(clippy::unwrap_used)]

use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

use warpfleet_content::{ContentPath, Loader, SearchPath, Source, Watcher, check};

fn median_ms(runs: usize, mut run: impl FnMut(usize) -> Duration) -> f64 {
    let mut times: Vec<_> = (0..runs).map(&mut run).collect();
    times.sort();
    times[runs / 2].as_secs_f64() * 1000.0
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

fn main() {
    let root = tempfile::tempdir().unwrap();
    let search = SearchPath::with_home(Some(root.path().join("content")), root.path().join("home"));
    let path = |text: &str| ContentPath::new(text).unwrap();
    let (duel, designs) = (path("scenarios/duel.scen"), path("scenarios/designs-compact"));
    let (text, _) = search.read(&designs).unwrap().text().unwrap();
    let save = |run: usize| search.save(&designs, format!("{text}; {run}\n").as_bytes()).unwrap();

    let cold = median_ms(5, |_| timed(|| Loader::default().load(&search, &duel).unwrap()));
    println!("first load of the duel: {cold:.1} ms");
    let mut loader = Loader::default();
    let reload = median_ms(51, |run| {
        save(run);
        timed(|| loader.load(&search, &duel).unwrap())
    });
    println!("reload after a design edit: {reload:.2} ms (target about 1 ms)");

    let (sender, hints) = sync_channel(1);
    let watcher = Watcher::new(&search, move || _ = sender.try_send(())).unwrap();
    let noticed = median_ms(21, |run| {
        save(run);
        timed(|| hints.recv().unwrap())
    });
    println!("from a save to its hint: {noticed:.1} ms (of 100 ms from save to client)");
    drop(watcher);

    let ship = &text[text.find("ship lantern").unwrap()..text.find("ship kestrel").unwrap()];
    for (count, target) in [(1000, "target 100 ms"), (10_000, "target: linear")] {
        let ships: String = (0..count).map(|number| ship.replace("ship lantern", &format!("ship s{number}"))).collect();
        search.save(&path("scenarios/designs-many"), format!("{text}{ships}").as_bytes()).unwrap();
        assert_eq!(check(&search), []);
        println!("check with {count} designs: {:.1} ms ({target})", median_ms(5, |_| timed(|| check(&search))));
    }
}
