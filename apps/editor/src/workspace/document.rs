//! An open document. Its text is the truth: undo, the unsaved mark and saving all go by the text alone.

use warpfleet_content::{ContentPath, Diagnostic, ModelSettings, Preview, SearchPath, Source};
use warpfleet_lang::Encoding;

use super::history::{History, StepName};
use super::model::{ModelEdit, ModelState};
use super::{DocumentId, Outlook, Problem};
use crate::action::Keep;

/// A file as it is on disk, and how to write it back the same way.
#[derive(Clone, Default, PartialEq)]
struct Stored {
    /// With LF for CRLF if `uses_crlf`.
    text: String,
    encoding: Encoding,
    /// Every line ends in CRLF. A file with mixed ends keeps them in its text.
    uses_crlf: bool,
}

impl Stored {
    /// `None` if the file is gone. A model without a `.ron` has the default settings.
    fn read(search: &SearchPath, id: &DocumentId) -> Result<Option<Self>, Diagnostic> {
        let entry = match id {
            DocumentId::File(path) => search.find(path).ok(),
            DocumentId::Model(model) => match ModelSettings::entry(search, model) {
                None => return Ok(Some(Self { text: ModelSettings::default().to_text(), ..Self::default() })),
                found => found,
            },
        };
        let Some(entry) = entry else { return Ok(None) };
        let (text, encoding) = entry.read()?.text()?;
        let uses_crlf = text.contains('\n') && text.matches('\n').count() == text.matches("\r\n").count();
        Ok(Some(Self { text: if uses_crlf { text.replace("\r\n", "\n") } else { text }, encoding, uses_crlf }))
    }
}

pub struct Document {
    pub id: DocumentId,
    text: String,
    /// What the edits started from; `None` once the file has been deleted.
    stored: Option<Stored>,
    /// What another program saved while there were edits, until the user chooses.
    conflict: Option<Stored>,
    pub(super) history: History,
    model: Option<ModelState>,
    /// From the last text without errors.
    preview: Option<Preview>,
    pub(super) preview_outdated: bool,
    is_broken: bool,
    /// Of the last scenario that a game could start from.
    outlook: Option<Outlook>,
    /// What is unfair in a scenario's start, or prevents it.
    pub(super) start_problems: Vec<Problem>,
}

