//! The 3D scene, the tactical displays and the theme, for editor and game alike.

pub mod battle;
mod cache;
pub mod chart;
pub mod display;
pub mod globe;
pub mod map;
pub mod scene;
mod surfaces;
pub mod theme;
pub mod typeface;
pub mod window;
