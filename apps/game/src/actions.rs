//! The actions and their bindings, and the keys of the window that they stand for.

pub use warpfleet_content::{Action, Bindings};
use warpfleet_content::{Device, Input};

/// The key as it is labelled, or else by its place: Shift and 1 is still 1.
pub fn key_input(key: egui::Key, physical_key: Option<egui::Key>) -> Option<Input> {
    [Some(key), physical_key].into_iter().flatten().find_map(|key| Device::Keyboard.input(key.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_can_be_named_can_be_pressed() {
        for input in Device::Keyboard.inputs() {
            assert!(egui::Key::ALL.iter().any(|&key| key_input(key, None) == Some(input)), "{input:?}");
        }
    }
}
