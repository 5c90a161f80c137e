//! Hulls for the tests: a few by name, and generators of awkward ones.

use glam::{Vec2, Vec3, vec2};
use proptest::prelude::*;
use warpfleet_asp::{Settings, Silhouette};

pub type Triangle = [Vec2; 3];

/// Triangles seen from above.
#[derive(Clone, Debug)]
pub struct Hull(pub Vec<Triangle>);

impl Hull {
    /// Centres the triangles and scales them to ship space.
    pub fn new(triangles: Vec<Triangle>) -> Self {
        let corners = || triangles.iter().flatten().copied();
        let (min, max) = (corners().reduce(Vec2::min).unwrap(), corners().reduce(Vec2::max).unwrap());
        let size = (max - min).max_element().max(1e-6);
        Self(triangles.iter().map(|triangle| triangle.map(|corner| (corner - min.midpoint(max)) / size)).collect())
    }

    pub fn silhouette(&self) -> Silhouette {
        let positions: Vec<_> = self.0.iter().flatten().map(|corner| Vec3::new(corner.x, 0.0, corner.y)).collect();
        Silhouette::from_triangles(&positions, &(0..positions.len() as u32).collect::<Vec<_>>())
    }
}

/// A rectangle along a line. Without width it is a plate seen edge-on.
pub fn bar(from: Vec2, to: Vec2, width: f32) -> Vec<Triangle> {
    let side = (to - from).perp().normalize_or_zero() * width / 2.0;
    vec![[from - side, from + side, to + side], [from - side, to + side, to - side]]
}

pub fn hoop(centre: Vec2, radius: f32, width: f32, sixty_fourths: usize) -> Vec<Triangle> {
    let at = |step: usize, radius: f32| centre + Vec2::from_angle(step as f32 * std::f32::consts::TAU / 64.0) * radius;
    let (inner, outer) = (radius - width / 2.0, radius + width / 2.0);
    let sector =
        |i| [[at(i, inner), at(i, outer), at(i + 1, outer)], [at(i, inner), at(i + 1, outer), at(i + 1, inner)]];
    (0..sixty_fourths).flat_map(sector).collect()
}

pub fn with_mirror_image(mut triangles: Vec<Triangle>) -> Vec<Triangle> {
    triangles.extend(triangles.clone().iter().map(|triangle| triangle.map(|corner| corner.with_x(-corner.x))));
    triangles
}

/// A fuselage with straight wings, which leaves four wide bays.
pub fn winged() -> Hull {
    Hull::new([bar(vec2(0.0, -0.5), vec2(0.0, 0.5), 0.16), bar(vec2(-0.45, 0.2), vec2(0.45, 0.2), 0.14)].concat())
}

pub fn forked() -> Hull {
    let half = [bar(vec2(0.22, -0.5), vec2(0.22, 0.5), 0.1), bar(vec2(0.0, 0.25), vec2(0.22, 0.25), 0.3)];
    Hull::new(with_mirror_image(half.concat()))
}

pub fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(|(x, z)| vec2(x, z))
}

fn part() -> impl Strategy<Value = Vec<Triangle>> {
    let width = || prop_oneof![Just(0.0), 0.0..0.002f32, 0.0..0.3f32];
    prop_oneof![
        2 => (point(0.5), point(0.5), width()).prop_map(|(from, to, width)| bar(from, to, width)),
        2 => (point(0.5), -0.5..0.5f32, width()).prop_map(|(from, z, width)| bar(from, from.with_y(z), width)),
        2 => (point(0.5), width()).prop_map(|(tip, width)| bar(tip.with_x(0.0), tip, width)),
        2 => [point(0.5), point(0.5), point(0.5)].prop_map(|triangle| vec![triangle]),
        2 => (point(0.5), point(0.02)).prop_map(|(speck, size)| bar(speck, speck + size, 0.01)),
        1 => (point(0.3), 0.1..0.4f32, 0.0..0.1f32, 30..100usize)
            .prop_map(|(centre, radius, width, arc)| hoop(centre, radius, width, arc.min(64))),
    ]
}

/// Slabs, prongs, wings, antennae, specks and hoops, joined or apart, symmetrical or not, squat or drawn out.
pub fn any_hull() -> impl Strategy<Value = Hull> {
    let stretch = prop_oneof![
        4 => Just(Vec2::ONE),
        1 => (0.005..1.0f32).prop_map(|width| vec2(width, 1.0)),
        1 => (0.005..1.0f32).prop_map(|length| vec2(1.0, length)),
    ];
    (prop::collection::vec(part(), 1..7), any::<bool>(), stretch).prop_map(|(parts, symmetrical, stretch)| {
        let triangles = if symmetrical { with_mirror_image(parts.concat()) } else { parts.concat() };
        Hull::new(triangles.iter().map(|triangle| triangle.map(|corner| corner * stretch)).collect())
    })
}

/// Settings without pins, often at the ends of their ranges.
pub fn any_settings() -> impl Strategy<Value = Settings> {
    let tension = prop_oneof![Just(0.0), Just(1.0), 0.0..1.0f32];
    let clearance = prop_oneof![Just(0.01), Just(0.05), 0.01..0.08f32, 0.01..=0.3f32];
    (tension, clearance, any::<bool>()).prop_map(|(tension, clearance, mirror)| Settings {
        tension,
        clearance,
        mirror,
        ..Settings::default()
    })
}
