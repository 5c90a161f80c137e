//! The game's camera, which follows a ship and keeps its target in frame.

use std::f32::consts::{PI, TAU};

use egui::{Pos2, Rect};
use glam::{DVec2, DVec3, Vec3};

use super::lens::Lens;

/// Tangent of half the vertical field of view.
const SPREAD: f32 = 0.41;
/// The strip along the bottom that the displays take.
const DISPLAYS_POINTS: f32 = 200.0;
/// How far down the rest of the screen the followed ship sits.
const SHIP_DROP: f32 = 0.8;
const CLOSE_ELEVATION_RAD: f32 = 0.38;
const CLOSE_DISTANCE_LENGTHS: f32 = 2.6;
const PLOT_DISTANCE_KM: f32 = 4500.0;
/// The most that the camera turns from the target toward the ship's own heading.
const HEADING_LEAN_RAD: f32 = 0.42;
/// The room between the ship and the top of the screen that the target may use, as a tangent.
const TARGET_ROOM: f32 = 0.41;
/// A target farther off than this is framed as if it were here.
const FRAMED_RANGE_KM: f32 = 3000.0;
const MAX_SWING_RAD_PER_S: f32 = 1.6;

/// The ship that the camera follows.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// (x, z) on the plane of battle.
    pub position_km: DVec2,
    /// Clockwise from -Z.
    pub heading_deg: f32,
    pub length_km: f32,
}

/// Follows from behind and above, swings round to keep a target in frame, and zooms out to a top-down plot.
#[derive(Clone, Copy, Debug)]
pub struct ChaseCamera {
    focus_km: DVec2,
    yaw_rad: f32,
    /// How far above the plane the eye is, as seen from the focus.
    elevation_rad: f32,
    distance_km: f32,
    zoom: f32,
    following: bool,
}

impl Default for ChaseCamera {
    fn default() -> Self {
        Self {
            focus_km: DVec2::ZERO,
            yaw_rad: 0.0,
            elevation_rad: CLOSE_ELEVATION_RAD,
            distance_km: 120.0,
            zoom: 0.0,
            following: false,
        }
    }
}

impl ChaseCamera {
    /// Call once a frame. The first call jumps into place; later ones ease.
    pub fn follow(&mut self, subject: Subject, target_km: Option<DVec2>, elapsed_s: f32) {
        let heading = subject.heading_deg.to_radians();
        let to_target = target_km.map(|target| (target - subject.position_km).as_vec2());
        let yaw = to_target.filter(|offset| offset.length() > 1.0).map_or(heading, |offset| {
            let bearing = offset.x.atan2(-offset.y);
            bearing + HEADING_LEAN_RAD * (heading - bearing).sin()
        });
        let elevation = CLOSE_ELEVATION_RAD + (PI / 2.0 - CLOSE_ELEVATION_RAD) * self.zoom.max(0.0);
        let close_km = subject.length_km.max(1.0) * CLOSE_DISTANCE_LENGTHS;
        let range_km = to_target.map_or(0.0, |offset| offset.length().min(FRAMED_RANGE_KM));
        let framing_km = range_km * (elevation.sin() / TARGET_ROOM - elevation.cos());
        let distance_km = (close_km * (PLOT_DISTANCE_KM / close_km).powf(self.zoom)).max(framing_km);

        let (ease, max_swing) =
            if self.following { (1.0 - (-4.0 * elapsed_s).exp(), MAX_SWING_RAD_PER_S * elapsed_s) } else { (1.0, PI) };
        let swing = (yaw - self.yaw_rad + PI).rem_euclid(TAU) - PI;
        self.yaw_rad = (self.yaw_rad + (swing * ease).min(max_swing).max(-max_swing)).rem_euclid(TAU);
        self.elevation_rad += (elevation - self.elevation_rad) * ease;
        self.distance_km *= (distance_km / self.distance_km).powf(ease);
        self.focus_km = subject.position_km;
        self.following = true;
    }

    /// 0 is the chase view and 1 the top-down plot; a little below 0 is a close-up.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// About 0.07 suits a notch of the wheel.
    pub fn zoom_by(&mut self, outward: f32) {
        self.zoom = (self.zoom + outward).clamp(-0.14, 1.0);
    }

    /// Out to the plot, or from most of the way there back to the chase view.
    pub fn toggle_plot(&mut self) {
        self.zoom = if self.zoom > 0.7 { 0.0 } else { 1.0 };
    }

    /// The direction that the camera faces, clockwise from -Z.
    pub fn heading_deg(&self) -> f32 {
        self.yaw_rad.to_degrees()
    }

    /// Where a point on the plane of battle appears, perhaps outside `rect`; `None` behind the camera.
    pub fn project(&self, rect: Rect, position_km: DVec2) -> Option<Pos2> {
        self.lens(rect).project(self.offset_km(position_km))
    }

    /// The point on the plane of battle under a screen point; `None` above the horizon.
    pub fn plane_point(&self, rect: Rect, point: Pos2) -> Option<DVec2> {
        let direction = self.lens(rect).direction(point).as_dvec3();
        let eye = self.eye_km();
        let hit = eye - direction * (eye.y / direction.y);
        (direction.y < -1e-4).then_some(DVec2::new(hit.x, hit.z))
    }

