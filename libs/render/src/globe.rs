//! Stars and lit, turning planets as plain egui meshes, for views that have no 3D scene.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use egui::epaint::Vertex;
use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Id, Mesh, Painter, Pos2, TextureHandle, TextureId, TextureOptions, Vec2, pos2, vec2};
use glam::Vec3;
use warpfleet_worldgen::{Planet, PlanetClass, Star, Surface};

use crate::surfaces::Surfaces;

const AXIAL_TILT_RAD: f32 = 0.3;
const NIGHT: Vec3 = Vec3::new(0.07, 0.085, 0.13);

/// Ground, then clouds.
type Layers = [TextureHandle; 2];

/// `to_sun` is a direction on the screen, and `turns` how far the planet has spun.
pub fn planet(painter: &Painter, centre: Pos2, radius: f32, planet: &Planet, to_sun: Vec2, turns: f32) {
    let to_sun = (glam::Vec2::new(to_sun.x, to_sun.y).normalize_or_zero() * 0.8).extend(0.6).normalize();
    match layers(painter.ctx(), planet, radius) {
        Some([ground, clouds]) => {
            painter.add(hemisphere(ground, centre, radius, to_sun, turns));
            if matches!(planet.class, PlanetClass::L | PlanetClass::M) {
                painter.add(hemisphere(clouds, centre, radius, to_sun, 2.0 * turns));
            }
        }
        None => drop(painter.circle_filled(centre, radius, opaque(NIGHT))),
    }
    // Air thickens toward the limb and fades beyond it. A dark line there smooths the mesh's edge.
    let (air, pixel) = (air_color(planet.class), 1.0 / (radius * painter.pixels_per_point()));
    let mut haze = [(0.0, 0.04, 0), (0.6, 0.06, 0), (0.85, 0.2, 15), (1.0 - pixel, 0.62, 70), (1.0, 0.7, 255)].to_vec();
    haze.extend([(1.0 + pixel, 0.5, 0), (1.02 + pixel, 0.2, 0), (1.06 + pixel, 0.0, 0)]);
    let rings = haze.into_iter().map(|(share, glow, alpha)| (share * radius, (share.min(1.0), glow, alpha)));
    painter.add(rings_mesh(centre, rings, |(share, glow, alpha), way| {
        let facing = Vec3::new(way.x * share, way.y * share, (1.0 - share * share).sqrt()).dot(to_sun);
        let [r, g, b, _] = opaque(air * glow * ((facing + 0.35) / 0.85).clamp(0.0, 1.0)).to_array();
        Color32::from_rgba_premultiplied(r, g, b, alpha)
    }));
}

/// The corona reaches to about three radii.
pub fn star(painter: &Painter, centre: Pos2, radius: f32, star: &Star) {
    let color = star_color(star.temperature_k);
    let face = [(0.0, 0.75), (0.55, 0.6), (0.85, 0.32), (1.0, 0.05)].map(|(at, white)| (at, opaque(color + white)));
    let corona = [(1.08, 0.66), (1.25, 0.4), (1.55, 0.2), (2.0, 0.085), (2.6, 0.025), (3.3, 0.0)];
    let corona = corona.map(|(at, glow)| (at, opaque(color).gamma_multiply(glow)));
    let rings = face.into_iter().chain(corona).map(|(at, color)| (at * radius, color));
    painter.add(rings_mesh(centre, rings, |color, _| color));
}

/// From orange through white to blue, in sRGB.
pub(crate) fn star_color(temperature_k: f32) -> Vec3 {
    let warm =
        Vec3::new(1.0, 0.52, 0.24).lerp(Vec3::new(1.0, 0.86, 0.64), ((temperature_k - 3e3) / 3e3).clamp(0.0, 1.0));
    warm.lerp(Vec3::new(0.6, 0.76, 1.0), ((temperature_k - 6e3) / 3.5e3).clamp(0.0, 1.0))
}

pub(crate) fn air_color(class: PlanetClass) -> Vec3 {
    match class {
        PlanetClass::D => Vec3::ZERO,
        PlanetClass::J => Vec3::new(0.42, 0.42, 0.46),
        PlanetClass::L => Vec3::new(0.66, 0.52, 0.46),
        PlanetClass::M => Vec3::new(0.3, 0.58, 1.0),
    }
}

