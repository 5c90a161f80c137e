//! The screens around a battle.

mod backdrop;
mod battles;
mod catalogue;
mod failure;
mod home;
mod joining;
mod menu;
mod parts;
mod progress;
mod quick;
mod reference;
mod settings;
#[cfg(test)]
mod tests;

pub use backdrop::Backdrop;
pub use failure::Failure;
pub use joining::Joining;
pub use menu::Menu;
pub use settings::{Pads, SettingsScreen};
