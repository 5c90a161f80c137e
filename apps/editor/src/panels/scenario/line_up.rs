//! A battle's first moment from above: every ship in its place, and the system in a corner.

use egui::{Align2, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, vec2};
use glam::DVec2;
use warpfleet_render::globe;
use warpfleet_render::map::faction_color;
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::direction;
use warpfleet_worldgen::StarSystem;

use super::orrery::Orrery;
use crate::widgets;
use crate::workspace::{Catalog, Outlook, StartingShip};

/// While a ship of size 1 is shorter than this on the screen, all are drawn as marks.
const HULL_FROM_PX: f32 = 24.0;
const MAX_HULLS: usize = 200;
const REACH_CORNERS: u8 = 64;

/// Relative to the view that fits every ship.
#[derive(Clone, Copy, Default, PartialEq)]
struct Camera {
    pan_km: Vec2,
    zoom_octaves: f32,
}

struct Lens {
    origin: Pos2,
    px_per_km: f32,
}

/// Turned so that the first faction stands on the left, since the view is wide.
fn flat(km: DVec2) -> Vec2 {
    vec2(-km.y as f32, km.x as f32)
}

/// Whether the system was clicked.
pub fn show(ui: &mut Ui, catalog: &Catalog, outlook: &Outlook) -> bool {
    let (rect, painter, system) = (ui.max_rect(), ui.painter().clone(), outlook.theatre.sector.system(0));
    let response = ui.interact(rect, ui.scope_id().with("line-up"), Sense::click_and_drag());
    widgets::name(&response, "Line-up");
    let fitted = Lens::fitted(rect, outlook);
    widgets::with_memory(ui, response.id, |ui, camera: &mut Camera| {
        let lens = camera.steer(ui, &response, &fitted);
        painter.rect_filled(rect, 0.0, theme::VOID);
        paint_rings(&painter, rect, &lens);
        paint_bodies(&painter, &lens, &system);
        paint_fleets(&painter, &lens, outlook);
        paint_ships(&painter, &lens, catalog, outlook);
        if *camera == Camera::default() {
            super::hint(ui, "Shading shows how far each fleet's weapons reach");
        } else if super::corner_button(ui, Icon::Scan, "Show all the ships") {
            *camera = Camera::default();
        }
        let distance_px =
            |ship: &StartingShip| Some(response.hover_pos()?.distance(lens.place(ship.motion.position_km)));
        let near = outlook.line_up.iter().filter_map(|ship| Some((ship, distance_px(ship).filter(|&px| px < 16.0)?)));
        if let Some((ship, _)) = near.min_by(|a, b| a.1.total_cmp(&b.1)) {
            response.clone().on_hover_text_at_pointer(format!("{}\n{}", ship.name, ship.design.class_name));
        }
    });
    inset(ui, inset_place(rect, &fitted, outlook), &outlook.theatre.sector.systems[0].name, &system)
}

impl Lens {
    /// With every ship in view, and room for the fleets' names.
    fn fitted(rect: Rect, outlook: &Outlook) -> Self {
        let places: Vec<_> = outlook.line_up.iter().map(|ship| flat(ship.motion.position_km).to_pos2()).collect();
        let bounds_km = Rect::from_points(&places).expand(outlook.content.rules.ship_length_km);
        let px_per_km = ((rect.size() - vec2(130.0, 90.0)).max(Vec2::splat(10.0)) / bounds_km.size()).min_elem();
        Self { origin: rect.center() - bounds_km.center().to_vec2() * px_per_km, px_per_km }
    }

    fn place(&self, km: DVec2) -> Pos2 {
        self.origin + flat(km) * self.px_per_km
    }
}

impl Camera {
    fn steer(&mut self, ui: &Ui, response: &egui::Response, fitted: &Lens) -> Lens {
        let scale = |camera: &Self| fitted.px_per_km * camera.zoom_octaves.exp2();
        self.pan_km += response.drag_delta() / scale(self);
        if let Some(pointer) = response.hover_pos() {
            let (before, aside) = (scale(self), pointer - fitted.origin);
            let octaves = ui.input(|input| input.smooth_scroll_delta.y / 200.0 + input.zoom_delta().log2());
            self.zoom_octaves = (self.zoom_octaves + octaves).clamp(-6.0, 6.0);
            self.pan_km += aside / scale(self) - aside / before;
        }
        Lens { origin: fitted.origin + self.pan_km * scale(self), px_per_km: scale(self) }
    }
}

/// Round distances from the middle of the battle.
fn paint_rings(painter: &Painter, rect: Rect, lens: &Lens) {
    let least_km = 0.2 * rect.height() / lens.px_per_km;
    let decade = 10_f32.powf(least_km.log10().floor());
    let step_km = [1.0, 2.0, 5.0, 10.0].into_iter().map(|it| it * decade).find(|&km| km >= least_km).unwrap_or(decade);
    for km in (1..=8).map(|ring| ring as f32 * step_km) {
        painter.circle_stroke(lens.origin, km * lens.px_per_km, (1.0, theme::RAISED));
        let (at, label) = (lens.origin + vec2(0.0, km * lens.px_per_km - 3.0), widgets::grouped(km as usize));
        painter.text(at, Align2::CENTER_BOTTOM, format!("{label} km"), theme::font(10.5), theme::TEXT_WEAK);
    }
}

