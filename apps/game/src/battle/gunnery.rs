//! Which weapons a key fires, and why they would not.

use std::fmt;

use warpfleet_sim::{Hardpoint, OwnShip, turn_between};

use super::picture::Fix;
use crate::actions::Action;
use crate::widgets::distance;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoSuchWeapon,
    Destroyed,
    NoTorpedoes,
    AtWarp,
    NoTarget,
    OutOfRange {
        reach_km: f32,
    },
    OutOfArc {
        to_starboard: bool,
    },
    /// At full power.
    Recycling {
        seconds: f32,
    },
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSuchWeapon => write!(out, "This ship has no such weapon"),
            Self::Destroyed => write!(out, "Weapons destroyed"),
            Self::NoTorpedoes => write!(out, "No torpedoes left"),
            Self::AtWarp => write!(out, "Weapons cannot fire at warp"),
            Self::NoTarget => write!(out, "No target"),
            Self::OutOfRange { reach_km } => write!(out, "Out of range: close to {}", distance(reach_km)),
            Self::OutOfArc { to_starboard: true } => write!(out, "Out of arc: turn to starboard"),
            Self::OutOfArc { to_starboard: false } => write!(out, "Out of arc: turn to port"),
            Self::Recycling { seconds } => write!(out, "Recycling: {} s", seconds.ceil()),
        }
    }
}

/// The fire bits that an action pulls; none for an action that is not a trigger.
pub fn triggers(action: Action, weapons: &[Hardpoint]) -> Option<u16> {
    let pulls = |hardpoint: &Hardpoint| match action {
        Action::FireBank(bank) => hardpoint.bank == bank,
        _ => hardpoint.weapon.is_torpedo() == (action == Action::FireTorpedoes),
    };
    let bits = weapons.iter().enumerate().map(|(index, hardpoint)| u16::from(pulls(hardpoint)) << index);
    matches!(action, Action::FireBeams | Action::FireTorpedoes | Action::FireBank(_)).then(|| bits.sum())
}

/// Fine if at least one of the weapons would fire; otherwise what stops those that come nearest to it.
pub fn check(ship: &OwnShip, triggers: u16, target: Option<Fix>) -> Result<(), Refusal> {
    let mut weapons: Vec<(usize, &Hardpoint)> = ship.class.weapons.iter().enumerate().collect();
    narrow(&mut weapons, |index, _| triggers & (1 << index) != 0, Refusal::NoSuchWeapon)?;
    narrow(&mut weapons, |index, _| ship.status.weapons_destroyed & (1 << index) == 0, Refusal::Destroyed)?;
    narrow(&mut weapons, |_, it| ship.status.torpedoes > 0 || !it.weapon.is_torpedo(), Refusal::NoTorpedoes)?;
    narrow(&mut weapons, |_, _| ship.motion.warp == 0.0, Refusal::AtWarp)?;
    let target = target.ok_or(Refusal::NoTarget)?;

    let reach_km = weapons.iter().map(|(_, it)| it.range_km).fold(0.0, f32::max);
    narrow(&mut weapons, |_, it| target.range_km <= it.range_km, Refusal::OutOfRange { reach_km })?;

    let turns = weapons.iter().map(|(_, it)| (turn_between(it.facing_deg, target.bearing_deg), it.arc_deg / 2.0));
    let shortest = turns.min_by(|a, b| (a.0.abs() - a.1).total_cmp(&(b.0.abs() - b.1)));
    let to_starboard = shortest.is_some_and(|(turn_deg, _)| turn_deg > 0.0);
    narrow(&mut weapons, |_, it| it.covers(target.bearing_deg), Refusal::OutOfArc { to_starboard })?;

    let waits = weapons.iter().map(|&(index, it)| (1.0 - ship.readiness.charge[index]) * it.weapon.recycle_s);
    let seconds = waits.fold(f32::INFINITY, f32::min);
    narrow(&mut weapons, |index, _| ship.ready_weapons() & (1 << index) != 0, Refusal::Recycling { seconds })
}

