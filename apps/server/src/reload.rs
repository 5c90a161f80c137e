//! Watches the content and loads it as a whole, on a thread of its own, whenever a file may have changed.

use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use tokio::sync::mpsc::Sender;
use warpfleet_content::{ContentPath, Diagnostic, Loaded, Loader, SearchPath, Watcher};
use warpfleet_sim::World;

use crate::game::Input;

/// A file that is overwritten is empty or half written for a moment. A failure is believed after this much quiet.
const QUIET_BEFORE_FAILURE: Duration = Duration::from_millis(60);
/// A folder that is never quiet still has its failure reported.
const MAX_RETRIES: usize = 10;

/// Dropping it ends the watch and its thread.
pub struct Reloader {
    _watcher: Watcher,
}

struct Content {
    search_path: SearchPath,
    scenario: ContentPath,
    seed: u64,
    loader: Loader,
}

impl Reloader {
    /// Gives the first load's result, and sends each later one to `inputs`.
    pub fn start(
        search_path: SearchPath,
        scenario: ContentPath,
        seed: u64,
        inputs: Sender<Input>,
    ) -> Result<(Self, Loaded), Vec<Diagnostic>> {
        let (hint, hints) = sync_channel(1);
        // The watch comes first, so that no save can fall between it and the first load.
        let watcher = Watcher::new(&search_path, move || _ = hint.try_send(())).map_err(|error| vec![error])?;
        let mut content = Content { search_path, scenario, seed, loader: Loader::default() };
        let loaded = content.load()?;
        std::thread::spawn(move || {
            while hints.recv().is_ok() && inputs.blocking_send(Input::Loaded(content.load_settled(&hints))).is_ok() {}
        });
        Ok((Self { _watcher: watcher }, loaded))
    }
}

impl Content {
    /// Content is good only if a battle can be started from it.
    fn load(&mut self) -> Result<Loaded, Vec<Diagnostic>> {
        let loaded = self.loader.load(&self.search_path, &self.scenario)?;
        match World::new(loaded.content.clone(), self.seed) {
            Ok(_) => Ok(loaded),
            Err(error) => Err(vec![Diagnostic::error(self.scenario.to_string(), error.to_string())]),
        }
    }

    fn load_settled(&mut self, hints: &Receiver<()>) -> Result<Loaded, Vec<Diagnostic>> {
        let mut result = self.load();
        for _ in 0..MAX_RETRIES {
            if result.is_ok() || hints.recv_timeout(QUIET_BEFORE_FAILURE).is_err() {
                break;
            }
            result = self.load();
        }
        result
    }
}
