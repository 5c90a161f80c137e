//! Plays a world of two ships in the editor, with the game's own scene, effects and displays.

use std::sync::Arc;

use eframe::glow;
use egui::{Align2, Button, Id, Rect, RichText, Sense, StrokeKind, Ui, vec2};
use warpfleet_ai::{Computer, Range};
use warpfleet_render::battle::{self, Afterglow, Sight, clock};
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::scene::{ChaseCamera, Scene, SceneError, Space, Subject};
use warpfleet_render::theme::{self, Icon, game};
use warpfleet_sim::{EndReason, Event, FactionId, OwnShip, System, World, seconds};

use super::sight::FullSight;
use super::{MARGIN, fitted, kept, result};
use crate::widgets;
use crate::workspace::Catalog;

const SPEEDS: [u8; 4] = [1, 4, 16, 64];
/// How long the last explosion plays.
const LINGER_S: f64 = 3.0;
const ZOOM_PER_WHEEL_POINT: f32 = 0.07 / 40.0;
/// At speed, only the effects of this much of a frame's game time are shown.
const EFFECTS_S: f64 = 0.5;

/// Lets viewers draw. The renderer itself waits until one is first shown.
pub fn install(context: &eframe::CreationContext<'_>) {
    context.egui_ctx.data_mut(|data| data.insert_temp(Id::NULL, context.gl.clone()));
}

pub struct Viewer {
    start: World,
    world: World,
    /// None on the range, where nobody gives orders.
    computer: Option<Computer>,
    own: FactionId,
    now_s: f64,
    limit_s: f64,
    speed: u8,
    paused: bool,
    camera: ChaseCamera,
    afterglow: Afterglow,
    is_fresh: bool,
}

impl Viewer {
    pub fn of_duel(world: World, own: FactionId) -> Self {
        Self { computer: Some(Computer::new()), own, limit_s: f64::INFINITY, speed: 4, ..Self::of_range(world) }
    }

    pub fn of_range(world: World) -> Self {
        Self {
            now_s: seconds(world.tick()),
            start: world.clone(),
            world,
            computer: None,
            own: FactionId(0),
            limit_s: f64::from(Range::SHOOT_S),
            speed: 1,
            paused: false,
            camera: ChaseCamera::default(),
            afterglow: Afterglow::default(),
            is_fresh: true,
        }
    }

    /// Keeps the camera and the pace.
    pub fn restart(&mut self, world: World) {
        (self.now_s, self.start, self.world) = (seconds(world.tick()), world.clone(), world);
        self.computer = self.computer.as_ref().map(|_| Computer::new());
        (self.afterglow, self.is_fresh) = (Afterglow::default(), true);
    }

    fn end_s(&self) -> f64 {
        self.world.outcome().map_or(self.limit_s, |outcome| seconds(outcome.tick) + LINGER_S)
    }

    fn is_running(&self) -> bool {
        !self.paused && self.now_s < self.end_s()
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let icon_button = |ui: &mut Ui, icon, name: &str| {
            let response = ui.add(Button::new(theme::icon(icon))).on_hover_text(name);
            widgets::name(&response, name);
            response.clicked()
        };
        ui.spacing_mut().item_spacing.x = 4.0;
        let (icon, name) = if self.is_running() { (Icon::Pause, "Pause") } else { (Icon::Play, "Resume") };
        let toggled = icon_button(ui, icon, name);
        if icon_button(ui, Icon::RotateCcw, "Start again") || (toggled && self.now_s >= self.end_s()) {
            self.restart(self.start.clone());
            self.paused = false;
        } else {
            self.paused ^= toggled;
        }
        ui.add_space(theme::GAP);
        for speed in SPEEDS {
            ui.selectable_value(&mut self.speed, speed, format!("{speed}×")).on_hover_text("How fast time runs");
        }
        ui.add_space(theme::GAP);
        let shown_s = self.world.outcome().map_or(self.now_s, |outcome| seconds(outcome.tick));
        ui.label(RichText::new(clock(shown_s)).font(theme::mono_font(12.5)).color(theme::TEXT_STRONG));
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, catalog: &Catalog) {
        let gl = ui.data(|data| data.get_temp::<Option<Arc<glow::Context>>>(Id::NULL)).flatten();
        let space = kept::<Option<Result<Space, SceneError>>>(ui);
        let mut space = space.lock();
        let space = match space.get_or_insert_with(|| Space::new(gl.as_ref())) {
            Ok(space) => space,
            Err(error) => return widgets::placeholder(&mut super::column(ui, rect), Icon::CircleX, &error.to_string()),
        };
        let (real_s, then_s) = (ui.input(|input| input.stable_dt).min(0.25), self.now_s);
        let mut events = Vec::new();
        if std::mem::take(&mut self.is_fresh) {
            space.end_effects();
            events.clone_from(&self.world.view(self.own).events);
        }
        if self.is_running() {
            self.advance(f64::from(real_s) * f64::from(self.speed), &mut events);
            ui.ctx().request_repaint();
        }
        let sight = FullSight::new(&self.world, self.now_s, self.own, catalog);
        let game_s = (self.now_s - then_s) as f32;
        self.afterglow.advance(&sight, game_s, if self.paused { 0.0 } else { real_s });
        let identify = |id| self.start.views().iter().find_map(|it| Some((it.own.get(id)?.class.clone(), it.faction)));
        battle::effects(&events, &sight, identify, &mut self.afterglow).into_iter().for_each(|it| space.play(it));

        let ships = [0, 1].map(|side| sight.ship(self.world.records()[self.own.index() ^ side].id));
        self.aim_camera(ui, rect, ships, real_s.max(game_s));
        let scene = Scene {
            camera: &self.camera,
            ships: &battle::hulls(&sight, &self.afterglow),
            torpedoes: &sight.torpedoes,
            system: &self.world.view(self.own).field.system,
            seconds: self.now_s,
            desaturation: 0.0,
        };
        space.show(ui, rect, &scene);
        for (side, corner) in [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM].into_iter().enumerate() {
            let width = (rect.height() * 0.34).min(rect.width() * 0.3).clamp(60.0, 220.0);
            let panel = corner.align_size_within_rect(vec2(width, width + 24.0), rect.shrink(MARGIN));
            let color = [game::OWN, game::ENEMY][side];
            ships[side].into_iter().for_each(|ship| self.paint_panel(ui, panel, &sight, ship, color));
        }
        self.banner(ui, rect, ships);
    }

