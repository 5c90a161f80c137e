//! One frame of the star map, from the backdrop up.

use egui::emath::TSTransform;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, remap_clamp, vec2};
use warpfleet_worldgen::{Random, Stream};

use super::emblem::paint_base;
use super::labels::Labels;
use super::{Highlight, MapCamera, MapStar, StarMap, faction_color, paint_emblem};
use crate::globe::rings_mesh;
use crate::theme;

/// Below this many points to the map unit, a star is a plain dot.
const GLOW_SCALE: f32 = 20.0;
/// The width that a name needs to itself.
const NAME_ROOM_POINTS: f32 = 58.0;
const POINTS_PER_SPECK: f32 = 2600.0;

struct View<'a> {
    map: &'a StarMap,
    painter: Painter,
    rect: Rect,
    screen_from_map: TSTransform,
    /// Points to the map unit.
    scale: f32,
    /// What may reach into view, in map units.
    visible: Rect,
}

impl StarMap {
    pub fn paint(&self, painter: &Painter, rect: Rect, camera: MapCamera, highlight: Highlight) {
        if !rect.is_positive() {
            return;
        }
        let screen_from_map = camera.screen_from_map(rect, self);
        let visible = (screen_from_map.inverse() * rect).expand(3.0);
        let (painter, scale) = (painter.with_clip_rect(rect), screen_from_map.scaling);
        let view = View { map: self, painter, rect, screen_from_map, scale, visible };
        view.backdrop();
        view.regions();
        view.links(highlight);
        view.stars();
        let mut labels = Labels::new(&view.painter, rect);
        view.forces(&mut labels);
        view.names(&mut labels, highlight);
    }
}

