//! Asks where to put the picture of a scenario's map, and says when that would replace a file.

use std::path::Path;

use egui::Ui;
use warpfleet_render::theme;

use super::path_picker::typed_path;
use super::{Answer, cancel, choices, focused_field};
use crate::action::Action;
use crate::workspace::DocumentId;

pub struct Export {
    id: DocumentId,
    text: String,
    /// At first the whole path, so that typing replaces it.
    selection: Option<std::ops::Range<usize>>,
}

impl Export {
    pub fn new(id: DocumentId, folder: &Path) -> Self {
        let text = folder.join(format!("{}.png", id.file().stem())).to_string_lossy().into_owned();
        Self { id, selection: Some(0..text.chars().count()), text }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        ui.heading("Export the map");
        focused_field(ui, &mut self.text, "Path", self.selection.take());
        let mut path = typed_path(&self.text);
        if path.is_dir() {
            path.push(format!("{}.png", self.id.file().stem()));
        } else if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            path.as_mut_os_string().push(".png");
        }
        let export = Answer::Do(Action::ExportMap(self.id.clone(), path.clone()));
        if path.exists() {
            ui.colored_label(theme::WARNING, format!("{} exists, and would be replaced.", path.display()));
            // Enter alone replaces nothing.
            choices(ui, cancel(), [("Replace", export)])
        } else {
            ui.weak(format!("Will be saved as {}", path.display()));
            choices(ui, ("Export", export), [cancel()])
        }
    }
}
