//! The player's hands on the helm.

use warpfleet_sim::{Helm, OwnShip, ShipId};

use super::gunnery;
use super::picture::Picture;
use super::voyage::Voyage;
use crate::actions::Action;

const THROTTLE_STEP: f32 = 0.25;
const SHIELD_STEP_PERCENT: u8 = 25;

#[derive(Default)]
pub struct Pilot {
    pub helm: Helm,
    pub voyage: Voyage,
    /// The ship that `helm` is for.
    ship: Option<ShipId>,
}

impl Pilot {
    /// Follows the ship's own helm until the player commands it, so that taking over changes nothing.
    pub fn sync(&mut self, picture: &Picture<'_>) {
        let commanded = picture.own.filter(|_| picture.in_command()).map(|own| own.id);
        if commanded.is_none() || commanded != self.ship {
            self.helm = picture.own.map(|own| own.helm).unwrap_or_default();
            self.voyage = Voyage::default();
            // The computer's course is not the player's.
            self.helm.nav = self.helm.nav.filter(|_| commanded.is_none());
        }
        self.ship = commanded;
        if commanded.is_some() && self.helm.target.is_none_or(|target| !picture.view.contacts.contains(target)) {
            self.helm.target = nearest_enemy(picture);
        }
    }

    /// Takes the actions that set a control and leave it there.
    pub fn press(&mut self, action: Action, own: &OwnShip, picture: &Picture<'_>) -> Result<(), &'static str> {
        let (helm, voyage) = (&mut self.helm, &mut self.voyage);
        let undocks = voyage.is_docking() && matches!(action, Action::ShieldsMore | Action::Dock);
        if undocks || matches!(action, Action::ThrottleUp | Action::ThrottleDown | Action::Stop) {
            voyage.set_course(None, helm);
        }
        let throttle = |thrust: f32, steps: f32| ((thrust / THROTTLE_STEP).round() + steps) * THROTTLE_STEP;
        match action {
            Action::ThrottleUp => helm.thrust = throttle(helm.thrust, 1.0),
            Action::ThrottleDown => helm.thrust = throttle(helm.thrust, -1.0),
            Action::Stop => (helm.thrust, helm.warp) = (0.0, 0.0),
            _ if undocks => {}
            Action::Dock => voyage.dock(own, picture, helm)?,
            Action::NextNavPoint => voyage.set_course(voyage.next_course(picture), helm),
            Action::Warp => voyage.toggle_warp(own, picture, helm)?,
            Action::WarpLess => voyage.step_warp(-1.0, own, picture, helm)?,
            Action::WarpMore => voyage.step_warp(1.0, own, picture, helm)?,
            Action::ShieldsLess => helm.shield_percent = helm.shield_percent.saturating_sub(SHIELD_STEP_PERCENT),
            Action::ShieldsMore => helm.shield_percent = helm.shield_percent.saturating_add(SHIELD_STEP_PERCENT),
            Action::NearestTarget => helm.target = nearest_enemy(picture),
            Action::NextTarget => {
                // By id rather than range, so that the round visits each ship once however they move.
                helm.target = next_after(helm.target, picture.view.contacts.ids());
            }
            _ => {}
        }
        *helm = helm.clamped();
        Ok(())
    }

    /// Sets the controls that act only while they are held. A hand on the helm ends the autopilot.
    pub fn hold(&mut self, held: &[Action], turn: f32, throttle_change: f32, own: &OwnShip) {
        if turn != 0.0 || throttle_change != 0.0 {
            self.voyage.set_course(None, &mut self.helm);
        }
        self.helm = Helm { turn, thrust: self.helm.thrust + throttle_change, ..self.helm }.clamped();
        let triggers = held.iter().filter_map(|&action| gunnery::triggers(action, &own.class.weapons));
        self.helm.fire = triggers.fold(0, |all, bits| all | bits);
    }
}

/// The next in order of id, going round.
pub fn next_after(current: Option<ShipId>, ships: &[ShipId]) -> Option<ShipId> {
    let later = ships.iter().filter(|&&ship| Some(ship) > current).min();
    later.or_else(|| ships.iter().min()).copied()
}

/// One that sensors have lost only if there is no other.
fn nearest_enemy(picture: &Picture<'_>) -> Option<ShipId> {
    let contacts = picture.view.contacts.values();
    let enemies = contacts.filter_map(|it| Some((it.lost_tick.is_some(), picture.fix(it.id)?.range_km, it.id)));
    enemies.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|enemy| enemy.2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_target_visits_every_ship_and_comes_round() {
        let ships = [7, 2, 4].map(ShipId::first);
        let round = std::iter::successors(next_after(None, &ships), |&ship| next_after(Some(ship), &ships));
        assert!(round.take(4).map(|ship| ship.slot).eq([2, 4, 7, 2]));
        assert_eq!(next_after(Some(ships[0]), &[]), None);
    }
}
