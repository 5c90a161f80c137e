//! One star system: its planets in orbit, side by side, and one of them close up with its figures.

use std::collections::BTreeSet;

use egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};
use warpfleet_content::Mode;
use warpfleet_render::theme::{self, Icon};
use warpfleet_render::{globe, map};
use warpfleet_worldgen::{Planet, PlanetClass, StarSystem};

use super::orrery::{Orrery, battle_planet, nearest_planet, relative_size};
use super::{Parts, part};
use crate::widgets;
use crate::workspace::Outlook;

/// An inner planet goes round in about half a minute.
const GAME_SECONDS_PER_SECOND: f64 = 18_000.0;
const SPIN_PERIOD_S: f64 = 40.0;
const TO_SUN: egui::Vec2 = vec2(-0.9, -0.4);

#[derive(Clone, Default)]
struct State {
    /// The system that the rest is about, with its sector's seed.
    subject: (u64, usize),
    watched_s: f64,
    is_paused: bool,
    planet: Option<usize>,
}

impl State {
    fn turns(&self) -> f32 {
        (self.watched_s / SPIN_PERIOD_S).fract() as f32
    }
}

pub fn show(ui: &mut Ui, outlook: &Outlook, index: usize) {
    let (id, parts, sector) = (ui.scope_id(), Parts::of(ui.max_rect()), &outlook.theatre.sector);
    let system = sector.system(index);
    widgets::with_memory(ui, id.with("system"), |ui, state: &mut State| {
        if state.subject != (sector.seed, index) {
            *state = State { subject: (sector.seed, index), is_paused: state.is_paused, ..State::default() };
        }
        if !state.is_paused {
            state.watched_s += f64::from(ui.input(|input| input.stable_dt).min(0.1));
            ui.ctx().request_repaint();
        }
        let notable = match outlook.scenario().mode {
            Mode::Battle => battle_planet(&system),
            Mode::War => system.planets.iter().position(|planet| planet.class == PlanetClass::M),
        };
        let chosen = state.planet.filter(|&it| it < system.planets.len()).or(notable).unwrap_or(0);
        let in_orbit = orbits(&mut part(ui, id, "orbits", parts.canvas), outlook, index, &system, chosen, state);
        let in_row = row(&part(ui, id, "planets", parts.strip), &system, chosen, state.turns());
        state.planet = in_orbit.or(in_row).or(state.planet);
        ScrollArea::vertical().auto_shrink(false).show(&mut part(ui, id, "figures", parts.side), |ui| {
            let name = format!("{} {}", sector.systems[index].name, chosen + 1);
            widgets::padded(ui, |ui| figures(ui, &name, &system, &system.planets[chosen], state.turns()));
        });
    });
}

/// Who holds a system, and what stands in it.
pub fn standing(outlook: &Outlook, index: usize) -> String {
    let (theatre, factions) = (&outlook.theatre, &outlook.scenario().factions);
    let mut facts = vec![match theatre.sector.systems[index].owner {
        Some(owner) if theatre.sector.homes[owner] == Some(index) => format!("Home of {}", factions[owner].name),
        Some(owner) => format!("Held by {}", factions[owner].name),
        None => "Unclaimed".into(),
    }];
    let forces = theatre.placements.iter().flat_map(|it| &it.task_forces).filter(|it| it.post.system == index);
    let bases = theatre.placements.iter().flat_map(|it| &it.bases).filter(|it| it.post.system == index);
    let counts = [(forces.map(|force| force.ships.len()).sum(), "ship"), (bases.count(), "base")];
    facts.extend(counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| widgets::counted(count, noun)));
    facts.join(" · ")
}

/// Gives the planet that was clicked.
fn orbits(
    ui: &mut Ui,
    outlook: &Outlook,
    index: usize,
    system: &StarSystem,
    chosen: usize,
    state: &mut State,
) -> Option<usize> {
    let (rect, painter, site) = (ui.max_rect(), ui.painter().clone(), &outlook.theatre.sector.systems[index]);
    let response = ui.interact(rect, ui.scope_id().with("orrery"), Sense::click());
    widgets::name(&response, &format!("System {}", site.name));
    painter.rect_filled(rect, 0.0, theme::VOID);
    let (orrery, seconds) = (
        Orrery::fitted(rect.shrink2(vec2(8.0, 34.0)).translate(vec2(0.0, 10.0)), system),
        state.watched_s * GAME_SECONDS_PER_SECOND,
    );
    for (number, planet) in system.planets.iter().enumerate() {
        let color = if number == chosen { theme::ACCENT.gamma_multiply(0.6) } else { theme::LINE };
        orrery.paint_orbit(&painter, planet, (1.0, color));
    }
    orrery.paint_bodies(&painter, system, seconds, state.turns());
    let standing = if outlook.scenario().mode == Mode::Battle {
        if let Some(top) = orrery.paint_battle(&painter, system, seconds) {
            painter.text(top - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, "Battle", theme::font(11.0), theme::WARNING);
        }
        widgets::counted(system.planets.len(), "planet")
    } else {
        paint_forces(&painter, &orrery, outlook, index, system, seconds);
        standing(outlook, index)
    };
    let title = painter.text(
        rect.min + vec2(12.0, 10.0),
        Align2::LEFT_TOP,
        &site.name,
        theme::strong_font(17.0),
        theme::TEXT_STRONG,
    );
    let color = site.owner.map_or(theme::TEXT_WEAK, map::faction_color);
    painter.text(title.left_bottom() + vec2(0.0, 2.0), Align2::LEFT_TOP, standing, theme::font(12.0), color);
    super::hint(ui, &format!("{:.0} hours into the game · bodies not to scale", seconds / 3600.0));
    let (icon, name) = if state.is_paused { (Icon::Play, "Run the orbits") } else { (Icon::Pause, "Pause the orbits") };
    state.is_paused ^= super::corner_button(ui, icon, name);
    let click = response.interact_pointer_pos().filter(|_| response.clicked())?;
    (0..system.planets.len())
        .min_by_key(|&it| orrery.place(system.planets[it].offset_km(seconds)).distance(click) as u32)
}

