//! Asks for an OBJ or a folder: by typing, from a listing, or through the system's dialog where there is one.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use egui::{AtomExt, Button, Key, Modifiers, Ui};
use warpfleet_render::theme::{self, Icon};

use super::Answer;
use crate::action::Action;
use crate::workspace::Task;

const ROW_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Model,
    Folder,
}

pub struct PathPicker {
    wanted: Wanted,
    text: String,
    /// What the text could go on to, with folders ending in a separator.
    completions: Vec<String>,
    /// Where the cursor goes once the text has been set from outside the field.
    selection: Option<std::ops::Range<usize>>,
    system_dialog: Option<Task<Option<PathBuf>>>,
    /// The system's dialog was cancelled or never opened, which look the same from here.
    browsed_in_vain: bool,
}

impl PathPicker {
    /// The starting folder is selected, so that typing replaces it.
    pub fn new(wanted: Wanted, start: &Path) -> Self {
        let text = start.join("").to_string_lossy().into_owned();
        let selection = Some(0..text.chars().count());
        Self {
            wanted,
            completions: completions(&text, wanted),
            text,
            selection,
            system_dialog: None,
            browsed_in_vain: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let (title, help, verb) = match self.wanted {
            Wanted::Model => {
                ("Import a model", "Type an OBJ's path, pick it below, or drop it on the window.", "Import")
            }
            Wanted::Folder => ("Open a content folder", "Its files are used in place of the shipped ones.", "Open"),
        };
        ui.heading(title);
        ui.weak(help);
        let completes = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));
        self.path_field(ui);
        if let Some(first) = self.completions.first().filter(|_| completes) {
            self.go_to(self.joined(first));
        }
        let picked = self.listing(ui);
        let browsed = Task::finish(&mut self.system_dialog);
        self.browsed_in_vain |= browsed == Some(None);
        if self.browsed_in_vain {
            ui.colored_label(theme::WARNING, "Nothing was chosen. If no dialog opened, type or pick the path here.");
        }
        if let Some(path) = browsed.flatten().or(picked) {
            return Some(self.answer(path));
        }
        let path = typed_path(&self.text);
        let answer = super::choices(ui, (verb, self.answer(path.clone())), [super::cancel()])?;
        if self.wanted == Wanted::Model && path.is_dir() && matches!(answer, Answer::Do(_)) {
            self.go_to(path.join("").to_string_lossy().into_owned());
            return None;
        }
        Some(answer)
    }

    fn path_field(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let browse = ui.add_enabled(self.system_dialog.is_none(), Button::new("Browse…"));
                if browse.on_hover_text("Use the desktop's file dialog, where it has one").clicked() {
                    self.system_dialog = Some(self.open_system_dialog(ui.ctx()));
                }
                if super::focused_field(ui, &mut self.text, "Path", self.selection.take()).changed() {
                    self.completions = completions(&self.text, self.wanted);
                }
            });
        });
    }

    /// The OBJ that was clicked, if any. Clicking a folder goes into it.
    fn listing(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let up = format!("..{MAIN_SEPARATOR}");
        let mut clicked = None;
        egui::Frame::NONE.fill(theme::SUNKEN).corner_radius(theme::RADIUS).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = egui::ScrollArea::vertical().auto_shrink(false).max_height(10.0 * ROW_HEIGHT);
            area.min_scrolled_height(10.0 * ROW_HEIGHT).show_rows(
                ui,
                ROW_HEIGHT,
                self.completions.len() + 1,
                |ui, rows| {
                    for name in [&up].into_iter().chain(&self.completions).skip(rows.start).take(rows.len()) {
                        let icon = if name.ends_with(is_separator) { Icon::Folder } else { Icon::Box };
                        let row = Button::selectable(false, (theme::icon(icon), name.as_str().atom_shrink(true)))
                            .right_text("")
                            .truncate();
                        if ui.add(row.min_size(egui::vec2(ui.available_width(), ROW_HEIGHT))).clicked() {
                            clicked = Some(name.clone());
                        }
                    }
                },
            );
        });
        match clicked? {
            name if name == up => {
                let folder = typed_path(&self.joined(""));
                self.go_to(folder.parent().unwrap_or(&folder).join("").to_string_lossy().into_owned());
            }
            name if name.ends_with(is_separator) => self.go_to(self.joined(&name)),
            name => return Some(typed_path(&self.joined(&name))),
        }
        None
    }

    fn joined(&self, name: &str) -> String {
        format!("{}{name}", split_last(&self.text).0)
    }

    fn go_to(&mut self, text: String) {
        let end = text.chars().count();
        self.selection = Some(end..end);
        self.completions = completions(&text, self.wanted);
        self.text = text;
    }

    fn answer(&self, path: PathBuf) -> Answer {
        Answer::Do(match self.wanted {
            Wanted::Model => Action::Import(path),
            Wanted::Folder => Action::OpenFolder(path),
        })
    }

    fn open_system_dialog(&self, ctx: &egui::Context) -> Task<Option<PathBuf>> {
        let dialog = rfd::FileDialog::new().set_directory(typed_path(split_last(&self.text).0));
        let wanted = self.wanted;
        Task::spawn(ctx, move || match wanted {
            Wanted::Model => dialog.add_filter("Wavefront OBJ", &["obj", "OBJ"]).pick_file(),
            Wanted::Folder => dialog.pick_folder(),
        })
    }
}

/// A path as people type or paste one: in quotes, or starting with `~`.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    in_home.unwrap_or_else(|| std::path::absolute(path).unwrap_or_else(|_| ".".into()))
}

/// The folder with its separator, and the start of a name in it.
fn split_last(text: &str) -> (&str, &str) {
    text.split_at(text.rfind(is_separator).map_or(0, |at| at + 1))
}

fn completions(text: &str, wanted: Wanted) -> Vec<String> {
    let (folder, start) = split_last(text);
    let start = start.to_lowercase();
    let entries = std::fs::read_dir(typed_path(folder)).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let folded = name.to_lowercase();
            if !folded.starts_with(&start) || (start.is_empty() && name.starts_with('.')) {
                None
            } else if entry.path().is_dir() {
                Some(format!("{name}{MAIN_SEPARATOR}"))
            } else {
                (wanted == Wanted::Model && folded.ends_with(".obj")).then_some(name)
            }
        })
        .collect();
    names.sort_by_cached_key(|name| (!name.ends_with(is_separator), name.to_lowercase()));
    names
}