impl View<'_> {
    fn at(&self, star: usize) -> Pos2 {
        self.screen_from_map * self.map.stars[star].place
    }

    fn radius(&self, star: &MapStar) -> f32 {
        (0.5 * self.scale.sqrt()).clamp(0.5, 5.5) * star.size
    }

    fn base_radius(&self) -> f32 {
        (1.35 * self.scale.sqrt()).clamp(3.5, 14.0)
    }

    /// A haze behind the sector, and far stars that hardly move.
    fn backdrop(&self) {
        self.painter.rect_filled(self.rect, 0.0, theme::VOID);
        let sector = self.screen_from_map * self.map.bounds;
        let haze = [(0.0, 1.0), (0.25, 0.8), (0.5, 0.35), (0.7, 0.1), (0.9, 0.0)];
        let haze = haze.map(|(share, glow)| (share * sector.width(), theme::map::HAZE.gamma_multiply(glow)));
        self.painter.add(rings_mesh(sector.center(), haze, |color, _| color));

        let (mut random, mut specks) = (Random::new(self.map.seed, Stream::Backdrop), Mesh::default());
        let drift = (sector.center() - self.rect.center()) * 0.06;
        for _ in 0..(self.rect.area() / POINTS_PER_SPECK) as usize {
            let [x, y, brightness] = [(); 3].map(|()| random.between(0.0, 1.0) as f32);
            let place = vec2(x, y) + drift / self.rect.size();
            let speck = Rect::from_min_size(self.rect.lerp_inside(place - place.floor()), Vec2::splat(1.0));
            specks.add_colored_rect(speck, theme::TEXT.gamma_multiply(0.06 + 0.3 * brightness * brightness));
        }
        self.painter.add(specks);
    }

    fn regions(&self) {
        let width = remap_clamp(self.scale, 4.0..=40.0, 1.0..=1.7);
        for region in &self.map.regions {
            let mut fill = region.fill.clone();
            fill.transform(self.screen_from_map);
            self.painter.add(fill);
            let border = region.border.iter().filter(|[from, _]| self.visible.contains(*from));
            let line = |ends: &[Pos2; 2]| line(ends.map(|end| self.screen_from_map * end), width, region.color);
            self.painter.extend(border.map(line));
        }
    }

    fn links(&self, highlight: Highlight) {
        let opacity = remap_clamp(self.scale, 10.0..=28.0, 0.0..=1.0);
        if opacity == 0.0 {
            return;
        }
        let stars = &self.map.stars;
        let link = |&[from, to]: &[usize; 2]| {
            let color = match stars[from].owner {
                _ if highlight.selected.is_some_and(|it| it == from || it == to) => theme::TEXT.gamma_multiply(0.7),
                Some(owner) if stars[to].owner == Some(owner) => faction_color(owner).gamma_multiply(0.3),
                _ => theme::map::LINK,
            };
            let clearance = (self.at(to) - self.at(from)).normalized() * self.base_radius() * 0.9;
            line([self.at(from) + clearance, self.at(to) - clearance], 1.0, color.gamma_multiply(opacity))
        };
        self.painter
            .extend(self.map.links.iter().filter(|&&[from, _]| self.visible.contains(stars[from].place)).map(link));
    }

    fn stars(&self) {
        let mut mesh = Mesh::default();
        let mut cores = Vec::new();
        let dimness = remap_clamp(self.scale, 0.3..=6.0, 0.12..=1.0);
        for star in self.map.stars.iter().filter(|star| self.visible.contains(star.place)) {
            let (centre, radius) = (self.screen_from_map * star.place, self.radius(star));
            if self.scale >= GLOW_SCALE {
                let glow = [(0.0, 0.9), (1.1, 0.5), (2.0, 0.15), (3.2, 0.04), (4.8, 0.0)];
                let glow = glow.map(|(radii, glow)| (radii * radius, star.color.gamma_multiply(glow)));
                mesh.append(rings_mesh(centre, glow, |color, _| color));
                cores.push(egui::Shape::circle_filled(
                    centre,
                    radius * 0.85,
                    star.color.lerp_to_gamma(Color32::WHITE, 0.45),
                ));
            } else {
                // A diamond that fades to its corners: round enough at this size, and five vertices.
                let middle = mesh.vertices.len() as u32;
                mesh.colored_vertex(centre, star.color.gamma_multiply(dimness));
                for (corner, way) in (0..).zip([Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP]) {
                    mesh.colored_vertex(centre + way * (1.0 + 1.5 * radius), Color32::TRANSPARENT);
                    mesh.add_triangle(middle, middle + 1 + corner, middle + 1 + (corner + 1) % 4);
                }
            }
        }
        self.painter.add(mesh);
        self.painter.extend(cores);
    }

    /// A base encloses its star. Beside it stands each faction's emblem, with the number of its ships there.
    fn forces(&self, labels: &mut Labels<'_>) {
        let radius = self.base_radius();
        let mut previous: Option<(usize, Pos2)> = None;
        for (&(star, faction), forces) in &self.map.forces {
            if !self.visible.contains(self.map.stars[star].place) {
                continue;
            }
            if forces.bases > 0 {
                paint_base(&self.painter, self.at(star), radius, faction, forces.has_starbase);
            }
            if forces.ships > 0 {
                let below = previous.filter(|&(other, _)| other == star).map(|(_, at)| at + vec2(0.0, 16.0));
                let at = below.unwrap_or(self.at(star) + vec2(radius * 1.3 + 7.0, -radius - 3.0));
                previous = Some((star, at));
                if self.scale >= GLOW_SCALE {
                    let (font, color) = (theme::strong_font(11.0), theme::TEXT_STRONG);
                    let count = self.painter.layout_no_wrap(forces.ships.to_string(), font, color);
                    let text = Align2::LEFT_CENTER.anchor_size(at + vec2(7.0, 0.0), count.size());
                    let badge = Rect::from_min_max(at - vec2(8.0, 7.5), text.right_center() + vec2(5.0, 7.5));
                    self.painter.rect_filled(badge, 7.5, theme::game::GLASS);
                    self.painter.galley(text.min, count, color);
                    labels.keep_clear(badge);
                }
                paint_emblem(&self.painter, at, radius.min(4.2), faction);
            }
        }
    }

    fn names(&self, labels: &mut Labels<'_>, highlight: Highlight) {
        let stars = &self.map.stars;
        let in_view = || self.map.ranked.iter().filter(|&&(star, _)| self.visible.contains(stars[star].place));
        if self.scale >= GLOW_SCALE {
            in_view().for_each(|&(star, _)| labels.keep_clear(Rect::from_center_size(self.at(star), Vec2::splat(5.0))));
        }
        let hovered = highlight.hovered.filter(|_| highlight.hovered != highlight.selected);
        for (star, color) in [(highlight.selected, theme::TEXT_STRONG), (hovered, theme::TEXT_WEAK)] {
            if let Some(star) = star.filter(|&star| star < stars.len()) {
                let radius = self.base_radius() * 1.3 + 6.0;
                self.painter.circle_stroke(self.at(star), radius, Stroke::new(1.5, color));
                labels.write(self.at(star), radius, &stars[star].name, theme::strong_font(13.0), theme::TEXT_STRONG);
            }
        }
        // Names alone would crowd a map whose stars are mere dots.
        let room_points = if self.scale >= GLOW_SCALE { NAME_ROOM_POINTS } else { 2.0 * NAME_ROOM_POINTS };
        for &(index, room) in in_view() {
            let star = &stars[index];
            if (room * self.scale < room_points && !star.is_home)
                || [highlight.selected, hovered].contains(&Some(index))
            {
                continue;
            }
            let has_base = self.map.forces.range((index, 0)..(index + 1, 0)).any(|(_, forces)| forces.bases > 0);
            let radius = if has_base { self.base_radius() * 1.1 + 3.0 } else { self.radius(star) + 3.0 };
            let (font, color) = match star.owner {
                _ if star.is_home => (theme::strong_font(13.5), theme::TEXT_STRONG),
                Some(owner) => (theme::font(11.5), faction_color(owner).lerp_to_gamma(theme::TEXT_STRONG, 0.62)),
                None => (theme::font(11.5), theme::map::NEUTRAL_NAME),
            };
            labels.write(self.at(index), radius, &star.name, font, color);
        }
    }
}

/// Not a line segment, which egui would snap to the pixel grid when it is level or upright.
fn line(ends: [Pos2; 2], width: f32, color: Color32) -> egui::Shape {
    egui::Shape::line(ends.to_vec(), Stroke::new(width, color))
}
