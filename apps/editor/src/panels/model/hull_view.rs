//! The model lit in 3D, with its ring and mounts.

use egui::{Pos2, Rect, Sense, Ui};
use glam::Vec3;
use warpfleet_drawlist::DrawList;
use warpfleet_render::scene::{OrbitCamera, Ray, Stage};

use super::handles::{self, Projection};
use crate::action::Actions;
use crate::widgets;
use crate::workspace::{DocumentId, Handle, ModelState};

struct Perspective {
    camera: OrbitCamera,
    rect: Rect,
}

impl Projection for Perspective {
    const NAME: &'static str = "In 3D: ";
    const HANDLE_RADIUS: f32 = 3.0;

    fn screen_from_ship(&self, point: Vec3) -> Option<Pos2> {
        self.camera.project(self.rect, point)
    }

    fn drop_point(&self, model: &ModelState, handle: Handle, pointer: Pos2) -> Option<Vec3> {
        let ray = self.camera.ray(self.rect, pointer);
        match handle {
            Handle::Node(_) => ray.at_height(0.0),
            Handle::Weapon(_) | Handle::Engine(_) => first_hit(ray, &model.hull()?.draw_list),
        }
    }
}

pub fn show(ui: &mut Ui, id: &DocumentId, model: &ModelState, stage: &Stage, actions: &mut Actions) {
    let Some(hull) = model.hull() else { return };
    let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
    widgets::name(&response, "3D view");
    let camera = widgets::orbit_camera(ui, response.id, &hull.draw_list, |camera| camera.steer(&response));
    stage.show(ui, response.rect, &hull.draw_list, &camera);
    handles::show(ui, &Perspective { camera, rect: response.rect }, id, model, actions);
}

/// Where a ray first meets the hull, from either side (Möller-Trumbore).
fn first_hit(Ray { origin, direction }: Ray, hull: &DrawList) -> Option<Vec3> {
    let distance_to = |[a, b, c]: [Vec3; 3]| {
        let (across, along) = (direction.cross(c - a), (origin - a).cross(b - a));
        let scale = (b - a).dot(across).recip();
        let (u, v, distance) =
            ((origin - a).dot(across) * scale, direction.dot(along) * scale, (c - a).dot(along) * scale);
        (u >= 0.0 && v >= 0.0 && u + v <= 1.0 && distance > 0.0).then_some(distance)
    };
    hull.triangles().filter_map(distance_to).reduce(f32::min).map(|distance| origin + distance * direction)
}
