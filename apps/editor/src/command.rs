//! The editor's commands: one list that feeds the menus, the shortcuts and the palette.

use egui::{Key, KeyboardShortcut, Modifiers};
use warpfleet_content::author::Starter;
use warpfleet_render::theme::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New(Starter),
    Import,
    ExportMap,
    OpenFolder,
    Save,
    SaveAll,
    Rename,
    Delete,
    CloseTab,
    Quit,
    Undo,
    Redo,
    Palette,
    ResetLayout,
    SelectAllNodes,
    Pin,
    Unpin,
    ToggleMirror,
    ResetRing,
    AddWeaponMount,
    AddEngineMount,
    ResetMounts,
    MakeDesign,
    Play,
    StopGame,
}

use Command as C;

/// The menu bar: each menu's title and its groups of commands. Every command is in it once.
pub const MENUS: &[(&str, &[&[Command]])] = &[
    (
        "File",
        &[
            &[C::New(Starter::Designs), C::New(Starter::Scenario), C::New(Starter::NameList)],
            &[C::Import, C::ExportMap, C::OpenFolder],
            &[C::Save, C::SaveAll],
            &[C::Rename, C::Delete],
            &[C::CloseTab, C::Quit],
        ],
    ),
    ("Edit", &[&[C::Undo, C::Redo]]),
    ("View", &[&[C::Palette, C::ResetLayout]]),
    (
        "Model",
        &[
            &[C::SelectAllNodes, C::Pin, C::Unpin, C::ToggleMirror, C::ResetRing],
            &[C::AddWeaponMount, C::AddEngineMount, C::ResetMounts],
            &[C::MakeDesign],
        ],
    ),
    ("Game", &[&[C::Play, C::StopGame]]),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }

    pub fn label(self) -> &'static str {
        self.look().0
    }

    pub fn icon(self) -> Icon {
        self.look().1
    }

    pub fn tooltip(self) -> &'static str {
        self.look().2
    }

    fn look(self) -> (&'static str, Icon, &'static str) {
        match self {
            C::New(Starter::Designs) => ("New design file…", Icon::Rocket, "Start a faction's ships and weapons"),
            C::New(Starter::Scenario) => ("New scenario…", Icon::Swords, "Start a battle or a war"),
            C::New(Starter::NameList) => ("New name list…", Icon::List, "Start a list of names for stars or ships"),
            C::Import => {
                ("Import OBJ…", Icon::Import, "Copy an OBJ, with its materials and textures, into the content")
            }
            C::ExportMap => ("Export map…", Icon::ImageDown, "Save a war's whole star map as a PNG picture"),
            C::OpenFolder => ("Open folder…", Icon::FolderOpen, "Work on another content folder"),
            C::Save => ("Save", Icon::Save, "Save this document. A running game shows it at once"),
            C::SaveAll => ("Save all", Icon::SaveAll, "Save every changed document"),
            C::Rename => ("Rename…", Icon::Pencil, "Rename this document, and update the files that name it"),
            C::Delete => ("Delete…", Icon::Trash, "Delete this document, after seeing what uses it"),
            C::CloseTab => ("Close tab", Icon::X, "Close this document"),
            C::Quit => ("Quit", Icon::LogOut, "Close the editor and its game"),
            C::Undo => ("Undo", Icon::Undo2, "Take back the last change to this document"),
            C::Redo => ("Redo", Icon::Redo2, "Make the change again"),
            C::Palette => ("Find command or file…", Icon::Search, "Find any command or file by its name"),
            C::ResetLayout => ("Reset layout", Icon::LayoutDashboard, "Put the panels back where they started"),
            C::SelectAllNodes => ("Select all nodes", Icon::CircleDashed, "Select the 40 shield nodes"),
            C::Pin => ("Pin", Icon::Pin, "Hold the selected nodes where they are"),
            C::Unpin => ("Unpin", Icon::PinOff, "Let the selected nodes flow again"),
            C::ToggleMirror => {
                ("Toggle mirror", Icon::ArrowLeftRight, "Keep port the mirror image of starboard, or not")
            }
            C::ResetRing => ("Reset ring", Icon::RotateCcw, "Drop all pins and settings, and shrink the ring on again"),
            C::AddWeaponMount => {
                ("Add weapon mount", Icon::Crosshair, "Add a place that beams and torpedoes leave from")
            }
            C::AddEngineMount => ("Add engine mount", Icon::Flame, "Add a place that exhaust leaves from"),
            C::ResetMounts => ("Reset mounts", Icon::RotateCcw, "Find the mounts from the hull's shape again"),
            C::MakeDesign => ("Make ship design", Icon::Rocket, "Make an armed ship from this model, ready to play"),
            C::Play => ("Play", Icon::Play, "Save everything, then fly this ship or scenario"),
            C::StopGame => ("Stop game", Icon::Square, "Close the running game"),
        }
    }

    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        let (modifiers, key) = match self {
            C::Import => (Modifiers::COMMAND, Key::I),
            C::OpenFolder => (Modifiers::COMMAND, Key::O),
            C::Save => (Modifiers::COMMAND, Key::S),
            C::SaveAll => (Modifiers::COMMAND | Modifiers::SHIFT, Key::S),
            C::Rename => (Modifiers::NONE, Key::F2),
            C::CloseTab => (Modifiers::COMMAND, Key::W),
            C::Quit => (Modifiers::COMMAND, Key::Q),
            C::Undo => (Modifiers::COMMAND, Key::Z),
            C::Redo => (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z),
            C::Palette => (Modifiers::COMMAND, Key::P),
            C::SelectAllNodes => (Modifiers::COMMAND, Key::A),
            C::Pin => (Modifiers::NONE, Key::P),
            C::Unpin => (Modifiers::NONE, Key::U),
            C::ToggleMirror => (Modifiers::NONE, Key::M),
            C::MakeDesign => (Modifiers::COMMAND, Key::D),
            C::Play => (Modifiers::NONE, Key::F5),
            C::StopGame => (Modifiers::SHIFT, Key::F5),
            _ => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }

    /// Takes the commands whose keys were pressed out of this frame's input.
    pub fn take_pressed(ctx: &egui::Context) -> Vec<Self> {
        let typing = ctx.text_edit_focused();
        let mut bound: Vec<_> = (Self::all())
            .filter(|command| !(typing && matches!(command, C::SelectAllNodes | C::Pin | C::Unpin | C::ToggleMirror)))
            .filter_map(|command| Some((command, command.shortcut()?)))
            .collect();
        // egui lets Ctrl+Shift+Z match Ctrl+Z, so the longer chords go first.
        bound.sort_by_key(|(_, shortcut)| !shortcut.modifiers.shift);
        bound.retain(|(_, shortcut)| ctx.input_mut(|input| input.consume_shortcut(shortcut)));
        bound.into_iter().map(|(command, _)| command).collect()
    }
}
