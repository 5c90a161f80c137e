//! The 3D scene, the tactical displays and the theme, for editor and game alike.