fn narrow(
    weapons: &mut Vec<(usize, &Hardpoint)>,
    keep: impl Fn(usize, &Hardpoint) -> bool,
    refusal: Refusal,
) -> Result<(), Refusal> {
    weapons.retain(|&(index, hardpoint)| keep(index, hardpoint));
    if weapons.is_empty() { Err(refusal) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use warpfleet_content::{Bank, Curve, ModelPath, Role, Rules, ShipDesign, Weapon, WeaponKind};
    use warpfleet_sim::{ShipClass, ShipId};

    use super::*;

    /// Two beams to starboard and a torpedo tube ahead, all reaching 300 km.
    fn ship() -> OwnShip {
        let bank = |kind, count, facing_deg| {
            let curve = Curve { points: vec![(300.0, 1.0)] };
            let weapon = Weapon {
                name: "Test".into(),
                kind,
                recycle_s: 20.0,
                drain: 1.0,
                hit_curve: curve.clone(),
                damage: 1.0,
                damage_curve: curve,
                fire_sounds: Vec::new(),
                hit_sounds: Vec::new(),
            };
            Bank { weapon: weapon.into(), count, facing_deg, arc_deg: 60.0, display: glam::Vec2::ZERO }
        };
        let torpedo = WeaponKind::Torpedo { speed_km_s: 100.0, turn_rate_deg_s: 60.0, life_span_s: 9.0 };
        let design = ShipDesign {
            id: "test".into(),
            class_name: "Test".into(),
            model: ModelPath::new("test").unwrap(),
            role: Role::Ship,
            cost: None,
            size: 1.0,
            turn_rate_deg_s: 10.0,
            shields: 1.0,
            power_su: 4,
            power_rating: 40.0,
            thrust_su: 4,
            thrust_cost: 1.0,
            sensors_su: 4,
            sensors_rating: 1.0,
            warp_su: 4,
            structure_su: 4,
            banks: vec![bank(WeaponKind::Beam, 2, 90.0), bank(torpedo, 1, 0.0)],
            torpedoes: 1,
            repair_kits: 0,
        };
        let class = Arc::new(ShipClass::new(design.into(), &Rules::default()));
        let (motion, helm, readiness) = Default::default();
        OwnShip { id: ShipId::first(0), name: "Test".into(), status: class.intact, class, motion, helm, readiness }
    }

    fn at(range_km: f32, bearing_deg: f32) -> Option<Fix> {
        Some(Fix { range_km, bearing_deg })
    }

    #[test]
    fn each_trigger_pulls_its_own_weapons() {
        let actions =
            [Action::FireBeams, Action::FireTorpedoes, Action::FireBank(1), Action::FireBank(7), Action::Stop];
        let pulled = actions.map(|action| triggers(action, &ship().class.weapons));
        assert_eq!(pulled, [Some(0b011), Some(0b100), Some(0b100), Some(0), None]);
    }

    #[test]
    fn a_refused_shot_says_what_to_do_about_it() {
        let mut ship = ship();
        assert_eq!(check(&ship, 0b011, at(200.0, 90.0)), Ok(()));
        assert_eq!(check(&ship, 0b011, None), Err(Refusal::NoTarget));
        assert_eq!(check(&ship, 0b011, at(301.0, 90.0)), Err(Refusal::OutOfRange { reach_km: 300.0 }));
        assert_eq!(check(&ship, 0b011, at(200.0, 0.0)), Err(Refusal::OutOfArc { to_starboard: false }));
        assert_eq!(check(&ship, 0b011, at(200.0, -170.0)), Err(Refusal::OutOfArc { to_starboard: true }));
        ship.motion.warp = 1.0;
        assert_eq!(check(&ship, 0b011, at(200.0, 90.0)), Err(Refusal::AtWarp));
        ship.motion.warp = 0.0;
        ship.readiness.charge[..2].copy_from_slice(&[0.25, 0.5]);
        assert_eq!(check(&ship, 0b011, at(200.0, 90.0)), Err(Refusal::Recycling { seconds: 10.0 }));
    }

    #[test]
    fn lost_weapons_and_empty_tubes_are_refused_wherever_the_target_is() {
        let mut ship = ship();
        ship.status.torpedoes = 0;
        ship.status.weapons_destroyed = 0b001;
        assert_eq!(check(&ship, 0b011, at(200.0, 90.0)), Ok(()));
        assert_eq!(check(&ship, 0b001, None), Err(Refusal::Destroyed));
        assert_eq!(check(&ship, 0b100, None), Err(Refusal::NoTorpedoes));
        assert_eq!(check(&ship, 0, None), Err(Refusal::NoSuchWeapon));
    }
}
