//! Says when content may have changed on disk. It only hints: the listener loads again and compares.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::disk::any_case;
use crate::file_cache::lock;
use crate::search_path::SUBFOLDERS;
use crate::{Diagnostic, SearchPath};

/// A save is a burst of events; it is over after this much quiet.
const SETTLE: Duration = Duration::from_millis(10);
/// A folder that is never quiet is still reported this often.
const LONGEST_BURST: Duration = Duration::from_millis(500);
/// Folders may come and go while their watches are being set.
const ATTEMPTS: usize = 4;

/// Watches until it is dropped. Folders need not exist yet, and may be deleted and made again.
pub struct Watcher {
    watches: Arc<Mutex<Watches>>,
}

struct Watches {
    roots: Vec<PathBuf>,
    extra: Vec<PathBuf>,
    hints: SyncSender<()>,
    /// Set when a watched folder itself came or went.
    outdated: Arc<AtomicBool>,
    active: Option<RecommendedWatcher>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Folder {
    path: PathBuf,
    with_subfolders: bool,
}

impl Watcher {
    /// `on_change` runs on the watcher's own thread, once for each burst of changes.
    pub fn new(search: &SearchPath, on_change: impl FnMut() + Send + 'static) -> Result<Self, Diagnostic> {
        let (hints, received) = sync_channel(1);
        let roots = search.folders().map(Path::to_owned).collect();
        let watches =
            Arc::new(Mutex::new(Watches { roots, extra: Vec::new(), hints, outdated: Arc::default(), active: None }));
        let weak = Arc::downgrade(&watches);
        lock(&watches).renew()?;
        let thread = std::thread::Builder::new().name("content watcher".into());
        thread
            .spawn(move || relay(&received, &weak, on_change))
            .map_err(|error| cannot_watch(search.folder_in_use(), &error))?;
        Ok(Self { watches })
    }

    /// Also watches the files directly in these folders, in place of those given before.
    pub fn also_watch(&self, folders: impl IntoIterator<Item = PathBuf>) -> Result<(), Diagnostic> {
        let extra: Vec<_> = folders.into_iter().filter_map(|folder| std::path::absolute(folder).ok()).collect();
        let mut watches = lock(&self.watches);
        if watches.extra == extra {
            return Ok(());
        }
        watches.extra = extra;
        watches.renew()
    }
}

fn relay(hints: &Receiver<()>, watches: &Weak<Mutex<Watches>>, mut on_change: impl FnMut()) {
    while hints.recv().is_ok() {
        let start = Instant::now();
        while start.elapsed() < LONGEST_BURST && hints.recv_timeout(SETTLE).is_ok() {}
        let Some(watches) = watches.upgrade() else { return };
        let mut guard = lock(&watches);
        if guard.outdated.swap(false, Ordering::SeqCst) && guard.renew().is_err() {
            // The old watches go on, and the next change tries again.
            guard.outdated.store(true, Ordering::SeqCst);
        }
        drop(guard);
        drop(watches);
        on_change();
    }
}

fn cannot_watch(folder: &Path, error: &dyn std::error::Error) -> Diagnostic {
    Diagnostic::error(folder.display().to_string(), format!("cannot watch the folder for changes: {error}"))
}

impl Watches {
    fn wanted(&self) -> Vec<Folder> {
        let flat =
            self.roots.iter().chain(&self.extra).map(|path| Folder { path: path.clone(), with_subfolders: false });
        let deep = self
            .roots
            .iter()
            .flat_map(|root| SUBFOLDERS.map(|name| Folder { path: any_case(root, name), with_subfolders: true }));
        flat.chain(deep).collect()
    }

    /// Each wanted folder, or else the nearest one above it that exists.
    fn plan(&self) -> Vec<Folder> {
        let wanted = self.wanted();
        let existing = |folder: &Folder| {
            let path = folder.path.ancestors().find(|path| path.is_dir())?.to_owned();
            Some(Folder { with_subfolders: folder.with_subfolders && path == folder.path, path })
        };
        // Sorted so that a folder wanted both ways is last watched with its subfolders.
        let mut plan: Vec<_> = wanted.iter().filter_map(existing).collect();
        plan.sort();
        plan.dedup();
        plan
    }

    /// The new watches are set before the old ones end, so that no change falls between them.
    fn renew(&mut self) -> Result<(), Diagnostic> {
        let mut plan = self.plan();
        let mut started = self.start(&plan);
        for _ in 1..ATTEMPTS {
            let now = self.plan();
            if started.is_ok() && now == plan {
                break;
            }
            started = self.start(&now);
            plan = now;
        }
        if self.active.replace(started?).is_some() {
            // Events that the old watcher had not yet passed on are lost with it.
            _ = self.hints.try_send(());
        }
        Ok(())
    }

    fn start(&self, plan: &[Folder]) -> Result<RecommendedWatcher, Diagnostic> {
        let (wanted, hints, outdated) = (self.wanted(), self.hints.clone(), self.outdated.clone());
        let handler = move |event: notify::Result<Event>| {
            let (matters, moves_folders) = match event {
                Ok(event) if !event.need_rescan() => judge(&event, &wanted),
                _ => (true, true),
            };
            outdated.fetch_or(moves_folders, Ordering::SeqCst);
            if matters || moves_folders {
                // A full channel already holds the same hint.
                _ = hints.try_send(());
            }
        };
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher =
            RecommendedWatcher::new(handler, config).map_err(|error| cannot_watch(&self.roots[0], &error))?;
        for Folder { path, with_subfolders } in plan {
            let mode = if *with_subfolders { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            match watcher.watch(path, mode) {
                // Content can't be read from a folder that can't be entered, such as a service account's home.
                Err(notify::Error { kind: notify::ErrorKind::Io(error), .. })
                    if error.kind() == std::io::ErrorKind::PermissionDenied => {}
                result => result.map_err(|error| cannot_watch(path, &error))?,
            }
        }
        Ok(watcher)
    }
}

/// Whether an event touches a visible file in a wanted folder, and whether such a folder itself came or went.
fn judge(event: &Event, wanted: &[Folder]) -> (bool, bool) {
    let folded = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    let comes_or_goes =
        matches!(event.kind, EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    let (mut matters, mut moves_folders) = (false, false);
    for path in event.paths.iter().map(|path| folded(path)) {
        for folder in wanted {
            let folder_path = folded(&folder.path);
            moves_folders |= comes_or_goes && folder_path.starts_with(&path);
            matters |= path.strip_prefix(&folder_path).is_ok_and(|rest| {
                (folder.with_subfolders || rest.iter().count() == 1)
                    && !rest.iter().any(|part| part.as_encoded_bytes().starts_with(b"."))
            });
        }
    }
    (matters, moves_folders)
}
