//! What the workspace does to files: saving, renaming, deleting, making designs, and playing them.

use warpfleet_cli::Output;
use warpfleet_content::author::{self, DesignLocation};
use warpfleet_content::{ContentPath, Diagnostic, ModelPath, ServerConfig};

use super::game::{Battle, RunningGame};
use super::{DocumentId, Failure, Group, Workspace};

impl Workspace {
    /// Whether they are all saved now; one that has changed on disk waits for the user's choice instead.
    pub fn save(&mut self, ids: &[DocumentId]) -> Result<bool, Failure> {
        let search = self.search.clone();
        let errors: Vec<Diagnostic> =
            ids.iter().filter_map(|id| self.change(id, |document| document.save(&search))?.err()).collect();
        if !errors.is_empty() {
            return Err(Failure::new("Not saved. Your changes are still here", errors));
        }
        let saved = !ids.iter().any(|id| self.is_modified(id));
        if saved && !ids.is_empty() {
            self.notice = format!("Saved {}", ids.iter().map(DocumentId::name).collect::<Vec<_>>().join(", "));
        }
        Ok(saved)
    }

    pub fn save_all(&mut self) -> Result<bool, Failure> {
        self.save(&self.modified().map(|document| document.id.clone()).collect::<Vec<_>>())
    }

    pub fn create(&mut self, starter: author::Starter, title: &str) -> Result<DocumentId, Failure> {
        let path =
            starter.create(&self.search, title).map_err(|error| Failure::new("The file was not made", [error]))?;
        self.note_change();
        self.notice = format!("Made {path}");
        Ok(DocumentId::File(path))
    }

    pub fn users_of(&self, id: &DocumentId) -> Vec<ContentPath> {
        let mut users: Vec<_> =
            author::references(&self.search, &id.file()).into_iter().map(|found| found.file).collect();
        users.dedup();
        users
    }

    /// Saves first, since references are rewritten on disk. Gives the new id.
    pub fn rename(&mut self, id: &DocumentId, name: &str) -> Result<Option<DocumentId>, Failure> {
        if name == id.name() || !self.save_all()? {
            return Ok(None);
        }
        let renamed = author::rename(&self.search, &id.file(), name)
            .map_err(|error| Failure::new(format!("{} could not be renamed", id.name()), [error]))?;
        let renamed = DocumentId::of(renamed.path);
        self.change(id, |document| document.id = renamed.clone());
        self.follow_disk();
        self.notice = format!("Renamed {} to {}", id.name(), renamed.name());
        Ok(Some(renamed))
    }

    pub fn delete(&mut self, id: &DocumentId) -> Result<(), Failure> {
        author::delete(&self.search, &id.file())
            .map_err(|error| Failure::new(format!("{} could not be deleted", id.name()), [error]))?;
        self.close(id);
        self.follow_disk();
        self.notice = format!("Deleted {}", id.name());
        Ok(())
    }

    pub fn make_design(&mut self, model: &ModelPath) -> Result<DesignLocation, Failure> {
        let made = author::make_design(&self.search, model)
            .map_err(|error| Failure::new("The design could not be made", [error]))?;
        self.note_change();
        self.notice = format!("Made the design {} in {}. Press F5 to fly it", made.design.id, made.file);
        Ok(made)
    }

    /// Saves everything, then plays `design`, or else whatever the active document is about.
    pub fn play(&mut self, design: Option<DesignLocation>, output: Output) -> Result<(), Failure> {
        if !self.save_all()? {
            return Ok(());
        }
        let battle = match design.map_or_else(|| self.active_design(), |design| Ok(Some(design)))? {
            Some(subject) => (author::trial_scenario(&self.search, &subject))
                .map(|scenario| Battle { scenario, ship: Some(subject.design.id.clone()) })
                .map_err(|error| vec![error]),
            None => self.active_battle(),
        };
        let battle = battle.map_err(|errors| Failure::new("This cannot be played yet", errors))?;
        if self.game.as_ref().is_some_and(|game| game.battle == battle) {
            self.notice = "Saved. The running game shows it".into();
            return Ok(());
        }
        self.notice = format!("Playing {}. Whatever you save appears in the game", battle.scenario.stem());
        let game = RunningGame::start(&self.ctx, self.folder(), battle, output);
        let game = game.map_err(|error| {
            Failure::new("The game could not be started", [Diagnostic::error("", error.to_string())])
        })?;
        self.game = Some(game);
        Ok(())
    }

    pub fn stop_game(&mut self) {
        self.game = None;
        self.notice = "Stopped the game".into();
    }

    /// A model that no design uses gets one. The files are asked, since the catalog may lag behind a save.
    fn active_design(&mut self) -> Result<Option<DesignLocation>, Failure> {
        let Some(id) = self.active().map(|document| document.id.clone()) else { return Ok(None) };
        match (author::designs(&self.search).into_iter().find(|found| id.is_about(&found.file, &found.design)), &id) {
            (None, DocumentId::Model(model)) => self.make_design(model).map(Some),
            (found, _) => Ok(found),
        }
    }

    /// The active scenario, or else the one being played, or else the server's own.
    fn active_battle(&self) -> Result<Battle, Vec<Diagnostic>> {
        let active = self.active().filter(|document| self.catalog.group_of(&document.id) == Group::Scenarios);
        let scenario = match (active, &self.game) {
            (Some(document), _) => document.id.file(),
            (None, Some(game)) => return Ok(game.battle.clone()),
            (None, None) => {
                self.search.with_scenario(ServerConfig::load(&self.search)?.scenario).map_err(|error| vec![error])?.1
            }
        };
        Ok(Battle { scenario, ship: None })
    }
}
