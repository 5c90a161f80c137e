//! The 3D scene, the tactical displays and the theme, for editor and game alike.

pub mod chart;
pub mod display;
pub mod scene;
pub mod theme;
pub mod typeface;
pub mod window;