impl Document {
    pub(super) fn open(search: &SearchPath, id: DocumentId) -> Result<Self, Diagnostic> {
        let stored = Stored::read(search, &id)?;
        let text = stored.as_ref().map(|stored| stored.text.clone()).unwrap_or_default();
        let model = matches!(id, DocumentId::Model(_)).then(ModelState::default);
        let mut document = Self {
            id,
            text,
            stored,
            conflict: None,
            history: History::default(),
            model,
            preview: None,
            preview_outdated: false,
            is_broken: false,
            outlook: None,
            start_problems: Vec::new(),
        };
        document.text_changed();
        Ok(document)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn model(&self) -> Option<&ModelState> {
        self.model.as_ref()
    }

    /// What a design file or a scenario describes. It is the same `Arc` for as long as that stays the same.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// Whether the preview is of an older text, which a form must not edit by.
    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    pub(super) fn update_preview(&mut self, source: &dyn Source) {
        if std::mem::take(&mut self.preview_outdated) {
            let preview = Preview::read(source, &self.id.file());
            self.is_broken = preview.is_none();
            if preview.is_some() && preview != self.preview {
                self.preview = preview;
            }
            self.update_outlook();
        }
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()
    }

    fn update_outlook(&mut self) {
        let Some(Preview::Scenario(content)) = self.preview.as_ref().filter(|_| !self.is_broken) else {
            return self.start_problems.clear();
        };
        let made = Outlook::new(content, self.outlook.as_ref()).map(|outlook| &*self.outlook.insert(outlook));
        self.is_broken = made.is_err();
        let diagnostics = match made {
            Ok(outlook) => outlook.diagnostics(&self.id.file(), &self.text),
            Err(cause) => vec![Diagnostic::error(self.id.file().as_str(), cause)],
        };
        let problem = |diagnostic| Problem { diagnostic, document: Some(self.id.clone()), in_text: true };
        self.start_problems = diagnostics.into_iter().map(problem).collect();
    }

    pub(super) fn model_mut(&mut self) -> Option<&mut ModelState> {
        self.model.as_mut()
    }

    pub(super) fn stored_text(&self) -> Option<&str> {
        self.stored.as_ref().map(|stored| stored.text.as_str())
    }

    pub fn is_modified(&self) -> bool {
        self.stored_text() != Some(&self.text) || self.model().is_some_and(ModelState::is_mid_gesture)
    }

    pub fn has_conflict(&self) -> bool {
        self.conflict.is_some()
    }

    pub fn next_undo(&self) -> Option<&str> {
        self.history.next_undo()
    }

    pub fn next_redo(&self) -> Option<&str> {
        self.history.next_redo()
    }

    pub(super) fn set_text(&mut self, step: StepName, text: String) {
        self.finish_gesture();
        self.record(step, text);
        self.text_changed();
    }

    pub(super) fn edit_model(&mut self, edit: ModelEdit) {
        if self.model().is_some_and(|model| model.is_other_gesture(&edit)) {
            self.finish_gesture();
        }
        self.model.iter_mut().for_each(|model| model.edit(edit.clone()));
    }

    /// Writes a model's changed settings into the text, as one step. Whether there were any.
    pub(super) fn finish_gesture(&mut self) -> bool {
        let Some((step, text)) = self.model.as_mut().and_then(ModelState::finish_gesture) else { return false };
        self.record(step, text);
        true
    }

    pub(super) fn undo(&mut self) {
        self.finish_gesture();
        self.history.undo(&mut self.text);
        self.text_changed();
    }

    pub(super) fn redo(&mut self) {
        self.finish_gesture();
        self.history.redo(&mut self.text);
        self.text_changed();
    }

    /// The file and bytes that saving would write.
    pub(super) fn contents(&self) -> (ContentPath, Vec<u8>) {
        let Stored { encoding, uses_crlf, .. } = self.stored.clone().unwrap_or_default();
        let text = if uses_crlf { &self.text.replace('\n', "\r\n") } else { &self.text };
        (self.id.file(), encoding.encode(text))
    }

    /// Never replaces what another program has saved unseen: that becomes a conflict, and the edits stay unsaved.
    pub(super) fn save(&mut self, search: &SearchPath) -> Result<(), Diagnostic> {
        self.finish_gesture();
        self.follow_disk(search)?;
        if self.is_modified() && !self.has_conflict() {
            let (path, bytes) = self.contents();
            search.save(&path, &bytes)?;
            self.stored.get_or_insert_default().text.clone_from(&self.text);
            self.history.close_step();
        }
        Ok(())
    }

    /// Takes up a change on disk, or notes a conflict if there are unsaved edits.
    pub(super) fn follow_disk(&mut self, search: &SearchPath) -> Result<(), Diagnostic> {
        let on_disk = Stored::read(search, &self.id)?;
        self.conflict = None;
        match on_disk {
            Some(on_disk) if self.stored_text() != Some(&on_disk.text) && on_disk.text != self.text => {
                let has_edits = self.is_modified() && (self.stored.is_some() || self.next_undo().is_some());
                self.conflict = Some(on_disk);
                if !has_edits {
                    self.resolve(Keep::Disk);
                }
            }
            on_disk => self.stored = on_disk,
        }
        Ok(())
    }

    pub(super) fn resolve(&mut self, keep: Keep) {
        let Some(on_disk) = self.conflict.take() else { return };
        if keep == Keep::Disk {
            self.set_text(StepName::once("load from disk"), on_disk.text.clone());
        }
        self.stored = Some(on_disk);
    }

    /// Brings back autosaved edits. If the file has changed since they began, that is a conflict.
    pub(super) fn recover(&mut self, text: String, began_from: Option<String>) {
        self.set_text(StepName::once("recovery"), text);
        if self.stored_text() != began_from.as_deref() && self.is_modified() {
            self.conflict = self.stored.take();
        }
    }

    fn record(&mut self, step: StepName, text: String) {
        if text != self.text {
            self.history.record(step, std::mem::replace(&mut self.text, text));
        }
    }

    fn text_changed(&mut self) {
        self.preview_outdated = self.model.is_none();
        if let Some(model) = &mut self.model {
            model.read(ModelSettings::parse(self.id.file().as_str(), self.text.as_bytes()));
        }
    }
}