pub(crate) fn opaque(color: Vec3) -> Color32 {
    let [r, g, b] = color.to_array().map(|channel| (channel * 255.0) as u8);
    Color32::from_rgb(r, g, b)
}

/// Concentric rings, each a radius and what `color` needs to know of it, with the colours blended between them.
pub(crate) fn rings_mesh<Ring: Copy>(
    centre: Pos2,
    rings: impl IntoIterator<Item = (f32, Ring)>,
    color: impl Fn(Ring, Vec2) -> Color32,
) -> Mesh {
    let rings: Vec<_> = rings.into_iter().collect();
    let sides = rings.last().map_or(0.0, |(radius, _)| radius.sqrt() * 4.0).clamp(8.0, 96.0) as usize;
    grid_mesh(TextureId::default(), sides, rings.len() - 1, |side, ring| {
        let ((radius, ring), way) = (rings[ring], Vec2::angled(TAU * side as f32 / sides as f32));
        Vertex::untextured(centre + way * radius, color(ring, way))
    })
}

fn grid_mesh(texture: TextureId, columns: usize, rows: usize, vertex: impl Fn(usize, usize) -> Vertex) -> Mesh {
    let mut mesh = Mesh::with_texture(texture);
    let stride = columns as u32 + 1;
    for row in 0..=rows {
        for column in 0..=columns {
            let here = mesh.vertices.len() as u32;
            mesh.vertices.push(vertex(column, row));
            if row > 0 && column > 0 {
                mesh.indices.extend([here, here - 1, here - stride, here - 1, here - stride - 1, here - stride]);
            }
        }
    }
    mesh
}

/// The side that faces the viewer. The mesh stands still, and the texture slides over it.
fn hemisphere(texture: TextureId, centre: Pos2, radius: f32, to_sun: Vec3, turns: f32) -> Mesh {
    let steps = (radius.sqrt() * 3.5).clamp(8.0, 56.0) as usize;
    let tilt = egui::emath::Rot2::from_angle(AXIAL_TILT_RAD);
    grid_mesh(texture, steps, steps, |column, row| {
        let (east, south) = (column as f32 / steps as f32, row as f32 / steps as f32);
        let ((girth, up), (near, left)) = ((south * PI).sin_cos(), (east * PI).sin_cos());
        let offset = tilt * vec2(-left * girth, -up);
        let facing = Vec3::new(offset.x, offset.y, near * girth).dot(to_sun);
        let day = ((facing + 0.1) / 0.3).clamp(0.0, 1.0) * (facing * 0.9 + 0.1).max(0.0).sqrt();
        // The texture repeats both ways, so keep off its top and bottom edges.
        let uv = pos2(east / 2.0 - turns.fract(), 0.004 + 0.992 * south);
        Vertex { pos: centre + offset * radius, uv, color: opaque(NIGHT + day * Vec3::new(0.98, 0.95, 0.88)) }
    })
}

fn layers(ctx: &egui::Context, planet: &Planet, radius: f32) -> Option<[TextureId; 2]> {
    let shared: Arc<Mutex<Surfaces<Layers>>> =
        ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::unique("planet surfaces"))));
    let (key, radius_px) = ((planet.class, planet.texture_seed), radius * ctx.pixels_per_point());
    let upload = |surface: &Surface| {
        let ground: fn(&[u8; 4]) -> Color32 = |&[r, g, b, _]| Color32::from_rgb(r, g, b);
        [ground, |&[.., cloud]| Color32::from_rgba_premultiplied(cloud, cloud, cloud, cloud)].map(|color| {
            let image = ColorImage::new([surface.width(), surface.height], surface.texels.iter().map(color).collect());
            ctx.load_texture("planet", image, TextureOptions::LINEAR_REPEAT)
        })
    };
    let (mut surfaces, window) = (shared.lock(), ctx.clone());
    surfaces.begin_frame(ctx.cumulative_frame_nr());
    surfaces.request(key, radius_px, upload, move || window.request_repaint());
    surfaces.best(key, radius_px).map(|layers| layers.each_ref().map(TextureHandle::id))
}
