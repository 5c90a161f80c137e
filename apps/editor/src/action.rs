//! What panels ask for. They only read the workspace; `Editor::apply` is the one place that changes it.

use std::path::PathBuf;

use warpfleet_content::ContentPath;
use warpfleet_content::author::{DesignLocation, Starter};

use crate::command::Command;
use crate::workspace::{DocumentId, ModelEdit, Problem};

pub type Actions = Vec<Action>;

#[derive(Clone, Debug)]
pub enum Action {
    /// Runs a command on the active document.
    Run(Command),
    Open(DocumentId),
    /// Opens the file of a problem with the cursor at the fault.
    GoTo(Problem),
    EditText(DocumentId, String),
    /// What a form made of the text, and the name of the step. A drag, or a burst of one name, is one step.
    Revise(DocumentId, String, String),
    EditModel(DocumentId, ModelEdit),
    Create(Starter, String),
    Import(PathBuf),
    CancelImport,
    PlayDesign(DesignLocation),
    /// Plays a sound file.
    Hear(ContentPath),
    ExportMap(DocumentId, PathBuf),
    /// Copies a war as a battle, opens that and plays it.
    PlayAsBattle(DocumentId),
    AskRename(DocumentId),
    Rename(DocumentId, String),
    AskDelete(DocumentId),
    Delete(DocumentId),
    /// Closes a document, asking first about unsaved changes.
    Close(DocumentId),
    /// Changes folder, asking first about unsaved changes.
    OpenFolder(PathBuf),
    /// Goes ahead after that question.
    Leave(Exit, Unsaved),
    Resolve(DocumentId, Keep),
    Recover(Unsaved),
}

/// A way of leaving documents behind.
#[derive(Clone, Debug)]
pub enum Exit {
    Close(DocumentId),
    OpenFolder(PathBuf),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Keep,
    Discard,
}

/// Which side wins when a file changes on disk under unsaved edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Mine,
    Disk,
}
