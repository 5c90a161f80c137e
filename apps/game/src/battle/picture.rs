//! All that is known of the battle in one frame, as the displays read it.

use egui::Color32;
use warpfleet_content::GameContent;
use warpfleet_net::{ClientState, Poses};
use warpfleet_render::battle::Sight;
use warpfleet_render::theme::game;
use warpfleet_sim::{
    Contact, FactionId, FactionView, Helm, Motion, NavRef, OwnShip, Readiness, ShipClass, ShipId, Squadron, Status,
    System,
};

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub state: &'a ClientState,
    pub content: &'a GameContent,
    pub view: &'a FactionView,
    pub poses: &'a Poses,
    /// The ship that the player commands or follows.
    pub own: Option<&'a OwnShip>,
    /// Its controls. In command these are the player's, before the server has heard of them.
    pub helm: Helm,
    /// The player's faction. The view is another's once its fleet is gone.
    pub home: FactionId,
}

/// Where the target lies from one's own ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fix {
    pub range_km: f32,
    pub bearing_deg: f32,
}

impl<'a> Picture<'a> {
    pub fn in_command(&self) -> bool {
        self.own.is_some() && self.state.seat.is_some_and(|seat| seat.in_command)
    }

    pub fn is_home(&self) -> bool {
        self.home == self.view.faction
    }

    pub fn seconds_until(&self, tick: u32) -> f32 {
        (warpfleet_sim::seconds(tick) - self.poses.seconds).max(0.0) as f32
    }

    pub fn squadron(&self) -> Option<&'a Squadron> {
        self.view.squadron_of(self.own?.id)
    }

    /// Of one's own faction.
    pub fn nearest_base(&self) -> Option<&'a OwnShip> {
        let own = self.own?;
        let range_km = |base: &OwnShip| own.motion.range_km(base.motion.position_km);
        let bases = self.view.own.values().filter(|ship| ship.class.is_base() && ship.id != own.id);
        bases.min_by(|a, b| range_km(a).total_cmp(&range_km(b)))
    }

    pub fn ship_name(&self, ship: ShipId) -> &'a str {
        let contact = || Some(&*self.view.contacts.get(ship)?.identity.as_ref()?.name);
        self.view.own.get(ship).map(|own| &*own.name).or_else(contact).unwrap_or("the contact")
    }

    pub fn nav_name(&self, nav: NavRef) -> String {
        match nav {
            NavRef::Star => "The sun".to_owned(),
            NavRef::Planet(index) => format!("Planet {}", u16::from(index) + 1),
            NavRef::Base(base) => self.ship_name(base).to_owned(),
            NavRef::Mark(index) => format!("Mark {}", u16::from(index) + 1),
        }
    }

    /// A ship's motion, smoothed to this frame.
    pub fn motion(&self, ship: ShipId) -> Option<&'a Motion> {
        self.poses.ships.get(ship).or_else(|| self.view.motion(ship))
    }

    pub fn own_motion(&self) -> Option<&'a Motion> {
        self.motion(self.own?.id)
    }

    /// A ship's condition, if it is of one's own fleet or close enough for sensors.
    pub fn status(&self, ship: ShipId) -> Option<&'a Status> {
        let view = self.view;
        view.own.get(ship).map(|own| &own.status).or_else(|| view.contacts.get(ship)?.status.as_ref())
    }

    /// The surviving fraction of a ship's structure, if it is known.
    pub fn structure(&self, ship: ShipId) -> Option<f32> {
        Some(self.view.class(ship)?.health(self.status(ship)?, System::Structure))
    }

    pub fn is_own(&self, ship: ShipId) -> bool {
        self.own.is_some_and(|own| own.id == ship)
    }

    pub fn target(&self) -> Option<&'a Contact> {
        self.view.contacts.get(self.helm.target?)
    }

    pub fn fix(&self, ship: ShipId) -> Option<Fix> {
        let (own, position_km) = (self.own_motion()?, self.motion(ship)?.position_km);
        Some(Fix { range_km: own.range_km(position_km), bearing_deg: own.bearing_deg(position_km) })
    }

    /// None as well for a target that sensors have lost.
    pub fn target_fix(&self) -> Option<Fix> {
        self.fix(self.target().filter(|target| target.lost_tick.is_none())?.id)
    }

    /// Every known ship and its faction, one's own fleet first.
    pub fn ships(&self) -> impl Iterator<Item = (ShipId, FactionId)> + use<'a> {
        let view = self.view;
        let own = view.own.ids().iter().map(move |&id| (id, view.faction));
        own.chain(view.contacts.values().map(|contact| (contact.id, contact.faction)))
    }

    /// The faction's place among the enemies; none for one's own.
    pub fn enemy_rank(&self, faction: FactionId) -> Option<usize> {
        (faction != self.view.faction).then(|| faction.index() - usize::from(faction > self.view.faction))
    }

    pub fn color(&self, faction: FactionId) -> Color32 {
        self.enemy_rank(faction).map_or(game::OWN, |rank| game::ENEMIES[rank % game::ENEMIES.len()])
    }

    pub fn faction_name(&self, faction: FactionId) -> &'a str {
        let battle = self.state.battle.as_ref();
        battle.and_then(|battle| battle.factions.get(faction.index())).map_or("Unknown", String::as_str)
    }
}

impl Sight for Picture<'_> {
    fn content(&self) -> &GameContent {
        self.content
    }

    fn seconds(&self) -> f64 {
        self.poses.seconds
    }

    fn ships(&self) -> impl Iterator<Item = (ShipId, FactionId)> {
        Picture::ships(self)
    }

    fn is_lost(&self, ship: ShipId) -> bool {
        self.view.contacts.get(ship).is_some_and(|contact| contact.lost_tick.is_some())
    }

    fn class(&self, ship: ShipId) -> Option<&ShipClass> {
        self.view.class(ship).map(|class| &**class)
    }

    fn motion(&self, ship: ShipId) -> Option<&Motion> {
        Picture::motion(self, ship)
    }

    fn status(&self, ship: ShipId) -> Option<&Status> {
        Picture::status(self, ship)
    }

    fn readiness(&self, ship: ShipId) -> Option<&Readiness> {
        self.view.own.get(ship).map(|own| &own.readiness)
    }

    fn color(&self, faction: FactionId) -> Color32 {
        Picture::color(self, faction)
    }
}
