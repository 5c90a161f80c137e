//! The one place where what the user asked for changes the workspace.

use egui::ViewportCommand;
use warpfleet_asp::NODE_COUNT;
use warpfleet_content::{Diagnostic, SearchPath};
use warpfleet_game::Audio;

use super::Editor;
use super::dock::Pane;
use crate::action::{Action, Exit, Unsaved};
use crate::command::Command;
use crate::dialogs::{Dialog, Export, PathPicker, Wanted};
use crate::panels;
use crate::workspace::{DocumentId, Failure, Handle, ModelEdit, Problem, Workspace};

impl Editor {
    pub(super) fn apply(&mut self, ctx: &egui::Context, action: Action) -> Result<(), Failure> {
        ctx.request_repaint();
        let workspace = &mut self.workspace;
        match action {
            Action::Run(command) if workspace.allows(command) => self.run(ctx, command)?,
            Action::Run(_) => {}
            Action::Open(id) => self.open(&id)?,
            Action::GoTo(problem) => self.go_to(ctx, problem)?,
            Action::EditText(id, text) => workspace.revise(&id, "typing", text),
            Action::Revise(id, step, text) => workspace.revise(&id, &step, text),
            Action::Create(starter, title) => {
                let id = workspace.create(starter, &title)?;
                self.open(&id)?;
            }
            Action::EditModel(id, edit) => workspace.edit_model(&id, edit),
            Action::Import(path) => {
                self.remembered.last_import = Some(path.clone());
                workspace.import(path);
            }
            Action::CancelImport => workspace.cancel_import(),
            Action::PlayDesign(design) => workspace.play(Some(design), self.output)?,
            Action::Hear(path) => {
                let search = workspace.search();
                self.audio.get_or_insert_with(|| Audio::new(search.clone())).audition(search, &path);
            }
            Action::ExportMap(id, path) => workspace.export_map(&id, path),
            Action::PlayAsBattle(war) => {
                let battle = workspace.battle_of_war(&war)?;
                self.open(&battle)?;
                self.workspace.play(None, self.output)?;
            }
            Action::AskRename(id) => {
                self.dialog = Some(Dialog::Rename { name: id.name().into(), users: workspace.users_of(&id), id });
            }
            Action::Rename(id, name) => {
                if let Some(renamed) = workspace.rename(&id, &name)? {
                    self.remembered.dock.replace(&Pane::Document(id), Pane::Document(renamed));
                }
            }
            Action::AskDelete(id) => self.dialog = Some(Dialog::Delete { users: workspace.users_of(&id), id }),
            Action::Delete(id) => {
                workspace.delete(&id)?;
                self.close(&id);
            }
            Action::Close(id) => self.ask_to_leave(ctx, Exit::Close(id))?,
            Action::OpenFolder(folder) if folder == workspace.folder() => {}
            Action::OpenFolder(folder) => self.ask_to_leave(ctx, Exit::OpenFolder(folder))?,
            Action::Leave(exit, unsaved) => {
                if unsaved == Unsaved::Discard || self.workspace.save(&self.left_unsaved(&exit))? {
                    self.leave(ctx, exit)?;
                }
            }
            Action::Resolve(id, keep) => workspace.resolve(&id, keep),
            Action::Recover(unsaved) => {
                let documents = workspace.recoverable();
                workspace.recover(unsaved)?;
                documents.iter().filter(|_| unsaved == Unsaved::Keep).try_for_each(|id| self.open(id))?;
            }
        }
        Ok(())
    }

    fn run(&mut self, ctx: &egui::Context, command: Command) -> Result<(), Failure> {
        let workspace = &mut self.workspace;
        match command {
            Command::New(starter) => self.dialog = Some(Dialog::New { starter, title: String::new() }),
            Command::Import => {
                let last = self.remembered.last_import.as_deref().and_then(|path| path.parent()).map(Into::into);
                let start = last.or(std::env::current_dir().ok()).unwrap_or_default();
                self.dialog = Some(Dialog::Pick(PathPicker::new(Wanted::Model, &start)));
            }
            Command::OpenFolder => {
                self.dialog = Some(Dialog::Pick(PathPicker::new(Wanted::Folder, workspace.folder())))
            }
            Command::SaveAll => _ = workspace.save_all()?,
            Command::Quit => self.ask_to_leave(ctx, Exit::Quit)?,
            Command::Palette => self.dialog = Some(Dialog::Palette(Default::default())),
            Command::ResetLayout => self.reset_layout(),
            Command::Play if let Some(war) = workspace.active_war() => self.dialog = Some(Dialog::War(war.clone())),
            Command::Play => workspace.play(None, self.output)?,
            Command::StopGame => workspace.stop_game(),
            _ => {
                if let Some(id) = workspace.active().map(|document| document.id.clone()) {
                    self.run_on_document(ctx, command, id)?;
                }
            }
        }
        Ok(())
    }