    /// How many screen points a kilometre covers at that place.
    pub fn points_per_km(&self, rect: Rect, position_km: DVec2) -> f32 {
        self.lens(rect).points_per_unit(self.offset_km(position_km))
    }

    /// The unit screen direction from the middle of `rect` toward a point, even one behind the camera.
    pub fn screen_direction(&self, rect: Rect, position_km: DVec2) -> egui::Vec2 {
        let view = self.lens(rect).to_view(self.offset_km(position_km));
        egui::vec2(view.x, -view.y).normalized()
    }

    pub(super) fn lens(&self, rect: Rect) -> Lens {
        let height = rect.height().max(1.0);
        let ship_y = (height - DISPLAYS_POINTS.min(height * 0.45)) * SHIP_DROP;
        let below_axis_rad = ((2.0 * ship_y / height - 1.0) * SPREAD).atan();
        Lens::new(self.yaw_rad, self.elevation_rad - below_axis_rad, SPREAD, rect)
    }

    pub(super) fn focus_km(&self) -> DVec2 {
        self.focus_km
    }

    pub(super) fn distance_km(&self) -> f32 {
        self.distance_km
    }

    pub(super) fn eye_km(&self) -> DVec3 {
        let (rise, run) = self.elevation_rad.sin_cos();
        let back = Vec3::new(-self.yaw_rad.sin() * run, rise, self.yaw_rad.cos() * run);
        DVec3::new(self.focus_km.x, 0.0, self.focus_km.y) + (back * self.distance_km).as_dvec3()
    }

    /// From the eye to a point on the plane. Subtracting in `f64` first is what lets the rest be `f32`.
    pub(super) fn offset_km(&self, position_km: DVec2) -> Vec3 {
        (DVec3::new(position_km.x, 0.0, position_km.y) - self.eye_km()).as_vec3()
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
    /// As far out as a neighbouring star, where `f32` alone would be wrong by a tenth of a kilometre.
    const SHIP: Subject = Subject { position_km: DVec2::new(1.5e6, -2.5e6), heading_deg: 70.0, length_km: 40.0 };

    fn toward(bearing_deg: f64, range_km: f64) -> DVec2 {
        SHIP.position_km + DVec2::from_angle((bearing_deg - 90.0).to_radians()) * range_km
    }

    fn settled(zoom: f32, target_km: Option<DVec2>) -> ChaseCamera {
        let mut camera = ChaseCamera::default();
        camera.zoom_by(zoom);
        camera.follow(SHIP, target_km, 0.0);
        camera
    }

    #[test]
    fn ship_and_target_stay_in_frame_above_the_displays() {
        let clear = SCREEN.with_max_y(720.0 - DISPLAYS_POINTS).shrink(20.0);
        for zoom in [0.0, 0.2, 0.5, 0.8, 1.0] {
            for bearing_deg in (0..360).step_by(15) {
                for range_km in [30.0, 100.0, 400.0, 1200.0] {
                    let target_km = toward(bearing_deg.into(), range_km);
                    for place in [SHIP.position_km, target_km] {
                        let seen = settled(zoom, Some(target_km)).project(SCREEN, place).unwrap();
                        assert!(clear.contains(seen), "zoom {zoom}, {range_km} km at {bearing_deg}: {seen}");
                    }
                }
            }
        }
    }

    #[test]
    fn with_no_target_the_bow_is_up_and_starboard_is_right() {
        let camera = settled(0.0, None);
        let [ship, ahead, starboard] =
            [SHIP.position_km, toward(70.0, 50.0), toward(160.0, 50.0)].map(|it| camera.project(SCREEN, it).unwrap());
        assert!(ahead.y < ship.y && (ahead.x - ship.x).abs() < 0.1 && starboard.x > ship.x);
        assert_eq!(camera.project(SCREEN, toward(250.0, 900.0)), None);
        assert!(camera.screen_direction(SCREEN, toward(250.0, 900.0)).y > 0.99);
    }

    #[test]
    fn picking_undoes_projection_far_from_the_origin() {
        for zoom in [0.0, 0.5, 1.0] {
            let (camera, place) = (settled(zoom, None), toward(85.0, 200.0));
            let picked = camera.plane_point(SCREEN, camera.project(SCREEN, place).unwrap()).unwrap();
            assert!(picked.distance(place) < 0.01, "zoom {zoom}: {picked}");
        }
        assert_eq!(settled(0.0, None).plane_point(SCREEN, pos2(640.0, 0.0)), None);
    }

    #[test]
    fn the_camera_swings_gradually_and_the_short_way_round() {
        let mut camera = settled(0.0, None);
        for _ in 0..300 {
            let before = camera.heading_deg();
            camera.follow(Subject { heading_deg: 300.0, ..SHIP }, None, 1.0 / 60.0);
            let turned_to_port = (before - camera.heading_deg() + 180.0).rem_euclid(360.0) - 180.0;
            assert!((-0.001..2.0).contains(&turned_to_port), "{turned_to_port}");
        }
        assert!((camera.heading_deg() - 300.0).abs() < 0.1);
    }
}
