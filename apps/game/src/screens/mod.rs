//! The screens around a battle.

mod backdrop;
mod catalogue;
mod failure;
mod joining;
mod menu;

pub use failure::Failure;
pub use joining::Joining;
pub use menu::Menu;
