//! What the workspace does for a scenario: trying a text, exporting its map, and making a battle of a war.

use std::path::PathBuf;

use warpfleet_content::author;
use warpfleet_content::{Diagnostic, Mode, check_file};

use super::{Document, DocumentId, Failure, Task, Workspace, with_unsaved};

impl Workspace {
    /// The first error that a document would have with this text.
    pub fn error_in(&self, id: &DocumentId, text: &str) -> Option<Diagnostic> {
        let edited = with_unsaved(&self.search, self.unsaved()).with(id.file(), text.to_owned());
        check_file(&edited, &id.file()).into_iter().find(Diagnostic::is_error)
    }

    pub fn active_war(&self) -> Option<&DocumentId> {
        let is_war = |document: &&Document| document.outlook().is_some_and(|it| it.scenario().mode == Mode::War);
        self.active().filter(is_war).map(|document| &document.id)
    }

    pub fn export_map(&mut self, id: &DocumentId, path: PathBuf) {
        if let Some(outlook) = self.document(id).and_then(Document::outlook).cloned() {
            self.export = Some(Task::spawn(&self.ctx, move || outlook.export(path)));
        }
    }

    pub(super) fn finish_export(&mut self) -> Result<(), Failure> {
        let exported = Task::finish(&mut self.export).transpose();
        if let Some(path) = exported.map_err(|error| Failure::new("The map was not exported", [error]))? {
            self.notice = format!("Exported {}", path.display());
        }
        Ok(())
    }

    pub fn battle_of_war(&mut self, id: &DocumentId) -> Result<DocumentId, Failure> {
        let text = self.document(id).map_or("", Document::text);
        let battle = author::battle_of_war(&self.search, &id.file(), text)
            .map_err(|error| Failure::new("The battle could not be made", [error]))?;
        self.note_change();
        Ok(DocumentId::File(battle))
    }
}
