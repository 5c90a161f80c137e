//! The time from saving a file until a running client has applied it, through the real server process.
#![allow(clippy::unwrap_used)]

#[path = "../tests/server/workshop.rs"]
mod workshop;

use std::time::{Duration, Instant};

use warpfleet_net::{Client, ShipChoice};
use warpfleet_server::LocalServer;
use workshop::{DESIGNS, DESIGNS_FILE, MODEL_FILE, Saving, Workshop, dome};

const SAVES: usize = 40;
const PATIENCE: Duration = Duration::from_secs(30);

fn main() {
    let workshop = Workshop::new(["hunter 1", "prey 1"]);
    let large_model = |save: usize| dome(50, 100, 0.4 + save as f32 / 200.0);
    workshop.save(MODEL_FILE, &large_model(0), Saving::Overwrite);
    let mut command = workshop.server();
    command.args(["--scenario", "test.scen"]);
    let server = LocalServer::start(command, |_| {}).unwrap();
    let client = Client::connect(server.connect_options("Bench"), || {}).unwrap();
    client.take_ship(ShipChoice::Design("hunter".into()));
    let ship = client.wait_for(PATIENCE, |client| client.state().commanded()).unwrap();

    let design = || client.view().unwrap().class(ship).unwrap().design.clone();
    let class_name = || design().class_name.clone();
    let mesh_hash = || client.state().content.unwrap().model(&design()).mesh_hash.to_string();
    let renamed_design = |save: usize| DESIGNS.replace("Hunter", &format!("Hunter {save}"));

    let mut saves = 1..;
    let mut measure = |what, target_ms, file, text: &dyn Fn(usize) -> String, observe: &dyn Fn() -> String| {
        for saving in [Saving::Overwrite, Saving::Rename] {
            let time_one = |save| {
                // Saves fall at every phase of the server's tick.
                std::thread::sleep(Duration::from_millis(100 + save as u64 * 7 % 50));
                let (text, before) = (text(save), observe());
                let start = Instant::now();
                workshop.save(file, &text, saving);
                client.wait_for(PATIENCE, |_| (observe() != before).then(|| start.elapsed())).unwrap()
            };
            let mut times: Vec<_> = saves.by_ref().take(SAVES).map(time_one).collect();
            times.sort();
            let [median, worst] = [times[SAVES / 2], times[SAVES - 1]].map(|time| time.as_secs_f64() * 1000.0);
            println!(
                "{what}, {saving:?}: median {median:.1} ms, worst of {SAVES} {worst:.1} ms (target {target_ms} ms)"
            );
        }
    };
    measure("design", 100, DESIGNS_FILE, &renamed_design, &class_name);
    measure("10,000-triangle OBJ", 300, MODEL_FILE, &large_model, &mesh_hash);
}
