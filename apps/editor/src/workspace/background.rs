//! Keeps hulls, imported copies and the catalog up to date, one job at a time, off the UI thread.

use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use warpfleet_content::author::{self, Import};
use warpfleet_content::{Axes, Diagnostic, Hull, Loader, ModelPath, SearchPath, Source};

use super::game::RunningGame;
use super::{Catalog, DocumentId, Failure, Problem, Task, Workspace, with_unsaved};

type Job = Box<dyn FnOnce(&mut Loader, &SearchPath) -> Finding + Send>;

pub(super) enum Finding {
    Hull(DocumentId, Axes, Result<Arc<Hull>, Diagnostic>),
    Originals(Originals),
    Catalog(Box<Catalog>),
}

/// The state of the artists' own files, from which models were imported.
#[derive(Default)]
pub(super) struct Originals {
    folders: Vec<PathBuf>,
    updated: Vec<ModelPath>,
    pub problems: Vec<Problem>,
}

/// Work in progress, for the status line.
pub struct Work {
    pub label: String,
    pub elapsed: Duration,
    pub can_cancel: bool,
}

impl Workspace {
    pub fn work(&self) -> Option<Work> {
        let import = self.import.as_ref().map(|task| (task.elapsed(), "Importing", true));
        let export = self.export.as_ref().map(|task| (task.elapsed(), "Exporting", false));
        let (elapsed, label, can_cancel) =
            import.or(export).or(self.job.as_ref().map(|task| (task.elapsed(), "Reading content", false)))?;
        Some(Work { label: label.into(), elapsed, can_cancel })
    }

    /// Nothing is written until the OBJ has converted, so a failed or cancelled import leaves no trace.
    pub fn import(&mut self, original: PathBuf) {
        let search = self.search.clone();
        self.import = Some(Task::spawn(&self.ctx, move || Import::prepare(&search, &original)));
    }

    pub fn cancel_import(&mut self) {
        self.import = None;
        self.notice = "Import cancelled".into();
    }

    /// Takes in whatever has happened since the last call. Gives the model of an import that has just ended.
    pub fn advance(&mut self) -> Result<Option<DocumentId>, Failure> {
        if let Some(clean) = self.game.as_mut().and_then(RunningGame::ended) {
            self.game = None;
            self.notice = if clean { "The game has closed" } else { "The game failed; its output says why" }.into();
        }
        if self.disk_hint.swap(false, Ordering::SeqCst) {
            self.follow_disk();
        }
        if let Some(finding) = Task::finish(&mut self.job) {
            self.take(finding);
        }
        self.finish_export()?;
        let imported = Task::finish(&mut self.import).map(|import| import?.write(&self.search)).transpose();
        let imported = imported.map_err(|error| Failure::new("The model could not be imported", [error]))?;
        let imported = imported.map(DocumentId::Model);
        if let Some(id) = &imported {
            self.notice = format!("Imported {}. Exporting it again updates it here", id.name());
            self.just_imported = Some(id.clone());
            self.follow_disk();
        }
        Ok(imported)
    }

    pub(super) fn follow_disk(&mut self) {
        for document in &mut self.documents {
            // A file that cannot be read is in the catalog's problems.
            let _ = document.follow_disk(&self.search);
            document.model_mut().into_iter().for_each(|model| model.doubt_hull());
        }
        self.originals_outdated = true;
        self.note_change();
    }

    pub(super) fn start_next_job(&mut self) {
        if self.job.is_some() {
            return;
        }
        self.job = self.next_job().map(|job| {
            let (search, loader) = (self.search.clone(), self.loader.clone());
            Task::spawn(&self.ctx, move || job(&mut loader.lock().unwrap_or_else(PoisonError::into_inner), &search))
        });
    }

    fn next_job(&mut self) -> Option<Job> {
        if std::mem::take(&mut self.originals_outdated) {
            return Some(Box::new(|_, search| Finding::Originals(follow_originals(search))));
        }
        for document in &mut self.documents {
            if let DocumentId::Model(path) = document.id.clone()
                && let Some(model) = document.model_mut()
                && let Some(axes) = model.wanted_hull()
            {
                model.start_converting();
                let id = document.id.clone();
                return Some(Box::new(move |loader, search| Finding::Hull(id, axes, loader.hull(search, &path, axes))));
            }
        }
        // Until a gesture is in the text, a survey would convert the hull back to its old axes.
        let mid_gesture = self.documents.iter().any(|document| document.model().is_some_and(|m| m.is_mid_gesture()));
        if mid_gesture || !std::mem::take(&mut self.catalog_outdated) {
            return None;
        }
        let unsaved = self.unsaved();
        Some(Box::new(|loader, search| {
            Finding::Catalog(Box::new(Catalog::survey(loader, search, &with_unsaved(search, unsaved))))
        }))
    }

    fn take(&mut self, finding: Finding) {
        match finding {
            Finding::Catalog(catalog) => {
                self.catalog.replace_with(*catalog);
                // A scenario's preview also follows the files that it names.
                self.documents.iter_mut().for_each(|document| document.preview_outdated |= document.model().is_none());
            }
            Finding::Hull(id, axes, hull) => {
                let shrink_on = self.just_imported.take_if(|imported| *imported == id).is_some();
                if let Some(model) = self.document_mut(&id).and_then(|document| document.model_mut()) {
                    model.take_hull(axes, hull, shrink_on);
                }
            }
            Finding::Originals(mut originals) => {
                if let Some(model) = originals.updated.first() {
                    self.notice = format!("Updated {} from its original", model.name());
                }
                let watching = self.watcher.as_ref().map_err(Clone::clone);
                if let Err(diagnostic) = watching.and_then(|watcher| watcher.also_watch(originals.folders.clone())) {
                    originals.problems.push(Problem { diagnostic, document: None, in_text: false });
                }
                self.originals = originals;
            }
        }
    }
}

fn follow_originals(search: &SearchPath) -> Originals {
    let mut originals = Originals::default();
    for model in ModelPath::among(&search.list()) {
        let reimport = author::reimport(search, &model);
        originals.folders.extend(reimport.folders);
        match reimport.changed {
            Ok(changed) => originals.updated.extend(changed.then_some(model)),
            Err(diagnostic) => {
                originals.problems.push(Problem {
                    diagnostic,
                    document: Some(DocumentId::Model(model)),
                    in_text: false,
                });
            }
        }
    }
    originals
}