    fn advance(&mut self, game_s: f64, events: &mut Vec<Event>) {
        let until_s = self.now_s + game_s;
        while seconds(self.world.tick() + 1) <= until_s.min(self.end_s()) {
            match &mut self.computer {
                Some(computer) => computer.play_tick(&mut self.world),
                None => self.world.step(&[]),
            }
            if until_s - seconds(self.world.tick()) < EFFECTS_S || self.world.outcome().is_some() {
                events.extend(&self.world.view(self.own).events);
            }
        }
        self.now_s = until_s.min(self.end_s());
    }

    /// With either ship gone, it holds still on the explosion.
    fn aim_camera(&mut self, ui: &Ui, rect: Rect, ships: [Option<&OwnShip>; 2], elapsed_s: f32) {
        if ui.interact(rect, ui.scope_id().with("space"), Sense::hover()).contains_pointer() {
            self.camera.zoom_by(-ui.input(|input| input.smooth_scroll_delta.y) * ZOOM_PER_WHEEL_POINT);
        }
        if let [Some(own), Some(other)] = ships {
            let (position_km, heading_deg) = (own.motion.position_km, own.motion.heading_deg);
            let subject = Subject { position_km, heading_deg, length_km: 1.4 * own.class.length_km };
            // A stopped viewer draws no further frame in which the camera could ease into place.
            let elapsed_s = if self.is_running() { elapsed_s } else { 10.0 };
            self.camera.follow(subject, Some(other.motion.position_km), elapsed_s);
        }
    }

    fn paint_panel(&self, ui: &Ui, panel: Rect, sight: &FullSight, ship: &OwnShip, color: egui::Color32) {
        let (painter, design) = (ui.painter(), &ship.class.design);
        painter.rect(panel, theme::RADIUS, game::GLASS, (1.0, game::GLASS_EDGE), StrokeKind::Inside);
        let inner = panel.shrink(7.0);
        painter.galley(inner.min, fitted(ui, &design.id, theme::strong_font(12.0), color, inner.width()), color);
        let track = inner.with_min_y(inner.bottom() - 3.0);
        let structure = ship.class.health(&ship.status, System::Structure);
        painter.rect_filled(track, 0.0, game::TRACK);
        painter.rect_filled(track.with_max_x(track.left() + track.width() * structure), 0.0, theme::GOOD);
        let (model, weapons) = (sight.content().model(design), battle::weapon_states(sight, ship.id, &ship.class));
        let display = battle::display(sight, &self.afterglow, ship.id, &model);
        let place = inner.with_min_y(inner.top() + 16.0).with_max_y(track.top() - 2.0);
        ShipDisplay { banks: &design.banks, weapons: &weapons, color, ..display }.paint(painter, place);
    }

    /// The range between the ships, and in the end the outcome.
    fn banner(&self, ui: &mut Ui, rect: Rect, ships: [Option<&OwnShip>; 2]) {
        let text = match (self.world.outcome(), ships) {
            (Some(outcome), _) => {
                let winner = outcome.winner.filter(|_| outcome.reason != EndReason::TimeLimit);
                let winner = winner.map(|faction| &*self.world.records()[faction.index()].design);
                format!("Over: {}", result::verdict(winner, outcome.tick))
            }
            (None, [Some(own), Some(other)]) => {
                format!("{:.0} km apart", own.motion.range_km(other.motion.position_km))
            }
            (None, _) => return,
        };
        let galley = fitted(ui, &text, theme::strong_font(12.5), theme::TEXT_STRONG, rect.width() * 0.4);
        let place = Align2::CENTER_BOTTOM.align_size_within_rect(galley.size() + vec2(20.0, 10.0), rect.shrink(MARGIN));
        ui.painter().rect_filled(place, theme::RADIUS, game::GLASS);
        ui.painter().galley(place.min + vec2(10.0, 5.0), galley, theme::TEXT_STRONG);
        widgets::name(&ui.interact(place, ui.scope_id().with("banner"), Sense::hover()), &text);
    }
}
