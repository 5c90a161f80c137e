//! One content folder and the work on it: open documents, the catalog, background jobs and the running game.

mod background;
mod catalog;
mod document;
mod files;
mod game;
mod history;
mod id;
mod model;
mod outlook;
mod recovery;
mod scenarios;
mod task;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use background::{Finding, Originals};
pub use catalog::{Catalog, Entry, Group, Problem};
pub use document::Document;
use game::RunningGame;
use history::StepName;
pub use id::DocumentId;
pub use model::{Handle, ModelEdit, ModelState};
pub use outlook::{Outlook, StartingShip};
use recovery::{Draft, Recovery};
pub use task::Task;
use warpfleet_content::author::Import;
use warpfleet_content::{ContentPath, Diagnostic, Loader, Overlay, SearchPath, Severity, Watcher};

use crate::action::{Keep, Unsaved};
use crate::command::Command;

/// The editor's own files lie in this hidden folder of the user's home, where nothing is watched.
pub const PRIVATE_FOLDER: &str = ".editor";

/// Something the user asked for that could not be done.
pub struct Failure {
    pub title: String,
    pub diagnostics: Vec<Diagnostic>,
}

impl Failure {
    pub fn new(title: impl Into<String>, diagnostics: impl IntoIterator<Item = Diagnostic>) -> Self {
        Self { title: title.into(), diagnostics: diagnostics.into_iter().collect() }
    }
}

pub struct Workspace {
    ctx: egui::Context,
    search: SearchPath,
    /// The most recently active last.
    documents: Vec<Document>,
    catalog: Catalog,
    catalog_outdated: bool,
    originals: Originals,
    originals_outdated: bool,
    /// Warnings about the open models that only the editor can give.
    model_problems: Vec<Problem>,
    loader: Arc<Mutex<Loader>>,
    job: Option<Task<Finding>>,
    import: Option<Task<Result<Import, Diagnostic>>>,
    export: Option<Task<Result<PathBuf, Diagnostic>>>,
    just_imported: Option<DocumentId>,
    watcher: Result<Watcher, Diagnostic>,
    disk_hint: Arc<AtomicBool>,
    recovery: Recovery,
    game: Option<RunningGame>,
    notice: String,
}

impl Workspace {
    pub fn new(ctx: &egui::Context, search: SearchPath) -> Self {
        let disk_hint = Arc::new(AtomicBool::new(true));
        let (hint, window) = (disk_hint.clone(), ctx.clone());
        let watcher = Watcher::new(&search, move || {
            hint.store(true, Ordering::SeqCst);
            window.request_repaint();
        });
        Self {
            ctx: ctx.clone(),
            recovery: Recovery::new(search.home().join(PRIVATE_FOLDER).join("autosave"), search.folder_in_use()),
            search,
            documents: Vec::new(),
            catalog: Catalog::default(),
            catalog_outdated: true,
            originals: Originals::default(),
            originals_outdated: true,
            model_problems: Vec::new(),
            loader: Arc::default(),
            job: None,
            import: None,
            export: None,
            just_imported: None,
            watcher,
            disk_hint,
            game: None,
            notice: String::new(),
        }
    }

    pub fn search(&self) -> &SearchPath {
        &self.search
    }

    pub fn folder(&self) -> &Path {
        self.search.folder_in_use()
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The last thing that happened.
    pub fn notice(&self) -> &str {
        &self.notice
    }

    pub fn active(&self) -> Option<&Document> {
        self.documents.last()
    }

    pub fn document(&self, id: &DocumentId) -> Option<&Document> {
        self.documents.iter().find(|document| document.id == *id)
    }

    pub fn modified(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|document| document.is_modified())
    }

    pub fn is_modified(&self, id: &DocumentId) -> bool {
        self.document(id).is_some_and(Document::is_modified)
    }

    pub fn conflict(&self) -> Option<&DocumentId> {
        self.documents.iter().find(|document| document.has_conflict()).map(|document| &document.id)
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let starts = self.documents.iter().flat_map(|document| &document.start_problems);
        self.catalog.problems.iter().chain(&self.originals.problems).chain(&self.model_problems).chain(starts)
    }

    pub fn worst_problem(&self, id: &DocumentId) -> Option<Severity> {
        let own = self.problems().filter(|problem| problem.document.as_ref() == Some(id));
        own.map(|problem| problem.diagnostic.severity).min()
    }

    /// Whether a command would do anything now.
    pub fn allows(&self, command: Command) -> bool {
        use Command as C;
        let document = self.active();
        let model = document.and_then(Document::model).filter(|model| model.is_editable());
        let any_selected = |pinned| model.is_some_and(|m| m.selected_nodes().any(|node| m.is_pinned(node) == pinned));
        match command {
            C::New(_) | C::Import | C::OpenFolder | C::Quit | C::Palette | C::ResetLayout | C::Play => true,
            C::Save => document.is_some_and(Document::is_modified),
            C::SaveAll => self.modified().next().is_some(),
            C::Rename | C::Delete => document.is_some_and(|document| !self.catalog.is_shipped(&document.id)),
            C::ExportMap => self.active_war().is_some(),
            C::CloseTab => document.is_some(),
            C::Undo => {
                document.and_then(Document::next_undo).is_some() || model.is_some_and(ModelState::is_mid_gesture)
            }
            C::Redo => document.and_then(Document::next_redo).is_some(),
            C::Pin => any_selected(false),
            C::Unpin => any_selected(true),
            C::SelectAllNodes | C::ToggleMirror | C::ResetRing | C::MakeDesign => model.is_some(),
            C::AddWeaponMount | C::AddEngineMount | C::ResetMounts => model.is_some(),
            C::StopGame => self.game.is_some(),
        }
    }

