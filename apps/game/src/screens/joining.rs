//! The wait between choosing a battle and having a ship in it.

use std::sync::mpsc::{Receiver, sync_channel};

use egui::{Align2, Key, Rect, Ui, vec2};
use warpfleet_content::Diagnostic;
use warpfleet_net::{ClientEvent, Connection, ShipChoice};
use warpfleet_render::theme;
use warpfleet_sim::FactionId;

use crate::app::Leave;
use crate::session::{Berth, Destination, Player, Session, Sortie};
use crate::widgets;

pub struct Joining {
    opening: Receiver<Result<Session, Vec<Diagnostic>>>,
    session: Option<Session>,
    /// The ships still to ask for, the most wanted last. With none left, the player watches.
    choices: Vec<ShipChoice>,
    /// Chosen in the menu. It comes before `choices`, once the roster shows which ship it means.
    berth: Option<Berth>,
    side: FactionId,
    awaiting_answer: bool,
    denials: Vec<String>,
    subject: String,
}

impl Joining {
    pub fn new(sortie: Sortie, player: Player) -> Self {
        let berth = sortie.berth.clone();
        let side = berth.as_ref().map_or(FactionId(0), |berth| berth.faction);
        let solo = vec![ShipChoice::Any, ShipChoice::OfFaction(side)];
        let (subject, mut choices) = match &sortie.destination {
            Destination::Scenario(path) => (path.file_stem().unwrap_or_default().display().to_string(), solo),
            Destination::MadeUp(_) => ("Quick battle".to_owned(), solo),
            Destination::Server(address) => (address.clone(), vec![ShipChoice::Any]),
        };
        match &berth {
            None => choices.extend(player.design.as_ref().map(|design| ShipChoice::Design(design.to_lowercase()))),
            Some(Berth { design: None, .. }) => choices.clear(),
            Some(_) => {}
        }
        let (opened, opening) = sync_channel(1);
        // If the player has left by then, the session is dropped with the message, which ends its server.
        std::thread::spawn(move || drop(opened.send(Session::open(&sortie, &player))));
        Self { opening, session: None, choices, berth, side, awaiting_answer: false, denials: Vec::new(), subject }
    }

    pub fn show(&mut self, ui: &Ui) -> Option<Leave> {
        self.paint(ui);
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            return Some(Leave::ToMenu);
        }
        match self.opening.try_recv() {
            Ok(Ok(session)) => self.session = Some(session),
            Ok(Err(diagnostics)) => return Some(Leave::Fail { title: "The battle cannot start", diagnostics }),
            Err(_) => {}
        }
        let client = &self.session.as_ref()?.client;
        let state = client.state();
        if let Connection::Ended(ending) = &state.connection {
            return Some(Leave::lost(ending));
        }
        state.battle.as_ref()?;
        if state.seat.is_some() && client.view().is_some() {
            return Some(Leave::Fight {
                session: self.session.take()?.into(),
                denials: std::mem::take(&mut self.denials),
            });
        }
        for event in client.drain_events() {
            if let ClientEvent::Denied(reason) = event {
                self.denials.push(reason);
                self.awaiting_answer = false;
            }
        }
        if !matches!(state.connection, Connection::Connected) {
            return None;
        }
        if let Some(design) = self.berth.take().and_then(|berth| berth.design) {
            match client.roster().iter().find(|entry| entry.faction == self.side && entry.design == design) {
                Some(entry) => self.choices.push(ShipChoice::Ship(entry.ship)),
                None => self.denials.push("Your fleet has no ship of the class that you chose.".into()),
            }
        }
        if !std::mem::replace(&mut self.awaiting_answer, true) {
            match self.choices.pop() {
                Some(choice) => client.take_ship(choice),
                None => {
                    let leader = client.roster().into_iter().find(|entry| entry.faction == self.side);
                    client.watch(self.side, leader.map(|entry| entry.ship));
                }
            }
        }
        None
    }

    fn paint(&self, ui: &Ui) {
        let stage = match self.session.as_ref().map(|session| session.client.state().connection) {
            None => "Preparing the battle",
            Some(Connection::Connecting) => "Connecting",
            Some(Connection::Downloading { .. }) => "Receiving ships",
            Some(_) => "Taking command",
        };
        let (painter, centre) = (ui.painter(), ui.max_rect().center());
        let title = widgets::capitals(stage, 20.0, theme::TEXT_STRONG);
        widgets::place(painter, centre - vec2(0.0, 18.0), Align2::CENTER_BOTTOM, title);
        let sweep = (ui.input(|input| input.time) * 0.9).fract() as f32 * 1.3;
        widgets::bar(painter, Rect::from_center_size(centre, vec2(280.0, 3.0)), sweep - 0.3, sweep, theme::ACCENT);
        let text = format!("{}  ·  Esc cancels", self.subject);
        painter.text(centre + vec2(0.0, 18.0), Align2::CENTER_TOP, text, theme::font(13.0), theme::TEXT_WEAK);
    }
}
