//! Tells from a frame's events, keys and state whether what a prompt waits for is happening.

use warpfleet_content::Signal;
use warpfleet_sim::{Event, OwnShip};

use super::Moment;
use crate::actions::Action;

/// A facing with less than this left will not stop another hit.
const WEAK_FACING_SHARE: f32 = 0.25;

pub fn is_raised(signal: Signal, moment: &Moment<'_>, own: &OwnShip) -> bool {
    let pressed = |actions: [Action; 2]| moment.pressed.iter().any(|action| actions.contains(action));
    let bears = |torpedo: bool| {
        let (bearing, _) = moment.weapons_in_reach().unwrap_or_default();
        let mut weapons = own.class.weapons.iter().enumerate();
        weapons.any(|(index, it)| bearing & (1 << index) != 0 && it.weapon.is_torpedo() == torpedo)
    };
    match signal {
        Signal::Throttle => moment.helm.thrust != 0.0,
        Signal::Turn => moment.helm.turn != 0.0,
        Signal::Target => pressed([Action::NearestTarget, Action::NextTarget]),
        Signal::ShieldPower => pressed([Action::ShieldsLess, Action::ShieldsMore]),
        Signal::BeamsBear => bears(false),
        Signal::TorpedoesBear => bears(true),
        Signal::ShieldWeak => own.status.shields.iter().any(|&share| share < WEAK_FACING_SHARE),
        Signal::PowerShort => moment.is_short_of_power(),
        _ => moment.events.iter().any(|event| of_event(event, moment, own) == Some(signal)),
    }
}

fn of_event(event: &Event, moment: &Moment<'_>, own: &OwnShip) -> Option<Signal> {
    match *event {
        Event::BeamFired { ship, .. } if ship == own.id => Some(Signal::BeamFired),
        Event::TorpedoLaunched { ship, .. } if ship == own.id => Some(Signal::TorpedoFired),
        Event::Struck { ship, .. } if ship == own.id => Some(Signal::Struck),
        Event::Struck { ship, through, .. } if Some(ship) == moment.helm.target => {
            Some(if through > 0.0 { Signal::TargetHullHit } else { Signal::TargetShieldHit })
        }
        Event::SystemDamaged { ship, .. } if ship == own.id => Some(Signal::SystemDamaged),
        Event::Destroyed { by, .. } if by == Some(own.id) => Some(Signal::Kill),
        _ => None,
    }
}
