//! The 3D scenes, drawn with three-d: a [`Stage`] for one model in the editor, and [`Space`] for the game.

mod chase;
mod effects;
mod frame;
mod globes;
mod gpu;
mod hulls;
mod lens;
mod mesh;
mod objects;
mod orbit;
mod particles;
mod post;
mod sky;
mod space;
mod stage;
mod supersample;

pub use chase::{ChaseCamera, Subject};
pub use gpu::SceneError;
pub use objects::{BeamEnd, Effect, Quality, Scene, Ship, Torpedo};
pub use orbit::{OrbitCamera, Ray};
pub use space::Space;
pub use stage::Stage;
