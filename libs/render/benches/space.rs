//! The frame rate of a busy 12-ship battle at low quality, and draw calls as the fleet grows. Needs a display.

#![allow(clippy::unwrap_used)]

use std::sync::Arc;
use std::time::Instant;

use egui::Color32;
use glam::DVec2;
use warpfleet_content::{Loader, Model, ModelPath, Shipped};
use warpfleet_render::scene::{BeamEnd, ChaseCamera, Effect, Quality, Scene, SceneError, Ship, Space, Subject};
use warpfleet_render::window;
use warpfleet_worldgen::StarSystem;

const FLEET_SIZES: [u64; 3] = [12, 300, 3000];
const WARM_UP_FRAMES: u64 = 10;
const TIMED_FRAMES: u64 = 150;

struct Bench {
    space: Space,
    models: [Arc<Model>; 4],
    system: StarSystem,
    frame: u64,
    started: Instant,
}

impl Bench {
    /// A spiral ahead of ship 0, so that nearly all are in view.
    fn fleet(&self, count: u64) -> Vec<Ship> {
        let ship = |id: u64| Ship {
            id,
            model: self.models[id as usize % self.models.len()].clone(),
            position_km: DVec2::from_angle((id as f64 * 2.4).sin() * 0.7).rotate(DVec2::NEG_Y)
                * 90.0
                * (id as f64).sqrt(),
            heading_deg: id as f32 * 77.0,
            bank_deg: 0.0,
            length_km: 40.0,
            throttle: 0.7,
            warp: 0.0,
            tint: Color32::LIGHT_BLUE,
            damage: (id % 3) as f32 * 0.3,
        };
        (0..count).map(ship).collect()
    }

    fn fight(&mut self) {
        let (from, to) = (self.frame / 10 % 12, (self.frame / 10 + 5) % 12);
        if self.frame.is_multiple_of(10) {
            self.space.play(Effect::Beam { from, bank_facing_deg: 0.0, to, end: BeamEnd::Shield, color: Color32::RED });
            self.space.play(Effect::ShieldFlare { ship: to, facing: 0, strength: 0.5 });
        }
        if self.frame.is_multiple_of(100) {
            self.space.play(Effect::Explosion { position_km: DVec2::new(60.0, -200.0), length_km: 40.0 });
        }
    }
}

impl eframe::App for Bench {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frame += 1;
        // After the timed frames, each larger fleet gets one frame.
        let stage = self.frame.saturating_sub(WARM_UP_FRAMES + TIMED_FRAMES - 1) as usize;
        if self.frame == WARM_UP_FRAMES {
            self.started = Instant::now();
        } else if stage == 1 {
            let fps = TIMED_FRAMES as f64 / self.started.elapsed().as_secs_f64();
            println!("12 ships at 1280x720, low quality: {fps:.0} fps (target: 30 on a software renderer)");
        }
        if let Some(count) = stage.checked_sub(1).and_then(|drawn| FLEET_SIZES.get(drawn)) {
            println!("{count} ships: {} draw calls (target: bounded by the models in view)", self.space.draw_calls());
        }
        let Some(&count) = FLEET_SIZES.get(stage) else {
            return ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        };
        self.fight();
        let (mut camera, ships, seconds) = (ChaseCamera::default(), self.fleet(count), self.frame as f64 / 30.0);
        camera.follow(Subject { position_km: DVec2::ZERO, heading_deg: 0.0, length_km: 40.0 }, None, 0.0);
        let scene =
            Scene { camera: &camera, ships: &ships, torpedoes: &[], system: &self.system, seconds, desaturation: 0.0 };
        self.space.show(ui, ui.max_rect(), &scene);
        ui.ctx().request_repaint();
    }
}

fn main() {
    let mut loader = Loader::default();
    let models = ["lantern", "maul", "kestrel", "fang"].map(|name| {
        let path = ModelPath::new(&format!("{name}/{name}.mgx")).unwrap();
        loader.model(&Shipped, &path).unwrap().unwrap()
    });
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    let outcome = window::run("Warp Fleet benchmark", options, &Default::default(), |context| {
        let mut space = Space::new(context.gl.as_ref())?;
        space.set_quality(Quality::Low);
        let system = StarSystem::for_battle(1);
        Ok::<_, SceneError>(Bench { space, models, system, frame: 0, started: Instant::now() })
    });
    if let Err(error) = outcome {
        println!("not measured: {error}");
    }
}
