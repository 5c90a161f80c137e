//! The editor's window: each frame it draws the workspace, then applies what the user asked for.

mod apply;
mod bars;
mod dock;
mod panes;

use std::path::PathBuf;

use dock::Dock;
use egui::{Align2, CentralPanel, Ui, ViewportCommand};
use serde::{Deserialize, Serialize};
use warpfleet_cli::Output;
use warpfleet_content::{Diagnostic, ModelPath, SearchPath, Source};
use warpfleet_game::Audio;
use warpfleet_render::scene::{SceneError, Stage};
use warpfleet_render::theme;

use crate::action::{Action, Actions};
use crate::command::Command;
use crate::dialogs::Dialog;
use crate::panels::Thumbnails;
use crate::workspace::{DocumentId, Failure, Workspace};

/// The version of [`Remembered`] is in its key, so that a release never misreads another's.
const STORAGE_KEY: &str = "editor-1";
const MAX_RECENT_FOLDERS: usize = 8;
/// What a first start shows.
const FIRST_MODEL: &str = "lantern";

/// How the editor was asked to start.
pub struct Launch {
    pub search: SearchPath,
    /// The name of a model or file to open, or the path of an OBJ to import.
    pub open: Option<PathBuf>,
    pub output: Output,
}

/// What is kept from one run to the next.
#[derive(Default, Serialize, Deserialize)]
struct Remembered {
    dock: Dock,
    /// The newest first. The dock's documents belong to it.
    recent_folders: Vec<PathBuf>,
    last_import: Option<PathBuf>,
}

pub struct Editor {
    workspace: Workspace,
    remembered: Remembered,
    stage: Stage,
    thumbnails: Thumbnails,
    /// The device is opened when a sound is first asked for.
    audio: Option<Audio>,
    dialog: Option<Dialog>,
    output: Output,
    title: String,
    quitting: bool,
}

impl Editor {
    pub fn new(context: &eframe::CreationContext<'_>, launch: Launch) -> Result<Self, SceneError> {
        let stage = Stage::new(context.gl.as_ref())?;
        crate::panels::install_viewers(context);
        let mut editor = Self {
            workspace: Workspace::new(&context.egui_ctx, launch.search),
            remembered: context.storage.and_then(|storage| eframe::get_value(storage, STORAGE_KEY)).unwrap_or_default(),
            thumbnails: Thumbnails::new(stage.clone()),
            stage,
            audio: None,
            dialog: None,
            output: launch.output,
            title: String::new(),
            quitting: false,
        };
        editor.enter_folder();
        if let Some(wanted) = launch.open {
            let opened = editor.named(wanted).and_then(|action| editor.apply(&context.egui_ctx, action));
            editor.report(opened);
        }
        Ok(editor)
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// Opens the tabs that this folder had last time, or else a shipped ship.
    fn enter_folder(&mut self) {
        let Remembered { dock, recent_folders, .. } = &mut self.remembered;
        let folder = self.workspace.folder().to_owned();
        let in_front = dock.shown_document().cloned();
        for id in dock.documents().cloned().collect::<Vec<_>>() {
            let still_there = recent_folders.first() == Some(&folder) && id.exists_in(self.workspace.search());
            if !still_there || self.workspace.open(&id).is_err() {
                dock.remove(&id);
            }
        }
        recent_folders.retain(|recent| *recent != folder);
        recent_folders.insert(0, folder);
        recent_folders.truncate(MAX_RECENT_FOLDERS);

        let in_front = in_front.filter(|id| self.workspace.document(id).is_some()).or(dock.documents().next().cloned());
        if let Some(id) = in_front.or_else(|| ModelPath::new(FIRST_MODEL).ok().map(DocumentId::Model)) {
            let opened = self.open(&id);
            self.report(opened);
        }
    }

    fn named(&self, wanted: PathBuf) -> Result<Action, Failure> {
        if wanted.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("obj")) {
            return Ok(Action::Import(wanted));
        }
        let (name, search) = (wanted.to_string_lossy().to_lowercase(), self.workspace.search());
        let mut ids = search.list().into_iter().map(DocumentId::of).filter(|id| id.is_openable());
        let found =
            ids.find(|id| [id.name(), id.file().stem(), id.file().as_str()].iter().any(|n| n.to_lowercase() == name));
        let missing = || Diagnostic::error("", "the content has no model or file of that name");
        found
            .map(Action::Open)
            .ok_or_else(|| Failure::new(format!("{} could not be opened", wanted.display()), [missing()]))
    }

