//! Which effects a battle's events set off.

use std::sync::Arc;

use warpfleet_sim::{Event, FACING_COUNT, FactionId, ShipClass, ShipId};

use super::{Afterglow, Sight, scene_id};
use crate::scene::{BeamEnd, Effect};

/// The effects of `events`, whose hits are noted in `afterglow` too. `identify` knows ships that have just gone as
/// well; an event about one that it does not know shows nothing.
pub fn effects(
    events: &[Event],
    sight: &impl Sight,
    identify: impl Fn(ShipId) -> Option<(Arc<ShipClass>, FactionId)>,
    afterglow: &mut Afterglow,
) -> Vec<Effect> {
    let bank = |ship, weapon: u8| {
        let (class, faction) = identify(ship)?;
        Some((class.weapons.get(usize::from(weapon))?.facing_deg, sight.color(faction)))
    };
    let mut effects = Vec::new();
    for (index, &event) in events.iter().enumerate() {
        match event {
            Event::BeamFired { ship, weapon, target, hit } => {
                let Some((bank_facing_deg, color)) = bank(ship, weapon) else { continue };
                let end = if hit { beam_end(target, &events[index + 1..]) } else { BeamEnd::Miss };
                effects.push(Effect::Beam { from: scene_id(ship), bank_facing_deg, to: scene_id(target), end, color });
            }
            Event::TorpedoLaunched { ship, weapon, .. } => {
                let Some((bank_facing_deg, color)) = bank(ship, weapon) else { continue };
                effects.push(Effect::TorpedoLaunch { from: scene_id(ship), bank_facing_deg, color });
            }
            Event::TorpedoEnded { ship, weapon, position_km, hit: true, .. } => {
                effects.extend(bank(ship, weapon).map(|(_, color)| Effect::TorpedoBurst { position_km, color }));
            }
            Event::Struck { ship, facing, absorbed, through } if sight.motion(ship).is_some() => {
                let facing = usize::from(facing) % FACING_COUNT;
                afterglow.strike(ship, facing, absorbed, through);
                let strength = sight.status(ship).map_or(1.0, |status| status.shields[facing]);
                effects.extend((absorbed > 0.0).then_some(Effect::ShieldFlare {
                    ship: scene_id(ship),
                    facing,
                    strength,
                }));
                effects.extend((through > 0.0).then_some(Effect::HullHit { ship: scene_id(ship), facing }));
            }
            Event::Destroyed { ship, position_km, .. } => {
                effects.extend(
                    identify(ship).map(|(class, _)| Effect::Explosion { position_km, length_km: class.length_km }),
                );
            }
            _ => {}
        }
    }
    effects
}

/// A tick's hits land after its shots, so what a beam struck is told by a later event.
fn beam_end(target: ShipId, later: &[Event]) -> BeamEnd {
    let absorbed = later.iter().find_map(|event| match *event {
        Event::Struck { ship, absorbed, .. } if ship == target => Some(absorbed),
        _ => None,
    });
    if absorbed == Some(0.0) { BeamEnd::Hull } else { BeamEnd::Shield }
}
