//! A world as the editor sees it: all of it, a little past its last tick.

use egui::Color32;
use warpfleet_content::GameContent;
use warpfleet_render::battle::Sight;
use warpfleet_render::scene::Torpedo;
use warpfleet_render::theme::game;
use warpfleet_sim::{FactionId, Motion, OwnShip, Readiness, ShipClass, ShipId, Status, World, direction, seconds};

use crate::workspace::Catalog;

pub struct FullSight {
    /// With the models, which the world has no use for.
    content: GameContent,
    seconds: f64,
    own: FactionId,
    ships: Vec<(FactionId, OwnShip)>,
    pub torpedoes: Vec<Torpedo>,
}

impl FullSight {
    pub fn new(world: &World, now_s: f64, own: FactionId, catalog: &Catalog) -> Self {
        let mut content = GameContent::clone(world.content());
        let models = content.designs.values().filter_map(|design| catalog.models.get_key_value(&design.model));
        content.models = models.map(|(path, model)| (path.clone(), model.clone())).collect();
        let mut sight = Self { content, seconds: now_s, own, ships: Vec::new(), torpedoes: Vec::new() };
        let ahead_s = (now_s - seconds(world.tick())) as f32;
        for view in world.views() {
            for mut ship in view.own.values().cloned() {
                ship.motion.coast(ahead_s);
                sight.ships.push((view.faction, ship));
            }
            for torpedo in view.torpedoes.iter().filter(|torpedo| torpedo.faction == view.faction) {
                let heading_deg = torpedo.heading_deg;
                let position_km =
                    torpedo.position_km + direction(heading_deg) * f64::from(torpedo.speed_km_s * ahead_s);
                sight.torpedoes.push(Torpedo { position_km, heading_deg, color: sight.color(view.faction) });
            }
        }
        sight
    }

    pub fn ship(&self, id: ShipId) -> Option<&OwnShip> {
        self.ships.iter().map(|(_, ship)| ship).find(|ship| ship.id == id)
    }
}

impl Sight for FullSight {
    fn content(&self) -> &GameContent {
        &self.content
    }

    fn seconds(&self) -> f64 {
        self.seconds
    }

    fn ships(&self) -> impl Iterator<Item = (ShipId, FactionId)> {
        self.ships.iter().map(|(faction, ship)| (ship.id, *faction))
    }

    fn is_lost(&self, _: ShipId) -> bool {
        false
    }

    fn class(&self, ship: ShipId) -> Option<&ShipClass> {
        Some(&self.ship(ship)?.class)
    }

    fn motion(&self, ship: ShipId) -> Option<&Motion> {
        Some(&self.ship(ship)?.motion)
    }

    fn status(&self, ship: ShipId) -> Option<&Status> {
        Some(&self.ship(ship)?.status)
    }

    fn readiness(&self, ship: ShipId) -> Option<&Readiness> {
        Some(&self.ship(ship)?.readiness)
    }

    fn color(&self, faction: FactionId) -> Color32 {
        if faction == self.own { game::OWN } else { game::ENEMY }
    }
}
