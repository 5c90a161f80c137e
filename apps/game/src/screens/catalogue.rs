//! The battles that the menu offers, loaded off the UI thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};

use warpfleet_content::{ContentPath, Diagnostic, GameContent, Loader, Mode, SearchPath, Source};

/// The first battle to offer.
const OPENER: &str = "duel";

pub struct Entry {
    pub path: ContentPath,
    /// A broken scenario stays in the list, with what is wrong with it.
    pub content: Result<Arc<GameContent>, Vec<Diagnostic>>,
}

pub struct Catalogue {
    pub entries: Vec<Entry>,
    /// While a load is under way: its entries, and how many have come.
    loading: Option<(Receiver<Entry>, usize)>,
    stale: bool,
}

impl Catalogue {
    pub fn new() -> Self {
        Self { entries: Vec::new(), loading: None, stale: true }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Call once a frame. Old entries stay until new ones replace them.
    pub fn refresh(&mut self, search: &SearchPath, files_changed: bool) {
        self.stale |= files_changed;
        let Some((arrivals, count)) = &mut self.loading else {
            self.loading = std::mem::take(&mut self.stale).then(|| (load(search.clone()), 0));
            return;
        };
        loop {
            match arrivals.try_recv() {
                Ok(entry) => {
                    self.entries.splice(*count..self.entries.len().min(*count + 1), [entry]);
                    *count += 1;
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => break,
            }
        }
        self.entries.truncate(*count);
        self.loading = None;
    }
}

fn load(search: SearchPath) -> Receiver<Entry> {
    let (found, arrivals) = sync_channel(16);
    std::thread::spawn(move || {
        let is_scenario = |path: &ContentPath| path.extension() == "scen" && path.under("scenarios").is_some();
        let mut paths: Vec<_> = search.list().into_iter().filter(is_scenario).collect();
        paths.sort_by_key(|path| (path.stem() != OPENER, path.clone()));
        let mut loader = Loader::default();
        for path in paths {
            let content = loader.load(&search, &path).map(|loaded| loaded.content);
            let is_war = content.as_ref().is_ok_and(|content| content.scenario.mode == Mode::War);
            if !is_war && found.send(Entry { path, content }).is_err() {
                return;
            }
        }
    });
    arrivals
}
