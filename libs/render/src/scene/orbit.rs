//! The editor's camera, which circles a model in ship space.

use egui::{PointerButton, Pos2, Rect, Response};
use glam::Vec3;

use super::lens::Lens;

/// Tangent of half the field of view across the rectangle's shorter side.
const SPREAD: f32 = 0.27;
const ORBIT_RAD_PER_POINT: f32 = 0.008;
const ZOOM_PER_SCROLLED_POINT: f32 = 0.002;
const MAX_PITCH_RAD: f32 = std::f32::consts::FRAC_PI_2;
const MAX_PAN: f32 = 2.0;

/// A half-line in ship space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    /// Of unit length.
    pub direction: Vec3,
}

impl Ray {
    /// Where the ray meets the level plane at height `y`, if it does.
    pub fn at_height(self, y: f32) -> Option<Vec3> {
        let distance = (y - self.origin.y) / self.direction.y;
        (distance.is_finite() && distance > 0.0).then(|| self.origin + self.direction * distance)
    }
}

/// Looks at `focus` from `distance` away. The default shows a whole model from above its port bow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrbitCamera {
    pub focus: Vec3,
    pub distance: f32,
    /// Clockwise from -Z as seen from above: 0 looks along the ship from astern.
    pub yaw_rad: f32,
    /// Positive looks down.
    pub pitch_rad: f32,
}

impl Default for OrbitCamera {
    fn default() -> Self {
        Self { focus: Vec3::new(0.0, -0.04, 0.0), distance: 2.1, yaw_rad: 2.45, pitch_rad: 0.5 }
    }
}

impl OrbitCamera {
    /// Dragging orbits; with Shift, or the right or middle button, it pans. The wheel zooms and a double click resets.
    /// Skip the call while a drag belongs to something painted over the view.
    pub fn steer(&mut self, response: &Response) {
        let (shift, scrolled, pinch) =
            response.ctx.input(|input| (input.modifiers.shift, input.smooth_scroll_delta.y, input.zoom_delta()));
        if response.dragged_by(PointerButton::Primary) && !shift {
            self.orbit(response.drag_delta());
        } else if response.dragged() {
            self.pan(response.rect, response.drag_delta());
        }
        if response.hovered() {
            self.zoom(pinch * (scrolled * ZOOM_PER_SCROLLED_POINT).exp());
        }
        if response.double_clicked() {
            self.reset();
        }
    }

    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// Turns the model as if it were dragged by `points`.
    pub fn orbit(&mut self, points: egui::Vec2) {
        self.yaw_rad += points.x * ORBIT_RAD_PER_POINT;
        self.pitch_rad = (self.pitch_rad + points.y * ORBIT_RAD_PER_POINT).clamp(-MAX_PITCH_RAD, MAX_PITCH_RAD);
    }

    /// Slides the model across the screen by `points`.
    pub fn pan(&mut self, rect: Rect, points: egui::Vec2) {
        let lens = self.lens(rect);
        let slide = Vec3::new(-points.x, points.y, 0.0) / lens.points_per_unit(self.focus - self.eye(lens));
        self.focus = (self.focus + lens.world_from_view * slide).clamp_length_max(MAX_PAN);
    }

    /// A factor above 1 moves closer.
    pub fn zoom(&mut self, factor: f32) {
        self.distance = (self.distance / factor).clamp(0.25, 8.0);
    }

    /// Where a point in ship space appears; `None` behind the camera.
    pub fn project(&self, rect: Rect, point: Vec3) -> Option<Pos2> {
        let lens = self.lens(rect);
        lens.project(point - self.eye(lens))
    }

    /// The ray through a screen point.
    pub fn ray(&self, rect: Rect, point: Pos2) -> Ray {
        let lens = self.lens(rect);
        Ray { origin: self.eye(lens), direction: lens.direction(point) }
    }

    pub(super) fn lens(&self, rect: Rect) -> Lens {
        let tallness = (rect.height() / rect.width().max(1.0)).clamp(1.0, 4.0);
        Lens::new(self.yaw_rad, self.pitch_rad, SPREAD * tallness, rect)
    }

    pub(super) fn eye(&self, lens: Lens) -> Vec3 {
        self.focus + lens.world_from_view.z_axis * self.distance
    }
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    const VIEWS: [Rect; 2] = [
        Rect::from_min_max(pos2(200.0, 40.0), pos2(1000.0, 540.0)),
        Rect::from_min_max(Pos2::ZERO, pos2(300.0, 700.0)),
    ];

    #[test]
    fn the_ray_through_a_projected_point_comes_back_to_it() {
        let (mut camera, point) = (OrbitCamera::default(), Vec3::new(0.3, 0.05, -0.4));
        for rect in VIEWS.repeat(10) {
            camera.orbit(vec2(67.0, 9.0));
            camera.pan(rect, vec2(3.0, -2.0));
            let found = camera.ray(rect, camera.project(rect, point).unwrap()).at_height(point.y).unwrap();
            assert!(found.distance(point) < 1e-4, "{camera:?}: {found}");
        }
    }

    #[test]
    fn the_default_view_holds_the_whole_ship_in_wide_and_tall_panels() {
        for rect in VIEWS {
            for tip in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
                assert!(rect.contains(OrbitCamera::default().project(rect, tip * 0.5).unwrap()));
            }
        }
    }

    #[test]
    fn panning_keeps_the_model_under_the_pointer() {
        let (mut camera, rect) = (OrbitCamera::default(), VIEWS[0]);
        let grabbed = camera.focus;
        camera.pan(rect, vec2(50.0, -30.0));
        assert!(camera.project(rect, grabbed).unwrap().distance(rect.center() + vec2(50.0, -30.0)) < 0.01);
    }

    #[test]
    fn what_is_behind_the_camera_has_no_place_on_screen() {
        let (camera, rect) = (OrbitCamera::default(), VIEWS[0]);
        let ray = camera.ray(rect, rect.center());
        assert_eq!(camera.project(rect, ray.origin - ray.direction), None);
        assert_eq!(ray.at_height(ray.origin.y + 1.0), None);
    }
}