    fn run_on_document(&mut self, ctx: &egui::Context, command: Command, id: DocumentId) -> Result<(), Failure> {
        let workspace = &mut self.workspace;
        match command {
            Command::Save => _ = workspace.save(&[id])?,
            Command::ExportMap => self.dialog = Some(Dialog::Export(Export::new(id, workspace.folder()))),
            Command::Rename => self.apply(ctx, Action::AskRename(id))?,
            Command::Delete => self.apply(ctx, Action::AskDelete(id))?,
            Command::CloseTab => self.apply(ctx, Action::Close(id))?,
            Command::Undo => workspace.undo(&id),
            Command::Redo => workspace.redo(&id),
            Command::MakeDesign => {
                if let DocumentId::Model(model) = &id {
                    workspace.make_design(model)?;
                }
            }
            _ => {
                let chain = workspace.document(&id).and_then(|document| document.model()?.chain());
                if let Some(edit) = model_edit(command, chain.is_some_and(|chain| chain.settings().mirror)) {
                    workspace.edit_model(&id, edit);
                }
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, id: &DocumentId) -> Result<(), Failure> {
        let beside = self.workspace.active().map(|document| document.id.clone());
        self.workspace.open(id)?;
        self.remembered.dock.show(id, beside.as_ref());
        Ok(())
    }

    fn close(&mut self, id: &DocumentId) {
        self.workspace.close(id);
        self.remembered.dock.remove(id);
        if let Some(active) = self.workspace.active() {
            self.remembered.dock.show(&active.id, None);
        }
    }

    fn go_to(&mut self, ctx: &egui::Context, problem: Problem) -> Result<(), Failure> {
        let Some(id) = problem.document else { return Ok(()) };
        self.open(&id)?;
        if let Some(document) = self.workspace.active().filter(|_| problem.in_text) {
            self.remembered.dock.bring_forward(&Pane::Source);
            panels::reveal(ctx, document, &problem.diagnostic);
        }
        Ok(())
    }

    fn reset_layout(&mut self) {
        let old = std::mem::take(&mut self.remembered.dock);
        for id in old.documents().chain(self.workspace.active().map(|document| &document.id)) {
            self.remembered.dock.show(id, None);
        }
    }

    fn left_unsaved(&self, exit: &Exit) -> Vec<DocumentId> {
        let modified = self.workspace.modified().map(|document| document.id.clone());
        modified.filter(|id| !matches!(exit, Exit::Close(closing) if closing != id)).collect()
    }

    fn ask_to_leave(&mut self, ctx: &egui::Context, exit: Exit) -> Result<(), Failure> {
        if let Exit::OpenFolder(folder) = &exit {
            let refused = |error: Diagnostic| Failure::new("The folder could not be opened", [error]);
            self.search_path_for(folder).validate().map_err(refused)?;
        }
        let documents = self.left_unsaved(&exit);
        if documents.is_empty() {
            return self.leave(ctx, exit);
        }
        self.dialog = Some(Dialog::Unsaved { exit, documents });
        Ok(())
    }

    fn leave(&mut self, ctx: &egui::Context, exit: Exit) -> Result<(), Failure> {
        match exit {
            Exit::Close(id) => self.close(&id),
            Exit::OpenFolder(folder) => {
                self.workspace.abandon();
                self.workspace = Workspace::new(ctx, self.search_path_for(&folder));
                self.enter_folder();
            }
            Exit::Quit => {
                self.workspace.abandon();
                self.quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        Ok(())
    }

    /// The home folder need not exist yet.
    fn search_path_for(&self, folder: &std::path::Path) -> SearchPath {
        let home = self.workspace.search().home();
        SearchPath::with_home((folder != home).then(|| folder.into()), home.into())
    }
}

fn model_edit(command: Command, mirror_is_on: bool) -> Option<ModelEdit> {
    Some(match command {
        Command::SelectAllNodes => ModelEdit::Select((0..NODE_COUNT).map(Handle::Node).collect()),
        Command::Pin => ModelEdit::Pin,
        Command::Unpin => ModelEdit::Unpin,
        Command::ToggleMirror => ModelEdit::Mirror(!mirror_is_on),
        Command::ResetRing => ModelEdit::ResetRing,
        Command::AddWeaponMount => ModelEdit::AddWeaponMount,
        Command::AddEngineMount => ModelEdit::AddEngineMount,
        Command::ResetMounts => ModelEdit::ResetMounts,
        _ => return None,
    })
}