    fn apply_all(&mut self, ctx: &egui::Context, actions: Actions) {
        for action in actions {
            let applied = self.apply(ctx, action);
            self.report(applied);
        }
        self.workspace.catch_up();
    }

    fn report(&mut self, result: Result<(), Failure>) {
        if let Err(failure) = result {
            self.dialog = Some(Dialog::Failure(failure));
        }
    }

    /// What the window itself was asked: to close, or to take dropped files.
    fn window_actions(&self, ctx: &egui::Context) -> Actions {
        let mut actions: Actions =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| dropped(file.path().into())).collect());
        if ctx.input(|input| input.viewport().close_requested()) && !self.quitting {
            actions.push(Action::Run(Command::Quit));
            if self.workspace.modified().next().is_some() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
        actions
    }

    fn draw(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let Self { workspace, remembered, stage, thumbnails, .. } = self;
        bars::top(ui, workspace, &remembered.recent_folders, actions);
        bars::status(ui, workspace, actions);
        // A scenario is no one ship, and its inspector is long.
        let is_scenario = workspace.active().is_some_and(|document| document.outlook().is_some());
        remembered.dock.set_hidden(&dock::Pane::GameDisplay, is_scenario);
        CentralPanel::no_frame().show(ui, |ui| {
            remembered.dock.tree.ui(&mut panes::Panes { workspace, stage, thumbnails, actions }, ui);
        });
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            let (painter, rect) = (ui.ctx().debug_painter(), ui.ctx().content_rect());
            painter.rect_filled(rect, 0.0, theme::BACKDROP);
            let hint = "Drop an OBJ to import it, or a folder to open it";
            painter.text(rect.center(), Align2::CENTER_CENTER, hint, theme::strong_font(24.0), theme::TEXT_STRONG);
        }
        self.dialog = self.dialog.take().or_else(|| self.pressing_question());
        self.dialog.take_if(|dialog| !dialog.show(ui.ctx(), &self.workspace, actions));
    }

    fn pressing_question(&self) -> Option<Dialog> {
        let recoverable = self.workspace.recoverable();
        let recovery = (!recoverable.is_empty()).then_some(Dialog::Recovery(recoverable));
        recovery.or_else(|| self.workspace.conflict().cloned().map(Dialog::Conflict))
    }

    fn update_title(&mut self, ctx: &egui::Context) {
        let mark = if self.workspace.modified().next().is_some() { "● " } else { "" };
        let document = self.workspace.active().map(|document| format!("{} - ", document.id.name())).unwrap_or_default();
        let title = format!("{mark}{document}{}", crate::TITLE);
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

fn dropped(path: PathBuf) -> Action {
    if path.is_dir() { Action::OpenFolder(path) } else { Action::Import(path) }
}

impl eframe::App for Editor {
    /// Also runs while the window is hidden, as it is when the artist exports from another.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        let imported = self.workspace.advance().and_then(|id| id.map_or(Ok(()), |id| self.open(&id)));
        self.report(imported);
        self.apply_all(ctx, self.window_actions(ctx));
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let mut actions = Actions::new();
        self.workspace.begin_frame();
        // Taken before any field sees the keys, and run after: Ctrl+S must save what was typed in the same frame.
        let shortcuts = if self.dialog.is_none() { Command::take_pressed(ui.ctx()) } else { Vec::new() };
        if !shortcuts.is_empty() {
            crate::fields::finish_typing(ui.ctx());
        }
        self.draw(ui, &mut actions);
        actions.extend(shortcuts.into_iter().map(Action::Run));
        self.apply_all(ui.ctx(), actions);
        self.update_title(ui.ctx());
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, STORAGE_KEY, &self.remembered);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::VOID.to_normalized_gamma_f32()
    }
}
