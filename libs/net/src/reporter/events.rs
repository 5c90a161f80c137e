//! Chooses the events that one player is told of, so that a huge battle doesn't flood the stream.

use glam::DVec2;
use warpfleet_sim::{Event, Squadron};

use super::Sight;

/// The most events of a frame that don't concern the player's ship. Past it, the nearest are kept.
const MAX_OTHERS_EVENTS: usize = 48;

pub(super) fn worth_telling(sight: &Sight, centre_km: DVec2) -> Vec<Event> {
    if sight.events.len() <= MAX_OTHERS_EVENTS {
        return sight.events.to_vec();
    }
    let squadron = sight.focus.and_then(|ship| sight.view.squadron_of(ship));
    let remoteness: Vec<_> =
        sight.events.iter().map(|event| remoteness_km(event, sight, squadron, centre_km)).collect();
    let mut others: Vec<_> = remoteness.iter().enumerate().filter_map(|(index, km)| Some(((*km)?, index))).collect();
    others.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut is_told = vec![true; sight.events.len()];
    for &(_, index) in others.iter().skip(MAX_OTHERS_EVENTS) {
        is_told[index] = false;
    }
    sight.events.iter().zip(is_told).filter_map(|(event, is_told)| is_told.then_some(*event)).collect()
}

/// How far off an event is; none for one that is always told.
fn remoteness_km(event: &Event, sight: &Sight, squadron: Option<&Squadron>, centre_km: DVec2) -> Option<f64> {
    let ships = match *event {
        Event::Destroyed { .. } | Event::Retreated { .. } | Event::Ended(_) => return None,
        Event::Signal { ship, .. } if squadron.is_some_and(|it| it.member(ship).is_some()) => return None,
        Event::BeamFired { ship, target, .. }
        | Event::TorpedoLaunched { ship, target, .. }
        | Event::TorpedoEnded { ship, target, .. } => [ship, target],
        Event::Struck { ship, .. }
        | Event::SystemDamaged { ship, .. }
        | Event::SystemRepaired { ship, .. }
        | Event::ShieldsUp { ship }
        | Event::ShieldsDown { ship }
        | Event::WarpEntered { ship }
        | Event::WarpLeft { ship }
        | Event::Signal { ship, .. }
        | Event::Docked { ship } => [ship; 2],
    };
    if sight.focus.is_some_and(|focus| ships.contains(&focus)) {
        return None;
    }
    let distances = ships.iter().filter_map(|&ship| Some(sight.view.motion(ship)?.position_km.distance(centre_km)));
    Some(distances.fold(f64::INFINITY, f64::min))
}
