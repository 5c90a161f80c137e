//! The perspective that both cameras share: directions to screen points and back.

use egui::{Pos2, Rect};
use glam::{Mat3, Mat4, Vec2, Vec3};

/// An eye at the origin, turned by yaw and pitch, looking through a rectangle of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lens {
    /// The columns are right, up and back.
    pub world_from_view: Mat3,
    /// Tangents of half the horizontal and vertical fields of view.
    pub spread: Vec2,
    pub rect: Rect,
}

impl Lens {
    /// Yaw runs clockwise from -Z as seen from above; a positive pitch looks down.
    pub fn new(yaw_rad: f32, pitch_rad: f32, vertical_spread: f32, rect: Rect) -> Self {
        let aspect = rect.width().max(1.0) / rect.height().max(1.0);
        Self {
            world_from_view: Mat3::from_rotation_y(-yaw_rad) * Mat3::from_rotation_x(-pitch_rad),
            spread: Vec2::new(aspect, 1.0) * vertical_spread,
            rect,
        }
    }

    pub fn to_view(self, from_eye: Vec3) -> Vec3 {
        self.world_from_view.transpose() * from_eye
    }

    /// `None` for what lies behind the eye.
    pub fn project(self, from_eye: Vec3) -> Option<Pos2> {
        let view = self.to_view(from_eye);
        let clip = view.truncate() / (self.spread * -view.z);
        (view.z < -1e-4).then(|| self.rect.center() + egui::vec2(clip.x, -clip.y) * self.rect.size() / 2.0)
    }

    /// Whether any of a sphere may be in view.
    pub fn sees(self, from_eye: Vec3, radius: f32) -> bool {
        let view = self.to_view(from_eye);
        let beyond_edges = view.truncate().abs() + self.spread * view.z;
        beyond_edges.cmplt((self.spread * self.spread + 1.0).map(f32::sqrt) * radius).all()
    }

    /// The unit direction through a screen point.
    pub fn direction(self, point: Pos2) -> Vec3 {
        let clip = (point - self.rect.center()) * 2.0 / self.rect.size().max(egui::Vec2::splat(1.0));
        self.world_from_view * (Vec2::new(clip.x, -clip.y) * self.spread).extend(-1.0).normalize()
    }

    /// How many screen points one unit of length covers at that place.
    pub fn points_per_unit(self, from_eye: Vec3) -> f32 {
        self.rect.height() / (2.0 * self.spread.y * from_eye.length().max(1e-4))
    }

    pub fn clip_from_eye(self, near: f32, far: f32) -> Mat4 {
        let field_rad = 2.0 * self.spread.y.atan();
        glam::camera::rh::proj::opengl::perspective(field_rad, self.spread.x / self.spread.y, near, far)
            * Mat4::from_mat3(self.world_from_view.transpose())
    }
}