fn paint_bodies(painter: &Painter, lens: &Lens, system: &StarSystem) {
    let star = lens.place(system.centre_km);
    globe::star(painter, star, system.star.radius_km as f32 * lens.px_per_km, &system.star);
    for planet in &system.planets {
        let (at, radius) =
            (lens.place(system.centre_km + planet.offset_km(0.0)), planet.radius_km as f32 * lens.px_per_km);
        if painter.clip_rect().expand(radius).contains(at) {
            globe::planet(painter, at, radius, planet, (star - at).normalized(), 0.0);
        }
    }
}

/// Each fleet's name, and the ground that its longest weapon would cover from any of its places.
fn paint_fleets(painter: &Painter, lens: &Lens, outlook: &Outlook) {
    for ships in outlook.line_up.chunk_by(|a, b| a.faction == b.faction) {
        let (faction, color) = (ships[0].faction, faction_color(ships[0].faction));
        let places: Vec<_> = ships.iter().map(|ship| lens.place(ship.motion.position_km)).collect();
        let reach_px = outlook.reach_km(faction) * lens.px_per_km;
        let rim = (0..REACH_CORNERS).filter_map(|corner| {
            let outward = Vec2::angled(std::f32::consts::TAU * f32::from(corner) / f32::from(REACH_CORNERS));
            let outermost =
                places.iter().max_by(|a, b| a.to_vec2().dot(outward).total_cmp(&b.to_vec2().dot(outward)))?;
            Some(*outermost + outward * reach_px.max(1.0))
        });
        painter.add(Shape::convex_polygon(rim.collect(), color.gamma_multiply(0.06), (1.0, color.gamma_multiply(0.3))));
        let half_length_km = 0.7 * ships[0].design.size * outlook.content.rules.ship_length_km;
        let below = Rect::from_points(&places).center_bottom() + vec2(0.0, 8.0 + half_length_km * lens.px_per_km);
        let name = &outlook.scenario().factions[faction].name;
        painter.text(below, Align2::CENTER_TOP, name, theme::strong_font(12.0), color);
    }
}

fn paint_ships(painter: &Painter, lens: &Lens, catalog: &Catalog, outlook: &Outlook) {
    let length_px = |ship: &StartingShip| ship.design.size * outlook.content.rules.ship_length_km * lens.px_per_km;
    let is_seen = |ship: &&StartingShip| {
        painter.clip_rect().expand(length_px(ship)).contains(lens.place(ship.motion.position_km))
    };
    let seen: Vec<_> = outlook.line_up.iter().filter(is_seen).collect();
    for ship in &seen {
        let (at, color) = (lens.place(ship.motion.position_km), faction_color(ship.faction));
        let ahead = flat(direction(ship.motion.heading_deg));
        let place = |starboard: f32, astern: f32, size: f32| at - (ahead.rot90() * starboard + ahead * astern) * size;
        if outlook.content.rules.ship_length_km * lens.px_per_km >= HULL_FROM_PX && seen.len() <= MAX_HULLS {
            for polygon in catalog.model_of(&ship.design).silhouette.outlines().iter().flat_map(|it| it.polygons()) {
                let points = polygon.iter().map(|point| place(point.x, point.y, length_px(ship))).collect();
                painter.add(Shape::closed_line(points, (1.2, color)));
            }
        } else {
            let corners: &[_] = if ship.design.is_base() {
                &[(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)]
            } else {
                &[(0.0, -0.6), (0.38, 0.45), (-0.38, 0.45)]
            };
            let size = (1.3 * length_px(ship)).max(if seen.len() <= MAX_HULLS { 7.0 } else { 3.0 });
            let points = corners.iter().map(|&(starboard, astern)| place(starboard, astern, size)).collect();
            painter.add(Shape::convex_polygon(points, color, egui::Stroke::NONE));
        }
    }
}

/// Along the top, wherever it hides the fewest ships.
fn inset_place(canvas: Rect, fitted: &Lens, outlook: &Outlook) -> Rect {
    let place = |align: Align2| align.align_size_within_rect(vec2(0.24, 0.16) * canvas.width(), canvas.shrink(8.0));
    let hidden = |rect: &Rect| {
        outlook.line_up.iter().filter(|ship| rect.expand(24.0).contains(fitted.place(ship.motion.position_km))).count()
    };
    [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::CENTER_TOP]
        .map(place)
        .into_iter()
        .min_by_key(hidden)
        .unwrap_or(canvas)
}

/// Whether it was clicked.
fn inset(ui: &Ui, rect: Rect, name: &str, system: &StarSystem) -> bool {
    let (response, painter) = (ui.interact(rect, ui.scope_id().with("inset"), Sense::click()), ui.painter_at(rect));
    widgets::name(&response, "The battle's system");
    let edge = if response.hovered() { theme::TEXT } else { theme::LINE };
    painter.rect(rect, theme::RADIUS, theme::VOID, (1.0, edge), egui::StrokeKind::Inside);
    let orrery = Orrery::fitted(rect.shrink(6.0), system);
    system.planets.iter().for_each(|planet| orrery.paint_orbit(&painter, planet, (1.0, theme::LINE)));
    orrery.paint_bodies(&painter, system, 0.0, 0.0);
    orrery.paint_battle(&painter, system, 0.0);
    painter.text(rect.min + vec2(6.0, 4.0), Align2::LEFT_TOP, name, theme::strong_font(11.0), theme::TEXT);
    response.on_hover_text("The battle is fought beside the ringed planet. Click to see the planets").clicked()
}
