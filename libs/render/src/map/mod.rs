//! The star map: a sector's territories, links, stars, names and forces, in a window or as a PNG.

mod camera;
mod emblem;
mod export;
mod labels;
mod legend;
mod paint;
mod raster;
mod regions;

use std::collections::BTreeMap;

pub use camera::MapCamera;
use egui::{Color32, Pos2, Rect, pos2};
pub use emblem::{faction_color, paint_emblem};
use regions::Region;
use warpfleet_content::Role;
use warpfleet_worldgen::{MIN_DISTANCE_KM, Sector, Theatre};

use crate::globe::{opaque, star_color};

const MARGIN: f32 = 1.7;
const LEAST_SIDE: f32 = 8.0;
const PICK_POINTS: f32 = 16.0;

/// What is worked out once for a sector, so that each frame is quick. One map unit is the least distance between stars.
pub struct StarMap {
    seed: u64,
    bounds: Rect,
    stars: Vec<MapStar>,
    links: Vec<[usize; 2]>,
    regions: Vec<Region>,
    /// The stars to name, from [`labels::rank`].
    ranked: Vec<(usize, f32)>,
    /// By system and faction.
    forces: BTreeMap<(usize, usize), Forces>,
}

struct MapStar {
    name: String,
    place: Pos2,
    color: Color32,
    /// About 1.
    size: f32,
    owner: Option<usize>,
    is_home: bool,
}

#[derive(Default)]
struct Forces {
    ships: usize,
    bases: usize,
    has_starbase: bool,
}

/// Systems to single out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Highlight {
    pub selected: Option<usize>,
    pub hovered: Option<usize>,
}

impl StarMap {
    pub fn of_theatre(theatre: &Theatre) -> Self {
        let mut map = Self::new(&theatre.sector, 340.0);
        for (index, (site, star)) in theatre.sector.systems.iter().zip(&mut map.stars).enumerate() {
            star.name.clone_from(&site.name);
            map.links.extend(site.links.iter().filter(|&&other| other > index).map(|&other| [index, other]));
        }
        map.ranked = labels::rank(&map.stars);
        for (faction, (placement, fleet)) in theatre.placements.iter().zip(&theatre.muster.fleets).enumerate() {
            for task_force in &placement.task_forces {
                map.forces.entry((task_force.post.system, faction)).or_default().ships += task_force.ships.len();
            }
            for base in &placement.bases {
                let forces = map.forces.entry((base.post.system, faction)).or_default();
                forces.bases += 1;
                forces.has_starbase |= fleet.ships[base.ship].design.role == Role::Starbase;
            }
        }
        map
    }

    /// Stars and coarse territories alone.
    pub fn thumbnail(sector: &Sector) -> Self {
        // More would only merge, and a strip paints several thumbnails each frame.
        const MOST_STARS: usize = 300;
        let mut map = Self::new(sector, 56.0);
        let stride = map.stars.len().div_ceil(MOST_STARS).max(1);
        map.stars = map.stars.into_iter().step_by(stride).collect();
        map
    }

    fn new(sector: &Sector, most_cells: f32) -> Self {
        let star = |(index, site): (usize, &warpfleet_worldgen::Site)| MapStar {
            name: String::new(),
            place: pos2((site.position_km.x / MIN_DISTANCE_KM) as f32, (site.position_km.y / MIN_DISTANCE_KM) as f32),
            color: opaque(star_color(site.star.temperature_k)),
            size: (site.star.radius_km / 1000.0) as f32,
            owner: site.owner,
            is_home: site.owner.is_some_and(|owner| sector.homes[owner] == Some(index)),
        };
        let stars: Vec<_> = sector.systems.iter().enumerate().map(star).collect();
        let extent = Rect::from_points(&stars.iter().map(|star| star.place).collect::<Vec<_>>());
        let size = (extent.size() * 1.03 + egui::Vec2::splat(2.0 * MARGIN)).max(egui::Vec2::splat(LEAST_SIDE));
        let bounds = Rect::from_center_size(extent.center(), size);
        let regions = regions::trace(&stars, bounds, most_cells);
        Self { seed: sector.seed, bounds, stars, regions, links: vec![], ranked: vec![], forces: BTreeMap::new() }
    }

    /// The system at or near a point of the screen.
    pub fn pick(&self, rect: Rect, camera: MapCamera, pointer: Pos2) -> Option<usize> {
        let screen_from_map = camera.screen_from_map(rect, self);
        let distances = self.stars.iter().map(|star| (screen_from_map * star.place).distance(pointer)).enumerate();
        distances.filter(|&(_, points)| points <= PICK_POINTS).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(star, _)| star)
    }
}