/// Each faction's emblem, over the planets that its ships and bases start beside.
fn paint_forces(
    painter: &egui::Painter,
    orrery: &Orrery,
    outlook: &Outlook,
    index: usize,
    system: &StarSystem,
    seconds: f64,
) {
    for (faction, placement) in outlook.theatre.placements.iter().enumerate() {
        let posts = placement.task_forces.iter().map(|it| it.post).chain(placement.bases.iter().map(|it| it.post));
        let here = posts.filter(|post| post.system == index);
        let guarded: BTreeSet<_> = here.filter_map(|post| nearest_planet(system, post.offset_km)).collect();
        for planet in guarded.into_iter().map(|it| &system.planets[it]) {
            let at = orrery.place(planet.offset_km(seconds)) - vec2(0.0, orrery.radius_px(planet) + 8.0);
            map::paint_emblem(painter, at, 4.5, faction);
        }
    }
}

/// Innermost first. Gives the planet that was clicked.
fn row(ui: &Ui, system: &StarSystem, chosen: usize, turns: f32) -> Option<usize> {
    let area = ui.max_rect().shrink(6.0);
    let width = (area.width() / system.planets.len() as f32).min(1.3 * area.height());
    let mut clicked = None;
    for (index, planet) in system.planets.iter().enumerate() {
        let rect = Rect::from_min_size(area.min + vec2(index as f32 * width, 0.0), vec2(width - 3.0, area.height()));
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        widgets::name(&response, &format!("Planet {}", index + 1));
        let edge = if index == chosen {
            theme::ACCENT
        } else if response.hovered() {
            theme::TEXT
        } else {
            theme::LINE
        };
        ui.painter().rect(rect, theme::RADIUS, theme::VOID, (1.0, edge), egui::StrokeKind::Inside);
        let radius = (rect.size().min_elem() / 2.0 - 5.0) * relative_size(planet);
        globe::planet(ui.painter(), rect.center(), radius, planet, TO_SUN, turns);
        let corner = rect.left_bottom() + vec2(4.0, -2.0);
        ui.painter().text(corner, Align2::LEFT_BOTTOM, index + 1, theme::strong_font(10.5), theme::TEXT);
        if response.on_hover_text(class_words(planet.class)).clicked() {
            clicked = Some(index);
        }
    }
    clicked
}

fn class_words(class: PlanetClass) -> &'static str {
    match class {
        PlanetClass::D => "Class D: airless and cratered",
        PlanetClass::J => "Class J: a gas giant",
        PlanetClass::L => "Class L: dry land",
        PlanetClass::M => "Class M: land and seas",
    }
}

fn figures(ui: &mut Ui, name: &str, system: &StarSystem, planet: &Planet, turns: f32) {
    let height = ui.available_width().min(0.4 * ui.clip_rect().height());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter().rect_filled(rect, theme::RADIUS, theme::VOID);
    globe::planet(ui.painter(), rect.center(), 0.43 * height, planet, TO_SUN, turns);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    ui.label(egui::RichText::new(name).font(theme::strong_font(14.0)).color(theme::TEXT_STRONG));
    ui.weak(class_words(planet.class));
    let km = |km: f64| format!("{} km", widgets::grouped(km.round() as usize));
    widgets::fact(ui, "Distance", "From the star", km(planet.distance_km));
    widgets::fact(
        ui,
        "Azimuth",
        "Its heading from the star when the game starts",
        format!("{:.0}°", planet.azimuth_deg),
    );
    widgets::fact(ui, "Period", "The time that one orbit takes", format!("{:.0} hours", planet.period_s / 3600.0));
    widgets::fact(ui, "Radius", "Of the planet itself", km(planet.radius_km));
    ui.add_space(theme::GAP);
    widgets::section(ui, "Star", |ui| {
        widgets::fact(ui, "Radius", "Of the star", km(system.star.radius_km));
        let kelvin = widgets::grouped(system.star.temperature_k as usize);
        widgets::fact(ui, "Surface", "Its temperature, which gives its light a colour", format!("{kelvin} K"));
    });
}