    /// Makes a document the active one, opening it if need be.
    pub fn open(&mut self, id: &DocumentId) -> Result<(), Failure> {
        let document = match self.documents.iter().position(|document| document.id == *id) {
            Some(index) => self.documents.remove(index),
            None => Document::open(&self.search, id.clone())
                .map_err(|error| Failure::new(format!("{} could not be opened", id.name()), [error]))?,
        };
        self.documents.push(document);
        Ok(())
    }

    /// Unsaved edits are dropped.
    pub fn close(&mut self, id: &DocumentId) {
        self.documents.retain(|document| document.id != *id);
        self.note_change();
    }

    pub fn revise(&mut self, id: &DocumentId, step: &str, text: String) {
        self.change(id, |document| document.set_text(StepName::repeating(step), text));
    }

    pub fn edit_model(&mut self, id: &DocumentId, edit: ModelEdit) {
        self.document_mut(id).into_iter().for_each(|document| document.edit_model(edit.clone()));
    }

    pub fn undo(&mut self, id: &DocumentId) {
        self.change(id, Document::undo);
        self.notice =
            self.document(id).and_then(Document::next_redo).map(|step| format!("Undid {step}")).unwrap_or_default();
    }

    pub fn redo(&mut self, id: &DocumentId) {
        self.change(id, Document::redo);
        self.notice =
            self.document(id).and_then(Document::next_undo).map(|step| format!("Redid {step}")).unwrap_or_default();
    }

    pub fn resolve(&mut self, id: &DocumentId, keep: Keep) {
        self.change(id, |document| document.resolve(keep));
    }

    /// The documents that a killed editor left unsaved.
    pub fn recoverable(&self) -> Vec<DocumentId> {
        self.recovery.found().iter().map(|draft| draft.document.clone()).collect()
    }

    /// The old autosave goes only when the new one is written.
    pub fn recover(&mut self, unsaved: Unsaved) -> Result<(), Failure> {
        if unsaved == Unsaved::Keep {
            for draft in self.recovery.found().to_vec() {
                self.open(&draft.document)?;
                self.change(&draft.document, |document| document.recover(draft.text, draft.began_from));
            }
            self.autosave().map_err(|error| Failure::new("Autosave is not working", [error]))?;
        }
        self.recovery.discard_found();
        Ok(())
    }

    /// Ends the work on this folder: whatever is still unsaved was meant to be dropped.
    pub fn abandon(&mut self) {
        self.documents.clear();
        let _ = self.autosave();
    }

    /// Call once for each frame drawn.
    pub fn begin_frame(&mut self) {
        let (pressed, held) = self.ctx.input(|input| (input.pointer.any_pressed(), input.pointer.any_down()));
        self.documents.iter_mut().for_each(|document| document.history.follow_pointer(pressed, held));
        self.documents.iter_mut().filter_map(Document::model_mut).for_each(ModelState::step);
    }

    /// Ends gestures that the user has let go of, and sets off whatever the latest changes call for.
    pub fn catch_up(&mut self) {
        if !self.ctx.input(|input| input.pointer.any_down()) {
            let ready = self.documents.iter_mut().filter(|document| document.model().is_some_and(|m| !m.awaits_hull()));
            if ready.map(Document::finish_gesture).filter(|&changed| changed).count() > 0 {
                self.note_change();
            }
        }
        self.update_previews();
        self.start_next_job();
        self.model_problems = self.documents.iter().filter_map(pin_warning).collect();
        if self.documents.iter().filter_map(Document::model).any(ModelState::is_moving) {
            self.ctx.request_repaint();
        }
        match self.recovery.due_in() {
            Some(wait) if !wait.is_zero() => self.ctx.request_repaint_after(wait),
            Some(_) => _ = self.autosave().map_err(|error| self.notice = format!("Autosave is not working: {error}")),
            None => {}
        }
    }

    /// On this thread, so that a view never lags behind its text.
    fn update_previews(&mut self) {
        if self.documents.iter().any(|document| document.preview_outdated) {
            let edited = with_unsaved(&self.search, self.unsaved());
            self.documents.iter_mut().for_each(|document| document.update_preview(&edited));
            self.ctx.request_repaint();
        }
    }

    fn unsaved(&self) -> Vec<(ContentPath, Vec<u8>)> {
        self.modified().map(Document::contents).collect()
    }

    fn autosave(&mut self) -> Result<(), Diagnostic> {
        let edited = self.documents.iter().filter(|document| document.stored_text() != Some(document.text()));
        let drafts = edited.map(|document| Draft {
            document: document.id.clone(),
            began_from: document.stored_text().map(str::to_owned),
            text: document.text().to_owned(),
        });
        self.recovery.write(drafts.collect())
    }

    fn document_mut(&mut self, id: &DocumentId) -> Option<&mut Document> {
        self.documents.iter_mut().find(|document| document.id == *id)
    }

    fn change<R>(&mut self, id: &DocumentId, change: impl FnOnce(&mut Document) -> R) -> Option<R> {
        self.note_change();
        self.document_mut(id).map(change)
    }

    fn note_change(&mut self) {
        self.catalog_outdated = true;
        self.recovery.note_change();
        self.ctx.request_repaint();
    }
}

/// The content as it would be if everything were saved.
fn with_unsaved(search: &SearchPath, unsaved: Vec<(ContentPath, Vec<u8>)>) -> Overlay<'_> {
    unsaved.into_iter().fold(Overlay::new(search), |overlay, (path, bytes)| overlay.with(path, bytes))
}

fn pin_warning(document: &Document) -> Option<Problem> {
    let message = document.model()?.pin_warning()?;
    let diagnostic = Diagnostic::warning(document.id.file().as_str(), message);
    Some(Problem { diagnostic, document: Some(document.id.clone()), in_text: false })
}
