//! A star system seen at a slant, with its bodies drawn far larger than life.

use egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::DVec2;
use warpfleet_render::{globe, theme};
use warpfleet_worldgen::{Planet, SYSTEM_RADIUS_KM, StarSystem};

/// The radius of the largest planet that there can be.
const GIANT_RADIUS_KM: f64 = 620.0;

pub struct Orrery {
    centre: Pos2,
    px_per_km: Vec2,
    giant_radius_px: f32,
}

impl Orrery {
    pub fn fitted(rect: Rect, system: &StarSystem) -> Self {
        let extent_km = system.planets.last().map_or(SYSTEM_RADIUS_KM, |planet| 1.12 * planet.distance_km) as f32;
        let half_width = (rect.width() / 2.0).min(1.3 * rect.height());
        let half_height = (rect.height() / 2.0).min(0.6 * half_width);
        // Fewer planets have more room between their orbits.
        let giant_radius_px = half_width * (0.5 / system.planets.len() as f32).clamp(0.055, 0.1);
        Self { centre: rect.center(), px_per_km: vec2(half_width, half_height) / extent_km, giant_radius_px }
    }

    pub fn place(&self, from_star_km: DVec2) -> Pos2 {
        self.centre + vec2(from_star_km.x as f32, from_star_km.y as f32) * self.px_per_km
    }

    pub fn radius_px(&self, planet: &Planet) -> f32 {
        self.giant_radius_px * relative_size(planet)
    }

    pub fn paint_orbit(&self, painter: &Painter, planet: &Planet, stroke: impl Into<Stroke>) {
        painter.add(Shape::ellipse_stroke(self.centre, self.px_per_km * planet.distance_km as f32, stroke));
    }

    /// The far ones first, each lit from the star.
    pub fn paint_bodies(&self, painter: &Painter, system: &StarSystem, seconds: f64, turns: f32) {
        let mut planets: Vec<_> = system.planets.iter().map(|it| (self.place(it.offset_km(seconds)), it)).collect();
        planets.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        let (far, near) = planets.split_at(planets.partition_point(|(at, _)| at.y < self.centre.y));
        let paint = |&(at, planet): &(Pos2, &Planet)| {
            globe::planet(painter, at, self.radius_px(planet), planet, (self.centre - at).normalized(), turns);
        };
        far.iter().for_each(paint);
        globe::star(painter, self.centre, self.px_per_km.x * 1.8 * system.star.radius_km as f32, &system.star);
        near.iter().for_each(paint);
    }

    /// Rings the planet that a battle is fought beside, and gives the top of the ring.
    pub fn paint_battle(&self, painter: &Painter, system: &StarSystem, seconds: f64) -> Option<Pos2> {
        let planet = &system.planets[battle_planet(system)?];
        let (at, radius) = (self.place(planet.offset_km(seconds)), 1.2 * self.radius_px(planet) + 3.0);
        painter.circle_stroke(at, radius, (1.5, theme::WARNING));
        Some(at - vec2(0.0, radius))
    }
}

pub fn battle_planet(system: &StarSystem) -> Option<usize> {
    nearest_planet(system, -system.centre_km)
}

/// At the start of the game.
pub fn nearest_planet(system: &StarSystem, from_star_km: DVec2) -> Option<usize> {
    (0..system.planets.len()).min_by_key(|&it| system.planets[it].offset_km(0.0).distance(from_star_km) as u64)
}

/// From 0 to 1, and kind to the small ones.
pub fn relative_size(planet: &Planet) -> f32 {
    (planet.radius_km / GIANT_RADIUS_KM).sqrt() as f32
}

/// A battle's system at a glance, without textures.
pub fn sketch(painter: &Painter, rect: Rect, system: &StarSystem) {
    let orrery = Orrery::fitted(rect, system);
    system.planets.iter().for_each(|planet| orrery.paint_orbit(painter, planet, (0.7, theme::LINE)));
    globe::star(painter, rect.center(), 0.04 * rect.width(), &system.star);
    for planet in &system.planets {
        painter.circle_filled(orrery.place(planet.offset_km(0.0)), orrery.radius_px(planet).max(1.0), theme::TEXT);
    }
}
