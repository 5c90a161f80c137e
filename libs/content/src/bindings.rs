//! The keys and buttons that can be bound, and which actions they are bound to.

use crate::Action;
use crate::action::ACTIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Gamepad,
}

/// Each with its name in `client-config`, and what is printed on it.
#[rustfmt::skip]
const KEYS: &[(&str, &str)] = &[
    ("a", "A"), ("b", "B"), ("c", "C"), ("d", "D"), ("e", "E"), ("f", "F"), ("g", "G"), ("h", "H"), ("i", "I"),
    ("j", "J"), ("k", "K"), ("l", "L"), ("m", "M"), ("n", "N"), ("o", "O"), ("p", "P"), ("q", "Q"), ("r", "R"),
    ("s", "S"), ("t", "T"), ("u", "U"), ("v", "V"), ("w", "W"), ("x", "X"), ("y", "Y"), ("z", "Z"),
    ("0", "0"), ("1", "1"), ("2", "2"), ("3", "3"), ("4", "4"), ("5", "5"), ("6", "6"), ("7", "7"), ("8", "8"),
    ("9", "9"), ("f1", "F1"), ("f2", "F2"), ("f3", "F3"), ("f4", "F4"), ("f5", "F5"), ("f6", "F6"), ("f7", "F7"),
    ("f8", "F8"), ("f9", "F9"), ("f10", "F10"), ("f11", "F11"), ("f12", "F12"),
    ("up", "Up"), ("down", "Down"), ("left", "Left"), ("right", "Right"), ("escape", "Esc"), ("tab", "Tab"),
    ("space", "Space"), ("enter", "Enter"), ("backspace", "Backspace"), ("insert", "Insert"), ("delete", "Delete"),
    ("home", "Home"), ("end", "End"), ("page-up", "Page Up"), ("page-down", "Page Down"),
    ("shift-left", "Left Shift"), ("shift-right", "Right Shift"),
    ("comma", ","), ("period", "."), ("minus", "-"), ("plus", "+"), ("equals", "="), ("semicolon", ";"),
    ("colon", ":"), ("slash", "/"), ("backslash", "\\"), ("open-bracket", "["), ("close-bracket", "]"),
    ("backtick", "`"), ("quote", "'"),
];

#[rustfmt::skip]
const BUTTONS: &[(&str, &str)] = &[
    ("south", "South"), ("east", "East"), ("west", "West"), ("north", "North"),
    ("left-bumper", "Left bumper"), ("right-bumper", "Right bumper"),
    ("left-trigger", "Left trigger"), ("right-trigger", "Right trigger"),
    ("left-stick", "Left stick"), ("right-stick", "Right stick"), ("select", "Select"), ("start", "Start"),
    ("dpad-up", "D-pad up"), ("dpad-down", "D-pad down"), ("dpad-left", "D-pad left"), ("dpad-right", "D-pad right"),
];

impl Device {
    pub const ALL: [Self; 2] = [Self::Keyboard, Self::Gamepad];

    pub fn inputs(self) -> impl Iterator<Item = Input> {
        let table = if self == Self::Keyboard { KEYS } else { BUTTONS };
        table.iter().map(move |&(name, label)| Input { device: self, name, label })
    }

    /// In any letter case, with or without its hyphens.
    pub fn input(self, name: &str) -> Option<Input> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase())
        }
        self.inputs().find(|input| letters(input.name).eq(letters(name)))
    }

    /// Of its block in `client-config`.
    pub(crate) fn keyword(self) -> &'static str {
        if self == Self::Keyboard { "keys" } else { "buttons" }
    }
}

/// A key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub device: Device,
    pub name: &'static str,
    pub label: &'static str,
}

/// An action may have several inputs, and an input that has several actions does them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Action, Vec<Input>)>);

impl Default for Bindings {
    fn default() -> Self {
        let defaults = ACTIONS.iter().map(|about| {
            let keys = about.keys.split(' ').filter_map(|name| Device::Keyboard.input(name));
            (about.action, keys.chain(Device::Gamepad.input(about.buttons)).collect())
        });
        Self(defaults.collect())
    }
}

impl Bindings {
    pub fn actions(&self, input: Input) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, inputs)| inputs.contains(&input)).map(|&(action, _)| action)
    }

    pub fn inputs(&self, action: Action, device: Device) -> impl Iterator<Item = Input> {
        let bound = self.0.iter().filter(move |binding| binding.0 == action).flat_map(|(_, inputs)| inputs);
        bound.copied().filter(move |input| input.device == device)
    }

    /// What is printed on the action's first key.
    pub fn label(&self, action: Action) -> Option<&'static str> {
        self.inputs(action, Device::Keyboard).next().map(|key| key.label)
    }

    /// Replaces the action's inputs on one device.
    pub fn bind(&mut self, action: Action, device: Device, inputs: impl IntoIterator<Item = Input>) {
        let Some((_, bound)) = self.0.iter_mut().find(|binding| binding.0 == action) else { return };
        bound.retain(|input| input.device != device);
        for input in inputs {
            if !bound.contains(&input) {
                bound.push(input);
            }
        }
        // So that equal bindings compare equal.
        bound.sort_by_key(|input| input.device == Device::Gamepad);
    }
}
